"""How two states of a campaign differ, in words.

The states are compared through `status --json`, key by key. Whatever a mechanism adds to that is therefore compared
too, with no list of consequences for anybody to keep up.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sumptide.engine.state import State
from sumptide.model.names import listed
from sumptide.views.cycle import CycleView
from sumptide.views.game import title_text
from sumptide.views.phrases import span
from sumptide.views.status import status
from sumptide.views.wording import Row, Wording, wordings

_PLAIN = Wording()
# A figure that this many things share is told once for them all.
_MANY = 3
_INCOME = ("gangs.income", "gangs.yields")


class Change(NamedTuple):
    """One way in which two states differ."""

    path: str
    """The key that differs, such as "territories.holder"."""
    about: str
    """The gang, territory or other thing whose key it is. It is empty for the campaign as a whole."""
    text: str
    """A clause such as "Lock Nine is held by Iron Eels instead of nobody", or a figure such as "Won 2 (was 1)"."""
    is_figure: bool = False
    heading: str = ""
    """The heading for a value that a new cycle starts afresh with."""


def changes(old: State, new: State) -> list[Change]:
    """Compare two states of one cycle, such as before and after a correction."""
    # Most corrections leave the later cycles as they were, which is far quicker to see than to work their facts out.
    # A fact may rest on the cycle before, so that must be the same too.
    if _is_the_same(old, new) and _is_the_same(old.before, new.before):
        return []
    return _Comparison(new, turning=False).between(old, new)


def _is_the_same(old: State | None, new: State | None) -> bool:
    return old is new or bool(old and new and old.gangs == new.gangs and old.contents() == new.contents())


def changes_at_the_turn(closing: State, opening: State) -> list[Change]:
    """Compare the end of one cycle with the start of the next, but for what the new cycle's own news tells."""
    found = _Comparison(opening, turning=True).between(closing, opening)
    # Nothing is collected after the end, so a change of income then means nothing.
    return [each for each in found if not (opening.ended and each.path.startswith(_INCOME))]


def figure_lines(figures: Iterable[Change]) -> Iterator[tuple[str, str]]:
    """Group figures into a line for each thing, or for several that share them. Yield each with what it is about."""
    sharers: dict[tuple[str, str], list[str]] = {}
    for each in figures:
        sharers.setdefault((each.path, each.text), []).append(each.about)
    lines: dict[tuple[str, ...], list[str]] = {}
    for (_, text), things in sharers.items():
        for group in [tuple(things)] if len(things) >= _MANY else [(thing,) for thing in things]:
            lines.setdefault(group, []).append(text)
    for group, texts in lines.items():
        yield group[0] if len(group) == 1 else "", ": ".join(filter(None, (listed(group), ", ".join(texts))))


def _facts(state: State) -> dict[str, Any]:
    """Return `status --json`, with the titles that the site shows besides."""
    facts = status(CycleView(state))
    for row in facts["gangs"]:
        row["titles"] = list(map(title_text, state.gangs[row["key"]].titles))
    return facts


class _Comparison:
    def __init__(self, state: State, *, turning: bool) -> None:
        self._wordings, self._turning = wordings(state.rules), turning

    def between(self, old: State, new: State) -> list[Change]:
        # Two keys may tell one fact in the same words, as the phase and the tide's stage can.
        found = {(each.about, each.text): each for each in self._keys("", "", _facts(old), _facts(new))}
        return list(found.values())

    def _keys(self, path: str, about: str, old: Row, new: Row) -> Iterator[Change]:
        for key in {**new, **old}:
            if self._turning or old.get(key) != new.get(key):
                yield from self._value(f"{path}.{key}".lstrip("."), about, old.get(key), new.get(key))

    def _value(self, path: str, about: str, old: Any, new: Any) -> Iterator[Change]:
        wording = self._wordings.get(path, _PLAIN)
        afresh = self._turning and wording.of_one_cycle
        old = None if afresh else old
        if (self._turning and wording.announced) or not (old or new):
            return
        if wording.shown is None and (_is_table(old) or _is_table(new)):
            yield from self._keys(path, about, old or {}, new or {})
        elif _is_rows(old) or _is_rows(new):
            yield from self._rows(path, about, old or (), new or (), wording)
        elif afresh:
            yield Change(path, about, _shown(new, wording), is_figure=True, heading=_label(path, wording))
        elif old != new:
            yield _leaf(path, about, old, new, wording)

    def _rows(self, path: str, about: str, old: Iterable[Row], new: Iterable[Row], words: Wording) -> Iterator[Change]:
        then, now = _by_name(old, words), _by_name(new, words)
        for key in {**now, **then}:
            name = key[0]
            if key in then and key in now:
                yield from self._keys(path, name, then[key], now[key])
                continue
            row, say = (now[key], words.comes) if key in now else (then[key], words.goes)
            plain = f"{name} is {'now' if key in now else 'no longer'} among the {_label(path, words)}"
            if text := say(row) if say else plain + (f" of {about}" if about else "") + _particulars(row):
                yield Change(path, name, text)


def _is_table(value: object) -> bool:
    return isinstance(value, Mapping) and value.keys() != {"min", "max"}


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], Mapping)


def _by_name(rows: Iterable[Row], wording: Wording) -> dict[tuple[str, int], Row]:
    """Index a list of things by name. Namesakes are told apart by their order."""
    seen, found = Counter[str](), {}
    for row in rows:
        name = wording.name(row) if wording.name else row.get("key") or row.get("name") or "one"
        seen[name] += 1
        found[name, seen[name]] = row
    return found


def _label(path: str, wording: Wording) -> str:
    return wording.label or path.rpartition(".")[2].replace("_", " ")


def _particulars(row: Row) -> str:
    values = {key: value for key, value in row.items() if key not in ("key", "name")}
    told = (f"{_label(key, _PLAIN)} {_shown(value, _PLAIN)}" for key, value in values.items())
    return f" ({text})" if (text := ", ".join(told)) else ""


def _shown(value: Any, wording: Wording) -> str:
    if value is None or value == []:
        return wording.nothing
    if isinstance(value, list):
        return listed(_shown(each, wording) for each in value)
    if wording.shown:
        return wording.shown(value)
    if isinstance(value, Mapping):
        return _particulars(value).strip() if _is_table(value) else span(value["min"], value["max"])
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _leaf(path: str, about: str, old: Any, new: Any, wording: Wording) -> Change:
    was, now = _shown(old, wording), _shown(new, wording)
    if said := (wording.yes if new else wording.no) or (wording.verb and f"{wording.verb} {now} instead of {was}"):
        return Change(path, about, f"{about} {said}".strip())
    return Change(path, about, f"{_label(path, wording)} {now} (was {was})", is_figure=True)
