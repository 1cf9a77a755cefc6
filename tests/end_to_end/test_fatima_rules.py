"""An imported scenario does what the toolkit's rules say. The numbers come from its formulas."""

import pytest
from game import Game
from pytest import approx
from toolkit import (
    TALK,
    TURN_TAKING,
    appraisal,
    character,
    conditions,
    convert,
    decision,
    ends,
    line,
    scenario,
    storage,
)

TICK = 4
GOAL = "Goal Success Probablity"


@pytest.fixture
def play(troupe, server):
    def start(cast, dialogue=(), world=None, priorities=None, **rules):
        done = convert(troupe, scenario(cast, dialogue, world, priorities), storage(**rules))
        assert "Left out" not in done.stdout
        return Game(server, troupe.folder / "story")

    return start


MIRA = character(
    "Mira",
    {
        "Height(Otto)": "180, 1",
        "Height(Pia)": 120,
        "Height(SELF)": 165.0,
        "Trusts(Otto)": "True, 0.25",
        "Trusts(Pia)": "False",
        "Holds(Key)": "Mira",
        "Holds(Coins)": 7,
        "Wants(Otto, Sell(Boat))": True,
    },
    mood=2,
    goals=[("Escape", 4, 0.75)],
    viewpoints={
        "Otto": {"Height(Pia)": 130},
        "Otto(Pia)": {"Height(Pia)": 150},
        "*": {"Colour(Sea)": "Grey"},
    },
)


@pytest.mark.parametrize(
    "tests, targets",
    [
        (["Height([x]) > 150"], "Mira Otto"),
        (["Height([x]) > 150", "[x] != SELF"], "Otto"),
        (["Height([x]) < 130"], "Pia"),
        (["170 <= Height([x])"], "Otto"),
        (["height(OTTO) = 180.0", "[x] = Pia"], "Pia"),
        (["Height(Mira) = [h]", "Height([x]) < [h]"], "Pia"),
        (["Height(Quin) != 3", "[x] = Pia"], ""),
        (["Height(Quin) < 3", "[x] = Pia"], ""),
        (["Trusts([x]) = True"], "Otto"),
        (["Trusts([x]) = False"], "Pia"),
        (["Trusts([x]) != True"], "Pia"),
        (["Height([x]) = *", "Exists(Trusts([x])) = False"], "Mira"),
        (["Exists(Trusts([x])) = True"], "Otto Pia"),
        (["Holds(Key) = [x]", "Holds(Coins) > 5"], "Mira"),
        (["Wants([x], Sell(Boat)) = True"], "Otto"),
        (["ToM([x], Height(Pia)) = 130"], "Otto"),
        (["ToM(Otto, Height([x])) > 0"], "Pia"),
        (["ToM(Otto([x]), Height(Pia)) = 150"], "Pia"),
        (["ToM(Otto, ToM([x], Height(Pia))) = 130"], ""),
        (["ToM([x], Colour(Sea)) = Grey"], "Mira Otto Pia"),
        (["Height([x]) > 150", "#[x] = 2"], "Mira Otto"),
        (["Height([x]) > 150", "#[x] = 3"], ""),
        (["Height([x]) = [h]", "CountSubs([h]) = 3"], "Mira Otto Pia"),
        (["Height([x]) = [h]", "Math([h], Div, 2) = 60"], "Pia"),
        (["Height([x]) = [h]", "RoundtoTensMethod([h], 2) = 100"], "Pia"),
        (["Mood([x]) > 1"], "Mira"),
        (["GoalLikelihood(Escape) = 0.75", "Tick([x]) = 0"], "Mira"),
        (["IsAgent([x]) = True"], "Mira"),
        (["Random(3, 4) = 3", "[x] = Otto"], "Otto"),
        (["StrongestEmotion([x]) = [e]"], ""),
    ],
)
def test_conditions_have_the_toolkits_solutions(play, tests, targets):
    game = play([MIRA, "Otto", "Pia"], decisions=[decision("Pick", "[x]", *tests)])
    assert game.moves("Mira") == {f"Pick({name})" for name in targets.split()}


