"""The types of single values. YAML hands over text, and each type here gives it its meaning."""

import datetime
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from sumptide.model import limits
from sumptide.model.dates import parse_date
from sumptide.model.dice import Dice, Span
from sumptide.model.names import fold, offer
from sumptide.model.nodes import Scalar, Seq, place_of
from sumptide.model.problem import Fault

_INCH = re.compile(r"(“[^“”\n]*”)|(?<=\d)(?:”|''|’’|″)")
_YES, _NO = ("yes", "true", "on", "y"), ("no", "false", "off", "n")


class Parsed:
    """Marks a field as one value, read by `parse`. `examples` are what an editor offers for it."""

    def __init__(self, parse: Callable[[str], object], *examples: str) -> None:
        self.parse = parse
        self.examples = examples

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(lambda raw: self.parse(single(raw)))

    def __get_pydantic_json_schema__(self, schema: object, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"examples": list(self.examples)} if self.examples else {}


def single(raw: object) -> str:
    if isinstance(raw, str):
        return raw
    if isinstance(raw, Seq):
        quoted = f'"[{", ".join(item for item in raw if isinstance(item, str))}]"'
        raise Fault(f"one value goes here, not a list; if the brackets are part of it, type {quoted}")
    raise Fault('one value goes here, not names with values; if a colon or { is part of it, put it all in "quotes"')


def tidy(text: str) -> str:
    """One form for accented letters, and one inch mark."""
    if text.isascii() and "''" not in text:
        return text
    return _INCH.sub(lambda match: match[1] or '"', unicodedata.normalize("NFC", text))


def parse_text(text: str) -> Scalar:
    if len(text) > limits.TEXT_LENGTH:
        raise Fault(f"this text is past the limit of {limits.TEXT_LENGTH:,} characters; move it to a page")
    return Scalar.at(tidy(text).strip(), place_of(text))


def parse_name(text: str) -> Scalar:
    name = " ".join(tidy(text).split())
    if not name:
        raise Fault("a name is missing here; type one")
    if len(name) > limits.NAME_LENGTH:
        raise Fault(f"this name is past the limit of {limits.NAME_LENGTH} characters; shorten it")
    return Scalar.at(name, place_of(text))


def whole(low: int, high: int = limits.NUMBER) -> Parsed:
    def parse(text: str) -> int:
        digits = text.strip().replace("−", "-").replace("–", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,40}", digits):
            raise Fault(f'"{text}" is not a whole number; type digits alone, like {max(low, min(2, high))}')
        if not low <= int(digits) <= high:
            raise Fault(f"{text} is past the limit; type a number from {low:,} to {high:,}")
        return int(digits)

    return Parsed(parse)


def one_of(*options: str) -> Parsed:
    def parse(text: str) -> str:
        for option in options:
            if fold(option) == fold(text):
                return option
        raise Fault(f'"{text}" is not a choice here; type {offer(options)}')

    return Parsed(parse, *options)


def _decimal(pattern: str, example: str) -> Parsed:
    def parse(text: str) -> Fraction:
        match = re.fullmatch(pattern.format(r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"), tidy(text).strip())
        if not match:
            raise Fault(f'"{text}" is not a number that fits here; type the like of {example}')
        return Fraction(match[1])

    return Parsed(parse)


def _flag(text: str) -> bool:
    if fold(text) not in _YES + _NO:
        raise Fault(f'"{text}" is neither yes nor no; type one of them')
    return fold(text) in _YES


def _cap(text: str) -> object:
    return None if fold(text) in ("none", "null") else whole(0).parse(text)


def parse_colour(text: str) -> str:
    """Always `#rrggbb`, so that it is safe in CSS and SVG."""
    if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text.strip().lower()):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    from tinycss2.color3 import parse_color

    colour = parse_color(text)
    if not isinstance(colour, tuple) or colour[3] != 1:
        raise Fault(f'"{text}" is not a colour; type a name like teal, or a code in quotes like "#b5651d"')
    return "#" + "".join(f"{round(min(1, max(0, part)) * 255):02x}" for part in colour[:3])


def _url(text: str) -> str:
    if len(text) > 2 * limits.NAME_LENGTH:
        raise Fault(f"this web address is past the limit of {2 * limits.NAME_LENGTH} characters; shorten it")
    if not re.fullmatch(r"(?i)https?://[^\s/<>\"\[\]][^\s<>\"]*", text.strip()):
        raise Fault(f'"{text}" is not a web address; type one that starts with https://')
    return text.strip()


Text = Annotated[str, Parsed(parse_text)]
Name = Annotated[str, Parsed(parse_name)]
Amount = Annotated[int, whole(-limits.NUMBER)]
Count = Annotated[int, whole(0)]
Positive = Annotated[int, whole(1)]
Cycles = Annotated[int, whole(1, limits.CYCLES)]
Level = Annotated[int, whole(0, limits.LEVELS)]
Round = Annotated[int, whole(1, limits.ROUNDS)]
Pieces = Annotated[int, whole(1, limits.PIECES)]
Cap = Annotated[int | None, Parsed(_cap, "none")]
Multiplier = Annotated[Fraction, _decimal("[x×*]? ?{}", "2 or 1.5")]
Inches = Annotated[Fraction, _decimal('{} ?"?', '6" or 1.5"')]
Flag = Annotated[bool, Parsed(_flag, "yes", "no")]
Date = Annotated[datetime.date, Parsed(parse_date)]
Roll = Annotated[Dice, Parsed(Dice.parse)]
Range = Annotated[Span, Parsed(Span.parse)]
Colour = Annotated[str, Parsed(parse_colour)]
Url = Annotated[str, Parsed(_url)]
