"""Errors and warnings about a user's files, each with its file and line."""

from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


NOWHERE = Place("", 0)


class Problem(NamedTuple):
    """An error or a warning, with its place. The message says what is wrong and then, after a semicolon, what to do."""

    place: Place
    message: str
    warning: bool = False
    shared: bool = False
    """True if one mistake, such as renaming a gang, may cause this same message in many places. It is shown once."""
    field: str = ""
    """The key that the problem is about, so that a form can show it beside that field."""
    kind: str = ""
    """A short code such as `missing`, by which the desk or the terminal can add advice of its own."""
    in_terminal: str = ""
    """Advice that names a command or an option. The desk leaves it out."""
    note: bool = False
    """Marks a warning about something that may well be meant. It does not fail `check --strict`."""

    def __str__(self) -> str:
        said = "; ".join(filter(None, (self.message, self.in_terminal)))
        parts = (str(self.place), "note" if self.note else "warning" if self.warning else "", said)
        return ": ".join(part for part in parts if part)


class Refused(Exception):
    """Stops a command because of something in the user's files or computer. It carries the problems to show."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    @classmethod
    def because(cls, message: str, place: Place = NOWHERE, *, in_terminal: str = "") -> "Refused":
        """Make a refusal with one message."""
        return cls([Problem(place, message, in_terminal=in_terminal)])


class Invalid(ValueError):
    """Raised by a value's type when it refuses the value. Validation turns it into a `Problem`."""

    def __init__(self, message: str, place: Place | None = None, *, shared: bool = False) -> None:
        super().__init__(message)
        self.place = place
        self.shared = shared


class DeadLink(Invalid):
    """A link that leads to nothing that may be published. This is only a warning."""


class LeftOut(DeadLink):
    """A file that would take too much memory to decode, or cannot be cleaned of metadata. The build goes on."""


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Sort problems by file and line, and show each shared message once, with a list of its other places."""
    groups: dict[object, list[Problem]] = {}
    for problem in sorted(set(problems)):
        groups.setdefault(problem.message if problem.shared else problem, []).append(problem)
    return [_with_echoes(first, echoes) for first, *echoes in groups.values()]


def _with_echoes(first: Problem, echoes: list[Problem], shown: int = 5) -> Problem:
    if not echoes:
        return first
    places = ", ".join(str(echo.place) for echo in echoes[:shown])
    more = f" and {len(echoes) - shown} more" if len(echoes) > shown else ""
    return first._replace(message=f"{first.message} (also at {places}{more})", shared=False)


def settle(problems: Iterable[Problem]) -> list[Problem]:
    """Return the warnings in order. If there is any error, raise `Refused` with all the problems instead."""
    ordered = in_order(problems)
    if not all(problem.warning for problem in ordered):
        raise Refused(ordered)
    return ordered


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if not problem.warning]