@pytest.mark.parametrize("least, moves", [(100, {"Cheer"}), (130, set())])
def test_a_universal_set_fails_if_any_value_drops_out(play, least, moves):
    rule = decision("Cheer", "-", "Height([x]) = [h]", f"[h] > {least}", quantifier="Universal")
    assert play([MIRA, "Otto", "Pia"], decisions=[rule]).moves("Mira") == moves


def test_a_number_or_part_of_a_compound_can_be_an_argument(play):
    rules = [
        decision("Pay([n])", "Otto", "Holds(Coins) = [n]", "Holds(Key) = SELF"),
        decision("Buy([what])", "[x]", "Wants([x], Sell([what])) = True"),
    ]
    world = {ends("Pay([n])", "[s]", "[t]"): [("Purse([t])", "Math([n], Times, 2)", "*")]}
    game = play([MIRA, "Otto", "Pia"], world=world, decisions=rules)
    assert game.moves("Mira") == {"Pay(Otto, 7)", "Buy(Otto, Boat)"}
    game.report("Mira", "Pay", to="Otto", n="7")
    assert game.beliefs("Pia") == {"Purse(Otto)": 14}


@pytest.mark.parametrize(
    "test, priority, chosen",
    [
        ("Trusts(Otto) = True", 3, "Rely"),
        ("Trusts(Otto) = [v]", 3, "Wait"),
        ("Trusts(Otto) = [v]", 3.3, "Rely"),
        ("Holds(Coins) = [v]", "[v]", "Rely"),
        ("Trusts(Otto) = True", -5, "Wait"),
    ],
)
def test_utility_is_priority_plus_the_certainty_of_bound_values(play, test, priority, chosen):
    rules = [decision("Rely", "-", test, priority=priority), decision("Wait", priority=2.5)]
    assert play([MIRA], decisions=rules).first_choices(3)["Mira"] == {chosen}


def test_the_seed_decides_between_the_best(play):
    rules = [decision("Pick", "[x]", "Height([x]) > 150", priority=2), decision("Wait")]
    choices = play([MIRA, "Otto", "Pia"], decisions=rules).first_choices(12)
    assert choices["Mira"] == {"Pick(Mira)", "Pick(Otto)"}


def test_one_pattern_fires_and_each_effect_reaches_its_observer(play):
    general, special = (ends(f"Give({what})", "[s]", "[t]") for what in ("[i]", "Map"))
    urgent = ends("Give(*)", "Pia", "[t]")
    world = {
        general: [("Owner([i])", "[t]", "*"), ("Owes([t])", "[s]", "[t]")],
        special: [("Owes([t])", "-", "[t]"), ("Lost(Way)", "False", "Pia")],
        urgent: [("ToM(Pia, Rich([t]))", "True", "Otto")],
    }
    cast = ["Mira", "Otto", "Pia"]
    rules = [decision("Give(Rope)", "Otto", "Owner(Rope) = SELF")]
    game = play(cast, world=world, priorities={urgent: 2}, decisions=rules)
    game.report("Mira", "Give", to="Otto", i="Rope")
    assert game.beliefs("Otto") == {"Owner(Rope)": "Otto", "Owes(Otto)": "Mira"}
    assert game.beliefs("Pia") == {"Owner(Rope)": "Otto"}
    game.report("Mira", "Give", to="Otto", i="Map")
    assert game.beliefs("Otto") == {"Owner(Rope)": "Otto"}
    assert game.beliefs("Pia") == {"Owner(Rope)": "Otto", "Lost(Way)": False}
    game.report("Pia", "Give", to="Mira", i="Rope")
    assert game.beliefs("Otto") == {"Owner(Rope)": "Otto"}
    assert game.beliefs("Otto", holder="Pia") == {"Rich(Mira)": True}


def appraise(play, *rules, mood=0, **more):
    game = play([character("Mira", mood=mood, **more), "Otto", "Pia"], appraisals=rules)
    game.report("Otto", "Shove", to="Mira")
    return game


