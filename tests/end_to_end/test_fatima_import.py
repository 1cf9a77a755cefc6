"""`troupe import fatima` as its user meets it: the folder, the notes and the errors."""

import csv
import json
import sqlite3
import subprocess

import pytest
from toolkit import (
    TALK,
    appraisal,
    asset,
    character,
    convert,
    decision,
    ends,
    ferry,
    line,
    scenario,
    storage,
)


@pytest.fixture
def story(troupe):
    assert convert(troupe, *ferry()).stdout.startswith("Works in another way")
    return "story"


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_imported_story_passes_check_and_plays_both_ways(troupe, story):
    assert "warning" not in troupe("check", story).stdout
    transcripts = {troupe("run", story, "--seed", seed).stdout for seed in range(10)}
    assert {" ".join(text.split()) for text in transcripts} == {
        f"Ferryman: It is three pence to cross. Player: {answer} Ferryman: {last_word}"
        for answer, last_word in [
            ("Here are your coins.", "Mind the step."),
            ("I would sooner swim.", "Then swim."),
        ]
    }


def test_a_by_play_that_changes_nothing_lets_the_story_rest(troupe):
    convert(troupe, ferry()[0], storage([TALK, decision("Yawn", priority=0.5)]))
    played = troupe("run", "story")
    assert "went quiet" in played.stderr
    assert (
        played.stdout.rsplit("Ferryman: Then" if "swim" in played.stdout else "Mind")[1].count(
            "Yawn"
        )
        == 10
    )


@pytest.mark.parametrize("typed", ["2", "i'd sooner swim"])
def test_a_player_picks_a_line_or_types_it(troupe, story, typed):
    command = [troupe.program, "play", story]
    played = subprocess.run(command, cwd=troupe.folder, input=typed, text=True, capture_output=True)
    assert "Then swim." in played.stdout


def test_why_leads_back_to_the_imported_files(troupe, story):
    answer = troupe("why", story, "--turn", 3).stdout
    assert "decisions.yaml:" in answer and "world.yaml:" in answer


def test_memories_are_kept_with_what_was_felt(troupe, story):
    seed = next(s for s in range(10) if "swim" in troupe("run", story, "--seed", s).stdout)
    troupe("run", story, "--seed", seed, "--db", "kept.db")
    with sqlite3.connect(troupe.folder / "kept.db") as database:
        felt = database.execute("SELECT agent, feeling FROM episodes WHERE feeling > ''").fetchall()
    assert felt == [("Ferryman", "anger")]


def test_a_drama_model_added_afterwards_steers_a_batch(troupe, story):
    with open(troupe.folder / story / "story.yaml", "a") as main:
        main.write(
            """
drama:
  crossing:
    states:
      bank: {next: {to: aboard, when: "believes(Ferryman, State(Player)) == Paid"}}
      aboard: {ending: true}
    never: {a quarrel: "feels(Ferryman, anger)"}
"""
        )

    def completed(*more):
        out = f"batch{len(more)}"
        troupe("batch", story, "--runs", 20, "--out", out, *more)
        with open(troupe.folder / out / "runs.csv", encoding="utf-8-sig") as table:
            return {row["arc_completed"] for row in csv.DictReader(table)}

    assert completed() == {"true"}
    assert completed("--set", "execution_manager.enabled=false") == {"true", "false"}


def test_a_recordings_id_is_kept(troupe, story):
    assert "take-1," in troupe("lines", "export", story).stdout


def test_what_cannot_be_converted_is_listed_and_the_rest_plays(troupe):
    mira = character("Mira", {"Near(A, B, C, D)": True, "Likes(Otto)": True})
    mira["EmotionalState"]["EmotionalPool"] = [{"EmotionType": "Joy"}]
    mira["Hat"] = "Straw"
    tangle = [f"Likes([x{number}]) = True" for number in range(13)]
    rules = storage(
        [
            decision("Wave", "[x]", "Likes([x]) = True", Layer="Reflex"),
            decision("Nod", "[x]", "[x] != SELF", "Likes([x]) = True"),
            decision("Walk", "-", "SquareDistance(1, 2, 3, 4) < 9"),
            decision("Muse", "-", *tangle),
        ],
        [
            appraisal("Event(Action-Start, *, Wave, *)", ("Desirability", 1)),
            appraisal(ends("Wave"), ("desirability", 1), ("Like", 1)),
        ],
    )
    rules += ["PlannerAsset", asset()]
    world = {ends("Wave"): [("Seen(Wave)", "True", "Ghost")]}
    listed = convert(troupe, scenario([mira, "Otto"], world=world), rules).stdout
    left_out, otherwise = listed.split("Works in another way")
    for place, reason in [
        ("scenario.json: root.Characters[0].Hat", "does not know"),
        ("EmotionalPool", "no emotions"),
        ("Knowledge.SELF.Near(A, B, C, D)", "about 3 names"),
        ("dictionary[0].value[0]", "Ghost, is no character"),
        ("storage.json: [1].root.ActionTendencies[1]", "nothing has bound [x]"),
        ("ActionTendencies[2]", "SquareDistance"),
        ("ActionTendencies[3]", "12 variables"),
        ("Rules[0]", "Action-End"),
        ("Rules[1].AppraisalVariables.AppraisalVariables[0]", '"desirability"'),
        ("storage.json: [9]", "PlannerAsset"),
    ]:
        assert reason in left_out.split(place + "\n")[1].splitlines()[0]
    assert "ActionTendencies[0]\n    a story has no layers" in otherwise
    assert listed.startswith((troupe.folder / "story/notes.txt").read_text())
    assert "Wave(Otto)" in troupe("run", "story", "--turns", 1).stdout


