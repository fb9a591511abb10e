import dataclasses
from typing import Any

import click

from sumptide.cli import forgiving, options
from sumptide.cli.changing import CAMPAIGN, KIND, ROLL, SEED, YES, VerbRun, in_terminal, in_terms_of
from sumptide.commands import logbook
from sumptide.commands.edits.correcting import CYCLE, changing
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import correction, kinds
from sumptide.model.names import fold_key, offer

_UNSET = click.Option(["--unset"], multiple=True, metavar="KEY", help="Take this key out. Give it once for each.")
_OWN = [
    click.Argument(["ref"]),
    click.Argument(["value"], nargs=-1),
    CAMPAIGN,
    _UNSET,
    options.option(CYCLE),
    KIND,
    ROLL,
    SEED,
    YES,
]


def _of_every_kind() -> list[click.Parameter]:
    """Return the options of every kind of entry, since the kind is not known until the campaign has been read."""
    taken = {parameter.name for parameter in _OWN}
    fields = (field for kind in kinds().values() for field in kind.fields if field.key not in kind.arguments)
    flags = {field.key: field.shape == "flag" for field in fields if field.key not in taken}
    return [
        click.Option([options.flag(key), key], is_flag=is_flag or None, default=None, multiple=not is_flag, hidden=True)
        for key, is_flag in flags.items()
    ]


@click.command("correct", cls=forgiving.Verb, params=[*_OWN, *_of_every_kind()])
def command(ref: str, value: tuple[str, ...], unset: tuple[str, ...], **typed: Any) -> None:
    """Change an entry in place, after saying what follows from that.

    REF is the entry's reference in `sumptide log`, or the name of a gang or territory. The options are those that
    `record` takes for that kind of entry, and each replaces the entry's value. With no options, you are asked.

    \b
    Examples:
      sumptide correct 12.3 --winner "Iron Eels"
      sumptide correct 12.3 "Turf War" --unset hazard --yes
      sumptide correct 12.3 --cycle 11
      sumptide correct "Iron Eels" --player Bo
    """
    run = VerbRun(typed["campaign"], mending=True)
    listed = logbook.find(run.loaded, ref, typed["kind"])
    form = correction(listed)
    seed = form.seed if typed["seed"] is None else typed["seed"]
    form = dataclasses.replace(form, rolling=bool(typed["roll"]), seed=seed)
    with in_terms_of(form.command):
        answers = _unset(form, unset) | _answers(form, value, typed)
        form = changing(form, answers) if answers or form.rolling else _asked(form)
        run.show_and_save(form.plan(), "Correct it?", yes=typed["yes"])


def _answers(form: Form, value: tuple[str, ...], typed: dict[str, Any]) -> dict[str, Any]:
    kind, own = form.command, {parameter.name for parameter in _OWN} - {CYCLE.key}
    given = {key: each for key, each in typed.items() if key not in own and each not in (None, ())}
    for key in (key for key in given if not kind.field(key) or key in kind.arguments):
        raise click.UsageError(f"{kind.name} has no {options.flag(key)}; see `sumptide record {kind.name} --help`")
    given |= {kind.arguments[0]: value} if value else {}
    for field in kind.fields:
        if isinstance(given.get(field.key), tuple) and not options.repeats(field):
            if len(given[field.key]) > 1:
                raise click.UsageError(f"{options.spelling(kind, field.key)} is there twice; put words in quotes")
            [given[field.key]] = given[field.key]
    return {key: None for key, each in given.items() if each == ""} | options.answers(kind.fields, given)


def _unset(form: Form, typed: tuple[str, ...]) -> dict[str, None]:
    assert form.correcting
    keys, there = [fold_key(key.lstrip("-")) for key in typed], list(form.correcting.answers)
    for key in (key for key in keys if key not in there):
        raise click.UsageError(f'{form.correcting.reference} has no "{key}"; --unset takes {offer(there, 20)}')
    return dict.fromkeys(keys)


def _asked(form: Form) -> Form:
    assert form.correcting
    if not in_terminal():
        raise click.UsageError(f"say what to change; `sumptide record {form.command.name} --help` lists the options")
    from sumptide.cli import asking, prompts

    click.echo(f"{form.correcting.reference}: {form.correcting.headline}")
    while True:
        questions = form.questions()
        labels = [each.label_of("each") if each.field.per else each.label for each in questions]
        chosen = asking.which("What is to change?", [*labels, "Nothing more"])
        if chosen == len(questions):
            return form
        key = questions[chosen].key
        asked = prompts.ask(form.with_answers({key: None}), questions[chosen])
        form = changing(asked, {key: asked.answers[key]})
