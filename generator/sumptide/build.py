"""A whole build, from a campaign's folder to its output folder: read, replay, view, render, write."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sumptide.checking import problems_in_context
from sumptide.load import Loaded, load_with_problems
from sumptide.making import Options, build_context, build_digest, make_files
from sumptide.model.problem import Problem, settle
from sumptide.reading.folder import FOLDERS
from sumptide.render.handout import Progress
from sumptide.writing.memory import MemoryOutput
from sumptide.writing.output import Output, Written

if TYPE_CHECKING:
    from sumptide.handouts.pdf.press import Press

__all__ = ["Built", "Options", "build"]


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
    press: "Press | None" = None,
) -> Built:
    """Build the site and its PDFs. A caller that has already started a `press` may pass it in."""
    loaded = load_with_problems(campaign).as_of(options.cycle)
    root, output = loaded.folder.root, output or Output(options.out, secret=options.arbitrator)
    output.refuse_if_misplaced(root, [*(root / name for name in FOLDERS), *{loaded.pack.root} - {root}])
    context = build_context(loaded, options, output.store)
    warnings = settle(problems_in_context(loaded, context))

    digest = build_digest(loaded, context, options)
    if digest and (same := output.unchanged(digest)):
        return Built(loaded, same[0], settle(warnings + same[1]), None)

    made = make_files(context, options, progress, press)
    receipt = (digest, made.warnings) if digest and not made.no_press else None
    written = output.replace(made.files, receipt=receipt)
    return Built(loaded, written, settle(warnings + made.warnings), made.no_press)
