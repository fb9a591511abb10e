"""The pipeline: read, replay, view, render, write."""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from sumptide.checking import inputs_of, problems_in_context
from sumptide.handouts.pdf.maker import PdfMaker
from sumptide.handouts.pdf.pango import NoPango
from sumptide.handouts.pdf.press import Press
from sumptide.load import Loaded, load_with_problems
from sumptide.model.problem import Problem, settle
from sumptide.reading.club import read_club
from sumptide.reading.folder import FOLDERS
from sumptide.reading.pack import CONTENT
from sumptide.render.checking import files_in_use
from sumptide.render.context import BuildContext, make_context
from sumptide.render.handout import Progress
from sumptide.render.templates import TEMPLATES
from sumptide.site.site import site_files
from sumptide.writing.content import Content
from sumptide.writing.memory import MemoryOutput
from sumptide.writing.output import Output, Written
from sumptide.writing.receipt import fingerprint


class Options(NamedTuple):
    out: Path
    cycle: int | None = None
    pdfs: Literal["make", "none"] = "make"
    paper: str | None = None
    ink: str | None = None
    arbitrator: bool = False
    extras: tuple[str, ...] = ()
    """The keys of the campaign's `handouts` that this build turns on."""
    cards: tuple[str, ...] = ()
    """The names of those to print apart."""


class Built(NamedTuple):
    loaded: Loaded
    written: Written
    warnings: list[Problem]
    no_press: Problem | None
    """Why there are no PDFs, although they were asked for."""


def build(
    campaign: Path,
    options: Options,
    progress: Progress = lambda *_: None,
    *,
    output: Output | MemoryOutput | None = None,
    press: Press | None = None,
) -> Built:
    """A caller may bring a `press` that it has started already."""
    loaded = load_with_problems(campaign).as_of(options.cycle)
    club = read_club(loaded.folder, loaded.campaign.settings, secrets=options.arbitrator)

    root, output = loaded.folder.root, output or Output(options.out, secret=options.arbitrator)
    output.refuse_if_misplaced(root, [*(root / name for name in FOLDERS), *{loaded.pack.root} - {root}])
    context = make_context(loaded, club, output.store, paper=options.paper, ink=options.ink, secrets=options.arbitrator)
    context = _with_extras(context, options)
    warnings = settle(problems_in_context(loaded, context))

    key = _fingerprint(loaded, context, options)
    if key and (same := output.unchanged(key)):
        return Built(loaded, same[0], settle(warnings + same[1]), None)

    context.assets.prepare(files_in_use(context))
    made = _site_alone(context) if options.pdfs == "none" else _site_and_handouts(context, progress, press)
    context.prose.remember()

    receipt = (key, made.warnings) if key and not made.no_press else None
    written = output.replace(made.files, receipt=receipt)
    return Built(loaded, written, settle(warnings + made.warnings), made.no_press)


def _with_extras(context: BuildContext, options: Options) -> BuildContext:
    extras = context.settings.handouts.model_copy(update=dict.fromkeys(options.extras, True))
    return replace(context, settings=context.settings.model_copy(update={"handouts": extras}), cards=options.cards)


def _fingerprint(loaded: Loaded, context: BuildContext, options: Options) -> str | None:
    """Only PDFs are slow enough to be worth the shortcut."""
    if options.pdfs != "make" or options.arbitrator:
        return None
    sources = (Path(__file__).parent, TEMPLATES, CONTENT / "scenarios")
    asked = (options.cycle, options.paper, options.ink, options.extras, options.cards)
    return fingerprint([repr(asked), *inputs_of(loaded, context)], sources)


class _Made(NamedTuple):
    files: dict[str, Content]
    warnings: list[Problem]
    no_press: Problem | None = None


def _site_alone(context: BuildContext) -> _Made:
    return _Made(site_files(context, []), [])


def _site_and_handouts(context: BuildContext, progress: Progress, press: Press | None) -> _Made:
    maker = PdfMaker(context)
    try:
        with nullcontext(press) if press else Press() as press:
            maker.start(press)
            pages = site_files(context, maker.offers)
            pdfs = maker.finish(progress)
    except NoPango as missing:
        return _site_alone(context)._replace(no_press=missing.problem)
    return _Made(pages | pdfs, maker.warnings)
