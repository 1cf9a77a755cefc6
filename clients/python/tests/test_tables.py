"""Loads real batches into pandas. The program is in TROUPE_PROGRAM."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

from troupe.tables import read_batch

LAST_SEED = 2**64 - 1
STORY = """
cast: {"No": , NA: , nan: }
player: NA
constants: {host: NA, polite: true, luck: 1, debt: 1}
facts: {eaten: boolean}
actions: {take: {effects: eaten, success: luck}}
motives: {"=greed": {when: self == host, do: take, urge: 0.5}}
ends: eaten
measures: {never: {first: "false"}, takes: "times(anybody, take)"}
"""


def play(folder, *options):
    (folder / "story.yaml").write_text(STORY)
    command = [os.environ["TROUPE_PROGRAM"], "batch", folder, f"--out={folder}", *options]
    subprocess.run(command, check=True)
    return read_batch(folder)


def test_names_stay_names_and_numbers_stay_exact(tmp_path):
    sweeps = ["host=No,NA,nan", "polite=true,false", "luck=0.5,1", "debt=-1,2"]
    options = ["--runs=2", f"--seed={LAST_SEED - 1}", *(f"--sweep={each}" for each in sweeps)]
    tables = play(tmp_path, *options)
    runs = tables.runs
    assert runs["seed"].tolist()[:2] == [LAST_SEED - 1, LAST_SEED]
    for table in (runs, tables.summary):
        assert list(table["set.host"].unique()) == ["No", "NA", "nan"]
        types = table.filter(like="set.").dtypes
        assert list(map(str, types)) == ["string", "boolean", "float64", "Int64"]
    assert runs["measure.never"].isna().all() and runs["error"].isna().all()
    assert len(runs[runs["ended"]]) == runs["ended"].sum() > 0
    assert "=greed" in set(tables.coverage["name"])


def test_hashes_stay_text_and_a_failed_run_changes_no_type(tmp_path):
    whole = play(tmp_path, "--runs=2").runs
    with open(tmp_path / "runs.csv", newline="") as file:
        first, second = csv.DictReader(file)
    first |= {"moves_hash": "0000000000000012", "state_hash": "12e4000000000000"}
    failed = {key: second[key] for key in ("seed", "run", "bot")} | {"error": "''-1,\n\"x\""}
    with open(tmp_path / "runs.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, first)
        writer.writeheader()
        writer.writerows([first, failed])
    runs = read_batch(tmp_path).runs
    assert runs.dtypes.equals(whole.dtypes)
    assert (runs["moves_hash"][0], runs["state_hash"][0]) == (
        first["moves_hash"],
        first["state_hash"],
    )
    assert runs["turns"].isna().tolist() == [False, True]
    assert runs["error"][1] == '\'-1,\n"x"'


def test_a_folder_without_a_sound_batch_is_refused(tmp_path):
    with pytest.raises(LookupError, match="runs.csv"):
        read_batch(tmp_path)
    (tmp_path / "runs.csv").write_text("seed\nmany\n")
    with pytest.raises(ValueError, match="runs.csv"):
        read_batch(tmp_path)


def test_batches_need_neither_grpc_nor_protobuf():
    code = (
        "import sys; sys.modules.update({'grpc': None, 'google': None, 'troupe.v1': None});"
        "import troupe.batches, troupe.tables"
    )
    library = Path(__file__).parents[1]
    assert subprocess.run([sys.executable, "-B", "-c", code], cwd=library).returncode == 0
