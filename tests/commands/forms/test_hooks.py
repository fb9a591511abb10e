"""A misspelt hook would do nothing, so it fails here."""

import pytest

from sumptide.commands.forms.hooks import MechanismCommands, commands_of
from sumptide.commands.kinds.catalogue import kinds
from sumptide.installed import INSTALLED


@pytest.mark.parametrize("name", INSTALLED)
def test_a_mechanisms_commands_have_only_known_hooks_for_known_commands(name):
    commands = commands_of(name)
    assert {key for key in vars(type(commands)) if not key.startswith("_")} <= vars(MechanismCommands).keys()
    assert commands.fields.keys() <= {*kinds(), "advance", "pair"}
    assert commands.news.keys() <= {"advance", "pair"}
