"""What there is to show of captives: who is held by whom, and the sentences about it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sumptide.engine.records import Due
from sumptide.engine.setting import Setting
from sumptide.mechanisms.captives.events import Death, Fate
from sumptide.mechanisms.captives.replay import Captive, Captives, Freed, Ransomed, TitleLost
from sumptide.mechanisms.captives.rules import Captivity
from sumptide.model.events import Fight
from sumptide.model.names import listed
from sumptide.model.rules import Rules
from sumptide.model.words import Word
from sumptide.views.cycle import MechanismView
from sumptide.views.details import Detail, Listing, Term, plain_term
from sumptide.views.phrases import stopped
from sumptide.views.sentences import EventText, FactText, describe_event, describe_fact, fixture


class CaptiveView(NamedTuple):
    name: str
    of: str
    by: str
    value: int | None
    since: int
    ransom: int | None
    """What the captor will get at the next downtime, or has just got."""
    told: str = ""
    """The sentence that tells of the ransom, if the captive has just gone home."""


class View(MechanismView[Captives]):
    @property
    def captivity(self) -> Captivity | None:
        return self.own.rules.captives

    @property
    def rescue(self) -> Word:
        """The scenario that a gang may ask to play, to get a captive back. It is empty if there is none."""
        return Word(self.captivity.rescue if self.captivity and not self.state.ended else "")

    @property
    def held(self) -> list[CaptiveView]:
        return [CaptiveView(*each, self.own.ransom_ahead(each)) for each in self.own.held]

    @property
    def ransoms(self) -> list[CaptiveView]:
        """The captives who went home as this cycle opened."""
        return [
            CaptiveView(*each.captive, each.credits, describe_fact(each, self.state.rules).sentence)
            for each in self.own.ransoms
        ]

    def lost_by(self, gang: str) -> list[CaptiveView]:
        return [each for each in self.held if each.of == gang]

    def taken_by(self, gang: str) -> list[CaptiveView]:
        return [each for each in self.held if each.by == gang]

    def overview(self) -> Iterator[Listing]:
        lines = [f"{c.name} of {c.of}, held by {c.by} since {self.words.cycle} {c.since}" for c in self.own.held]
        yield Listing("Captives", lines, newsworthy=True)

    def owed(self, due: Due) -> str:
        if not isinstance(due.event, Fight):
            return f"What became of the captive {due.about}"
        return f"The rescue of {due.about}, if it succeeded ({fixture(due.event)})"

    def game_details(self, setting: Setting, gangs: tuple[str, ...]) -> Iterator[Detail]:
        if between := [each for each in self.own.held if each.of in gangs and each.by in gangs]:
            yield Detail("Captives", listed(f"{each.by} hold {each.name}" for each in between))

    def questions(self, setting: Setting) -> dict[str, str]:
        return {"captives": "Captives"} if setting.rewarded and (self.captivity or setting.captures) else {}

    def terms(self) -> Iterator[Term]:
        return iter([plain_term(self.captivity, "Rules", "part")] if self.captivity and self.captivity.text else ())

    def status(self) -> dict[str, Any]:
        gangs = self.state.campaign.gangs

        def who(each: CaptiveView) -> dict[str, Any]:
            return {"name": each.name, "of": gangs[each.of].name, "by": gangs[each.by].name}

        return {
            "captives": [who(each) | {"value": each.value, "since": each.since} for each in self.held],
            "ransoms": [who(each) | {"credits": each.ransom} for each in self.ransoms],
        }


@describe_event.register
def _(event: Fate, rules: Rules) -> EventText:
    return EventText(f"{event.captive} is {event.fate}")


@describe_event.register
def _(event: Death, rules: Rules) -> EventText:
    return EventText(f"{event.death}{f' of {event.of}' if event.of else ''} is dead", gangs=[event.of])


@describe_fact.register
def _(fact: Captive, rules: Rules) -> FactText:
    return FactText(stopped(f"{fact.by} capture {fact.name} of {fact.of}"), gangs=[fact.of, fact.by])


@describe_fact.register
def _(fact: Freed, rules: Rules) -> FactText:
    name, of, by, *_ = fact.captive
    said = f"{by} no longer hold {name} of {of}" if fact.how in ("sold", "dead") else f"{name} is back with {of}"
    return FactText(stopped(said), gangs=[of, by])


@describe_fact.register
def _(fact: Ransomed, rules: Rules) -> FactText:
    name, of, by, *_ = fact.captive
    owed = "a ransom, if any is due" if fact.credits is None else f"{fact.credits} {rules.words.credits}"
    return FactText(f"{name} goes home to {of}, and {by} get {owed}.")


@describe_fact.register
def _(fact: TitleLost, rules: Rules) -> FactText:
    return FactText(f"The title {fact.title.name} dies with them.", gangs=[fact.gang])
