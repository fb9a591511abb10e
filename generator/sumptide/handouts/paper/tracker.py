"""The wall chart: what each mechanism tracks, and a table of the gangs."""

from typing import NamedTuple

from sumptide.handouts.paper.hooks import WALL, Edition, Poster, Section, Sheet, TrackerColumn
from sumptide.model.rules import OUTCOMES
from sumptide.render.handout import Handout
from sumptide.views.phrases import measure_name

_BLANK_ROWS = 8


class GangTable(NamedTuple):
    gangs: list[str]
    """The gangs' names. An empty name leaves a row to fill in by hand."""
    left: set[str]
    """The gangs that have left the campaign."""
    columns: list[TrackerColumn]
    sides: str
    """The sides' totals, in one line."""


def tracker(edition: Edition, *, blank: bool) -> Handout:
    cycle = edition.cycle
    sections = edition.sections(Sheet.BLANK_TRACKER if blank else Sheet.TRACKER, after=_gangs(edition, blank))
    subject = next((each.subject for each in sections if each.subject), "campaign")
    if blank:
        title, view = f"Blank {subject} tracker", Poster("Fill it in as you play.", sections)
        blurb = "The same chart, to fill in by hand."
        return Handout("tracker-blank", title, blurb, WALL, "print/poster.html", view, tagged=True, one_sided=True)
    return Handout(
        "tracker",
        f"{subject[:1].upper()}{subject[1:]} tracker",
        "A wall chart of the campaign, filled in to date.",
        WALL,
        "print/poster.html",
        Poster(cycle.whereabouts, sections),
        ", ".join(filter(None, (cycle.era, f"{cycle.words.cycle} {cycle.number}"))),
        edition.sitemap.home,
        tagged=True,
        one_sided=True,
    )


def _gangs(edition: Edition, blank: bool) -> list[Section]:
    cycle, rules, rows = edition.cycle, edition.rules, edition.cycle.standings.rows
    own = edition.columns("gangs", blank=blank)
    wishes = {mechanism.gang_table for mechanism in edition.mechanisms}
    if not (blank or rows) or (False in wishes and True not in wishes):
        return []
    if blank:
        ranking = [TrackerColumn(measure_name(rules, each), {}) for each in rules.standings if each not in OUTCOMES]
        columns = [
            *[TrackerColumn("Side", {}, prose=True, width=11)] * bool(rules.sides),
            *ranking,
            TrackerColumn("W–D–L", {}),
        ]
    else:
        sides = {gang: record.side for gang, record in cycle.state.gangs.items() if record.side}
        columns = [TrackerColumn("Side", sides, prose=True, width=11)] if sides else []
        columns += (
            TrackerColumn(each.name, {row.name: row.cells[n] for row in rows})
            for n, each in enumerate(cycle.standings.columns)
        )
    # A mechanism may offer a column that the standings have too, so each name is kept once.
    columns = list({column.name: column for column in (*columns, *sorted(own, key=lambda c: c.prose))}.values())
    if blank:
        return [
            Section(
                "print/sections/gangs.html",
                GangTable([""] * _BLANK_ROWS, set(), [c._replace(cells={}) for c in columns], ""),
            )
        ]
    left = {row.name for row in rows if row.left}
    return [
        Section(
            "print/sections/gangs.html", GangTable([row.name for row in rows], left, columns, _side_totals(edition))
        )
    ]


def _side_totals(edition: Edition) -> str:
    if (table := edition.cycle.sides) is None:
        return ""
    totals = {row.name: zip(table.columns, row.cells, strict=True) for row in table.rows}
    return " · ".join(f"{side}: {', '.join(f'{c.name} {n}' for c, n in own)}" for side, own in totals.items())
