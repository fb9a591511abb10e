"""The commands that change a campaign's past or its rules, and those that bring results in, as jobs."""

from collections.abc import Callable
from pathlib import Path

from benchmarks import argv
from benchmarks.campaigns import Campaign
from benchmarks.inputs.logs import early_battle, old_chat
from benchmarks.inputs.munda import write_last_night
from benchmarks.outputs import fresh_word, text_of
from benchmarks.process import Argv, expect, run
from benchmarks.timing import Job


def changes_of(campaign: Campaign, seed: int) -> dict[str, Job]:
    """Make a job for each change. Every run starts from a new copy of the campaign."""

    def job(name: str, prepare: Callable[[Path], Argv]) -> Job:
        def work(job: Job) -> None:
            command = prepare(folder := campaign.copy("changed"))
            before = text_of(folder, "*.yaml")
            job.time(command, folder.parent)
            expect(text_of(folder, "*.yaml") != before, "nothing was written")

        return Job(f"{name}, {campaign.name}", work)

    def overturn(folder: Path) -> Argv:
        battle = early_battle(folder)
        return argv.change(folder, "correct", battle.reference, "--winner", battle.loser, "--yes")

    def late(folder: Path) -> Argv:
        battle = early_battle(folder)
        return [*argv.record(folder, battle.loser, battle.winner, None), "--cycle", str(battle.cycle)]

    def income(folder: Path) -> Argv:
        return [*argv.record(folder, campaign.gangs()[0], campaign.gangs()[1], None), "--roll"]

    def rename(folder: Path) -> Argv:
        return argv.change(folder, "record", "rename", campaign.gangs()[0], fresh_word())

    def amend(folder: Path) -> Argv:
        return argv.change(folder, "record", "amend", "A new rule", "--rules", "terms: {Tea Break: {text: Rest.}}")

    def paste_again(folder: Path) -> Argv:
        (pasted := folder.parent / "chat.txt").write_text(old_chat(folder, campaign.state["cycle"]))
        return argv.change(folder, "record", pasted, "--yes")

    def sync(folder: Path) -> Argv:
        write_last_night(export := folder.parent / "export.json", folder, campaign.state["cycle"], seed)
        return argv.sync(export, folder)

    def redo(folder: Path) -> Argv:
        run(income(folder), folder.parent)
        run(argv.undo(folder), folder.parent)
        return argv.redo(folder)

    commands: dict[str, Callable[[Path], Argv]] = {
        "income": income,
        "advance-rolling": lambda folder: [*argv.advance(folder), "--roll"],
        "overturn": overturn,
        "remove-early": lambda folder: argv.remove(folder, early_battle(folder).reference),
        "late": late,
        "rename": rename,
        "amend": amend,
        "old-chat": paste_again,
        "sync": sync,
        "redo": redo,
    }
    return {name: job(name, prepare) for name, prepare in commands.items()}
