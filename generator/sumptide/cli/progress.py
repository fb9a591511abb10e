"""Showing a long build's progress: a bar in a terminal, plain lines in a pipe."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from sumptide.render.handout import Progress


@contextmanager
def shown_progress() -> Iterator["Progress"]:
    def line(what: str, done: int, total: int) -> None:
        click.echo(f"[{done}/{total}] {what}", err=True)

    with ExitStack() as stack:

        @cache
        def start() -> "Progress":
            from rich.console import Console
            from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

            columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False))
            # No refreshing thread, since the build forks.
            bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
            task = stack.enter_context(bar).add_task("")
            return lambda what, done, total: bar.update(
                task, description=what, completed=done, total=total, refresh=True
            )

        yield (lambda what, done, total: start()(what, done, total)) if sys.stderr.isatty() else line
