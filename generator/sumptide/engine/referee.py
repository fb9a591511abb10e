"""The referee, which collects the errors and warnings that the replay finds in a log."""

from sumptide.model.base import problem_at
from sumptide.model.problem import Problem


class Referee:
    """Collects the problems of one cycle. The engine and the mechanisms tell it of each entry that breaks the rules.

    The replay goes on after an error, and applies the entry as it was probably meant, so that it causes no more errors.
    """

    def __init__(self, *, certain: bool, attendance_known: bool) -> None:
        self.problems: list[Problem] = []
        self.certain = certain
        """False once an error has left it unknown where the campaign stands, such as which phase it is in."""
        self.attendance_known = attendance_known
        """False if an entry that may be a `join` or a `leave` could not be read."""

    def warn(self, culprit: object, message: str, field: str = "", kind: str = "") -> None:
        self.problems.append(problem_at(culprit, message, field=field, kind=kind)._replace(warning=True))

    def refuse(self, culprit: object, message: str, field: str = "", *, shared: bool = False) -> None:
        """Report an error at the line of `culprit`. Use this for what is wrong wherever the campaign stands."""
        self.problems.append(problem_at(culprit, message, field=field)._replace(shared=shared))

    def refuse_here(self, culprit: object, message: str, field: str = "", *, shared: bool = False) -> None:
        """Report what is wrong only at this point of the campaign, unless an error has made that point uncertain."""
        if self.certain:
            self.refuse(culprit, message, field, shared=shared)

    def refuse_attendance(self, gang: str, message: str, field: str = "") -> None:
        """Report that a gang is, or is not, in the campaign, unless that is uncertain."""
        if self.attendance_known:
            self.refuse(gang, message, field, shared=True)
