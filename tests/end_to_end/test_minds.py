"""Forgetting, certainty, joint appraisals, moods that halve, and acts that need a motive."""

import pytest
from game import Game
from pytest import approx


@pytest.fixture
def play(troupe, server):
    def start(text):
        troupe.write("story.yaml", text)
        return Game(server, troupe.folder)

    return start


BELIEFS = """
cast:
  Ann: {believes: [lit, heat = 3 with certainty 0.5, "believes(Bo, heat) = 9", forget]}
  Bo:
facts: {lit: boolean, heat: number, forget: boolean}
known: heat = 1
events: {doubt: , faint: }
actions: {shiver: {when: heat == 1}}
reactions:
  doubting: {on: doubt, effects: heat = heat with certainty certainty(heat) / 2}
  fainting: {on: faint, effects: [forget heat, "forget believes(x, heat) for x in others"]}
"""


def test_a_belief_can_be_unsure_and_can_be_forgotten(play):
    game = play(BELIEFS)
    game.report("Bo", "doubt")
    assert game.beliefs("Ann", measure="certainty") == {"lit": 1, "heat": 0.25, "forget": 1}
    assert game.moves("Ann") == set()
    game.report("Bo", "faint")
    assert game.beliefs("Ann") == {"lit": True, "forget": True}
    assert game.beliefs("Ann", holder="Bo") == {}
    assert game.moves("Ann") == {"shiver"}


FEELINGS = """
cast: {Ann: {mood: -2}, Bo: , Cy: }
events: {spill: , scare: }
settings: {mood.bias: 0, arousal.boost: 0, %s}
reactions:
  mess: {on: spill, appraise: {part_of: harm, desirability: -9, praiseworthiness: -2, doer: Cy}}
  small: {on: spill, appraise: {part_of: harm, desirability: -4}}
  funny: {on: spill, appraise: {appeal: 10}}
  fright: {on: scare, appraise: {emotion: fear, potential: 5, target: actor}}
"""


@pytest.mark.parametrize(
    "setting, parts", [("", {"distress": 4, "reproach(Cy)": 2}), ("emotions.with_parts: false", {})]
)
def test_joint_appraisals_are_felt_besides_the_most_specific(play, setting, parts):
    game = play(FEELINGS % setting)
    game.report("Bo", "spill")
    assert game.emotions("Ann") == approx({"love(Bo)": 7, "anger(Cy)": 3, **parts})


@pytest.mark.parametrize(
    "settings, fear, mood",
    [("", 5.6931, -5), ("emotions.pile_up: false, mood.from_prospects: false", 5, -2)],
)
def test_an_outright_emotion_that_is_felt_twice(play, settings, fear, mood):
    game = play(FEELINGS % settings)
    for _ in range(2):
        game.report("Bo", "scare")
    assert game.emotions("Ann") == approx({"fear(Bo)": fear}, abs=1e-4)
    assert game.mood("Ann") == approx(mood)


def test_a_mood_halves_until_it_is_too_faint(play):
    game = play(FEELINGS % "mood.half_life: 1m, mood.faintest: 0.5")
    game.wait(120)
    assert game.mood("Ann") == approx(-0.5)
    game.wait(1)
    assert game.mood("Ann") == 0


OFFERS = """
cast: {Ann: {rank: 2}, Bo: {rank: 1}, Cy: {rank: 0}}
traits: {rank: {range: [0, 2]}}
kinds: {gift: [hat, pie]}
actions:
  give: {with: {to: cast, what: gift}, only_if_motivated: true, may_address_self: true}
motives:
  tip:
    for: g in [pie] for witness in others for x in cast
    when: [count(rank(y) > 0 for y in cast) == 2, rank(x) < rank(witness)]
    do: give(x, g)
    urge: rank(self)
  treat: {when: self == Cy, do: "give(self, hat)", urge: 0.5}
"""


def test_an_act_that_needs_a_motive_is_open_just_when_one_would_offer_it(play):
    game = play(OFFERS)
    assert game.moves("Ann") == {"give(Cy, pie)"}
    assert game.moves("Bo") == {"give(Bo, pie)", "give(Cy, pie)"}
    assert game.moves("Cy") == {"give(Cy, hat)"}


@pytest.mark.parametrize(
    "rules, message",
    [
        ("actions: {go: {effects: forget lit}}", "only a belief can be forgotten"),
        ("known: lit with certainty 0.5", "only a belief has a certainty"),
        ("reactions: {r: {on: e, effects: 'forget likes(self, Ann)'}}", "only a belief can be"),
        ("reactions: {r: {on: e, effects: lit with certainty 2}}", "certainty is out of range"),
        ("reactions: {r: {on: e, appraise: {emotion: fear}}}", "potential"),
        ("reactions: {r: {on: e, appraise: {emotion: Ann, potential: 1}}}", "no emotion is called"),
        (
            "actions: {go: {only_if_motivated: true}}\nmotives: {flee: {feeling: fear, do: go}}",
            '"flee" depends on a move or an emotion',
        ),
    ],
)
def test_mistakes_are_named(troupe, rules, message):
    words = "cast: {Ann: }\nfacts: {lit: boolean}\nrelations: {likes: {}}\nevents: {e: }\n"
    assert message in troupe("check", troupe.write("story.yaml", words + rules), code=1).stdout
