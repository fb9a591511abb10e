"""What there is to show of phases: the journey through them, how near the present one is to its end, and sentences."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, cast

from sumptide.engine.records import Due
from sumptide.mechanisms.phases.events import PhasePin
from sumptide.mechanisms.phases.replay import OffTheRecord, PhaseChanged, Phases, Progress
from sumptide.mechanisms.phases.rules import Phase, PhaseRule, PhaseRules
from sumptide.model.events import Battle
from sumptide.model.names import listed, the
from sumptide.model.rule import Passage, Rule
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Coming, Summary, Term, plain_term
from sumptide.views.phrases import decimal, span
from sumptide.views.sentences import EventText, FactText, describe_event, describe_fact, fixture


class Stop(NamedTuple):
    """One phase, as a stop on the campaign's journey from the first phase to the last."""

    key: str
    phase: Phase
    title: str
    """Its name, or its key if two phases have that name."""
    length: str
    """A sentence on what ends it."""
    stakes: str
    """A sentence on what its games are for, if the rules say."""
    first: int | None
    """The cycle in which it began, if it has."""
    cycles: str
    """The cycles that it had or will have, in words, as far as they are known."""
    now: bool
    ahead: bool
    story: str
    rules: tuple[Rule, ...]
    """Its rules. The timing of a rule that applies in only some of its cycles says which."""


class View(MechanismView[Phases]):
    @property
    def rules(self) -> PhaseRules:
        return self.own.rules

    @property
    def current(self) -> Stop | None:
        return next((stop for stop in self.journey if stop.now), None)

    @property
    def progress(self) -> Progress | None:
        return self.own.progress

    @property
    def conditions(self) -> dict[str, Rule]:
        return self.own.conditions

    @property
    def in_downtime(self) -> bool:
        return self.own.in_downtime

    @property
    def closing(self) -> bool:
        """True if the phase ends with this cycle. Once the cycle has closed, this says what really happened."""
        after = self.cycle.after
        return after.get(Phases).key != self.own.key if after else self.own.closing

    @property
    def era(self) -> str:
        if self.own.key is None:
            return "Final standings"
        return f"Phase {self.rules.journey.index(self.own.key) + 1} of {len(self.rules.journey)}"

    @property
    def headline(self) -> str:
        points, last = self.rules.points, self.own.last_cycle
        if points and (progress := self.progress):
            if not progress.needed:
                return f"Waiting for {self.words.gang.s} to join"
            return f"{progress.points} of {progress.needed} {points.name}"
        if last is None:
            return "The campaign is over"
        if points and self.in_downtime and self.rules.downtime.shop:
            return f"Time to spend {points.name}"
        return self.cycles_left

    @property
    def cycles_left(self) -> str:
        word, left = self.words.cycle, (self.own.last_cycle or 0) - self.state.cycle
        if self.closing:
            return f"The last {word} of {self.own.phase}"
        if not left:
            return f"{self.own.phase} was prolonged"
        return f"{left} more {word if left == 1 else word.s} of {self.own.phase}"

    @property
    def cycles_run(self) -> range:
        """The cycles of a phase of fixed length, if they are few enough to draw."""
        last = self.own.last_cycle
        cycles = range(self.own.legs[-1].first, last + 1) if last else range(0)
        return cycles if len(cycles) <= 12 else cycles[:0]

    @property
    def outlook(self) -> str:
        """A few words on whether the phase ends with this cycle, or was prolonged past it."""
        if self.closing:
            return f"the phase {'ended' if self.cycle.after else 'ends'} with this {self.words.cycle}"
        return "the phase was prolonged" if self.own.closing else ""

    @cached_property
    def journey(self) -> list[Stop]:
        rules, own, word = self.rules, self.own, self.words.cycle
        names, began = Counter(phase.name for phase in rules.phases.values()), dict(own.legs)
        ends = {leg.key: after.first - 1 for leg, after in zip(own.legs, own.legs[1:], strict=False)}
        if self.state.ended and own.legs:
            ends[own.legs[-1].key] = max(own.legs[-1].first, self._last_played())
        # Where there is a tide too, stories name its arcs and not the phases.
        period = own.period()
        names_phases = period and self.state.span == (period.first, period.last)
        stories = {each.first: each.story.story for each in self.state.chapters if names_phases}
        reached = rules.journey.index(own.legs[-1].key) if own.legs else len(rules.journey)
        stops: list[Stop] = []
        last: int | None = None
        for n, (key, phase) in enumerate(rules.phases.items()):
            first = began.get(key) or (last + 1 if last and n > reached and not self.state.ended else None)
            if n > reached:
                last = first + phase.cycles - 1 if first and rules.is_timed(phase) else None
            else:
                last = own.last_cycle if key == own.key else ends.get(key)
            if first and last:
                cycles = f"{word if first == last else word.s} {span(first, last)}"
            else:
                cycles = f"from {word} {first}" if first else ""
            title, story = phase.name if names[phase.name] == 1 else key, stories.get(began.get(key, 0), "")
            length, stakes = self._length(phase), self._stakes(phase)
            now, ahead, dated = key == own.key, n > reached, tuple(map(self._dated, phase.rules.values()))
            stops.append(Stop(key, phase, title, length, stakes, began.get(key), cycles, now, ahead, story, dated))
        return stops

    def _last_played(self) -> int:
        """Return the last cycle that was played, in a campaign that has ended."""
        state = self.state
        while state.before and state.before.ended:
            state = state.before
        return state.cycle if state.end else state.cycle - 1

    def _dated(self, rule: PhaseRule) -> Rule:
        """Add to a rule's timing the cycles of the phase in which it applies."""
        if (cycles := rule.in_cycles) is None:
            return rule
        word = self.words.cycle if cycles.low == cycles.high else self.words.cycle.s
        return rule.model_copy(update={"when": f"{rule.timing} · {word} {cycles} of the phase"})

    @property
    def ransom(self) -> Passage | None:
        """The rule on ransoms. If the pack gives it no text, one is written from its figures."""
        ransom, words = self.rules.downtime.ransom, self.words
        if ransom is None or ransom.text:
            return ransom
        share = "the" if ransom.share == 1 else f"{decimal(ransom.share * 100)}% of the"
        rounded = f", rounded up to a multiple of {ransom.round_up_to}" if ransom.round_up_to > 1 else ""
        text = f"Each captive goes home, and its captor gets {share} {words.fighter}'s value{rounded}."
        return ransom.model_copy(update={"text": text})

    def _length(self, phase: Phase) -> str:
        if self.rules.points and not self.rules.is_timed(phase):
            return f"It ends when the pool of {self.rules.points.name} is full."
        sooner = f", or until no {self.words.territory} is unheld" * phase.until_all_held
        return f"It lasts {self.words.cycle.n(phase.cycles)}{sooner}."

    def _stakes(self, phase: Phase) -> str:
        word = self.words.territory
        if phase.downtime and not self.rules.downtime.side_battles:
            return f"Its {self.words.battle.s} go on nobody's record."
        return {
            "unheld": f"The stake is an unheld {word} that no open challenge has, or else one of the opponent's.",
            "held": f"The stake is one of the opponent's {word.s}.",
            "none": "Nothing is at stake.",
        }.get(phase.stakes or "", "")

    @property
    def next_change(self) -> str:
        """A sentence on when the phase will end. It stays true all through the phase, so a card can carry it."""
        own, points, word = self.own, self.rules.points, self.words.cycle
        then = f"{own.following.name} begins" if own.following else "the campaign ends"
        if points and (progress := self.progress):
            pool = (
                f"{progress.needed} {points.name} in the pool" if progress.needed else f"the pool of {points.name} full"
            )
            return f"When {word.a} closes with {pool}, {then}."
        early = own.current and own.current.until_all_held and not own.closing
        sooner = f", or any {word} before it with no {self.words.territory} unheld" if early else ""
        return f"When {word} {own.last_cycle} closes{sooner}, {then}."

    def summary(self) -> Summary:
        return Summary(self.era, self.headline, coming=self._at_a_full_pool())

    def _at_a_full_pool(self) -> list[Coming]:
        points, progress, following = self.rules.points, self.progress, self.own.following
        if not (points and progress) or self.own.closing:
            return []
        when = f"At {progress.needed} pooled {points.name}" if progress.needed else "When the pool is full"
        return [Coming(when, (f"{following.name} begins." if following else "The campaign ends.",))]

    def owed(self, due: Due) -> str:
        assert self.rules.points and isinstance(due.event, Battle)
        whose = f" of {listed(self.own.without_points(due.event))}" * due.is_reminder
        return f"{self.rules.points.name}{whose} for {fixture(due.event)}"

    def terms(self) -> Iterator[Term]:
        rules, downtime, pause = self.rules, self.rules.downtime, self.words.downtime.cap
        yield from [plain_term(rules.points, "Rules", "part")] if rules.points else ()
        for key, phase, title, *_ in self.journey:
            yield Term(phase.model_copy(update={"name": title}), "Phase", ("phase",), " " in title, key)
            yield from (Term(condition, kind, ("in", key)) for kind, condition in phase.conditions.items())
            yield from (Term(rule, phase.name, ("in", key)) for rule in phase.rules.values())
        yield from (plain_term(step, pause, "step") for step in downtime.steps.values())
        yield from (plain_term(purchase, pause, "shop") for purchase in downtime.shop.values())
        yield from (plain_term(part, pause, "part") for part in (self.ransom, downtime.side_battles) if part)

    def status(self) -> dict[str, Any]:
        return {
            "conditions": {kind: rule.name for kind, rule in self.conditions.items()},
            "progress": self.progress._asdict() if self.progress else None,
        }


