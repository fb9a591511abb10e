"""Routs on paper: their rule on the quick reference."""

from collections.abc import Iterator

from sumptide.handouts.paper.hooks import MechanismHandouts, Section, Sheet
from sumptide.mechanisms.routs.view import View


class Handouts(MechanismHandouts[View]):
    def sections(self, sheet: Sheet) -> Iterator[Section]:
        if sheet is Sheet.REFERENCE and self.view.rule:
            yield Section("print/sections/passage.html", self.view.rule)
