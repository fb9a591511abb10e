"""An account of a game as a set of single claims, such as who won or one gang's gain in one counter.

Two accounts are compared claim by claim, so they conflict only where both speak of the same thing and differ.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sumptide.commands.edits.games import DUPLICATE, PICK_UP, SETTLES, UNORDERED, gangs_in
from sumptide.commands.forms.form import Field, Form, names_in
from sumptide.commands.inbox.memory import LastingNames
from sumptide.editing.document import Fields, as_list
from sumptide.model.events import Collect
from sumptide.model.game_ids import GAME, MESSAGES
from sumptide.model.names import DRAW, fold
from sumptide.model.scalars import YES_WORDS
from sumptide.writing.digest import digest

AS_PLAYED, REPORT, WINNER = "as_played", "report", "winner"
_NOT_CLAIMS = (SETTLES, DUPLICATE, PICK_UP, AS_PLAYED, GAME, MESSAGES)
_DIGEST_LENGTH = 6

Topic = tuple[str, ...]
"""What a claim is about: a key of the entry, and the way down to one value, such as ("gains", gang, counter)."""


class Claim(NamedTuple):
    value: Any
    """The value as it would be written."""
    digest: str
    """A digest of the topic and the value. It is the same however they are spelt, and after a rename."""


Claims = Mapping[Topic, Claim]


def claims_of(form: Form, values: Fields, lasting: LastingNames) -> Claims:
    """Take an entry's values apart. The form says what shape each key has."""
    spelling = _Spelling(form, lasting)
    return {
        topic: Claim(value, digest(*map(spelling.plain, topic), spelling.meant(topic, value))[:_DIGEST_LENGTH])
        for topic, value in _taken_apart(form, values)
    }


def likeness(form: Form, claims: Claims) -> str:
    """Return a digest of the cycle, scenario, stake and gangs, by which a game with no id is known again."""
    said = (claims[(key,)].digest for key in (form.command.name, "at", "gangs", "to") if (key,) in claims)
    return digest(str(form.state.cycle), *said)[:_DIGEST_LENGTH]


def values_of(form: Form, claims: Claims) -> dict[str, Any]:
    """Put claims together as the keys of an entry. Any claim about a row or a gang that is not there is dropped."""
    values: dict[str, Any] = {}
    rows: dict[Topic, dict[str, Any]] = {}
    gangs = gangs_in({topic[0]: claim.value for topic, claim in claims.items() if len(topic) == 1})
    for topic, (value, _) in claims.items():
        key, *inner = topic
        if key == WINNER:
            values |= value
        elif key == REPORT:
            values[key] = f"{values[key]}\n\n{value}" if key in values else value
        elif not inner:
            values.setdefault(key, list(value) if isinstance(value, list) else value)
        elif not has_rows(field := form.command.field(key)):
            if inner[0] in gangs or (field and field.per != "gang"):
                _put(values, topic, value)
        elif len(inner) == 1:
            rows[topic] = dict(value)
            values.setdefault(key, []).append(rows[topic])
        elif topic[:2] in rows:
            rows[topic[:2]][inner[1]] = value
    for gang, amounts in values.get(Collect.kind, {}).items():
        values[Collect.kind][gang] = amounts.get(form.state.rules.money, amounts) if len(amounts) == 1 else amounts
    return values


def has_rows(field: Field | None) -> bool:
    """Say whether a field is a list of rows, as the captives are."""
    return bool(field and field.many and field.shape == "row")


def letters_of(text: str) -> str:
    """Return a text without its marks and spaces, which a chat may have changed."""
    return re.sub(r"[\W_]+", "", text.casefold()) or text


def _put(values: dict[str, Any], topic: Topic, value: Any) -> None:
    for key in topic[:-1]:
        values = values.setdefault(key, {})
    values[topic[-1]] = value


def _taken_apart(form: Form, values: Fields) -> Iterator[tuple[Topic, Any]]:
    for key, value in values.items():
        field = form.command.field(key)
        if key in (WINNER, DRAW):
            yield (WINNER,), _result(values)
        elif key == REPORT:
            yield from _paragraphs(str(value))
        elif field and has_rows(field) and value:
            yield from _rows(field, as_list(value))
        elif key == Collect.kind:
            # A bare number is short for an amount of money.
            money = form.state.rules.money or ""
            yield from _leaves((key,), {gang: n if isinstance(n, Mapping) else {money: n} for gang, n in value.items()})
        elif key not in _NOT_CLAIMS:
            yield from _leaves((key,), value)


def _result(values: Fields) -> Fields:
    if DRAW in values and {*names_in(values[DRAW])} == {*gangs_in(values)}:
        return {WINNER: [DRAW]}
    return {key: values[key] for key in (WINNER, DRAW) if key in values}


def _paragraphs(story: str) -> Iterator[tuple[Topic, str]]:
    seen: Counter[str] = Counter()
    for paragraph in filter(str.strip, story.strip().split("\n\n")):
        seen[letters := letters_of(paragraph)] += 1
        yield (REPORT, digest(letters), str(seen[letters])), paragraph


def _rows(field: Field, rows: list[Fields]) -> Iterator[tuple[Topic, Any]]:
    """Yield a claim that each row is there, known by its required columns, and one for each of its other columns."""
    required = [column.key for column in field.columns if column.required is True]
    for row in rows:
        own = {key: row[key] for key in required if key in row}
        topic = (field.key, "\n".join(fold(str(each)) for each in own.values()))
        yield topic, own
        yield from (((*topic, key), value) for key, value in row.items() if key not in own and value != "")


def _leaves(topic: Topic, value: Any) -> Iterator[tuple[Topic, Any]]:
    if isinstance(value, Mapping):
        for key, each in value.items():
            yield from _leaves((*topic, key), each)
    else:
        yield topic, value


class _Spelling:
    """One spelling for each thing that a claim can say."""

    def __init__(self, form: Form, lasting: LastingNames) -> None:
        self._form, self._lasting = form, lasting

    def plain(self, text: str) -> str:
        with suppress(ValueError):
            return str(int(text))
        return "\n".join(self._lasting.get(fold(line), fold(line)) for line in text.split("\n"))

    def meant(self, topic: Topic, value: Any) -> str:
        field = self._form.command.field(topic[0])
        if topic[0] == REPORT:
            return ""
        if isinstance(value, Mapping):
            return " ".join(f"{key}={self.meant((key,), each)}" for key, each in sorted(value.items()))
        if isinstance(value, list):
            items = [self.meant(topic, each) for each in value]
            return ",".join(sorted(items) if topic[0] in UNORDERED else items)
        if field and field.shape == "flag":
            return str(fold(str(value)) in YES_WORDS)
        return self.plain(named(self._form, topic, str(value)))


def named(form: Form, topic: Topic, value: str) -> str:
    """Return the name of a table's row, if the value is a roll on that table. Any other value is returned as it is."""
    field = form.command.field(topic[0])
    directory = form.loaded.names.get(field.names.kind) if field and field.names else None
    return (directory.get(value) if directory and directory.die else None) or value