@pytest.mark.parametrize(
    "variables, mood, emotions, mood_after",
    [
        ([("Desirability", 7)], 0, {"joy": 7}, 2.1),
        ([("Desirability", -7)], 2, {"distress": 6.4}, 0),
        ([("Desirability", 0)], 5, {"joy": 1.5}, 5.45),
        ([("Desirability", 0)], 0, {}, 0),
        ([("Praiseworthiness", 3)], 0, {"pride": 3}, 0.9),
        ([("Praiseworthiness", -3, "Pia")], 0, {"reproach(Pia)": 3}, -0.9),
        ([("Praiseworthiness", 3, "Mira")], 0, {"admiration(Mira)": 3}, 0.9),
        ([("Like", -10)], 0, {"hate(Otto)": 7}, -2.1),
        ([("Desirability", -2), ("Praiseworthiness", -8, "Otto")], 0, {"anger(Otto)": 5}, -1.5),
        (
            [("Desirability", 2), ("Desirability for others", -8, "Pia")],
            0,
            {"gloating(Pia)": 5},
            1.5,
        ),
        ([(GOAL, 0.2, "Escape")], 0, {"hope": 6.4}, 0),
        ([(GOAL, -0.2, "Escape")], 0, {"fear": 4.8}, 0),
        ([(GOAL, 0.7, "Escape")], 0, {"satisfaction": 8}, 2.4),
        ([(GOAL, -1, "Escape")], 0, {"disappointment": 8}, -2.4),
        ([(GOAL, 1, "Sleep")], 0, {"relief": 2}, 0.6),
        ([(GOAL, -1, "Sleep")], 0, {"fears_confirmed": 2}, -0.6),
    ],
)
def test_appraisals_give_the_toolkits_emotions(play, variables, mood, emotions, mood_after):
    goals = [("Escape", 8, 0.6), ("Sleep", 2, 0.4)]
    game = appraise(play, appraisal(ends("Shove"), *variables), mood=mood, goals=goals)
    assert game.emotions("Mira") == approx(emotions, abs=0.01)
    assert game.mood("Mira") == approx(mood_after, abs=0.01)


def test_rules_fill_one_frame_and_the_last_write_wins(play):
    game = appraise(
        play,
        appraisal(
            ends("Shove", "[s]", "SELF"), ("Desirability", 9), ("Praiseworthiness", -8, "[s]")
        ),
        appraisal(ends("*"), ("Desirability", -4)),
        appraisal(ends("Shove", "*", "Mira"), ("Desirability", 1)),
    )
    assert game.emotions("Mira") == approx({"anger(Otto)": 6})
    assert game.emotions("Pia") == approx({"joy": 1})


def test_a_value_and_a_target_can_come_from_beliefs(play):
    rule = appraisal(ends("Shove"), ("Praiseworthiness", "[v]", "[x]"), when=["Blames([x]) = [v]"])
    game = appraise(play, rule, beliefs={"Blames(Pia)": -5})
    assert game.emotions("Mira") == approx({"reproach(Pia)": 5})


def test_emotions_and_mood_fade_by_each_characters_constants(play):
    rule = appraisal(ends("Shove"), ("Desirability", 8))
    game = appraise(play, rule, EmotionalHalfLifeDecayTime=10, MoodHalfLifeDecayTime=30)
    game.wait(30 * TICK)
    assert game.emotions("Mira") == approx({"joy": 1})
    assert game.emotions("Otto") == approx({"joy": 2})
    assert game.mood("Mira") == approx(1.2)
    game.wait(60 * TICK)
    assert (game.emotions("Mira"), game.mood("Mira")) == ({}, 0)


def test_a_change_of_belief_is_appraised_after_it_is_made_and_apart_from_the_act(play):
    world = {ends("Shove", "[s]", "[t]"): [("Hurt([t])", "True", "*")]}
    change = "Event(Property-Change, [s], Hurt(SELF), True)"
    rules = [
        appraisal(ends("Shove"), ("Desirability", 5)),
        appraisal(change, ("Praiseworthiness", -6, "[s]"), when=["Hurt(SELF) = True"]),
    ]
    game = play(["Mira", "Otto"], world=world, appraisals=rules)
    game.report("Otto", "Shove", to="Mira")
    assert game.emotions("Mira") == approx({"joy": 5, "reproach(Otto)": 6 - 0.3 * 1.5})
    assert game.emotions("Otto") == approx({"joy": 5})


