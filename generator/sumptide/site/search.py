"""What search can find: the topics of the campaign, its rules and its club's pages, and the text of every page."""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from itertools import chain

from sumptide.render.links.slugs import anchor
from sumptide.render.markdown.marked import BLOCK
from sumptide.site import outline
from sumptide.site.front import front_page
from sumptide.site.menu import fixed_groups
from sumptide.site.page import Web, WebPage
from sumptide.site.search_index import Passage, SearchPage, index_files

# An HTML parser would take longer than rendering the pages did. Every < and > of their text is escaped.
_UNSHOWN = re.compile(r"<(script|select|template|title)\b.*?</\1>|</(?:a|b|em|i|span|strong)>(?=[^\s<])", re.DOTALL)
_TAGS = re.compile(r"<[^>]*>(?:\s*<[^>]*>)*")


def sections_of(page: WebPage) -> list[Passage]:
    """Return the words of a generated page, section by section."""
    return [
        Passage(page.title, unescape(each.title) or page.kicker, page.address + (each.id and f"#{each.id}"), text)
        for each in outline.sections(page.body)
        if (text := " ".join(unescape(_TAGS.sub(" ", _UNSHOWN.sub("", each.html))).split()))
    ]


def search_files(web: Web, generated: Mapping[str, list[Passage]]) -> dict[str, bytes]:
    """Make the files of the search index. `generated` has the sections of each generated page, by address."""
    pages = {address: SearchPage([], sections) for address, sections in generated.items()}
    for topic in chain(_ways_in(web), _campaign(web), _rules(web), _pages(web), _log(web)):
        pages.setdefault(topic.address.partition("#")[0], SearchPage([], [])).topics.append(topic)

    # Pages that change together are grouped, so that a result leaves the rules' and the club's pieces alone.
    sitemap, context = web.sitemap, web.context

    def take(*addresses: str | None) -> dict[str, SearchPage]:
        return {address: pages.pop(address) for address in addresses if address in pages}

    rules = take(sitemap.rules, sitemap.rulings, sitemap.house_rules, sitemap.a_to_z, *sitemap.scenarios.values())
    club = take(*(page.address for page in (*context.pages, *context.secret_pages)))
    cycles = take(*(sitemap.cycle(each.number) for each in reversed(web.archive)))
    return index_files({"rules": rules, "campaign": pages, "club": club, "cycles": cycles}, context.store)


def _plain(web: Web, *texts: str) -> str:
    sections = (each for text in texts if text for each in web.context.prose.marked(text, BLOCK).sections)
    return " ".join(f"{each.title} {each.text}".strip() for each in sections)


def _ways_in(web: Web) -> Iterator[Passage]:
    """List the places that the menu and the front page link to, and each cycle."""
    sitemap, now = web.sitemap, web.now
    places = {address for named in sitemap.places.values() for address in named.values()}
    yield Passage("Standings", "Campaign", sitemap.standings, "")
    gangs = web.macro("site/cycles.html", "state_of_the_gangs")(now)
    for address, html in ((sitemap.home, front_page(web)), (sitemap.standings, gangs)):
        named = (each for each in outline.sections(html) if each.jump)
        yield from (Passage(unescape(each.jump), now.name, f"{address}#{each.id}", "") for each in named)
    for group in fixed_groups(web):
        links = (link for link in group.links if link[1] not in places)
        yield from (Passage(title, group.title, address, "") for title, address in links)
    for cycle in reversed(web.archive):
        yield Passage(cycle.name, cycle.era, str(sitemap.cycle(cycle.number)), "")


def _campaign(web: Web) -> Iterator[Passage]:
    """List the gangs and the territories, each with its other and former names."""
    campaign, words = web.context.campaign, web.words
    for key, address in web.sitemap.gangs.items():
        gang = campaign.gangs[key]
        about = (
            gang.house,
            gang.player,
            *(name for name in gang.spellings if name != key),
            _plain(web, gang.text),
        )
        yield Passage(key, words.gang.cap, address, " · ".join(filter(None, about)))
    for key, address in web.sitemap.territories.items():
        place = campaign.territories[key]
        about = (
            place.zone or "",
            *(name for name in place.spellings if name != key),
            _plain(web, place.text, place.boon),
        )
        yield Passage(key, words.territory.cap, address, " · ".join(filter(None, about)))


def _rules(web: Web) -> Iterator[Passage]:
    rules, sitemap = web.context.rules, web.sitemap
    yield Passage(
        rules.name,
        "Campaign rules",
        sitemap.rules,
        _plain(web, rules.text, *(step.text for step in rules.reference.values())),
    )
    for each in web.context.glossary:
        yield Passage(each.name, each.kind, each.address, _plain(web, each.text))
    for name, scenario in rules.scenarios.items():
        for section, passages in (("setup", scenario.setup), ("victory", scenario.victory)):
            for passage in passages.values():
                yield Passage(
                    passage.name, name, f"{sitemap.scenarios[name]}#{anchor(name, section)}", _plain(web, passage.text)
                )
    for owner, rulings in [(rules.name, rules.rulings), *((s.name, s.rulings) for s in rules.scenarios.values())]:
        for ruling in rulings.values():
            address = f"{sitemap.rulings}#{anchor('ruling', owner, ruling.name)}"
            yield Passage(ruling.name, "Ruling", address, _plain(web, ruling.text))


def _pages(web: Web) -> Iterator[Passage]:
    for page in (*web.context.pages, *web.context.secret_pages):
        opening, *sections = page.marked.sections
        yield Passage(page.title, "Page", page.address, opening.text)
        for section in sections:
            yield Passage(section.title, page.title, f"{page.address}#{section.id}", section.text)


def _log(web: Web) -> Iterator[Passage]:
    """List the open challenges, and every entry that has a story to it."""
    for game in web.now.games:
        yield Passage(
            game.label, f"Challenge, {web.now.name}", f"{web.sitemap.home}#fixtures", _plain(web, game.briefing)
        )
    for cycle in reversed(web.archive):
        page = web.sitemap.cycle(cycle.number)
        for entry in cycle.results:
            if entry.fight and (text := _plain(web, entry.fight.report, entry.briefing)):
                yield Passage(entry.headline, f"{web.words.battle.cap} report, {cycle.name}", f"{page}#results", text)
        for entry in cycle.news:
            if entry.prose:
                yield Passage(entry.headline, cycle.name, f"{page}#news", _plain(web, entry.prose))
