"""What the handouts say of captives, ratings, income and the turns of a campaign."""

import support
from handout_support import context_of, htmls, printed, said
from sumptide.handouts.paper.book import Rulebook
from sumptide.handouts.paper.catalogue import reprints

FIGHT = "gangs: [Gutter Choir, Iron Eels]"
SHEET = "battle-gutter-choir-v-iron-eels"
CLIMAX = f"- {{climax: Sealing the Seep, {FIGHT}, winner: Iron Eels, champion: Old Mag}}"
CAPTURE = f"- {{battle: Raid, {FIGHT}, winner: Iron Eels, captives: [{{fighter: Pip, of: Gutter Choir, value: 115}}]}}"
DOMINION = {
    "gangs.yaml": "- {name: Gutter Choir, house: Cawdor}\n- {name: Iron Eels, house: Orlock}",
    "territories.yaml": "- {name: Bone Shrine, holder: Iron Eels}\n- {name: Loft, type: Settlement, home: Iron Eels}",
}


def texts(root, **options):
    return {name: said(html) for name, html in htmls(context_of(root, **options)).items()}


def test_a_territorys_card_and_sheet_have_the_boons_of_its_holder_and_of_its_house(tmp_path):
    files = DOMINION | {1: f"- {{challenge: Raid, at: Bone Shrine, {FIGHT}}}"}
    sheets = texts(support.campaign(tmp_path, files, rules="dominion"))
    for name in ("deck-1", SHEET):
        assert all(each in sheets[name] for each in ("2D6×5", "For Cawdor", "4D6×5", "+2 Reputation")), name
    assert "Loft Home Iron Eels D6×10 +1 Reputation" in sheets["tracker"]
    assert "Iron Eels: 20–120 credits." in sheets["bulletin"]
    assert "2D6×5 from Bone Shrine" in sheets[SHEET]


def test_a_sheet_names_the_likely_underdog_and_its_slip_asks_for_rating_and_wealth(tmp_path):
    log = f"- stats: {{Gutter Choir: {{rating: 990}}, Iron Eels: {{rating: 1400}}}}\n- {{challenge: Raid, {FIGHT}}}"
    sheet = texts(support.campaign(tmp_path, {1: log}))[SHEET]
    choir, eels = sheet.split("Gutter Choir")[1].split("Iron Eels")
    assert "Rating 990" in choir and "likely Underdog" in choir and "Crew rating" in choir
    assert "Rating 1400" in eels and "Underdog" not in eels
    assert "Rating now Wealth now" in sheet


def test_the_slip_insists_on_captives_only_where_all_who_fall_are_taken(tmp_path):
    log = f"- {{challenge: Raid, at: Black Weir, {FIGHT}}}"
    low, high = (texts(support.campaign(tmp_path / str(n), {n: log}, cycles=n))[SHEET] for n in (1, 21))
    assert "Captives" in low and "must fill" not in low
    assert "must fill this in. The Sump Hungers" in high


def test_captives_are_on_the_bulletin_and_their_ransoms_on_the_checklist(tmp_path):
    root = support.campaign(tmp_path, DOMINION | {1: CAPTURE}, rules="dominion", cycles=4)
    assert "Pip of Gutter Choir, held by Iron Eels" in texts(root, cycle=2)["bulletin"]
    assert "Going home Captive Of Captor Value Ransom Pip Gutter Choir Iron Eels 115 60" in texts(root)["checklist"]


def test_sides_have_totals_and_a_box_on_the_slip(tmp_path):
    files = {
        "gangs.yaml": "- {name: Gutter Choir, side: Red}\n- {name: Iron Eels, side: Blue}",
        "rules.yaml": "sides: [Red, Blue]",
        1: f"- {{battle: Raid, {FIGHT}, winner: Iron Eels}}",
        2: f"- {{challenge: Raid, {FIGHT}}}",
    }
    sheets = texts(support.campaign(tmp_path, files))
    assert "1 Blue" in sheets["bulletin"] and "2 Red" in sheets["bulletin"]
    assert "Wealth now Side" in sheets[SHEET]


def test_the_bulletin_tells_what_changed_after_the_last_was_printed(tmp_path):
    root = support.campaign(tmp_path, {26: CLIMAX, 27: f"- {{challenge: Raid, {FIGHT}}}"}, cycles=28)
    after = texts(root, cycle=27)
    assert "The Drowned District falls to level 4" in after["bulletin"].partition("Late in cycle 26")[2]
    assert "Seep-Wright (Old Mag)" in after[SHEET]
    assert "zone-sump" in [each.name for each in reprints(context_of(root, cycle=27))]
    assert "Late in" not in texts(root)["bulletin"]


