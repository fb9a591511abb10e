"""Mechanisms work in combinations that none of the built-in packs has."""

import pytest

from sumptide.engine.standings import side_total, standings
from sumptide.load import load
from sumptide.views.cycle import CycleView
from support import FIXTURES
from trials import CHOIR, EELS, WIDOWS, as_json, battle, climax, loaded, named, now, refused, states

LEAGUE = "counters: {league: {name: League points, won: 3, drawn: 1, lost: -1, walkover: 2}}\n"


def fixture(name, last):
    return load(FIXTURES / name, {f"cycles/{n:03}.yaml": "" for n in last})


def test_a_tide_runs_on_through_fixed_phases_and_their_downtime_and_stops_with_them():
    result = fixture("monsoon", (5, 6, 7))
    seen = [(j["phase"], j["stage"], j["tide"], [z["level"] for z in j["zones"]]) for j in map(as_json, result.states)]
    assert seen == [
        ("Planting", "The Rains", 1, [0, 1]),
        ("Planting", "The Rains", 1, [1, 2]),
        ("Lantern Week", "The Ebb", 1, [1, 1]),
        ("Harvest", "The Rains", 2, [0, 1]),
        ("Harvest", "The Rains", 2, [1, 2]),
        *[("Ended", "The Rains", 2, [1, 2])] * 2,
    ]
    assert result.problems == []


def test_boons_scars_caps_and_ransoms_work_together_there():
    first, second, festival, *_ = fixture("monsoon", (5,)).states
    assert named(first, "territories", "Rice Store")["income"] == {"min": 70, "max": 70}
    assert [named(second, "territories", "Salt Steps")[key] for key in ("holder", "finds")] == [None, 1]
    assert [each["credits"] for each in as_json(festival)["ransoms"]] == [30]
    assert festival.gangs["Second Wind"].won == 0


def test_a_game_there_is_played_under_its_phase_and_its_level():
    setting = fixture("monsoon", (5,)).now.setting(None, "Rice Store")
    assert [rule.name for rule in setting.rules] == ["Full Holds", "Strong Current", "Overboard"]


def test_territories_need_neither_zones_nor_phases():
    state = fixture("commons", (3,)).now
    assert [(each["key"], each["holder"]) for each in as_json(state)["territories"]] == [("Top Acre", "Blackfaces")]
    assert not {"zones", "tide", "progress"} & set(as_json(state))
    assert (state.measure("Longwools", "credits"), state.phase, state.due) == (4, None, [])


def test_a_bare_league_ranks_by_its_points():
    state = load(FIXTURES / "league").now
    assert [(row.gang, row.scores) for row in standings(state)] == [
        ("Wanderers", (4, 0)),
        ("Rovers", (3, 2)),
        ("Athletic", (1, 0)),
    ]
    game = CycleView(state).games[0]
    assert (list(game.counters), [table.name for table in game.tables]) == (["goals"], ["Weather"])


def test_league_points_follow_from_the_start_and_from_each_result_that_counts():
    gangs = (
        f"- {{name: {CHOIR}, start: {{won: 2, lost: 1}}}}\n- {{name: {EELS}, start: {{won: 1, league: 0}}}}\n- {WIDOWS}"
    )
    three = battle(None, gangs=(CHOIR, EELS, WIDOWS), draw=f"[{CHOIR}, {EELS}]")
    log = {2: three, 3: f"- {{forfeit: {CHOIR}, to: {WIDOWS}}}", 4: battle() + f"- {{forfeit: {CHOIR}, to: {WIDOWS}}}"}
    run = states({"rules.yaml": LEAGUE, "gangs.yaml": gangs} | log, rules="dominion")
    points = [[state.measure(gang, "league") for gang in state.gangs] for state in run.values()]
    assert points == [[5, 0, 0], [6, 1, -1], [6, 1, 1], [6, 1, 1]]


def test_a_house_rule_gives_the_deepening_triumphs():
    rules = "triumphs: {Landlord: {most: territories}, Stalwart: {most: lost}, Miser: {most: credits}}"
    state = now({"rules.yaml": rules, 1: battle(at="Lock Nine") + "- end: Enough"})
    assert [each["leaders"] for each in as_json(state)["triumphs"]] == [[CHOIR], [EELS], []]


def test_a_house_rule_gives_the_underhells_territories_and_they_are_then_what_is_counted():
    camps = f"- camps: {{{EELS}: Fallen Crane}}\n"
    assert now({1: camps}, rules="underhells").measure(EELS, "territories") == 1
    files = {"rules.yaml": "territories: {}", "territories.yaml": "- Lift", 1: camps + battle(at="Lift")}
    state = now(files, rules="underhells")
    assert [state.measure(gang, "territories") for gang in (CHOIR, EELS)] == [1, 0]


