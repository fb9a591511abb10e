import textwrap
from pathlib import Path

import click

from sumptide.cli.common import campaign_argument, warn
from sumptide.commands import logbook
from sumptide.load import load_with_problems
from sumptide.model.problem import in_order

_WIDTH = 100


@click.command("log")
@campaign_argument
@click.option("--cycle", type=int, metavar="N", help="List only that cycle's entries, with what came of each.")
def command(campaign: Path, cycle: int | None) -> None:
    """List the entries, each with a reference for `correct` and `remove`.

    12.3 is the third entry of cycle 12.

    \b
    Examples:
      sumptide log
      sumptide log my-campaign --cycle 12
    """
    loaded = load_with_problems(campaign)
    warn(in_order(logbook.errors(loaded)))
    word = loaded.now.rules.words.cycle
    cycles = [state.cycle for state in loaded.states] if cycle is None else [cycle]
    lists = {number: found for number in cycles if (found := logbook.entries(loaded, number))}
    width = max((len(each.reference) for found in lists.values() for each in found), default=0)
    for number, found in lists.items():
        click.secho(f"{word.cap} {number}", bold=True)
        for each in found:
            click.echo(f"  {each.reference:<{width}}  {each.headline}")
            for line in each.details if cycle else ():
                indent = " " * (width + 6)
                click.secho(textwrap.fill(line, _WIDTH, initial_indent=indent, subsequent_indent=indent), dim=True)
    if not lists:
        click.echo("Nothing has been recorded" + ("." if cycle is None else f" in {word} {cycle}."))
