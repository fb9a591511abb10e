"""The handouts of a campaign whose zones rise and fall."""

from collections.abc import Iterator
from fractions import Fraction

from sumptide.engine.state import Fact, HazardRoll, Setting, State
from sumptide.engine.territories import TerritoryState
from sumptide.engine.tide import whole_tide
from sumptide.engine.tide_board import TideBoard
from sumptide.handouts.cards import PER_SHEET, Card, deck
from sumptide.handouts.share import TABLE, WALL, Share, slug_of
from sumptide.handouts.tide_chart import charts
from sumptide.handouts.zone_card import zone_card
from sumptide.model.events import Battle, Climax
from sumptide.model.names import listed
from sumptide.model.tide_rules import TideRules
from sumptide.render.atlas import Atlas
from sumptide.render.handout import Handout


def share(state: State, board: TideBoard, atlas: Atlas) -> Share:
    rules, words = board.rules, board.rules.words
    cards = {name: zone_card(board, zone, atlas) for name, zone in board.zones.items()}
    stamps = {name: f"{board.era}, from {words.cycle} {board.since(name)}" for name in cards}
    singles = [
        Handout(
            f"zone-{slug_of(card.address)}",
            f"{name}: {words.zone} card",
            "What applies there now. Two A5 copies on one sheet; cut it in half.",
            TABLE,
            "print/tide/zones.html",
            {"cards": [card, card]},
            stamps[name],
            card.address,
            tagged=True,
        )
        for name, card in cards.items()
    ]
    together = Handout(
        "zones",
        f"All {words.zone} cards",
        "One of each, two to a sheet. Print on both sides (the backs are blank), and cut in half.",
        TABLE,
        "print/tide/zones.html",
        {"cards": list(cards.values()), "stamps": stamps},
        tagged=True,
    )
    tables = [table for table in (rules.hazards, rules.scars) if table]
    return Share(
        cards=[together],
        lasting=[*singles, *_decks(board, atlas), _blank_tracker(state, board)],
        each_cycle=[together, _tracker(state, board, atlas)],
        templates="tide",
        anywhere=_anywhere(rules),
        choices=True,
        questions={Battle.kind: _after_battle(rules), Climax.kind: _after_climax(rules)},
        rules=[*rules.terms.values(), *rules.effects.values(), *(row for each in tables for row in each.in_order())],
        top_level=rules.top_level,
        bonus_name=rules.bonus.name if rules.bonus else "",
    )


def _anywhere(rules: TideRules) -> Setting:
    table, bonus = rules.hazards, rules.bonus
    check = table and f"Roll {table.check}. At or under the level, roll {table.die} for {rules.words.hazard.a}."
    return Setting(
        rules=(*rules.terms.values(), *rules.effects_at(rules.top_level)),
        facts=(Fact(rules.words.territory.cap, ""), Fact("Level", "")),
        hazard=HazardRoll(table, table.check, 0, Fraction(0), check) if table and check else None,
        scars=rules.scars,
        bonus=f"{bonus.reward}, at level {bonus.level} or more" if bonus else "",
    )


def _after_battle(rules: TideRules) -> list[str]:
    words = rules.words
    rolls = [f"{word.cap} roll" for word, table in ((words.hazard, rules.hazards), (words.scar, rules.scars)) if table]
    return [*rolls, f"{words.territory.cap} goes to"]


def _after_climax(rules: TideRules) -> list[str]:
    climax, words = rules.climax, rules.words
    asked = (climax.title, climax.pick and f"{words.victor.cap}'s {words.zone}") if climax else ()
    return [each for each in asked if each]


def _decks(board: TideBoard, atlas: Atlas) -> Iterator[Handout]:
    rules, words = board.rules, board.rules.words
    if cards := list(_rule_cards(rules)):
        kinds = ((words.effect, rules.effects), (words.hazard, rules.hazards), (words.scar, rules.scars))
        blurb = f"A card for each {listed(word for word, part in kinds if part)}."
        yield deck("deck", "Rule cards", blurb, cards, atlas.rules)
    # A file for each sheet, so that a battle means one sheet to lay out and print again.
    places = [_territory_card(each) for each in board.territories.values()]
    for n, first in enumerate(range(0, len(places), PER_SHEET), 1):
        cards = places[first : first + PER_SHEET]
        title = f"{words.territory.cap} cards" + (f", sheet {n}" if len(places) > PER_SHEET else "")
        blurb = " to ".join(dict.fromkeys((cards[0].name, cards[-1].name))) + "."
        yield deck(f"deck-{n}", title, blurb, cards, atlas.territory_list)


def _rule_cards(rules: TideRules) -> Iterator[Card]:
    words = rules.words
    for effect in rules.effects_at(rules.top_level):
        gauge = (effect.level, rules.top_level)
        head = (words.effect.cap, effect.name, str(effect.level), "Level", effect.timing)
        yield Card(*head, effect.text, effect.brief, gauge=gauge, emblem="waves")
    for word, table, emblem in ((words.hazard, rules.hazards, "warning"), (words.scar, rules.scars, "crack")):
        for row in table.in_order() if table else ():
            when = "" if row.timing == "Always" else row.timing
            yield Card(
                word.cap, row.name, str(row.roll), str(table and table.die), when, row.text, row.brief, emblem=emblem
            )


def _territory_card(here: TerritoryState) -> Card:
    words = here.rules.words
    facts = (
        ("Held by", here.holder or "nobody"),
        ("Income", here.income_sum if here.territory.income.highest else ""),
        (words.scar.s, ", ".join(here.scars)),
        ("Status", here.designation.name if here.designation else ""),
    )
    return Card(
        here.zone.zone.short,
        here.key,
        str(here.level),
        "Level",
        text=here.territory.boon,
        facts=tuple((label, value) for label, value in facts if value),
        flavour=here.territory.text,
        gauge=(here.level, here.rules.top_level),
        emblem="waves",
    )


def _tracker(state: State, board: TideBoard, atlas: Atlas) -> Handout:
    rules, words = board.rules, board.rules.words
    view = {
        "rules": rules,
        "charts": charts(board.course, list(rules.zones), rules.top_level, state.cycle, len(board.past) - 1),
        "state": state,
        "ledger": {zone: held for zone in rules.zones if (held := board.territories_in(zone))},
    }
    return Handout(
        "tracker",
        f"{words.contamination.cap} tracker",
        f"The whole {words.tide}, filled in to date, and who holds each {words.territory}.",
        WALL,
        "print/tide/tracker.html",
        view,
        f"{board.era}, {words.cycle} {state.cycle}",
        atlas.home,
        tagged=True,
    )


def _blank_tracker(state: State, board: TideBoard) -> Handout:
    rules, words = board.rules, board.rules.words
    course = whole_tide(rules, rules.cycles_per_arc)
    places = {zone: [each.key for each in board.territories_in(zone)] for zone in rules.zones}
    view = {
        "rules": rules,
        "charts": charts(course, list(rules.zones), rules.top_level, 0, None),
        "state": None,
        "ledger": {zone: keys for zone, keys in places.items() if keys},
    }
    title, blurb = f"Blank {words.contamination} tracker", "The same chart and ledger, to keep with a pen."
    return Handout("tracker-blank", title, blurb, WALL, "print/tide/tracker.html", view, tagged=True)
