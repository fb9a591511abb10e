"""The House rules page tells each change once, as players read it, and every listing has the rule that is in force."""

import pytest

from sumptide.model.problem import Refused
from sumptide.views.cycle import CycleView
from trials import now


def told(files, **options):
    return [
        (edition.title, each.title, *(side and [one[:2] for one in side] for side in (each.was, each.now)))
        for edition in CycleView(now(files, **options)).house_rules
        for each in edition.changes
    ]


def amend(rules, more=""):
    return f"- {{amend: Ours, rules: {{{rules}}}{more}}}\n"


@pytest.mark.parametrize(
    "rules",
    [
        "scars: {rows: {Salvage Find: {find: d6 x 10}}}",
        "zones: {Sprawl: {floor: 0}}",
        "scars: {rows: {No Lasting Damage: {roll: 1–2}}}",
    ],
)
def test_another_spelling_of_the_same_thing_is_no_change(rules):
    assert told({"rules.yaml": rules}) == []


def test_a_renamed_rule_was_its_old_name():
    change = ("From the start", "Fumes", [("Name", "Bad Air")], [("Name", "Fumes")])
    assert told({"rules.yaml": "effects: {Bad Air: {name: Fumes}}"}) == [change]


def test_a_counter_goes_by_its_name_and_a_text_in_a_part_is_markdown():
    rules = """
        counters: {league: League points}
        triumphs: {Top: {most: league}}
        tables: {Loot: {die: D3, rows: {Ammo: {roll: 1-3, text: "**Reload**."}}}}
    """
    changes = {each.title: each for each in CycleView(now({"rules.yaml": rules})).house_rules[0].changes}
    assert changes["Top"].now[0][:2] == ("Goes to the most", "League points") and changes["Loot"].now[-1].markdown


def test_one_cycles_amendments_are_told_together_by_what_they_come_to():
    steps = ["zones: {Sump: {cap: 2}}", "zones: {Sump: {cap: 3}}", "terms: {Tea: Ten.}", "terms: {Tea: {icon: tea}}"]
    steps += ["terms: {Cake: Some.}", "terms: {Cake: remove}"]
    assert told({2: "".join(map(amend, steps))}, cycles=2) == [
        ("From cycle 2", "The Sump", [("Cap", "none")], [("Cap", "3")]),
        ("From cycle 2", "Tea", None, [("", "Ten.")]),
    ]


def test_a_reason_that_only_lists_the_changes_is_left_out():
    log = "- {amend: 'New: Tea', rules: {terms: {Tea: Ten.}}}\n" + amend("terms: {Cake: Some.}")
    assert CycleView(now({1: log})).house_rules[0].reasons == ["Ours"]


def test_an_amendment_for_a_later_cycle_is_announced_and_then_told_once():
    log = {1: amend("zones: {Sump: {cap: 2}}", ", from_cycle: 3")}
    for cycles, title, cap in (
        (2, "From cycle 3, still to come", None),
        (3, "From cycle 3", 2),
        (4, "From cycle 3", 2),
    ):
        assert [each[0] for each in told(log, cycles=cycles)] == [title]
        assert now(log, cycles=cycles).rules.zones["The Sump"].cap == cap


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (amend("zones: {Sump: {cap: many}}", ", from_cycle: 5"), "not a cap"),
        (amend("bonus: remove", ", from_cycle: 5") + amend("bonus: remove"), 'no "bonus" here'),
        (amend("bonus: remove", ", from_cycle: 1"), "cycle 1 is past"),
        (amend("name: Ours", ", from_cycle: 5") * 21, "limit of 20"),
    ],
)
def test_a_mistake_in_an_amendment_that_is_still_to_come_shows_at_once(log, message):
    with pytest.raises(Refused, match=message):
        now({2: log}, cycles=2)
