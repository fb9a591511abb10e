"""What the search box looks through. It is a script, since a page opened from disk can load nothing else."""

import json
from collections.abc import Iterator
from html import unescape

from sumptide.render.links.slugs import anchor
from sumptide.render.markdown.marked import BLOCK
from sumptide.site import outline
from sumptide.site.menu import fixed_groups
from sumptide.site.page import Web
from sumptide.site.scripts import script

ADDRESS = "assets/search-index.js"

Hit = tuple[str, str, str, str]
"""Title, kind, address and text."""


def search_index(web: Web) -> bytes:
    hits = json.dumps(
        [*_ways_in(web), *_campaign(web), *_rules(web), *_pages(web), *_log(web)],
        ensure_ascii=False,
        separators=(",", ":"),
    )
    return f"window.searchIndex={hits};\n{script('hits.js')}".encode()


def _plain(web: Web, *texts: str) -> str:
    sections = (each for text in texts if text for each in web.context.prose.marked(text, BLOCK).sections)
    return " ".join(f"{each.title} {each.text}".strip() for each in sections)


def _ways_in(web: Web) -> Iterator[Hit]:
    sitemap, now = web.sitemap, web.now
    places = {address for named in sitemap.places.values() for address in named.values()}
    yield "Standings", "Campaign", sitemap.standings, ""
    for each in outline.sections(web.macro("site/cycles.html", "dashboard")(now)):
        if each.jump and each.id != "standings":
            yield unescape(each.jump), now.name, f"{sitemap.home}#{each.id}", ""
    for group in fixed_groups(web):
        yield from ((title, group.title, address, "") for title, address in group.links if address not in places)
    for cycle in reversed(web.archive):
        yield cycle.name, cycle.era, str(sitemap.cycle(cycle.number)), ""


def _campaign(web: Web) -> Iterator[Hit]:
    campaign, words = web.context.campaign, web.words
    for key, address in web.sitemap.gangs.items():
        gang = campaign.gangs[key]
        about = (
            gang.house,
            gang.player,
            *(name for name in (gang.name, *gang.aka) if name != key),
            _plain(web, gang.text),
        )
        yield key, words.gang.cap, address, " · ".join(filter(None, about))
    for key, address in web.sitemap.territories.items():
        place = campaign.territories[key]
        about = (
            place.zone or "",
            *(name for name in (place.name, *place.aka) if name != key),
            _plain(web, place.text, place.boon),
        )
        yield key, words.territory.cap, address, " · ".join(filter(None, about))


def _rules(web: Web) -> Iterator[Hit]:
    rules, sitemap = web.context.rules, web.sitemap
    yield (
        rules.name,
        "Campaign rules",
        sitemap.rules,
        _plain(web, rules.text, *(step.text for step in rules.reference.values())),
    )
    for each in web.context.glossary:
        yield each.name, each.kind, each.address, _plain(web, each.text)
    for name, scenario in rules.scenarios.items():
        for section, passages in (("setup", scenario.setup), ("victory", scenario.victory)):
            for passage in passages.values():
                yield (
                    passage.name,
                    name,
                    f"{sitemap.scenarios[name]}#{anchor(name, section)}",
                    _plain(web, passage.text),
                )
    for owner, rulings in [(rules.name, rules.rulings), *((s.name, s.rulings) for s in rules.scenarios.values())]:
        for ruling in rulings.values():
            address = f"{sitemap.rulings}#{anchor('ruling', owner, ruling.name)}"
            yield ruling.name, "Ruling", address, _plain(web, ruling.text)


def _pages(web: Web) -> Iterator[Hit]:
    for page in (*web.context.pages, *web.context.secret_pages):
        opening, *sections = page.marked.sections
        yield page.title, "Page", page.address, opening.text
        for section in sections:
            yield section.title, page.title, f"{page.address}#{section.id}", section.text


def _log(web: Web) -> Iterator[Hit]:
    """The open challenges, and every entry that has a story to it, newest first."""
    for game in web.now.games:
        yield game.label, f"Challenge, {web.now.name}", f"{web.sitemap.home}#fixtures", _plain(web, game.briefing)
    for cycle in reversed(web.archive):
        page = web.sitemap.cycle(cycle.number)
        for entry in cycle.results:
            if entry.fight and (text := _plain(web, entry.fight.report, entry.briefing)):
                yield entry.headline, f"{web.words.battle.cap} report, {cycle.name}", f"{page}#results", text
        for entry in cycle.news:
            if entry.prose:
                yield entry.headline, cycle.name, f"{page}#news", _plain(web, entry.prose)
