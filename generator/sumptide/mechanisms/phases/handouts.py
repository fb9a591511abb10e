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
    Rows,
    Section,
    Sheet,
    TrackerColumn,
)
from sumptide.mechanisms.phases.replay import PhaseChanged, Progress
from sumptide.mechanisms.phases.rules import Downtime, Ransom
from sumptide.mechanisms.phases.view import Stop, View
from sumptide.model.gains import PostCycle
from sumptide.model.rule import Passage, Rule
from sumptide.model.scenario import Reward
from sumptide.render.handout import Handout
from sumptide.views.details import Detail
from sumptide.views.gains import described_gains
from sumptide.views.phrases import measure_name

_RANSOM_COLUMNS, _RANSOM_ROWS = 10, 8
# The pool has this many boxes on a blank tracker, and never more than the second number.
_BLANK_POOL, _BOXES = 30, 60
# A card whose rules have fewer letters than this is set in larger type, and with more than the second, in smaller.
_SHORT, _LONG = 400, 800


class Milestone(NamedTuple):
    """A phase, as the journey shows it."""

    name: str
    mark: str
    """Where the campaign stands: `past`, `now`, or empty for a phase that is to come."""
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
    gains: list[Reward]
    """What the phase's games bring or cost, on a card that has room for it."""
    post_cycle: PostCycle | None
    """What gangs do as each cycle ends, on a card that has room for it."""
    next_change: str
    short: bool
    long: bool


class Checklist(NamedTuple):
    downtime: Downtime
    rules: list[Rule]
    """The rules of the downtime's own phase."""
    ransoms: list[list[tuple[int, int]]]
    sections: list[Section]


class PhaseGlance(NamedTuple):
    """The phase, as the top of the bulletin shows it."""

    headline: str
    percent: int | None
    """How full the pool is."""
    conditions: list[Detail]


