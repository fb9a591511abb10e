"""Changing a YAML list in the style that it was typed in. Every other byte stays."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from textwrap import dedent
from typing import Any, NamedTuple

from sumptide.editing.spans import BOM, LINE_BREAK, Extent, outline
from sumptide.editing.yaml_text import as_read, entry_text, flow_text, mapping_text
from sumptide.model.names import fold_key
from sumptide.model.nodes import Node, items_of
from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.yaml_nodes import parse_yaml

Fields = Mapping[str, Any]


class _Splice(NamedTuple):
    """A text to put in place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str


class Copied(dict[str, Any]):
    """An entry on its way to another file, with the lines that it was typed on."""

    lines = ""


@lru_cache(maxsize=4)
def _entries_in(name: str, text: str) -> Sequence[Node]:
    """Parse a file's entries. The last few files are kept, since each entry that is looked at opens its file again."""
    problems: list[Problem] = []
    entries = items_of(parse_yaml(LINE_BREAK.sub("\n", text.removeprefix(BOM)), name, problems))
    if problems:
        raise Refused(problems)
    return entries


class Document:
    """A file that holds a YAML list. Each edit gives a new Document, after checking that the text reads as intended.

    A file of keys with values, such as campaign.yaml, counts as a list of one.
    """

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.entries = list(_entries_in(name, text))
        self.origins: list[int | None] = list(range(len(self.entries)))
        """Where each entry stood before the first edit; None for a new one."""

    def with_entries(self, new: Sequence[Fields], index: int | None = None) -> "Document":
        """Add entries ahead of the one at `index`, or at the end."""
        root = outline(self.text)
        if root and (root.is_blank or (root.is_list and not root.parts)):
            return self._edited([self._removal(root.start, root.end)], [], "add the entry").with_entries(new)
        index = len(self.entries) if index is None else index
        meant = [*self.entries[:index], *new, *self.entries[index:]]
        edited = self._edited(self._insertions(root, new, index), meant, "add the entry")
        edited.origins = [*self.origins[:index], *(None for _ in new), *self.origins[index:]]
        return edited

    def with_values(self, index: int, changes: Fields) -> "Document":
        """Set some keys of one entry. A value of None removes its key."""
        root = outline(self.text)
        assert root
        old = as_read(self.entries[index])
        kept = old if isinstance(old, dict) else {}
        new = as_read(kept | {_as_typed(key, kept): value for key, value in changes.items()})
        meant = [*self.entries[:index], new, *self.entries[index + 1 :]]
        edited = self._edited(self._changes(root.items[index], old, new), meant, "change the entry")
        edited.origins = self.origins
        return edited

    def without_entry(self, index: int) -> "Document":
        """Remove an entry. Comments on their own lines, above or below it, stay."""
        root = outline(self.text)
        assert root
        item = root.items[index]
        if root.is_list and root.is_flow:
            splice = self._out_of_flow(item.start, item.end, root.items[index - 1].end if index else None)
        else:
            splice = self._removal(self._dash_line(item) if root.is_list else item.start, item.end, whole_lines=True)
        edited = self._edited([splice], [*self.entries[:index], *self.entries[index + 1 :]], "remove the entry")
        edited.origins = [*self.origins[:index], *self.origins[index + 1 :]]
        return edited

    def copy_of(self, index: int) -> Copied:
        root, entry = outline(self.text), Copied(as_read(self.entries[index]))
        if root and root.is_list and not root.is_flow:
            item = root.items[index]
            entry.lines = (
                dedent(LINE_BREAK.sub("\n", self.text[self._dash_line(item) : self._line_end(item.end)])) + "\n"
            )
        return entry

    def lines_of(self, index: int) -> range:
        root = outline(self.text)
        assert root
        item = root.items[index]
        first, last = (len(LINE_BREAK.findall(self.text, 0, offset)) + 1 for offset in (item.start, item.end))
        return range(first, last + 1)

    def _edited(self, splices: Iterable[_Splice], meant: list[Any], action: str) -> "Document":
        expected = as_read(meant)
        newline = match[0] if (match := LINE_BREAK.search(self.text)) else "\n"
        text, done = "", 0
        for start, end, added in sorted(splices, key=lambda splice: splice.start):
            text += self.text[done:start] + added.replace("\n", newline)
            done = end
        try:
            edited = Document(self.name, text + self.text[done:])
            if as_read(edited.entries) == expected:
                return edited
        except Refused:
            pass
        raise Refused.because(f"this file's layout cannot be edited safely; {action} by hand", Place(self.name))

    def _insertions(self, root: Extent | None, new: Sequence[Fields], index: int) -> Iterator[_Splice]:
        if root and root.is_list and root.is_flow:
            yield from self._into_flow(root, [flow_text(entry) for entry in new], index)
            return
        items = root.items if root else []
        indent = self._column(root.start) if root and root.is_list else 0
        spaced = len(items) > 1 and not self._line(self._top_of(items[-1], indent) - 1).strip()
        texts = [_indented(getattr(entry, "lines", "") or entry_text(entry), indent) for entry in new]
        if index < len(items):
            at = self._top_of(items[index], indent) if index else self._dash_line(items[0])
            yield _Splice(at, at, "".join(text + "\n" * spaced for text in texts))
        if root and not root.is_list:
            yield from self._as_list(root)
        if index >= len(items):
            yield self._at_end(root, "".join("\n" * spaced + text for text in texts))

    def _at_end(self, root: Extent | None, text: str) -> _Splice:
        # Anything below a line that ends the YAML document is outside the list, so add the text above that line.
        ending = re.compile(r"(?<=[\r\n])(?:\.\.\.|---)(?!\S)" if root else r"(?<=[\r\n])\.\.\.(?!\S)")
        if marker := ending.search(self.text, root.end if root else 0):
            return _Splice(marker.start(), marker.start(), text)
        unended = self.text.removeprefix(BOM)[-1:] not in ("", "\n", "\r")
        return _Splice(len(self.text), len(self.text), "\n" * unended + text)

    def _removal(self, first: int, last: int, *, whole_lines: bool = False) -> _Splice:
        start, end = self._line_start(first), self._line_end(last)
        if not whole_lines and (self.text[start:first] + self.text[last:end]).strip():
            return _Splice(first, last, "")
        line_break = LINE_BREAK.match(self.text, end)
        return _Splice(start, line_break.end() if line_break else end, "")

    def _as_list(self, lone: Extent) -> Iterator[_Splice]:
        first = self._line_start(lone.start)
        yield _Splice(first, first, "- ")
        for line_break in LINE_BREAK.finditer(self.text, lone.start, lone.end):
            if self._line(line_break.end()).strip():
                yield _Splice(line_break.end(), line_break.end(), "  ")

    def _into_flow(self, span: Extent, texts: list[str], index: int | None = None) -> Iterator[_Splice]:
        if index is not None and index < len(span.items):
            at = span.items[index].start
            gap = f",\n{' ' * self._column(at)}" if self._starts_line(at) else ", "
            yield _Splice(at, at, "".join(text + gap for text in texts))
            return
        last, bracket = span.parts[-1], span.end - 1
        has_comma = "," in re.sub(r"#[^\r\n]*", "", self.text[last.end : bracket])
        if not self._starts_line(bracket):
            yield _Splice(last.end, last.end, "".join(f", {text}" for text in texts))
            return
        if not has_comma:
            yield _Splice(last.end, last.end, ",")
        at, indent = self._line_start(bracket), self._column(span.parts[0].start)
        yield _Splice(at, at, _indented(",\n".join(texts) + "," * has_comma + "\n", indent))

    def _out_of_flow(self, start: int, end: int, last_end: int | None) -> _Splice:
        """Remove an item and one comma from a list in brackets. `last_end` is where the item before it ends."""
        if comma := re.compile(r" *, *").match(self.text, end):
            return self._removal(start, comma.end())
        if last_end is not None and self.text[last_end:start].strip() == ",":
            return _Splice(last_end, end, "")
        return self._removal(start, end)

    def _changes(self, span: Extent, old: Any, new: Fields) -> Iterator[_Splice]:
        """Make a mapping read as `new`, touching only what differs."""
        keys = [typed for typed in old if span.pair(typed)] if span.is_mapping else []
        if not any(key in new for key in keys):
            yield _Splice(span.start, span.end, flow_text(new))
            return
        pairs = [pair for key in keys if (pair := span.pair(key))]
        for n, (key, (name, value)) in enumerate(zip(keys, pairs, strict=True)):
            if key in new:
                yield from self._change(name, value, old[key], new[key], in_flow=span.is_flow)
            elif not any(each in new for each in keys[:n]):
                # This key follows the dash or the bracket, so the next key moves up into its place.
                yield _Splice(name.start, pairs[n + 1][0].start, "")
            elif span.is_flow:
                yield _Splice(pairs[n - 1][1].end, value.end, "")
            else:
                yield self._without_lines(name, value)
        added = {key: value for key, value in new.items() if key not in keys and value != old.get(key)}
        if added and span.is_flow:
            yield _Splice(span.parts[-1].end, span.parts[-1].end, f", {flow_text(added)[1:-1]}")
        elif added:
            yield self._under(span, mapping_text(added), self._column(span.parts[0].start))

    def _without_lines(self, key: Extent, value: Extent) -> _Splice:
        """Remove a key's lines. A comment after the value stays, on a line of its own."""
        end = self._line_end(value.end)
        if comment := self.text[value.end : end].strip():
            return _Splice(key.start, end, comment)
        return _Splice(self._line_end(self._line_start(self._line_start(key.start) - 1)), end, "")

    def _change(self, key: Extent, span: Extent, old: Any, new: Any, *, in_flow: bool) -> Iterator[_Splice]:
        if old == new:
            return
        if span.is_mapping and isinstance(new, Mapping) and new.keys() & old.keys():
            yield from self._changes(span, old, new)
        elif span.is_list and span.parts and isinstance(new, list) and new[: len(old)] == old:
            added = [flow_text(item) for item in new[len(old) :]]
            if span.is_flow:
                yield from self._into_flow(span, added)
            else:
                yield self._under(span, "".join(f"- {item}\n" for item in added), self._column(span.start))
        elif span.is_list and isinstance(new, list) and len(new) == len(old) == len(span.parts):
            changed = (each for each in zip(span.parts, old, new, strict=True) if each[1] != each[2])
            yield from (_Splice(item.start, item.end, flow_text(value)) for item, _, value in changed)
        elif in_flow:
            yield _Splice(key.end, span.end, f": {flow_text(new)}")
        else:
            yield self._rewritten(key, span, new)

    def _rewritten(self, key: Extent, span: Extent, new: Any) -> _Splice:
        """Replace a key's whole value. A comment on the key's line stays there."""
        on_its_line = self._line_start(span.end) == self._line_start(key.start)
        end = self._line_end(span.end)
        after = self.text[span.end : end] if on_its_line else self.text[key.end : self._line_end(key.end)]
        comment = re.search(r"\s+#.*" if on_its_line else r"(?<=[:|>+-])\s+#.*", after)
        first, _, rest = mapping_text({"_": new}).removeprefix("_").partition("\n")
        below = "\n" + _indented(rest, self._column(key.start)).removesuffix("\n") if rest else ""
        return _Splice(key.end, end, first + (comment[0] if comment else "") + below)

    def _under(self, span: Extent, lines: str, indent: int) -> _Splice:
        at = self._line_end(span.end)
        return _Splice(at, at, "\n" + _indented(lines, indent).removesuffix("\n"))

    def _dash_line(self, item: Extent) -> int:
        at = self._line_start(item.start)
        while not self._line(at).lstrip().startswith("-") and at > 1:
            at = self._line_start(at - 1)
        return at if self._line(at).lstrip().startswith("-") else self._line_start(item.start)

    def _top_of(self, item: Extent, indent: int) -> int:
        """Return where an entry starts, counting the comments right above it as its own."""
        at = self._dash_line(item)
        while at > 1 and re.match(rf" {{0,{indent}}}#", self._line(at - 1)):
            at = self._line_start(at - 1)
        return at

    def _line_start(self, offset: int) -> int:
        offset -= self.text[offset - 1 : offset + 1] == "\r\n"
        after_break = max(self.text.rfind("\n", 0, offset), self.text.rfind("\r", 0, offset)) + 1
        return after_break or int(self.text.startswith(BOM))

    def _line_end(self, offset: int) -> int:
        return match.start() if (match := LINE_BREAK.search(self.text, offset)) else len(self.text)

    def _line(self, offset: int) -> str:
        start = self._line_start(offset)
        return self.text[start : self._line_end(start)]

    def _column(self, offset: int) -> int:
        return offset - self._line_start(offset)

    def _starts_line(self, offset: int) -> bool:
        return not self.text[self._line_start(offset) : offset].strip()


def as_list(value: Any) -> list[Any]:
    """Return a value as a list, since a single value may be typed wherever a list is expected."""
    return value if isinstance(value, list) else [value] if value else []


def _indented(text: str, indent: int) -> str:
    return "\n".join(line and " " * indent + line for line in text.split("\n"))


def _as_typed(key: str, mapping: Fields) -> str:
    return next((typed for typed in mapping if fold_key(typed) == fold_key(key)), key)
