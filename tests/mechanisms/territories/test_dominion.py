import pytest

import trials
from sumptide.engine.records import Collects
from sumptide.views.cycle import CycleView
from trials import CHOIR, EELS, WIDOWS, as_json, battle, challenge, changes, followed, named, part

GANGS = f"- {{name: {CHOIR}, house: Cawdor}}\n- {{name: {EELS}, house: House Escher}}\n- {WIDOWS}\n"
LAND = f"""
    - name: Bone Shrine
    - name: Narco Den
    - {{name: Old Ruins, holder: {EELS}}}
    - {{name: Sludge Sea, holder: {WIDOWS}}}
    - {{name: Choir Loft, type: Settlement, home: {CHOIR}}}
"""
START = {"gangs.yaml": GANGS, "territories.yaml": LAND}
NOTE = "- note: The line that matters is below.\n"


def states(files=None, **options):
    return trials.states(START | (files or {}), rules="dominion", **options)


def now(files=None, **options):
    return trials.now(START | (files or {}), rules="dominion", **options)


def grant(name, to):
    return f"- {{grant: {name}, to: {to}}}\n"


def boons(state, name, gang):
    """The least and the most that it pays, and the gang's Reputation."""
    return (*named(state, "territories", name)["income"].values(), state.measure(gang, "reputation"))


def reputation(run, gang=CHOIR):
    return [state.measure(gang, "reputation") for state in run.values()]


def test_three_cycles_of_occupation_one_of_downtime_and_three_of_takeover():
    run = states(cycles=9)
    assert [state.phase for state in run.values()] == ["Occupation"] * 3 + ["Downtime"] + ["Takeover"] * 3 + [
        "Ended"
    ] * 2
    assert {as_json(state)["progress"] for state in run.values()} == {None}
    assert [CycleView(run[n]).coming[0].cycle for n in (1, 3, 4, 5)] == [4, 4, 5, 8]
    seasons = [state.setting().rules[0].name.split()[-1] for n, state in run.items() if n not in (4, 8, 9)]
    assert seasons == ["Ash", "Ash", "Seasons", "Seasons", "Flame", "Flame"]


@pytest.mark.parametrize(
    ("log", "initials"),
    [
        ({4: "- phase: Occupation"}, "OOOODTTTE"),
        ({2: "- phase: Downtime"}, "ODTTTEEEE"),
        ({5: "- phase: Downtime", 7: "- phase: Ended"}, "OOODDTEEE"),
        ({3: "- {amend: Longer, rules: {phases: {Occupation: {cycles: 4}}}}"}, "OOOODTTTE"),
        ({4: "- {amend: Too late, rules: {phases: {Occupation: {cycles: 5}}}}"}, "OOODTTTEE"),
        ({2: "- {amend: Shorter, rules: {phases: {Occupation: {cycles: 1}}}}"}, "OODTTTEEE"),
    ],
)
def test_a_phase_ends_at_the_first_close_at_which_it_has_had_its_cycles(log, initials):
    assert "".join(state.phase[0] for state in states(log, cycles=9).values()) == initials


@pytest.mark.parametrize(
    ("pin", "initials"), [("", "TTEE"), ("- phase: Takeover", "TTEE"), ("- phase: Downtime", "DTTT")]
)
def test_a_club_that_starts_midway_is_where_the_calendar_has_it_unless_it_says(pin, initials):
    run = states({6: pin, 7: "", 8: "", 9: ""}, **trials.starting_at(6))
    assert "".join(state.phase[0] for state in run.values()) == initials


