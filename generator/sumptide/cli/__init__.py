"""The command line. Each verb is a module of its own, which is imported only when that verb is run."""

import gc
import io
import sys
from importlib import import_module

import click

from sumptide import __version__
from sumptide.cli import forgiving
from sumptide.model.problem import Refused

VERBS = (
    *("desk", "new", "check", "status", "build", "serve"),
    *("record", "log", "correct", "remove", "deal", "pair", "advance", "undo", "redo"),
    *("publish", "import", "sync"),
)


class Verbs(forgiving.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(VERBS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in VERBS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('import', 'import_')}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            click.echo(refusal, err=True)
        except MemoryError:
            click.echo("sumptide: this computer ran out of memory; close other programs, and try again", err=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(f"{error.filename or 'sumptide'}: {error.strerror or error}", err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=Verbs, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__)
def sumptide() -> None:
    """Turn a tabletop campaign into a website and printable handouts.

    \b
    Examples:
      sumptide desk
      sumptide new my-campaign --example
      sumptide build my-campaign
      sumptide record battle --help
    """


def main() -> None:
    # On Windows, a pipe would otherwise use a code page that lacks most of the world's letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # We make many small objects and little garbage. Collecting at the usual rate, and at exit, takes a tenth of a run.
    gc.set_threshold(200_000)
    try:
        # On Windows, click would otherwise expand the ~, % and * in a note into folders, variables and file names.
        sumptide(windows_expand_args=False)
    finally:
        gc.freeze()
