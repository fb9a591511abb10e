import json
from textwrap import dedent

import pytest
import yaml
from jsonschema import Draft7Validator

import support
from sumptide.installed import MECHANISMS, rules_model
from sumptide.load import load
from sumptide.model.campaign import Gang, Settings, Territory
from sumptide.model.scenario import Scenario
from sumptide.reading.log import KINDS
from sumptide.reading.pack import CONTENT
from sumptide.reading.schemas import header, schema_files, schema_name, schemas

SCHEMAS = schemas()
FILES = {name: json.loads(text) for name, text in schema_files().items()}
SHIPPED = sorted(path for path in CONTENT.rglob("*.yaml") if "starter" not in path.relative_to(CONTENT).parts)


def flagged(file, text):
    errors = Draft7Validator(FILES[schema_name(file)]).iter_errors(yaml.safe_load(dedent(text)))
    return [error.message for error in errors]


def offered(kind, *path, schema=None):
    """The keys that an editor offers at a path, in which * is any name."""
    schema = schema or SCHEMAS[kind]
    if "$ref" in schema:
        return offered(kind, *path, schema=SCHEMAS[kind]["definitions"][schema["$ref"].rpartition("/")[2]])
    if not path:
        return schema["properties"]
    step = schema["additionalProperties"] if path[0] == "*" else schema["properties"][path[0]]
    return offered(kind, *path[1:], schema=step)


def offered_in_entry(entry):
    schema = SCHEMAS["cycle"]["items"]
    while "if" in schema:
        schema = schema["then" if Draft7Validator(schema["if"]).is_valid(entry) else "else"]
    return schema["properties"]


@pytest.mark.parametrize("kind", SCHEMAS)
def test_each_schema_is_valid_and_passes_an_empty_file(kind):
    Draft7Validator.check_schema(SCHEMAS[kind])
    assert Draft7Validator(SCHEMAS[kind]).is_valid(None)


def test_no_file_that_we_ship_is_flagged():
    assert {schema_name(path.as_posix()) for path in SHIPPED} == set(FILES)
    assert {str(path): found for path in SHIPPED if (found := flagged(path.as_posix(), path.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("campaign.yaml", "NAME: 1984\nRules: Deepening\nCycle Days: '14'\nfirst-cycle: 1\npaper: a4\nurl:\ntheme:"),
        ("campaign.yaml", "ｎａｍｅ: Off\nThe rules: deepening\nstarts: 2026-03-07\ntagline: 1.5\ntheme: ''"),
        ("gangs.yaml", "[Gutter Choir, 007, {Name: No, aka: 12, NPC: Y, met: Gutter Choir, start: {Won: 2}}]"),
        ("gangs.yaml", "name: Alone"),
        ("gangs.yaml", "- &one {name: A, house: H}\n- {<<: *one, name: B}\n-"),
        ("territories.yaml", "- {name: 2:1, Zone: sump, income: 40, scars: 3, From: 1, boon: +1, holder: ~}"),
        ("cycles/001.yaml", "- {Battle: 13, Gangs: [Gutter Choir, Iron Eels], Winner: Iron Eels}"),
        ("cycles/001.yaml", "- {winner: draw, battle: Yes, gangs: [Gutter Choir, Iron Eels], scars: [], gains: }"),
        ("cycles/001.yaml", "note: 5"),
        ("cycles/001.yaml", "- {amend: Fair, rules: {Hazards: remove, effects: {Bad Air: {Level: 2}}}}"),
        ("rules.yaml", "effects: {Bad Air: remove}\nbonus: Remove\nchapters: {Extra: Some text.}\nlater:"),
        ("rules.yaml", "words: {gang: [wolf, wolves], zone: vale}\nzones: {The Sump: {cap: 2, aka: Pit}}"),
        ("rules.yaml", "schedule: {rising: {rows: {1: [0, 1, 1]}}}\ncounters: {loot: , kills: Kills}"),
        ("rules.yaml", "[]"),
        ("scenarios/brawl.yaml", "Name: Brawl\nplayers: 2\nsetup: {Crews: All, Board: }\ntallies: {Down: 4}"),
    ],
)
def test_odd_files_that_we_accept_are_not_flagged(tmp_path, file, text):
    load(support.campaign(tmp_path, {file: text}))
    assert flagged(file, text) == []


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("campaign.yaml", "nmae: Trial"),
        ("campaign.yaml", "name: [One, Two]"),
        ("gangs.yaml", "- {name: A, color_code: red}"),
        ("cycles/001.yaml", "- {battle: Ambush, winer: A}"),
        ("cycles/001.yaml", "- {batle: Ambush}"),
        ("cycles/001.yaml", "- {join: A, winner: A}"),
        ("cycles/001.yaml", "- {amend: Fair, rules: {efects: {}}}"),
        ("rules.yaml", "effects: {Bad Air: {levle: 2}}"),
        ("scenarios/brawl.yaml", "diagram: {features: {Pool: {shap: disc}}}"),
    ],
)
def test_a_slip_is_flagged(file, text):
    assert flagged(file, text)


def test_every_key_of_every_file_is_offered():
    assert tuple(offered("campaign")) == Settings.known_keys()
    assert tuple(SCHEMAS["gangs"]["items"]["properties"]) == Gang.known_keys()
    assert tuple(SCHEMAS["territories"]["items"]["properties"]) == Territory.known_keys()
    assert tuple(offered("scenario")) == Scenario.known_keys()
    assert set(offered("pack")) == set(offered("rules")) == set(rules_model(MECHANISMS).known_keys())
    assert {"roll", "spill", "text"} <= set(offered("rules", "scars", "rows", "*"))


def test_a_new_entry_is_offered_the_kinds_and_then_its_own_keys():
    assert list(offered_in_entry({})) == list(KINDS)
    assert offered_in_entry({})["battle"]["description"] == "A battle that was fought."
    for kind, model in KINDS.items():
        assert tuple(offered_in_entry({kind: "x"})) == model.known_keys()


def test_keys_are_described_by_their_docstrings_even_where_inherited():
    assert offered("campaign")["starts"]["description"] == "The date of cycle 1."
    assert offered_in_entry({"battle": "x"})["gangs"]["description"].startswith("The gangs that play.")
    assert SCHEMAS["territories"]["items"]["properties"]["from"]["description"] == "The first cycle in which it exists."


def test_choices_are_offered():
    assert offered("campaign")["paper"]["examples"] == ["A4", "Letter"]
    assert "underhells" in offered("campaign")["rules"]["examples"]
    assert "disc" in offered("scenario", "diagram", "features", "*")["shape"]["examples"]


def test_a_new_file_gets_a_header_only_where_there_is_a_schema_to_point_at(tmp_path):
    assert header(tmp_path, "cycles/002.yaml") == ""
    support.write(tmp_path, schema_files())
    assert header(tmp_path, "cycles/002.yaml") == "# yaml-language-server: $schema=../.schemas/cycle.json\n"
