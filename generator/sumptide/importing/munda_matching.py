"""Finding our gang or territory for each of an export's: by its id once that is known, and by its name until then."""

from collections.abc import Mapping
from typing import NamedTuple

from sumptide.importing.munda_links import Link
from sumptide.importing.munda_names import labels
from sumptide.model.names import Directory, fold


class Theirs(NamedTuple):
    """A gang or a territory of the export."""

    name: str
    mark: str = ""
    """What tells it from another of the same name: a gang's player, or a territory's holder."""


def matched(
    theirs: Mapping[str, Theirs], links: Mapping[str, Link], ours: Directory, marks: Mapping[str, str]
) -> dict[str, str]:
    """Return our key for each id that has one. An id that the user has left out gets "".

    `marks` has the mark of each of our own, by its key. None of ours is given to two ids.
    """
    found: dict[str, str] = {}
    for id_, link in links.items():
        key = ours.get(link.here) if link.here else ""
        if key == "" or (key and key not in found.values()):
            found[id_] = key
    names = labels({id_: each.name for id_, each in theirs.items()}, ours.kind)

    def namesakes(id_: str) -> list[str]:
        return [key for key in ours.spellings.get(fold(names[id_].name), []) if key not in found.values()]

    def by_mark(id_: str) -> list[str]:
        return [key for key in namesakes(id_) if fold(marks[key]) == fold(theirs[id_].mark) != ""]

    def by_label(id_: str) -> list[str]:
        # The import numbers those that share a name in this same way.
        key = ours.get(names[id_].key)
        return [key] if key and key not in found.values() else []

    for candidates in (by_mark, namesakes, by_label):
        options = {id_: candidates(id_) for id_ in theirs if id_ not in found}
        wanted = [key for keys in options.values() for key in keys]
        found |= {id_: keys[0] for id_, keys in options.items() if len(keys) == 1 and wanted.count(keys[0]) == 1}
    return found
