"""Titles in the commands: announcing them when the campaign ends."""

from collections.abc import Iterator

from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.plan import Consequence, section
from sumptide.engine.state import State
from sumptide.mechanisms.triumphs.replay import Triumphs
from sumptide.views.cycle import CycleView


class Commands(MechanismCommands):
    def turn(self, opening: State) -> Iterator[Consequence]:
        for heading, lines in CycleView(opening).mechanisms[Triumphs.name].overview().items() if opening.ended else ():
            yield from section("title", heading, lines)
