"""One entry of the log as pages and reports show it: what happened, and what came of it."""

from dataclasses import dataclass
from functools import cached_property

from sumptide.engine.records import Collects, Entry
from sumptide.engine.state import State
from sumptide.model.events import RESULTS, Battle, Event, Fight, gains_of, stake_of
from sumptide.model.rolls import rolls_of
from sumptide.views.game import rolled_lines
from sumptide.views.phrases import gained
from sumptide.views.sentences import EventText, FactText, amounts, describe_event, describe_fact, sentences
from sumptide.views.written_income import what_it_came_to, written_for_games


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
        if isinstance(fact, Collects) and text.sentence:
            known, (gang, paid) = self.state.worked_out(written_for_games), fact
            if own := next(filter(None, (known.get((game, gang)) for game in self.entry.games)), None):
                return text._replace(sentence=f"{text.sentence} {what_it_came_to(paid, own, self.state.rules)}")
        return text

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
