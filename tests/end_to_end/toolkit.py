"""Writes small scenarios in the FAtiMA Toolkit's format."""

import json


def asset(**root):
    kind = {"TypeId": 0, "ClassName": "Some.Asset, Some, Version=1.7.0.0, Culture=neutral"}
    return {"root": {"classId": 0, **root}, "types": [kind]}


def conditions(*tests, quantifier=None):
    return {"Set": list(tests), **({"Quantifier": quantifier} if quantifier else {})}


def character(name, beliefs=None, mood=0, goals=(), viewpoints=None, **constants):
    knowledge = {"SELF": beliefs or {}, **(viewpoints or {})}
    return {
        "KnowledgeBase": {"Perspective": name, "Knowledge": knowledge},
        "EmotionalState": {"Mood": mood, "AppraisalConfiguration": constants},
        "Goals": [dict(zip(("Name", "Significance", "Likelihood"), goal)) for goal in goals],
    }


def line(state, then, words, meaning="-", style="-", **more):
    fields = {"CurrentState": state, "NextState": then, "Meaning": meaning, "Style": style}
    return {**fields, "Utterance": words, **more}


def decision(action, target="-", *tests, priority=1, quantifier=None, **more):
    when = conditions(*tests, quantifier=quantifier)
    return {"Action": action, "Target": target, "Conditions": when, "Priority": priority, **more}


def appraisal(event, *variables, when=()):
    """Each variable is a name, a value and perhaps a target."""
    listed = [dict(zip(("Name", "Value", "Target"), each)) for each in variables]
    return {
        "EventName": event,
        "Conditions": conditions(*when),
        "AppraisalVariables": {"AppraisalVariables": listed},
    }


def ends(action, subject="*", target="*"):
    return f"Event(Action-End, {subject}, {action}, {target})"


def scenario(characters, dialogue=(), world=None, priorities=None):
    """`world` maps a pattern to effects, each a property, a value and an observer."""
    keys = ("PropertyName", "NewValue", "ObserverAgent")
    effects = [
        {"key": event, "value": [dict(zip(keys, effect)) for effect in listed]}
        for event, listed in (world or {}).items()
    ]
    ranks = [{"key": event, "value": (priorities or {}).get(event, 1)} for event in world or {}]
    return asset(
        ScenarioName="A trial",
        Dialogues=list(dialogue),
        Characters=[character(each) if isinstance(each, str) else each for each in characters],
        WorldModel={"Effects": {"dictionary": effects}, "Priorities": {"dictionary": ranks}},
    )


def storage(decisions=(), appraisals=(), attributions=(), exchanges=()):
    return [
        *("EmotionalDecisionMakingAsset", asset(ActionTendencies=list(decisions))),
        *("EmotionalAppraisalAsset", asset(AppraisalRules={"Rules": list(appraisals)})),
        *("SocialImportanceAsset", asset(AttributionRules=list(attributions))),
        *("CommeillFautAsset", asset(SocialExchanges=list(exchanges))),
    ]


def convert(troupe, first, second, out="story", code=0):
    """Each is an object for JSON, or a file's bytes."""
    for name, content in (("scenario.json", first), ("storage.json", second)):
        troupe.write(name, content if isinstance(content, bytes) else json.dumps(content, indent=1))
    return troupe("import", "fatima", "scenario.json", "storage.json", "--out", out, code=code)


TALK = decision(
    "Speak([cs], [ns], [m], [st])",
    "[x]",
    "Has(Floor) = SELF",
    "State([x]) = [cs]",
    "ValidDialogue([cs], [ns], [m], [st]) = True",
)
TURN_TAKING = {
    ends("Speak(*, [ns], *, *)", "[s]", "[t]"): [
        ("State([s])", "[ns]", "[t]"),
        ("Has(Floor)", "[t]", "*"),
    ]
}


def ferry():
    """A ferryman asks his fare, and takes offence at a refusal."""
    cast = [
        character("Ferryman", {"Has(Floor)": "Ferryman", "State(Player)": "Start", "Has(Fare)": 3}),
        "Player",
    ]
    dialogue = [
        line("Start", "Asked", "It is [[Has(Fare)]] pence to cross.", UtteranceId="take-1"),
        line("Asked", "Paid", "Here are your coins.", style="Polite"),
        line("Asked", "Refused", "I would sooner swim.", style="Rude"),
        line("Paid", "End", "Mind the step."),
        line("Refused", "End", "Then swim."),
    ]
    offence = appraisal(
        ends("Speak(*, *, *, Rude)", "[s]", "SELF"),
        ("Desirability", -4),
        ("Praiseworthiness", -6, "[s]"),
    )
    return scenario(cast, dialogue, TURN_TAKING), storage([TALK], [offence])
