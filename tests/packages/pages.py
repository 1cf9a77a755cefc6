"""Runs the samples of a page of the manual, as a reader would."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ["TROUPE_PROGRAM"])


def blocks(page, language):
    text = (ROOT / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def shell(commands, folder, **variables):
    """Returns what they print. The first to fail fails the test."""
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", commands],
        cwd=folder,
        env={**os.environ, "no_proxy": "127.0.0.1", **variables},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, f"{commands}\n{done.stdout}{done.stderr}"
    return done.stdout


class Serving:
    """Runs a command that serves, on ports that are free."""

    def __init__(self, command, folder):
        free = {"TROUPE_LISTEN": "127.0.0.1:0", "TROUPE_HTTP": "127.0.0.1:0"}
        self.process = subprocess.Popen(
            ["bash", "-c", "exec " + command.replace("127.0.0.1:8080", "127.0.0.1:0")],
            cwd=folder,
            env={**os.environ, **free},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self):
        self.grpc, self.http = (self.process.stdout.readline().split()[-1] for _ in range(2))
        return self

    def __exit__(self, *fault):
        self.process.terminate()
        self.process.communicate()

    def aimed(self, commands):
        return commands.replace("127.0.0.1:50051", self.grpc).replace("127.0.0.1:8080", self.http)
