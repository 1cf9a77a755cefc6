"""The client and its handles, against a real server. The program is in TROUPE_PROGRAM."""

import pickle
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest

import troupe
from troupe import v1

PATIENCE = 60  # Seconds. Only a failing test waits so long.
STORY = """
cast: {Bo: , Åsa: }
extras: {Wolf: }
constants: {flock: 30, awake: false}
facts: {sheep: number}
events: {howl: {with: {to: cast}}}
actions:
  count: {effects: sheep += 1}
  yawn: {with: {to: cast}, manners: [warm]}
motives: {insomnia: {when: self == Bo and awake, do: count, urge: 0.5}}
ends: sheep >= flock
lines: {count: Baa., yawn: Mm.}
"""


@pytest.fixture(scope="module")
def client():
    with troupe.serve(token="the-token-of-the-admin") as client:
        yield client


@pytest.fixture
def night(client):
    return client.create({"story.yaml": STORY}, overrides={"awake": True})


def acts(events):
    return [event.turn.act for event in events if event.HasField("turn")]


def next_auction(watch):
    return next(event.auction for event in watch if event.HasField("auction"))


def test_a_community_is_made_as_asked_and_deleted(client):
    overrides = {"awake": True, "flock": 3}
    client.create({"story.yaml": STORY}, id="a", seed=0, live=True, pace=1e4, overrides=overrides)
    night = client.community("a")
    assert len(acts(night.watch())) == 3
    state = client.call(v1.GetCommunityRequest(name=night.name))
    assert (state.seed, state.pace, state.state) == (0, 1e4, v1.Community.STATE_ENDED)
    night.delete()
    with pytest.raises(LookupError):
        night.step()


def test_a_story_is_read_from_a_folder_or_a_file(client, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "all.yaml").write_text(STORY, encoding="utf-16")
    with pytest.raises(troupe.NotFoundError, match="story.yaml"):
        client.create(tmp_path)
    (tmp_path / "story.yaml").write_text("import: parts/all.yaml")
    for path in (tmp_path, tmp_path / "parts" / "all.yaml"):
        assert acts(client.create(path, overrides={"awake": True}).step().events)[0].actor == "Bo"


def test_a_shipped_storys_own_folder_can_be_sent(client):
    assert acts(client.create(Path(__file__).parents[3] / "scenarios" / "party").step().events)


def test_a_player_acts_by_name_or_by_move_and_leaves(night):
    role = night.join("Åsa")
    role.act("yawn", {"to": "Bo"}, manner="warm")
    (yawn,) = acts(night.step(role="Åsa").events)
    assert (yawn.actor, yawn.action, yawn.manner) == ("Åsa", "yawn", "warm")
    (move,) = (each for each in role.moves() if each.act.action == "count")
    role.act(move.act)
    assert acts(night.step().events)[0].actor == "Åsa"
    role.leave()
    with pytest.raises(troupe.FailedPreconditionError):
        night.role("Åsa").say("Hello")


def test_moves_come_from_all_pages(client):
    cast = ", ".join(f"Guest{number}: " for number in range(41))
    story = f"cast: {{{cast}}}\nactions: {{introduce: {{with: {{to: cast, who: cast}}}}}}"
    moves = client.create({"story.yaml": story}).join("Guest0").moves()
    assert len({str(move.act) for move in moves}) == len(moves) > 1000


def test_a_report_reaches_only_its_witnesses(night):
    (event,) = night.report("Wolf", "howl", {"to": "Bo"}, witnesses=["Bo"])
    night.step()
    for role, hears in {"Bo": True, "Åsa": False}.items():
        with night.watch(role=role) as events:
            assert (next(events).sequence == event.sequence) == hears


def test_a_late_bid_is_false_and_a_wrong_one_raises(night):
    role = night.join("Åsa", program=True)
    count = v1.Act(action="count")
    with role.watch() as events:
        first = next_auction(events)
        assert role.pass_(first)
        assert acts(night.step().events)[0].actor == "Bo"
        assert not role.bid(first, count, 1) and not role.pass_(first)
        second = next_auction(events)
    assert role.bid(second, count, 1, line="Två!")
    assert night.step().events[0].turn.line == "Två!"
    role.leave()
    with pytest.raises(troupe.FailedPreconditionError):
        role.bid(second, count, 1)


def test_a_bid_after_the_end_is_late_too(client):
    night = client.create({"story.yaml": STORY}, overrides={"awake": True, "flock": 1})
    role = night.join("Åsa", program=True)
    with role.watch() as events:
        auction = next_auction(events)
    states = [night.step().community.state for _ in range(2)]
    assert states == [v1.Community.STATE_WAITING, v1.Community.STATE_ENDED]
    assert not role.pass_(auction)


def test_a_callers_request_is_left_as_it_was(client, night):
    request = v1.StepCommunityRequest(name=night.name)
    assert [client.call(request).community.turn_count for _ in range(2)] == [1, 2]
    assert request == v1.StepCommunityRequest(name=night.name)
    with pytest.raises(TypeError, match="WatchEventsRequest"):
        client.call(v1.WatchEventsRequest())


def test_a_watch_is_cancelled_from_another_thread(night):
    night.step()
    with ThreadPoolExecutor() as threads, night.watch() as events:
        next(events)
        rest = threads.submit(list, events)
        night.report("Wolf", "howl", {"to": "Bo"}, witnesses=[])
        events.cancel()
        assert acts(rest.result(PATIENCE)) == []


def test_closing_a_client_ends_its_watches_and_calls(client, night):
    night.step()
    with troupe.Client(client.address, "the-token-of-the-admin") as other:
        events = other.community(night.id).watch()
        next(events)
    for use in (lambda: next(events), other.community(night.id).step):
        with pytest.raises(troupe.TroupeError, match="closed") as caught:
            use()
        assert caught.value.code == "cancelled"


def test_errors_are_built_in_ones_and_cross_between_processes(client, night):
    with pytest.raises(ValueError, match='did you mean "yawn"') as caught:
        night.join("Bo").act("yarn")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.code, copy.message) == ("invalid_argument", str(caught.value))
    with troupe.Client(client.address, "wrong") as stranger, pytest.raises(PermissionError):
        stranger.create("party")
    with pytest.raises(TimeoutError, match=client.address):
        client.call(v1.ListStoriesRequest(), timeout=0)
    with pytest.raises(ValueError, match="token"):
        troupe.Client(client.address, "read from a file\n")
    with pytest.raises(ValueError, match="HOST:PORT"):
        troupe.Client(f"http://{client.address}")


def test_a_limit_that_does_not_pass_is_raised():
    with troupe.serve(options=["--max-communities=1"]) as client:
        client.create({"story.yaml": STORY})
        with pytest.raises(troupe.ResourceExhaustedError):
            client.create({"story.yaml": STORY})


def test_tls_trusts_only_the_given_authority(tmp_path):
    key, chain = tmp_path / "key.pem", tmp_path / "chain.pem"
    request = "req -x509 -newkey rsa -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", chain], check=True)
    with troupe.serve(options=[f"--tls-cert={chain}", f"--tls-key={key}"]) as plain:
        credentials = grpc.ssl_channel_credentials(chain.read_bytes())
        with troupe.Client(plain.address, tls=credentials) as secure:
            assert secure.call(v1.ListStoriesRequest()).stories
        with troupe.Client(plain.address, tls=True, timeout=1) as wary:
            with pytest.raises((ConnectionError, TimeoutError), match=plain.address):
                wary.call(v1.ListStoriesRequest())
