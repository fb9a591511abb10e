"""The handouts of a campaign that moves through phases."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sumptide.engine.phase_board import PhaseBoard, Race
from sumptide.engine.state import State
from sumptide.handouts.cards import Card, deck
from sumptide.handouts.share import TABLE, WALL, Award, Share
from sumptide.model.events import Battle
from sumptide.model.phase_rules import PhaseRules, Ransom
from sumptide.model.rules import RECORD
from sumptide.render.atlas import Atlas
from sumptide.render.handout import Handout

_RANSOM_COLUMNS, _RANSOM_ROWS = 10, 8


class Stop(NamedTuple):
    """A phase, as a step of the journey."""

    name: str
    downtime: bool
    first: int | None
    """The cycle in which it began, if it has."""
    now: bool


def share(state: State, board: PhaseBoard, atlas: Atlas) -> Share:
    rules = board.rules
    cards, checklists = list(_phase_card(board, atlas)), list(_checklist(state, board, atlas))
    own_rules = (
        each for phase in rules.phases.values() for each in (*phase.conditions.values(), *phase.rules.values())
    )
    camps = (camp for region in rules.regions.values() for camp in region.in_order())
    return Share(
        cards=cards + (checklists if board.in_downtime else []),
        lasting=[*cards, *checklists, *_camp_cards(rules, atlas), _blank_tracker(board)],
        each_cycle=[_tracker(state, board, atlas)],
        templates="phases",
        anywhere=state.setting(None),
        choices=False,
        questions={Battle.kind: ()},
        rules=[*rules.terms.values(), *own_rules, *camps],
        awards=[award for race in board.races for award in _awards(race, rules)] if state.ended else (),
    )


def _awards(race: Race, rules: PhaseRules) -> Iterator[Award]:
    triumph = race.triumph
    for gang in race.leaders:
        yield Award(triumph.name, gang, triumph.text, _score(triumph.most, race.scores[0][1], rules))


def _score(measure: str, score: int, rules: PhaseRules) -> str:
    if measure in RECORD:
        return f"{rules.words.battle.n(score)} {'fought' if measure == 'played' else measure}"
    return f"{rules.measure_name(measure)}: {score}"


def _journey(board: PhaseBoard, *, blank: bool = False) -> list[Stop]:
    began = {} if blank else dict(board.legs)
    phases = board.rules.phases.items()
    return [Stop(phase.name, phase.downtime, began.get(key), key == board.key and not blank) for key, phase in phases]


def _phase_card(board: PhaseBoard, atlas: Atlas) -> Iterator[Handout]:
    if board.current is None:
        return
    rules = board.rules
    view = {
        "phase": board.current,
        "journey": _journey(board),
        "conditions": board.conditions,
        "region": board.region,
        "needed": board.progress and board.progress.needed,
        "following": board.following and board.following.name,
        "points": rules.points.name,
        "downtime": rules.downtime,
    }
    yield Handout(
        "phase",
        f"{board.phase}: phase card",
        "What applies in this phase. Two A5 copies on one sheet; cut it in half.",
        TABLE,
        "print/phases/card.html",
        view,
        f"{board.era}, from {rules.words.cycle} {board.legs[-1].first}",
        atlas.home,
        tagged=True,
    )


def _camp_cards(rules: PhaseRules, atlas: Atlas) -> Iterator[Handout]:
    words = rules.words
    cards = [
        Card(
            region.name,
            camp.name,
            str(camp.roll),
            str(region.die),
            text=camp.text,
            figure=str(camp.income) if camp.income and camp.income.highest else "",
            unit=f"{words.credits} from this {words.camp}",
            emblem="tent",
        )
        for region in rules.regions.values()
        for camp in sorted(region.rows.values(), key=lambda each: each.roll.low)
    ]
    if cards:
        yield deck("deck", f"{words.camp.cap} cards", f"A card for each {words.camp}.", cards, atlas.camp_list)


def _checklist(state: State, board: PhaseBoard, atlas: Atlas) -> Iterator[Handout]:
    rules, downtime = board.rules, board.rules.downtime
    if not any(phase.downtime for phase in rules.phases.values()):
        return
    if downtime.steps or downtime.shop or downtime.ransom:
        purses = {gang: board.spendable.get(gang, 0) for gang in state.active if board.in_downtime}
        view = {
            "rules": rules,
            "purses": purses,
            "bought": board.bought,
            "ransoms": _ransoms(downtime.ransom) if downtime.ransom else [],
        }
        yield Handout(
            "checklist",
            f"{rules.words.downtime.cap} checklist",
            f"What each {rules.words.gang} does and may buy, with boxes to tick.",
            TABLE,
            "print/phases/checklist.html",
            view,
            about=atlas.rules,
            tagged=True,
        )


def _ransoms(ransom: Ransom) -> list[list[tuple[int, int]]]:
    """Rows of values with their ransoms, to be read down the columns."""

    def entry(n: int) -> tuple[int, int]:
        value = (n + 1) * ransom.round_up_to
        return value, math.ceil(value * ransom.share / ransom.round_up_to) * ransom.round_up_to

    return [[entry(column * _RANSOM_ROWS + row) for column in range(_RANSOM_COLUMNS)] for row in range(_RANSOM_ROWS)]


def _tracker(state: State, board: PhaseBoard, atlas: Atlas) -> Handout:
    rules, words = board.rules, board.rules.words
    return Handout(
        "tracker",
        f"{rules.points.name} tracker",
        f"The journey so far, the pool, and where each {words.gang} stands.",
        WALL,
        "print/phases/tracker.html",
        {"rules": rules, "journey": _journey(board), "state": state},
        f"{words.cycle.cap} {state.cycle}",
        atlas.home,
        tagged=True,
    )


def _blank_tracker(board: PhaseBoard) -> Handout:
    view = {"rules": board.rules, "journey": _journey(board, blank=True), "state": None}
    title, blurb = f"Blank {board.rules.points.name} tracker", "The same chart, to keep with a pen."
    return Handout("tracker-blank", title, blurb, WALL, "print/phases/tracker.html", view, tagged=True)
