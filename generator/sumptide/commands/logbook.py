"""Finding an entry by its reference, such as `12.3` for cycle 12's third, and a gang or territory by its name."""

import re
from dataclasses import dataclass
from functools import cached_property
from textwrap import shorten
from typing import Any

from sumptide.commands import telling
from sumptide.commands.naming import completed, known
from sumptide.editing.document import Document, Fields
from sumptide.editing.draft import Draft
from sumptide.editing.yaml_text import as_read, flow_text
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.base import Model
from sumptide.model.names import fold_key, near
from sumptide.model.problem import NOWHERE, Problem, Refused, errors_among
from sumptide.reading.log import kinds_in

ROSTERS = {"gang": "gangs", "territory": "territories"}


@dataclass(frozen=True, eq=False)
class Listed:
    """An entry of the log, a gang or a territory, with its place in the campaign's files."""

    loaded: Loaded
    reference: str
    kind: str
    """The kind of entry, or "gang" or "territory". It is empty for an entry that does not say what it is."""
    file: str
    index: int
    headline: str
    cycle: int | None = None
    thing: Model | None = None
    """The event, gang or territory; None if it could not be read."""
    position: int | None = None
    """The position among those of its cycle's entries that could be read."""

    @property
    def details(self) -> list[str]:
        """The sentences that say what came of the entry."""
        return [] if self.position is None else telling.outcome(self.loaded.as_of(self.cycle).now, self.position)

    @property
    def games(self) -> tuple[str, ...]:
        """The ids of the game that the entry belongs to."""
        return () if self.position is None else self.loaded.as_of(self.cycle).now.entries[self.position].games

    @cached_property
    def answers(self) -> Fields:
        """The keys and values, as they were typed."""
        typed: Any = as_read(Draft(self.loaded.folder.root).document(self.file).entries[self.index])
        pairs = typed.items() if isinstance(typed, dict) else [("name", typed)]
        return {fold_key(key): value for key, value in pairs if value != ""}


def errors(loaded: Loaded) -> list[Problem]:
    return errors_among(loaded.problems)


def entries(loaded: Loaded, cycle: int) -> list[Listed]:
    """List a cycle's entries, even in a campaign with mistakes. One that cannot be read is listed as it was typed."""
    state = loaded.as_of(cycle).now
    file = loaded.campaign.cycles[cycle - loaded.states[0].cycle].file
    if not file:
        return []
    if not any(problem.place.file == file for problem in errors(loaded)):
        return [_listed(loaded, state, file, n, n) for n in range(len(state.entries))]
    document = Draft(loaded.folder.root).document(file)
    read = {entry.event.place: n for n, entry in enumerate(state.entries)}
    if len(state.entries) == len(document.entries):
        return [_listed(loaded, state, file, n, n) for n in range(len(state.entries))]
    places = [node.place for node in document.entries]
    return [
        _listed(loaded, state, file, n, read[place])
        if place in read and places.count(place) == 1
        else _unread(loaded, document, n, cycle)
        for n, place in enumerate(places)
    ]


def _listed(loaded: Loaded, state: State, file: str, index: int, position: int) -> Listed:
    view = telling.view_of(state, position)
    event, headline = view.event, view.headline + f": {shorten(view.prose, 70, placeholder=' …')}" * bool(view.prose)
    return Listed(
        loaded, telling.reference(state, index), event.kind, file, index, headline, state.cycle, event, position
    )


def _unread(loaded: Loaded, document: Document, index: int, cycle: int) -> Listed:
    node = document.entries[index]
    kind = next(map(fold_key, kinds_in(node)), "")
    headline = f"With a mistake: {shorten(flow_text(node), 70, placeholder=' …')}"
    return Listed(loaded, f"{cycle}.{index + 1}", kind, document.name, index, headline, cycle=cycle)


def find(loaded: Loaded, typed: str, kind: str | None = None) -> Listed:
    """Find an entry by reference, or a gang or territory by name. `kind` decides between two with the same name."""
    match = re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,9})", typed.strip())
    if kind or not match:
        return on_roster(loaded, typed, kind)
    cycle, number = map(int, match.groups())
    word = loaded.now.rules.words.cycle
    there = entries(loaded, cycle) if loaded.states[0].cycle <= cycle <= loaded.now.cycle else None
    if not (there and 1 <= number <= len(there)):
        fact = f"there is no {word} {cycle}" if there is None else f"{word} {cycle} has no entry {number}"
        raise Refused.because(fact, in_terminal="`sumptide log` lists the entries")
    return there[number - 1]


def on_roster(loaded: Loaded, typed: str, kind: str | None = None) -> Listed:
    kind = kind or _kind_of(typed, loaded)
    things = loaded.campaign.gangs if kind == "gang" else loaded.campaign.territories
    key = known(loaded, kind, typed)
    file = loaded.folder.yaml_name(ROSTERS[kind])
    return Listed(loaded, key, kind, file, list(things).index(key), key, thing=things[key])


def _kind_of(name: str, loaded: Loaded) -> str:
    directories = {kind: loaded.names[kind] for kind in ROSTERS}
    kinds = [kind for kind, names in directories.items() if names.get(name)]
    kinds = kinds or [kind for kind, names in directories.items() if names.get(completed(name, names))]
    if len(kinds) > 1:
        words = loaded.now.rules.words
        raise Refused(
            [
                Problem(
                    NOWHERE,
                    f'"{name}" is {words.gang.a} and {words.territory.a}; say which, gang or territory',
                    field="kind",
                )
            ]
        )
    if not kinds and re.fullmatch(r"[0-9.,:]+", name):
        raise Refused.because(f'"{name}" is not a reference; type one like 12.3, as `sumptide log` lists them')
    # An unknown name gets the hint of the kind that it looks like.
    return next(iter(kinds or [kind for kind, names in directories.items() if near(name, names.keys)]), "gang")
