"""What several verbs take or print."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from sumptide.model.problem import Problem


def typed_path(typed: str | Path) -> Path:
    """Expand a leading ~, which shells on Windows leave alone. `Path.expanduser` fails on a name like ~old.txt."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


class TypedPath(click.Path):
    def __init__(self) -> None:
        super().__init__(path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(typed_path(value), param, ctx)


def opened(campaign: Path) -> Path:
    """Deal with any change to the campaign that was cut off, and return its folder. Every verb calls this first."""
    from sumptide.editing.journal import recover
    from sumptide.reading.finding import campaign_folder

    campaign = campaign_folder(campaign)
    if outcome := recover(campaign):
        click.echo(f"The last change was interrupted: {outcome}.", err=True)
    return campaign


campaign_argument = click.argument("campaign", type=TypedPath(), default=".", callback=lambda *given: opened(given[2]))
cycle_option = click.option("--cycle", type=int, metavar="N", help="As things stood in that cycle.")


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(problem, err=True)
