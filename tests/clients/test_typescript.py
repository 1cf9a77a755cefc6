"""The TypeScript library, as the package that its manual's quick start installs in a new game."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MANUAL = (ROOT / "docs" / "typescript.md").read_text(encoding="utf-8")
QUICK_START = MANUAL.partition("## Quick start\n")[2].partition("\n## ")[0]
ADDRESS = "127.0.0.1:8080"
PATIENCE = 300
NPM_SETTINGS = {
    "npm_config_audit": "false",
    "npm_config_fund": "false",
    "npm_config_prefer_offline": "true",
    "npm_config_update_notifier": "false",
}


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def run(command, folder, **variables):
    result = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **NPM_SETTINGS, **variables},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout


@pytest.fixture(scope="module")
def compiler_and_game(tmp_path_factory):
    """Installs from a copy of the checkout, which is then moved out of the game's reach."""
    folder = tmp_path_factory.mktemp("typescript")
    checkout = folder / "troupe"
    built = shutil.ignore_patterns("node_modules", "dist", "generated", "test-results")
    for part in ("proto", "clients/typescript", "clients/web"):
        shutil.copytree(ROOT / part, checkout / part, ignore=built)
    for name in ("package.json", "package-lock.json", ".npmrc"):
        shutil.copy(ROOT / "clients" / name, checkout / "clients")
    shutil.copy(ROOT / "LICENSE", checkout)
    run(["bash", "-ec", blocks(QUICK_START, "sh")[0]], checkout)
    moved = checkout.rename(folder / "moved")
    return moved / "clients/node_modules/.bin/tsc", folder / "game"


@pytest.fixture
def game(compiler_and_game):
    return compiler_and_game[1]


@pytest.fixture
def address(tmp_path):
    """Of a server that needs no token, started by the quick start's command."""
    (command,) = re.findall(r"`troupe (serve .*?)`", QUICK_START)
    arguments = command.replace(ADDRESS, "127.0.0.1:0").split()
    folder = tmp_path / "open"
    folder.mkdir()
    with subprocess.Popen(
        [os.environ["TROUPE_PROGRAM"], *arguments],
        cwd=folder,
        env={**os.environ, "TROUPE_LISTEN": "127.0.0.1:0", "TROUPE_LOG_LEVEL": "error"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield next(line for line in process.stdout if line.startswith("http on")).split()[-1]
        finally:
            process.kill()


def test_the_quick_start_prints_what_it_shows(game, address):
    (sample,) = blocks(QUICK_START, "js")
    _, command = blocks(QUICK_START, "sh")
    (game / "talk.mjs").write_text(sample.replace(ADDRESS, address), encoding="utf-8")
    assert [run(["bash", "-ec", command], game)] == blocks(QUICK_START, "text")


def test_the_manuals_samples_fit_the_declarations_and_run(compiler_and_game, address):
    compiler, game = compiler_and_game
    samples = "".join(blocks(MANUAL, "js")).replace(ADDRESS, address)
    # The compiler complains of this comment unless the line under it is an error.
    mistake = '// @ts-expect-error\nexport const wrong = () => client.call("join", { nam: "" });\n'
    (game / "manual.mjs").write_text(samples + mistake, encoding="utf-8")
    options = "--noEmit --strict --checkJs --module nodenext --target es2022 --skipDefaultLibCheck"
    run([compiler, *options.split(), "manual.mjs"], game)
    mood = run(["node", "manual.mjs"], game).splitlines()[-1]
    assert abs(float(mood)) <= 10


def test_the_example_gets_an_answer_whatever_the_proxy(game, address, server):
    # This proxy would refuse the calls, since it is a server that wants a token.
    proxy = f"http://{server.addresses['http']}"
    example = "node_modules/troupe-client/examples/party.js"
    printed = run(["node", example, f"http://{address}"], game, http_proxy=proxy, HTTP_PROXY=proxy)
    speakers = [line.partition(":")[0] for line in printed.splitlines()]
    assert {"Ebba", "Tove"} & set(speakers[speakers.index("Karin") :])


def test_the_handles_and_the_retries(game, server):
    shutil.copy(ROOT / "clients/typescript/tests/library.test.mjs", game)
    report = run(
        ["node", "--test-reporter=tap", "library.test.mjs"],
        game,
        ADDRESS=f"http://{server.addresses['http']}",
        TOKEN=server.token,
    )
    assert re.search(r"^# pass [1-9]\d*\n# fail 0$", report, re.MULTILINE), report
