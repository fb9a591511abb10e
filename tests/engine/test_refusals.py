"""Each entry that breaks a rule gets one message, at its own line."""

import pytest

from trials import CHOIR, EELS, WIDOWS, battle, challenge, climax, problems, refused, starting_at

NOTE = "- note: The line that matters is below.\n"
LEFT = f"- leave: {EELS}\n"
END = "- end: Enough\n"
LOCK = "Lock Nine"
FLOOD = "- {designate: Flooded, territories: Cable Orchard}\n"


def award(gains, gang=CHOIR):
    return f"- {{award: Luck, gains: {{{gang}: {{{gains}}}}}}}\n"


def spend(keys, gang=CHOIR):
    return f"- {{spend: {gang}, buy: {keys}}}\n"


@pytest.mark.parametrize("pack", ["deepening", "underhells"])
@pytest.mark.parametrize(
    ("log", "words"),
    [
        (LEFT + battle(), "has left"),
        (LEFT + challenge(), "has left"),
        (LEFT + f"- {{forfeit: {CHOIR}, to: {EELS}}}", "has left"),
        (NOTE + battle() + f"- join: {EELS}", "has not joined yet"),
        (LEFT + LEFT, "has already left"),
        (f"- join: {EELS}\n" * 2, "is already in the campaign"),
        (END + battle(), "ended at cycles/001.yaml:1"),
        (END + challenge(), "ended"),
        (END + award("reputation: 1"), "ended"),
        (END + END, "ended"),
        (NOTE + battle(gangs=[CHOIR]), "two or more"),
        (NOTE + battle(gangs=(CHOIR, "the gutter choir")), "twice"),
        (NOTE + battle(WIDOWS), "took no part"),
        (NOTE + battle(gains=f"{{{WIDOWS}: {{credits: 1}}}}"), "took no part"),
        (NOTE + battle(None), "needs one result"),
        (NOTE + battle(draw=f"[{CHOIR}, {EELS}]"), "needs one result"),
        (NOTE + battle(f"[{CHOIR}, draw]"), "both a winner and a draw"),
        (NOTE + battle(None, draw=CHOIR), "a draw needs two or more"),
        (NOTE + battle(takes=CHOIR), "add `at:`"),
        (NOTE + award("glory: 1"), 'no counter is called "glory"'),
        (NOTE + f"- {{forfeit: {EELS}, to: {EELS}}}", "to itself"),
        ("- opens: 2026-03-07\n" * 2, "keep one `opens`"),
    ],
)
def test_in_every_pack(pack, log, words):
    refused({1: log}, "cycles/001.yaml:2", words, rules=pack)


@pytest.mark.parametrize(
    ("cycle", "log", "words"),
    [
        (1, LEFT + f"- {{grant: {LOCK}, to: {EELS}}}", "has left"),
        (1, LEFT + f"- {{forfeit: {CHOIR}, to: {EELS}, at: {LOCK}}}", "has left"),
        (1, NOTE + battle(scars=3), "add `at:`"),
        (1, NOTE + battle(at=LOCK, scars=[3, 4]), "gives one roll"),
        (1, NOTE + battle("draw", at=LOCK, scars=[3, 4, 5]), "gives 2 rolls"),
        (1, NOTE + battle(at=LOCK, scars=7), "D6 cannot roll 7"),
        (1, NOTE + battle(at=LOCK, hazard="Spore Clod"), 'did you mean "Spore Cloud"'),
        (1, NOTE + battle(at=LOCK, takes=WIDOWS), "took no part"),
        (1, NOTE + battle(at=LOCK, level=6), "type 5 or less"),
        (1, NOTE + "- {decree: Dry, levels: {Sump: 0}}", "from 1 to 5"),
        (1, NOTE + "- {decree: Wet, levels: {Sprawl: 6}}", "from 0 to 5"),
        (1, NOTE + "- phase: Peak", "these rules have no `phase`"),
        (20, NOTE + FLOOD, "under level 3"),
        (21, FLOOD * 2, "has had its designation already"),
        (21, NOTE + f"- {{designate: Flooded, territories: {LOCK}}}", "is not in The Sprawl"),
        (21, NOTE + "- {designate: Flooded, territories: []}", "name 1–3"),
        (25, NOTE + climax(), "add `early: yes`"),
        (26, climax() * 2, "has had its climax"),
        (27, NOTE + climax(early="yes"), "has had its climax"),
        (26, NOTE + battle(scenario="sealing the seep"), "type `climax:`"),
        (26, NOTE + climax("nobody", pick="Sump"), "nobody won"),
        (26, NOTE + climax("draw"), 'type "nobody"'),
    ],
)
def test_in_a_tide(cycle, log, words):
    refused({cycle: log}, f"cycles/{cycle:03}.yaml:2", words, **starting_at(cycle))


