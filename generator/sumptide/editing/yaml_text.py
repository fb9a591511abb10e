"""Writing values as YAML, as a tidy person would. Our reader keeps every value as text, so few need quotes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from sumptide.model.problem import Refused

_WIDTH = 100
_UNTYPABLE = "\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NOT_PLAIN = re.compile(
    rf"""^(?:[?:,\[\]{{}}#&*!|>'"%@`]|-(?!\w)|\.\.\.|(?:~|<<|)$)|^ | $|:(?: |$)| #|[^\S ]|[{_UNTYPABLE}]"""
)
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}:?]")
# These texts would not survive as a block: the reader trims each line's end, and the first line sets the indent.
_NOT_BLOCK = re.compile(rf"\A\s|[^\S\n]$|\n\n\Z|(?!\n)[{_UNTYPABLE}]", re.MULTILINE)
_UNREADABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


class OneLine(dict[str, Any]):
    """A mapping that is written between braces, however long, because nobody needs to read it."""


def entry_text(entry: Mapping[str, object]) -> str:
    """Write an entry as one item of a block list, leaving out any key whose value is None."""
    return "-" + "".join(f"{line}\n" for line in _pairs(entry, 2))[1:]


def mapping_text(mapping: Mapping[str, object]) -> str:
    return "".join(f"{line}\n" for line in _pairs(mapping, 0))


def flow_text(value: object) -> str:
    """Write a value on one line, in a form that is safe between brackets."""
    if isinstance(value, Mapping):
        pairs = (f"{flow_text(key)}: {flow_text(each)}" for key, each in value.items() if each is not None)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow_text, value))}]"
    text = _text(value)
    return _quoted(text) if _NOT_PLAIN_IN_FLOW.search(text) else _scalar(text)


def as_read(value: object) -> Any:
    """Return a value as the reader will see it once it is written: as lists, mappings and text only."""
    if isinstance(value, Mapping):
        pairs = {as_read(key): as_read(each) for key, each in value.items() if each is not None}
        return OneLine(pairs) if isinstance(value, OneLine) else pairs
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    if stray := _UNREADABLE.search(text := _text(value)):
        raise Refused.because(f"there is an invisible character (U+{ord(stray[0]):04X}) in {text!a}; type it again")
    return text


def _text(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _scalar(text: str) -> str:
    return _quoted(text) if _NOT_PLAIN.search(text) else text


def _quoted(text: str) -> str:
    if re.search(r'["\\]', text) and not re.search(f"[{_UNTYPABLE}]", text):
        return "'" + text.replace("'", "''") + "'"
    escaped = re.sub(rf'["\\{_UNTYPABLE}]', lambda char: _ESCAPES.get(char[0], f"\\u{ord(char[0]):04x}"), text)
    return f'"{escaped}"'


def _pairs(mapping: Mapping[str, object], indent: int) -> Iterator[str]:
    for key, value in mapping.items():
        if value is not None:
            yield from _lines(f"{' ' * indent}{_scalar(_text(key))}:", value, indent + 2)


def _lines(head: str, value: object, indent: int) -> Iterator[str]:
    if not isinstance(value, Mapping | list | tuple):
        text = _text(value)
        if "\n" in text and not _NOT_BLOCK.search(text):
            yield f"{head} |" if text.endswith("\n") else f"{head} |-"
            yield from (line and " " * indent + line for line in text.removesuffix("\n").split("\n"))
        else:
            yield f"{head} {_scalar(text)}"
        return
    inner = value.values() if isinstance(value, Mapping) else value
    innermost = not any(isinstance(each, Mapping | list | tuple) or "\n" in str(each) for each in inner)
    flow = f"{head} {flow_text(value)}"
    if isinstance(value, OneLine) or (innermost and (len(flow) <= _WIDTH or not value)):
        yield flow
        return
    yield head
    if isinstance(value, Mapping):
        yield from _pairs(value, indent)
    else:
        for item in value:
            yield from _lines(f"{' ' * indent}-", item, indent + 2)
