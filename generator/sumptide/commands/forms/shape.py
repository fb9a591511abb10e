"""The part of a field that is the same in every form: what it is called, and the shape and spelling of its answer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from sumptide.commands.forms.answers import NONE, Shape
from sumptide.commands.naming import completed, several
from sumptide.editing.document import Fields, as_list
from sumptide.model.base import Ref
from sumptide.model.dates import parse_date
from sumptide.model.names import fold
from sumptide.model.problem import Invalid
from sumptide.reading.validation import Names


@dataclass(frozen=True)
class FieldShape:
    key: str
    label: str = ""
    """The label. It and `help` may cite the pack's words, like `$territory`. With `per`, it may cite `$subject`."""
    help: str = ""
    shape: Shape = "line"
    names: Ref | None = None
    """The kind of thing that the answer names. For a `line`, such names are only suggestions."""
    many: bool = False
    """Whether the answer is a list of such values."""
    per: str = ""
    """A kind of thing, if the answer maps each of them to a value. If the kind has no names, the user types them."""
    columns: tuple[Self, ...] = ()
    """The fields of a `row`."""
    metavar: str = ""
    if_typed: str = ""
    """The words that `help` gains before its full stop in a terminal, where there are no buttons to choose from."""
    next_label: str = ""
    """The label of a list's later items, or of the box for a key that the user types."""
    alone: str = ""
    """A choice that cannot share its list with another. The choice `none` stands for the empty list."""
    deniable: bool = False
    """Whether a flag can be answered with no, as distinct from being left unanswered."""
    bare: bool = False
    """Whether a list of one is written without brackets."""
    or_counters: bool = False
    """Whether a sum of money can also be given as amounts of counters. It is asked for so if it has any choices."""

    @property
    def typed_help(self) -> str:
        return f"{self.help.removesuffix('.')}{self.if_typed}." if self.if_typed else self.help

    def has_the_shape_of(self, value: object) -> bool:
        return isinstance(value, Mapping) if self.per else self.many or not isinstance(value, Mapping | list)

    def in_full(self, value: Any, names: Names) -> Any:
        """Spell an answer as it will be written: each name in full, and names that were typed together split up."""
        if not (self.per and isinstance(value, Mapping)):
            return self._each_in_full(value, names)
        return _rekeyed({key: self._each_in_full(each, names) for key, each in value.items()}, names, self.per)

    def _each_in_full(self, value: Any, names: Names) -> Any:
        if self.alone == NONE and [fold(each) for each in as_list(value) if isinstance(each, str)] == [NONE]:
            return []
        if not self.many or value is None:
            return self._one_in_full(value, names)
        if self.shape == "name" and self.names and self.names.kind in names:
            parted = (
                several(each, names[self.names.kind]) if isinstance(each, str) else [each] for each in as_list(value)
            )
            return [name for some in parted for name in some]
        return [self._one_in_full(each, names) for each in as_list(value)]

    def _one_in_full(self, value: Any, names: Names) -> Any:
        if self.shape == "row" and isinstance(value, Mapping):
            columns = {column.key: column for column in self.columns}
            return {key: columns[key].in_full(each, names) if key in columns else each for key, each in value.items()}
        if self.shape == "date" and isinstance(value, str):
            with suppress(Invalid):
                return str(parse_date(value))
        if not self.names or self.names.kind not in names:
            return value
        if (self.shape == "counters" or self.or_counters) and isinstance(value, Mapping):
            return _rekeyed(value, names, self.names.kind, self.names.also)
        if not isinstance(value, str) or self.or_counters:
            return value
        return completed(value, names[self.names.kind], whole=self.shape != "name")


def _rekeyed(pairs: Fields, names: Names, kind: str, also: Sequence[str] = ()) -> Fields:
    if kind not in names:
        return pairs
    keyed = {key if key in also else completed(key, names[kind]): value for key, value in pairs.items()}
    # If two keys spell one name, keep both as they were typed, so that validation refuses them and neither is lost.
    return keyed if len(keyed) == len(pairs) else pairs
