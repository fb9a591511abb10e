"""What the verbs that change a campaign share: completing a form, showing a plan, and saving it."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from sumptide.cli import forgiving, options
from sumptide.cli.common import TypedPath, opened, warn
from sumptide.commands.forms.form import Command, Form
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.commands.transaction import Transaction
from sumptide.editing.draft import NEW_ENTRY
from sumptide.load import Loaded, load, load_with_problems
from sumptide.model.names import listed
from sumptide.model.problem import Place, Problem, Refused

YES = click.Option(["--yes", "-y"], is_flag=True, help="Answer yes to every question, for scripts.")
FOLDER = click.Argument(["campaign"], type=TypedPath(), default=".")
CAMPAIGN = click.Option(
    ["--campaign"], type=TypedPath(), metavar="DIR", help="The campaign's folder, if it is not this one."
)
ROLL = click.Option(["--roll"], is_flag=True, help="Roll the dice that are missing, and write down what fell.")
KIND = click.Option(["--kind"], type=click.Choice(list(ROSTERS)), help="Which is meant, if both have the name.")
SEED = click.Option(["--seed"], type=int, metavar="N", help="The same number rolls the same dice.")


def in_terminal() -> bool:
    return sys.stdin.isatty()


def agreed(question: str, *, default: bool = True) -> bool:
    try:
        return click.confirm(question, default=default, err=True)
    except click.Abort:
        if in_terminal():
            raise
        raise Refused.because("there was no answer, so nothing was written; add --yes") from None


class VerbRun:
    """One run of a verb that changes a campaign. With `mending`, the campaign may have mistakes."""

    def __init__(self, campaign: Path | None, *, mending: bool = False) -> None:
        self.root = opened(campaign or Path())
        self.transaction = Transaction(self.root)
        self._mending = mending
        self.loaded = self.reload()

    def reload(self) -> Loaded:
        return load_with_problems(self.root) if self._mending else load(self.root)

    def form(self, command: Command, typed: dict[str, Any]) -> Form:
        seed = {} if typed.get("seed") is None else {"seed": typed["seed"]}
        answers = options.answers(command.fields, typed)
        return Form(command, self.loaded, answers, typed.get("cycle"), bool(typed.get("roll")), **seed)

    def save(self, form: Form) -> Plan:
        """Plan and save a form. If another command has written in the meantime, the form is planned again."""
        saved = self.transaction.plan_and_save(form.plan, lambda: form.on(self.reload()).plan())
        warn(saved.warnings)
        return saved

    def show_and_save(self, plan: Plan, question: str, *, yes: bool) -> None:
        show(plan.consequences)
        if not plan.draft.files:
            return
        if not (yes or agreed(question)):
            click.echo("Nothing was written.")
            return
        warn(self.transaction.save(plan).warnings)
        click.echo(f"Wrote {plan.title[:1].lower()}{plan.title[1:]}.")


def proposing(command: Command, question: str) -> click.Command:
    """Make a verb that draws something at random, shows it, and asks before writing it."""

    def callback(campaign: Path, yes: bool, **typed: Any) -> None:
        run = VerbRun(campaign)
        with in_terms_of(command):
            form = run.form(command, typed)
            plan = form.plan()
        first = plan.consequences[0].heading
        seeded = f"{first}, drawn with --seed {form.seed}"
        told = [
            each._replace(heading=seeded) if first and each.heading == first else each for each in plan.consequences
        ]
        run.show_and_save(plan._replace(consequences=told), question, yes=yes)

    seed = click.Option(["--seed"], type=int, metavar="N", help="The same number makes the same draw.")
    parameters = [FOLDER, *options.parameters(command), seed, YES]
    return forgiving.Verb(command.name, callback=callback, params=parameters, help=options.help_of(command))


def completed(form: Form) -> Form:
    """Return the form with all of its required answers, asking for any that are missing if this is a terminal."""
    form.require_mechanisms()
    if not (lacking := form.lacking()):
        return form
    if in_terminal():
        from sumptide.cli.prompts import interview

        return interview(form)
    if reasoned := next((each for each in lacking if each.field.why), None):
        raise click.UsageError(f"{options.spelling(form.command, reasoned.key)}: {reasoned.help}")
    needed = listed(options.spelling(form.command, each.key) for each in lacking)
    raise click.UsageError(f"this needs {needed}; add that, or run it in a terminal to be asked")


@contextmanager
def in_terms_of(command: Command) -> Iterator[None]:
    """Report each problem with an answer under the option that gave the answer."""

    def placed(problem: Problem) -> Problem:
        option = problem.field == "cycle" or (command.field(problem.field) and problem.field not in command.arguments)
        own = problem.place.file in (NEW_ENTRY.file, "")
        return problem._replace(place=Place(options.flag(problem.field), 0)) if option and own else problem

    try:
        yield
    except Refused as refusal:
        refusal.problems = list(map(placed, refusal.problems))
        raise


def show(consequences: Iterable[Consequence]) -> None:
    heading, first = "", True
    for each in consequences:
        if each.heading != heading and not first:
            click.echo()
        if each.heading and each.heading != heading:
            click.echo(f"{each.heading}:")
        heading, first, indent = each.heading, False, "  " * bool(each.heading)
        remedy = f" ({options.flag(each.remedy[0])} {each.remedy[1]})".replace(" )", ")") if each.remedy else ""
        click.echo("\n".join((f"{indent}{each.text}{remedy}", *(f"{indent}  {line}" for line in each.details))))
