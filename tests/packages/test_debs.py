"""The packages, unpacked and used far from the checkout."""

import re

import pytest
from pages import ROOT, Serving, blocks, shell


@pytest.fixture(scope="module")
def debs(checkout):
    *make, install = blocks("docs/installing.md", "sh")[0].splitlines()
    shell("\n".join(make), checkout)
    # Asking apt what it would do checks the dependencies, and leaves this machine as it is.
    shell(install.replace("sudo apt-get", "apt-get --simulate"), checkout)
    return {path.name.split("_")[0]: path for path in checkout.glob(install.split()[-1][2:])}


@pytest.fixture(scope="module")
def usr(debs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    for deb in debs.values():
        shell(f"dpkg-deb --extract '{deb}' .", folder)
    return folder / "usr"


def test_the_program_plays_and_serves_in_an_empty_folder(usr, tmp_path):
    program = usr / "bin/troupe"
    assert shell(f"{program} run party", tmp_path) == (ROOT / "tests/stories/party.txt").read_text()
    with Serving(f"{program} serve", tmp_path) as server:
        shell(f"{program} health --listen {server.grpc}", tmp_path)
        assert "<html" in shell(f"curl --silent --fail http://{server.http}/", tmp_path)


def test_nothing_that_is_run_or_built_with_names_the_checkout(usr):
    for path in [usr / "bin/troupe", *usr.rglob("*.cmake")]:
        assert str(ROOT).encode() + b"/" not in path.read_bytes()


def test_it_depends_on_the_package_of_each_library_that_it_needs(debs, usr):
    depends = shell(f"dpkg-deb --field '{debs['troupe']}' Depends", usr)
    needed = re.findall(r"NEEDED +(\S+)", shell("objdump --private-headers bin/troupe", usr))
    assert len(needed) > 10
    for library in needed:
        owners = shell(f"dpkg-query --search '*/{library}'", usr)
        assert any(line.split(":")[0] in depends for line in owners.splitlines()), library


def test_the_copies_of_the_stories_and_the_protos_work(usr, tmp_path):
    shared = usr / "share/troupe"
    assert "no errors" in shell(f"{usr}/bin/troupe check {shared}/scenarios/orient 2>&1", tmp_path)
    shell(f"protoc -I {shared}/proto --python_out=. troupe/v1/troupe_service.proto", tmp_path)
    assert (tmp_path / "troupe/v1/troupe_service_pb2.py").exists()


def test_the_version_is_the_packages(debs, usr):
    version = shell(f"dpkg-deb --field '{debs['troupe']}' Version", usr)
    assert shell("bin/troupe --version", usr) == f"troupe {version}"
    assert "Apache License" in (usr / "share/doc/troupe/copyright").read_text()


def test_the_man_page_has_every_command(usr):
    page = (usr / "share/man/man1/troupe.1").read_text().replace("\\-", "-")
    commands = re.findall(r"^  (\w\S+)  ", shell("bin/troupe --help", usr), re.MULTILINE)
    assert set(commands) == set(re.findall(r"^\.TP\n\.B[IR]? ([a-z-]+)", page, re.MULTILINE))


def test_the_units_command_serves_from_its_state_folder(usr, tmp_path):
    unit = (usr / "lib/systemd/system/troupe.service").read_text().replace("%S", str(tmp_path))
    keys = dict(re.findall(r"^(\w+)=(.*)$", unit, re.MULTILINE))
    (tmp_path / keys["StateDirectory"]).mkdir()
    with Serving(f"env PATH={usr}/bin {keys['Environment']} {keys['ExecStart']}", "/"):
        assert (tmp_path / "troupe/troupe.db").exists()
