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
    """Yield a function that shows progress. No bar appears until it is first called."""

    def line(what: str, done: int, total: int) -> None:
        click.echo(f"[{done}/{total}] {what}", err=True)

    with ExitStack() as stack:

        @cache
        def show_bar() -> "Progress":
            from rich.console import Console
            from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

            columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False))
            # The bar gets no thread to refresh it, because the build forks.
            bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
            task = stack.enter_context(bar).add_task("")
            return lambda what, done, total: bar.update(
                task, description=what, completed=done, total=total, refresh=True
            )

        yield (lambda what, done, total: show_bar()(what, done, total)) if sys.stderr.isatty() else line
