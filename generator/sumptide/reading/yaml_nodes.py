"""Parsing YAML into nodes that keep their lines, with every value still text."""

import re
from collections.abc import Callable
from typing import cast

import yaml
from yaml import CSafeLoader

from sumptide.model import limits
from sumptide.model.memo import CheckedMemo
from sumptide.model.names import fold_key
from sumptide.model.nodes import Map, Node, RunOn, Scalar, Seq, items_of, place_of
from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading import yaml_typos
from sumptide.reading.folder import Folder
from sumptide.reading.yaml_lines import damage

# Each repair parses the file again, so their number shrinks as the file grows.
_REPARSE_BYTES = 1_000_000
# Programs that write YAML break a value only on lines longer than this.
_FULL_LINE = 72
_COLON = re.compile(r"\s*:")
_parsed: CheckedMemo[Node | None] = CheckedMemo()


def read_yaml(folder: Folder, stem_or_name: str, problems: list[Problem]) -> Node | None:
    """Read a YAML file. A missing or empty one gives an empty Scalar, and an unreadable one gives None."""
    try:
        name = stem_or_name if "." in stem_or_name else folder.yaml_name(stem_or_name)
        file, text = folder.label + name, folder.text(name) if folder.has(name) else ""
        return _parsed.get(file, text, lambda found: parse_yaml(text, file, found), problems)
    except Refused as refusal:
        problems += refusal.problems
        return None


