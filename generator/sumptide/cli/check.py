from pathlib import Path

import click

from sumptide.checking import check
from sumptide.cli.common import campaign_argument, warn
from sumptide.views.cycle import CycleView


@click.command("check")
@campaign_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(campaign: Path, strict: bool) -> None:
    """List every problem in the campaign's files, and what is due. This writes nothing.

    \b
    Examples:
      sumptide check
      sumptide check my-campaign --strict
    """
    loaded, problems = check(campaign)
    warn(problems)
    now, warnings = loaded.now, [each for each in problems if not each.note]
    found = f"{len(warnings)} warning{'s' * (len(warnings) > 1)}" if warnings else "no problems"
    if notes := len(problems) - len(warnings):
        found += f", and {notes} note{'s' * (notes > 1)}"
    click.echo(f"{now.campaign.settings.name}, {now.rules.words.cycle} {now.cycle}: {found}.")
    if owed := CycleView(now).due:
        click.echo("Still due:\n" + "\n".join(f"  - {due.text}" for due in owed))
    if strict and warnings:
        raise click.exceptions.Exit(1)
