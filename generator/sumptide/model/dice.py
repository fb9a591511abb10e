"""Dice such as `2D6+1`, and the ranges of rolls that a table's rows cover."""

import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from sumptide.model import limits
from sumptide.model.problem import Invalid

_SIGNS = str.maketrans({"×": "x", "*": "x", "–": "-", "—": "-", "−": "-"})
_N = "[0-9]{1,12}"
_DIE = f"(?P<count>{_N})?d(?P<sides>{_N})"
_FORMS = (
    f"{_DIE}(?:x(?P<times>{_N}))?(?P<plus>[+-]{_N})?",
    f"(?P<times>{_N})x{_DIE}(?P<plus>[+-]{_N})?",
    f"\\({_DIE}(?P<inner>[+-]{_N})\\)x(?P<times>{_N})",
    f"(?P<plus>\\+?{_N})",
)
# A D66 is two six-sided dice read as tens and units, not a die with 66 sides.
_D66 = 66


def _compact(text: str) -> str:
    """Remove spaces, except between digits, so that `D6 10` is refused and not read as a D610."""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(text.lower().translate(_SIGNS).split()))


class Dice(NamedTuple):
    """A roll of `number` D `sides` × `times` + `plus`. A plain number is a roll of no dice."""

    number: int = 0
    sides: int = 0
    times: int = 1
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        match = next(filter(None, (re.fullmatch(form, _compact(text)) for form in _FORMS)), None)
        if not match:
            raise Invalid(f'"{text}" is neither a number nor dice; type something like 40, D6x10 or 2D6+1')
        part = {name: int(digits) for name, digits in match.groupdict().items() if digits}
        times = part.get("times", 1)
        plus = part.get("plus", 0) + part.get("inner", 0) * times
        if max(times, abs(plus)) > limits.NUMBER:
            raise Invalid(f'"{text}" is past the limit of {limits.NUMBER:,}; type a smaller number')
        if "sides" not in part:
            return cls(plus=plus)
        dice = cls(part.get("count", 1), part["sides"], times, plus)
        if not (1 <= dice.number <= limits.DICE and 2 <= dice.sides <= limits.DIE_SIDES and times):
            raise Invalid(
                f'"{text}" is past the limit; roll 1 to {limits.DICE} dice of 2 to {limits.DIE_SIDES:,} sides'
            )
        return dice

    @property
    def faces(self) -> list[int]:
        if self.sides == _D66:
            return [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]
        return list(range(1, self.sides + 1))

    @property
    def lowest(self) -> int:
        return self.number * (11 if self.sides == _D66 else 1) * self.times + self.plus

    @property
    def highest(self) -> int:
        return self.number * self.sides * self.times + self.plus

    def ways(self) -> Counter[int]:
        """Count the ways in which each total can be rolled."""
        ways = Counter([0])
        for _ in range(self.number):
            before, ways = ways, Counter()
            for face in self.faces:
                ways.update({total + face: n for total, n in before.items()})
        return Counter({total * self.times + self.plus: n for total, n in sorted(ways.items())})

    def chance_of_at_most(self, target: int) -> Fraction:
        ways = self.ways()
        return Fraction(sum(n for total, n in ways.items() if total <= target), ways.total())

    def __str__(self) -> str:
        if not self.number:
            return str(self.plus)
        number = self.number if self.number > 1 else ""
        times = f"×{self.times}" if self.times > 1 else ""
        return f"{number}D{self.sides}{times}" + (f"{self.plus:+}".replace("-", "−") if self.plus else "")


class Span(NamedTuple):
    """A range of numbers: `3`, `1–2`, or `5+`, which has no upper end."""

    low: int
    high: int | None

    @classmethod
    def parse(cls, text: str) -> "Span":
        match = re.fullmatch(f"({_N})(?:(\\+)|(?:-|to)({_N}))?", _compact(text))
        if not match or (match[3] and int(match[3]) < int(match[1])):
            raise Invalid(f'"{text}" is not a number or a range; type something like 3, 1-2 or 5+')
        return cls(int(match[1]), None if match[2] else int(match[3] or match[1]))

    def covers(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Rolls(tuple[Span, ...]):
    """The rolls that give a row of a table: `3`, `1–2` or `2, 11–12`."""

    @classmethod
    def parse(cls, text: str) -> "Rolls":
        return cls(sorted(map(Span.parse, re.split(r",| or | and |/", text)), key=lambda span: span.low))

    @property
    def low(self) -> int:
        return self[0].low

    def covers(self, number: int) -> bool:
        return any(span.covers(number) for span in self)

    def __str__(self) -> str:
        return ", ".join(map(str, self))


class Varies(str):
    """An income that cannot be worked out beforehand. Its text says how it is found, and it counts as 0 in sums."""


def parse_income(text: str) -> Dice | Varies:
    if match := re.fullmatch(r"(?is)\s*varies\b[\s,:;–-]*(.*)", text):
        return Varies(match[1].strip())
    return Dice.parse(text)
