"""One page of the site, and `Web`, which holds what all the makers of pages share."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup

from sumptide.installed import modules_named
from sumptide.model.events import Challenge
from sumptide.model.problem import Place
from sumptide.render.context import BuildContext
from sumptide.render.handout import Offer
from sumptide.render.links.slugs import anchor
from sumptide.render.links.targets import is_outside
from sumptide.render.medium import Medium
from sumptide.render.templates import TEMPLATES
from sumptide.site import charts, outline
from sumptide.site.maps import Maps
from sumptide.views.cycle import CycleView
from sumptide.views.history import History

ROOT = "\x02"
"""A stand-in for the way up to the site's root, so that a piece of HTML is the same on pages at any depth."""

SLOTS = {
    # On the front page and each cycle's page. `front` says which of the two it is.
    "scene": (),
    "right_column": (),
    "applies": ("front",),
    # On each cycle's page, and `in_full` on the page of all the gangs. The front page links to them.
    "left_column": (),
    "overview": ("in_full",),
    # On a gang's page: under its figures, and under its holdings.
    "gang_notes": ("gang",),
    "gang_panel": ("gang",),
    # On a territory's page, among its facts.
    "territory_notes": ("here",),
}
"""The places on the shared pages that a mechanism can fill, with a macro of that name in its site.html.

The macro takes `own` (the mechanism's view), `cycle`, and then the arguments that are listed here.
"""


class WebPage(NamedTuple):
    address: str
    title: str
    body: Markup
    """The page's own HTML, with the marks of its outline still in it."""
    kicker: str = ""
    """The line above the title."""
    under: str = ""
    """The address of the menu entry that it belongs to, if it is not in the menu itself."""
    contents: Sequence[tuple[str, str]] | None = None
    """The ids and titles for "On this page". By default they come from the outline."""
    cycle: CycleView | None = None
    """The cycle that the page shows, if not the present one."""
    wide: bool = False
    """Whether the page is a dashboard, which takes the whole width and lays out its own title."""
    script: str = ""


Pages = dict[str, Callable[[str], WebPage]]
"""The function that makes each page, by its address. Nothing is worked out for a page until it is wanted."""


class Web:
    """What every page is made from: the campaign's history, the addresses and the templates.

    Templates call it `web`.
    """

    def __init__(self, context: BuildContext, offers: Sequence[Offer]) -> None:
        self.context, self.sitemap, self.history = context, context.sitemap, History(context.states)
        self.now = self.history.now
        self.archive = [each for each in self.history.cycles if self.sitemap.cycle(each.number)]
        """The cycles that have a page."""
        self.site_modules = modules_named("site", self.now.mechanisms)
        """Each mechanism's site.py, by its name. It adds pages of the mechanism's own."""
        self.words = context.rules.words
        self.offers = offers
        self.medium = Medium(context, self.url)
        self.medium.env.globals.update(web=self, charts=charts, maps=Maps(context), outline=outline, now=self.now)

    def url(self, target: str) -> str | None:
        """Return the URL for a link's target, or None for a PDF that this build does not make."""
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
        """The macros of each mechanism that has a site.html, by the mechanism's name."""
        files = {name: f"mechanisms/{name}/site.html" for name in self.now.rules.mechanisms}
        files = {name: file for name, file in files.items() if (TEMPLATES / file).exists()}
        for name, file in files.items():
            if name not in self.now.mechanisms:
                raise ImportError(f"templates/{file} needs a `View` in mechanisms/{name}/view.py, to be its `own`")
        env = self.medium.env
        return {name: env.get_template(files[name]).module for name in self.now.mechanisms if name in files}

    def slot(self, name: str, cycle: CycleView, *more: object) -> Markup:
        """Fill one of the `SLOTS`, by calling each mechanism's macro of that name in turn."""
        if name not in SLOTS:
            raise LookupError(f'there is no slot "{name}"; the slots are {", ".join(SLOTS)}')
        macros = ((getattr(template, name, None), cycle.mechanisms[key]) for key, template in self._templates.items())
        return Markup("".join(macro(own, cycle, *more) for macro, own in macros if macro).strip())

    @cached_property
    def definitions(self) -> dict[str, str]:
        """Each rule's address, by its name."""
        return {each.name: each.address for each in reversed(self.context.glossary)}

    def offers_about(self, thing: object) -> list[Offer]:
        return [offer for offer in self.offers if offer.handout.about is not None and offer.handout.about == thing]

    def challenge_id(self, challenge: Challenge) -> str:
        """Name a challenge for links. The name stays the same through a carry-over, a rename and any correction."""
        return game_link(challenge.game) + self._copies.get(challenge.place, "")

    @cached_property
    def _copies(self) -> dict[Place, str]:
        """An ending for the name of each challenge that was typed by copying another of its cycle, id and all."""
        endings: dict[Place, str] = {}
        for cycle in self.history.cycles:
            seen: Counter[str] = Counter()
            for event in (entry.event for entry in cycle.state.entries):
                if isinstance(event, Challenge):
                    seen[event.game] += 1
                    endings |= {event.place: f"_{seen[event.game]}"} if seen[event.game] > 1 else {}
        return endings


def game_link(game: str) -> str:
    """Turn a game's id into the part of the companion's address that follows the #."""
    return f"game-{anchor(game)}"
