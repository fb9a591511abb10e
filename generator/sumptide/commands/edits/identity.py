"""Keeping a game in one piece: giving it an id, and finding the entries that belong to it."""

from collections.abc import Iterable, Iterator, Sequence

from sumptide.commands.edits.income import covering, rolled_after
from sumptide.commands.logbook import Listed, entries
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft, Slot
from sumptide.editing.yaml_text import as_read
from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.events import RESULTS, Challenge, Collect, Event, Stats, game_of
from sumptide.model.gains import BATTLE
from sumptide.model.game_ids import GAME, free_id
from sumptide.model.names import child

PARTS = (Collect.kind, Stats.kind)
"""The kinds of entry that can belong to a result. A form or a message gives them as keys of the result."""


def new_ids(loaded: Loaded, draft: Draft, added: Iterable[tuple[State, int]]) -> Iterator[tuple[State, int, str]]:
    """Choose an id for each added challenge or result that has none. A result gets that of the challenge it settles."""
    taken: set[str] = set()
    chosen: dict[int, str] = {}
    for state, index in added:
        entry = state.entries[index]
        if isinstance(event := entry.event, (Challenge, *RESULTS)) and not has_typed_id(draft, state, index):
            taken = taken or set(ids_in(loaded))
            settled = entry.settles and chosen.get(id(entry.settles), entry.settles.game)
            # A challenge that is drawn again for other gangs must not get the id that a phone has for the old one.
            seed = (event.kind, state.cycle, *(event.gangs if isinstance(event, Challenge) else ()))
            chosen[id(event)] = game = settled or free_id(seed, taken)
            taken.add(game)
            yield state, index, game


def ids_in(loaded: Loaded) -> frozenset[str]:
    """Return every id in the log. The answer is kept with the last state, since a paste asks for each of its games."""
    return loaded.now.worked_out(_ids_up_to)


def _ids_up_to(last: State) -> frozenset[str]:
    ids, state = set[str](), last
    while state.before:
        ids.update(game_of(entry.event) for entry in state.entries)
        state = state.before
    return frozenset(ids)


def has_typed_id(draft: Draft, state: State, index: int) -> bool:
    return bool(child(draft.document(draft.cycle_file(state.cycle)).entries[index], GAME))


def with_id(draft: Draft, state: State, index: int, game: str) -> Draft:
    return draft.with_values(draft.cycle_file(state.cycle), index, {GAME: game})


def parts_of(state: State, index: int) -> list[int]:
    """Find the positions of the income and the roster figures that belong to a result.

    Income with no id belongs to the battle that it follows, if it is only for that battle's gangs.
    """
    logged = state.entries
    if not isinstance(logged[index].event, RESULTS):
        return []
    tied = [n for n, each in enumerate(logged) if each.event.kind in PARTS and _owner(state, n) == index]
    loose = rolled_after(state, index)
    return sorted([*tied, *([loose] if loose and not game_of(logged[loose].event) else [])])


def _owner(state: State, part: int) -> int | None:
    """Find the result that an entry says it belongs to. Of several with that id, it is the nearest above."""
    event = state.entries[part].event
    gangs = event.value if isinstance(event.value, dict) else {}
    nearest_first = (*reversed(range(part)), *range(part + 1, len(state.entries))) if game_of(event) else ()
    for n in nearest_first:
        other = state.entries[n]
        if isinstance(other.event, RESULTS) and game_of(event) in other.games and gangs.keys() & other.event.gangs:
            return n
    return None


def split(entry: Fields) -> tuple[Fields, Fields]:
    """Split a result's own keys from its income and roster figures, which the log has as entries of their own."""
    parts = {key: entry[key] for key in PARTS if entry.get(key)}
    return {key: value for key, value in entry.items() if key not in PARTS}, parts


def part_entries(parts: Fields, game: str, state: State) -> Sequence[Fields]:
    """Make the entries for a game's income and roster figures."""
    more = {Collect.kind: covering(state, BATTLE)}
    return [{kind: parts[kind], **more.get(kind, {}), GAME: game} for kind in PARTS if parts.get(kind)]


def listed_parts(listed: Listed) -> list[Listed]:
    """List the income and the roster figures that belong to a result."""
    if not listed.cycle or listed.position is None:
        return []
    positions = parts_of(listed.loaded.as_of(listed.cycle).now, listed.position)
    return [each for each in entries(listed.loaded, listed.cycle) if each.position in positions] if positions else []


def parts_in(listed: Listed) -> Fields:
    """Return a result's income and roster figures, by their kind."""
    return {each.kind: as_read(each.thing.value) for each in listed_parts(listed) if isinstance(each.thing, Event)}


def id_of(listed: Listed) -> str:
    """Return the id that a logged result has, or the one that it is to get if it has none yet."""
    taken = () if listed.games else ids_in(listed.loaded)
    return next(iter(listed.games), "") or free_id((listed.kind, listed.reference), taken)


def with_parts(draft: Draft, listed: Listed, parts: Fields) -> tuple[Draft, list[Slot]]:
    """Give a logged result this income or these roster figures, in place of any that it has of that kind.

    Return the draft, and the entries on disk that it now changes.
    """
    file, game, changed = listed.file, id_of(listed), list[Slot]()
    state = listed.loaded.as_of(listed.cycle).now
    old = {each.kind: each.index for each in listed_parts(listed)}

    def now_at(index: int) -> int:
        return list(draft.document(file).origins).index(index)

    if GAME not in listed.answers:
        draft = draft.with_values(file, now_at(listed.index), {GAME: game})
    for kind, value in reversed(list(parts.items())):
        if kind not in old:
            draft = draft.with_entries(file, part_entries({kind: value}, game, state), now_at(listed.index) + 1)
        elif value:
            draft = draft.with_values(file, now_at(old[kind]), {kind: value, GAME: game})
            changed.append((file, old[kind]))
        else:
            draft = draft.without_entry(file, now_at(old[kind]))
    return draft, changed


def are_one_challenge(one: Challenge, other: Event) -> bool:
    """Say whether `other` is a copy of a challenge that was carried over. A copy with no id is known by its details."""
    return isinstance(other, Challenge) and (
        one.game == other.game or (one.scenario, one.at, one.gangs) == (other.scenario, other.at, other.gangs)
    )
