import trials
from command_support import named, record, snapshot, status
from handout_support import context_of, htmls, said
from sumptide.handouts.paper.catalogue import to_print
from sumptide.views.cycle import CycleView
from support import campaign
from trials import CHOIR, EELS, WIDOWS, as_json, changes, states
from uprising_support import CHAOS_WINS, FILES, UPRISING


def debtors(log, **options):
    return [due.about for due in trials.now(FILES | log, **options, **UPRISING).due if due.kind == "ruin"]


def test_each_gang_owes_one_when_chaos_takes_over_and_the_debt_lapses():
    assert debtors({1: CHAOS_WINS}, cycles=2) == [CHOIR, EELS, WIDOWS]
    assert debtors({1: CHAOS_WINS, 2: CHAOS_WINS}, cycles=3) == []
    assert debtors({3: CHAOS_WINS}, cycles=4) == [CHOIR, EELS, WIDOWS]
    assert debtors({}, cycles=5) == []


def test_a_ruin_pays_its_present_holders_debt_and_a_newcomer_owes_none():
    log = f"- join: {WIDOWS}\n- {{grant: Gate, to: {EELS}}}\n- ruin: Gate"
    assert debtors({1: CHAOS_WINS, 2: log}) == [CHOIR]


def test_a_gang_with_nothing_left_to_ruin_owes_nothing():
    assert debtors({1: f"- ruin: Attic\n{CHAOS_WINS}"}, cycles=2) == [CHOIR, EELS]


def test_ruin_ends_credits_and_lent_counters_and_yields_nothing_before_damnation():
    run = states(FILES | {1: "- ruin: Block"}, cycles=5, **UPRISING)
    early, late = (named(as_json(run[n])["gangs"], CHOIR) for n in (1, 5))
    assert (early["income"], early["counters"]["reputation"]) == ({"min": 30, "max": 180}, 0)
    assert early["yields"]["meat"] == {"min": 0, "max": 0}
    assert late["yields"] == {"meat": {"min": 3, "max": 18}, "scavenging": {"min": 3, "max": 9}}
    assert late["income"]["max"] == 0 and "Every territory is Ruined." in changes(run[5])


def test_all_stay_ruined_after_the_end_and_for_a_club_that_starts_in_damnation():
    for state in (
        trials.now(FILES, cycles=8, **UPRISING),
        trials.now(FILES | {6: ""}, **trials.starting_at(6), **UPRISING),
    ):
        assert all(each["ruined"] for each in as_json(state)["territories"])


def test_ruining_one_twice_warns_and_pays_no_debt():
    loaded = trials.loaded(FILES | {1: f"- ruin: Gate\n{CHAOS_WINS}", 2: "- ruin: Gate"}, **UPRISING)
    assert ["Ruined already" in each.message for each in loaded.problems] == [True]
    assert len(loaded.now.due) == 3


def test_record_ruins_one_and_writes_nothing_the_second_time(tmp_path):
    root = campaign(tmp_path, FILES | {1: CHAOS_WINS}, cycles=2, **UPRISING)
    assert "Gate is Ruined" in record(root, "ruin", "gate")
    before = snapshot(root)
    record(root, "ruin", "gate")
    assert snapshot(root) == before and named(status(root)["territories"], "Gate")["ruined"]


def test_a_card_turns_over_and_is_reprinted(tmp_path):
    context = context_of(campaign(tmp_path, FILES | {2: "- ruin: Gate"}, cycles=2, **UPRISING))
    assert "deck-changed" in [each.name for each in to_print(context)]
    card = said(htmls(context)["deck-changed"])
    assert "Ruined · Ash Gate" in card and "2D3" in card and "2D6×10" not in card and "Loft" not in card


def test_a_result_asks_for_meat_only_in_damnation():
    run = states(FILES, cycles=5, **UPRISING)
    assert ["meat" in CycleView(run[n]).game().counters for n in (1, 5)] == [False, True]
