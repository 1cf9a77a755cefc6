"""`troupe why` and `troupe why-not`."""

import functools
import pathlib

import pytest

ROOT = pathlib.Path(__file__).parents[2]
SHIPPED = sorted(path.parent for path in ROOT.glob("scenarios/*/story.yaml"))
EXAMPLES = sorted(
    path
    for path in ROOT.glob("docs/examples/*.yaml")
    if path.stem != "guard" and not path.stem.endswith(".tests")
)

KITCHEN = """\
places: [kitchen, hall]
cast:
  Ann: {temperament: {tact: 1}, likes: {Bo: 3}}
  Bo:
  Cy: {at: hall}
relations: {likes: {range: [-3, 3], is_liking: true}}
facts: {spilt: boolean, rain: number, broken: boolean, fed: boolean, has_key: boolean}
definitions:
  soaked: spilt and rain > 2
actions:
  spill: {when: not spilt, effects: spilt}
  scold: {with: {to: cast}}
  mock: {with: {to: cast}}
  smash: {effects: broken}
  mop: {when: soaked}
  hum:
  yawn:
  sigh:
  dance:
  whistle:
  eat: {when: has_key, effects: fed}
motives:
  clumsy: {when: self == Bo, do: spill, urge: 0.8}
  vent: {feeling: anger, do: scold(target), urge: intensity / 10}
  cruel: {when: self == Ann and turn == 0, do: mock(Bo), urge: 0.7}
  vandal: {when: self == Bo and turn == 1, do: smash, urge: 1}
  tidy: {do: mop, urge: 1}
  idle: {when: self == Ann, do: hum, urge: 0.3}
  tired: {when: self == Ann, do: yawn, urge: 0.2}
  sad: {do: sigh, urge: rain}
reactions:
  wet: {on: spill, when: self != actor, appraise: {desirability: -6, praiseworthiness: -8}}
  stung: {on: mock, when: self == to, appraise: {desirability: -9}}
goals:
  supper: {when: self == Ann, succeeds: fed, importance: 5}
drama:
  evening:
    never: {damage: broken}
    states: {only: }
ends: turn >= 3
"""


def line_of(text):
    return KITCHEN[: KITCHEN.index(text)].count("\n") + 1


def figures_of(link):
    return {each["name"]: each.get("value", 0) for each in link.get("figures", [])}


@functools.cache
def lines_in(file):
    return (ROOT / file).read_text().splitlines()


@pytest.mark.parametrize("player", [[], ["--bot", "random"]], ids=["alone", "played"])
@pytest.mark.parametrize("story", SHIPPED + EXAMPLES, ids=lambda path: path.name)
def test_every_turn_has_a_whole_chain(troupe, story, player):
    """The traced replay fails unless it gives the events and the hash of the untraced run."""
    options = [story, "--turns", 400, "--seed", 3, *player]
    turns = [event["turn"] for event in troupe.objects("run", *options) if "turn" in event]
    answers = troupe.objects("why", *options, "--all")
    assert [int(each["turnNumber"]) for each in answers] == list(range(1, len(turns) + 1))
    assert turns
    for turn, answer in zip(turns, answers):
        links = answer["links"]
        first = {link["layer"]: link for link in reversed(links)}
        assert {"LAYER_MOTIVE", "LAYER_BID", "LAYER_AUCTION", "LAYER_VERDICT"} <= first.keys()
        assert len(first.keys() | answer.get("idleLayers", [])) >= 13
        assert turn["line"] in first["LAYER_ACT"]["sentence"]
        bid = next(each for each in reversed(turn["bids"]) if each["act"] == turn["act"])
        assert figures_of(first["LAYER_MOTIVE"])["urge"] == bid["urge"]
        if bid.get("planned"):
            assert {"LAYER_GOAL", "LAYER_PLAN"} <= first.keys()
        if bid.get("emotion"):
            assert "LAYER_FEELING" in first
        times = [int(link.get("turnNumber", 0)) for link in links]
        assert times == sorted(times)
        for link in links:
            if link["layer"] in {"LAYER_MOTIVE", "LAYER_BID", "LAYER_GOAL", "LAYER_APPRAISAL"}:
                assert link["line"] > 0, link
            if "line" in link:
                assert lines_in(link["file"])[link["line"] - 1].strip()


def test_an_act_is_traced_from_the_event_with_its_numbers_and_lines(troupe):
    (answer,) = troupe.objects("why", troupe.write("kitchen.yaml", KITCHEN), "--turn", 2)
    assert answer["summary"].startswith("Ann did scold(Bo) out of anger toward Bo")
    assert "never rule damage" in answer["summary"]
    first = {link["layer"][6:].lower(): link for link in reversed(answer["links"])}
    assert first["event"]["line"] == line_of("spill: {")
    assert first["appraisal"]["line"] == line_of("wet:")
    assert figures_of(first["appraisal"]) == {"desirability": -6, "praiseworthiness": -8}
    felt = [link for link in answer["links"] if link["layer"] == "LAYER_FEELING"][-1]
    assert figures_of(felt)["intensity"] / 10 == figures_of(first["motive"])["urge"]
    assert first["motive"]["line"] == line_of("vent:")
    assert figures_of(first["auction"])["Bo"] == 1
    assert first["verdict"]["line"] == line_of("never:")