@pytest.mark.parametrize(("keys", "phase", "warned"), [("", "Incursion", 1), (", ends: cycles", "Downtime", 0)])
def test_where_there_are_points_cycles_end_a_phase_only_if_it_says_so(keys, phase, warned):
    result = loaded({"rules.yaml": f"phases: {{Incursion: {{cycles: 2{keys}}}}}"}, rules="underhells", cycles=3)
    assert (result.now.phase, len(result.problems)) == (phase, warned)


def test_where_income_follows_battles_a_find_waits_for_its_holders_next_one():
    log = {1: battle("draw", at="Lock Nine", scars=[6, 1]) + f"- {{grant: Lock Nine, to: {WIDOWS}}}", 2: battle()}
    run = states({"rules.yaml": "income_after: battle", 3: battle(gangs=(CHOIR, WIDOWS))} | log)
    assert [named(state, "territories", "Lock Nine")["finds"] for state in run.values()] == [1, 1, 0]


def test_an_ally_takes_its_totals_along_and_leaves_its_wins():
    gangs = f"- {{name: {CHOIR}, side: Malstrain, start: {{reputation: 4}}}}\n- {EELS}"
    log = battle() * 2 + f"- {{ally: {CHOIR}, side: archeo-hunters}}\n" + battle()
    state = now({"gangs.yaml": gangs, 1: log}, rules="underhells")
    totals = [[side_total(state, side, each) for each in ("won", "reputation")] for side in state.rules.sides]
    assert (named(state, "gangs", CHOIR)["side"], totals) == ("Archeo-hunters", [[1, 4], [2, 0]])


def test_league_points_stay_with_the_side_that_they_were_earned_for():
    gangs = f"- {{name: {CHOIR}, side: Malstrain}}\n- {{name: {EELS}, side: Malstrain}}"
    log = battle() + f"- {{forfeit: {EELS}, to: {CHOIR}}}\n- {{ally: {CHOIR}, side: Archeo-hunters}}\n" + battle("draw")
    state = now({"gangs.yaml": gangs, "rules.yaml": LEAGUE, 1: log}, rules="underhells")
    assert [side_total(state, side, "league") for side in ("Archeo-hunters", "Malstrain")] == [1, 3 - 1 + 2 + 1]


@pytest.mark.parametrize(
    ("pack", "rules", "words"),
    [
        ("deepening", "downtime: {text: Rest.}", "`downtime` needs `phases`"),
        ("underhells", "scars: {name: S, die: D3, rows: {A: {roll: 1+}}}", "`scars` needs `territories`"),
        ("dominion", "scars: {name: S, die: D3, rows: {A: {roll: 1+, spill: 1}}}", "only a pack with `zones`"),
        ("dominion", "phases: {Aftermath: {text: Quiet.}}", "nothing says how long"),
        ("dominion", "phases: {Takeover: {ends: points}}", "give the pack `points`"),
        ("dominion", "downtime: {shop: {rope: {}}}", "a shop sells for points"),
        ("dominion", "territories: {home: Palace}", "no type of territory"),
        ("dominion", "pairing: {order: luck}", "no counter"),
        ("dominion", "tables: {Loot: {die: D6, rows: {A: {roll: [1, 3-6]}}}}", "a roll of 2"),
        ("dominion", "tables: {Loot: {die: D6, rows: {A: {roll: [1-5, 9]}, B: {roll: 6}}}}", "needs 9"),
        ("dominion", "tables: {Loot: {die: D6, rows: {A: {roll: '1, 4'}, B: {roll: 2+}}}}", "on a roll of 4"),
    ],
)
def test_a_section_that_lacks_what_it_needs_is_refused(pack, rules, words):
    refused({"rules.yaml": f"#\n{rules}"}, "rules.yaml:2", words, rules=pack)


@pytest.mark.parametrize(
    ("pack", "files", "words"),
    [
        ("underhells", {1: "- {amend: Land, rules: {territories: {}}}"}, "cannot come or go"),
        ("underhells", {1: f"- stats: {{{CHOIR}: {{exploration: 4}}}}"}, "cannot be stated"),
        ("deepening", {"rules.yaml": "counters: {credits: remove}", 1: f"- collect: {{{CHOIR}: 5}}"}, "no counter"),
    ],
)
def test_what_the_log_cannot_say(pack, files, words):
    refused(files, "cycles/001.yaml:1", words, rules=pack)


def test_a_climax_counts_even_in_a_downtime():
    rules = "phases: {War: {cycles: 1}, Rest: {downtime: yes}}"
    state = now({"rules.yaml": rules, 2: climax(early="yes")})
    assert (state.gangs[CHOIR].won, state.setting("Sealing the Seep").rewarded) == (1, True)
