"""What there is to show of Triumphs: the race for each one, and who leads it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from sumptide.mechanisms.triumphs.replay import Race, Sideless, Triumphs
from sumptide.mechanisms.triumphs.rules import Triumph
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Listing, Term
from sumptide.views.phrases import measure_words, score, stopped
from sumptide.views.sentences import FactText, describe_fact


class Runner(NamedTuple):
    gang: str
    score: int
    leads: bool


class RaceView(NamedTuple):
    name: str
    text: str
    icon: str
    measure: str
    """What it counts. This is empty for a Triumph that is only described."""
    runners: tuple[Runner, ...]
    """The gangs that are in the running, best first."""
    best: str
    """The leaders' score, in words."""

    @property
    def leaders(self) -> list[str]:
        return [each.gang for each in self.runners if each.leads]

    def top(self, most: int) -> tuple[Runner, ...]:
        """Return the best `most` runners, and any that tie with the last of them."""
        shown = self.runners[:most]
        return (*shown, *(each for each in self.runners[most:] if each.score == shown[-1].score))


class View(MechanismView[Triumphs]):
    @cached_property
    def races(self) -> list[RaceView]:
        return [self._race(race) for race in self.own.races]

    def _race(self, race: Race) -> RaceView:
        triumph, leaders = race.triumph, set(race.leaders)
        runners = tuple(Runner(gang, points, gang in leaders) for gang, points in race.scores)
        measure = triumph.measure or ""
        best = score(self.state.rules, measure, runners[0].score) if runners else ""
        return RaceView(triumph.name, self._text(triumph), triumph.icon, measure, runners, best)

    def _text(self, triumph: Triumph) -> str:
        rules = self.state.rules
        side = f" for {triumph.side}" if triumph.side else ""
        if triumph.text or not triumph.measure:
            return triumph.text
        said = [f"For the {'most' if triumph.most else 'fewest'} {measure_words(rules, triumph.measure)}{side}"]
        if breakers := ", then ".join(measure_words(rules, each) for each in triumph.tie_break):
            said.append(f"A tie goes to the most {breakers}")
        if triumph.ties == "nobody":
            said.append("If there is still a tie, nobody gets it" if breakers else "In a tie, nobody gets it")
        return " ".join(map(stopped, said))

    @property
    def described(self) -> list[Triumph]:
        """The Triumphs, each with a text. If the pack gives none, one is written from what the Triumph counts."""
        return [each.model_copy(update={"text": self._text(each)}) for each in self.own.rules.triumphs.values()]

    def overview(self) -> Iterator[Listing]:
        title = self.words.triumph.s.cap if self.state.ended else f"{self.words.triumph.cap} leaders"
        yield Listing(title, [f"{race.name}: {listed(race.leaders)}." for race in self.races if race.leaders])

    def terms(self) -> Iterator[Term]:
        return (Term(each, self.words.triumph.cap, ("triumph",)) for each in self.described)

    def status(self) -> dict[str, Any]:
        gangs = self.state.campaign.gangs
        races = ((race.triumph.name, [gangs[gang].name for gang in race.leaders]) for race in self.own.races)
        return {"triumphs": [{"name": name, "leaders": leaders} for name, leaders in races]}


@describe_fact.register
def _(fact: Sideless, rules: Rules) -> FactText:
    gangs, triumph = listed(fact.gangs), rules.words.triumph
    return FactText(f"{gangs} have no side, so this win counts toward no side's {triumph}.")
