"""Captives on paper: room for them on a result slip, and their ransoms on the checklist."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sumptide.handouts.paper.hooks import EARLY, LeadStory, MechanismHandouts, Section, Sheet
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
    def slip_sections(self, game: GameView) -> Mapping[str, Section]:
        """Make room for captives, and name any rules under which everyone who goes down is taken."""
        causes = listed(rule.name for rule in game.setting.rules if rule.captures) if game.setting.captures else ""
        return {"captives": Section("mechanisms/captives/print/slip.html", causes)}

    def lead_story(self, fact: object) -> LeadStory | None:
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

    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.CHECKLIST and (captives := self.view.ransoms or self.view.held):
            title = "Going home" if self.view.ransoms else "Captives held now"
            yield Section("mechanisms/captives/print/ransoms.html", Ransoms(title, captives), EARLY)