def test_at_the_peak_a_zone_card_forecasts_only_the_fall_that_will_come(tmp_path):
    cards = texts(support.campaign(tmp_path, cycles=26))
    assert "Cycle 31, if the climax has been played by then. The Sprawl falls to level 3" in cards["zone-sprawl"]
    assert "After the climax. The Sump falls to level 4" in cards["zone-sump"]


def test_stories_briefings_holidays_and_flavour_reach_the_paper(tmp_path):
    log = f"""
        - story: The Long Wet
        - {{opens: 2026-05-01, for_cycle: 3}}
        - {{challenge: Raid, {FIGHT}, briefing: The *lamps* are out.}}
    """
    sheets = texts(support.campaign(tmp_path, {1: log}, settings="starts: 2026-03-05"))
    assert all("The Long Wet" in sheets[name] for name in ("bulletin", "tracker"))
    assert "Cycle 3 opens on 1 May 2026" in sheets["bulletin"]
    assert "The lamps are out." in sheets[SHEET]
    assert all("You can taste the filter giving up." in sheets[name] for name in ("deck", "zone-sump"))


def test_only_the_second_downtimes_checklist_has_its_own_rule():
    assert ["Ferryman" in texts(support.SECUNDUS, cycle=n)["checklist"] for n in (4, 8)] == [False, True]


def test_dice_tables_are_printed_where_they_are_rolled(tmp_path):
    def table(name):
        return f"tables: {{{name}: {{die: D6, rows: {{{name} low: {{roll: 1-3}}, {name} high: {{roll: 4-6}}}}}}}}"

    files = {
        "rules.yaml": table("Loot"),
        "scenarios/dig.yaml": f"name: Dig\n{table('Cave-in')}",
        1: f"- {{challenge: Dig, {FIGHT}}}",
    }
    sheets = texts(support.campaign(tmp_path, files))
    assert "4–6 Loot high" in sheets["quick-reference"]
    assert all("4–6 Cave-in high" in sheets[name] for name in ("scenario-dig", SHEET))
    assert "The quick reference has Loot." in sheets[SHEET]


def test_without_triumphs_or_honours_the_standings_name_the_winner(tmp_path):
    root = support.campaign(tmp_path, {1: f"- {{battle: Raid, {FIGHT}, winner: Iron Eels}}\n- end: Over"})
    assert "First place Awarded to Iron Eels" in texts(root)["certificates"]
    assert "certificates" not in texts(support.campaign(tmp_path, {1: "- end: Over"}))


def test_the_last_bulletin_names_every_winner_of_a_shared_title(tmp_path):
    root = support.campaign(tmp_path, {1: "- {end: Over, honours: {Best Painted: [Iron Eels, Ash Widows]}}"})
    bulletin = texts(root)["bulletin"]
    assert "Best Painted goes to Iron Eels and Ash Widows" in bulletin
    assert "The honours Best Painted: Iron Eels and Ash Widows." in bulletin


def test_there_is_no_checklist_once_the_last_downtime_is_over():
    assert ["checklist" in htmls(context_of(support.SECUNDUS, cycle=n)) for n in (7, 8, 9)] == [True, True, False]


def test_the_checklist_is_asked_for_only_in_a_downtime():
    def asked(cycle):
        return "checklist" in [each.name for each in reprints(context_of(support.SECUNDUS, cycle=cycle))]

    assert [asked(cycle) for cycle in (4, 5, 8, 9)] == [True, False, True, False]


def test_a_scenario_tables_row_gives_its_scenarios_once(tmp_path):
    rows = (
        "{Raids: {roll: 1-3, scenarios: [Looters, The Trap]}, Ambush or Hunt: {roll: 4-6, scenarios: [Ambush, Hunt]}}"
    )
    pack = f"name: Mine\nphases: {{War: {{cycles: 2}}}}\npairing: {{table: {{name: Which, die: D6, rows: {rows}}}}}"
    context = context_of(support.campaign(tmp_path, {"pack/pack.yaml": pack}, rules="./pack"))
    sheets = htmls(context)
    for html in (sheets["phase"], sheets["quick-reference"], Rulebook(context).parts[0].job.html):
        assert "1–3 Raids Looters or The Trap 4–6 Ambush or Hunt" in said(html)
        assert "Hunt Ambush" not in said(html)


