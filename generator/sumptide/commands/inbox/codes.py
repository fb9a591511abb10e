"""Reading the codes in which the companion sends a result.

templates/site/scripts/code.js writes them, and docs/companion.md describes the format.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sumptide.editing.document import Fields
from sumptide.editing.yaml_text import as_read
from sumptide.model.problem import Refused

START = "sumptide1"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY"
_CHECK_BITS, _CHECK = 20, 1_000_003
_COPY = 0xF8
_LONGEST, _DEEPEST = 2_000, 4
# Mail and terminals wrap long lines, and quote them.
_CODE = re.compile(rf"{START}((?:(?!{START})[0-9A-Ya-z\s>]){{8,{2 * _LONGEST}}})(Z?)")


class Parcel(NamedTuple):
    """What one code carries."""

    campaign: str
    cycle: int
    game: str
    """A label for the challenge that the game was played as, or "" for none. Its words are never read."""
    entry: Fields


class Code(NamedTuple):
    offset: int
    digits: str
    parcel: Parcel | None
    """What the code carries, or None if it is damaged."""


def codes_in(text: str) -> Iterator[Code]:
    for match in _CODE.finditer(text):
        parcel = _parcel(re.sub(r"[\s>]", "", match[1])) if match[2] else None
        # A damaged code ends at the first space, since what follows it may be talk.
        if digits := re.sub(r"[\s>]", "", match[1]) if parcel else re.split(r"[\s>]", match[1])[0]:
            yield Code(match.start(), digits, parcel)


def _parcel(digits: str) -> Parcel | None:
    """Decode a code's digits. Return None if the checksum fails or the contents have the wrong shape."""
    checked = 0
    for digit in digits[:_LONGEST]:
        checked = checked * len(_DIGITS) + _DIGITS.index(digit)
    number, check = divmod(checked, 1 << _CHECK_BITS)
    if number % _CHECK != check:
        return None
    try:
        text = _decompressed(number.to_bytes(-(-number.bit_length() // 8))).decode()
        match whole := json.loads(text, object_pairs_hook=_mapping):
            case [str(), int(), str(), dict()] if _is_shallow(whole[3], _DEEPEST):
                return Parcel(as_read(whole[0]), whole[1], as_read(whole[2]), as_read(whole[3]))
    except (ValueError, IndexError, StopIteration, RecursionError, Refused):
        pass
    return None


def _decompressed(data: bytes) -> bytes:
    """Undo the companion's compression, in which three bytes can stand for a copy of earlier bytes."""
    out, rest = bytearray(), iter(data)
    for byte in rest:
        if byte < _COPY:
            out.append(byte)
            continue
        back = (byte - _COPY << 8) + next(rest)
        for _ in range(next(rest)):
            out.append(out[-back])
    return bytes(out)


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key stands twice")
    return mapping


def _is_shallow(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_shallow(each, depth - 1) for each in inner)
    return isinstance(value, str | int)
