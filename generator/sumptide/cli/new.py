import datetime
import re
import shlex
import sys
from pathlib import Path

import click

from sumptide.cli.common import TypedPath, warn
from sumptide.model.campaign import MOST_CYCLE_DAYS
from sumptide.model.dates import parse_date
from sumptide.model.problem import Invalid
from sumptide.reading.pack import built_in_packs


def _date(_context: click.Context, _option: click.Parameter, text: str | None) -> datetime.date | None:
    try:
        return None if text is None else parse_date(text)
    except Invalid as error:
        raise click.BadParameter(str(error)) from None


rules_option = click.option(
    "--rules",
    "pack",
    metavar="PACK",
    default=built_in_packs()[0],
    show_default=True,
    help=f"{', '.join(built_in_packs())}, or the folder of a pack of your own.",
)
starts_option = click.option("--starts", metavar="DATE", callback=_date, help="The date of cycle 1, like 2026-03-07.")
days_option = click.option(
    "--cycle-days", type=click.IntRange(1, MOST_CYCLE_DAYS), metavar="N", help="The length of a cycle, in days."
)


def _quoted(path: str) -> str:
    """Quote a path for the user's shell. Windows gets double quotes, which work in both of its shells."""
    quoted = shlex.quote(path)
    return f'"{path}"' if sys.platform == "win32" and quoted != path else quoted


def suggest(folder: Path, steps: dict[str, str]) -> None:
    click.echo("\nNext:")
    if folder.resolve() != Path.cwd():
        click.echo(f"  cd {_quoted(folder.as_posix())}")
    for step, purpose in steps.items():
        click.echo(f"  sumptide {step:<18}{purpose}")


@click.command("new")
@click.argument("folder", type=TypedPath())
@rules_option
@click.option("--example", is_flag=True, help="Copy the pack's example, a campaign that is well under way.")
@click.option("--name", metavar="TEXT", help="The campaign's name. Without this it is named after the folder.")
@starts_option
@days_option
def command(
    folder: Path, pack: str, example: bool, name: str | None, starts: datetime.date | None, cycle_days: int | None
) -> None:
    """Start a campaign in a new or empty folder.

    \b
    Examples:
      sumptide new our-campaign
      sumptide new our-campaign --name "Sink or Swim" --starts 2026-03-07 --cycle-days 14
      sumptide new down-below --rules underhells
      sumptide new by-the-book --rules dominion
      sumptide new winter --rules packs/five-valleys
      sumptide new try-me --example
    """
    from sumptide.commands.forms.form import Form
    from sumptide.commands.setup import new
    from sumptide.commands.setup.deal import DEAL

    if example and (name or starts or cycle_days):
        raise click.UsageError("an example has its own name and dates; give --example with --rules alone")
    bare = new.bare_campaign(folder, pack)
    words, rules = bare.now.rules.words, bare.now.rules
    if example:
        files = new.example(bare)
        steps = {"status": "see how it stands"}
    else:
        title = " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_\s]+", folder.resolve().name))
        files = new.starter(bare, (name or title).strip() or rules.name, starts=starts, cycle_days=cycle_days)
        steps = {"record gang": f"add {words.gang.a}, or type them into gangs.yaml"}
        if Form(DEAL, bare).holds(DEAL.offered):
            steps[DEAL.name] = f"deal the {words.territory.s}, once the {words.gang.s} are in"
        elif "territories.yaml" in files:
            steps["record territory"] = f"add {words.territory.a}, or type them into territories.yaml"
    loaded = new.create(folder, files)
    warn(loaded.problems)
    click.echo(f"{loaded.campaign.settings.name} is ready in {folder}. Its rules are {rules.name}.")
    suggest(folder, steps | {"serve": "see the site in your browser", "build": "make the site and handouts"})
