from pathlib import Path

import click

from sumptide.cli import forgiving
from sumptide.cli.changing import CAMPAIGN, KIND, YES, VerbRun
from sumptide.commands import logbook
from sumptide.commands.edits.correcting import removal


@click.command("remove", cls=forgiving.Verb, params=[click.Argument(["ref"]), CAMPAIGN, KIND, YES])
def command(ref: str, campaign: Path | None, kind: str | None, yes: bool) -> None:
    """Take an entry out, after saying what follows from that.

    REF is the entry's reference in `sumptide log`, or the name of a gang or territory that the log does not mention.

    \b
    Examples:
      sumptide remove 12.3
      sumptide remove 12.3 --campaign my-campaign --yes
    """
    run = VerbRun(campaign, mending=True)
    run.show_and_save(removal(logbook.find(run.loaded, ref, kind)), "Remove it?", yes=yes)
