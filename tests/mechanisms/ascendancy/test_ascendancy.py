import pytest

import trials
from command_support import done, record, status
from handout_support import context_of, htmls, said
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.handouts.paper.catalogue import to_print
from sumptide.views.cycle import CycleView
from support import campaign
from trials import CHOIR, EELS, WIDOWS, as_json, battle, challenge, changes, followed, part, starting_at, states
from uprising_support import CHAOS_WINS, FILES, ORDER_WINS, UPRISING

SHEET = "battle-gutter-choir-v-iron-eels"


def ascendant(log, cycles):
    return [as_json(state)["ascendant"] for state in states(FILES | log, cycles=cycles, **UPRISING).values()]


def test_it_goes_to_the_side_with_more_wins_and_a_tie_leaves_it():
    log = {1: CHAOS_WINS, 2: CHAOS_WINS + ORDER_WINS, 3: ORDER_WINS}
    assert ascendant(log, 4) == ["Order", "Chaos", "Chaos", "Order"]


def test_chaos_has_it_as_damnation_opens_but_not_when_damnation_is_prolonged():
    log = {3: ORDER_WINS, 5: ORDER_WINS, 8: "- phase: Damnation"}
    assert ascendant(log, 8)[3:] == ["Order", "Chaos", "Order", "Order", "Order"]


def test_a_club_that_starts_in_damnation_starts_under_chaos():
    assert as_json(trials.now(FILES | {6: ""}, **starting_at(6), **UPRISING))["ascendant"] == "Chaos"


def test_forfeits_and_side_battles_do_not_count():
    assert (
        ascendant({1: f"- {{forfeit: {CHOIR}, to: {EELS}}}", 4: CHAOS_WINS, 5: "- phase: Downtime"}, 5) == ["Order"] * 5
    )


def test_allies_count_once():
    allied = battle(f"[{EELS}, {WIDOWS}]", gangs=(CHOIR, EELS, WIDOWS))
    state = trials.now(FILES | {1: allied}, **UPRISING)
    assert part(state, "ascendancy").own.wins == {"Chaos": 1}
    assert state.gangs[WIDOWS].for_sides == {("Chaos", "won"): 1}


@pytest.mark.parametrize(("opponent", "side", "triumph"), [(CHOIR, "Chaos", 0), (EELS, "Order", 1)])
def test_an_unaligned_gang_stands_against_its_opponent(opponent, side, triumph):
    state = trials.now(FILES | {1: battle(WIDOWS, gangs=(WIDOWS, opponent))}, **UPRISING)
    assert followed(state) == [f"A win for {side}, which leads 1–0 this week."]
    assert as_json(state)["triumphs"][triumph]["leaders"] == [WIDOWS]


def test_an_unaligned_gang_against_both_sides_wins_for_neither_unless_sides_says():
    three = {"gangs": (CHOIR, EELS, WIDOWS)}
    state = trials.now(
        FILES | {1: battle(WIDOWS, **three) + battle(WIDOWS, sides=f"{{{WIDOWS}: Order}}", **three)}, **UPRISING
    )
    assert "have no side" in followed(state)[0]
    assert state.gangs[WIDOWS].for_sides == {("Order", "won"): 1}


def test_a_forecast_tells_what_a_phase_brings_and_not_who_is_winning():
    run = states(FILES | {3: CHAOS_WINS}, cycles=4, **UPRISING)
    assert not any("Ascendant" in text for each in CycleView(run[3]).coming for text in each.changes)
    assert "Chaos becomes Ascendant, having won the week 1–0." in changes(run[4])
    quiet = CycleView(trials.now(FILES, cycles=4, **UPRISING))
    assert "Chaos becomes Ascendant" in " ".join(quiet.coming[0].changes)
    assert quiet.mechanisms["ascendancy"].outlook == "Chaos has it as Damnation opens, whoever wins."


@pytest.mark.parametrize(
    ("rules", "gangs", "required"),
    [("uprising", (CHOIR, EELS), False), ("uprising", (CHOIR, "Twins"), True), ("uprising", (WIDOWS, "Strays"), True)],
)
def test_a_form_insists_on_sides_only_where_one_would_be_empty(rules, gangs, required):
    files = FILES | {"gangs.yaml": FILES["gangs.yaml"] + "\n- {name: Twins, side: Order}\n- name: Strays"}
    form = Form(kinds()["battle"], trials.loaded(files, rules=rules), {"gangs": list(gangs)})
    assert next(each.required for each in form.questions() if each.key == "sides") is required


def test_a_pack_with_sides_and_no_ascendancy_still_asks_for_them():
    form = Form(kinds()["battle"], trials.loaded(rules="underhells"), {"gangs": [CHOIR, EELS]})
    assert [each.required for each in form.questions() if each.key == "sides"] == [False]


@pytest.mark.parametrize(
    ("cycle", "there", "absent"),
    [(1, "D6×10 more credits", "Rotting Meat"), (5, "D3 random fighters in each crew are Starving", "Head Hunters")],
)
def test_the_battle_sheet_has_the_ascendant_table_as_it_reads_in_the_phase(tmp_path, cycle, there, absent):
    root = campaign(tmp_path, FILES | {cycle: challenge()}, cycles=cycle, **UPRISING)
    sheet = said(htmls(context_of(root))[SHEET])
    assert there in sheet and absent not in sheet and "Gutter Choir for Order; Iron Eels for Chaos" in sheet


def test_the_reprints_follow_the_ascendancy(tmp_path):
    def reprints(name, log):
        return {
            each.name
            for each in to_print(context_of(campaign(tmp_path / name, FILES | {1: log}, cycles=2, **UPRISING)))
        }

    assert "battle-blank" in reprints("chaos", CHAOS_WINS) - reprints("order", ORDER_WINS)


def test_a_correction_tells_that_the_ascendancy_changes(tmp_path):
    root = campaign(tmp_path, FILES | {1: ORDER_WINS}, cycles=2, **UPRISING)
    assert "Ascendant side is Chaos" in done("correct", "--campaign", root, "1.1", "--winner", EELS, "--yes")
    record(root, "battle", "Scavenge", "--gangs", CHOIR, "--gangs", EELS, "--winner", EELS, "--hazard", "dark dreams")
    assert status(root)["ascendant"] == "Chaos"


@pytest.mark.parametrize(
    ("rules", "words"),
    [("sides: [Order, Chaos, Guild]", "two sides"), ("ascendancy: {opens: {Winter: Order}}", "no phase is called")],
)
def test_a_mistake_in_the_section_is_reported(rules, words):
    assert any(words in each for each in trials.problems(FILES | {"rules.yaml": rules}, **UPRISING))


def test_a_gang_with_no_side_is_not_told_that_its_wins_count_for_none(tmp_path):
    assert "no side" not in record(campaign(tmp_path, FILES, **UPRISING), "gang", "Strays")


def test_the_race_for_the_fewest_shows_only_its_leader():
    deaths = battle(CHOIR, gains=f"{{{EELS}: {{deaths: 2}}}}")
    survivor = part(trials.now(FILES | {1: deaths}, **UPRISING), "triumphs").races[-1]
    assert [each.gang for each in survivor.top(1)] == [CHOIR]
