"""Every named rule, and where it is defined. Links in text, the A–Z and search all come from here."""

from collections.abc import Iterator
from typing import NamedTuple

from sumptide.render.links.sitemap import SiteMap
from sumptide.render.links.slugs import anchor
from sumptide.views.cycle import CycleView
from sumptide.views.details import Term, plain_term


class Definition(NamedTuple):
    name: str
    kind: str
    """What kind of thing it is, in the pack's words."""
    address: str
    text: str
    distinctive: bool = True
    """Whether a mention of the name is surely about the rule. "Income" is as likely to be a plain word."""


def definitions(now: CycleView, sitemap: SiteMap) -> list[Definition]:
    """List every named rule. Where two share a name, text links to the first."""
    found = []
    for passage, kind, group, distinctive, rest in _terms(now):
        address = sitemap.place(group[0], passage.name) or f"{sitemap.rules}#{anchor(*group, rest or passage.name)}"
        found.append(Definition(passage.name, kind, address, passage.text, distinctive))
    for name, scenario in now.rules.scenarios.items():
        address = sitemap.scenarios[name]
        found += (Definition(each, "Scenario", address, scenario.summary) for each in (name, *scenario.aka))
        for part, passages in (("rule", scenario.rules), ("reward", scenario.rewards), ("table", scenario.tables)):
            for each in passages.values():
                titled = sum(word[0].isupper() for word in each.name.replace("-", " ").split()) > 1
                found.append(
                    Definition(each.name, name, f"{address}#{anchor(name, part, each.name)}", each.text, titled)
                )
        for table in scenario.rolled.values():
            for row in table.rows.values():
                place = f"{address}#{anchor(name, table.name, row.name)}"
                # Rows often have everyday names, or those of scenarios elsewhere, so no text is linked to them.
                found.append(Definition(row.name, table.name, place, row.in_full, distinctive=False))
    return found


def _terms(now: CycleView) -> Iterator[Term]:
    rules = now.rules
    yield from (Term(term, "Rule", ("term",)) for term in rules.terms.values())
    for mechanism in now.mechanisms.values():
        yield from mechanism.terms()
    if rules.pairing.text or rules.pairing.table:
        yield Term(rules.pairing, "Rules", ("part",), distinctive=False)
    for table in rules.tables.values():
        yield plain_term(table, "Table", "part")
        yield from (Term(row, table.name, ("row", table.name), " " in row.name) for row in table.rows.values())
    yield from (Term(chapter, "Rules", ("part",), distinctive=False) for chapter in rules.chapters.values())
