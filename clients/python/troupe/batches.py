"""Plays a batch on a Dask cluster: `troupe batch --shard` on the workers, `troupe merge` here."""

import fcntl
import hashlib
import json
import math
import os
import posixpath
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from troupe import _tether
from troupe.errors import TroupeError

try:
    import yaml
    from distributed import Client, KilledWorker, Reschedule, as_completed, get_worker
    from distributed.core import Status
except ModuleNotFoundError as missing:
    missing.add_note("troupe.batches needs Dask: install this package with its extra, [dask]")
    raise

__all__ = [
    "BatchError",
    "ProgramMissingError",
    "ReleaseError",
    "Results",
    "StoryError",
    "WrongCallError",
    "run_on_dask",
]

Value = str | int | float | bool
StrPath = str | os.PathLike[str]

_MOST_SHARDS = 1_000_000
_SHARDS_PER_THREAD = 4
_FEWEST_DEFAULT_SHARDS = 16  # A cluster that scales on demand may have no workers yet.
_RETRIES = 2  # A machine that is going down may end the program before it ends the worker.
_WATCH_SECONDS = 0.25


class BatchError(TroupeError):
    """The batch could not be played. The shards that have come back are kept."""


class WrongCallError(BatchError, ValueError):
    """An argument is refused, such as a sweep of a key that does not exist."""

    code = "invalid_argument"


class StoryError(BatchError):
    """The story cannot be found, or has mistakes."""


class ProgramMissingError(BatchError):
    """The program cannot be run, here or on a worker."""


class ReleaseError(BatchError):
    """A worker's program would not give the same results as the one here."""


@dataclass(frozen=True)
class Results:
    """A finished batch."""

    folder: Path  #: It holds report.html and the tables.
    runs: int  #: In all cells together.
    failed: int  #: Runs that have an `error` in runs.csv.
    summary: str  #: What `troupe batch` prints.


