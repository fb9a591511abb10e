"""Phases on paper: the phase card, the journey and the pool, and the checklist of a downtime."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sumptide.handouts.paper.hooks import (
    EARLY,
    FIRST,
    LATE,
    TABLE,
    LeadStory,
    MechanismHandouts,
    Section,
    TrackerColumn,
    in_order,
)
from sumptide.mechanisms.phases.replay import PhaseChanged, Progress
from sumptide.mechanisms.phases.rules import Downtime, Ransom
from sumptide.mechanisms.phases.view import Stop, View
from sumptide.model.rule import Passage, Rule
from sumptide.render.handout import Handout
from sumptide.views.details import Detail
from sumptide.views.phrases import measure_name

_CARD, _CHECKLIST = "phase", "checklist"
_RANSOM_COLUMNS, _RANSOM_ROWS = 10, 8
# Boxes of the pool: on a blank tracker, and at the most.
_BLANK_POOL, _BOXES = 30, 60
# Letters, under which a card is set in larger type.
_SHORT = 400


class Milestone(NamedTuple):
    """A phase, as the journey shows it."""

    name: str
    mark: str
    """`past`, `now` or nothing."""
    when: str = ""
    story: str = ""
    icon: str = ""


class PhaseCard(NamedTuple):
    name: str
    icon: str
    text: str
    stakes: str
    journey: list[Milestone]
    rules: list[Rule]
    sections: list[Section]
    steps: list[Passage]
    next_change: str
    short: bool


class Checklist(NamedTuple):
    downtime: Downtime
    rules: list[Rule]
    """The phase's own."""
    ransoms: list[list[tuple[int, int]]]
    sections: list[Section]


class PhaseGlance(NamedTuple):
    headline: str
    percent: int | None
    """Of the pool."""
    conditions: list[Detail]


class Pool(NamedTuple):
    note: str
    boxes: list[tuple[int, bool]]
    """The points that each stands for, and whether they are there."""


class PhaseSummary(NamedTuple):
    """A phase in the quick reference."""

    name: str
    said: str
    facts: list[Detail]
    rules: list[Rule]


