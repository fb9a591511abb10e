"""Building for a preview, which makes each page and PDF only when it is asked for."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sumptide.checking import inputs_of, problems_in_context
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import NoPango
from sumptide.load import Loaded, load_with_problems
from sumptide.model.problem import Problem, Refused, settle
from sumptide.reading.club import read_club
from sumptide.render.checking import files_in_use
from sumptide.render.context import BuildContext, make_context
from sumptide.render.handout import Offer
from sumptide.render.pictures.assets import Assets
from sumptide.site.site import Site
from sumptide.writing.store import Store


class OnDemand(NamedTuple):
    site: Site
    warnings: list[Problem]
    inputs: list[str | bytes]
    """Equal for two sites only if all their files are."""


def site_on_demand(campaign: Path, store: Store, *, arbitrator: bool) -> OnDemand:
    """For a preview: checks all that `build` does, and leaves each page until it is asked for. It links to the PDFs."""
    loaded, context, warnings = _checked(campaign, store, arbitrator)
    # Into the store alone, for now: by the time that a page wants one, its file may have changed.
    Assets(store).prepare(files_in_use(context, perhaps=True))
    return OnDemand(Site(context, _Offers(context)), warnings, inputs_of(loaded, context))


def one_handout(campaign: Path, store: Store, name: str, *, arbitrator: bool) -> bytes | None:
    """For a preview too. None if the campaign has no handout of that name."""
    _, context, _ = _checked(campaign, store, arbitrator)
    try:
        return next(iter(PdfMaker(context, only={name}).run(lambda *_: None).values()), None)
    except NoPango as missing:
        raise Refused([missing.problem._replace(warning=False)]) from None


def _checked(campaign: Path, store: Store, arbitrator: bool) -> tuple[Loaded, BuildContext, list[Problem]]:
    loaded = load_with_problems(campaign)
    club = read_club(loaded.folder, loaded.campaign.settings, secrets=arbitrator)
    context = make_context(loaded, club, store, secrets=arbitrator)
    warnings = settle(problems_in_context(loaded, context))
    context.assets.prepare(files_in_use(context))
    return loaded, context, warnings


class _Offers(Sequence[Offer]):
    """Most pages need only know that there are PDFs, and not which."""

    def __init__(self, context: BuildContext) -> None:
        self._all = cache(lambda: PdfMaker(context).offers)

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._all())

    def __getitem__(self, index: Any) -> Any:
        return self._all()[index]
