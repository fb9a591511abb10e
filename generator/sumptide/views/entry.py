"""One entry of the log, and what came of it."""

from dataclasses import dataclass
from functools import cached_property

from sumptide.engine.records import Collects, Entry
from sumptide.engine.state import State
from sumptide.model.events import RESULTS, Battle, Event, Fight, gains_of, stake_of
from sumptide.views import sentences
from sumptide.views.phrases import gained


@dataclass(frozen=True, eq=False, repr=False)
class EntryView:
    entry: Entry
    state: State

    @property
    def event(self) -> Event:
        return self.entry.event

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
        return sentences.is_news(self.event)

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
        """What kind of thing it is, where its headline is a name or a result."""
        return sentences.label(self.event, self.state.rules)

    @property
    def briefing(self) -> str:
        """Of the challenge that it settles."""
        return self.entry.settles.briefing if self.entry.settles else ""

    @cached_property
    def headline(self) -> str:
        return sentences.headline(self.event, self.state.rules)

    @property
    def prose(self) -> str:
        """Markdown."""
        return sentences.prose(self.event)

    @cached_property
    def followed(self) -> list[str]:
        return sentences.sentences(self.entry.facts, self.state.rules)

    @property
    def followed_but_income(self) -> list[str]:
        """For where income is told apart."""
        facts = (each for each in self.entry.facts if not isinstance(each, Collects))
        return sentences.sentences(facts, self.state.rules)

    @property
    def at_the_stake(self) -> list[str]:
        """Of `followed`, what befell the territory."""
        return sentences.sentences(filter(sentences.changes_the_stake, self.entry.facts), self.state.rules)

    @property
    def amounts(self) -> list[str]:
        return sentences.amounts(self.event, self.state.rules)

    @property
    def gangs(self) -> set[str]:
        """Those that it concerns."""
        return {gang for each in (self.event, *self.entry.facts) for gang in sentences.concerns(each) if gang}

    def about(self, gang: str) -> list[str]:
        """What came of it for that gang, besides a result."""
        alone = not self.is_result and not gains_of(self.event) and self.gangs == {gang}
        facts = [fact for fact in self.entry.facts if alone or gang in sentences.concerns(fact)]
        gains = gains_of(self.event).get(gang) if not self.is_result else None
        return sentences.sentences(facts, self.state.rules) + ([f"{gained(gains, self.state.rules)}."] if gains else [])

    def outcome(self, gang: str) -> str:
        """As a tag. Empty unless it is on that gang's record."""
        if self.fight is None or not self.entry.counts or gang not in self.fight.gangs:
            return ""
        return {"won": "Won", "drawn": "Drew", "lost": "Lost"}[self.fight.outcome(gang)]