def run_on_dask(
    client: Client,
    story: StrPath,
    *,
    runs: int,
    out: StrPath,
    sweeps: Mapping[str, Iterable[Value]] | None = None,
    bots: str | Iterable[str] = (),
    role: str | None = None,
    settings: Mapping[str, Value] | None = None,
    seed: int | None = None,
    turns: int | None = None,
    memories: bool = False,
    shards: int | None = None,
    program: StrPath = "troupe",
    worker_program: StrPath | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Results:
    """Writes to `out` the files that `troupe batch` would, with the runs played by the workers.

    `story` is a path on this machine, or the name of a shipped story. The arguments from `runs` to
    `memories` are the options of `troupe batch`, with `role` for `--as`. `worker_program` defaults
    to `program`. `progress` is told how many shards are back, and of how many.

    The same call takes up an interrupted one. A failed run is recorded, and counted in the result.
    A fault in the call, the story or a worker raises a `BatchError`.
    """
    if shards is not None and not (isinstance(shards, int) and 1 <= shards <= _MOST_SHARDS):
        raise WrongCallError(f"shards must be a whole number from 1 to {_MOST_SHARDS:,}")
    options = _options(runs, sweeps or {}, bots, role, settings or {}, seed, turns, memories)
    local = _Program(program, "this machine")
    story, out = os.fspath(story), Path(out).absolute()
    main_file = _main_file(story)
    layout = local.layout(str(main_file.absolute()) if main_file else story, options)
    batch = _Batch(
        program=os.fspath(worker_program or program),
        release=local.release,
        story=_mirrored(main_file) if main_file else story,
        files=_story_files(main_file) if main_file else {},
        options=options,
        fingerprint=_fingerprint(layout),
    )
    sizes = [len(layout["bots"]), *(len(sweep["values"]) for sweep in layout["sweeps"])]
    all_runs: int = layout["runs_per_cell"] * math.prod(sizes)
    count = min(shards or _default_shards(client, out, batch), all_runs)
    folder = out / f"batch-{batch.fingerprint}-{count}.shards"
    with _claim(folder):
        _gather(client, batch, count, folder, progress or (lambda done, count: None))
        merged = local.run(["merge", str(folder), f"--out={out}"])
        failed = re.search(r"^error: (\d+) of \d+ runs failed\n\Z", merged.stderr, re.MULTILINE)
        if merged.returncode != 0 and not failed:
            raise BatchError(f"the shards cannot be merged: {merged.stderr.strip()}")
    shutil.rmtree(folder)
    return Results(out, all_runs, int(failed[1]) if failed else 0, merged.stdout)


@dataclass(frozen=True)
class _Batch:
    """All that a worker needs."""

    program: str
    release: str
    story: str  # A shipped story's name, or one of the files.
    files: dict[str, bytes]
    options: list[str]
    fingerprint: str


class _Program:
    """The program on this machine. While it runs, `watch` is called, and may raise to end it."""

    def __init__(
        self,
        name: StrPath,
        machine: str,
        folder: Path | None = None,
        watch: Callable[[], None] = lambda: None,
    ) -> None:
        path = shutil.which(name)
        if path is None:
            raise ProgramMissingError(f'{machine} has no program "{os.fspath(name)}"')
        self.path = os.path.abspath(path)
        self.folder = folder
        self.watch = watch
        version = self.run(["--version"])
        if version.returncode != 0:
            raise ProgramMissingError(f"{machine} cannot run {self.path}: {_last_words(version)}")
        self.release = version.stdout.strip()

    def run(self, arguments: list[str]) -> subprocess.CompletedProcess[str]:
        their_end, our_end = os.pipe()
        with open(their_end, "rb") as theirs, open(our_end, "wb") as ours, subprocess.Popen(
            [*_tether.COMMAND, self.path, *arguments],
            cwd=self.folder,
            stdin=theirs,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # Or else Ctrl-C could end the tether alone.
        ) as process:
            try:
                while True:
                    try:
                        output = process.communicate(timeout=_WATCH_SECONDS)
                        return subprocess.CompletedProcess(arguments, process.returncode, *output)
                    except subprocess.TimeoutExpired:
                        self.watch()
            finally:
                ours.close()

    def layout(self, story: str, options: list[str]) -> dict[str, Any]:
        """Checks the call, and returns the program's account of the batch.

        That heads every shard, and the last of a million shards has next to nothing to play.
        """
        with tempfile.TemporaryDirectory(dir=self.folder) as out:
            shard = f"--shard={_MOST_SHARDS}/{_MOST_SHARDS}"
            done = self.run(["batch", *options, shard, f"--out={out}", "--", story])
            if done.returncode != 0:
                error = {1: StoryError, 2: WrongCallError}.get(done.returncode, BatchError)
                raise error(done.stderr.strip())
            with Path(out, _shard_name(_MOST_SHARDS, _MOST_SHARDS)).open("rb") as file:
                return dict(json.loads(file.readline())["layout"])


def _last_words(done: subprocess.CompletedProcess[str]) -> str:
    return done.stderr.strip().rpartition("\n")[2] or f"its exit code is {done.returncode}"


def _options(
    runs: int,
    sweeps: Mapping[str, Iterable[Value]],
    bots: str | Iterable[str],
    role: str | None,
    settings: Mapping[str, Value],
    seed: int | None,
    turns: int | None,
    memories: bool,
) -> list[str]:
    def text(value: Value) -> str:
        return str(value).lower() if isinstance(value, bool) else str(value)

    single = {"runs": runs, "as": role, "seed": seed, "turns": turns}
    options = [f"--{flag}={value}" for flag, value in single.items() if value is not None]
    options += [f"--set={key}={text(value)}" for key, value in settings.items()]
    options += [f"--bot={bot}" for bot in ([bots] if isinstance(bots, str) else bots)]
    for key, values in sweeps.items():
        is_list = isinstance(values, Iterable) and not isinstance(values, str)
        texts = [text(value) for value in values] if is_list else []
        if not texts or any("," in each for each in texts):
            raise WrongCallError(f"the sweep of {key} must be a list of values without commas")
        options.append(f"--sweep={key}={','.join(texts)}")
    return [*options, "--jobs=1", *(["--memories"] if memories else [])]


def _main_file(story: str) -> Path | None:
    """As for the program, a story on disk comes before a shipped one."""
    path = Path(story, "story.yaml") if os.path.isdir(story) else Path(story)
    return path if path.is_file() else None


def _mirrored(path: Path) -> str:
    """A file's place in a worker's folder. It keeps the story's name, and room for `../`."""
    return "files" + os.path.abspath(path)


def _story_files(main_file: Path) -> dict[str, bytes]:
    """Reads a sound story's file and all that it imports, but for the packs."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # All scalars are text.
    files: dict[str, bytes] = {}
    waiting = [main_file.name]
    while waiting:
        name = waiting.pop()
        path = main_file.parent / name
        if _mirrored(path) in files:
            continue
        content = files[_mirrored(path)] = path.read_bytes()
        document = None if name.endswith(".lua") else yaml.load(content, loader)
        imports = document.get("import", []) if isinstance(document, dict) else []
        for each in [imports] if isinstance(imports, str) else imports:
            if posixpath.splitext(each)[1]:
                waiting.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), each)))
    return files


def _fingerprint(layout: dict[str, Any]) -> str:
    """Covers the options, the story's text with its packs, and the release."""
    return hashlib.sha256(json.dumps(layout, sort_keys=True).encode()).hexdigest()[:16]


def _shard_name(number: int, count: int) -> str:
    return f"shard-{number}-of-{count}.jsonl"


def _default_shards(client: Client, out: Path, batch: _Batch) -> int:
    """That of an interrupted call, if any, since the cluster may have changed its size."""
    begun = out.glob(f"batch-{batch.fingerprint}-*.shards")
    if furthest := max(begun, key=lambda folder: len(os.listdir(folder)), default=None):
        return int(furthest.stem.rpartition("-")[2])
    threads: int = sum(client.nthreads().values())
    return max(_SHARDS_PER_THREAD * threads, _FEWEST_DEFAULT_SHARDS)


@contextmanager
def _claim(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = (folder / "lock").open("w")
    except OSError as failure:
        raise BatchError(f"cannot write to {folder.parent}: {failure.strerror}") from failure
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BatchError(f"another call is playing this batch into {folder.parent}") from None
        yield


def _gather(
    client: Client, batch: _Batch, count: int, folder: Path, progress: Callable[[int, int], object]
) -> None:
    """Has the workers play the shards that the folder lacks, and stores each as it comes."""
    numbers = [n for n in range(1, count + 1) if not (folder / _shard_name(n, count)).exists()]
    done = count - len(numbers)
    progress(done, count)
    # As a task the story is sent once, and unlike scattered data it outlives a worker.
    shared = client.submit(_hold, batch, pure=False)
    futures = client.map(
        _play_shard, numbers, count=count, batch=shared, pure=False, retries=_RETRIES
    )
    try:
        for future in as_completed(futures, loop=client.loop):
            for name, content in future.result():
                _store(folder / name, content)
            future.release()
            done += 1
            progress(done, count)
    except KilledWorker as failure:
        raise BatchError(f"one worker after another was lost: {failure}") from failure
    except CancelledError as failure:
        raise BatchError("the shards were cancelled, or the scheduler was lost") from failure
    finally:
        for future in [*futures, shared]:
            future.release()


def _store(path: Path, content: bytes) -> None:
    draft = path.with_name(path.name + ".partial")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _hold(batch: _Batch) -> _Batch:
    return batch


def _play_shard(number: int, count: int, batch: _Batch) -> list[tuple[str, bytes]]:
    """Runs on a worker. Of the files, the one that marks the shard as complete comes last."""
    worker = get_worker()
    machine = f"the worker {worker.address}"
    task = worker.state.tasks[worker.get_current_task()]

    def stop_if_unwanted() -> None:
        # Dask lets a task run on when its client has gone, or its worker is closing.
        if task.state == "cancelled" or worker.status in (Status.closing, Status.closed):
            raise Reschedule()

    # Dask clears this folder away even if the worker is killed.
    with tempfile.TemporaryDirectory(prefix="troupe-", dir=worker.local_directory) as scratch:
        folder = Path(scratch).absolute()
        program = _Program(batch.program, machine, folder, stop_if_unwanted)
        if program.release != batch.release:
            raise ReleaseError(f"{machine} has {program.release}, and the caller {batch.release}")
        for name, content in batch.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        try:
            layout = program.layout(batch.story, batch.options)
        except BatchError as failure:
            raise BatchError(f"{machine} cannot begin the batch: {failure}") from None
        if _fingerprint(layout) != batch.fingerprint:
            raise ReleaseError(
                f"{machine} has another build of {batch.release}, which reads the story differently"
            )
        shard = f"--shard={number}/{count}"
        played = program.run(["batch", *batch.options, shard, "--out=out", "--", batch.story])
        if played.returncode != 0:
            reason = _last_words(played)
            raise BatchError(f"{machine} could not play shard {number} of {count}: {reason}")
        runs = folder / "out" / _shard_name(number, count)
        files = [runs.with_suffix(".db"), runs] if layout["keeps_memories"] else [runs]
        return [(file.name, file.read_bytes()) for file in files]