@pytest.mark.parametrize(
    "question, hindrance, words",
    [
        ("Cy hum --turn 1", "ABSENT", "Cy was at hall"),
        ("Ann hum --turn 1 --bot silent", "PLAYED", "a player held the role"),
        ("Ann dance", "NO_RULE", "no motive, goal or ritual"),
        ("Ann spill", "NO_RULE", "`Ann == Bo`"),
        ("Ann scold --turn 1", "NO_OCCASION", "no fresh anger"),
        ("Ann mop --turn 2", "CONDITION", "`rain > 2` was false: rain was 0"),
        ("Ann sigh", "NO_URGE", "an urge of 0"),
        (
            "Ann supper",
            "NO_PLAN",
            "no plan: nothing that the goal may use or count on sets `has_key`",
        ),
        ("Ann yawn --turn 1", "PREFERENCE", "an urge of 0.2, and idle had 0.3"),
        ("Ann mock Bo", "TACT", "would have hurt Bo"),
        ("Ann hum --turn 1", "OUTBID", "0.3 lost to Bo's spill at 0.8"),
        ("Bo smash", "REFUSED", "never rule damage"),
        ("Ann scold(Bo)", "NONE", "Ann did scold(Bo)"),
    ],
)
def test_the_first_thing_in_the_way_is_named(troupe, question, hindrance, words):
    (answer,) = troupe.objects("why-not", troupe.write("kitchen.yaml", KITCHEN), *question.split())
    assert answer["hindrance"] == f"HINDRANCE_{hindrance}"
    sentences = [answer["summary"]] + [link["sentence"] for link in answer.get("links", [])]
    assert words in " ".join(sentences)


def test_a_goal_that_is_worth_more_is_named(troupe):
    story = troupe.write(
        "chores.yaml",
        """
cast: {Ann: }
facts: {fed: boolean, clean: boolean}
actions: {eat: {effects: fed}, wash: {effects: clean}}
goals:
  supper: {succeeds: fed, importance: 8}
  bath: {succeeds: clean, importance: 2}
""",
    )
    (answer,) = troupe.objects("why-not", story, "Ann", "bath", "--turn", 1)
    assert answer["hindrance"] == "HINDRANCE_PREFERENCE"
    assert "the goal supper came first" in answer["summary"]


@pytest.mark.parametrize("story", SHIPPED[:1] + EXAMPLES, ids=lambda path: path.name)
def test_why_not_agrees_with_what_was_done(troupe, story):
    events = troupe.objects("run", story, "--turns", 12)
    acts = [each[kind]["act"] for each in events for kind in ("turn", "outburst") if kind in each]
    done = {(act["actor"], act["action"]) for act in acts}
    actors, actions = (sorted({pair[part] for pair in done}) for part in (0, 1))
    for actor, action in [(actor, action) for actor in actors[:2] for action in actions[:4]]:
        (answer,) = troupe.objects("why-not", story, actor, action, "--turns", 12)
        assert (answer["hindrance"] == "HINDRANCE_NONE") == ((actor, action) in done)


def test_a_story_that_has_gone_quiet_can_be_asked_why(troupe):
    story = troupe.write(
        "quiet.yaml",
        "{cast: {Ann: }, actions: {hum: }, motives: {idle: {when: turn < 1, do: hum, urge: 1}}}",
    )
    (answer,) = troupe.objects("why-not", story, "Ann", "hum", "--turn", 2)
    assert answer["gaveNoTurn"]
    assert "`turn < 1`" in answer["summary"]


def test_why_not_names_a_condition_that_an_outer_loop_has_tested(troupe):
    story = troupe.write(
        "gifts.yaml",
        """
        cast: {Ann: , Bo: }
        kinds: {gift: [rose, book]}
        facts: {deserves(who): boolean}
        actions: {give: {with: {to: cast, what: gift}}}
        motives:
          kindness: {for: x in others for g in gift, when: deserves(x), do: "give(x, g)", urge: 1}
        """,
    )
    (answer,) = troupe.objects("why-not", story, "Ann", "give", "Bo", "book")
    assert "deserves" in answer["summary"]


def test_a_wrong_question_says_what_is_wrong(troupe, vase):
    assert "no turn 900" in troupe("why", vase, "--turn", 900, code=1).stderr
    assert 'mean "Ann"' in troupe("why-not", vase, "Anne", "deny", code=2).stderr
    assert 'mean "deny"' in troupe("why-not", vase, "Ann", "denny", code=2).stderr
