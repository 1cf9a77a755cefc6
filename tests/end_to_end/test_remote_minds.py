"""A program holds a role: it is told of each auction, and bids with no privilege."""

import pytest
from game import Game

STORY = """
cast: {Ann: , Bo: , Cy: }
facts: {shouted: boolean, asked: boolean}
actions:
  hum:
  ask: {with: {to: cast}, effects: asked, obliges: answer}
  answer: {with: {to: cast}, only_in_reply: true}
  shout: {effects: shouted}
  whisper: {when: shouted}
motives: {habit: {when: self == Bo, do: hum, urge: 0.5}}
lines: {hum: La la., shout: Oi!}
"""
ARC = """
drama:
  peace:
    states:
      calm: {next: {to: din, when: shouted}}
      din: {undesirable: true}
"""


class Table(Game):
    def __init__(self, troupe, server, story=STORY):
        troupe.write("story.yaml", story)
        super().__init__(server, troupe.folder)
        self.ann = f"{self.name}/agents/Ann"
        server("Join", name=self.ann, program=True)

    def auctions(self):
        events = self.server("ListEvents", parent=self.name, role="Ann", pageSize=1000)["events"]
        return [event["auction"] for event in events if "auction" in event]

    def bid(self, action=None, urge=None, call=None, **more):
        offer = {"act": {"action": action}, "urge": urge} if action else {}
        request = {"name": self.ann, "auctionId": self.auctions()[-1]["id"], **offer, **more}
        return (call or self.server)("PlaceBid", **request)

    def step(self):
        """The turn, if there is one, and where the story then stands."""
        stepped = self.call("StepCommunity")
        turns = [event["turn"] for event in stepped.get("events", []) if "turn" in event]
        return (turns[0] if turns else None), stepped["community"]

    def speaker(self):
        return self.step()[0]["act"]["actor"]


@pytest.fixture
def table(troupe, server):
    return Table(troupe, server)


def test_the_higher_bid_wins_and_losing_adds_to_the_next(table):
    speakers = []
    for _ in range(3):
        table.bid("hum", 0.35)
        speakers.append(table.speaker())
    assert speakers == ["Bo", "Bo", "Ann"]
    assert len({auction["id"] for auction in table.auctions()}) == 4


def test_she_speaks_in_her_own_words_or_the_storys(table):
    table.bid("hum", 1, line="{Mm} <hm>")
    turn, community = table.step()
    assert (turn["line"], turn["bids"][0]["remote"]) == ("{Mm} <hm>", True)
    assert "privileged" not in turn["bids"][0]
    assert community["roles"][0] == {"name": "Ann", "place": "stage", "program": True}
    table.bid("hum", 1)
    assert table.step()[0]["line"] == "La la."


def test_a_player_goes_before_her_and_does_not_wait_for_her(table):
    table.server("Join", name=f"{table.name}/agents/Cy")
    table.server("Act", name=f"{table.name}/agents/Cy", act={"action": "shout"})
    assert table.speaker() == "Cy"


@pytest.mark.parametrize(
    "arc, finding",
    [
        (ARC, "FINDING_UNDESIRABLE_STATE"),
        (ARC + "    never: {noise: shouted}", "FINDING_FORBIDDEN"),
    ],
)
def test_her_act_is_rehearsed_and_can_be_refused(troupe, server, arc, finding):
    table = Table(troupe, server, STORY + arc)
    table.bid("shout", 1)
    turn, _ = table.step()
    assert (turn["act"]["actor"], turn["overridden"]) == ("Bo", True)
    assert turn["bids"][0]["verdict"]["finding"] == finding


def test_the_floor_waits_for_a_slow_one_only_until_she_answers(table):
    turn, waiting = table.step()
    assert (turn, waiting["state"], waiting["roles"][0]["awaited"]) == (None, "STATE_WAITING", True)
    table.bid("hum", 1)
    turn, community = table.step()
    assert (turn["act"]["actor"], community["time"]) == ("Ann", waiting["time"])


def test_one_that_is_gone_is_skipped_and_then_not_waited_for_until_she_is_back(table):
    assert [table.step()[0] is not None for _ in range(6)] == [False, True, False, True, True, True]
    assert [each["patience"] for each in table.auctions()[:3]] == ["5.500s", "9.500s", "4.500s"]
    table.bid()
    assert table.speaker() == "Bo"
    assert table.step()[0] is None


def test_the_party_ends_without_a_guest_whose_program_is_gone(server):
    name = server("CreateCommunity", community={"scenario": {"story": "party"}, "seed": 1})["name"]
    server("Join", name=f"{name}/agents/Karin", program=True)
    assert server("PassTime", name=name, duration="7200s")["community"]["state"] == "STATE_ENDED"
    late = server.refusal("PlaceBid", name=f"{name}/agents/Karin", auctionId=2)
    assert late == "auction_id: that auction has closed"


def test_she_is_told_what_she_owes_and_nobody_else_is_told(table):
    table.report("Cy", "ask", to="Ann")
    table.bid()
    table.step()
    assert [act["actor"] for act in table.auctions()[-1]["owed"]] == ["Cy"]
    for view in ({"role": "Bo"}, {"spectator": True}):
        seen = table.server("ListEvents", parent=table.name, **view)["events"]
        assert seen and not any("auction" in event for event in seen)


def test_a_bid_for_no_auction_wakes_a_quiet_story(troupe, server):
    table = Table(troupe, server, STORY.replace("self == Bo", "turn > 99"))
    table.bid()
    assert table.step()[1]["state"] == "STATE_QUIET"
    table.bid("shout", 0.1, auctionId=0)
    assert table.speaker() == "Ann"


def test_her_turns_replay_fork_and_are_explained(table):
    table.bid("shout", 0.75, line="Hark!")
    table.step()
    why = table.server("ExplainTurn", name=table.name, turnNumber=1)
    assert "as a program bid" in why["summary"]
    table.bid("whisper", 1)
    save = table.server("ExportCommunity", name=table.name)["save"]
    copy = table.server("ImportCommunity", save=save)["name"]
    stepped = table.server("StepCommunity", name=copy)["community"]
    assert stepped["stateHash"] == table.step()[1]["stateHash"]
    fork = table.server("ForkCommunity", name=table.name, turnNumber=2)
    assert fork["roles"][0]["program"]


def test_her_mind_has_the_role_back_when_she_leaves(table):
    table.step()
    table.server("Leave", name=table.ann)
    assert table.speaker() == "Bo"
    assert "no program holds" in table.bid("hum", 1, call=table.server.refusal)


@pytest.mark.parametrize(
    "bid, message",
    [
        ({"action": "hum", "urge": 1.5}, "urge: it must be above 0"),
        ({"action": "hum", "urge": "NaN"}, "urge: it must be above 0"),
        ({"action": "hum", "urge": 1, "line": "x" * 1001}, "line: "),
        ({"line": "Hello"}, "act: it is missing"),
        ({"action": "hun", "urge": 1}, 'did you mean "hum"'),
        ({"action": "whisper", "urge": 1}, "act: "),
        ({"auctionId": 999}, "auction_id: that auction has closed"),
    ],
)
def test_a_bad_bid_is_refused(table, bid, message):
    assert message in table.bid(call=table.server.refusal, **bid)


def test_a_program_has_none_of_a_players_calls(table):
    assert "no player holds" in table.server.refusal("Act", name=table.ann, act={"action": "hum"})
    assert "already" in table.server.refusal("Join", name=table.ann)
