import contextlib
import gc
import threading
import time
from pathlib import Path

import click

from sumptide.cli.common import campaign_argument
from sumptide.cli.serve import stop_on_any_signal


@click.command("desk")
@campaign_argument
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8000, or a free one]")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def command(campaign: Path, port: int | None, no_open: bool) -> None:
    """Run the whole campaign in your browser.

    Where there is no campaign yet, it offers to start, open or import one. Only this computer can reach the desk, and
    only by the address that it prints.

    \b
    Examples:
      sumptide desk
      sumptide desk my-campaign
    """
    import webbrowser

    from sumptide.desk.app import running

    stop_on_any_signal()
    # Everything imported so far stays in use, so the garbage collector need not look through it.
    gc.freeze()
    with contextlib.suppress(KeyboardInterrupt), running(campaign, port, ahead=True) as address:
        click.echo(f"The desk is at {address}")
        click.echo("Keep this window open while you work. Ctrl+C closes the desk.", err=True)
        if not no_open:
            # With some browsers, this call does not return until the browser is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:
            # On Windows, Ctrl+C ends a sleep, but not a wait for a lock.
            time.sleep(3600)
