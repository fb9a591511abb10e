"""What one build gives both the site and the handouts."""

import posixpath
import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from sumptide.engine.state import State
from sumptide.load import Loaded
from sumptide.model.campaign import Campaign, Settings
from sumptide.model.comments import uncommented
from sumptide.model.rules import Rules
from sumptide.reading.club import Club
from sumptide.reading.pages import Page, shown_folders
from sumptide.render.colours import gang_colours
from sumptide.render.links.glossary import Definition, definitions
from sumptide.render.links.sitemap import SiteMap
from sumptide.render.links.targets import ADDED_TO_NAMES, Links
from sumptide.render.markdown.marked import PAGE, Marked
from sumptide.render.markdown.prose import Prose, heading_of
from sumptide.render.pictures.assets import Asset, Assets
from sumptide.render.pictures.logo import logo_on_white
from sumptide.views.cycle import CycleView
from sumptide.writing.store import Store

_POSTER_SIDE = 4096
_OPENING = 4000


class ClubPage(NamedTuple):
    file: str
    address: str
    title: str
    marked: Marked
    private: bool

    @property
    def folder(self) -> str:
        """The folder that readers see it in, or "" at the top."""
        return "/".join(shown_folders(self.file))


@dataclass(frozen=True, eq=False)
class BuildContext:
    campaign: Campaign
    settings: Settings
    states: list[State]
    now: State
    rules: Rules
    club: Club
    paper: str
    ink: str
    secrets: bool
    colours: dict[str, str]
    """The colour of each gang, by its key."""
    sitemap: SiteMap
    glossary: list[Definition]
    names: dict[str, str]
    """The names that become links wherever a text mentions them, each with its address."""
    prose: Prose
    links: Links
    assets: Assets
    store: Store
    cards: tuple[str, ...] = ()
    """The names of the cards that this build prints on their own."""

    def sketched(self) -> "BuildContext":
        """Return a context that makes no pictures, for HTML that is checked but not shown."""
        return replace(self, assets=Assets(Store(), sketch=True))

    @cached_property
    def _all_pages(self) -> list[ClubPage]:
        sources = self.club.pages
        return [
            ClubPage(page.file, self.sitemap.pages[page.file], _title(page, marked.title), marked, page.private)
            for page, marked in zip(sources, self.prose.many([page.text for page in sources], PAGE), strict=True)
        ]

    @cached_property
    def pages(self) -> list[ClubPage]:
        """The public pages, in reading order."""
        return [page for page in self._all_pages if not page.private]

    @cached_property
    def printed_pages(self) -> list[ClubPage]:
        """The public pages that have more than a title, and so are worth their paper."""
        return [page for page in self.pages if page.marked.html.strip()]

    @cached_property
    def secret_pages(self) -> list[ClubPage]:
        return [page for page in self._all_pages if page.private]

    @cached_property
    def logo(self) -> str | None:
        """The address of a copy of the logo that can be seen on white paper."""
        return self.club.logo and logo_on_white(self.club.logo, self.assets)

    @cached_property
    def map(self) -> Asset | None:
        return self.club.map and self.assets.shown(self.club.map)

    @cached_property
    def printed_map(self) -> Asset | None:
        """The club's map, fine enough for a poster."""
        return self.map and self.assets.on_paper(self.map, _POSTER_SIDE)


def make_context(
    loaded: Loaded, club: Club, store: Store, *, paper: str | None = None, ink: str | None = None, secrets: bool = False
) -> BuildContext:
    campaign, now = loaded.campaign, loaded.now
    club = club._replace(pages=[*map(_with_its_heading, club.pages)])
    texts = {page.file: page.text for page in club.pages}
    sitemap = SiteMap(loaded.states, texts)
    glossary = definitions(CycleView(now), sitemap)
    names = _linked_names(glossary, sitemap)
    prose = Prose(names, store)
    return BuildContext(
        campaign=campaign,
        settings=campaign.settings,
        states=loaded.states,
        now=now,
        rules=now.rules,
        club=club,
        paper=paper or campaign.settings.paper,
        ink=ink or campaign.settings.ink,
        secrets=secrets,
        colours=gang_colours({key: gang.colour for key, gang in campaign.gangs.items()}),
        sitemap=sitemap,
        glossary=glossary,
        names=names,
        prose=prose,
        links=Links(loaded, club, sitemap, names, lambda file: prose.marked(texts[file], PAGE)),
        assets=Assets(store),
        store=store,
    )


def title_from_name(name: str) -> str:
    """Make a title of a file's or folder's name: `02-house_style` gives "House style"."""
    words = re.sub(r"[-_]+", " ", ADDED_TO_NAMES.sub("", name)).strip() or name
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=1000)
def folder_title(folder: str) -> str:
    return " › ".join(map(title_from_name, folder.split("/"))) if folder else ""


def page_title(page: Page) -> str:
    """Return the title that a build would give a page, without converting all of its text."""
    return _title(page, heading_of(page.text.lstrip("\n")[:_OPENING]))


def _title(page: Page, heading: str) -> str:
    return page.title or heading or title_from_name(posixpath.splitext(posixpath.basename(page.file))[0])


def _with_its_heading(page: Page) -> Page:
    """Keep a page's opening heading in its text if the front matter gives another title.

    Converting a page takes its first heading out as the title, so this puts a dummy one in front.
    """
    if page.title and not re.match(rf"\s*# +{re.escape(page.title)} *(\n|$)", uncommented(page.text).text):
        return page._replace(text=f"# -{page.text}")
    return page


def _linked_names(glossary: list[Definition], sitemap: SiteMap) -> dict[str, str]:
    """Choose the names that become links by themselves. A name that two things share is left out."""
    rules = {each.name: each.address for each in reversed(glossary) if each.distinctive}
    homes = (sitemap.territories, sitemap.gangs, rules)
    named = {name: home[name] for home in homes for name in home if sum(name in each for each in homes) == 1}
    short = {name[4:]: address for name, address in named.items() if re.match(r"The [A-Z]", name)}
    return {name: address for name, address in (short | sitemap.former_names | named).items() if len(name) > 2}
