"""YAML text to nodes that keep their lines, with every value still text."""

import re
from collections.abc import Callable
from typing import cast

import yaml
from yaml import CSafeLoader

from sumptide.model import limits
from sumptide.model.names import fold_key
from sumptide.model.nodes import Map, Node, Scalar, Seq, entries
from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading import yaml_slips
from sumptide.reading.folder import Folder

# Each repair parses the file again, so their number shrinks as the file grows.
_REPARSE_BYTES = 1_000_000
_NODE_WEIGHT = 4


def read_yaml(folder: Folder, stem_or_name: str, problems: list[Problem]) -> Node | None:
    """An absent or empty file is an empty Scalar. None means that it is unreadable, and `problems` says why."""
    try:
        name = stem_or_name if "." in stem_or_name else folder.yaml_name(stem_or_name)
        if not folder.has(name):
            return Scalar.at("", folder.place(name))
        return parse_yaml(folder.text(name), folder.label + name, problems)
    except Refused as refusal:
        problems += refusal.problems
        return None


def parse_yaml(text: str, file: str, problems: list[Problem]) -> Node | None:
    """A value that needs quotes is reported and then read as if it had them, so the rest of the file is checked too."""
    lines = [line.rstrip() for line in re.sub("[\x85\u2028\u2029]", " ", text).split("\n")]
    if stray := yaml_slips.stray_character(lines, file):
        problems.append(stray)
        return None
    for _ in range(1 + min(50, _REPARSE_BYTES // (len(text) + 1))):
        composer = _Composer(lines, file)
        try:
            node = composer.compose()
        except Refused as refusal:
            problems += refusal.problems
            return None
        except yaml.MarkedYAMLError as error:
            slip = yaml_slips.diagnose(error, lines, composer.last_line)
        except yaml_slips.Misread as misread:
            slip = misread.slip
        else:
            problems += composer.problems
            return node
        problems.append(Problem(Place(file, slip.line + 1), slip.message))
        if slip.repaired in (None, lines[slip.line]):
            break
        lines[slip.line] = str(slip.repaired)
    return None


class _Composer:
    """Works from the parser's events: libyaml's own composer hides anchors, and crashes on deep nesting."""

    def __init__(self, lines: list[str], file: str) -> None:
        self.lines = lines
        self.file = file
        self.problems: list[Problem] = []
        self.last_line = 0
        self._next = cast(Callable[[], yaml.Event], CSafeLoader("\n".join(lines) + "\n").get_event)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._unused: dict[str, int] = {}
        self._size = 0
        self._deepest = 0

    def compose(self) -> Node:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 1)) != "":
                documents.append(node)
        for line in self._unused.values():
            raise yaml_slips.Misread(self.lines, line, "a value that starts with & loses its first word")
        if len(documents) > 1:
            raise Refused.because("a `---` line above starts a second document; remove that line", documents[1].place)
        return documents[0] if documents else Scalar.at("", Place(self.file))

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark
        line = event.start_mark.line
        place = Place(self.file, line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth, place)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag:
            raise yaml_slips.Misread(self.lines, line, "a value that starts with ! loses its first word")
        size_before, deepest_before, self._deepest = self._size, self._deepest, depth
        self._size += _NODE_WEIGHT
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif depth > limits.NESTING:
            raise self._too_deep(place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(place=place)
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                # A dash with nothing after it is a line left for later.
                if (value := self._node(item, depth + 1)) != "":
                    node.append(value)
        else:
            node = self._mapping(place, depth)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._size - size_before, self._deepest - depth)
            self._unused[event.anchor] = line
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Scalar:
        assert event.start_mark and event.end_mark
        first, last, text = event.start_mark.line, event.end_mark.line, event.value
        self.last_line = first
        self._size += len(text)
        if event.style in ("|", ">"):
            place = place._replace(line=place.line + 1)
        elif event.style and last > first:
            yaml_slips.check_quotes_close(self.lines, first, last)
        elif not event.style:
            if last < len(self.lines) and "#" in self.lines[last]:
                yaml_slips.check_comment(self.lines, last, event.end_mark.column)
            text = "" if text == "~" else text
        if "\\" in self.lines[min(first, len(self.lines) - 1)] and event.style == '"':
            yaml_slips.check_escapes(self.lines, first, text)
        return Scalar.at(text, place)

    def _mapping(self, place: Place, depth: int) -> Map:
        node = Map(place=place)
        seen: dict[str, Scalar] = {}
        shared: list[Node] = []
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            if not isinstance(key, Scalar):
                raise yaml_slips.Misread(self.lines, key.place.line - 1, "brackets at the start of a value are lost")
            value = self._node(self._next(), depth + 1)
            if key == "<<":
                shared += entries(value)
            elif (first := seen.setdefault(fold_key(key), key)) is key:
                node[key] = value
            else:
                message = f"`{key}` is here and on line {first.place.line}; keep one"
                # The first key again is most likely a new entry, whose other keys would each be reported too.
                if first is next(iter(node)):
                    raise Refused.because(f"{message}, or put `- ` in front if a new entry starts here", key.place)
                self.problems.append(Problem(key.place, message))
        for other in shared:
            if not isinstance(other, Map):
                raise Refused.because("`<<` shares keys with values; give it the *name of some", other.place)
            own = set(map(fold_key, node))
            node.update((name, value) for name, value in other.items() if fold_key(name) not in own)
        return node

    def _alias(self, anchor: str, depth: int, place: Place) -> Node:
        if anchor not in self._anchors:
            raise yaml_slips.Misread(self.lines, place.line - 1, "a value cannot start with *")
        node, size, height = self._anchors[anchor]
        self._unused.pop(anchor, None)
        self._size += size
        self._deepest = max(self._deepest, depth + height)
        if self._deepest > limits.NESTING + 1:
            raise self._too_deep(place)
        if self._size > limits.FILE_BYTES:
            raise Refused.because("the *aliases here expand past the limit of 5 MB; use fewer", place)
        return node

    def _too_deep(self, place: Place) -> Refused:
        return Refused.because(f"this nests past the limit of {limits.NESTING} levels; flatten it", place)
