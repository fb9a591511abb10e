"""The middle of a build: making the site's files and the PDFs that the options ask for. build.py writes them."""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from sumptide.checking import inputs_of
from sumptide.load import Loaded
from sumptide.model.problem import Problem
from sumptide.reading.club import read_club
from sumptide.reading.pack import CONTENT
from sumptide.render.checking import files_in_use
from sumptide.render.context import BuildContext, make_context
from sumptide.render.handout import Progress
from sumptide.render.templates import TEMPLATES
from sumptide.site.site import site_files
from sumptide.writing.content import Content
from sumptide.writing.receipt import inputs_digest
from sumptide.writing.store import Store

if TYPE_CHECKING:
    from sumptide.handouts.pdf.press import Press


class Options(NamedTuple):
    """What a build is asked to make."""

    out: Path
    cycle: int | None = None
    """Build the campaign as it stood in this cycle. None means the present one."""
    pdfs: Literal["make", "none"] = "make"
    paper: str | None = None
    ink: str | None = None
    arbitrator: bool = False
    """Build the Arbitrator's own copy, which includes the secrets."""
    extras: tuple[str, ...] = ()
    """The keys of the campaign's `handouts` that this build turns on."""
    cards: tuple[str, ...] = ()
    """The names of the cards to print on a sheet of their own."""


class Made(NamedTuple):
    files: dict[str, Content]
    """The contents of each file, by its address in the output."""
    warnings: list[Problem]
    no_press: Problem | None = None
    """Why there are no PDFs, although they were asked for."""


def build_context(loaded: Loaded, options: Options, store: Store) -> BuildContext:
    """Read the club's pages, and lay the options over the campaign's own settings."""
    club = read_club(loaded.folder, loaded.campaign.settings, secrets=options.arbitrator)
    context = make_context(loaded, club, store, paper=options.paper, ink=options.ink, secrets=options.arbitrator)
    extras = context.settings.handouts.model_copy(update=dict.fromkeys(options.extras, True))
    return replace(context, settings=context.settings.model_copy(update={"handouts": extras}), cards=options.cards)


def build_digest(loaded: Loaded, context: BuildContext, options: Options) -> str | None:
    """Return a digest of all that the output depends on, so that a build can stop early if none of it has changed.

    Only PDFs are slow enough to be worth that, so a build without them gets None. So does the Arbitrator's copy.
    """
    if options.pdfs != "make" or options.arbitrator:
        return None
    sources = (Path(__file__).parent, TEMPLATES, CONTENT / "scenarios")
    asked = (options.cycle, options.paper, options.ink, options.extras, options.cards)
    return inputs_digest([repr(asked), *inputs_of(loaded, context)], sources)


def make_files(context: BuildContext, options: Options, progress: Progress, press: "Press | None") -> Made:
    context.assets.prepare(files_in_use(context))
    made = Made(site_files(context, []), []) if options.pdfs == "none" else _with_pdfs(context, progress, press)
    context.prose.remember()
    return made


def _with_pdfs(context: BuildContext, progress: Progress, press: "Press | None") -> Made:
    """Render the site while the press lays out the PDFs. Without Pango, make a site that links to none."""
    # A build without PDFs is spared these imports, which bring in every handout.
    from sumptide.handouts.pdf.maker import PdfMaker
    from sumptide.handouts.pdf.pango import NoPango
    from sumptide.handouts.pdf.press import Press

    maker = PdfMaker(context)
    try:
        with nullcontext(press) if press else Press() as press:
            maker.start(press)
            pages = site_files(context, maker.offers)
            pdfs = maker.finish(progress)
    except NoPango as missing:
        return Made(site_files(context, []), [], missing.problem)
    return Made(pages | pdfs, maker.warnings)