def test_more_than_three_territories_cannot_be_flooded():
    places = "".join(f"- {{name: {name}, zone: Sprawl}}\n" for name in "ABCD")
    files = {"territories.yaml": places, 21: "- {designate: Flooded, territories: [A, B, C, D]}"}
    refused(files, "cycles/021.yaml:1", "name 1–3", **starting_at(21))


def test_a_territory_cannot_be_named_before_it_exists():
    files = {"territories.yaml": f"- {{name: {LOCK}, zone: Sump, from: 2}}", 1: challenge(at=LOCK) + battle(at=LOCK)}
    refused(files, "cycles/001.yaml:1", "only from cycle 2", "also at cycles/001.yaml:2")


def test_a_starting_holder_must_be_there_at_the_start():
    files = {"territories.yaml": f"- name: {LOCK}\n  zone: Sump\n  holder: {EELS}", 2: f"- join: {EELS}"}
    refused(files, "territories.yaml:3", "`grant` it later")


@pytest.mark.parametrize(
    ("cycle", "log", "words"),
    [
        (1, NOTE + "- phase: Downtime", 'type "Incursion"'),
        (2, NOTE + "- phase: Delving", 'type "Incursion" or "Downtime"'),
        (3, NOTE + "- phase: Incursion", 'type "Downtime" or "Delving"'),
        (2, "- phase: Downtime\n" * 2, "keep one `phase`"),
        (1, NOTE + award("exploration: -1"), "cannot go down"),
        (2, NOTE + award("exploration: 1"), "earned in Downtime"),
        (2, NOTE + battle(gains=f"{{{CHOIR}: {{reputation: 1}}}}"), "earns nothing"),
        (1, NOTE + f"- camps: {{{CHOIR}: Hab Scrap}}", "Dead Zone has no such camp"),
        (2, NOTE + f"- camps: {{{CHOIR}: Hab Scrap, {EELS}: Gutted Rig}}", "no camps in Downtime"),
        (1, LEFT + f"- camps: {{{EELS}: Fallen Crane}}", "has left"),
        (3, NOTE + spend("equipment, points: 1"), "only in Downtime"),
        (2, f"- leave: {CHOIR}\n" + spend("equipment, points: 1"), "has left"),
        (2, NOTE + spend("equipment, points: 6"), "limit is 5 points"),
        (2, spend("equipment, points: 3") * 2, "limit is 5 points"),
        (2, NOTE + spend("equipment, points: 0"), "too small"),
        (2, NOTE + spend("equipment"), "add `points"),
        (2, NOTE + spend("equipment, points: 1, camp: Hab Scrap"), "remove `camp`"),
        (2, NOTE + spend("equipment, points: 1", EELS), "have 0 to spend"),
        (2, spend("chosen camp, camp: Hab Scrap") * 2, "limit is one chosen camp"),
        (2, spend("extra camp, camp: Hab Scrap") * 2, "limit is one extra camp"),
        (2, NOTE + spend("extra camp"), "add `camp"),
        (2, NOTE + spend("extra camp, camp: Hab Scrap, points: 2"), "costs 6"),
        (2, NOTE + spend("extra camp, camp: Fallen Crane"), "Secundan Abyss has no such camp"),
        (1, NOTE + battle(at="Fallen Crane"), "these rules have no territories"),
        (1, NOTE + climax(), "these rules have no `climax`"),
    ],
)
def test_in_phases(cycle, log, words):
    refused({1: award("exploration: 20"), cycle: log}, f"cycles/{cycle:03}.yaml:2", words, rules="underhells")


def test_nothing_is_fought_after_the_last_phase():
    files = {9: "- phase: Survival\n" + award("exploration: 9"), 10: battle()}
    refused(files, "cycles/010.yaml:1", "with its last phase", rules="underhells", **starting_at(9))


@pytest.mark.parametrize(
    ("pack", "files"),
    [
        ("deepening", {1: climax("Guter Choir", early="yes"), 6: climax(early="yes"), 7: FLOOD}),
        ("deepening", {1: "- {decree: Wet, levels: {Sprawl: three}}\n" + FLOOD}),
        ("deepening", {1: LEFT, 2: "- join: Iron Els", 3: battle()}),
        ("deepening", {1: LEFT, 2: battle(), 3: battle() + challenge()}),
        ("underhells", {1: award("explorations: 9"), 2: spend("equipment, points: 1")}),
        ("underhells", {1: award("exploration: -9"), 2: spend("equipment, points: 1")}),
        ("underhells", {2: "- phase: Survival", 3: f"- camps: {{{CHOIR}: Haunted Halls}}"}),
    ],
)
def test_one_mistake_is_not_held_against_the_entries_that_follow_from_it(pack, files):
    assert len(problems(files, rules=pack)) == 1


def test_an_unreadable_battle_does_not_hide_a_mistake_that_its_cycle_has_anyway():
    found = problems({1: battle("Guter Choir") + spend("equipment, points: 1")}, rules="underhells")
    assert [message[:17] for message in found] == ["cycles/001.yaml:1", "cycles/001.yaml:2"]
