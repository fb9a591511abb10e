from pathlib import Path

import click

from sumptide.cli.common import campaign_argument
from sumptide.commands.transaction import redo


@click.command("redo")
@campaign_argument
def command(campaign: Path) -> None:
    """Put back the change that `undo` took.

    Run it again to put back the next one. Any other change ends the chance to redo.

    \b
    Examples:
      sumptide redo
      sumptide redo my-campaign
    """
    click.echo(f"Put back: {redo(campaign)}")
