import pytest
from pages import PROGRAM, ROOT


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Looks like the checkout, but what is written in it and under its build goes elsewhere."""
    folder = tmp_path_factory.mktemp("checkout")
    for entry in ROOT.iterdir():
        if entry.is_dir() and entry.name not in ("build", "scripts"):
            (folder / entry.name).symlink_to(entry)
    (folder / "CMakeLists.txt").symlink_to(ROOT / "CMakeLists.txt")
    (folder / "LICENSE").symlink_to(ROOT / "LICENSE")
    (folder / "build").mkdir()
    (folder / "build/release").symlink_to(PROGRAM.parent)
    (folder / "scripts").mkdir()
    for script in (ROOT / "scripts").iterdir():
        stand_in = folder / "scripts" / script.name
        stand_in.write_text(f'#!/bin/sh\nexec "{script}" "$@"\n')
        stand_in.chmod(0o755)
    return folder
