"""The pipeline: read, replay, view, render, write."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from sumptide.handouts import catalogue
from sumptide.handouts.pango import NoPango
from sumptide.handouts.pdfs import PdfMaker
from sumptide.handouts.press import Press
from sumptide.load import Loaded, load_with_problems
from sumptide.model.problem import Problem, Refused, settle
from sumptide.reading.club import read_club
from sumptide.reading.files import Source
from sumptide.reading.folder import FOLDERS
from sumptide.reading.pack import CONTENT
from sumptide.render.assets import Assets
from sumptide.render.checking import files_in_use, follow_links
from sumptide.render.context import BuildContext, make_context
from sumptide.render.handout import Offer, Progress
from sumptide.render.templates import TEMPLATES
from sumptide.site.promises import withdraw_broken
from sumptide.site.site import Site, site_files
from sumptide.writing.content import Content
from sumptide.writing.memory import MemoryOutput
from sumptide.writing.output import Output, Written
from sumptide.writing.receipt import fingerprint
from sumptide.writing.store import Store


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
    warnings = settle(_problems(loaded, context))

    key = _fingerprint(loaded, context, options)
    if key and (same := output.unchanged(key)):
        return Built(loaded, same[0], settle(warnings + same[1]), None)

    context.assets.prepare(files_in_use(context))
    made = _site_alone(context) if options.pdfs == "none" else _site_and_handouts(context, progress, press)
    context.prose.remember()

    receipt = (key, made.warnings) if key and not made.no_press else None
    written = output.replace(made.files, receipt=receipt)
    return Built(loaded, written, settle(warnings + made.warnings), made.no_press)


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
    return OnDemand(Site(context, _Offers(context)), warnings, _inputs(loaded, context))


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
    warnings = settle(_problems(loaded, context))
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


def check(campaign: Path) -> tuple[Loaded, list[Problem]]:
    """All that a build would refuse, without making a picture or a PDF. Returns the warnings."""
    loaded = load_with_problems(campaign)
    return loaded, settle(problems_of(loaded))


def problems_of(loaded: Loaded) -> list[Problem]:
    """All that a build would report. A change to YAML alone can cause no error in a page, so it waits for none."""
    edited = loaded.folder.edited
    only_yaml = bool(edited) and all(name.endswith((".yaml", ".yml")) for name in edited)
    return _problems(loaded, context_for(loaded), in_pages=not only_yaml)


def reprints(loaded: Loaded) -> list[str]:
    """The titles of the handouts that differ from the last cycle's."""
    return [handout.title for handout in catalogue.reprints(context_for(loaded).sketched())]


def outdated_by_edit(before: Loaded, after: Loaded) -> list[str]:
    """The titles of the lasting handouts that an edit puts out of date, if they were printed for this cycle."""
    return [each.title for each in catalogue.outdated_by_edit(context_for(after).sketched(), before.now)]


def context_for(
    loaded: Loaded, *, paper: str | None = None, ink: str | None = None, secrets: bool = False
) -> BuildContext:
    """For work that writes nothing."""
    club = read_club(loaded.folder, loaded.campaign.settings, secrets=secrets)
    return make_context(loaded, club, Store(), paper=paper, ink=ink, secrets=secrets)


def _with_extras(context: BuildContext, options: Options) -> BuildContext:
    extras = context.settings.handouts.model_copy(update=dict.fromkeys(options.extras, True))
    return replace(context, settings=context.settings.model_copy(update={"handouts": extras}), cards=options.cards)


def _problems(loaded: Loaded, context: BuildContext, *, in_pages: bool = True) -> list[Problem]:
    slips = follow_links(context, context.club.pages if in_pages else [])
    if context.links.promises and all(problem.warning for problem in loaded.problems):
        withdraw_broken(context, [handout.address for handout in catalogue.catalogue(context)])
    return [*loaded.problems, *context.club.problems, *slips, *context.links.problems]


def _fingerprint(loaded: Loaded, context: BuildContext, options: Options) -> str | None:
    """Only PDFs are slow enough to be worth the shortcut."""
    if options.pdfs != "make" or options.arbitrator:
        return None
    sources = (Path(__file__).parent, TEMPLATES, CONTENT / "scenarios")
    asked = (options.cycle, options.paper, options.ink, options.extras, options.cards)
    return fingerprint([repr(asked), *_inputs(loaded, context)], sources)


def _inputs(loaded: Loaded, context: BuildContext) -> list[str | bytes]:
    """Checking a campaign finds every file that a build uses."""
    read = (part for folder in (loaded.folder, loaded.pack) for file in sorted(folder.seen.items()) for part in file)
    targets = [*context.links.targets.values(), context.club.logo or "", context.club.map or "", *context.club.css]
    found = (each.name if isinstance(each, Source) else each for each in targets)
    contents = context.assets.digests(each for each in targets if isinstance(each, Source))
    return [*read, *(repr(page) for page in context.club.pages if page.private), *found, *contents]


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