def test_decisions_can_ask_about_emotions(play):
    rules = [
        decision("Show([e])", "-", "StrongestEmotion(SELF) = [e]"),
        decision("Sulk", "-", "StrongestAttributionEmotion(SELF) = Reproach"),
        decision("Weep", "-", "EmotionIntensity(SELF, Distress) < 9"),
    ]
    blame = appraisal(ends("Shove", "[s]"), ("Praiseworthiness", -3, "[s]"), ("Like", -9))
    game = play(["Mira", "Otto"], decisions=rules, appraisals=[blame])
    assert game.moves("Mira") == set()
    game.report("Otto", "Shove", to="Mira")
    assert game.moves("Mira") == {"Show(Hate)", "Sulk"}


def test_questions_about_the_past(play):
    shoved = "(Action-End, [x], Shove, SELF)"
    rules = [
        decision("Avoid", "[x]", f"EventId{shoved} != -1"),
        decision("Answer", "[x]", f"LastEventId{shoved} >= 0"),
        decision("Relax", "-", f"EventId{shoved} = -1"),
        decision("Brood", "[x]", f"EventId{shoved} = [id]", "EventElapsedTime([id]) > 20"),
        decision("Greet", "[x]", "IsAgent([x]) = True", "[x] != SELF"),
    ]
    game = play(["Mira", "Otto", "Pia"], decisions=rules)
    assert game.moves("Mira") == {"Relax"}
    game.report("Otto", "Shove", to="Mira")
    assert game.moves("Mira") == {"Avoid(Otto)", "Answer(Otto)", "Greet(Otto)"}
    game.wait(21 * TICK)
    for _ in range(30):
        game.report("Mira", "Shove", to="Pia")
    assert game.moves("Mira") == {"Avoid(Otto)", "Brood(Otto)", "Greet(Otto)"}


def test_social_importance_adds_a_value_for_each_solution(play):
    def rule(name, value, *tests):
        return {"RuleName": name, "Target": "[t]", "Value": value, "Conditions": conditions(*tests)}

    beliefs = {"Gave(Otto, Rope)": True, "Gave(Otto, Map)": True, "Liar(Pia)": True}
    game = play(
        [character("Mira", beliefs), "Otto", "Pia"],
        attributions=[rule("Gifts", 15, "Gave([t], [g]) = True"), rule("", -9, "Liar([t]) = True")],
        decisions=[
            decision("Bow", "[x]", "SI([x]) = 30"),
            decision("Snub", "[x]", "SI([x]) = 1", "[x] != SELF"),
        ],
    )
    assert game.moves("Mira") == {"Bow(Otto)", "Snub(Pia)"}


def test_a_social_exchange_goes_through_its_steps_by_volition(play):
    def influence(value, mode, *tests):
        return {"Rules": conditions(*tests), "Value": value, "Mode": mode}

    invite = {
        "Name": "Invite",
        "Steps": ["Ask", "Answer"],
        "Target": "[t]",
        "StartingConditions": conditions("Lonely(SELF) = True"),
        "InfluenceRules": [
            influence(4, "Warm", "Likes([t]) = True"),
            influence(3, "Warm", "Lonely(SELF) = True"),
            influence(5, "Cold"),
        ],
    }
    speak = decision(
        "Speak([cs], [ns], SE([se], [step]), [mode])",
        "[t]",
        "Volition([se], [step], [t], [mode]) = [v]",
        "ValidDialogue([cs], [ns], SE([se], [step]), [mode]) = True",
        priority="[v]",
    )
    dialogue = [
        line("A", "B", f"{step}, {mode}.", f"SE(Invite, {step})", mode)
        for step in ("Ask", "Answer")
        for mode in ("Warm", "Cold")
    ]
    cast = [
        character("Mira", {"Lonely(SELF)": True, "Likes(Otto)": True}),
        character("Otto", {"Likes(Mira)": True}),
    ]
    nod = appraisal(ends("Nod"), ("Like", 1))
    game = play(cast, dialogue, decisions=[speak], exchanges=[invite], appraisals=[nod])
    assert game.first_choices() == {"Mira": {"Speak(Otto, A_B_SE_Invite_Ask_Warm)"}}
    game.report("Mira", "Speak", to="Otto", line="A_B_SE_Invite_Ask_Warm")
    game.wait(TICK)
    game.report("Mira", "Nod", to="Otto")
    assert game.first_choices()["Otto"] == {"Speak(Mira, A_B_SE_Invite_Answer_Cold)"}