@pytest.mark.parametrize(
    ("name", "house", "beside", "plain", "own"),
    [
        ("Settlement", "Cawdor", None, (10, 60, 1), (10, 60, 1)),
        ("Refuse Drift", "cawdor", None, (10, 60, 0), (10, 60, 1)),
        ("Corpse Farm", "House Cawdor", None, (0, 0, 0), (0, 0, 1)),
        ("Bone Shrine", "Cawdor House", None, (10, 60, 0), (20, 120, 2)),
        ("Drinking Hole", "Delaque", None, (0, 0, 1), (0, 0, 2)),
        ("Narco Den", "Escher", None, (5, 30, 0), (10, 60, 1)),
        ("Narco Den", "Escher", "Synth Still", (5, 30, 0), (20, 120, 2)),
        ("Smelting Works", "Goliath", "Slag Furnace", (5, 30, 0), (20, 120, 2)),
        ("Mine Workings", "Orlock", None, (10, 60, 0), (10, 60, 2)),
        ("Tech Bazaar", "Van Saar", None, (10, 60, 0), (10, 60, 1)),
        ("Tech Bazaar", "HOUSE VAN SAAR", "Archaeotech Device", (10, 60, 0), (20, 120, 3)),
    ],
)
def test_a_gang_of_the_house_gets_its_version_of_the_boons(name, house, beside, plain, own):
    names = [name, *filter(None, [beside])]
    files = {
        "gangs.yaml": f"- {{name: {CHOIR}, house: {house}}}\n- {{name: {EELS}, house: Squats}}",
        "territories.yaml": "".join(f"- {{name: {each}, holder: {EELS}}}\n" for each in names),
        2: "".join(grant(each, CHOIR) for each in names),
    }
    run = states(files)
    assert (boons(run[1], name, EELS), boons(run[2], name, CHOIR)) == (plain, own)


def test_a_pairing_of_types_needs_one_gang_to_hold_both():
    land = f"- {{name: Narco Den, holder: {EELS}}}\n- {{name: The Vats, type: synth still, holder: {CHOIR}}}"
    run = states({"territories.yaml": land, 2: grant("The Vats", EELS)})
    assert [boons(state, "Narco Den", EELS)[1] for state in run.values()] == [60, 120]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [("income: 0", (0, 0, 2)), ("while_held: {}", (20, 120, 0)), ("while_held: {reputation: -1}", (20, 120, -1))],
)
def test_a_territorys_own_keys_replace_its_types_house_versions_and_all(keys, expected):
    state = now({"territories.yaml": f"- {{name: Bone Shrine, holder: {CHOIR}, {keys}}}"})
    assert boons(state, "Bone Shrine", CHOIR) == expected


def test_a_type_keeps_its_territories_through_two_changes_of_name():
    files = {
        "rules.yaml": "territories: {types: {Bone Shrine: {name: Reliquary}}}",
        "territories.yaml": f"- {{name: Crypt, type: Reliquary, holder: {CHOIR}}}\n- Bone Shrine",
        2: "- {amend: Again, rules: {territories: {types: {Reliquary: {name: Ossuary}}}}}",
    }
    state = now(files)
    assert [boons(state, name, CHOIR) for name in ("Crypt", "Bone Shrine")] == [(20, 120, 2), (10, 60, 2)]


def test_a_home_pays_and_lends_while_its_gang_is_there_but_is_not_counted():
    run = states({2: f"- leave: {CHOIR}", 3: f"- join: {CHOIR}"})
    assert [named(state, "territories", "Choir Loft")["holder"] for state in run.values()] == [CHOIR, None, CHOIR]
    assert reputation(run) == [1, 0, 1]
    assert (named(run[3], "gangs", CHOIR)["income"]["max"], run[3].measure(CHOIR, "territories")) == (60, 0)
    assert named(run[1], "triumphs", "Dominator")["leaders"] == [EELS, WIDOWS]


def test_a_newcomer_gets_its_home_and_what_starts_with_it_as_it_joins():
    land = f"- {{name: Digs, home: {EELS}}}\n- {{name: Gift, from: 2, holder: {EELS}}}"
    log = {2: f"- join: {EELS}", 3: f"- leave: {EELS}\n- join: {EELS}"}
    run = states({"territories.yaml": land} | log)
    holders = [[each["holder"] for each in as_json(state)["territories"]] for state in run.values()]
    assert holders == [[None], [EELS, EELS], [EELS, None]]


def test_what_is_won_before_its_holder_joins_stays_won():
    log = battle(gangs=(CHOIR, WIDOWS), at="Gift") + f"- join: {EELS}"
    state = now({"territories.yaml": f"- {{name: Gift, holder: {EELS}}}", 1: log})
    assert named(state, "territories", "Gift")["holder"] == CHOIR


def test_a_territory_is_in_no_state_after_its_last_cycle_and_takes_its_boons_along():
    run = states({"territories.yaml": f"- {{name: Bone Shrine, holder: {CHOIR}, until: 2}}"}, cycles=3)
    assert [len(as_json(state)["territories"]) for state in run.values()] == [1, 1, 0]
    assert reputation(run) == [2, 2, 0]
    assert (
        changes(run[3]) == list(CycleView(run[1]).coming[0].changes) == [f"Bone Shrine is gone, and {CHOIR} lose it."]
    )


