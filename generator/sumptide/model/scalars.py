"""The types of single values, such as numbers and colours. YAML hands over text, and each type here reads it."""

import datetime
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from sumptide.model import limits
from sumptide.model.comments import uncommented_name
from sumptide.model.dates import parse_date
from sumptide.model.dice import Dice, Span, Varies, parse_income
from sumptide.model.names import fold, offer
from sumptide.model.nodes import RunOn, Scalar, Seq, place_of
from sumptide.model.problem import Invalid

_INCH = re.compile(r"(“[^“”\n]*”)|(?<=\d)(?:”|''|’’|″)")
_WHOLE = re.compile(r"[+-]?[0-9]{1,40}")
YES_WORDS, _NO_WORDS = ("yes", "true", "on", "y"), ("no", "false", "off", "n")


class Parsed:
    """Marks a field as a single value that `parse` reads. A text editor offers the `examples` for it."""

    def __init__(self, parse: Callable[[str], object], *examples: str, longest: int = limits.VALUE_LENGTH) -> None:
        self.parse = parse
        self.examples = examples
        self.longest = longest

    def _read(self, raw: object) -> object:
        text = single(raw)
        if len(text) > self.longest:
            raise Invalid(f"this is past the limit of {self.longest:,} characters; shorten it")
        return self.parse(text)

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, schema: object, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"examples": list(self.examples)} if self.examples else {}


def single(raw: object) -> str:
    """Return a value's text, and refuse a list or a mapping."""
    if isinstance(raw, str):
        return raw
    if isinstance(raw, Seq):
        if len({item.place for item in raw}) > 1:
            raise Invalid("one value goes here, not a list; for several lines of text, type | after the key's colon")
        inside = ", ".join(item for item in raw if isinstance(item, str))[: limits.VALUE_LENGTH]
        raise Invalid(
            f'one value goes here, not a list; keep one, or if the brackets are part of it, type "[{inside}]"'
        )
    raise Invalid('one value goes here, not names with values; if a colon or { is part of it, put it all in "quotes"')


def tidy(text: str) -> str:
    """Give accented letters one Unicode form, and turn every kind of inch mark into the plain one."""
    if text.isascii() and "''" not in text:
        return text
    return _INCH.sub(lambda match: match[1] or '"', unicodedata.normalize("NFC", text))


def parse_text(text: str) -> Scalar:
    return Scalar.at(tidy(text).strip(), place_of(text))


def plain_name(text: str) -> str:
    """Return a name or title as it is shown: on one line, and without comments."""
    return " ".join(uncommented_name(tidy(text)).split())


def parse_name(text: str) -> Scalar:
    name = plain_name(text)
    if isinstance(text, RunOn):
        raise Invalid(
            "this name runs on into the next line; put `- ` or a `key:` in front of each line, and line them up"
        )
    if not fold(name[: limits.NAME_LENGTH]):
        raise Invalid("a name is missing here; type one")
    if len(name) > limits.NAME_LENGTH:
        raise Invalid(f"this is past the limit of {limits.NAME_LENGTH} characters; shorten it")
    return Scalar.at(name, place_of(text))


def whole(low: int, high: int = limits.NUMBER) -> Parsed:
    """Make the type of a whole number from `low` to `high`."""

    def parse(text: str) -> int:
        digits = text.strip().replace("−", "-").replace("–", "-")
        if not _WHOLE.fullmatch(digits):
            raise Invalid(f'"{text}" is not a whole number; type digits alone, like {max(low, min(2, high))}')
        if not low <= int(digits) <= high:
            wrong = "too small" if int(digits) < low else "past the limit"
            raise Invalid(
                f"{text} is {wrong}; type " + (f"a number from {low:,} to {high:,}" if low < high else f"{low}")
            )
        return int(digits)

    return Parsed(parse)


def one_of(*options: str) -> Parsed:
    """Make the type of a choice among fixed words."""

    def parse(text: str) -> str:
        for option in options:
            if fold(option) == fold(text):
                return option
        raise Invalid(f'"{text}" is not a choice here; type {offer(options)}')

    return Parsed(parse, *options)


def _decimal(pattern: str, example: str) -> Parsed:
    def parse(text: str) -> Fraction:
        match = re.fullmatch(pattern.format(r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"), tidy(text).strip())
        if not match:
            raise Invalid(f'"{text}" is not a number that can be used here; type something like {example}')
        return Fraction(match[1])

    return Parsed(parse)


def _flag(text: str) -> bool:
    if fold(text) not in YES_WORDS + _NO_WORDS:
        raise Invalid(f'"{text}" is neither yes nor no; type yes or no')
    return fold(text) in YES_WORDS


def _cap(text: str) -> object:
    if fold(text) in ("none", "null"):
        return None
    if not text.strip().isdecimal():
        raise Invalid(f'"{text}" is not a cap; type a number, or none')
    return whole(0).parse(text)


def parse_colour(text: str) -> str:
    """Read a colour's name or code, and return it as `#rrggbb`, which is safe to put in CSS and SVG."""
    bare = text.strip(" “”‘’\"'").lower()
    if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", bare):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    from tinycss2.color3 import parse_color

    colour = parse_color(bare.replace(" ", "") if bare.replace(" ", "").isalpha() else bare)
    if not isinstance(colour, tuple) or colour[3] != 1:
        raise Invalid(f'"{text}" is not a colour; type a name like teal, or a code in quotes like "#b5651d"')
    return "#" + "".join(f"{round(min(1, max(0, part)) * 255):02x}" for part in colour[:3])


def _url(text: str) -> str:
    if not re.fullmatch(r"(?i)https?://[^\s/?#<>\"\[\]]+(?:[/?#][^\s<>\"]*)?", text.strip()):
        raise Invalid(f'"{text}" is not a web address; type one that starts with https://')
    return text.strip()


Text = Annotated[str, Parsed(parse_text, longest=limits.TEXT_LENGTH)]
Name = Annotated[str, Parsed(parse_name, longest=limits.NAME_LENGTH)]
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
Income = Annotated[Dice | Varies, Parsed(parse_income, "D6x10", "varies")]
Percent = Annotated[Fraction, _decimal("{} ?%?", "40 or 62.5")]
Range = Annotated[Span, Parsed(Span.parse)]
Colour = Annotated[str, Parsed(parse_colour)]
Url = Annotated[str, Parsed(_url, longest=limits.URL_LENGTH)]
