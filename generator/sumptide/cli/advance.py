from pathlib import Path
from typing import Any

import click

from sumptide.cli import forgiving, options
from sumptide.cli.changing import FOLDER, SEED, YES, VerbRun, agreed, in_terms_of, show
from sumptide.cli.common import warn
from sumptide.commands.plan import Consequence
from sumptide.commands.week.advance import ADVANCE, CARRY

_ROLL = click.Option(["--roll"], is_flag=True, help="Roll what is collected as the cycle closes, and write it down.")


@click.command(
    ADVANCE.name,
    cls=forgiving.Verb,
    params=[FOLDER, *options.parameters(ADVANCE), _ROLL, SEED, YES],
    help=options.help_of(ADVANCE),
)
def command(campaign: Path, yes: bool, **typed: Any) -> None:
    run = VerbRun(campaign)
    with in_terms_of(ADVANCE):
        form = run.form(ADVANCE, typed)
        plan = form.plan()
        shown, unfinished = plan.consequences, plan.of_kind("unfinished")
        show(_with_its_command(each) if each in unfinished else each for each in shown)
        click.echo()
        ending = " That ends the campaign." if plan.of_kind("ending") else ""
        question = f"Close {form.words.cycle} {form.state.cycle}{' anyway' if unfinished else ''}?{ending}"
        if not (yes or agreed(question, default=not unfinished)):
            click.echo("Nothing was written.")
            return
        carry = next((each for each in form.questions() if each.key == CARRY and each.value is None), None)
        if carry and plan.of_kind("carried") and not (yes or agreed(carry.label)):
            plan = form.with_answers({CARRY: False}).plan()
    warn(run.transaction.save(plan).warnings)
    show(each for each in plan.consequences if each not in shown)
    click.echo(f"{form.words.cycle.cap} {form.state.cycle} is closed.")


def _with_its_command(unfinished: Consequence) -> Consequence:
    return unfinished._replace(text=f"{unfinished.text} (sumptide record {unfinished.about})")
