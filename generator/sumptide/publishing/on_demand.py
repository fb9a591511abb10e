"""Building for a preview, which makes each page and PDF only when it is asked for."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from sumptide.checking import inputs_of, problems_in_context
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import NoPango
from sumptide.handouts.pdf.press import Press
from sumptide.load import Loaded, load_with_problems
from sumptide.model.problem import Problem, settle
from sumptide.reading.club import read_club
from sumptide.render.checking import files_in_use
from sumptide.render.context import BuildContext, make_context
from sumptide.render.handout import Offer
from sumptide.render.pictures.assets import Assets
from sumptide.site.site import Site
from sumptide.writing.store import Store


class OnDemand(NamedTuple):
    """A campaign that has been checked, with a site whose pages have yet to be rendered."""

    site: Site
    warnings: list[Problem]
    inputs: list[str | bytes]
    """Everything that was read. If two sites have equal inputs, all their files are equal too."""


def site_on_demand(campaign: Path, store: Store, *, arbitrator: bool) -> OnDemand:
    """Check a campaign as `build` does, but leave each page and PDF until it is asked for."""
    loaded, context, warnings = _checked(campaign, store, arbitrator)
    # The pictures go into the store now, because their files may have changed by the time a page asks for them.
    Assets(store).prepare(files_in_use(context, perhaps=True))
    return OnDemand(Site(context, _Offers(context)), warnings, inputs_of(loaded, context))


def one_handout(
    campaign: Path, store: Store, name: str, press: Press | None = None, *, arbitrator: bool
) -> bytes | None:
    """Make one handout's PDF, or return None if the campaign has no handout of that name."""
    _, context, _ = _checked(campaign, store, arbitrator)
    maker = PdfMaker(context, only={name}, keep_the_rest=False)
    try:
        return next(iter(maker.run(lambda *_: None, press).values()), None)
    except NoPango as missing:
        raise missing.refusal() from None


def _checked(campaign: Path, store: Store, arbitrator: bool) -> tuple[Loaded, BuildContext, list[Problem]]:
    loaded = load_with_problems(campaign)
    club = read_club(loaded.folder, loaded.campaign.settings, secrets=arbitrator)
    context = make_context(loaded, club, store, secrets=arbitrator)
    warnings = settle(problems_in_context(loaded, context))
    context.assets.prepare(files_in_use(context))
    return loaded, context, warnings


class _Offers(Sequence[Offer]):
    """The handouts that the site offers. They are listed late, since most pages only ask whether there are any."""

    def __init__(self, context: BuildContext) -> None:
        self._context = context

    @cached_property
    def _all(self) -> list[Offer]:
        return PdfMaker(self._context).offers

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]
