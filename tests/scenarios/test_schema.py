"""Keeps the JSON Schemas for editors true to the loader. The program is in TROUPE_PROGRAM."""

import copy
import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

ROOT = Path(__file__).parents[2]
SCHEMAS = {
    kind: json.loads((ROOT / f"scenarios/loader/{kind}.schema.json").read_bytes())
    for kind in ("story", "tests")
}
VALIDATORS = {kind: Draft7Validator(schema) for kind, schema in SCHEMAS.items()}
SHIPPED = sorted(
    str(path.relative_to(ROOT))
    for folder in ("scenarios", "docs/examples", "server/cli/starter")
    for path in (ROOT / folder).rglob("*.yaml")
)
STRANGER = "zzzzzzzz"  # So unlike any key that the loader suggests none.


def read_yaml(text):
    """As an editor does, by the core schema of YAML 1.2. PyYAML would take `No` for false."""

    def value_of(node):
        if isinstance(node, yaml.MappingNode):
            return {key.value: value_of(value) for key, value in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [value_of(item) for item in node.value]
        if node is None or (not node.style and node.value in ("", "~", "null", "Null", "NULL")):
            return None
        for pattern, convert in [
            (r"true|True|TRUE|false|False|FALSE", lambda word: word.lower() == "true"),
            (r"[-+]?[0-9]+", int),
            (r"0o[0-7]+|0x[0-9a-fA-F]+", lambda digits: int(digits, 0)),
            (r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?", float),
        ]:
            if not node.style and re.fullmatch(pattern, node.value):
                return convert(node.value)
        return node.value

    return value_of(yaml.compose(text, yaml.CBaseLoader))


# A sound story with tests, which between them have every kind of map. Each is probed.
SAMPLES = {
    "story": read_yaml(
        """
places: [hall]
cast:
  Ann:
    rank: 1
    temperament: {joy: {threshold: 1}}
    drives: {energy: {start: 5}}
    memories: {ago: 1d, actor: Bo, did: snub(Ann), feeling: anger, weight: 0.5}
  Bo: {}
extras: {Cat: {}}
traits: {rank: {type: number, range: [0, 1], is_rank: true}}
relations: {likes: {range: [-3, 3]}}
facts: {lit: {type: boolean}}
temperament: {all: {decay: 1}}
drives: {energy: {weight: 1}}
actions:
  light: {effects: lit, success: 0.5, drives: {actor: {energy: 1}}}
  ask: {with: {to: cast}, obliges: {replies: bow}}
  bow: {with: {to: cast}}
events: {snub: {with: {to: cast}}}
motives: {curiosity: {do: ask(Bo), urge: 0.5}}
reactions:
  asked:
    on: ask
    outcome: either
    remember: {feeling: joy, weight: 0.5}
    appraise: {desirability: 1}
    books: {with: actor, at: hall, in: 1h}
goals: {see: {succeeds: lit, importance: {success: 1, failure: 1}}}
interests: {brightness: {protects: lit, importance: 1}}
rituals: {greeting: {roles: {guest: cast, host: cast}}}
cultures:
  polite:
    rituals:
      greeting:
        steps: {guest: bow(host)}
        forms: {distance: 0.5, steps: {guest: bow(host)}}
        join: {do: bow(host)}
episodes: {evening: {opening: {say: Dusk.}, closing: {say: Night.}}}
drama:
  plot:
    states: {dark: {next: {to: bright, when: lit}}, bright: {ending: true, narrate: {say: Ah.}}}
    beats: {spark: {happens: lit, by: turn > 9}}
    effectors: {lightning: {set: lit, narrate: {say: A flash.}}}
conversations:
  chat: {between: [Ann, Bo], states: {start: {hello: {by: Ann, say: {say: Hello.}}}}}
opening: {say: Once.}
closing: {say: The end.}
lines: {light: [{say: There.}], ask: Well then., bow: {narrate: A bow.}}
results: {light: {success: {say: It burns.}}}
shows: {joy: {say: Oh good.}, see: {adopted: {say: I need light.}}}
accounts: {light: {say: There was light.}}
phrases: {oath: {say: Bother.}}
nouns: {Cat: {text: the cat, gender: it}}
hears: {light: {say: light it}}
orders: {light: {say: light it}}
typing: {pronouns: {it: it}}
fallbacks: {unknown: {say: Pardon.}}
recap: {opening: {say: Well.}, meant: {see: {say: To see.}}}
stand_ins:
  body: {hunger: {grows_in: 1h, relieved_by: {light: 0.5}}}
  behaviours: [rest]
  habits: {when: hunger, then: {rest: 0.5}}
  questions:
    shy: {ask: {say: Shy?}, answers: {very: {say: {say: Yes.}}, hardly: {say: No}}}
crowds: {guests: {population: 2, cast: {Di: {}}}}
figures: {Ann: {height: 1.6}}
sets: {hall: {marks: {Ann: {at: [0, 0]}}, props: {kind: table, at: [1, 1]}}}
bots: {lighter: {likes: {light: 1}}}
measures: {first_light: {first: lit}}
settings: {auction: {}, turn: {}, player: {}, beliefs: {}, emotions: {}, mood: {}, arousal: {},
  planner: {}, goals: {}, coping: {}, drives: {}, learning: {}, attention: {}, rituals: {},
  memory: {}, execution_manager: {}, program: {}}
"""
    ),
    "tests": read_yaml("It gets light: {script: [{wait: 1}], expect: [{eventually: lit}]}"),
}
# The sample's own words, which can stand beside the fixed keys of some maps.
DECLARED = {"rank", "likes", "see", "rest"}
# Any key of a noun is a form of it, so the loader has no list to compare with.
OPEN = [SCHEMAS["story"]["definitions"]["noun"]["anyOf"][1]]


@cache
def resolve(kind, reference):
    return VALIDATORS[kind].resolver.resolve(reference)[1]


def parts_of(kind, schema, value, path=()):
    """Yields each part of a valid value, by its path, with the schema that it answers to."""
    while "$ref" in schema:
        schema = resolve(kind, schema["$ref"])
    if "anyOf" in schema and "type" not in schema:
        fits = (s for s in schema["anyOf"] if VALIDATORS[kind].evolve(schema=s).is_valid(value))
        yield from parts_of(kind, next(fits, {}), value, path)
        return
    yield path, schema
    if isinstance(value, dict):
        for key, item in value.items():
            inner = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
            yield from parts_of(kind, inner or {}, item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from parts_of(kind, schema.get("items", {}), item, (*path, index))


def probes(keyword):
    return [
        pytest.param(kind, path, schema, id=".".join(map(str, (kind, *path))))
        for kind in SCHEMAS
        for path, schema in parts_of(kind, SCHEMAS[kind], SAMPLES[kind])
        if keyword in schema and schema not in OPEN
    ]


def subschemas(schema, pointer="#"):
    """Yields everything in a schema file that is itself a schema, with its pointer."""
    yield pointer, schema
    for keyword, value in schema.items():
        if keyword in ("properties", "patternProperties", "definitions"):
            inner = {f"{keyword}/{key}": each for key, each in value.items()}
        elif keyword in ("anyOf", "oneOf", "allOf"):
            inner = {f"{keyword}/{index}": each for index, each in enumerate(value)}
        else:
            inner = {keyword: value} if isinstance(value, dict) else {}
        for step, each in inner.items():
            yield from subschemas(each, f"{pointer}/{step}")


def changed(kind, path, change):
    samples = copy.deepcopy(SAMPLES)
    part = samples[kind]
    for step in path:
        part = part[step]
    change(part)
    return samples


@pytest.fixture
def errors_in(tmp_path):
    def check(samples):
        for kind, sample in samples.items():
            (tmp_path / f"{kind}.yaml").write_text(json.dumps(sample, indent=1))
        command = [os.environ["TROUPE_PROGRAM"], "check", tmp_path, "--format", "jsonl"]
        done = subprocess.run(command, capture_output=True, text=True)
        found = [json.loads(line) for line in done.stdout.splitlines()]
        errors = [each for each in found if each["severity"] == "error"]
        assert done.returncode == (1 if errors else 0), done.stderr
        return errors

    return check


def refusals_of(word, errors):
    pattern = rf'(unknown key|no .* is called) "([\w.]*\.)?{re.escape(word)}"'
    return [error for error in errors if re.fullmatch(pattern, error["message"])]


def choices_in(refusal):
    """What could stand there."""
    words = refusal["expected"]
    if setting := re.fullmatch(rf'no setting is called "(.*){STRANGER}"', refusal["message"]):
        within = {word.removeprefix(setting[1]) for word in words if word.startswith(setting[1])}
        return within | {word.partition(".")[0] for word in within}
    return set(words)


def test_yaml_is_read_as_by_an_editor():
    text = "{on: [No, off, 1:30, 'true', true, 010, 1e3, ~]}"
    assert read_yaml(text) == {"on": ["No", "off", "1:30", "true", True, 10, 1000.0, None]}


@pytest.mark.parametrize("kind", SCHEMAS)
def test_a_schema_is_sound_stands_alone_and_describes_its_keys(kind):
    Draft7Validator.check_schema(SCHEMAS[kind])
    parts = dict(subschemas(SCHEMAS[kind]))
    references = {part["$ref"] for part in parts.values() if "$ref" in part}
    assert references <= parts.keys()
    assert {f"#/definitions/{name}" for name in SCHEMAS[kind]["definitions"]} <= references
    for pointer, part in parts.items():
        for key, value in part.get("properties", {}).items():
            assert "description" in parts.get(value.get("$ref"), {}) | value, f"{pointer}: {key}"


def test_the_schemas_agree_on_the_definitions_that_both_have():
    story, tests = (SCHEMAS[kind]["definitions"] for kind in ("story", "tests"))
    shared = story.keys() & tests.keys()
    assert shared and all(story[name] == tests[name] for name in shared)


def test_the_shipped_files_are_found():
    folders = {str(Path(name).parent) for name in SHIPPED}
    assert {"scenarios/party", "scenarios/packs", "docs/examples", "server/cli/starter"} <= folders


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_file_is_valid(name):
    kind = "tests" if re.search(r"[/.]tests\.yaml$", name) else "story"
    error = best_match(VALIDATORS[kind].iter_errors(read_yaml((ROOT / name).read_bytes())))
    assert error is None, f"{list(error.absolute_path)}: {error.message}"


def test_the_samples_are_sound(errors_in):
    assert errors_in(SAMPLES) == []
    for kind, sample in SAMPLES.items():
        VALIDATORS[kind].validate(sample)


@pytest.mark.parametrize("kind", SCHEMAS)
def test_every_map_with_fixed_keys_is_in_the_samples(kind):
    probed = {id(probe.values[2]) for probe in probes("properties")} | set(map(id, OPEN))
    maps = {pointer: part for pointer, part in subschemas(SCHEMAS[kind]) if "properties" in part}
    assert [pointer for pointer, part in maps.items() if id(part) not in probed] == []


@pytest.mark.parametrize("kind, path, schema", probes("properties"))
def test_a_map_has_the_loaders_keys(errors_in, kind, path, schema):
    def refusals(key):
        return refusals_of(key, errors_in(changed(kind, path, lambda map: map.update({key: 1}))))

    (refusal,) = refusals(STRANGER)
    keys = choices_in(refusal)
    if "..." in keys:
        keys.remove("...")
        keys |= {key for key in schema["properties"].keys() - keys if not refusals(key)}
    own_words = (keys & DECLARED) - schema["properties"].keys()
    assert keys - own_words == schema["properties"].keys()
    assert (schema.get("additionalProperties") is not False) == bool(own_words)


@pytest.mark.parametrize("kind, path, schema", probes("required"))
def test_the_loader_needs_each_required_key(errors_in, kind, path, schema):
    for key in schema["required"]:
        assert errors_in(changed(kind, path, lambda map: map.pop(key))), key


@pytest.mark.parametrize("kind, path, schema", probes("enum"))
def test_a_choice_has_the_loaders_values(errors_in, kind, path, schema):
    samples = changed(kind, path[:-1], lambda map: map.update({path[-1]: STRANGER}))
    (refusal,) = refusals_of(STRANGER, errors_in(samples))
    assert choices_in(refusal) == set(schema["enum"])
