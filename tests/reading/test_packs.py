import re

import pytest

import support
from sumptide.load import load
from sumptide.model.problem import Refused
from sumptide.views.cycle import CycleView
from support import FIXTURES
from trials import as_json, changes, climax, loaded, named, now, refused

PACK = """
name: Dry Year
progression: tide
top_level: 3
zones: {Coast: {}, Dunes: {floor: 1}}
schedule: {rising: {name: Summer, rows: {June: [0, 0], July: [1, 3]}}}
"""
GAME_WORDS = (
    r"(?i)\b(gangs?|territor\w+|zones?|contamination|credits|cycles?|arcs?|tides?|hazards?|scars?|camps?|battles?)\b"
)


def own(extra="", files=None):
    return {"pack/pack.yaml": PACK + extra} | (files or {})


def test_the_smallest_pack_runs_round_its_schedule():
    run = loaded(own(), rules="pack", cycles=3).states
    assert [(view.era, view.headline) for view in map(CycleView, run)] == [
        ("Wave 1", "Coast 0 · Dunes 1"),
        ("Wave 1", "Coast 1 · Dunes 3"),
        ("Wave 2", "Coast 0 · Dunes 1"),
    ]


def test_a_pack_may_lie_beside_the_campaign(tmp_path):
    support.write(tmp_path, {"packs/dry/pack.yml": PACK})
    assert load(support.campaign(tmp_path / "club", rules="..\\packs\\dry\\")).now.rules.name == "Dry Year"


def test_five_valleys_reach_level_eight_with_their_own_dice():
    state = load(FIXTURES / "valleys").now
    assert [zone["level"] for zone in as_json(state)["zones"]] == [8, 7, 5, 4, 3]
    assert [
        named(state, "territories", name)["hazard_chance"] for name in ("Raven Tarn", "Three Mills", "The Ice Road")
    ] == ["1", "1", "5/8"]
    assert named(state, "territories", "Charcoal Wood")["income"] == {"min": 38, "max": 38}
    assert named(state, "territories", "The Slate Pits")["designations"] == ["Snowbound"]
    assert (state.entries[1].event.hazard, state.entries[1].event.scars) == ("Avalanche", ("Only Footprints",))


def test_a_voyage_without_downtime_goes_from_phase_to_phase_and_keeps_its_points():
    ending = {"cycles/005.yaml": "- {award: Landfall, gains: {Heron: {leagues: 4}}}", "cycles/006.yaml": ""}
    run = load(FIXTURES / "voyage", ending).states
    assert [state.phase for state in run] == ["Home Waters"] * 2 + ["The Doldrums"] + ["The Spice Isles"] * 2 + [
        "Paid Off"
    ]
    assert named(run[-1], "triumphs", "Master Navigator")["leaders"] == ["The Merry Heron"]


@pytest.mark.parametrize("fixture", ["valleys", "voyage", "monsoon", "commons", "league"])
def test_what_the_engine_says_is_in_the_packs_own_words(fixture):
    result = load(FIXTURES / fixture)
    said = []
    for view in map(CycleView, result.states):
        said += [view.era, view.headline, *changes(view.state), *(due.text for due in view.due)]
        said += [text for coming in view.coming for text in (coming.when, *coming.changes)]
        said += [text for entry in view.entries for text in (entry.headline, *entry.followed)]
    assert result.problems == []
    assert len(said) > 8 and not re.findall(GAME_WORDS, "\n".join(said))


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        ("{text: $Gangs fear the $contamination.}", "Wolves fear the danger."),
        ("{text: '$name from $level of $top_level, $$5, ${far}ish'}", 'Thirst from 2 of 3, $5, 9"ish'),
        ("{values: {far: 3}, text: $far}", "3"),
        ("{values: {near: $far, nearer: $near}, text: $nearer}", '9"'),
        ("{from_round: $top_level, text: $from_round}", "3"),
    ],
)
def test_placeholders_cite_the_nearest_value_key_or_word(entry, text):
    extra = f'words: {{gang: [wolf, wolves]}}\nvalues: {{far: 9"}}\neffects: {{Thirst: {{level: 2, {entry[1:]}}}'
    assert now(own(extra), rules="pack").rules.effects["Thirst"].text == text