def test_stats_state_a_total_with_what_is_lent_and_later_changes_move_it_on():
    log = {
        1: grant("Bone Shrine", CHOIR) + f"- stats: {{{CHOIR}: {{reputation: 4, wealth: 900}}}}",
        2: f"- {{award: Shame, gains: {{{CHOIR}: {{reputation: -3, wealth: 50}}}}}}",
        3: grant("Bone Shrine", "nobody"),
    }
    run = states(log)
    assert (reputation(run), run[3].measure(CHOIR, "wealth")) == ([4, 1, -1], 950)


def test_after_a_battle_each_gang_is_told_what_it_then_holds_and_only_collect_adds_it():
    run = states({1: battle(at="Bone Shrine"), 2: f"- collect: {{{CHOIR}: 70}}\n" * 2, 4: battle()})
    told = {fact.gang: [each.name for each in fact.payments] for fact in run[1].entries[0].facts_of(Collects)}
    assert told == {CHOIR: ["Bone Shrine", "Choir Loft"], EELS: ["Old Ruins"]}
    assert [state.measure(CHOIR, "credits") for state in run.values()] == [0, 140, 140, 140]
    assert followed(run[4]) == ["It goes on nobody's record."]


def test_an_income_that_varies_is_shown_in_its_words_and_counts_as_nothing():
    state = now({"territories.yaml": f"- {{name: Cards, income: 'Varies: by the draw', holder: {CHOIR}}}"})
    assert part(state, "territories").all["Cards"].income.sum == "varies, by the draw"
    assert named(state, "gangs", CHOIR)["income"] == {"min": 0, "max": 0}


@pytest.mark.parametrize(
    ("cycle", "log", "advice"),
    [
        (1, battle(at="Bone Shrine"), None),
        (1, challenge(at="Bone Shrine") + battle(at="Bone Shrine"), None),
        (1, battle(at="Old Ruins"), 'type "Bone Shrine" or "Narco Den"'),
        (1, challenge(at="Bone Shrine") + challenge(gangs=(EELS, WIDOWS), at="Bone Shrine"), 'type "Narco Den"'),
        (1, challenge(at="Bone Shrine") + challenge(at="Narco Den") + challenge(at="Old Ruins"), None),
        (4, challenge(at="Sludge Sea") + grant("Old Ruins", CHOIR) + f"- stats: {{{EELS}: {{rating: 9}}}}", None),
        (5, battle() + battle(at="Old Ruins") + battle(at="Old Ruins"), None),
        (5, battle(at="Bone Shrine"), 'type "Old Ruins"'),
        (5, challenge(at="Sludge Sea") + battle(at="Sludge Sea"), 'type "Old Ruins"'),
        (5, grant("Old Ruins", WIDOWS) + f"- {{forfeit: {EELS}, to: {CHOIR}, at: Narco Den}}", "remove `at`"),
    ],
)
def test_a_stake_that_the_phase_does_not_allow_gets_one_warning(cycle, log, advice):
    found = trials.loaded(START | {cycle: log}, rules="dominion").problems
    assert [(each.kind, each.message.endswith(advice)) for each in found] == ([("stake", True)] if advice else [])


def test_a_result_for_such_a_stake_applies_as_usual():
    assert named(now({5: battle(at="Bone Shrine")}), "territories", "Bone Shrine")["holder"] == CHOIR


