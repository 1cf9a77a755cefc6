"""Follows docs/tutorial.md as a reader would, in an empty folder.

A yaml block starts with a comment that names a file. It is added to that file, or replaces it if
the comment ends in ", in place of what it had".

In a console block, each line that starts with "$ troupe " is run. It must succeed, or must fail if
it ends in "# fails". The lines under it must appear, in order, within its standard output. A line
"..." is skipped.
"""

import os
import re
import shlex
import subprocess
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(r"^```(yaml|console)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_COMMENT = re.compile(r"# (?P<path>[^\s,]+)(?P<replaces>, in place of what it had)?")
PROMPT = re.compile(r"^\$ ", re.MULTILINE)
FAILS = "# fails"


def write_file(block, folder):
    first_line = block.partition("\n")[0]
    comment = FILE_COMMENT.fullmatch(first_line)
    assert comment, f"a yaml block must start by naming its file, not with {first_line!r}"
    path = (folder / comment["path"]).resolve()
    assert path.is_relative_to(folder.resolve()), f"{comment['path']} is outside the folder"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w" if comment["replaces"] else "a", encoding="utf-8") as file:
        file.write(block)


def commands_in(block):
    """Returns each command of a console block, with the lines that it should print."""
    before, *steps = PROMPT.split(block)
    assert steps and not before, f"a console block must start with a command:\n{block}"
    return [
        (command, [line for line in lines if line not in ("", "...")])
        for command, *lines in map(str.splitlines, steps)
    ]


def run_command(program, command, expected, folder):
    name, *arguments = shlex.split(command.removesuffix(FAILS))
    assert name == "troupe", f"only troupe can be run, not {command!r}"
    result = subprocess.run(
        [program, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    shown = f"$ {command}\n{result.stdout}{result.stderr}"
    # A crash, which gives a negative code, is not the failure that a step means.
    as_told = result.returncode > 0 if command.endswith(FAILS) else result.returncode == 0
    assert as_told, f"the exit code was {result.returncode}:\n{shown}"
    rest = result.stdout
    for line in expected:
        assert line in rest, f"{line!r} is missing, or out of order:\n{shown}"
        rest = rest.split(line, 1)[1]


def test_every_step_works(tmp_path):
    program = Path(os.environ["TROUPE_PROGRAM"]).resolve()
    blocks = BLOCK.findall(TUTORIAL.read_text(encoding="utf-8"))
    assert {language for language, _ in blocks} == {"yaml", "console"}, "found no steps"
    for language, block in blocks:
        if language == "yaml":
            write_file(block, tmp_path)
        else:
            for command, expected in commands_in(block):
                run_command(program, command, expected, tmp_path)