def test_a_flag_does_not_hide_the_word_of_the_same_name():
    rules = now({"rules.yaml": "phases: {First Downtime: {text: A short $downtime.}}"}, rules="underhells").rules
    assert rules.phases["First Downtime"].text == "A short Downtime."


def test_template_syntax_in_a_pack_stays_text():
    assert now(own("text: '{{ 7*7 }} {% raw %}'"), rules="pack").rules.text == "{{ 7*7 }} {% raw %}"


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ("hazards: {name: H, check: D6, die: 2D6, rows: {A: {roll: 2-6}, B: {roll: 8+}}}", "a roll of 7"),
        ("hazards: {name: H, check: D6, die: 2D6, rows: {A: {roll: 1}, B: {roll: 2+}}}", "2D6 cannot roll"),
        ("scars: {name: S, die: D66, rows: {A: {roll: 11-36}, B: {roll: 42-66}}}", "a roll of 41"),
        ("scars: {name: S, die: D3, rows: {A: {roll: 1-2}, B: {roll: 2-3}}}", "on a roll of 2"),
        ("scars: {name: S, die: 6, rows: {A: {roll: 6}}}", "a table cannot be rolled with"),
        ("bonus: {name: B, level: 4, reward: R}", "past `top_level`"),
        ("standings: fame", "there is no counter"),
        ("scenarios: Escape the Pitt", 'did you mean "Escape the Pit!"'),
        ("words: {gangs: clans}", "did you mean `gang`?"),
        ("words: {gang: [a, b, c]}", "the singular and the plural"),
        ("text: ${__class__}", "nothing here is called"),
        ("effects: [Thirst]", "no dash"),
    ],
)
def test_a_fault_in_a_pack_makes_one_message_at_its_line(extra, words):
    refused(own(extra), "pack/pack.yaml:6", words, rules="pack")


def test_a_fault_in_a_pack_is_not_blamed_on_the_house_rules():
    files = {"pack/pack.yaml": PACK.replace("name: Dry Year", ""), "rules.yaml": "top_level: 4"}
    refused(files, "pack/pack.yaml:1", "`name` is missing", rules="pack")


def test_an_unknown_placeholder_is_found_on_its_own_line_of_a_long_text():
    refused(own("text: |\n  One.\n  Two $tree."), "pack/pack.yaml:8", "$tree", rules="pack")


def test_a_pack_without_a_climax_refuses_one():
    refused(
        own(files={1: climax().replace("Sealing the Seep", "Finale")}), "cycles/001.yaml:1", "no finale", rules="pack"
    )


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("summary: No name.", 1, "needs a name"),
        ("name: escape the pit!", 1, "change that one in rules.yaml"),
        ("name: A\nplayers: two", 2, "3, 1-2 or 5+"),
        ("name: A\nrules: {R: {step: sometimes}}", 2, '"start"'),
        ("name: A\ndiagram: {width: 4', depth: 48}", 2, '6"'),
        ("name: A\ndiagram: {width: 0, depth: 48}", 2, "at least 1 inch"),
        ("name: A\ndiagram: {width: 9, depth: 9, features: {F: {shape: disc}}}", 2, "needs a size"),
        ("name: A\ndiagram: {width: 9, depth: 9, features: {F: {shape: points, at: 3}}}", 2, "two numbers"),
        ("name: A\ndiagram: {width: 9, depth: 9, features: {F: {shape: points, at: [3, 10]}}}", 2, "off the board"),
    ],
)
def test_a_fault_in_a_scenario_makes_one_message_at_its_line(text, line, words):
    refused({"scenarios/ours.yaml": text}, f"scenarios/ours.yaml:{line}", words)


def test_a_packs_files_cannot_lead_out_of_its_folder(tmp_path):
    root = support.campaign(
        tmp_path, own(files={"private/plot.yaml": "name: Secret", "pack/scenarios/_": ""}), rules="pack"
    )
    (root / "pack/scenarios/plot.yaml").symlink_to(root / "private/plot.yaml")
    with pytest.raises(Refused, match=r"pack/scenarios/plot\.yaml: this leads out of its folder"):
        load(root)