class Pool(NamedTuple):
    note: str
    boxes: list[tuple[int, bool]]
    """Each box's number of points, and whether the pool holds that many."""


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

    def _card(self) -> Iterator[Handout]:
        if (stop := self.view.current) is None:
            return
        phase, downtime, rolled = stop.phase, self.view.rules.downtime, self.cycle.state.setting().scenario_table
        rules = [*self.view.conditions.values(), *stop.rules, *self.edition.rules.terms_of_every_game]
        steps = [*downtime.steps.values(), *filter(None, [downtime.side_battles])] if phase.downtime else []
        table = [Section("print/sections/table.html", rolled)] if rolled and not phase.downtime else []
        sections = self.edition.sections(Sheet.PHASE_CARD, *table)
        journey = [Milestone(each.name, each.mark) for each in self._journey(blank=False)]
        letters = sum(len(each.text) for each in (*rules, *steps))
        pack = self.edition.rules
        own = (each for each in pack.gains.values() if each.phase and self.cycle.state.is_in_phase(each.phase))
        gains = described_gains(own, pack, with_phase=False)
        more = (*gains, *(pack.post_cycle.steps.values() if pack.post_cycle else ()))
        has_room = not sections and letters + sum(len(each.name + each.text) for each in more) < _LONG
        view = PhaseCard(
            phase.name,
            phase.icon,
            phase.text,
            stop.stakes,
            journey,
            rules,
            sections,
            steps,
            gains if has_room else [],
            pack.post_cycle if has_room else None,
            self.view.next_change,
            short=letters < _SHORT,
            long=letters > _LONG,
        )
        yield Handout(
            "phase",
            f"{phase.name}: phase card",
            "What applies in this phase. Two A5 copies on one sheet; cut it in half.",
            TABLE,
            "mechanisms/phases/print/card.html",
            view,
            f"{self.view.era}, from {self.words.cycle} {stop.first}",
            self.sitemap.home,
            tagged=True,
            in_pack=True,
            one_sided=True,
        )

    def _checklist(self) -> Iterator[Handout]:
        """Make the checklist of the present downtime or the next, unless none is left."""
        downtime = self.view.rules.downtime
        stop = next((stop for stop in self.view.journey if stop.phase.downtime and (stop.now or stop.ahead)), None)
        if not stop or self.cycle.ended or not (downtime.steps or downtime.shop or downtime.ransom):
            return
        yield Handout(
            "checklist",
            f"{self.words.downtime.cap} checklist",
            f"What each {self.words.gang} does in {self.words.downtime}, with boxes to tick.",
            TABLE,
            "mechanisms/phases/print/checklist.html",
            Checklist(downtime, list(stop.rules), _ransoms(downtime.ransom), self.edition.sections(Sheet.CHECKLIST)),
            about=self.sitemap.rules,
            tagged=True,
            never_reprinted=not self.view.in_downtime,
            in_pack=self.view.in_downtime,
        )

    def sections(self, sheet: Sheet) -> Iterator[Section]:
        match sheet:
            case Sheet.BULLETIN:
                yield from self._glance()
            case Sheet.REFERENCE:
                yield from self._reference()
            case Sheet.TRACKER | Sheet.BLANK_TRACKER:
                yield from self._tracker(blank=sheet is Sheet.BLANK_TRACKER)
            case Sheet.CHRONICLE:
                yield Section("mechanisms/phases/print/journey.html", self._journey(blank=False), FIRST)

    def _glance(self) -> Iterator[Section]:
        if not self.cycle.ended:
            pool = self.view.progress
            percent = min(100, 100 * pool.points // (pool.needed or 1)) if pool else None
            conditions = [Detail(kind, rule.name) for kind, rule in self.view.conditions.items()]
            yield Section(
                "mechanisms/phases/print/glance.html",
                PhaseGlance(self.view.headline, percent, conditions),
                height=14 + 12 * bool(conditions),
            )

    def lead_story(self, fact: object) -> LeadStory | None:
        match fact:
            case PhaseChanged(_, after) if after:
                return LeadStory(85, f"{after.name} begins", after.icon)
            case Progress() if fact.reached and self.view.closing:
                return LeadStory(70, f"The pool is full, and {self.cycle.phase} is ending", self.view.rules.icon)
        return None

    def _reference(self) -> Iterator[Section]:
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

    def _tracker(self, *, blank: bool) -> Iterator[Section]:
        points, progress = self.view.rules.points, self.view.progress
        subject = points.name if points else ""
        yield Section("mechanisms/phases/print/journey.html", self._journey(blank=blank), FIRST, subject=subject)
        if points and blank:
            note = f"The phase ends at {points.per_player} for each player. Ring that number."
            yield Section("mechanisms/phases/print/pool.html", Pool(note, _boxes(0, _BLANK_POOL)), EARLY)
        elif progress and progress.needed:
            yield Section("mechanisms/phases/print/pool.html", Pool(self.view.headline, _boxes(*progress)), EARLY)

    def columns(self, rows: Rows, blank: bool) -> Iterator[TrackerColumn]:
        if rows == "gangs" and (points := self.view.rules.points):
            cells = {gang: str(self.cycle.state.measure(gang, points.counter)) for gang in self.cycle.ranks}
            yield TrackerColumn(measure_name(self.view.rules, points.counter), cells)

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        """List the phase's conditions. Those for the table are on the battle sheet in full, so a few words will do."""
        for rule in self.view.own.conditions.values():
            yield Detail(rule.name, rule.brief or rule.text, markdown=not rule.brief)

    def marker_rules(self) -> list[Rule]:
        return [
            each for stop in self.view.journey for each in (*stop.phase.conditions.values(), *stop.phase.rules.values())
        ]


def _boxes(points: int, needed: int) -> list[tuple[int, bool]]:
    """List the pool's boxes. A box stands for several points once there would be too many to draw."""
    step = math.ceil(needed / _BOXES)
    return [(n, n <= points) for n in (min(each, needed) for each in range(step, needed + step, step))]


def _ransoms(ransom: Ransom | None) -> list[list[tuple[int, int]]]:
    """Make a table of fighters' values and their ransoms, to be read down the columns."""
    if ransom is None:
        return []
    values = [(n + 1) * ransom.round_up_to for n in range(_RANSOM_COLUMNS * _RANSOM_ROWS)]
    return [[(value, ransom.of(value)) for value in values[row::_RANSOM_ROWS]] for row in range(_RANSOM_ROWS)]
