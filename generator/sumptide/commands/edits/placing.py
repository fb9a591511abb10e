"""Finding where in its cycle a late entry belongs."""

from sumptide.commands.forms.hooks import commands_for
from sumptide.editing.document import Document, Fields
from sumptide.engine.state import State
from sumptide.installed import event_kinds, mechanisms_of
from sumptide.load import Loaded
from sumptide.model import events
from sumptide.model.problem import Problem
from sumptide.reading.log import read_event


def event_of(entry: Fields, loaded: Loaded, problems: list[Problem]) -> events.Event | None:
    """Read an entry as the campaign's reader would. Return None if it has a mistake."""
    node = Document("entry", "").with_entries([entry]).entries[0]
    return read_event(node, event_kinds(mechanisms_of(loaded.now.rules)), loaded.names, problems)[0]


def position(entry: Fields, state: State, loaded: Loaded) -> int:
    """Find where a late entry goes: for a result, ahead of any entry that would rule it out or change its setting."""
    # Any mistakes in it are reported later, by the check of the whole campaign.
    event, logged = event_of(entry, loaded, []), [each.event for each in state.entries]
    if not isinstance(event, (*events.RESULTS, events.Award)):
        return len(logged)
    gangs = set(getattr(event, "gangs", ()))
    joined = max((n for n, each in enumerate(logged) if getattr(each, events.Join.kind, None) in gangs), default=0)
    for n, other in enumerate(logged[joined:], joined):
        if isinstance(other, events.End) or getattr(other, events.Leave.kind, None) in gangs:
            return n
        if any(mechanism.goes_ahead(event, other, logged[n:]) for mechanism in commands_for(state.rules)):
            return n
    return len(logged)
