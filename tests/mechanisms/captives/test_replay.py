import pytest

from sumptide.engine.records import Title
from trials import CHOIR, EELS, WIDOWS, as_json, battle, changes, climax, followed, now, problems, refused, states

ALL = (CHOIR, EELS, WIDOWS)
NOTE = "- note: The line that matters is below.\n"
MEG = battle(captives=f"{{fighter: Meg, of: {EELS}, value: 115}}")
TWO_MEGS = battle(captives=f"[{{fighter: Meg, of: {EELS}}}, {{fighter: Meg, of: {CHOIR}}}]")


def held(state):
    return [tuple(each.values()) for each in as_json(state)["captives"]]


@pytest.mark.parametrize("pack", ["deepening", "dominion", "underhells"])
def test_a_captive_is_held_by_the_other_gang_from_cycle_to_cycle_and_past_the_end(pack):
    run = states({2: MEG, 3: "- end: Enough", 5: ""}, rules=pack)
    assert [held(run[n]) for n in (1, 2, 5)] == [[], *[[("Meg", EELS, CHOIR, 115, 2)]] * 2]


def test_the_captor_may_be_a_gang_that_did_not_fight():
    state = now({1: climax(early="yes", captives=f"{{fighter: Meg, of: {CHOIR}, by: {WIDOWS}}}")})
    assert held(state) == [("Meg", CHOIR, WIDOWS, None, 1)]


@pytest.mark.parametrize(
    "entry",
    [
        *(f"- {{captive: meg, fate: {fate}}}" for fate in ("rescued", "Ransomed", "traded", "sold", "released")),
        "- death: Meg",
        f"- leave: {EELS}",
        f"- leave: {CHOIR}",
    ],
)
def test_what_ends_a_captivity_pays_nothing_by_itself(entry):
    state = now({1: MEG, 2: entry}, rules="dominion")
    assert (held(state), as_json(state)["ransoms"], state.measure(CHOIR, "credits")) == ([], [], 0)


@pytest.mark.parametrize("entry", [f"- leave: {WIDOWS}", "- death: Peg", f"- {{death: Meg, of: {CHOIR}}}"])
def test_what_befalls_others_ends_none(entry):
    assert len(held(now({1: MEG + entry}))) == 1


def test_namesakes_are_told_apart_by_their_gang_and_one_who_was_freed_can_be_taken_again():
    fate = f"- {{captive: Meg, of: {EELS}, fate: sold, gains: {{{CHOIR}: {{credits: 55}}}}}}\n"
    state = now({1: TWO_MEGS, 2: fate + MEG})
    assert held(state) == [("Meg", CHOIR, EELS, None, 1), ("Meg", EELS, CHOIR, 115, 2)]
    assert state.measure(CHOIR, "credits") == 55


@pytest.mark.parametrize(("value", "ransom"), [(115, 60), (105, 55), (100, 50), (0, 0), ("", None)])
def test_as_downtime_opens_all_go_home_for_half_their_value_rounded_up_to_five(value, ransom):
    log = {3: battle(captives=f"{{fighter: Meg, of: {EELS}, value: {value}}}"), 5: "- phase: Downtime"}
    run = states(log, rules="dominion")
    owed = [{"name": "Meg", "of": EELS, "by": CHOIR, "credits": ransom}]
    assert [as_json(run[n])["ransoms"] for n in (3, 4, 5)] == [[], owed, []]
    assert (held(run[4]), run[4].measure(CHOIR, "credits")) == ([], 0)


def test_they_go_home_before_that_cycles_entries_even_if_the_captor_then_leaves():
    state = now(
        {1: MEG + f"- {{award: Luck, gains: {{{CHOIR}: {{exploration: 9}}}}}}", 2: f"- leave: {CHOIR}"},
        rules="underhells",
    )
    assert changes(state)[-1] == f"Meg goes home to {EELS}, and {CHOIR} get 60 credits."
    refused({3: MEG, 4: "- {captive: Meg, fate: sold}"}, "cycles/004.yaml:1", "no captive", rules="dominion")


def test_a_title_dies_with_its_fighter_and_a_gangs_own_does_not():
    log = {1: climax(early="yes", champion="Meg") + f"- {{end: Enough, honours: {{Meg: {CHOIR}}}}}", 2: "- death: MEG"}
    run = states(log)
    assert [state.gangs[CHOIR].titles for state in run.values()] == [
        (Title("Seep-Wright", "Meg"), Title("Meg")),
        (Title("Meg"),),
    ]
    assert followed(run[2]) == ["The title Seep-Wright dies with them."]


def test_only_level_five_takes_everyone_who_goes_down():
    state = now(cycles=21)
    games = [(None, "Lock Nine"), (None, "Black Weir"), ("Sealing the Seep", None)]
    assert [state.setting(*game).captures for game in games] == [False, True, True]


@pytest.mark.parametrize(
    ("log", "words"),
    [
        (NOTE + battle(captives=f"{{fighter: Meg, of: {WIDOWS}}}"), "took no part"),
        (NOTE + battle(captives=f"{{fighter: Meg, of: {EELS}, by: {EELS}}}"), "cannot capture its own"),
        (NOTE + battle(gangs=ALL, captives=f"{{fighter: Meg, of: {EELS}}}"), "add `by`"),
        (NOTE + battle(captives="{fighter: Meg}"), "`of` is missing"),
        (NOTE + battle(captives="Meg"), "`fighter: …`"),
        (NOTE + battle(captives=f"{{fighter: Meg, of: {EELS}, value: -5}}"), "too small"),
        (f"- leave: {WIDOWS}\n" + battle(captives=f"{{fighter: Meg, of: {EELS}, by: {WIDOWS}}}"), "has left"),
        (MEG + MEG, f"held by {CHOIR} already"),
        (NOTE + "- {captive: Meg, fate: sold}", "remove this entry"),
        (MEG + "- {captive: Mag, fate: sold}", 'type "Meg"'),
        (MEG + f"- {{captive: Meg, of: {CHOIR}, fate: sold}}", f"no captive of {CHOIR}"),
        (MEG + "- {captive: Meg, fate: eaten}", '"rescued"'),
        (MEG + "- captive: Meg", "`fate` is missing"),
        (TWO_MEGS + "- {captive: Meg, fate: sold}", "add `of`"),
        (TWO_MEGS + "- death: Meg", "add `of`"),
        (climax(early="yes", champion="Meg", captives=f"{{fighter: Meg, of: {EELS}}}") + "- death: Meg", "add `of`"),
    ],
)
def test_what_the_log_cannot_say(log, words):
    refused({1: log}, "cycles/001.yaml:2", words)


def test_a_capture_that_cannot_be_read_is_not_held_against_its_fate():
    log = {1: battle(captives="{fighter: Meg, of: Iron Els}"), 2: "- {captive: Meg, fate: sold}"}
    assert len(problems(log)) == 1
