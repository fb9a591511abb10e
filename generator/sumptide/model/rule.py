"""The building blocks of a pack: a passage of text, a rule that applies at the table, and a dice table of rules."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator

from sumptide.model import limits
from sumptide.model.base import Each, Many, Model, Named, problem_at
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
    """Numbers and other short values, which a text can cite as `$name`."""
    text: Text = ""
    """What players read."""
    icon: Name = ""
    """A name from Material Design Icons, like skull, or a picture, like assets/skull.svg."""
    rests_on: Many[Name] = ()
    """The parts of the pack that its text repeats, like zones/Coast/cap. A house rule that changes one removes it."""

    @property
    def identity(self) -> str:
        """Its name in the pack, which stays the same when a house rule renames it."""
        return self.former or self.name


class Ruling(Passage):
    """A decision on a point that the source leaves unclear."""

    why: Text = ""
    """What the source says on this point, if it says anything."""


class Marker(Model):
    """Tokens to cut out and use on the table."""

    name: Name
    count: Pieces = 1
    size: Inches = Fraction(1)
    """Its width on the table, in inches."""
    icon: Name = ""
    """A name from Material Design Icons, like skull, or a picture, like assets/skull.svg."""


class Rule(Passage):
    """A passage that applies during a game, with its timing."""

    brief: Text = ""
    """A few words for the round track."""
    step: Annotated[str, one_of("always", "before", "start", "during", "end", "after")] = "always"
    """When it applies: always, before or after the battle, or at the start of, during or at the end of a round."""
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
    """A line for atmosphere, which is not part of the rule."""
    captures: Flag = False
    """Every fighter who goes down is taken captive, so a result has to say who was."""
    every_game: Flag = True
    """Type no for a rule that few games need. A game then lists it only if its briefing has the rule's `when`."""

    @property
    def timed(self) -> bool:
        """False for a rule that simply always applies."""
        return bool(self.when or self.from_round or self.in_round) or self.step not in ("always", "during")

    @property
    def proviso(self) -> str:
        """The condition to show after its name in a list: the `when` of a rule that is settled before the game."""
        return f" ({self.when[:1].lower()}{self.when[1:]})" if self.when and self.step == "before" else ""

    @property
    def timing(self) -> str:
        """When it applies, in words, like "End of every round from 2"."""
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

    def problems(self) -> Iterator[Problem]:
        if self.in_round and self.from_round:
            yield problem_at(self, f'"{self.name}" has both `in_round` and `from_round`; remove one')


def _joined(raw: object) -> object:
    """Read a list of rolls, like [2, 11-12], as one text."""
    if isinstance(raw, Seq) and all(isinstance(each, Scalar) for each in raw):
        return Scalar.at(",".join(map(str, raw)), raw.place)
    return raw


RollsOfRow = Annotated[Rolls, Parsed(Rolls.parse), BeforeValidator(_joined)]


class Row(Rule):
    """One result of a dice table."""

    roll: RollsOfRow
    """The rolls that give this row: 3, 1-2, 5+, or several, like [2, 11-12]."""


def _table_die(text: str) -> Dice:
    dice = Dice.parse(text)
    if not dice.number or dice.number * dice.sides > limits.TABLE_ROLLS:
        advice = f"type dice such as D6, 2D6 or D66, up to {limits.TABLE_ROLLS} at the highest"
        raise Invalid(f'a table cannot be rolled with "{text}"; {advice}')
    return dice


TableDie = Annotated[Dice, Parsed(_table_die, "D6", "D3", "2D6", "D66")]


class Table(Passage):
    """A table of rules that dice pick from. Every possible roll must give exactly one row."""

    die: TableDie
    rows: Named[Row]

    def in_order(self) -> list[Row]:
        return sorted(self.rows.values(), key=lambda row: row.roll.low)

    def by_roll(self) -> Mapping[int, Row]:
        return {total: row for total in self.die.ways() for row in self.rows.values() if row.roll.covers(total)}

    def add_rolls(self, rows: Directory) -> None:
        """Let the log name each row by its roll too."""
        rows.die = str(self.die)
        for total, row in self.by_roll().items():
            rows.add(row.name, str(total))

    def problems(self) -> Iterator[Problem]:
        totals = list(self.die.ways())
        taken: dict[int, Row] = {}
        sound = True
        for row in self.rows.values():
            covered = [total for total in totals if row.roll.covers(total)]
            clash = next((total for total in covered if total in taken), None)
            if idle := next((span for span in row.roll if not any(map(span.covers, totals))), None):
                yield problem_at(row, f'"{row.name}" needs {idle}, which a {self.die} cannot roll; change its `roll`')
            elif clash is not None:
                # If a house rule's row overlaps one of the pack's, the house rule is the one that the user can mend.
                other, one = sorted((taken[clash], row), key=lambda each: each.place.file == self.place.file)
                clashing = f'"{one.name}" overlaps "{other.name}" ({other.place}) on a roll of {clash}'
                yield problem_at(one, f"{clashing}; change one `roll`")
            sound = sound and not idle and clash is None
            taken |= dict.fromkeys(covered, row)
        # A mistyped roll leaves a gap as well, and one typo should make one message.
        if sound and (gap := [total for total in totals if total not in taken]):
            rolls = listed(map(str, gap), "or") if len(gap) < 7 else Span(gap[0], gap[-1])
            yield problem_at(
                self, f"this table has a gap: no row covers a roll of {rolls}; add a row or widen a `roll`"
            )
