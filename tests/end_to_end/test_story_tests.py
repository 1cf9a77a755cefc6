"""`troupe test`."""

import pathlib
import re
import shlex
from xml.etree import ElementTree

import pytest

SHOP = """
player: Ann
cast: {Ann: , Bo: }
facts: {n: number, open: boolean, robbed: boolean}
constants: {limit: 4}
actions:
  count: {when: actor == Bo, effects: n += 1}
  toss: {when: actor == Bo and n == 2 and not open, effects: open}
  wave: {with: {to: cast}, manners: [shy], when: n >= 1, obliges: nod}
  nod: {with: {to: cast}, only_in_reply: true}
events: {rob: {with: {to: cast}, effects: robbed}}
motives:
  habit: {do: count, urge: 0.5}
  luck: {when: whim() < 0.5, do: toss, urge: 1}
  manners: {answering: wave, do: nod(actor)}
reactions: {loss: {on: rob, when: self == to, appraise: {desirability: -6}}}
hears: {wave: hello}
ends: n >= limit
"""

# Each passes with the first of its two values, and fails with the second.
CASES = [
    ("expect: {eventually: n == %}", "3", "5"),
    ("expect: {eventually: n == 3, by: n == %}", "3", "2"),
    ("expect: {never: n == %}", "5", "1"),
    ("expect: {always: n < %}", "5", "4"),
    ("expect: {always: n < 2, during: turn < %}", "2", "3"),
    ("expect: {never: robbed, during: n == %}", "2", "9"),
    ("{runs: 20, expect: {eventually: %, in: some}}", "open", "robbed"),
    ("expect: {finally: n == %}", "4", "3"),
    ("expect: {sequence: [n == 1, %]}", "count", "n == 0"),
    ("{runs: 100, expect: {eventually: open, in: %}}", "35% to 65%", "90%"),
    ("{runs: 100, expect: {eventually: open, in: 0% to %}}", "65%", "10%"),
    ("{runs: 20, expect: {mean: n, at_most: %}}", "4", "3.9"),
    ("{runs: 20, expect: {mean: 'times(Bo, count)', per: n, at_least: %}}", "1", "1.1"),
    ("{runs: 20, expect: {varied: %}}", "10%", "15%"),
    ("{set: {limit: %}, expect: {finally: n == 2}}", "2", "3"),
    ("{turns: %, expect: {never: ended}}", "3", "9"),
    ("script: [do: 'wave(shy)', expect: 'did(Ann, wave, Bo, %)']", "shy", "plain"),
    ("script: [until: n == 1, say: %, wait: 1, expect: 'did(Bo, nod)']", "hello", "xyzzy"),
    ("script: [until: n == 1, {say: hello, means: %}]", "wave", "count"),
    ("script: [until: n == %]", "2", "9"),
    ("script: [do: %]", "wave", "count"),
    ("script: [report: rob(Bo), expect: 'robbed and felt(%, distress)']", "Bo", "Ann"),
    ("script: [set: n = %, wait: 1, expect: ended]", "3", "1"),
    ("script: [pass: %, expect: ended]", "5m", "1s"),
]


def test_each_kind_of_expectation_and_step_can_pass_and_can_fail(troupe):
    story = troupe.write("shop.yaml", SHOP)
    tests, expected = "", []
    for number, (body, good, bad) in enumerate(CASES):
        for verdict, value in (("pass", good), ("FAIL", bad)):
            text = re.sub(r"(?<!\d)%", value, body)
            tests += f"{verdict} {number}:\n  {text}\n"
            expected.append(f"{verdict}  {verdict} {number}")
    troupe.write("shop.tests.yaml", tests)
    output = troupe("test", story, "--jobs", 1, code=1).stdout
    assert [line for line in output.splitlines()[:-1] if line[0] != " "] == expected
    assert troupe("test", story, "--jobs", 2, code=1).stdout == output


def test_a_failure_gives_the_command_that_shows_it(troupe):
    story = troupe.write("my shop/story.yaml", SHOP)
    troupe.write(
        "my shop/tests.yaml",
        """\
It's <always> shut:
  set: {limit: 3}
  runs: 30
  expect:
    - never: open
It ends:
  expect: {finally: ended}
""",
    )
    lines = troupe("test", story, "--junit", "out.xml", code=1).stdout.splitlines()
    assert lines[1].strip().startswith("my shop/tests.yaml:5: `never: open` was met in")
    events = troupe.objects(*shlex.split(lines[3])[1:])
    acts = [event["turn"]["act"]["action"] for event in events if "turn" in event]
    assert acts == ["count", "count", "toss", "count"]

    suite = ElementTree.parse(troupe.folder / "out.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert [case.get("name") for case in suite] == ["It's <always> shut", "It ends"]
    assert lines[3].strip() in suite[0].find("failure").text
    assert "`finally: ended` was met" in troupe("test", story, "--only", "ends", "--figures").stdout


@pytest.mark.parametrize(
    "tests, complaint",
    [
        ("a: {expect: {never: 'did(Bob, count)'}}", 'did you mean "Bo"'),
        ("a: {expect: {never: open, in: 0.9}}", "not a share"),
        ("a: {expect: {never: open, always: open}}", "exactly one of"),
        ("a: {set: {limt: 1}, expect: {never: open}}", "limit"),
        ("a: {runs: 3}", "expects nothing"),
    ],
)
def test_a_mistake_in_a_test_is_reported_where_it_stands(troupe, tests, complaint):
    story = troupe.write("shop.yaml", SHOP)
    troupe.write("shop.tests.yaml", tests)
    report = troupe("test", story, code=1).stderr
    assert report.startswith("shop.tests.yaml:1:")
    assert complaint in report
    assert report in troupe("check", story, code=1).stdout


def test_no_tests_is_no_success(troupe):
    story = troupe.write("shop.yaml", SHOP)
    assert "shop.tests.yaml" in troupe("test", story, code=1).stderr
    troupe.write("shop.tests.yaml", "a: {expect: {never: robbed}}")
    assert "--only" in troupe("test", story, "--only", "b", code=2).stderr


def test_the_samples_in_the_manual_pass(troupe):
    root = pathlib.Path(__file__).parents[2]
    samples = re.findall(r"```yaml\n(.*?)```", (root / "docs/testing.md").read_text(), re.DOTALL)
    for name, sample in zip(("bullying", "party"), samples, strict=True):
        (troupe.folder / name).symlink_to(root / "scenarios" / name)
        story = troupe.write(f"{name}.yaml", f"import: {name}/story.yaml")
        troupe.write(f"{name}.tests.yaml", sample)
        assert "1 passed" in troupe("test", story).stdout
