import gc
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sumptide.cli.common import TypedPath, campaign_argument, cycle_option, warn
from sumptide.cli.progress import shown_progress
from sumptide.model.paper import INKS, PAPERS

if TYPE_CHECKING:
    from sumptide.handouts.pdf.press import Press


@contextmanager
def _started_press() -> Iterator["Press"]:
    """Start the press first, so that its workers load WeasyPrint while we import and read the campaign."""
    from sumptide.handouts.pdf.press import Press

    with Press() as press:
        press.start()
        yield press


@click.command("build")
@campaign_argument
@click.option("--out", type=TypedPath(), metavar="DIR", help="Where to build. [default: output]")
@cycle_option
@click.option("--no-pdf", is_flag=True, help="Make only the site, with no handouts.")
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), help="Use this paper size instead.")
@click.option("--ink", type=click.Choice(INKS, case_sensitive=False), help="Use this much ink instead.")
@click.option("--gang-sheets", is_flag=True, help="Put each gang's sheet in the game-night pack.")
@click.option("--card-backs", is_flag=True, help="Put a sheet of backs behind each sheet of cards.")
@click.option(
    "--card", "cards", multiple=True, metavar="NAME", help="Put this card in deck-picked.pdf. May be repeated."
)
@click.option("--chronicle", is_flag=True, help="Make the chronicle, although the campaign has not ended.")
@click.option("--arbitrator", is_flag=True, help="Add private/ and what is due, and build in output-arbitrator.")
def command(
    campaign: Path,
    out: Path | None,
    cycle: int | None,
    no_pdf: bool,
    paper: str | None,
    ink: str | None,
    cards: tuple[str, ...],
    arbitrator: bool,
    **extras: bool,
) -> None:
    """Make the site and the handouts.

    \b
    Examples:
      sumptide build
      sumptide build my-campaign --out site --paper letter
      sumptide build --cycle 12 --no-pdf
      sumptide build --chronicle --card "Bad Air"
    """
    out = out or Path("output-arbitrator" if arbitrator else "output")
    with nullcontext() if no_pdf else _started_press() as press, shown_progress() as progress:
        from sumptide.build import Options, build
        from sumptide.repository.guard import guard_if_in_git

        # What has been imported lasts to the end, so the collector need not look through it.
        gc.freeze()
        asked = tuple(sorted(key for key, on in extras.items() if on))
        options = Options(out, cycle, "none" if no_pdf else "make", paper, ink, arbitrator, asked, cards)
        built = build(campaign, options, progress, press=press)
    guard_if_in_git(campaign)
    warn(built.warnings)
    now, written = built.loaded.now, built.written
    pages = sum(address.endswith(".html") for address in written.files)
    pdfs = sum(address.startswith("handouts/") and address.endswith(".pdf") for address in written.files)
    made = f"{pages} pages" + (f" and {pdfs} PDFs" if pdfs else "")
    changed = f"files changed: {len(written.changed) + len(written.removed)}"
    click.echo(f"{now.campaign.settings.name}, {now.rules.words.cycle} {now.cycle}: {made} ({changed}).")
    click.echo(f"Open {out / 'index.html'}")
    if built.no_press:
        warn([built.no_press])
        raise click.exceptions.Exit(1)
