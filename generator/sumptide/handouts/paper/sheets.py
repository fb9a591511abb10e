"""The smaller handouts that any campaign may have: the quick reference, markers and certificates."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from sumptide.handouts.paper.hooks import CUT_OUT, LAST, TABLE, WALL, Edition, Honour, Section, Sheet
from sumptide.model.names import listed
from sumptide.model.rule import Marker, Passage, Rule
from sumptide.render.handout import Handout

REFERENCE = "quick-reference"


class Reference(NamedTuple):
    pack: str
    steps: list[Passage]
    sections: list[Section]
    notice: str


def _steps(edition: Edition) -> list[Passage]:
    """Make up the quick reference's steps, for a pack that gives none."""
    words = edition.words
    steps = {
        f"After each {words.battle}": f"Give the result slip to the {words.arbitrator}.",
        "Standings": f"By {edition.cycle.standings.order}.",
    }
    return [Passage.model_construct(name=name, text=text) for name, text in steps.items()]


def quick_reference(edition: Edition) -> Handout:
    rules = edition.rules
    pairing = [Section("print/sections/passage.html", rules.pairing)] if rules.pairing.text else []
    pairing += [Section("print/sections/table.html", rules.pairing.table)] if rules.pairing.table else []
    tables = (Section("print/sections/table.html", table, LAST) for table in rules.tables.values())
    sections = edition.sections(Sheet.REFERENCE, *pairing, after=tables)
    view = Reference(rules.name, list(rules.reference.values()) or _steps(edition), sections, rules.notice)
    blurb, about = "The campaign's steps and tables, in brief.", edition.sitemap.rules
    return Handout(REFERENCE, "Quick reference", blurb, TABLE, "print/reference.html", view, about=about, tagged=True)


class Disc(NamedTuple):
    """A kind of marker, with how many of it to print."""

    name: str
    icon: str
    number: int
    size: Fraction
    """Its width in inches."""

    @property
    def wide(self) -> bool:
        """Whether it is a template, which needs its centre marked."""
        return self.size >= 2

    @property
    def named(self) -> bool:
        """Whether it has room for its name."""
        room = min(float(self.size), 1.5)
        letters = 20 * room if self.size >= 1.5 or not self.icon else 11
        return self.size >= 1 and len(self.name) <= letters and max(map(len, self.name.split())) <= 9 * room

    @property
    def initials(self) -> str:
        words = self.name.split()[: 2 if self.size >= 0.9 else 1 if self.size >= 0.5 else 0]
        return "".join(word[0] for word in words).upper()


def markers(edition: Edition) -> Iterator[Handout]:
    rules: list[Rule] = [*edition.rules.terms.values()]
    rules += (rule for mechanism in edition.mechanisms for rule in mechanism.marker_rules())
    rules += (row for table in edition.rules.tables.values() for row in table.in_order())
    groups = [rule.markers for rule in rules]
    for scenario in edition.rules.scenarios.values():
        rows = (row for table in scenario.tables.values() for row in table.in_order())
        groups += [*(rule.markers for rule in (*scenario.rules.values(), *rows)), scenario.markers]
    # Several rules may call for one kind of marker. We print the most that any one of them needs.
    kinds: dict[tuple[object, str], Marker] = {}
    for marker in sorted((each for group in groups for each in group.values()), key=lambda each: each.count):
        kinds[marker.size, marker.name] = marker
    if kinds:
        discs = [Disc(each.name, each.icon, each.count, each.size) for each in map(kinds.__getitem__, sorted(kinds))]
        blurb = "Counters and templates at their true size. Print on card at actual size."
        yield Handout("markers", "Markers", blurb, CUT_OUT, "print/markers.html", discs, one_sided=True)


class Certificate(NamedTuple):
    award: Honour
    about: str
    """The gang's house and player."""


def awards(edition: Edition) -> list[Honour]:
    """List each title with each of its winners. If neither the rules nor the Arbitrator name any, the standings do."""
    cycle = edition.cycle
    if not cycle.ended:
        return []
    honours = cycle.state.end.honours if cycle.state.end else {}
    named = [award for mechanism in edition.mechanisms for award in mechanism.awards()]
    named += (Honour(title, gang) for title, gangs in honours.items() for gang in gangs)
    first = [gang for gang, rank in cycle.ranks.items() if rank == 1]
    decided = len(first) < len(cycle.ranks)
    return named or [Honour("First place", gang, score=f"By {cycle.standings.order}") for gang in first if decided]


def honours(edition: Edition) -> list[Honour]:
    """List each title once, with all of its winners in one text."""
    every = awards(edition)
    titles = {each.title: each for each in every}
    return [
        one._replace(gang=listed(each.gang for each in every if each.title == title)) for title, one in titles.items()
    ]


def certificates(edition: Edition) -> Iterator[Handout]:
    def certificate(award: Honour) -> Certificate:
        gang = edition.cycle.state.campaign.gangs[award.gang]
        return Certificate(award, " · ".join(filter(None, (gang.house, gang.player and f"played by {gang.player}"))))

    if view := [*map(certificate, awards(edition))]:
        blurb = "One page for each title and its winner, to sign and hand over."
        yield Handout(
            "certificates", "Certificates", blurb, WALL, "print/certificates.html", view, tagged=True, one_sided=True
        )
