"""Captives on paper: room for them on a result slip, and their ransoms on the checklist."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sumptide.handouts.paper.hooks import EARLY, LeadStory, MechanismHandouts, Section
from sumptide.mechanisms.captives.events import Death
from sumptide.mechanisms.captives.replay import Captive
from sumptide.mechanisms.captives.view import CaptiveView, View
from sumptide.model.names import listed
from sumptide.model.words import Word
from sumptide.views.details import Detail
from sumptide.views.game import GameView


class Ransoms(NamedTuple):
    title: str
    captives: list[CaptiveView]


class Handouts(MechanismHandouts[View]):
    def slip(self, game: GameView) -> Mapping[str, Section]:
        """The view names the rules under which everyone who goes down is taken."""
        causes = listed(rule.name for rule in game.setting.rules if rule.captures) if game.setting.captures else ""
        return {"captives": Section("mechanisms/captives/print/slip.html", causes)}

    def splash(self, fact: object) -> LeadStory | None:
        match fact:
            case Captive():
                return LeadStory(40, f"{fact.by} seize {fact.name}", "handcuffs")
            case Death():
                return LeadStory(45, f"{fact.death} is dead", "grave-stone")
        return None

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        def worth(each: CaptiveView) -> str:
            return "" if each.ransom is None else f" (ransom {each.ransom})"

        lost = listed(f"{each.name}, by {each.by}{worth(each)}" for each in self.view.lost_by(gang))
        rescue = f". You may ask for {Word(self.view.rescue).a}" if lost and self.view.rescue else ""
        yield Detail("Held captive", lost + rescue)
        yield Detail("Your captives", listed(f"{c.name} of {c.of}{worth(c)}" for c in self.view.taken_by(gang)))

    def checklist(self, past: bool) -> Iterator[Section]:
        if self.view.ransoms:
            yield Section("mechanisms/captives/print/ransoms.html", Ransoms("Going home", self.view.ransoms), EARLY)
        elif self.view.held and not past:
            yield Section("mechanisms/captives/print/ransoms.html", Ransoms("Captives held now", self.view.held), EARLY)
