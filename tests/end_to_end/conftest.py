"""Runs the built program, whose path is in TROUPE_PROGRAM, in a folder of the test's own."""

import json
import os
import subprocess
import urllib.error
import urllib.request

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


class Server:
    def __init__(self, address):
        self.address = address
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def __call__(self, method, **request):
        status, answer = self.exchange(method, request)
        assert status == 200, answer
        return answer

    def refusal(self, method, **request):
        status, answer = self.exchange(method, request)
        assert status != 200, answer
        return answer["message"]

    def exchange(self, method, request):
        call = urllib.request.Request(
            f"http://{self.address}/troupe.v1.TroupeService/{method}",
            json.dumps(request).encode(),
            {"Content-Type": "application/json"},
        )
        try:
            with self.opener.open(call) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            return error.status, json.load(error)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Makes calls over HTTP to one server on loopback."""
    command = [os.environ["TROUPE_PROGRAM"], "serve", "--log-level", "error"]
    addresses = ["--listen", "127.0.0.1:0", "--http", "127.0.0.1:0"]
    folder = tmp_path_factory.mktemp("server")
    with subprocess.Popen(
        command + addresses, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield Server(next(line for line in process.stdout if "http" in line).split()[-1])
        finally:
            process.terminate()
