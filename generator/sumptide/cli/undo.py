from pathlib import Path

import click

from sumptide.cli.common import campaign_argument
from sumptide.commands.transaction import undo


@click.command("undo")
@campaign_argument
def command(campaign: Path) -> None:
    """Take back the last change that a command made.

    Run it again to go further back. It refuses if the file has been edited since. `redo` puts the change back.

    \b
    Examples:
      sumptide undo
      sumptide undo my-campaign
    """
    click.echo(f"Taken back: {undo(campaign)}")