def parse_yaml(text: str, file: str, problems: list[Problem]) -> Node | None:
    """Parse YAML. A value that needs quotes is reported and then read as if it had them, so the rest is checked too."""
    lines = [line.rstrip() for line in re.sub("[\x85\u2028\u2029]", " ", text).split("\n")]
    if damaged := damage(lines, file):
        problems.append(damaged)
        return None
    mended = -2
    for _ in range(1 + min(50, _REPARSE_BYTES // (len(text) + 1))):
        composer = _Composer(lines, file)
        try:
            node = composer.compose()
        except Refused as refusal:
            problems += refusal.problems
            return None
        except yaml.MarkedYAMLError as error:
            typo = yaml_typos.diagnose(error, lines, composer.last_line)
        except yaml_typos.Misread as misread:
            typo = misread.typo
        else:
            problems += composer.problems
            return node
        # Stop if our own repair may be what fails now, as it does when the value goes on in the next line.
        if typo.line == mended or (typo.line == mended + 1 and not typo.repaired):
            break
        problems.append(Problem(Place(file, typo.line + 1), typo.message))
        if not typo.repaired:
            break
        mended, lines[typo.line] = typo.line, typo.repaired
    return None


class _Composer:
    """Builds nodes from the parser's events. libyaml's own composer hides anchors, and crashes on deep nesting."""

    def __init__(self, lines: list[str], file: str) -> None:
        self.lines = lines
        self.file = file
        self.problems: list[Problem] = []
        self.last_line = 0
        self._place = Place(file)
        self._has_hash = any("#" in line for line in lines)
        self._next = cast(Callable[[], yaml.Event], CSafeLoader("\n".join(lines) + "\n").get_event)
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._unused: dict[str, int] = {}
        self._size = 0
        self._values = 0
        self._deepest = 0
        self._in_brackets = False

    def compose(self) -> Node:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 1)) != "":
                documents.append(node)
        for line in self._unused.values():
            raise yaml_typos.Misread(self.lines, line, "a value that starts with & loses its first word")
        if len(documents) > 1:
            raise Refused.because("a `---` line above starts a second document; remove that line", documents[1].place)
        return documents[0] if documents else Scalar.at("", Place(self.file))

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark
        line = event.start_mark.line
        if self._place.line != line + 1:
            self._place = Place(self.file, line + 1)
        place = self._place
        self._values += 1
        if self._values > limits.VALUES:
            raise Refused.because(f"this file is past the limit of {limits.VALUES:,} values; split it", place)
        if isinstance(event, yaml.ScalarEvent) and not (event.anchor or event.tag):
            return self._scalar(event, place)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth, place)
        assert isinstance(event, (yaml.ScalarEvent, yaml.CollectionStartEvent))
        if event.tag:
            raise yaml_typos.Misread(self.lines, line, "a value that starts with ! loses its first word")
        size, values, deepest_before, self._deepest = self._size, self._values - 1, self._deepest, depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif depth > limits.NESTING:
            raise self._too_deep(place)
        else:
            outside, self._in_brackets = self._in_brackets, bool(event.flow_style)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = self._sequence(place, depth) if is_list else self._mapping(place, depth)
            self._in_brackets = outside
        if event.anchor:
            self._anchors[event.anchor] = (node, self._size - size, self._values - values, self._deepest - depth)
            self._unused[event.anchor] = line
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Scalar:
        assert event.start_mark and event.end_mark
        first, last, text = event.start_mark.line, event.end_mark.line, event.value
        self.last_line = first
        self._size += len(text)
        if not event.style:
            if self._has_hash:
                yaml_typos.check_comment(self.lines, last, event.end_mark.column)
            if last > first and not self._in_brackets and len(self.lines[first]) < _FULL_LINE:
                return RunOn.at(text, place)
            return Scalar.at("" if text == "~" else text, place)
        if event.style in ("|", ">"):
            return Scalar.at(text, place._replace(line=place.line + 1))
        if last > first:
            yaml_typos.check_quotes_close(self.lines, first, last)
        yaml_typos.check_escapes(self.lines, first, text)
        return Scalar.at(text, place)

    def _sequence(self, place: Place, depth: int) -> Seq:
        node = Seq(place=place)
        while not isinstance(item := self._next(), yaml.SequenceEndEvent):
            # A dash with nothing after it is a line left for later.
            if (value := self._node(item, depth + 1)) != "":
                node.append(value)
        return node

    def _mapping(self, place: Place, depth: int) -> Map:
        node = Map(place=place)
        seen: dict[str, str] = {}
        shared: list[Node] = []
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            if not isinstance(key, Scalar):
                raise yaml_typos.Misread(self.lines, key.place.line - 1, "brackets at the start of a value are lost")
            if len(key) > limits.NAME_LENGTH:
                raise Refused.because(f"this key is past the limit of {limits.NAME_LENGTH} characters", key.place)
            if len(node) == limits.KEYS:
                raise Refused.because(f"this is past the limit of {limits.KEYS:,} keys together; use fewer", key.place)
            value = self._node(self._next(), depth + 1)
            if self._in_brackets and value == "" and not self._has_colon(event):
                node.update(self._without_colon(key, first=not node))
            elif key == "<<" and not getattr(event, "style", None):
                shared += items_of(value)
            elif (first := seen.setdefault(fold_key(key), key)) is key:
                node[key] = value
            else:
                message = f"`{key}` is here and on line {place_of(first).line}; keep one"
                # The first key again is most likely a new entry, whose other keys would each be reported too.
                if first is next(iter(node)) and not self._in_brackets:
                    raise Refused.because(f"{message}, or put `- ` in front if a new entry starts here", key.place)
                self.problems.append(Problem(key.place, message))
        for other in shared:
            if not isinstance(other, Map):
                raise Refused.because(
                    "`<<` copies keys from elsewhere; give it the *name of a block of keys", other.place
                )
            for name, value in other.items():
                if fold_key(name) not in seen:
                    seen[fold_key(name)], node[name] = name, value
        return node

    def _has_colon(self, key: yaml.Event) -> bool:
        assert key.end_mark
        return bool(_COLON.match(self.lines[key.end_mark.line], key.end_mark.column))

    def _without_colon(self, key: Scalar, *, first: bool) -> Map:
        """Report stray words between { and }, which YAML takes for a key, and return what was probably meant."""
        name, colon, value = key.partition(":")
        if colon:
            self.problems.append(Problem(key.place, f"a space is missing; type {name}: {value}"))
            return Map([(Scalar.at(name, key.place), Scalar.at(value, key.place))])
        if first:
            raise yaml_typos.Misread(self.lines, key.place.line - 1, "between { and }, a key needs a colon after it")
        advice = 'put that value in "quotes", or type a number without commas'
        self.problems.append(Problem(key.place, f'a comma cuts "{key}" off from the value before it; {advice}'))
        return Map()

    def _alias(self, anchor: str, depth: int, place: Place) -> Node:
        if anchor not in self._anchors:
            raise yaml_typos.Misread(self.lines, place.line - 1, "a value cannot start with *")
        node, size, values, height = self._anchors[anchor]
        self._unused.pop(anchor, None)
        self._size += size
        self._values += values - 1
        self._deepest = max(self._deepest, depth + height)
        if self._deepest > limits.NESTING + 1:
            raise self._too_deep(place)
        if self._size > limits.FILE_BYTES or self._values > limits.VALUES:
            limit = f"{limits.FILE_BYTES // 1_000_000} MB or {limits.VALUES:,} values"
            raise Refused.because(f"the *aliases here expand past the limit of {limit}; use fewer", place)
        return node

    def _too_deep(self, place: Place) -> Refused:
        return Refused.because(f"this nests past the limit of {limits.NESTING} levels; flatten it", place)
