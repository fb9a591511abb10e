import pytest

from trials import (
    CHOIR,
    DISTRICT,
    SUMP,
    as_json,
    battle,
    climax,
    levels,
    loaded,
    named,
    now,
    part,
    problems,
    refused,
)


def rules(text, **options):
    return now({"rules.yaml": text}, **options).rules


def test_a_change_keeps_the_rest_and_the_prose_follows_it():
    result = loaded({"rules.yaml": "Effects:\n  fog rolls in:\n    values: {range: 9”}"})
    fog = result.now.rules.effects["The Fog Rolls In"]
    assert (fog.level, fog.brief) == (3, 'Sight 9"; full cover beyond.')
    assert [rule.path[2:] for rule in result.campaign.house_rules] == [("values", "range"), ("brief",), ("text",)]
    assert result.campaign.house_rules[0][1:4] == ('12"', "9”", ("rules.yaml", 3))


def test_effects_are_added_and_removed_by_name():
    result = loaded({"rules.yaml": "effects:\n  Bad Air: remove\n  Rust Lung: {level: 1, text: Cough.}"})
    assert named(result.now, "zones", SUMP)["effects"] == ["Rust Lung"]
    assert [
        (rule.path[-1], rule.before is None, rule.after is None, rule.place.file)
        for rule in result.campaign.house_rules
    ] == [
        ("Rust Lung", True, False, "rules.yaml"),
        ("Bad Air", False, True, "rules.yaml"),
    ]


def test_an_entry_is_found_by_its_aka_or_its_shown_name():
    assert rules("zones: {District: {cap: none}}").zones[DISTRICT].cap is None
    changed = rules("phases: {Incursion: {conditions: {Heavy Skies: {text: Dim.}}}}", rules="underhells")
    assert [(kind, rule.text) for kind, rule in changed.phases["Incursion"].conditions.items()][2:] == [
        ("Darkness", "Dim.")
    ]


def test_a_renamed_entry_answers_to_both_names_and_shows_the_new_one():
    text = "zones: {Sump: {name: The Pit}}\nscars: {rows: {Toxic Spill: {name: Ooze}}}\ncounters: {credits: Scrip}"
    log = "".join(
        battle(at="Black Weir", scars=scar, gains=f"{{{CHOIR}: {{{counter}: 1}}}}")
        for scar, counter in [("Toxic Spill", "credits"), ("ooze", "scrip")]
    )
    state = now({"rules.yaml": text, 1: log})
    assert [named(state, "territories", "Black Weir")[key] for key in ("zone", "level_offset")] == ["The Pit", 2]
    assert (part(state, "tide").summary().headline[-5:], state.gangs[CHOIR].counters) == ("Pit 1", {"credits": 2})


def test_renaming_an_entry_that_is_only_a_text_keeps_the_text():
    result = loaded({"rules.yaml": "chapters: {Standings: {name: League table}}"})
    assert result.now.rules.chapters["League table"].text.startswith("Gangs are ranked")
    assert [rule.path[-1] for rule in result.campaign.house_rules] == ["name"]


def test_a_counter_needs_no_more_than_its_key():
    assert list(rules("counters:\n  bounties:").counters) == ["reputation", "credits", "rating", "wealth", "bounties"]


def test_a_heading_with_nothing_under_it_is_no_house_rule():
    assert loaded({"rules.yaml": "terms:\ncounters:"}, rules="underhells").campaign.house_rules == ()


def test_the_schedule_and_the_climax_can_change():
    text = "schedule: {peak: {rows: {1: [5, 5, 5]}}, rising: {rows: {5: remove}}}\nclimax: {pick: {lowers: 2}}"
    run = loaded({"rules.yaml": text, 22: climax(pick="District"), 26: ""}).states
    assert [levels(run[n - 1]) for n in (21, 22, 26)] == ["555", "444", "313"]


