"""Ruin in the commands: recording the territory that a gang has chosen."""

from collections.abc import Iterator

from sumptide.commands.forms.answers import Choice
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.mechanisms.ruin.events import Ruin
from sumptide.mechanisms.ruin.replay import Ruins
from sumptide.mechanisms.territories.replay import Territories


def _intact(form: Form) -> Iterator[Choice]:
    """List the territories that are not Ruined, starting with those of the gangs that owe a ruin."""
    ruins, holders = form.state.get(Ruins), form.state.get(Territories).holders
    owed = [key for gang in ruins.debtors for key in ruins.intact(gang)]
    for key in dict.fromkeys((*owed, *(key for key in holders if not ruins.is_ruined(key)))):
        yield Choice(key, f"{key} ({holders[key]})" if holders[key] else key)


class Commands(MechanismCommands):
    commands = (
        Command(
            Ruin.kind,
            "A $territory is Ruined from here on.",
            (Field(Ruin.kind, "$Territory", "The one that its holder has chosen. It may be a home.", choices=_intact),),
            ('"Lock Nine"',),
            offered=lambda form: any(_intact(form)),
            restates=lambda form: form.state.get(Ruins).is_ruined(form[Ruin.kind]),
            title="A $territory is Ruined",
            topic=Topic.PLACES,
        ),
    )
