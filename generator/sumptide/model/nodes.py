"""YAML as it was typed: text, lists and mappings that remember their file and line."""

from collections.abc import Iterable
from typing import Self, TypeAlias

from sumptide.model.problem import NOWHERE, Place


class Scalar(str):
    __slots__ = ("place",)
    place: Place
    """For a block of text, its first line."""

    @classmethod
    def at(cls, text: str, place: Place = NOWHERE) -> Self:
        scalar = cls(text)
        scalar.place = place
        return scalar


class RunOn(Scalar):
    """Text that YAML joined from short lines. That suits prose, but in a name it is two lines run together."""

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
    place: Place = getattr(value, "place", NOWHERE)
    return place if place.file else otherwise


def entries(node: Node | None) -> list[Node]:
    """Wherever a list is expected, a single value will do."""
    if isinstance(node, Seq):
        return node
    return [node] if node else []
