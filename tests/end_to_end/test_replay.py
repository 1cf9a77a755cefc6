"""`troupe replay` and `troupe fork`."""

import contextlib
import re
import sqlite3

import pytest


def rows(troupe, file, query, *values):
    with contextlib.closing(sqlite3.connect(troupe.folder / file)) as database, database:
        return database.execute(query, values).fetchall()


def contents(troupe, file, community):
    """All that is stored of it, but for its name."""
    # The same state can be stored whole or amended. A replay checks its hash against the record.
    verdict = troupe("replay", file, "--community", community).stderr
    tables = {"state": re.search("hash ([0-9a-f]{16})", verdict)[1]}
    for table in ("journal", "events", "episodes", "knowledge"):
        columns = [each[1] for each in rows(troupe, file, f"PRAGMA table_info({table})")]
        wanted = ", ".join(f'"{each}"' for each in columns if each not in {"community", "id"})
        found = rows(troupe, file, f"SELECT {wanted} FROM {table} WHERE community = ?", community)
        tables[table] = sorted(found, key=repr)
    return tables


def test_a_save_replays_to_any_turn(troupe):
    options = ["bullying", "--bot", "random"]
    whole = troupe("run", *options, "--db", "game.db")
    troupe("export", "run-1", "--db", "game.db", "--out", "bug.save")
    assert troupe("replay", "bug.save").stdout == whole.stdout

    troupe("run", "orient", "--db", "game.db", "--seed", 2)
    short = troupe("run", "orient", "--seed", 2, "--turns", 9)
    replayed = troupe("replay", "game.db", "--community", "run-2", "--turn", 9)
    assert replayed.stdout == short.stdout
    assert f"state hash {short.stderr.split()[-1]} after turn 9" in replayed.stderr
    stored = troupe.objects("why", "game.db", "--community", "run-2", "--turn", 9)
    assert (
        stored[0]["summary"]
        == troupe.objects("why", "orient", "--seed", 2, "--turn", 9)[0]["summary"]
    )


@pytest.mark.parametrize(
    "damage, complaint",
    [
        (
            "UPDATE events SET record = CAST(replace(record, 'cat', 'dog') AS BLOB)",
            "differs from the record at event",
        ),
        (
            "UPDATE snapshots SET record = (SELECT record FROM snapshots AS other"
            " WHERE community = 'run-2' AND name = 'Ann') WHERE name = 'Ann'",
            "and the record has",
        ),
        ("UPDATE journal SET model_version = 1", "another version of the model"),
    ],
)
def test_a_record_that_does_not_replay_is_found_out(troupe, vase, damage, complaint):
    for seed in (1, 2):
        troupe("run", vase, "--db", "game.db", "--seed", seed)
    rows(troupe, "game.db", damage)
    assert complaint in troupe("replay", "game.db", "--community", "run-1", code=1).stderr


def test_a_fork_is_the_story_as_it_was_and_goes_on_as_it_did(troupe):
    troupe("run", "orient", "--db", "whole.db")
    troupe("run", "orient", "--db", "part.db", "--turns", 25)
    fork = ["fork", "whole.db", "--community", "run-1", "--turn", 25, "--into", "forks.db"]
    troupe(*fork, "--id", "still")
    assert contents(troupe, "forks.db", "still") == contents(troupe, "part.db", "run-1")
    assert contents(troupe, "forks.db", "still")["episodes"]
    troupe(*fork, "--id", "onward", "--play")
    assert contents(troupe, "forks.db", "onward") == contents(troupe, "whole.db", "run-1")
    assert "already" in troupe(*fork, "--id", "still", code=1).stderr


def test_a_fork_can_try_something_else(troupe, vase):
    assert "roses" in troupe("run", vase, "--seed", 5).stdout
    fork = ["fork", vase, "--seed", 5, "--turn", 2, "--into", "forks.db", "--play"]
    assert "glue" in troupe(*fork, "--id", "honest", "--change", "honesty=1").stdout
    assert "glue" in troupe("replay", "forks.db", "--community", "honest").stdout

    troupe(*fork, "--id", "lost", "--change", "honest=1", code=2)
    late = ["fork", vase, "--seed", 5, "--turn", 8, "--into", "forks.db", "--id", "lost"]
    assert "over by then" in troupe(*late, "--story", vase, code=1).stderr
    assert rows(troupe, "forks.db", "SELECT id FROM communities") == [("honest",)]


def test_a_source_that_cannot_be_read_says_why(troupe, vase):
    troupe("run", vase, "--db", "game.db")
    troupe("export", "run-1", "--db", "game.db", "--out", "bug.save")
    troupe.write("cut.save", (troupe.folder / "bug.save").read_bytes()[:-40])
    assert "cut short" in troupe("replay", "cut.save", code=1).stderr
    troupe("replay", "game.db")
    troupe("run", vase, "--db", "game.db", "--seed", 2)
    assert "run-1, run-2" in troupe("replay", "game.db", code=2).stderr
    assert "played already" in troupe("why", "bug.save", "--seed", 2, code=2).stderr
