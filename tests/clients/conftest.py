"""A real server that can be killed and started again. The program is in TROUPE_PROGRAM."""

import os
import subprocess

import pytest

ADMIN_TOKEN = "a-token-for-the-conformance-tests-0123456789"


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.addresses = {"grpc": "127.0.0.1:0", "http": "127.0.0.1:0"}
        self.token = ADMIN_TOKEN
        self.start()

    def start(self):
        """On the same ports and the same file as before."""
        command = [os.environ["TROUPE_PROGRAM"], "serve", "--log-level", "error"]
        self.process = subprocess.Popen(
            [*command, "--listen", self.addresses["grpc"], "--http", self.addresses["http"]],
            cwd=self.folder,
            env={**os.environ, "TROUPE_ADMIN_TOKEN": self.token},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        for transport in ("grpc", "http"):
            self.addresses[transport] = self.process.stdout.readline().split()[-1]

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path)
    yield running
    running.kill()
