from functools import partial
from pathlib import Path
from typing import Any

import click

from sumptide.cli import forgiving, options
from sumptide.cli.changing import CAMPAIGN, ROLL, SEED, VerbRun, completed, in_terminal, in_terms_of, show
from sumptide.cli.pasting import PASTE, paste
from sumptide.commands.forms.form import Command
from sumptide.commands.kinds.catalogue import kinds, offered

_LATE = click.Option(["--cycle"], type=int, metavar="N", help="File it late, in the cycle that it counts for.")
_YES = click.Option(["--yes", "-y"], is_flag=True, help="From a chat, also file what needs a confirmation.")
_SHARED: list[click.Parameter] = [CAMPAIGN, _LATE, ROLL, SEED]


def _record(kind: Command, typed: dict[str, Any]) -> None:
    run = VerbRun(typed["campaign"])
    with in_terms_of(kind):
        form = completed(run.form(kind, typed))
        show(run.save(form).consequences)


class Kinds(forgiving.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*kinds(), PASTE.name]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        file = Path(cmd_name) if cmd_name not in self.list_commands(ctx) and _is_a_file(cmd_name) else None
        kind = PASTE if file or cmd_name == PASTE.name else kinds().get(cmd_name)
        if not kind:
            return None
        run = partial(paste, file) if kind is PASTE else partial(_record, kind)

        def callback(**typed: Any) -> None:
            # The shared options may stand before the kind or after it.
            before = {key: value for key, value in ctx.params.items() if typed.get(key) is None or typed[key] is False}
            run(typed | before)

        parameters = [*options.parameters(kind), *_SHARED, *([_YES] if kind is PASTE else [])]
        return forgiving.Verb(cmd_name, callback=callback, params=parameters, help=options.help_of(kind, "record"))


def _is_a_file(typed: str) -> bool:
    """Say whether a word names a file, or was meant to. No kind of entry has a dot or a slash in its name."""
    return any(sign in typed for sign in "./\\") or Path(typed[:200]).is_file()


@click.group(
    "record",
    cls=Kinds,
    params=[*_SHARED, _YES],
    invoke_without_command=True,
    subcommand_metavar="[KIND | FILE] [OPTIONS]",
)
@click.pass_context
def command(ctx: click.Context, /, **shared: Any) -> None:
    """Write down what happened. The whole campaign is checked with it first.

    Run it with no options for questions, or give it a file with the chat in which players sent results.

    \b
    Examples:
      sumptide record
      sumptide record battle --winner "Iron Eels" --roll
      sumptide record battle --cycle 3
      sumptide record result.txt
    """
    if ctx.invoked_subcommand is None:
        name = _which_kind(shared) if in_terminal() else PASTE.name
        chosen = command.get_command(ctx, name)
        assert chosen
        with chosen.make_context(name, [], parent=ctx) as inner:
            chosen.invoke(inner)


def _which_kind(shared: dict[str, Any]) -> str:
    from sumptide.cli import asking

    forms = offered(VerbRun(shared["campaign"]).loaded, shared["cycle"])
    commands, first = [*(form.command for form in forms), PASTE], forms[0]
    labels = [f"{each.name}: {first.worded(each.summary.splitlines()[0])}" for each in commands]
    return commands[asking.which(f"What happened in {first.words.cycle} {first.state.cycle}?", labels)].name
