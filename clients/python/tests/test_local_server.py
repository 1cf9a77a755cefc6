"""`troupe.serve` starts a server, or says why not, and leaves none behind."""

import os
import select
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import troupe
from troupe import v1

PATIENCE = 60  # Seconds. Only a failing test waits so long.


def descendants():
    return set(psutil.Process().children(recursive=True))


def script(folder, text):
    path = folder / "program"
    path.write_text(text)
    path.chmod(0o755)
    return path


def test_an_error_in_the_block_leaves_no_process_or_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    before = descendants()
    with pytest.raises(KeyboardInterrupt), troupe.serve():
        started = descendants() - before
        raise KeyboardInterrupt
    assert started and not any(process.is_running() for process in started)
    assert os.listdir(tmp_path) == []


def test_a_given_database_is_kept_and_closed(tmp_path, monkeypatch):
    monkeypatch.setenv("TROUPE_ADMIN_TOKEN", "meant-for-another-server")
    with troupe.serve(database=tmp_path / "game.db") as client:
        client.create("party", id="kept").step(2)
        with pytest.raises(troupe.ServerStartError, match="game.db"):
            with troupe.serve(database=tmp_path / "game.db"):
                pass
    assert not (tmp_path / "game.db-wal").exists()
    with troupe.serve(database=tmp_path / "game.db") as client:
        assert client.call(v1.GetCommunityRequest(name="communities/kept")).turn_count == 2


@pytest.mark.parametrize(
    "text, timeout, complaint",
    [
        (None, PATIENCE, "no program.*TROUPE_PROGRAM"),
        ("not a program", PATIENCE, "Exec format error"),
        ("#!/bin/sh\necho broken >&2", PATIENCE, "did not start: broken"),
        ("#!/bin/sh\nexec tail -f /dev/null", 0.2, "did not start within 0.2 s"),
    ],
)
def test_a_program_that_does_not_serve_is_an_error(tmp_path, text, timeout, complaint):
    program = script(tmp_path, text) if text else tmp_path / "missing"
    with pytest.raises(OSError, match=complaint), troupe.serve(program, timeout=timeout):
        pass


def test_the_server_dies_with_a_python_that_is_killed(tmp_path):
    code = "import troupe\nwith troupe.serve(): print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-B", "-c", code],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "TMPDIR": str(tmp_path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as python:
        python.stdout.readline()
        tether, server = psutil.Process(python.pid).children(recursive=True)
        with open(os.pidfd_open(server.pid)) as ending:
            python.kill()
            assert select.select([ending], [], [], PATIENCE)[0]
