"""Runs the built program, whose path is in TROUPE_PROGRAM, in a folder of the test's own."""

import json
import os
import subprocess

import pytest


class Troupe:
    def __init__(self, folder):
        self.folder = folder
        self.program = os.environ["TROUPE_PROGRAM"]

    def __call__(self, *arguments, code=0):
        done = subprocess.run(
            [self.program, *map(str, arguments)],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def objects(self, *arguments, code=0):
        output = self(*arguments, "--format", "jsonl", code=code).stdout
        return [json.loads(line) for line in output.splitlines()]

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name


@pytest.fixture
def troupe(tmp_path):
    return Troupe(tmp_path)


@pytest.fixture
def vase(troupe):
    """The story that a new author starts from."""
    troupe("new", "vase")
    return "vase"
