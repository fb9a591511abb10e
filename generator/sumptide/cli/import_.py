import datetime
import textwrap
from pathlib import Path

import click

from sumptide.cli.common import TypedPath, warn
from sumptide.cli.new import days_option, starts_option, suggest
from sumptide.importing.munda_dates import timezone_named
from sumptide.model.names import listed
from sumptide.model.problem import NOWHERE, Invalid, Problem, Refused
from sumptide.reading.pack import built_in_packs


def _timezone(_context: click.Context, _option: click.Parameter, text: str | None) -> datetime.tzinfo | None:
    try:
        return timezone_named(text or "")
    except Invalid as error:
        raise click.BadParameter(str(error)) from None


timezone_option = click.option(
    "--timezone", metavar="ZONE", callback=_timezone, help="Where you play, like Europe/London or UTC+1."
)


@click.group("import")
def command() -> None:
    """Bring in a campaign from another tool.

    \b
    Example:
      sumptide import munda export.json
    """


@command.command()
@click.argument("file", type=TypedPath())
@click.option("--to", type=TypedPath(), metavar="DIR", help="A new folder, if not one named after the campaign.")
@click.option(
    "--rules",
    "pack",
    metavar="PACK",
    help=f"{', '.join(built_in_packs())}, or the folder of your own pack. Without this, the export's type decides.",
)
@timezone_option
@starts_option
@days_option
@click.option("--zone", metavar="NAME", help="The zone to put the territories in, if not the first.")
def munda(
    file: Path,
    to: Path | None,
    pack: str | None,
    timezone: datetime.tzinfo | None,
    starts: datetime.date | None,
    cycle_days: int | None,
    zone: str | None,
) -> None:
    """Make a campaign folder from a Munda Manager JSON export.

    \b
    Examples:
      sumptide import munda export.json
      sumptide import munda export.json --to our-campaign --timezone Europe/London
      sumptide import munda export.json --starts 2026-03-07 --cycle-days 14
      sumptide import munda export.json --rules underhells
    """
    from slugify import slugify

    from sumptide.commands.setup.new import bare_campaign, create
    from sumptide.importing.munda import NOTES, Choices, convert, pack_for
    from sumptide.importing.munda_export import read_export
    from sumptide.views.cycle import CycleView

    export = read_export(file)
    folder = to or Path(slugify(export.campaign.campaign_name, max_length=60) or "campaign")
    choices = Choices(timezone, starts, cycle_days, zone, pack)
    files, assumed = convert(export, bare_campaign(folder, pack_for(export, choices)), choices)
    try:
        loaded = create(folder, files)
    except Refused as refusal:
        verdict = Problem(NOWHERE, f"{file} gives a campaign with these mistakes, so nothing was written:")
        raise Refused([verdict, *refusal.problems]) from None
    warn(loaded.problems)
    campaign, words = loaded.campaign, loaded.now.rules.words
    battles = words.battle.n(sum(len(state.battles) for state in loaded.states))
    click.echo(f"{campaign.settings.name} is ready in {folder}.")
    click.echo(f"It has {words.gang.n(len(campaign.gangs))} and {battles}.")
    view = CycleView(loaded.now)
    click.echo(f"{view.whereabouts}\n{view.headline}")
    click.echo(f"\nWhat had to be assumed (also in {NOTES}):")
    for line in assumed:
        click.echo(textwrap.fill(line, 100, initial_indent="  • ", subsequent_indent="    ", break_on_hyphens=False))
    given = {"--starts": starts, "--cycle-days": cycle_days, "--timezone": timezone, "--rules": pack}
    if unsaid := [flag for flag, value in given.items() if value is None]:
        click.echo(f"To assume less, import it again with {listed(unsaid, 'or')}.")
    suggest(folder, {"status": "see how it stands", "serve": "see the site in your browser"})
