"""Plays batches on a real cluster. The program is in the environment variable TROUPE_PROGRAM."""

import os
import select
import shlex
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pandas
import psutil
import pytest
from distributed import Client, LocalCluster, Nanny

from troupe.batches import (
    BatchError,
    ProgramMissingError,
    ReleaseError,
    StoryError,
    WrongCallError,
    run_on_dask,
)

PROGRAM = os.path.abspath(os.environ["TROUPE_PROGRAM"])
PATIENCE = 60  # Seconds. Only a failing test waits so long.

FILES = {
    "bun/story.yaml": """
import: [parts/rules.yaml, stereotypes]
title: The Last Bun
player: Bo
cast: {Ann: , Bo: }
constants: {greed: 0.5, polite: true, luck: 1}
ends: eaten
measures: {waits: "times(anybody, wait)", Ann_ate: "did(Ann, take)"}
""",
    "bun/parts/rules.yaml": """
import: ../../common/words.yaml
facts: {eaten: boolean}
actions: {take: {effects: eaten, success: luck}, wait: }
motives:
  appetite: {do: take, urge: greed * chance()}
  manners: {do: wait, when: polite, urge: 0.4 * chance()}
""",
    "common/words.yaml": "lines: {take: Smörgås!, wait: After you.}",
}


class LoopbackNanny(Nanny):
    """Even with no dashboard a worker serves HTTP, by default on every interface."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options | {"dashboard_address": "127.0.0.1:0"})


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        worker_class=LoopbackNanny,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=str(tmp_path_factory.mktemp("workers")),
    ) as cluster, Client(cluster, set_as_default=False) as client:
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        sockets = [each for process in processes for each in process.connections()]
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        yield client


@pytest.fixture(autouse=True)
def story_files(tmp_path, monkeypatch, client):
    """The workers have started by now, so they do not share this working folder."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-16" if "common" in name else "utf-8")


def play(client, story="bun", **arguments):
    defaults = {"runs": 8, "out": "out", "program": PROGRAM}
    return run_on_dask(client, story, **defaults | arguments)


def play_locally(arguments):
    command = [PROGRAM, "batch", *shlex.split(arguments), "--out", "local"]
    return subprocess.run(command, capture_output=True, text=True)


def assert_same_results():
    assert sorted(os.listdir("out")) == sorted(os.listdir("local"))
    for name in ("report.html", "runs.csv", "summary.csv", "coverage.csv"):
        assert Path("out", name).read_bytes() == Path("local", name).read_bytes(), name


def wrapped(script):
    """A worker's program that runs this shell script before it becomes the real one."""
    path = Path("wrapper").absolute()
    here, program = shlex.quote(os.getcwd()), shlex.quote(PROGRAM)
    path.write_text(f'#!/bin/bash\nhere={here}\n{script}\nexec {program} "$@"\n')
    path.chmod(0o755)
    return path


class EndlessShard:
    """The first attempt at shard 2 plays a billion runs, and holds a pipe open while it lives."""

    def __init__(self):
        os.mkfifo("pipe")
        self.pipe = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.process = None
        self.program = wrapped(
            f"""if [[ $* == *--shard=2/* ]] && mkdir "$here/begun"; then
                ulimit -t {2 * PATIENCE}
                exec 3>"$here/pipe"
                echo $$ >&3
                set -- "${{@/--runs=*/--runs=1000000000}}"
            fi"""
        )

    def read(self):
        assert select.select([self.pipe], [], [], PATIENCE)[0], "the pipe is silent"
        return os.read(self.pipe, 100)

    def wait_until_begun(self):
        self.process = self.process or psutil.Process(int(self.read()))

    def has_ended(self):
        return self.read() == b""


@pytest.fixture
def endless():
    shard = EndlessShard()
    yield shard
    os.close(shard.pipe)
    if shard.process:
        with suppress(psutil.NoSuchProcess):
            shard.process.kill()


def test_the_results_are_those_of_a_local_batch_and_pandas_reads_them(client):
    results = play(
        client,
        runs=5,
        sweeps={"greed": [0.2, 0.9], "polite": (True, False)},
        bots=["nobody", "random"],
        role="Ann",
        settings={"turn.lasts": "2s"},
        seed=7,
        turns=3,
        shards=3,
    )
    local = play_locally(
        "bun --runs 5 --sweep greed=0.2,0.9 --sweep polite=true,false --bot nobody --bot random"
        " --as Ann --set turn.lasts=2s --seed 7 --turns 3"
    )
    assert_same_results()
    assert (results.runs, results.failed, results.summary) == (40, 0, local.stdout)

    runs = pandas.read_csv(results.folder / "runs.csv")
    assert list(runs["run"]) == list(range(1, 41))
    assert runs["ended"].dtype == bool
    summary = pandas.read_csv(results.folder / "summary.csv")
    cell = ["set.greed", "set.polite", "bot"]
    means = summary[summary["figure"] == "measure.waits"].set_index(cell)["mean"]
    expected = runs.groupby(cell)["measure.waits"].mean()
    assert means.to_dict() == pytest.approx(expected.to_dict())
    coverage = pandas.read_csv(results.folder / "coverage.csv").set_index("name")
    assert coverage.loc["take", "runs"] == runs["ended"].sum() > 0


@pytest.mark.parametrize("story", ["bun/story.yaml", "bun/inn.yaml", "dating"])
def test_a_story_is_named_as_for_the_program(client, story):
    shutil.copy("bun/story.yaml", "bun/inn.yaml")
    play(client, story, runs=1, turns=5)
    play_locally(f"{story} --runs 1 --turns 5")
    assert_same_results()