class Handouts(MechanismHandouts[View]):
    gang_table = True

    def handouts(self) -> list[Handout]:
        return [*self._card(), *self._checklist()]

    def on_the_table(self) -> list[str]:
        cards = [_CARD] if self.view.current else []
        return cards + ([_CHECKLIST] if self.view.in_downtime and self._has_checklist else [])

    def _card(self) -> Iterator[Handout]:
        if (stop := self.view.current) is None:
            return
        phase, downtime, pairing = stop.phase, self.view.rules.downtime, self.view.rules.pairing
        rules = [*self.view.conditions.values(), *stop.rules]
        steps = [*downtime.steps.values(), *filter(None, [downtime.side_battles])] if phase.downtime else []
        table = [Section("print/sections/table.html", pairing.table)] if pairing.table and not phase.downtime else []
        sections = in_order(table, *(mechanism.phase_card() for mechanism in self.edition.mechanisms))
        journey = [Milestone(each.name, each.mark) for each in self._journey(blank=False)]
        short = sum(len(each.text) for each in (*rules, *steps)) < _SHORT
        view = PhaseCard(
            phase.name,
            phase.icon,
            phase.text,
            stop.stakes,
            journey,
            rules,
            sections,
            steps,
            self.view.next_change,
            short,
        )
        yield Handout(
            _CARD,
            f"{phase.name}: phase card",
            "What applies in this phase. Two A5 copies on one sheet; cut it in half.",
            TABLE,
            "mechanisms/phases/print/card.html",
            view,
            f"{self.view.era}, from {self.words.cycle} {stop.first}",
            self.sitemap.home,
            tagged=True,
        )

    @property
    def _has_checklist(self) -> bool:
        downtime = self.view.rules.downtime
        paused = any(stop.phase.downtime for stop in self.view.journey)
        return paused and bool(downtime.steps or downtime.shop or downtime.ransom)

    def _checklist(self) -> Iterator[Handout]:
        if not self._has_checklist:
            return
        downtime, pauses = self.view.rules.downtime, [stop for stop in self.view.journey if stop.phase.downtime]
        stop = next((stop for stop in pauses if stop.now or stop.ahead), pauses[-1])
        sections = in_order(
            *(
                mechanism.checklist(self.cycle.ended or not (stop.now or stop.ahead))
                for mechanism in self.edition.mechanisms
            )
        )
        yield Handout(
            _CHECKLIST,
            f"{self.words.downtime.cap} checklist",
            f"What each {self.words.gang} does in {self.words.downtime}, with boxes to tick.",
            TABLE,
            "mechanisms/phases/print/checklist.html",
            Checklist(downtime, list(stop.rules), _ransoms(downtime.ransom), sections),
            about=self.sitemap.rules,
            tagged=True,
            idle=not self.view.in_downtime,
        )

    def glance(self) -> Iterator[Section]:
        if not self.cycle.ended:
            pool = self.view.progress
            percent = min(100, 100 * pool.points // (pool.needed or 1)) if pool else None
            conditions = [Detail(kind, rule.name) for kind, rule in self.view.conditions.items()]
            yield Section(
                "mechanisms/phases/print/glance.html",
                PhaseGlance(self.view.headline, percent, conditions),
                height=14 + 12 * bool(conditions),
            )

    def splash(self, fact: object) -> LeadStory | None:
        match fact:
            case PhaseChanged(_, after) if after:
                return LeadStory(85, f"{after.name} begins", after.icon)
            case Progress() if fact.reached and self.view.closing:
                return LeadStory(70, f"The pool is full, and {self.cycle.phase} is ending", self.view.rules.icon)
        return None

    def chronicle(self) -> Iterator[Section]:
        yield Section("mechanisms/phases/print/journey.html", self._journey(blank=False), FIRST)

    def reference(self) -> Iterator[Section]:
        rules = self.view.rules
        if points := rules.points:
            text = points.text or f"A phase ends when the pool holds {points.per_player} for each player."
            yield Section("print/sections/passage.html", points.model_copy(update={"text": text}), EARLY)
        yield Section("mechanisms/phases/print/reference.html", [*map(self._summary, self.view.journey)], EARLY)
        if rules.downtime.steps:
            yield Section("mechanisms/phases/print/steps.html", list(rules.downtime.steps.values()), LATE)

    def _summary(self, stop: Stop) -> PhaseSummary:
        phase = stop.phase
        facts = [Detail(kind, rule.name) for kind, rule in phase.conditions.items()]
        facts += [Detail(self.words.camp.s, phase.region)] if phase.region else []
        said = " ".join(filter(None, (stop.length if self.view.rules.is_timed(phase) else "", stop.stakes)))
        return PhaseSummary(phase.name, said, facts, list(stop.rules))

    def tracked(self) -> str:
        return self.view.rules.points.name if self.view.rules.points else ""

    def _journey(self, *, blank: bool) -> list[Milestone]:
        if blank:
            return [
                Milestone(stop.phase.name, "", f"From {self.words.cycle} ____", icon=stop.phase.icon)
                for stop in self.view.journey
            ]
        waiting = "" if self.cycle.ended else "To come"
        return [
            Milestone(
                stop.phase.name,
                "now" if stop.now else "past" if stop.first else "",
                stop.cycles or waiting,
                stop.story,
                stop.phase.icon,
            )
            for stop in self.view.journey
        ]

    def tracker(self, blank: bool) -> Iterator[Section]:
        yield Section("mechanisms/phases/print/journey.html", self._journey(blank=blank), FIRST)
        points, progress = self.view.rules.points, self.view.progress
        if points and blank:
            note = f"The phase ends at {points.per_player} for each player. Ring that number."
            yield Section("mechanisms/phases/print/pool.html", Pool(note, _boxes(0, _BLANK_POOL)), EARLY)
        elif progress and progress.needed:
            yield Section("mechanisms/phases/print/pool.html", Pool(self.view.headline, _boxes(*progress)), EARLY)

    def gang_columns(self, blank: bool) -> Iterator[TrackerColumn]:
        if points := self.view.rules.points:
            cells = {gang: str(self.cycle.state.measure(gang, points.counter)) for gang in self.cycle.ranks}
            yield TrackerColumn(measure_name(self.view.rules, points.counter), cells)

    def rules(self) -> list[Rule]:
        return [
            each for stop in self.view.journey for each in (*stop.phase.conditions.values(), *stop.phase.rules.values())
        ]


def _boxes(points: int, needed: int) -> list[tuple[int, bool]]:
    """A box stands for several points once there would be too many to draw."""
    step = math.ceil(needed / _BOXES)
    return [(n, n <= points) for n in (min(each, needed) for each in range(step, needed + step, step))]


def _ransoms(ransom: Ransom | None) -> list[list[tuple[int, int]]]:
    """Rows of values with their ransoms, to be read down the columns."""
    if ransom is None:
        return []
    values = [(n + 1) * ransom.round_up_to for n in range(_RANSOM_COLUMNS * _RANSOM_ROWS)]
    return [[(value, ransom.of(value)) for value in values[row::_RANSOM_ROWS]] for row in range(_RANSOM_ROWS)]
