"""A pack's own nouns, such as "gang" or "team", which every page, handout and report uses."""

import re
from typing import Annotated, Self

from pydantic import PlainValidator

from sumptide.model.base import Model
from sumptide.model.problem import Invalid
from sumptide.model.scalars import parse_name, single


class Word(str):
    """A noun that knows its other forms. Their names are short because sentences chain them: `words.gang.s.cap`."""

    _plural = ""

    @classmethod
    def of(cls, singular: str, plural: str = "") -> Self:
        word = cls(singular)
        word._plural = plural
        return word

    @property
    def s(self) -> "Word":
        """The plural."""
        if self._plural:
            return Word(self._plural)
        if self.endswith("y") and self[-2:-1] not in "aeiou":
            return Word(f"{self[:-1]}ies")
        return Word(f"{self}es" if self.endswith(("s", "x", "ch", "sh")) else f"{self}s")

    @property
    def a(self) -> "Word":
        """The word with "a" or "an" in front, unless it is a name that starts with "The"."""
        if self.startswith("The "):
            return self
        vowel = re.match(r"(?i)hono|hour|heir|(?!uni|use|eu|ewe)[aeiou]", self)
        return Word(f"an {self}" if vowel else f"a {self}")

    @property
    def cap(self) -> str:
        """The word with a capital first letter, and the rest as it is."""
        return self[:1].upper() + self[1:]

    def n(self, count: int) -> str:
        """Put a number in front of the word: "1 gang", "2 gangs"."""
        return f"{count} {self if count == 1 else self.s}"


def _word(raw: object) -> Word:
    forms = [str(parse_name(single(form))) for form in (raw if isinstance(raw, list) else [raw])]
    if len(forms) not in (1, 2):
        raise Invalid("type one word, or the singular and the plural, like [wolf, wolves]")
    return Word.of(*forms)


Noun = Annotated[Word, PlainValidator(_word)]


class Words(Model):
    """What the rules call things. Give each a plural too, if adding an s would not make it."""

    gang: Noun = Word("faction")
    fighter: Noun = Word("warrior")
    arbitrator: Noun = Word("organiser")
    territory: Noun = Word("holding")
    zone: Noun = Word("region")
    contamination: Noun = Word("danger")
    credits: Noun = Word("coins")
    """The word for money, as it stands after a number."""
    cycle: Noun = Word("turn")
    arc: Noun = Word("stage")
    tide: Noun = Word("wave")
    climax: Noun = Word("finale")
    victor: Noun = Word("winner")
    battle: Noun = Word("battle")
    effect: Noun = Word("effect")
    hazard: Noun = Word("event")
    scar: Noun = Word("aftermath")
    spill: Noun = Word("lasting rise")
    nest: Noun = Word("omen")
    find: Noun = Word("windfall")
    reclassified: Noun = Word("transformed")
    """The word for a zone whose level is high enough to change its rules."""
    camp: Noun = Word("camp")
    triumph: Noun = Word("honour")
    downtime: Noun = Word("rest")

    def placeholders(self) -> dict[str, str]:
        """Return the forms of each word that a pack's texts may cite: `$gang`, `$gangs`, `$Gang` and `$Gangs`."""
        cited: dict[str, str] = {}
        for key in self.known_keys():
            word: Word = getattr(self, key)
            for name, form in ((Word(key), word), (Word(key).s, word.s)):
                cited |= {name: form, name.cap: form.cap}
        return cited