def test_whole_parts_can_go():
    state = now(
        {"rules.yaml": "hazards: remove\nscars: remove\nbonus: remove\nclimax: remove", 21: battle(at="Black Weir")}
    )
    assert (named(state, "territories", "Black Weir")["hazard_chance"], as_json(state)["battles"][0]["bonus"]) == (
        "0",
        False,
    )
    assert [each.kind for each in state.due] == ["designate"]


def test_a_built_in_scenario_can_change():
    pit = rules("scenarios: {Escape the Pit!: {values: {band: 3}}}").scenarios["Escape the Pit!"]
    assert pit.diagram.features["Deployment"].size == 3


def test_a_new_name_that_is_like_an_old_one_is_warned_of():
    (warning,) = loaded({"rules.yaml": "effects:\n  Bad Airs: {level: 2}"}).problems
    assert 'beside "Bad Air"' in warning.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("effects:\n  Bad Ari: {text: Cough.}", 'did you mean "Bad Air"?'),
        ("effects:\n  Bad Ari: remove", '"Bad Air"'),
        ("effects:\n  Rust Lung: {text: Cough.}", "`level` is missing"),
        ("effects:\n  Bad Air: none", "`Bad Air: remove`"),
        ("effects:\n  Bad Air: {level: 6}", "past `top_level`"),
        ("effects:\n  Bad Air: {name: unstable ground}", "twice"),
        ("effects:\n  Bad Air: {text: Roll $dice.}", 'did you mean "$die"'),
        ("effects:\n  Bad Air: {text: Pay $5.}", "type $$"),
        ("effects:\n  Bad Air: {values: {die: remove}}", "nothing here is called $die"),
        ("#\nefects: {Bad Air: remove}", 'did you mean "effects"?'),
        ("zones:\n  The Sunp: {cap: 2}", 'did you mean "The Sump"?'),
        ("zones:\n  District: {capp: 2}", 'did you mean "cap"?'),
        ("zones:\n  District: {cap: lots}", "a number, or none"),
        ("zones:\n  District: {income: '1,5'}", "2 or 1.5"),
        ("zones:\n  District: {rules: Pitch Blak}", 'did you mean "Pitch Black"?'),
        ("zones:\n  The Roots: {}", "needs 4 levels"),
        ("zones:\n  Sump: remove", "needs 2 levels"),
        ("schedule:\n  peak: {rows: {1: [5, 5]}}", "needs 3 levels"),
        ("schedule:\n  peak: remove", "add `peak` and `falling`"),
        ("#\nhazards: {rows: {Spore Cloud: remove}}", "no row covers a roll of 3"),
        ("#\nhazards: {die: D8}", "a roll of 7 or 8"),
        ("hazards:\n  rows: {Spore Cloud: {roll: 2-3}}", 'overlaps "Sludge Jellies"'),
        ("hazards:\n  rows: {Spore Cloud: {roll: 9}}", "a D6 cannot roll"),
        ("hazards:\n  rows: {The Deep Tremor: {from_round: 2}}", "both `in_round` and `from_round`"),
        ("counters:\n  won: Wins", "counted already"),
        ("counters:\n  reputation: remove", "with this, deepening/pack.yaml:"),
        ("chapters:\n  text: Indented too little.", "indent it under"),
        ("#\ntop_level: 4", "past `top_level`"),
        ("#\nprogression: phases", "`phases` is missing"),
        ("#\n- effects: {}", "remove any dashes"),
    ],
)
def test_a_faulty_house_rule_makes_one_message_in_rules_yaml(text, words):
    refused({"rules.yaml": text, 1: battle(at="Lock Nine", scars=3)}, "rules.yaml:2", words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("phases:\n  Downtime: {cycles: 2}", 'type "First Downtime" or "Second Downtime"'),
        ("phases:\n  Delving: remove", "also the name of what follows"),
        ("phases:\n  Delving: {region: Abyss}", 'did you mean "Secundan Abyss"?'),
        ("triumphs:\n  Landlord: {most: fame}", "no counter"),
        ("triumphs:\n  Explorator: {side: Malstrain}", "only wins"),
        ("downtime:\n  shop: {extra camp: {limit: 2}}", "only one extra camp"),
    ],
)
def test_a_faulty_house_rule_for_phases_does_too(text, words):
    refused({"rules.yaml": text}, "rules.yaml:2", words, rules="underhells")


