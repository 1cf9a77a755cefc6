"""`troupe new`, and what `troupe check` makes of files as people write them."""

import json
import subprocess
from xml.etree import ElementTree

import pytest


def test_a_new_story_works_and_overwrites_nothing(troupe, vase):
    assert troupe("check", vase).stdout == "vase: no errors\n"
    assert "2 passed" in troupe("test", vase).stdout
    schema = (troupe.folder / vase / "story.schema.json").read_text()
    assert json.loads(schema) == json.loads(troupe("schema").stdout)
    mine = troupe.folder / troupe.write("vase/story.yaml", "mine")
    assert "exists already" in troupe("new", vase, code=1).stderr
    assert mine.read_text() == "mine"


def test_a_new_story_comes_to_rest_if_its_player_says_nothing(troupe, vase):
    assert "Nobody has anything more to say." in troupe("play", vase, "--seed", 5).stdout


WEEPING = """
cast: {Ann: , Bo: }
actions: {boo: {with: {to: cast}}, cry: }
motives:
  scare: {when: self == Ann, do: boo(Bo), urge: 1}
  weep: {feeling: [anger, distress], outburst: true, do: cry}
reactions:
  hurt: {on: boo, when: self == to, appraise: {desirability: -6}}
"""


def test_an_outburst_is_put_down_to_the_feeling_that_drove_it(troupe):
    troupe.write("story.yaml", WEEPING)
    expected = [{"eventually": "acted_on(Bo, distress, cry)"}, {"never": "acted_on(Bo, anger)"}]
    troupe.write("tests.yaml", json.dumps({"tears": {"turns": 3, "expect": expected}}))
    assert "1 passed" in troupe("test", ".").stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_story_and_its_tests_read_the_same_from_windows(troupe, vase, encoding):
    def results():
        troupe("batch", vase, "--runs", 5, "--out", "out")
        return [
            troupe("test", vase).stdout,
            troupe("why", vase, "--all").stdout,
            (troupe.folder / "out/report.html").read_text(),
        ]

    paths = list((troupe.folder / vase).glob("*.yaml"))
    for path in paths:
        path.write_text(path.read_text().replace("Ann", "美咲").replace("Bo", "No"))
    clean = results()
    assert "美咲 did accuse(No)" in clean[1]
    for path in paths:
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert results() == clean


@pytest.mark.parametrize(
    "text, cause",
    [
        ("motives:\n\ta: {do: hum, urge: 1}", "tab"),
        ("ends: ‘Ann’ in present", "curly"),
        ("ends: “Ann” in present", "curly"),
        ("ends: turn > 1,5", "decimal"),
        ("ends: max(turn, 1,5) > 2", "decimal"),
        ("motives: {a: {do: hum, urge: 0,5}}", "decimal"),
        ("settings:\n  auction.frustration: 0,5", "decimal"),
    ],
)
def test_a_slip_of_the_keyboard_is_named(troupe, text, cause):
    story = troupe.write("story.yaml", "cast: {Ann: }\nactions: {hum: }\n" + text)
    mistakes = troupe.objects("check", story, code=1)
    assert any(cause in each["message"] + each["hint"] for each in mistakes), mistakes


LIVELY = """
cast: {Ann: , Bo: }
traits: {temper: {range: [0, 1]}}
facts: {lit: boolean}
actions:
  light: {effects: lit, obliges: thank}
  thank: {only_in_reply: true}
motives:
  cold: {when: temper(self) < 0.5, do: light, urge: 0.5}
reactions:
  glad: {on: light, when: self != actor, appraise: {desirability: 2}}
drama:
  evening:
    states:
      dark: {next: {to: 'warm', when: lit}}
      warm: {ending: true}
"""


@pytest.mark.parametrize(
    "old, new, name",
    [
        ("temper(self) < 0.5", "temper(self) > 1", "cold"),
        ("urge: 0.5", "urge: 0", "cold"),
        (", obliges: thank", "", "thank"),
        ("self != actor", "temper(actor) < 0", "glad"),
        ("when: lit}", "when: 'temper(Ann) > 2'}", "warm"),
    ],
)
def test_what_can_never_fire_gets_a_warning(troupe, old, new, name):
    assert troupe.objects("check", troupe.write("story.yaml", LIVELY)) == []
    warnings = troupe.objects("check", troupe.write("story.yaml", LIVELY.replace(old, new)))
    assert {each["severity"] for each in warnings} == {"warning"}
    assert any(name in each["message"] for each in warnings)


def test_graphviz_draws_the_drama_model(troupe):
    name = r'a "b" \N &amp; <c>'
    text = LIVELY.replace("'warm'", f"'{name}'").replace("warm:", f"'{name}':")
    troupe("check", troupe.write("story.yaml", text), "--graph", "drama.dot")
    picture = subprocess.check_output(["dot", "-Tsvg", troupe.folder / "drama.dot"])
    labels = {each.text for each in ElementTree.fromstring(picture).iterfind(".//{*}text")}
    assert labels == {"evening", "dark", "lit", name}