def test_a_dominion_battle_sheet_has_each_gangs_boons_and_no_empty_round_track(tmp_path):
    land = """
        - {name: Tunnels, holder: Iron Eels, boon: Three of the crew arrive *from below*.}
        - {name: Still, holder: Gutter Choir, boon: Gas weapons are Common for you while you hold this territory.}
        - {name: Far Mine, holder: Ash Widows, boon: Captives dig.}
    """
    files = {"territories.yaml": land, 5: f"- {{challenge: Raid, at: Still, {FIGHT}}}"}
    sheet = texts(support.campaign(tmp_path, files, rules="dominion", cycles=5))[SHEET]
    assert "Iron Eels Tunnels. Three of the crew arrive from below." in sheet
    assert sheet.count("Gas weapons") == 1
    assert "Captives dig" not in sheet and "Round by round" not in sheet


def test_a_season_is_on_a_games_sheets_only_if_the_game_is_played_where_it_holds(tmp_path):
    def with_the_season(briefing):
        log = f"- {{challenge: Raid, {FIGHT}, briefing: {briefing}}}"
        sheets = texts(support.campaign(tmp_path, DOMINION | {1: log}, rules="dominion"))
        return {name for name, text in sheets.items() if "Season of Ash" in text} - {"quick-reference"}

    assert with_the_season("Lights out.") == {"phase"}
    assert with_the_season("We meet in the Ash Wastes.") == {"phase", SHEET, "gang-gutter-choir", "gang-iron-eels"}


def test_a_boon_that_a_house_keeps_is_printed_once_and_so_needs_no_second_card(tmp_path):
    files = DOMINION | {"territories.yaml": "- {name: Mine Workings, holder: Iron Eels}"}
    card = texts(support.campaign(tmp_path, files, rules="dominion"))["deck-1"]
    assert card.count("A worker can no longer be sold") == card.count("Mine Workings") == 1
    assert "The Income boon is the same." in card


def test_a_blank_sheet_with_room_says_what_to_play_and_what_to_report(tmp_path):
    sheet = texts(support.campaign(tmp_path, DOMINION, rules="dominion"))["battle-blank"]
    assert all(each in sheet for each in ("Which scenario", "Border Dispute or Fuel Hunt", "Tell the Arbitrator"))


def test_boons_follow_the_rewards_under_a_heading_of_their_own(tmp_path):
    files = DOMINION | {1: f"- {{challenge: Escape the Pit!, {FIGHT}}}"}
    sheet = texts(support.campaign(tmp_path, files, rules="dominion"))[SHEET]
    assert sheet.index("Rewards") < sheet.index("After the battle") < sheet.index("Loft (Iron Eels)")


def test_a_quiet_bulletin_fills_its_page_with_the_leaders_and_what_is_unclaimed(tmp_path):
    files = DOMINION | {"territories.yaml": "- name: Tunnels", 1: f"- {{battle: Raid, {FIGHT}, winner: Iron Eels}}"}
    bulletin = texts(support.campaign(tmp_path, files, rules="dominion"))["bulletin"]
    assert "Triumph leaders" in bulletin and "Unclaimed Tunnels" in bulletin


def test_the_tracker_says_that_a_tie_is_why_nobody_leads():
    assert "Nobody: a tie" in texts(support.LARDER_DEEP)["tracker"]


def test_a_phase_card_with_room_gives_the_phases_own_gains_and_the_end_of_a_cycle(tmp_path):
    card = said(htmls(context_of(support.campaign(tmp_path, rules="skirmish")))["phase"])
    assert "2D3×10 credits for a win" in card and "2D6×10" not in card and "Update Roster" in card


def test_a_phase_card_has_the_clubs_rule_for_every_game(tmp_path):
    files = {"rules.yaml": "terms: {Spore Fog: {text: Nobody sees far., everywhere: yes}}"}
    card = said(htmls(context_of(support.campaign(tmp_path, files, rules="underhells")))["phase"])
    assert "Nobody sees far." in card


def test_all_of_a_trackers_column_heads_are_written_alike():
    text = printed(context_of(support.LARDER_DEEP), "tracker").text
    assert "Gang Side Territories W–D–L Reputation" in text and "Territory Held by Income" in text


def test_a_quick_reference_of_two_sides_turns_between_its_sections():
    front, back = printed(context_of(support.LARDER_DEEP), "quick-reference").pages
    assert back.text.startswith("Challenges") and "Hand of Chaos" in front.text
