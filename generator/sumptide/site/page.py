"""One page of the site, and what the makers of pages share."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup

from sumptide.installed import modules_named
from sumptide.model.events import Challenge
from sumptide.render.context import BuildContext
from sumptide.render.handout import Offer
from sumptide.render.links.targets import is_outside
from sumptide.render.medium import Medium
from sumptide.render.templates import TEMPLATES
from sumptide.site import charts
from sumptide.views.cycle import CycleView
from sumptide.views.history import History
from sumptide.writing.digest import digest

ROOT = "\x02"
"""Stands for the way up to the site's root, so that a piece of HTML is the same on pages at any depth."""

_HEADING = re.compile(r'<h2 id="([^"]+)">([^<]+)')
_JUMP = re.compile(r' id="([^"]+)" data-jump="([^"]+)"')


class WebPage(NamedTuple):
    address: str
    title: str
    body: Markup
    kicker: str = ""
    """The line above the title."""
    under: str = ""
    """The address of the menu entry that it belongs to, if it is not in the menu itself."""
    contents: Sequence[tuple[str, str]] | None = None
    """Ids and titles of its sections. By default, those of its h2s."""
    cycle: CycleView | None = None
    """The cycle that it shows, if not the present one."""
    wide: bool = False
    """A dashboard, which lays out its own title."""
    script: str = ""

    def sections(self) -> Sequence[tuple[str, str]]:
        if self.contents is not None or self.wide:
            return self.contents or ()
        return [(id_, Markup(title.strip())) for id_, title in _HEADING.findall(self.body)]


Pages = dict[str, Callable[[str], WebPage]]
"""By address, what makes each page from its address. Nothing is worked out for a page until it is wanted."""


class Web:
    """The site as a medium."""

    def __init__(self, context: BuildContext, offers: Sequence[Offer]) -> None:
        self.context, self.sitemap, self.history = context, context.sitemap, History(context.states)
        self.now = self.history.now
        self.archive = [each for each in self.history.cycles if self.sitemap.cycle(each.number)]
        """The cycles that have a page."""
        self.own = modules_named("site", self.now.mechanisms)
        """The modules with which mechanisms add pages of their own."""
        self.words = context.rules.words
        self.offers = offers
        self.medium = Medium(context, self.url)
        self.medium.env.globals.update(web=self, charts=charts, now=self.now)

    def url(self, target: str) -> str | None:
        if is_outside(target):
            return target
        if target.startswith("handouts/") and not (self.offers and target.startswith(self.sitemap.handout_list)):
            address, _, fragment = target.partition("#")
            offer = self._offered.get(address)
            return offer and f"{ROOT}{address}?v={offer.key[:10]}" + (fragment and f"#{fragment}")
        return ROOT + target

    @cached_property
    def _offered(self) -> dict[str, Offer]:
        return {offer.handout.address: offer for offer in self.offers}

    def macro(self, template: str, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(self.medium.env.get_template(template).module, name)
        return macro

    @cached_property
    def _templates(self) -> dict[str, Any]:
        files = {name: f"mechanisms/{name}/site.html" for name in self.now.mechanisms}
        env = self.medium.env
        return {name: env.get_template(file).module for name, file in files.items() if (TEMPLATES / file).exists()}

    def slot(self, name: str, cycle: CycleView, *more: object) -> Markup:
        """What the mechanisms put at one place of a shared page: each template's macro of that name, in turn."""
        macros = ((getattr(template, name, None), cycle.mechanisms[part]) for part, template in self._templates.items())
        return Markup("".join(macro(own, cycle, *more) for macro, own in macros if macro).strip())

    def jumps(self, body: str) -> list[tuple[str, Markup]]:
        """The ids and short titles of the sections that ask for a link at the top of their page."""
        return [(id_, Markup(title)) for id_, title in _JUMP.findall(str(body))]

    @cached_property
    def definitions(self) -> dict[str, str]:
        """Each rule's address, by its name."""
        return {each.name: each.address for each in reversed(self.context.glossary)}

    def offers_about(self, thing: object) -> list[Offer]:
        return [offer for offer in self.offers if offer.handout.about is not None and offer.handout.about == thing]

    def challenge_id(self, challenge: Challenge) -> str:
        """Unlike its place in the list, this stays the same when another result comes in."""
        return "game-" + digest(challenge.scenario, challenge.at or "", *challenge.gangs)[:8]
