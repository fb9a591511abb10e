"""Helpers that write a small campaign for one test and load it. They take the arguments of `support.campaign`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import support
from sumptide.load import load
from sumptide.mechanisms.tide.replay import Tide
from sumptide.model.problem import Refused
from sumptide.views.cycle import CycleView
from sumptide.views.status import status

CHOIR, EELS, WIDOWS = "Gutter Choir", "Iron Eels", "Ash Widows"
SPRAWL, DISTRICT, SUMP = "The Sprawl", "The Drowned District", "The Sump"


def loaded(files=None, **options):
    files = files or {}
    options.setdefault("cycles", max((name for name in files if isinstance(name, int)), default=1))
    with TemporaryDirectory() as folder:
        return load(support.campaign(Path(folder), files, **options))


def states(files=None, **options):
    """Return each cycle's state, by its number."""
    return {state.cycle: state for state in loaded(files, **options).states}


def now(files=None, **options):
    return loaded(files, **options).now


def problems(files=None, **options):
    with pytest.raises(Refused) as refusal:
        loaded(files, **options)
    return [str(problem) for problem in refusal.value.problems]


def refused(files, place, *words, **options):
    """Assert that there is exactly one message, at this place and with these words."""
    (message,) = problems(files, **options)
    assert message.startswith(f"{place}: "), message
    assert all(word in message for word in words), message


def starting_at(cycle):
    """Return the options for a campaign whose only cycle is this one."""
    return {"cycles": 0, "settings": f"first_cycle: {cycle}\n"}


def battle(winner=CHOIR, *, gangs=(CHOIR, EELS), kind="battle", scenario="Ambush", **keys):
    """Return one line of a cycle's file."""
    keys = {kind: scenario, "gangs": f"[{', '.join(gangs)}]", "winner": winner, **keys}
    return "- {" + ", ".join(f"{key}: {value}" for key, value in keys.items() if value is not None) + "}\n"


def challenge(**keys):
    return battle(None, kind="challenge", **keys)


def climax(winner=CHOIR, **keys):
    return battle(winner, kind="climax", scenario="Sealing the Seep", **keys)


def as_json(state):
    return status(CycleView(state))


def part(state, mechanism):
    return CycleView(state).mechanisms[mechanism]


def changes(state):
    return [text for shift in CycleView(state).shifts for text in shift.changes]


def followed(state, entry=0):
    return CycleView(state).entries[entry].followed


def warnings(files=None, **options):
    return [str(problem) for problem in loaded(files, **options).problems]


def named(state, part, name):
    """Return the thing with this name from one of the lists in `status --json`."""
    (found,) = (each for each in as_json(state)[part] if each["name"] == name)
    return found


def due(state):
    return sorted(each.kind for each in state.due)


def levels(state):
    """Return the levels of the Sump, the District and the Sprawl as the digits of one string."""
    return "".join(str(level) for level in reversed(state.get(Tide).levels.values()))
