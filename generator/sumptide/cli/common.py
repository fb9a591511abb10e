"""What several verbs take or print."""

from collections.abc import Iterable
from pathlib import Path

import click

from sumptide.model.problem import Problem

campaign_argument = click.argument("campaign", type=click.Path(path_type=Path), default=".")
cycle_option = click.option("--cycle", type=int, metavar="N", help="As things stood in that cycle.")


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(problem, err=True)
