"""Reading gangs.yaml and territories.yaml."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from sumptide.model.campaign import Gang, Territory
from sumptide.model.names import DRAW, NOBODY, Directory, child, fold, fold_key
from sumptide.model.nodes import Map, Node, Scalar, items_of
from sumptide.model.problem import Invalid, Problem
from sumptide.model.scalars import parse_name
from sumptide.reading.shapes import listed_entries
from sumptide.reading.validation import Names, validate

T = TypeVar("T", bound=Gang | Territory)
_KEYS = frozenset(Gang.known_keys() + Territory.known_keys())


class Roster(NamedTuple):
    directory: Directory
    items: list[tuple[str | None, Node]]
    """Each gang's or territory's key and node. The key is None if it has no usable name."""


def list_names(node: Node | None, kind: str, file: str, limit: int, problems: list[Problem]) -> Roster:
    """Gather a roster's names before anything else is read, so that its gangs or territories can name each other."""
    listed = listed_entries(node, ("name",), _KEYS - {"name"}, problems)
    items = [Map([("name", item)], item.place) if isinstance(item, Scalar) else item for item in listed]
    if node and isinstance(node, Map) and items == [node] and not _KEYS & set(map(fold_key, node)):
        message = f"this file is a list; start each {kind} with a dash, like `- name: {next(iter(node))}`"
        problems.append(Problem(node.place, message))
        node, items = None, []
    if len(items) > limit:
        problems.append(Problem(items[limit].place, f"this is past the limit of {limit:,} entries; remove some"))
        node, items = None, []
    directory = Directory(kind, file, complete=node is not None)
    directory.if_unknown = f" (after a change of name, keep the old one as an `aka` in {file})"
    spellings = [_spellings(item) for item in items]
    uses = Counter(folded for names in spellings for folded in set(map(fold, names)))
    keys = [next((name for name in names if uses[fold(name)] == 1), None) for names in spellings]
    problems += _clashes(spellings, keys)
    for names, key in zip(spellings, keys, strict=True):
        if key:
            directory.add(key, *names)
        else:
            directory.complete = False
    for key, item in zip(keys, items, strict=True):
        # An unknown key gets its own message. It may be meant as `aka`, so the log may use the names under it.
        fields = item.items() if isinstance(item, Map) else ()
        for name in (name for typed, value in fields if fold_key(typed) not in _KEYS for name in _texts(value)):
            if key and not uses[fold(name)] and not directory.get(name):
                directory.add(key, name)
    return Roster(directory, list(zip(keys, items, strict=True)))


def _texts(node: Node | None) -> list[Scalar]:
    return [each for each in items_of(node) if isinstance(each, Scalar)]


def _clashes(spellings: list[list[Scalar]], keys: list[Scalar | None]) -> Iterator[Problem]:
    first_use: dict[str, tuple[Scalar, int]] = {}
    for n, names in enumerate(spellings):
        for name in names:
            first, owner = first_use.setdefault(fold(name), (name, n))
            if fold(name) in (DRAW, NOBODY):
                yield Problem(name.place, f'"{name}" has a meaning of its own in results; choose another name')
            elif owner != n and not (keys[n] and keys[owner]):
                advice = "remove one, or give each an `aka` that tells them apart"
                yield Problem(name.place, f'"{name}" is also on line {first.place.line}; {advice}')
                break


def _spellings(item: Node) -> list[Scalar]:
    name, former = child(item, "name"), child(item, "formerly")
    others = [*_texts(child(item, "aka")), *(former if isinstance(former, Map) else ())]
    try:
        return list(map(parse_name, [name, *others])) if isinstance(name, Scalar) else []
    except Invalid:
        return []


def read_roster(
    model: type[T], roster: Roster, names: Names, problems: list[Problem], stand_ins: Mapping[str, Node] | None = None
) -> dict[str, T]:
    found = {}
    for key, node in roster.items:
        value = validate(model, node, names, problems, stand_ins).value
        if key and value:
            found[key] = value
        else:
            roster.directory.complete = False
    return found
