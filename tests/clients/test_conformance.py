"""One script for every client library, against the real server.

Each library has a driver, which `drivers/NAME/run` builds if need be and starts. It reads a JSON
command on each line, carries it out through the library's public API alone, and prints one line:
`{"ok": RESULT}`, or `{"error": {"code": "not_found", "message": "..."}}` for the library's own
error. Messages are in Protobuf's JSON.

    connect  address, token, timeout   Makes a new client. `timeout` is in seconds.
    call     method, request           Makes one unary call. The result is its response.
    watch    request                   Opens a watch, in place of any other.
    next     count                     Waits for so many events of the watch, or for its end. The
                                       result is {"events": [...], "ended": BOOLEAN}.
"""

import base64
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from relay import Relay

TRANSPORTS = {"cpp": "grpc", "python": "grpc", "typescript": "http", "csharp": "http"}
PATIENCE = 120
GAME = "communities/game"
PLAYER = f"{GAME}/agents/Åsa"
STORY = """
title: Counting sheep
cast: {Bo: , Åsa: }
facts: {sheep: number}
actions:
  count: {effects: sheep += 1}
  yawn: {with: {to: cast}}
motives: {insomnia: {when: self == Bo, do: count, urge: 0.5}}
ends: sheep >= 30
lines: {count: "Får nummer {sheep}… 🐑", yawn: Mm.}
"""


class Refused(Exception):
    def __init__(self, code, message):
        super().__init__(code, message)
        self.code, self.message = code, message


