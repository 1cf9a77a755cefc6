"""Runs a server on this machine for the length of a `with` block."""

import os
import selectors
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from troupe import _tether
from troupe.client import Client
from troupe.errors import ServerStartError

StrPath = str | os.PathLike[str]

_GREETING = "listening on "
_STOP_SECONDS = 10  # The server gives its calls 8 s to finish.


@contextmanager
def serve(
    program: StrPath | None = None,
    *,
    database: StrPath | None = None,
    token: str | None = None,
    options: Iterable[str] = (),
    timeout: float = 30,
) -> Iterator[Client]:
    """Starts a server on a free loopback port, and gives a client of it.

    `program` defaults to the variable TROUPE_PROGRAM, and then to `troupe` on the PATH. Without a
    `database` nothing is kept. Without an admin `token`, any process on this machine may call.
    `options` are further flags of `troupe serve`. `timeout` is for the start, and for each call.

    The server stops when the block ends, and is killed if this process dies first.
    """
    path = _find(program or os.environ.get("TROUPE_PROGRAM") or "troupe")
    # Such variables are meant for another server, and could give this one its ports or its file.
    variables = {name: text for name, text in os.environ.items() if not name.startswith("TROUPE_")}
    if token:
        variables["TROUPE_ADMIN_TOKEN"] = token
    with tempfile.TemporaryDirectory(prefix="troupe-") as folder:
        file = os.fspath(database or Path(folder, "troupe.db"))
        command = [path, "serve", "--listen=127.0.0.1:0", f"--db={file}", *options]
        log = Path(folder, "log")
        with _running(command, variables, log) as output:
            line = _first_line(output, timeout)
            if line is None:
                raise ServerStartError(f"{path} did not start within {timeout:g} s")
            if not line.startswith(_GREETING):
                reason = log.read_text("utf-8", "replace").strip() or line or "it gave no reason"
                raise ServerStartError(f"{path} did not start: {reason}")
            with Client(line.removeprefix(_GREETING), token, timeout=timeout) as client:
                yield client


def _find(program: StrPath) -> str:
    path = shutil.which(os.fspath(program))
    if path is None:
        raise ServerStartError(
            f'there is no program "{os.fspath(program)}": '
            "give its path, set TROUPE_PROGRAM, or put troupe on the PATH"
        )
    return os.path.abspath(path)


@contextmanager
def _running(command: list[str], variables: dict[str, str], log: Path) -> Iterator[IO[bytes]]:
    """Gives the command's output. The tether kills it once `Popen` has closed the pipes."""
    with log.open("wb") as errors, subprocess.Popen(
        [*_tether.COMMAND, *command],
        env=variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        start_new_session=True,  # Ctrl-C is for the caller, who may still have calls to make.
    ) as process:
        try:
            assert process.stdout is not None
            yield process.stdout
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_SECONDS)


def _first_line(output: IO[bytes], timeout: float) -> str | None:
    with selectors.DefaultSelector() as selector:
        selector.register(output, selectors.EVENT_READ)
        if not selector.select(timeout):
            return None
    return output.readline().decode(errors="replace").strip()
