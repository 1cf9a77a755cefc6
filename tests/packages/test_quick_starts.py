"""Every command and sample in the README, and in the quick starts that need no other language."""

import json
import re
import sqlite3
import textwrap

import pytest
from pages import PROGRAM, ROOT, Serving, blocks, shell

README = (ROOT / "README.md").read_text()
COMMANDS = [line for block in blocks("README.md", "sh") for line in block.splitlines()]
COMMANDS += re.findall(r"`(scripts/run [^`]+)`", README)
GREETING = "Karin: Hi, you two!"


def test_ci_runs_the_readmes_test_command():
    (command,) = (line.split()[0] for line in COMMANDS if not line.startswith("scripts/run"))
    assert command in (ROOT / ".ci/run").read_text().splitlines()


@pytest.mark.parametrize("command", [line for line in COMMANDS if line.startswith("scripts/run")])
def test_the_readmes_commands(checkout, command):
    if " serve" not in command:
        printed = shell(f"echo q | {command}", checkout)
        assert re.search(r"You are |^\w+.*: ", printed, re.MULTILINE)
        return
    with Serving(command, checkout) as server:
        assert "<html" in shell(f"curl --silent --fail http://{server.http}/", checkout)


def test_the_readmes_transcript_is_the_storys():
    transcript = shell(f"'{PROGRAM}' run bullying", ROOT)
    (excerpt,) = re.findall(r"^```\n(Luke:.*?)^```$", README, re.MULTILINE | re.DOTALL)
    assert re.search(".*".join(map(re.escape, excerpt.split("...\n"))), transcript, re.DOTALL)


def test_the_apis_page(checkout):
    with Serving(f"'{PROGRAM}' serve --db api.db", checkout) as server:
        printed = shell(server.aimed("".join(blocks("docs/api.md", "sh"))), checkout)
    answers = [json.loads(line) for line in printed.splitlines() if line]
    assert not [answer for answer in answers if "code" in answer]
    assert '"line":"hi you two!"' in printed and '"type":"anger"' in printed


def test_the_watch_on_the_page_about_http(checkout):
    start = blocks("docs/api.md", "sh")[0]
    finish = """call Leave '{"name": "communities/demo/agents/Karin"}'
                call StepCommunity '{"name": "communities/demo", "turns": 1000}'\n"""
    with Serving(f"'{PROGRAM}' serve --db http.db", checkout) as server:
        commands = start + finish + "".join(blocks("docs/http.md", "sh"))
        assert shell(server.aimed(commands), checkout).endswith("event: end\ndata: {}\n\n")


INSTALL, CLIENT, ENGINE, ENGINE_ALONE = blocks("docs/cpp.md", "sh")


@pytest.fixture(scope="module")
def home(checkout, tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("home"))
    build, install = INSTALL.splitlines()
    shell(build, checkout)
    shell(install, checkout, HOME=folder)
    return folder


def test_the_samples_of_cpp_are_from_its_examples():
    examples = [
        *(ROOT / "clients/cpp/example").iterdir(),
        *(ROOT / "docs/examples/embedded").iterdir(),
    ]
    texts = "".join(path.read_text() for path in examples)
    for sample in blocks("docs/cpp.md", "cmake"):
        assert sample in texts
    for sample in blocks("docs/cpp.md", "cpp"):
        assert textwrap.indent(sample, "  ") in texts
    assert len((ROOT / "docs/examples/embedded/game.cpp").read_text().splitlines()) <= 30


def test_the_cpp_client(checkout, home):
    with Serving(f"{home}/.local/bin/troupe serve", home) as server:
        assert GREETING in shell(server.aimed(CLIENT), checkout, HOME=home)


def test_the_engine_goes_on_where_it_stopped_and_is_the_same_with_clang(checkout, home, tmp_path):
    first = shell(ENGINE, checkout, HOME=home)
    assert GREETING in first

    shell(ENGINE_ALONE, checkout, HOME=home, CMAKE_BUILD_PARALLEL_LEVEL="2")
    with_clang = ENGINE.replace("~/.local", "~/engine").replace("build/game", f"{tmp_path}/b")
    *build, play = with_clang.splitlines()
    shell("\n".join(build), checkout, HOME=home, CXX="clang++-16")
    assert first.endswith(shell(play, tmp_path))
    hashes = [shell(f"'{PROGRAM}' replay game.db 2>&1", folder) for folder in (checkout, tmp_path)]
    assert hashes[0] == hashes[1] and "hash" in hashes[0]

    turns = [int(text.split()[-4]) for text in (first, shell("build/game/game", checkout))]
    assert turns[0] < turns[1]
    with sqlite3.connect(checkout / "game.db") as database:
        assert database.execute("SELECT count(DISTINCT agent) FROM episodes").fetchone() == (3,)
