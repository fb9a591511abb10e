import json
import shutil
from pathlib import Path

import click

from sumptide.cli.common import campaign_argument, cycle_option, warn

_NARROWEST, _WIDEST = 40, 100


@click.command("status")
@campaign_argument
@cycle_option
@click.option("--json", "as_json", is_flag=True, help="Everything, for a script.")
@click.option("--markdown", is_flag=True, help="The week's post, short enough for one Discord message.")
def command(campaign: Path, cycle: int | None, as_json: bool, markdown: bool) -> None:
    """Show how the campaign stands.

    \b
    Examples:
      sumptide status
      sumptide status our-campaign --cycle 12
      sumptide status --markdown > post.txt
      sumptide status --json
    """
    from sumptide.load import load
    from sumptide.render.post import post
    from sumptide.render.terminal import report

    if as_json and markdown:
        raise click.UsageError("give --json or --markdown, not both")
    loaded = load(campaign).as_of(cycle)
    warn(loaded.problems)
    if as_json:
        click.echo(json.dumps(loaded.now.as_json(), ensure_ascii=False, indent=2))
    elif markdown:
        click.echo(post(loaded.now))
    else:
        click.echo(report(loaded.now, max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns))))