class Library:
    def __init__(self, name, server):
        self.relay = Relay(server.addresses[TRANSPORTS[name]])
        self.address = ("http://" if TRANSPORTS[name] == "http" else "") + self.relay.address
        self.process = subprocess.Popen(
            [Path(__file__).parent / "drivers" / name / "run"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.reader = ThreadPoolExecutor(1)

    def send(self, op, **command):
        print(json.dumps({"op": op, **command}), file=self.process.stdin, flush=True)

    def result(self):
        answer = json.loads(self.reader.submit(self.process.stdout.readline).result(PATIENCE))
        if "error" in answer:
            raise Refused(**answer["error"])
        return answer["ok"]

    def do(self, op, **command):
        self.send(op, **command)
        return self.result()

    def connect(self, token, timeout=60):
        self.do("connect", address=self.address, token=token, timeout=timeout)

    def call(self, method, **request):
        return self.do("call", method=method, request=request)

    def refusal(self, method, **request):
        with pytest.raises(Refused) as caught:
            self.call(method, **request)
        return caught.value

    def create(self):
        story = {"path": "story.yaml", "content": base64.b64encode(STORY.encode()).decode()}
        community = {"scenario": {"files": [story]}, "seed": str(2**64 - 1)}
        return self.call("CreateCommunity", communityId="game", community=community)

    def turns(self):
        return int(self.call("GetCommunity", name=GAME).get("turnCount", 0))


@pytest.fixture(params=TRANSPORTS)
def library(request, server):
    driven = Library(request.param, server)
    try:
        driven.connect(server.token)
        yield driven
    finally:
        driven.process.kill()
        driven.process.communicate()
        driven.relay.close()


def sequences(events):
    return [int(event["sequence"]) for event in events]


def test_a_game_goes_on_through_a_restart_with_no_gap_or_repeat(library, server):
    assert library.create()["seed"] == str(2**64 - 1)
    library.do("watch", request={"parent": GAME})
    library.call("Join", name=PLAYER)
    library.call("StepCommunity", name=GAME, turns=10)
    watched = library.do("next", count=5)["events"]

    server.kill()
    yawn = {"action": "yawn", "arguments": [{"name": "to", "value": "Bo"}]}
    library.send("call", method="Act", request={"name": PLAYER, "act": yawn})
    assert library.relay.has_been_refused.wait(PATIENCE)
    server.start()
    library.result()

    library.call("StepCommunity", name=GAME, turns=10)
    watched += library.do("next", count=12)["events"]
    server.kill()
    server.start()
    end = library.call("StepCommunity", name=GAME, turns=100)["community"]
    rest = library.do("next", count=1000)
    watched += rest["events"]
    assert rest["ended"] and end["state"] == "STATE_ENDED"
    assert sequences(watched) == list(range(1, int(end["lastSequence"]) + 1))
    assert watched == library.call("ListEvents", parent=GAME, pageSize=1000)["events"]
    lines = [event["turn"]["line"] for event in watched if "turn" in event]
    assert (lines[9:11], len(lines)) == (["Får nummer nine… 🐑", "Mm."], 31)


def test_a_call_whose_answer_is_lost_takes_effect_once(library):
    library.create()
    library.relay.lose_answer_with("nummer two")
    stepped = library.call("StepCommunity", name=GAME, turns=3)
    assert library.relay.has_lost.is_set()
    assert (len(stepped["events"]), library.turns()) == (3, 3)
    library.call("StepCommunity", name=GAME, turns=3)
    assert library.turns() == 6


def test_a_callers_own_request_id_is_kept(library):
    library.create()
    for _ in range(2):
        library.call("StepCommunity", name=GAME, requestId="mine")
    assert library.turns() == 1


def test_a_watch_whose_message_is_lost_gets_it_again(library):
    library.create()
    end = library.call("StepCommunity", name=GAME, turns=100)["community"]
    library.relay.lose_answer_with("nummer twelve")
    library.do("watch", request={"parent": GAME, "afterSequence": "4"})
    watched = library.do("next", count=1000)["events"]
    assert library.relay.has_lost.is_set()
    assert sequences(watched) == list(range(5, int(end["lastSequence"]) + 1))


def test_a_players_token_holds_for_her_role_alone(library):
    library.create()
    secret = library.call("CreateToken", parent=GAME, token={"role": "Åsa"})["secret"]
    library.connect(secret)
    library.call("Join", name=PLAYER)
    assert library.refusal("StepCommunity", name=GAME).code == "permission_denied"
    library.do("watch", request={"parent": GAME})
    assert library.do("next", count=1)["events"][0]["handover"] == {"role": "Åsa", "played": True}


def test_a_program_is_told_of_an_auction_and_bids_in_it(library):
    library.create()
    library.call("Join", name=PLAYER, program=True)
    library.do("watch", request={"parent": GAME, "role": "Åsa"})
    auction = library.do("next", count=2)["events"][1]["auction"]
    act = {"action": "count"}
    library.call("PlaceBid", name=PLAYER, auctionId=auction["id"], act=act, urge=0.6, line="Ett!")
    library.call("StepCommunity", name=GAME)
    assert library.do("next", count=1)["events"][0]["turn"]["line"] == "Ett!"


def test_a_refusal_has_the_servers_code_and_message(library):
    library.create()
    library.call("Join", name=PLAYER)
    unknown = library.refusal("Act", name=PLAYER, act={"action": "yarn"})
    assert unknown.code == "invalid_argument"
    assert 'no action is called "yarn"; did you mean "yawn"?' in unknown.message
    with pytest.raises(Refused, match="not_found.*nowhere"):
        library.do("watch", request={"parent": "communities/nowhere"})
        library.do("next", count=1)
    library.connect("wrong")
    assert library.refusal("GetCommunity", name=GAME).code == "unauthenticated"


def test_a_server_that_is_down_is_unavailable_once_the_time_is_up(library, server):
    server.kill()
    library.connect(server.token, timeout=0.3)
    down = library.refusal("ListStories")
    assert down.code == "unavailable" and library.relay.address in down.message
    with pytest.raises(Refused, match="unavailable"):
        library.do("watch", request={"parent": GAME})
        library.do("next", count=1)
    server.start()


def test_a_server_that_never_answers_meets_the_deadline(library, server):
    library.connect(server.token, timeout=0.3)
    library.relay.is_mute = True
    assert library.refusal("ListStories").code in ("deadline_exceeded", "unavailable")
