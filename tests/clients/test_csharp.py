"""The C# library's own checks, and docs/csharp.md as a reader would follow it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DRIVER = ROOT / "tests/clients/drivers/csharp"
EXAMPLE = ROOT / "clients/csharp/Example"
TOOLS = ROOT / ".cache/dotnet"
CHECKS = re.findall(r"public async Task (\w+)", (DRIVER / "Checks.cs").read_text("utf-8"))
MANUAL_ADDRESS = '"http://127.0.0.1:8080"'
GAME_PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>{framework}</TargetFramework>
    <LangVersion>9.0</LangVersion>
  </PropertyGroup>
  {references}
</Project>
"""


@pytest.fixture(scope="module", autouse=True)
def tools():
    subprocess.run([ROOT / "scripts/fetch-dotnet"], check=True)


def run(command, folder=ROOT, **variables):
    path = f"{TOOLS / 'bin'}:{os.environ['PATH']}"
    # With one configuration for all the tests, the library is compiled once.
    variables |= {"PATH": path, "TROUPE": str(ROOT), "Configuration": "Release"}
    result = subprocess.run(
        ["bash", "-ec", command] if isinstance(command, str) else command,
        cwd=folder,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def address_of(server):
    return f"http://{server.addresses['http']}"


def blocks_under(heading):
    manual = (ROOT / "docs/csharp.md").read_text("utf-8")
    section = manual.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"^```\w+\n(.*?)^```$", section, re.MULTILINE | re.DOTALL)


def karin_is_answered(output):
    return re.search(r"^Karin: hi you two!\n(?!Karin)\w+: \S", output, re.MULTILINE)


def lay_out_game(folder, server, script, **project):
    script = script.replace(MANUAL_ADDRESS, f'"{address_of(server)}", "{server.token}"')
    (folder / "Party.cs").write_text(script.replace("Live = true", "Live = true, Pace = 5"))
    (folder / "Game.csproj").write_text(GAME_PROJECT.format(**project))
    shutil.copy(DRIVER / "engines/Engines.cs", folder)


@pytest.fixture
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("game")


@pytest.mark.parametrize("runtime", ["dotnet", "mono"])
@pytest.mark.parametrize("check", CHECKS)
def test_check(check, runtime, server):
    command = [DRIVER / "run", check, address_of(server), server.token]
    assert run(command, TROUPE_RUNTIME=runtime) == ""


def test_it_conforms_on_mono_too():
    command = [sys.executable, "-B", "-m", "pytest", "-p", "no:cacheprovider", "-k", "csharp"]
    output = run([*command, "tests/clients/test_conformance.py"], TROUPE_RUNTIME="mono")
    assert " passed" in output


def test_the_quick_start_is_the_example_and_needs_no_proxy(server, folder):
    install, program, start = blocks_under("Quick start")
    assert program == (EXAMPLE / "Program.cs").read_text("utf-8")
    run(install, folder)
    (folder / "Program.cs").write_text(program.replace(MANUAL_ADDRESS, f'"{address_of(server)}"'))
    not_a_proxy = f"http://{server.addresses['grpc']}"
    proxies = {"http_proxy": not_a_proxy, "no_proxy": "", "NO_PROXY": ""}
    assert karin_is_answered(run(start, folder, TROUPE_TOKEN=server.token, **proxies))

    given_an_address = ["dotnet", "bin/Release/net8.0/Party.dll", "nonsense"]
    with pytest.raises(AssertionError, match='"nonsense" is not like http://'):
        run(given_an_address, folder)


def test_the_unity_script_runs_on_mono_from_the_published_files(server, folder):
    install, script = blocks_under("Unity")
    run(install, folder)
    assert (folder / "Assets/Plugins/Troupe/link.xml").exists()
    references = '<ItemGroup><Reference Include="Assets/Plugins/Troupe/*.dll" /></ItemGroup>'
    lay_out_game(folder, server, script, framework="netstandard2.1", references=references)
    run("dotnet build --output player", folder)
    assert karin_is_answered(run("mono player/Game.dll", folder, MONO_PATH=str(TOOLS / "mono")))


def test_the_godot_script_runs_from_the_package(server, folder):
    install, references, script = blocks_under("Godot")
    run(install, folder)
    lay_out_game(folder, server, script, framework="net8.0", references=references)
    # NuGet's shared folder would keep the first package that it met of this version.
    output = run("dotnet run", folder, RestorePackagesPath=str(folder / "obj/packages"))
    assert karin_is_answered(output)