@pytest.mark.parametrize(
    ("cycle", "entry", "words"),
    [
        (1, battle(at="Choir Loft"), "never staked"),
        (1, challenge(at="Choir Loft"), "never staked"),
        (1, f"- {{forfeit: {CHOIR}, to: {EELS}, at: Choir Loft}}", "never staked"),
        (1, grant("Choir Loft", "nobody"), "never staked or given away"),
        (1, battle(at="Bone Shrine", scars=3), "no scar"),
        (1, f"- collect: {{{CHOIR}: -5}}", "too small"),
        (1, f"- stats: {{{CHOIR}: {{won: 5}}}}", "no counter"),
        (1, f"- {{ally: {CHOIR}, side: Law}}", "no side"),
        (4, battle(at="Bone Shrine"), "nothing at stake"),
        (4, battle(gains=f"{{{CHOIR}: {{kills: 1}}}}"), "earns nothing"),
        (4, battle(captives=f"{{fighter: Meg, of: {EELS}}}"), "takes no captives"),
        (4, f"- {{forfeit: {EELS}, to: {CHOIR}, at: Old Ruins}}", "nothing is at stake"),
        (8, battle(), "with its last phase"),
        (8, f"- collect: {{{CHOIR}: 5}}", "with its last phase"),
    ],
)
def test_what_the_log_cannot_say(cycle, entry, words):
    trials.refused(START | {cycle: NOTE + entry}, f"cycles/{cycle:03}.yaml:2", words, rules="dominion")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("type: Bone Shine", 'did you mean "Bone Shrine"'),
        (f"home: {CHOIR}, holder: {EELS}", "remove `holder`"),
        ("from: 3, until: 2", "comes before `from`"),
        ("pin: [40, 120]", "two numbers from 0 to 100"),
        ("pin: 40", "two numbers"),
        ("while_held: {fame: 1}", "no counter"),
        ("zone: Sump", "no zone"),
    ],
)
def test_what_a_territory_cannot_say(keys, words):
    files = {"territories.yaml": f"- Wastes\n- {{name: Odd, {keys}}}"}
    trials.refused(files, "territories.yaml:2", words, rules="dominion")


def test_a_territory_cannot_be_staked_after_its_last_cycle():
    files = {"territories.yaml": "- {name: Ice, until: 1}", 2: battle(at="Ice")}
    trials.refused(files, "cycles/002.yaml:1", "only until cycle 1", rules="dominion")


def test_the_five_triumphs_take_a_last_word_from_the_rosters():
    log = {1: battle(at="Bone Shrine", gains=f"{{{EELS}: {{kills: 3}}}}"), 8: f"- stats: {{{WIDOWS}: {{wealth: 9}}}}"}
    assert {each["name"]: each["leaders"] for each in as_json(now(log))["triumphs"]} == {
        "Dominator": [CHOIR, EELS, WIDOWS],
        "Slaughterer": [EELS],
        "Creditor": [WIDOWS],
        "Warmonger": [CHOIR, EELS],
        "Powerbroker": [CHOIR],
    }


@pytest.mark.parametrize(
    ("file", "entry", "words"),
    [
        ("territories.yaml", "Archeotech Device", "add `type: Archaeotech Device`"),
        ("territories.yaml", "Settlement 2", "add `type: Settlement`"),
        ("territories.yaml", "{name: Old Ruin, income: 0}", None),
        ("territories.yaml", "Toll Gate", None),
        ("gangs.yaml", "{name: B, house: House Cawdoor}", 'did you mean "Cawdor"'),
        ("gangs.yaml", "{name: B, house: Van-Saar}", None),
        ("gangs.yaml", "{name: B, house: Enforcers}", None),
    ],
)
def test_a_name_that_just_misses_its_boons_is_warned_of(file, entry, words):
    found = trials.warnings({file: f"- Zed\n- {entry}"}, rules="dominion")
    assert [each.startswith(f"{file}:2:") and words in each for each in found] == ([True] if words else [])


def test_a_house_cannot_have_two_versions_of_one_type():
    rules = "#\nterritories: {types: {Bone Shrine: {houses: {House Cawdor: {income: 5}}}}}"
    trials.refused({"rules.yaml": rules}, "rules.yaml:2", 'the same House as "Cawdor"', rules="dominion")


def test_a_house_rule_adds_to_the_pool_and_takes_from_it():
    pool = now({"rules.yaml": "pairing: {pool: {Ours: 1, The Trap: remove}}"}).rules.pairing.pool
    assert (len(pool), pool["Ours"].at_once, "The Trap" in pool) == (6, 1, False)


def test_the_forecast_tells_of_a_territory_that_goes_and_of_none_that_is_to_come():
    state = now({"territories.yaml": "- {name: Secret, from: 2, until: 5}\n- {name: Ice, until: 2}"})
    assert [each.changes for each in CycleView(state).coming][:1] == [("Ice is gone.",)]
    assert "Secret" not in str(CycleView(state).coming)