@describe_event.register
def _(event: PhasePin, rules: Rules) -> EventText:
    return EventText(f"This {rules.words.cycle}'s phase is {event.phase}", is_news=False)


@describe_fact.register
def _(fact: OffTheRecord, rules: Rules) -> FactText:
    return FactText("It goes on nobody's record.")


@describe_fact.register
def _(fact: Progress, rules: Rules) -> FactText:
    points = cast(PhaseRules, rules).points
    assert points
    if not fact.needed:
        return FactText(f"The pool stands at {fact.points} {points.name}.")
    ending = f", enough to end the phase when this {rules.words.cycle} closes" if fact.reached else ""
    return FactText(f"The pool stands at {fact.points} of {fact.needed} {points.name}{ending}.")


@describe_fact.register
def _(fact: PhaseChanged, rules: Rules) -> FactText:
    (before, after), pack = fact, cast(PhaseRules, rules)
    if after is None:
        return FactText(f"{before.name} is over, and so is the campaign.")
    said = [f"{before.name} is over, and {after.name} begins."]
    said += (f"{kind} is now {rule.name}." for kind, rule in after.conditions.items())
    said += [f"{rules.words.camp.s.cap} now come from {the(after.region)}."] if after.region else []
    said += [f"Unspent {pack.points.name} are lost."] if before.downtime and pack.points and pack.downtime.shop else []
    return FactText(" ".join(said))