def test_the_workers_do_not_read_the_callers_files(client):
    def remove_story(done, count):
        for folder in ("bun", "common"):
            shutil.rmtree(folder, ignore_errors=True)

    play_locally("bun --runs 8")
    play(client, shards=2, progress=remove_story)
    assert_same_results()


def test_memories_come_back(client):
    def rows_in(folder):
        query = "SELECT community, agent, number, account FROM episodes ORDER BY 1, 2, 3"
        with closing(sqlite3.connect(Path(folder, "memories.db"))) as database:
            return database.execute(query).fetchall()

    play(client, runs=3, shards=2, memories=True)
    play_locally("bun --runs 3 --memories")
    assert_same_results()
    assert rows_in("out") == rows_in("local")
    assert {row[0] for row in rows_in("out")} == {"run-1", "run-2", "run-3"}


def test_a_failed_run_is_recorded(client):
    results = play(client, runs=3, sweeps={"luck": [1, 5]}, shards=2)
    assert play_locally("bun --runs 3 --sweep luck=1,5").returncode == 1
    assert_same_results()
    assert (results.runs, results.failed) == (6, 3)
    assert list(pandas.read_csv("out/runs.csv")["error"].notna()) == [False] * 3 + [True] * 3


def interrupt_after(shards):
    def progress(done, count):
        if done == shards:
            raise KeyboardInterrupt

    return progress


def test_an_interrupted_call_is_taken_up(client):
    with pytest.raises(KeyboardInterrupt):
        play(client, shards=3, progress=interrupt_after(2))
    seen = []
    play(client, progress=lambda *state: seen.append(state))
    assert seen == [(2, 3), (3, 3)]
    play_locally("bun --runs 8")
    assert_same_results()


def test_the_shards_of_a_story_that_has_changed_are_not_used(client):
    with pytest.raises(KeyboardInterrupt):
        play(client, shards=2, progress=interrupt_after(1))
    Path("common/words.yaml").write_text("lines: {take: Mine., wait: After you.}")
    seen = []
    play(client, shards=2, progress=lambda *state: seen.append(state))
    assert seen == [(0, 2), (1, 2), (2, 2)]


def test_an_interruption_ends_the_shards_under_way(client, endless):
    def interrupt(done, count):
        if done > 0:
            endless.wait_until_begun()
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play(client, shards=2, worker_program=endless.program, progress=interrupt)
    assert endless.has_ended()


def test_a_batch_is_played_into_a_folder_by_one_call_at_a_time(client):
    with pytest.raises(BatchError, match="another call is playing this batch"):
        play(client, progress=lambda *state: play(client))


@pytest.mark.parametrize(
    "arguments, error, words",
    [
        ({"runs": 0}, WrongCallError, "--runs"),
        ({"shards": 0}, WrongCallError, "shards must be"),
        ({"sweeps": {"gred": [1, 2]}}, WrongCallError, 'did you mean "greed"'),
        ({"sweeps": {"greed": "12"}}, WrongCallError, "must be a list"),
        ({"sweeps": {"greed": ["0,5"]}}, WrongCallError, "without commas"),
        ({"bots": "grump"}, WrongCallError, 'no bot is called "grump"'),
        ({"story": "cake"}, StoryError, '"cake" is not a YAML file'),
        ({"story": "common/words.yaml"}, StoryError, r"words\.yaml:1:\d+: error"),
        ({"program": "./absent"}, ProgramMissingError, "this machine has no program"),
        ({"out": "bun/story.yaml"}, BatchError, "cannot write to"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_played(client, arguments, error, words):
    with pytest.raises(error, match=words):
        play(client, **arguments)
    assert not Path("out").exists()


def test_a_worker_without_the_program_is_named(client):
    with pytest.raises(ProgramMissingError, match=r"worker tcp://127\.0\.0\.1:\d+ has no program"):
        play(client, shards=1, worker_program=Path("absent").absolute())


@pytest.mark.parametrize(
    "script, error, words",
    [
        ("echo no libyaml >&2; exit 127", ProgramMissingError, "cannot run .*: no libyaml"),
        ("echo troupe 0.0.1; exit", ReleaseError, "has troupe 0.0.1, and the caller troupe"),
        ('[[ $1 == batch ]] && echo "#" >>"${@: -1}"', ReleaseError, "has another build"),
        ("[[ $* == *--shard=1/1* ]] && kill -9 $$", BatchError, "shard 1 of 1: .* signal 9"),
    ],
)
def test_a_workers_faulty_program_is_reported(client, script, error, words):
    with pytest.raises(error, match=words):
        play(client, shards=1, worker_program=wrapped(script))


def test_a_shard_whose_program_is_killed_once_is_played_again(client):
    script = '[[ $* == *--shard=2/2* ]] && mkdir "$here/killed" && kill -9 $$'
    play(client, shards=2, worker_program=wrapped(script))
    assert Path("killed").exists()
    play_locally("bun --runs 8")
    assert_same_results()


def test_a_worker_lost_in_the_middle_of_a_shard_leaves_no_process_and_no_gap(client, endless):
    workers = client.run(os.getpid).values()

    def kill_its_worker():
        endless.wait_until_begun()
        (worker,) = [each for each in endless.process.parents() if each.pid in workers]
        worker.kill()

    with ThreadPoolExecutor() as threads:
        killing = threads.submit(kill_its_worker)
        play(client, shards=4, worker_program=endless.program)
        killing.result()
    assert endless.has_ended()
    play_locally("bun --runs 8")
    assert_same_results()
