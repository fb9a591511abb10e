"""One entry of the log as pages and reports show it: what happened, and what came of it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from sumptide.engine.records import Collects, Entry
from sumptide.engine.state import State
from sumptide.model.events import RESULTS, Battle, Collect, Event, Fight, gains_of, stake_of
from sumptide.model.rolls import rolls_of
from sumptide.views.game import rolled_lines
from sumptide.views.income import Collection, could_come_to
from sumptide.views.phrases import gained
from sumptide.views.sentences import EventText, FactText, amounts, collected, describe_event, describe_fact, sentences


def _written_down(state: State) -> Mapping[tuple[str, str], Mapping[str, int]]:
    """Return the income that has been written down for each game, by the game's id and the gang."""
    totals = defaultdict[tuple[str, str], Counter[str]](Counter)
    for event in (entry.event for entry in state.entries if isinstance(entry.event, Collect) and entry.event.game):
        for gang, own in event.collect.items():
            totals[event.game, gang].update(own)
    return totals


@dataclass(frozen=True, eq=False, repr=False)
class EntryView:
    """An entry in words. `EventText` in sentences.py explains `headline`, `label`, `prose` and `amounts`."""

    entry: Entry
    state: State
    """The state of the entry's cycle."""

    @property
    def event(self) -> Event:
        return self.entry.event

    @cached_property
    def _text(self) -> EventText:
        return describe_event(self.event, self.state.rules)

    @cached_property
    def _facts(self) -> list[FactText]:
        return [self._described(fact) for fact in self.entry.facts]

    def _described(self, fact: object) -> FactText:
        """Describe a fact. Income that has been written down says so, or its player might roll it again."""
        text = describe_fact(fact, self.state.rules)
        if isinstance(fact, Collects) and text.sentence and (own := self._written_for(fact.gang)):
            amounts = collected(own, self.state.rules)
            told = f"The log has {amounts} instead." if fact.gang in self.odd_incomes else f"It came to {amounts}."
            return text._replace(sentence=f"{text.sentence} {told}")
        return text

    def _written_for(self, gang: str) -> Mapping[str, int]:
        known = self.state.worked_out(_written_down)
        return next(filter(None, (known.get((game, gang)) for game in self.entry.games)), {})

    @property
    def odd_incomes(self) -> dict[str, str]:
        """A sentence for each gang whose written income this game cannot have paid, as after a new winner."""
        rules, odd = self.state.rules, {}
        for gang, paid in dict(self.entry.facts_of(Collects)).items():
            if (own := self._written_for(gang)) and not could_come_to(paid, own, rules):
                due = Collection.of(gang, paid, rules).total
                odd[gang] = f"{gang} have {collected(own, rules)} written down, but the game pays them {due}."
        return odd

    @property
    def cycle(self) -> int:
        return self.state.cycle

    @property
    def level(self) -> int | None:
        return self.entry.level

    @property
    def is_result(self) -> bool:
        return isinstance(self.event, RESULTS)

    @property
    def is_news(self) -> bool:
        return not self.is_result and self._text.is_news

    @property
    def fight(self) -> Fight | None:
        return self.event if isinstance(self.event, Fight) else None

    @property
    def at(self) -> str | None:
        return stake_of(self.event)

    @property
    def hazard(self) -> str | None:
        return self.event.hazard if isinstance(self.event, Battle) else None

    @property
    def label(self) -> str:
        return self._text.label

    @property
    def briefing(self) -> str:
        """The briefing of the challenge that this result settles."""
        return self.entry.settles.briefing if self.entry.settles else ""

    @property
    def rolled(self) -> list[str]:
        """What was rolled for a battle's scenario. A result that does not say is taken to be as its challenge."""
        event, challenge = self.event, self.entry.settles
        if not isinstance(event, Battle):
            return []
        as_arranged = challenge and challenge.scenario == event.scenario and not (event.rolled or event.rolled_for)
        scenario = self.state.rules.scenarios.get(event.scenario)
        return rolled_lines(rolls_of(scenario, event.gangs, challenge if as_arranged else event))

    @property
    def headline(self) -> str:
        return self._text.headline

    @property
    def prose(self) -> str:
        return self._text.prose

    @property
    def followed(self) -> list[str]:
        """What came of the entry, in sentences."""
        return [each.sentence for each in self._facts if each.sentence]

    @property
    def followed_but_income(self) -> list[str]:
        """What came of the entry besides income, for handouts that list income elsewhere."""
        return sentences((each for each in self.entry.facts if not isinstance(each, Collects)), self.state.rules)

    @property
    def at_the_stake(self) -> list[str]:
        """What became of the territory at stake, in sentences."""
        return [each.sentence for each in self._facts if each.changes_the_stake]

    @property
    def amounts(self) -> list[str]:
        return amounts(self.event, self.state.rules)

    @cached_property
    def gangs(self) -> set[str]:
        """The gangs in whose history the entry belongs."""
        fought = self.event.gangs if isinstance(self.event, RESULTS) else ()
        affected = (gang for each in self._facts for gang in each.gangs)
        return {gang for gang in (*fought, *gains_of(self.event), *self._text.gangs, *affected) if gang}

    def about(self, gang: str) -> list[str]:
        """Say what came of the entry for one gang, besides its result."""
        alone = not self.is_result and not gains_of(self.event) and self.gangs == {gang}
        said = [each.sentence for each in self._facts if each.sentence and (alone or gang in each.gangs)]
        gains = gains_of(self.event).get(gang) if not self.is_result else None
        return said + ([f"{gained(gains, self.state.rules)}."] if gains else [])

    def outcome(self, gang: str) -> str:
        """Return "Won", "Drew" or "Lost", or nothing if the entry is not on that gang's record."""
        if self.fight is None or not self.entry.counts or gang not in self.fight.gangs:
            return ""
        return {"won": "Won", "drawn": "Drew", "lost": "Lost"}[self.fight.outcome(gang)]
