"""One rule: its values, its timing and the prose that cites them. Also tables of rules that dice pick from."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator

from sumptide.model import limits
from sumptide.model.base import Each, Many, Model, Named, fault
from sumptide.model.dice import Dice, Rolls, Span
from sumptide.model.names import Directory, listed
from sumptide.model.nodes import Scalar, Seq
from sumptide.model.problem import Invalid, Problem
from sumptide.model.scalars import Flag, Inches, Name, Parsed, Pieces, Round, Text, one_of


class Passage(Model):
    """A heading with its prose."""

    shorthand = "text"
    name: Name
    values: Each[Name, Name] = {}
    """Numbers and the like, which the texts cite as `$name`."""
    text: Text = ""
    """Markdown."""
    icon: Name = ""
    """A name from Material Design Icons, like skull, or a picture, like assets/skull.svg."""
    rests_on: Many[Name] = ()
    """Parts of the pack, like zones/Coast/cap. If a house rule changes one, this entry is out of date, and goes."""

    @property
    def identity(self) -> str:
        """The same under any name that a house rule gives it."""
        return self.former or self.name


class Ruling(Passage):
    why: Text = ""
    """What the source says, where it is not simply silent."""


class Marker(Model):
    """Counters to cut out."""

    name: Name
    count: Pieces = 1
    size: Inches = Fraction(1)
    """Its width on the table, in inches."""
    icon: Name = ""
    """A name from Material Design Icons, like skull, or a picture, like assets/skull.svg."""


class Rule(Passage):
    brief: Text = ""
    """A few words for the round track."""
    step: Annotated[str, one_of("always", "before", "start", "during", "end", "after")] = "always"
    """Before or after the battle; at the start of, during or at the end of a round; or always."""
    from_round: Round | None = None
    """The first round in which it applies."""
    in_round: Round | None = None
    """The only round in which it applies."""
    when: Text = ""
    """Its timing in your own words."""
    by_round: Many[Name] = ()
    """A value for each round, such as a height."""
    markers: Named[Marker] = {}
    flavour: Text = ""
    """A line of colour, which is no rule."""
    captures: Flag = False
    """Everyone who goes down is taken captive, so a result has to say who was."""

    @property
    def timed(self) -> bool:
        """False for a rule that simply always applies."""
        return bool(self.when or self.from_round or self.in_round) or self.step not in ("always", "during")

    @property
    def proviso(self) -> str:
        """For a list of names. Before a game, `when` can only say whether the rule applies to it at all."""
        return f" ({self.when[:1].lower()}{self.when[1:]})" if self.when and self.step == "before" else ""

    @property
    def timing(self) -> str:
        if self.when:
            return self.when
        if self.step in ("before", "after"):
            return f"{self.step.capitalize()} the game"
        edge = f"{self.step.capitalize()} of " if self.step in ("start", "end") else ""
        if self.in_round:
            return f"{edge}round {self.in_round}".capitalize()
        if edge:
            return f"{edge}every round" + (f" from {self.from_round}" if self.from_round else "")
        return f"From round {self.from_round}" if self.from_round else "Always"

    def applies_in(self, round_: int) -> bool:
        if self.step in ("before", "after"):
            return False
        return round_ == self.in_round if self.in_round else round_ >= (self.from_round or 1)

    def faults(self) -> Iterator[Problem]:
        if self.in_round and self.from_round:
            yield fault(self, f'"{self.name}" has both `in_round` and `from_round`; remove one')


def _joined(raw: object) -> object:
    if isinstance(raw, Seq) and all(isinstance(each, Scalar) for each in raw):
        return Scalar.at(",".join(map(str, raw)), raw.place)
    return raw


class Row(Rule):
    roll: Annotated[Rolls, Parsed(Rolls.parse), BeforeValidator(_joined)]
    """The rolls that give this row: 3, 1-2, 5+, or several, like [2, 11-12]."""


def _table_die(text: str) -> Dice:
    dice = Dice.parse(text)
    if not dice.number or dice.number * dice.sides > limits.TABLE_ROLLS:
        raise Invalid(f'"{text}" cannot head a table; type dice such as D6, 2D6 or D66, up to {limits.TABLE_ROLLS}')
    return dice


TableDie = Annotated[Dice, Parsed(_table_die, "D6", "D3", "2D6", "D66")]


class Table(Passage):
    die: TableDie
    rows: Named[Row]

    def in_order(self) -> list[Row]:
        return sorted(self.rows.values(), key=lambda row: row.roll.low)

    def by_roll(self) -> Mapping[int, Row]:
        return {total: row for total in self.die.ways() for row in self.rows.values() if row.roll.covers(total)}

    def add_rolls(self, rows: Directory) -> None:
        """So that the log may name a row by its roll."""
        rows.die = str(self.die)
        for total, row in self.by_roll().items():
            rows.add(row.name, str(total))

    def faults(self) -> Iterator[Problem]:
        totals = list(self.die.ways())
        taken: dict[int, Row] = {}
        sound = True
        for row in self.rows.values():
            covered = [total for total in totals if row.roll.covers(total)]
            clash = next((total for total in covered if total in taken), None)
            if idle := next((span for span in row.roll if not any(map(span.covers, totals))), None):
                yield fault(row, f'"{row.name}" needs {idle}, which a {self.die} cannot roll; change its `roll`')
            elif clash is not None:
                # Of a pack's row and a house rule's, the house rule's is the one to mend.
                other, one = sorted((taken[clash], row), key=lambda each: each.place.file == self.place.file)
                clashing = f'"{one.name}" overlaps "{other.name}" ({other.place}) on a roll of {clash}'
                yield fault(one, f"{clashing}; change one `roll`")
            sound = sound and not idle and clash is None
            taken |= dict.fromkeys(covered, row)
        # A mistyped roll leaves a gap as well, which is the same slip.
        if sound and (gap := [total for total in totals if total not in taken]):
            rolls = listed(map(str, gap), "or") if len(gap) < 7 else Span(gap[0], gap[-1])
            yield fault(self, f"this table has a gap: no row covers a roll of {rolls}; add a row or widen a `roll`")
