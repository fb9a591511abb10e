"""Ruin on paper: its rule, a reminder on a gang's sheet, and a headline."""

from collections.abc import Iterator

from sumptide.handouts.paper.hooks import LeadStory, MechanismHandouts, Rows, Section, Sheet, TrackerColumn
from sumptide.mechanisms.ruin.replay import AllRuined, Ruined
from sumptide.mechanisms.ruin.view import View
from sumptide.views.details import Detail


class Handouts(MechanismHandouts[View]):
    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.REFERENCE:
            rule = self.view.rule
            yield Section(
                "print/sections/passage.html", rule.model_copy(update={"text": rule.text or self.view.in_brief})
            )

    def columns(self, rows: Rows, blank: bool) -> Iterator[TrackerColumn]:
        # The tracker that is filled in has the state beside each name.
        if rows == "territories" and blank:
            yield TrackerColumn(self.view.rule.state, {})

    def lead_story(self, fact: object) -> LeadStory | None:
        rule = self.view.rule
        match fact:
            case AllRuined():
                return LeadStory(85, f"Every {self.words.territory} is {rule.state}", rule.icon)
            case Ruined():
                return LeadStory(35, f"{fact.territory} is {rule.state}", rule.icon)
        return None

    def gang_notes(self, gang: str) -> Iterator[Detail]:
        return self.view.debt(gang)