def test_names_that_the_language_keeps_for_itself_are_still_names(play):
    beliefs = {"Has(Floor)": "no", "State(self-2)": "none", "time(line)": "if", "no(cast)": "Åsa"}
    cast = [character("no", beliefs), "self-2", "Åsa"]
    dialogue = [line("none", "1st", 'A {brace}: # and "quotes"\n[[', style="null")]
    rule = decision("max([to])", "[actor]", "time(line) = [to]", "no(cast) = [actor]")
    game = play(cast, dialogue, TURN_TAKING, decisions=[TALK, rule])
    assert game.moves("no") == {"Speak(self-2, none_1st_null)", "max_2(Åsa, if)"}
    game.report("no", "Speak", to="self-2", line_2="none_1st_null")
    assert game.beliefs("self-2") == {"Has(Floor)": "self-2", "State(no)": "1st"}


def test_events_are_counted(play):
    rule = decision(
        "Snap", "[x]", "EventId(Action-End, [x], Shove, SELF) = [id]", "[id] != -1", "#[id] >= 2"
    )
    game = play(["Mira", "Otto"], decisions=[rule])
    for moves in (set(), {"Snap(Otto)"}):
        game.report("Otto", "Shove", to="Mira")
        assert game.moves("Mira") == moves


def test_numbers_in_names_keep_their_sign_and_hide_no_constant(play):
    dialogue = [line("4", "0.001", "Hm.", f"Score({score})") for score in (2, -2)]
    rules = [
        appraisal(ends("Speak(*, *, Score([n]), *)"), ("Desirability", "[n]")),
        appraisal(ends("Shove"), ("Desirability", 0)),
    ]
    game = play(["Mira", "Otto"], dialogue, appraisals=rules)
    game.report("Otto", "Speak", to="Mira", line="n4_0_001_Score_minus_2")
    assert game.emotions("Mira") == approx({"distress": 2})


def test_a_belief_with_no_certainty_is_still_held(play):
    rule = decision("Pick", "[x]", "Trusts([x]) = True")
    game = play([character("Mira", {"Trusts(Otto)": "True, 0"}), "Otto"], decisions=[rule])
    assert game.moves("Mira") == {"Pick(Otto)"}


def test_a_game_can_report_an_event_about_any_name(play):
    rule = appraisal(ends("Give([what])"), ("Desirability", 3), when=["Likes([what]) = True"])
    game = play([character("Mira", {"Likes(Apple)": True}), "Otto"], appraisals=[rule])
    game.report("Otto", "Give", to="Mira", what="Apple")
    assert game.emotions("Mira") == approx({"joy": 3})


def test_a_player_who_is_only_spoken_to_joins_the_cast(play):
    boss = character("Boss", {"Has(Floor)": "Boss", "State(Player)": "A"})
    game = play(
        [boss], [line("A", "B", "Well?"), line("B", "C", "Yes.")], TURN_TAKING, decisions=[TALK]
    )
    game.report("Boss", "Speak", to="Player", line="A_B")
    assert game.moves("Player") == {"Speak(Boss, B_C)"}


def test_hundreds_of_rules_fit(play):
    dialogue = [line(f"S{number}", "End", f"Line {number}.") for number in range(400)]
    speaks = [
        decision(
            "Speak([cs], End, -, -)",
            "[x]",
            "State([x]) = [cs]",
            f"SI([x]) = {number}",
            "Volition(Ask39, *, [x], *) = 0",
        )
        for number in range(150)
    ]
    attributions = [{"Target": "[t]", "Value": 1}] * 130
    exchanges = [
        {"Name": f"Ask{number}", "Steps": ["One"], "Target": "[t]"} for number in range(40)
    ]
    cast = [character("Mira", {"State(Otto)": "S7"}), "Otto", *(f"Extra{n}" for n in range(8))]
    game = play(cast, dialogue, decisions=speaks, attributions=attributions, exchanges=exchanges)
    assert game.moves("Mira") == {"Speak(Otto, S7_End)"}
