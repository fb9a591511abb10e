"""Choose the rows, measure them, and print the report."""

import os
import platform
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import click

from benchmarks import commands, goals
from benchmarks.browser import Chromium
from benchmarks.figures import table
from benchmarks.inputs import club
from benchmarks.timing import measure
from benchmarks.warm import Servers
from benchmarks.workloads import Workloads

Row = goals.Goal | goals.Limit | commands.Command


def preamble(runs: int, seed: int) -> str:
    return (
        f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, "
        f"seed {seed}. Medians of {runs} rounds after a warm-up, with the lowest and highest ratio in brackets. "
        "A job of over ten seconds has one run. "
        "Memory is the process tree's peak PSS, sampled in the warm-up; for a server, its size after an answer. "
        f"The usual log has {club.GANGS} gangs, {club.TERRITORIES} territories, {club.USUAL_CYCLES} cycles and "
        f"{club.USUAL_CYCLES * club.BATTLES_PER_CYCLE} battles; 10× multiplies its cycles and battles."
    )


def choose(parts: dict[str, Sequence[Row]], wanted: Sequence[str]) -> dict[str, Sequence[Row]]:
    def matches(name: str, part: str, row: Row) -> bool:
        return name == part or row.key.startswith(name)

    for name in wanted:
        if not any(matches(name, part, row) for part, rows in parts.items() for row in rows):
            known = "\n".join(f"{part}: {' '.join(row.key for row in rows)}" for part, rows in parts.items())
            raise click.UsageError(f"No part or row begins with {name}. There are:\n{known}")
    return {
        part: chosen
        for part, rows in parts.items()
        if (chosen := [row for row in rows if any(matches(name, part, row) for name in wanted or parts)])
    }


@click.command()
@click.argument("wanted", nargs=-1, metavar="[PART or ROW]...")
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1), help="Timed runs, after one warm-up.")
@click.option("--seed", default=1, show_default=True, help="Another seed gives other pages and logs.")
@click.option("--keep", is_flag=True, help="Keep the inputs and outputs, to profile them.")
def main(wanted: tuple[str, ...], runs: int, seed: int, keep: bool) -> None:
    """Time Sumptide, and print Markdown tables. Exits 1 if a run fails, but not if a goal is missed.

    The parts are goals, others, commands, screens, forms, handouts and browser. A row is chosen by the start of its
    name, such as site-600 or status.
    """
    with ExitStack() as cleanup:
        scratch = mkdtemp(prefix="sumptide-bench-") if keep else cleanup.enter_context(TemporaryDirectory())
        loads = Workloads(Path(scratch), seed, Servers(cleanup))
        chromium = Chromium(cleanup)
        everything: dict[str, Sequence[Row]] = {
            "goals": list(goals.goal_rows(loads, chromium)),
            "others": list(goals.other_rows(loads)),
            "commands": list(commands.command_rows(loads)),
            "screens": list(commands.screen_rows(loads)),
            "forms": list(commands.form_rows(loads)),
            "handouts": list(commands.handout_rows(loads)),
            "browser": list(commands.browser_rows(loads, chromium)),
        }
        parts = choose(everything, wanted)
        for rows in parts.values():
            measure((job for row in rows for job in row.jobs), runs)
    if keep:
        print(f"Inputs and outputs are in {scratch}", file=sys.stderr)
    print(preamble(runs, seed))
    for part, rows in parts.items():
        headings = goals.HEADINGS if part in ("goals", "others") else commands.HEADINGS
        print(f"\n## {part.title()}\n\n{table(headings, (row.cells() for row in rows))}")
    sys.exit(any(job.failed for rows in parts.values() for row in rows for job in row.jobs))


if __name__ == "__main__":
    main()
