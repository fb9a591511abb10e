"""Triumphs in the commands: announcing their winners when the campaign ends."""

from collections.abc import Iterator
from typing import ClassVar

from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.plan import Consequence, section
from sumptide.engine.state import State
from sumptide.mechanisms.triumphs.replay import Triumphs
from sumptide.views.cycle import CycleView


def _announce(opening: State) -> Iterator[Consequence]:
    for listing in CycleView(opening).mechanisms[Triumphs.name].overview() if opening.ended else ():
        yield from section("title", listing.title, listing.lines)


class Commands(MechanismCommands):
    news: ClassVar = {"advance": _announce}
