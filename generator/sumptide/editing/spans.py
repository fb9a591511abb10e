"""Where each list, mapping and value stands in a file's text, so that an edit can leave the rest alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from sumptide.model.names import fold_key

BOM = "\ufeff"
LINE_BREAK = re.compile(r"\r\n|\r|\n")


class Extent(NamedTuple):
    """The stretch of a file's text that one list, mapping or value takes up."""

    start: int
    end: int
    event: yaml.Event
    parts: tuple["Extent", ...] = ()
    """A list's items, or a mapping's keys and values in turn."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.event, yaml.SequenceStartEvent)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.event, yaml.MappingStartEvent)

    @property
    def is_flow(self) -> bool:
        return isinstance(self.event, yaml.CollectionStartEvent) and bool(self.event.flow_style)

    @property
    def is_blank(self) -> bool:
        return isinstance(self.event, yaml.ScalarEvent) and self.event.value in ("", "~")

    @property
    def items(self) -> list["Extent"]:
        """The items as the reader counts them: a single value is a list of one, and a bare dash is no item."""
        return [item for item in (self.parts if self.is_list else [self]) if not item.is_blank]

    def pair(self, key: str) -> tuple["Extent", "Extent"] | None:
        pairs = zip(self.parts[::2], self.parts[1::2], strict=True)
        return next((pair for pair in pairs if fold_key(getattr(pair[0].event, "value", "")) == fold_key(key)), None)


def outline(text: str) -> Extent | None:
    """Find the extent of everything in a valid YAML text. Return None if it holds nothing but comments."""
    first = int(text.startswith(BOM))
    starts = [first, *(match.end() for match in LINE_BREAK.finditer(text)), len(text), len(text)]
    # Clean the lines as the reader does before parsing them. No line or column moves.
    lines = [line.rstrip() for line in LINE_BREAK.split(re.sub("[\x85\u2028\u2029]", " ", text[first:]))]
    events: Iterator[yaml.Event] = yaml.parse("\n".join(lines) + "\n", yaml.CSafeLoader)

    def bounds(event: yaml.Event) -> tuple[int, int]:
        start, end = event.start_mark, event.end_mark
        assert start and end
        return starts[start.line] + start.column, starts[end.line] + end.column

    def span(event: yaml.Event) -> Extent:
        start, end = bounds(event)
        if not isinstance(event, yaml.CollectionStartEvent):
            # The parser counts the blank lines under a block of text as part of it, so leave those out.
            return Extent(start, start + len(text[start:end].rstrip()), event)
        parts = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            parts.append(span(inner))
        return Extent(start, bounds(inner)[1] if event.flow_style else parts[-1].end, event, tuple(parts))

    documents = [span(event) for event in events if isinstance(event, yaml.NodeEvent)]
    return next((document for document in documents if document.end > document.start), None)
