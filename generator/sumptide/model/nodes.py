"""YAML as it was typed: texts, lists and mappings that remember their file and line. Each of those is a node."""

from collections.abc import Iterable
from typing import Self, TypeAlias

from sumptide.model.problem import NOWHERE, Place


class Scalar(str):
    """A single value, kept as the text that was typed."""

    __slots__ = ("place",)
    place: Place
    """Where it was typed. For a block of text, this is its first line."""

    @classmethod
    def at(cls, text: str, place: Place = NOWHERE) -> Self:
        scalar = cls(text)
        scalar.place = place
        return scalar


class RunOn(Scalar):
    """Text that YAML joined from several lines. That suits prose, but in a name it means a missing dash or key."""

    __slots__ = ()


class GangKey(Scalar):
    """A reference to a gang. Its type tells it from prose that reads the same, so that it can be renamed."""

    __slots__ = ()


class TerritoryKey(Scalar):
    """A reference to a territory."""

    __slots__ = ()


class Seq(list["Node"]):
    __slots__ = ("place",)

    def __init__(self, items: Iterable["Node"] = (), place: Place = NOWHERE) -> None:
        super().__init__(items)
        self.place = place


class Map(dict[str, "Node"]):
    __slots__ = ("place",)

    def __init__(self, items: Iterable[tuple[str, "Node"]] = (), place: Place = NOWHERE) -> None:
        super().__init__(items)
        self.place = place


Node: TypeAlias = Scalar | Seq | Map


def place_of(value: object, otherwise: Place = NOWHERE) -> Place:
    """Return where a value was typed, or `otherwise` if it does not know."""
    place: Place = getattr(value, "place", NOWHERE)
    return place if place.file else otherwise


def items_of(node: Node | None) -> list[Node]:
    """Return the items of a list. A single value counts as a list of one."""
    if isinstance(node, Seq):
        return node
    return [node] if node else []
