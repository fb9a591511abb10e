import contextlib
import signal
import threading
from pathlib import Path

import click

from sumptide.cli.common import campaign_argument, warn
from sumptide.load import load_with_problems
from sumptide.reading.finding import is_campaign


def stop_on_any_signal() -> None:
    """Treat a request to stop like Ctrl+C, so that a server can tidy up."""
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], signal.default_int_handler)


@click.command("serve")
@campaign_argument
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8000, or a free one]")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option("--arbitrator", is_flag=True, help="Also show private/, the drafts and what is due.")
def command(campaign: Path, port: int | None, no_open: bool, arbitrator: bool) -> None:
    """Preview the site, and see each change as you save it.

    Only this computer can see the preview, and your output folder stays as it is.

    \b
    Examples:
      sumptide serve
      sumptide serve my-campaign --arbitrator
      sumptide serve --port 8080 --no-open
    """
    import webbrowser

    from sumptide.handouts.pdf.pango import missing_pango
    from sumptide.model.memo import keep_only_the_latest
    from sumptide.publishing.local import serving
    from sumptide.publishing.preview import previewing
    from sumptide.publishing.server import preview_app
    from sumptide.publishing.tidying import tidying_when_idle
    from sumptide.publishing.watching import saves
    from sumptide.repository.guard import guard_if_in_git

    if not is_campaign(campaign):
        # A mistake can be mended while we wait, but a wrong folder cannot. Loading it raises the right error.
        load_with_problems(campaign)
    guard_if_in_git(campaign)
    stop_on_any_signal()
    keep_only_the_latest()
    with (
        contextlib.suppress(KeyboardInterrupt),
        tidying_when_idle(),
        previewing(campaign, arbitrator=arbitrator) as preview,
        serving(preview_app(preview), port) as url,
        # This closes first, so that the server need not wait for the requests that are waiting for a change.
        contextlib.closing(preview),
    ):
        for n, _ in enumerate(saves(campaign)):
            before = preview.snapshot
            warn(preview.rebuild())
            if not n:
                click.echo(f"Previewing at {url} (Ctrl+C stops it).")
                if not no_open:
                    # Some browsers do not return until they are closed.
                    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
                if problem := missing_pango():
                    warn([problem._replace(warning=True)])
            elif preview.snapshot is not before and not preview.snapshot.mistakes:
                click.echo("Updated.", err=True)
