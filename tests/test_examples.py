import pytest

import support
from sumptide.load import load
from sumptide.mechanisms.shop.events import Spend
from sumptide.model.events import Battle
from trials import as_json


def events(loaded):
    return [entry.event for state in loaded.states for entry in state.entries]


@pytest.mark.parametrize("root", support.EXAMPLES)
def test_an_example_is_marked_as_fiction_and_owes_only_its_open_challenges(root):
    loaded = load(root)
    assert loaded.problems == [] and "fiction" in loaded.campaign.settings.credit
    # In Necromunda Skirmish, a captive of this cycle is due until the ransom is settled after it.
    unsettled = ["captive"] * (loaded.campaign.settings.rules == "skirmish")
    assert [due.kind for state in loaded.states for due in state.due] == ["result"] * 3 + unsettled
    assert loaded.now.battles
    assert support.run("check", root, "--strict").exit_code == 0


def test_sump_sink_shows_the_tide_near_its_peak():
    loaded = load(support.SUMP_SINK)
    now = as_json(loaded.now)
    assert now["cycle"] == 23
    assert [(zone["level"], zone["reclassified"]) for zone in now["zones"]] == [(3, True), (4, True), (5, False)]
    assert sum(each["designations"] == ["Flooded"] for each in now["territories"]) == 3
    battles = [event for event in events(loaded) if isinstance(event, Battle)]
    assert {scar for battle in battles for scar in battle.scars} == set(loaded.now.rules.scars.rows)
    assert any(battle.tied for battle in battles) and any(len(battle.gangs) > 2 for battle in battles)
    assert {"join", "leave"} <= {event.kind for event in events(loaded)}


def test_secundus_has_come_through_both_downtimes():
    loaded = load(support.SECUNDUS)
    assert loaded.now.phase == "Survival"
    spending = [state for state in loaded.states if any(isinstance(entry.event, Spend) for entry in state.entries)]
    assert [state.phase for state in spending] == ["Downtime", "Downtime"]
    assert [entry.counts for entry in spending[0].battles] == [False]


def test_tallow_reach_is_in_its_takeover_with_ransoms_paid_and_captives_held():
    loaded = load(support.TALLOW_REACH)
    now = as_json(loaded.now)
    assert (now["phase"], len(now["captives"]), sum(bool(each["home"]) for each in now["territories"])) == (
        "Takeover",
        2,
        6,
    )
    assert [each["credits"] for state in loaded.states for each in as_json(state)["ransoms"]] == [55, 60]


@pytest.mark.parametrize("root", support.EXAMPLES)
def test_an_example_shows_captives_figures_income_and_stories(root):
    loaded = load(root)
    assert {"captive", "stats", "collect", "story"} <= {event.kind for event in events(loaded)}
    assert as_json(loaded.now)["captives"] and loaded.now.chapter
    assert any(each.briefing for each in loaded.now.challenges)
