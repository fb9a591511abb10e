import json
from pathlib import Path

import click

from sumptide.cli.common import campaign_argument, cycle_option, warn
from sumptide.load import load


@click.command("status")
@campaign_argument
@cycle_option
@click.option("--json", "as_json", is_flag=True, help="For a script.")
def command(campaign: Path, cycle: int | None, as_json: bool) -> None:
    """Show how the campaign stands."""
    loaded = load(campaign).as_of(cycle)
    warn(loaded.problems)
    click.echo(json.dumps(loaded.now.as_json(), ensure_ascii=False, indent=2))