def test_a_scenario_of_one_character_and_no_rules_converts_whole(troupe):
    assert convert(troupe, scenario(["Mira"]), []).stdout.startswith("Everything is converted")
    troupe("check", "story")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_give_the_same_story(troupe, story, encoding):
    saved = [json.dumps(each, indent=1).replace("\n", "\r\n").encode(encoding) for each in ferry()]
    convert(troupe, *saved, out="again")
    assert files_in(troupe.folder / "again") == files_in(troupe.folder / story)


GOOD, RULES = ferry()
TEXT = json.dumps(GOOD, indent=1).encode()
NEWER = TEXT.replace(b"Version=1.7", b"Version=3.0")
OLD_RULE = {"EventName": ends("Wave"), "Desirability": 3}
LONG_LINES = [line("A", f"B{number}", "Words. " * 100) for number in range(2000)]


@pytest.mark.parametrize(
    "first, second, message",
    [
        (RULES, GOOD, "the files are swapped"),
        (GOOD, GOOD, "storage.json: this is a scenario"),
        (RULES, RULES, "scenario.json: this is an array"),
        ({"name": "mine"}, RULES, "not a FAtiMA Toolkit scenario"),
        (TEXT[: len(TEXT) // 2], RULES, "scenario.json is cut short"),
        (GOOD, b"", "storage.json is cut short"),
        (TEXT.replace(b":", b";", 1), RULES, "not JSON: there is a mistake in line 2"),
        (b"\xff\x00\xfe", RULES, "not text"),
        (b"[" * 1_000_000 + b"]" * 1_000_000, RULES, "this is an array"),
        (b" " * 9_000_000, RULES, "is over"),
        (NEWER, RULES, 'another version of the toolkit\'s format, "3.0.0.0"'),
        (asset(CharacterSources=[]), RULES, "an older version"),
        (GOOD, asset(AppraisalRules={}), "an older version"),
        (
            GOOD,
            storage([], [OLD_RULE]),
            '"AppraisalVariables" is missing, so this is another version',
        ),
        (GOOD, RULES[:-1], "a label before each asset"),
        (scenario([]), RULES, "no characters"),
        (scenario(["Mira", "MIRA"]), RULES, "Characters[1]: another character is called MIRA"),
        (scenario(["Mira Vale"]), RULES, 'Perspective: "Mira Vale" is a malformed name'),
        (scenario([character("Mira", {"Rich(Me)": "True, 7"})]), RULES, "from 0 to 1"),
        (GOOD, storage([decision("Wave(a, [b")]), '[0].Action: "Wave(a, [b" is a malformed name'),
        (GOOD, storage([decision("F(" * 99 + "x" + ")" * 99)]), "nested over 16 deep"),
        (GOOD, storage([decision("Wave", "-", "Rich(Me)")]), 'Set[0]: "Rich(Me)" is a malformed'),
        (GOOD, storage([], [appraisal("Wave")]), "an event is Event(type"),
        (
            scenario(["Mira"], LONG_LINES),
            RULES,
            "cannot be made into a story: in its dialogue.yaml",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_leaves_no_folder(troupe, first, second, message):
    assert message in convert(troupe, first, second, out="new/story", code=1).stderr
    assert not (troupe.folder / "new").exists()


def test_a_folder_that_holds_anything_is_left_alone(troupe):
    troupe.write("story/story.yaml", "mine")
    assert "exists already" in convert(troupe, *ferry(), code=1).stderr
    assert files_in(troupe.folder / "story") == {"story.yaml": b"mine"}


def test_a_folder_that_cannot_be_filled_is_taken_away(troupe):
    convert(troupe, *ferry(), out="first")
    limited = (
        'trap "" XFSZ; ulimit -f 1; exec "$0" import fatima scenario.json storage.json --out s'
    )
    done = subprocess.run(
        ["sh", "-c", limited, troupe.program], cwd=troupe.folder, capture_output=True
    )
    assert b"cannot write" in done.stderr
    assert not (troupe.folder / "s").exists()