def test_several_faults_come_together():
    found = problems({"rules.yaml": "effects:\n  Bad Air: {level: x}\n  Gloom: remove\nbonus: {reward: $prize}"})
    assert [message.split(": ")[0] for message in found] == ["rules.yaml:2", "rules.yaml:3", "rules.yaml:4"]


@pytest.mark.parametrize(
    ("counters", "key", "keys"),
    [
        ("{rating: Gang rating}", "rating", ["reputation", "credits", "wealth", "rating"]),
        ("{stash: Wealth}", "stash", ["reputation", "credits", "rating", "stash"]),
        ("{credits: remove, cash: Credits}", "cash", ["reputation", "rating", "wealth", "cash"]),
    ],
)
def test_a_clubs_own_counter_hides_a_built_in_one_of_the_same_key_or_name(counters, key, keys):
    own = rules(f"counters: {counters}").counters
    assert (list(own), own[key].stated, own[key].underdog) == (keys, False, False)


def test_a_built_in_counter_can_still_be_changed_in_part():
    rating = rules("counters: {rating: {label: Cost}}").counters["rating"]
    assert (rating.name, rating.label, rating.stated) == ("Rating", "Cost", True)


def test_a_bare_text_replaces_that_of_an_entry_which_is_only_prose():
    assert rules("chapters: {Standings: Ours.}\nstandings: won").chapters["Standings"].text == "Ours."
    steps = rules("downtime: {steps: {A. Recover: Ours.}}", rules="underhells").downtime.steps
    assert steps["A. Fighters Recover"].text == "Ours."
    refused({"rules.yaml": "downtime: {side_battles: none}"}, "rules.yaml:1", "several parts", rules="underhells")


def test_the_shown_name_of_a_removed_entry_is_free_for_a_new_one():
    text = "downtime: {steps: {D. Fresh Recruitment: Ours., D. Resupply: remove}}"
    assert rules(text, rules="underhells").downtime.steps["D. Fresh Recruitment"].text == "Ours."


@pytest.mark.parametrize(("typed", "dice"), [("D6x10", "D6×10"), ("a few", "None")])
def test_what_goods_are_rolled_up_to_follows_their_text(typed, dice):
    text = f"downtime: {{shop: {{equipment: {{values: {{worth: {typed}}}}}}}}}"
    equipment = rules(text, rules="underhells").downtime.shop["equipment"]
    assert (typed in equipment.text, str(equipment.worth)) == (True, dice)


def test_prose_that_a_house_rule_outdates_goes_from_then_on_and_is_no_house_rule_itself():
    ruling = "The Sump has no cap"
    log = {n: f"- {{amend: Why, rules: {{zones: {{Sump: {{cap: {cap}}}}}}}}}" for n, cap in ((2, 2), (3, "remove"))}
    result = loaded(log)
    assert [ruling in state.rules.rulings for state in result.states] == [True, False, True]
    assert [each.path[-1] for each in result.campaign.house_rules] == ["cap", "cap"]
    assert ruling in rules(f"zones: {{Sump: {{cap: 2}}}}\nrulings: {{{ruling}: {{text: It has now.}}}}").rulings


@pytest.mark.parametrize("roll", ["[2, 11-12]", "'2, 11–12'", "11+ or 2"])
def test_a_row_may_have_several_rolls(roll):
    table = rules(f"tables: {{Loot: {{die: 2D6, rows: {{Junk: {{roll: 3-10}}, Gem: {{roll: {roll}}}}}}}}}").tables[
        "Loot"
    ]
    assert [total for total, row in table.by_roll().items() if row.name == "Gem"] == [2, 11, 12]


@pytest.mark.parametrize(("pack", "word"), [("deepening", "tide"), ("underhells", "phases")])
def test_a_house_rule_may_cite_the_progression_as_it_could_in_the_first_release(pack, word):
    assert rules("text: A game of $progression.", rules=pack).text == f"A game of {word}."
