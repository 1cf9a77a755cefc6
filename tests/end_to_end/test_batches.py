"""`troupe batch` and `troupe merge`."""

import contextlib
import csv
import html.parser
import shlex
import sqlite3
import statistics
import subprocess

import pytest

RESULTS = ("report.html", "runs.csv", "summary.csv", "coverage.csv")
GRID = ["--sweep", "honesty=0.1,0.6", "--bot", "nobody", "--bot", "random"]


def results_in(troupe, folder):
    return {name: (troupe.folder / folder / name).read_bytes() for name in RESULTS}


def table(troupe, name):
    with open(troupe.folder / "out" / name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def memories_in(troupe, folder):
    with contextlib.closing(sqlite3.connect(troupe.folder / folder / "memories.db")) as database:
        query = "SELECT community, agent, number, account FROM episodes ORDER BY 1, 2, 3"
        return database.execute(query).fetchall()


class Page(html.parser.HTMLParser):
    def __init__(self, troupe):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed((troupe.folder / "out/report.html").read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text.strip())


def test_threads_and_shards_change_no_byte(troupe, vase):
    batch = ["batch", vase, "--runs", 11, "--memories", *GRID]
    troupe(*batch, "--jobs", 1, "--out", "one")
    troupe(*batch, "--jobs", 2, "--out", "two")
    troupe(*batch, "--shard", "1/3", "--out", "here")
    troupe(*batch, "--shard", "3/3", "--out", "here")
    assert "missing: 2" in troupe("merge", "here", "--out", "merged", code=1).stderr
    troupe(*batch, "--shard", "2/3", "--out", "there")
    assert "complete already" in troupe(*batch, "--shard", "2/3", "--out", "there").stderr
    troupe("merge", "here", "there", "--out", "merged")
    assert results_in(troupe, "one") == results_in(troupe, "two") == results_in(troupe, "merged")
    assert memories_in(troupe, "one") == memories_in(troupe, "merged")
    assert len({row[0] for row in memories_in(troupe, "one")}) == 44
    assert {path.name for path in (troupe.folder / "one").iterdir()} == {*RESULTS, "memories.db"}
    troupe("replay", "merged/memories.db", "--community", "run-44")

    troupe(*batch, "--seed", 2, "--shard", "2/3", "--out", "other")
    assert "different batches" in troupe("merge", "here", "other", "--out", "x", code=1).stderr
    shard = troupe.folder / "there/shard-2-of-3.jsonl"
    shard.write_bytes(shard.read_bytes()[:-9])
    assert "cut short" in troupe("merge", "here", "there", "--out", "merged", code=1).stderr
    assert results_in(troupe, "merged") == results_in(troupe, "one")


def test_a_batch_that_is_killed_goes_on_where_it_stopped(troupe):
    batch = ["batch", "bullying", "--runs", "60", "--memories"]
    troupe(*batch, "--out", "whole")
    command = [troupe.program, *batch, "--jobs", "1", "--out", "out"]
    with subprocess.Popen(command, cwd=troupe.folder, stderr=subprocess.PIPE, text=True) as process:
        assert "6/60" in process.stderr.readline()
        process.kill()
    (partial,) = (troupe.folder / "out").glob("*.partial")
    partial.write_bytes(partial.read_bytes()[:-5])
    assert "going on after" in troupe(*batch, "--out", "out").stderr
    assert results_in(troupe, "out") == results_in(troupe, "whole")
    assert memories_in(troupe, "out") == memories_in(troupe, "whole")


def test_each_row_is_a_run_and_the_summary_is_of_the_rows(troupe, vase):
    troupe("batch", vase, "--runs", 30, *GRID, "--out", "out")
    runs = table(troupe, "runs.csv")
    cells = [(row["set.honesty"], row["bot"]) for row in runs[::30]]
    assert cells == [("0.1", "nobody"), ("0.1", "random"), ("0.6", "nobody"), ("0.6", "random")]
    alone = troupe("run", vase, "--seed", 30, "--set", "honesty=0.6", "--bot", "random")
    assert alone.stderr.split()[-1] == runs[-1]["state_hash"]

    summary = {row["figure"]: row for row in reversed(table(troupe, "summary.csv"))}
    assert float(summary["ended"]["low"]) == pytest.approx(0.8865, abs=1e-4)  # Wilson's, 30 of 30
    summary = {row["figure"]: row for row in table(troupe, "summary.csv")}
    turns = [int(row["turns"]) for row in runs[90:]]
    margin = 2.04523 * statistics.stdev(turns) / 30**0.5  # Student's, 29 degrees of freedom
    assert float(summary["turns"]["high"]) == pytest.approx(statistics.mean(turns) + margin)

    commands = [text for text in Page(troupe).texts if text.startswith("troupe run")]
    assert troupe(*shlex.split(commands[-1])[1:]).stderr.split()[-1] in {
        row["state_hash"] for row in runs[90:]
    }


COUNTING = """
title: <script>alert(1)</script>
cast: {Ann: }
facts: {n: number, never_set: boolean}
constants: {step: 1}
actions: {count: {effects: n += step}, rest: {when: never_set}}
motives: {habit: {do: count, urge: 1}, "=laziness": {do: rest, urge: 1}}
lines: {count: One more., rest: <b>Enough</b>}
ends: turn >= 4
measures:
  last: n
  lowest: {min: n}
  highest: {max: n}
  usual: {mean: n}
  past_two: {first: n > 2}
  counts: times(Ann, count)
"""


def test_measures_and_coverage_are_as_the_story_went(troupe):
    story = troupe.write("counting.yaml", COUNTING)
    troupe("batch", story, "--runs", 2, "--sweep", "step=1,-2", "--out", "out")
    rising, _, falling, _ = (
        [row["set.step"]] + [value for key, value in row.items() if key.startswith("measure.")]
        for row in table(troupe, "runs.csv")
    )
    assert rising == ["1", "4", "0", "4", "2.5", "3", "4"]
    assert falling == ["-2", "-8", "-8", "0", "-5", "", "4"]
    coverage = {(row["sort"], row["name"]): row["runs"] for row in table(troupe, "coverage.csv")}
    assert coverage["motive", "habit"] == coverage["action", "count"] == "4"
    assert coverage["motive", "'=laziness"] == coverage["action", "rest"] == "0"
    page = Page(troupe)
    assert not page.tags & {"script", "b", "link", "img"}
    assert {"<script>alert(1)</script>", "<b>Enough</b>", "counting.yaml:7"} <= set(page.texts)
    assert "One more." not in page.texts


def test_a_failing_run_is_recorded_and_the_rest_go_on(troupe, vase):
    sweeps = ["--sweep", "memory.recent=0,8"]
    assert "--sweep" in troupe("batch", vase, "--runs", 2, *sweeps, "--out", "out", code=2).stderr
    text = """
cast: {Ann: }
actions: {hum: }
motives: {idle: {do: hum, urge: 1}}
lines: {hum: La.}
ends: turn >= 2
"""
    story = troupe.write("odd.yaml", text)
    line = troupe.objects("run", story)[0]["turn"]["wording"]["id"]
    troupe.write(story, text + f"translations: {{sv: {{{line}: '{{oops'}}}}")
    sweep = ["--sweep", "language=en-GB,sv"]
    done = troupe("batch", story, "--runs", 2, *sweep, "--out", "out", code=1)
    assert "2 of 4 runs failed" in done.stderr
    runs = table(troupe, "runs.csv")
    assert [row["stop"] for row in runs] == ["ended", "ended", "failed", "failed"]
    assert runs[2]["error"].startswith("odd.yaml:7:")
    assert runs[2]["turns"] == ""


@pytest.mark.parametrize(
    "options, complaint",
    [
        ("--sweep honest=1,2", "honesty"),
        ("--sweep honesty", "KEY=A,B,C"),
        ("--sweep honesty=1,1", "twice"),
        ("--sweep honesty=1 --set honesty=2", "already"),
        ("--bot randon", '"random"'),
        ("--shard 0/2", "I/N"),
        ("--shard 3", "I/N"),
    ],
)
def test_a_wrong_call_is_refused_before_any_run(troupe, vase, options, complaint):
    done = troupe("batch", vase, "--runs", 1, *options.split(), "--out", "out", code=2)
    assert complaint in done.stderr
    assert not (troupe.folder / "out").exists()
