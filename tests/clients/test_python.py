"""The Python library as a user gets it: built, installed outside the checkout, and run from there.

The tests of its parts are in clients/python/tests. No registry is asked: pip is given Debian's
grpcio and protobuf, packed as wheels.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
MANUAL = (CHECKOUT / "docs" / "python.md").read_text(encoding="utf-8")
PROGRAM = Path(os.environ["TROUPE_PROGRAM"]).resolve()
PATIENCE = 120


def blocks_under(heading):
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"^```\w+\n(.*?)^```$", section, re.MULTILINE | re.DOTALL)


def pack_as_wheel(name, package, folder):
    installed = metadata.distribution(name)
    root, stem = Path(installed.locate_file("")), f"{name}-{installed.version}"
    with ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        for path in (root / package).rglob("*"):
            wheel.write(path, path.relative_to(root))
        facts = f"Metadata-Version: 2.1\nName: {name}\nVersion: {installed.version}\n"
        wheel.writestr(f"{stem}.dist-info/METADATA", facts)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")


class User:
    """Has a shell, in a folder of her own."""

    def __init__(self, folder):
        self.folder = folder
        for name in ("bin", "wheels"):
            (folder / name).mkdir()
        (folder / "bin" / "troupe").symlink_to(PROGRAM)
        (folder / "bin" / "python3").symlink_to(sys.executable)
        pack_as_wheel("grpcio", "grpc", folder / "wheels")
        pack_as_wheel("protobuf", "google/protobuf", folder / "wheels")
        self.variables = {
            "PATH": f"{folder / 'bin'}:{os.environ['PATH']}",
            "PYTHONUTF8": "1",
            "PIP_NO_INDEX": "1",
            "PIP_NO_CACHE_DIR": "1",
            "PIP_FIND_LINKS": f"{folder / 'wheels'} {sysconfig.get_config_var('WHEEL_PKG_DIR')}",
        }

    def run(self, script, succeeds=True, **variables):
        done = subprocess.run(
            ["bash", "-ec", script],
            cwd=self.folder,
            env=self.variables | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
        return done.stdout if succeeds else done.stdout + done.stderr

    def save(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    """She has followed the quick start in a fresh checkout, of which only the examples are left."""
    user = User(tmp_path_factory.mktemp("user"))
    library = user.folder / "clients" / "python"
    untracked = shutil.ignore_patterns("v1", "build", "dist", "*.egg-info", "__pycache__", ".*")
    shutil.copytree(CHECKOUT / "clients" / "python", library, ignore=untracked)
    shutil.copytree(CHECKOUT / "proto", user.folder / "proto")
    user.run(blocks_under("Quick start")[0])
    user.run("python3 -m build --no-isolation --sdist --outdir dist clients/python")
    shutil.rmtree(user.folder / "proto")
    shutil.move(library, user.folder / "gone")
    shutil.copytree(user.folder / "gone" / "examples", library / "examples")
    shutil.rmtree(user.folder / "gone")
    return user


@pytest.fixture(scope="module")
def installed(user):
    """The package alone, for an interpreter that has other libraries than the venv."""
    (package,) = user.folder.glob(".venv/lib/*/site-packages/troupe")
    shutil.copytree(package, user.folder / "alone" / "troupe")
    return package


def test_the_quick_start_prints_what_it_says(user):
    _, script, command, output = blocks_under("Quick start")
    user.save("hello.py", script)
    assert user.run(command) == output


def test_the_manuals_other_samples_run(user):
    (call,), (watch,) = blocks_under("The client"), blocks_under("Watching")
    indented = re.sub(r"(?m)^", "    ", call + watch)
    user.save("more.py", blocks_under("Quick start")[1] + indented)
    assert user.run(".venv/bin/python more.py").endswith("\nending\n")


def test_the_sample_of_pandas_runs(user, installed):
    command, script = blocks_under("Batches in pandas")
    user.save("figures.py", script)
    assert "hostile" in user.run(f"{command.strip()} >log; python3 figures.py", PYTHONPATH="alone")
    assert "[pandas]" in user.run(".venv/bin/python figures.py", succeeds=False)


def test_the_talking_example_talks_to_a_given_server_whatever_the_proxy(user, server):
    command = f".venv/bin/python clients/python/examples/talk.py {server.addresses['grpc']}"
    false_proxy = f"http://{server.addresses['http']}"
    output = user.run(
        command, TROUPE_TOKEN=server.token, http_proxy=false_proxy, grpc_proxy=false_proxy
    )
    assert output == blocks_under("Quick start")[-1]
    assert user.run(command, succeeds=False).startswith("error: ")


def test_the_remote_mind_plays_the_party_to_its_end(user):
    (command,) = blocks_under("A remote mind")
    lines = user.run(command).splitlines()
    assert "Karin: Hello, you two. I have a good feeling about this party." in lines
    assert sum(line.startswith("Karin: ") for line in lines) > 10
    assert lines[-1] == "The end."


def test_the_sdist_builds_the_same_package_without_protos_or_protoc(user, installed):
    (sdist,) = user.folder.glob("dist/*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert "troupe-0.1.0/examples/remote_mind.py" in archive.getnames()
    user.run(f"PATH=$PWD/bin python3 -m pip wheel --no-deps --no-build-isolation -w dist {sdist}")
    with ZipFile(user.folder / "dist" / "troupe-0.1.0-py3-none-any.whl") as wheel:
        built = {name: wheel.read(name) for name in wheel.namelist() if name.startswith("troupe/")}
    assert {"troupe/py.typed", "troupe/v1/event_pb2.pyi"} < built.keys()
    assert built == {name: (installed.parent / name).read_bytes() for name in built}


def test_a_type_checker_knows_what_each_call_returns(user):
    user.save(
        "typed.py",
        "import troupe, troupe.v1\n"
        "reveal_type(troupe.Client().call(troupe.v1.GetAgentRequest()).feelings.mood)\n"
        "reveal_type(troupe.Client().call(troupe.v1.GetCommunityRequest()))\n",
    )
    output = user.run("python3 -m mypy --strict --python-executable .venv/bin/python typed.py")
    assert re.findall(r'"(.*)"', output) == ["builtins.float", "troupe.v1.community_pb2.Community"]
