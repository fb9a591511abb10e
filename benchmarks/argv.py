"""Every Sumptide command line that the benchmark runs."""

from pathlib import Path

from benchmarks.installs import sumptide
from benchmarks.process import Argv


def _ours(*arguments: str | Path) -> Argv:
    return [sumptide() / "bin/sumptide", *arguments]


def bare_python() -> Argv:
    """What any program on our libraries pays before it does anything."""
    return [sumptide() / "bin/python", "-c", "import click, pydantic, yaml\nclass Gang(pydantic.BaseModel): name: str"]


def bare_parser(pages: Path) -> Argv:
    """Prints the length of their HTML."""
    script = (
        "import markdown_it, pathlib, sys\n"
        "render = markdown_it.MarkdownIt().enable('table').render\n"
        "print(sum(len(render(page.read_text())) for page in pathlib.Path(sys.argv[1]).rglob('*.md')))"
    )
    return [sumptide() / "bin/python", "-c", script, pages]


def new(folder: Path, *, example: bool) -> Argv:
    return _ours("new", folder, *(["--example"] if example else []))


def build(campaign: Path, out: Path, *, pdf: bool) -> Argv:
    return _ours("build", campaign, "--out", out, *([] if pdf else ["--no-pdf"]))


def check(campaign: Path) -> Argv:
    return _ours("check", campaign)


def status(campaign: Path, *, json: bool) -> Argv:
    return _ours("status", campaign, *(["--json"] if json else []))


def record(campaign: Path, winner: str, loser: str, territory: str | None) -> Argv:
    result = ["--gangs", winner, "--gangs", loser, "--winner", winner]
    stake = ["--at", territory, "--scars", "4"] if territory else []
    again = ["--pick-up", "--duplicate", "add"]
    return _ours("record", "battle", "--campaign", campaign, "Escape the Pit!", *result, *stake, *again)


def record_chat(campaign: Path, chat: Path) -> Argv:
    return _ours("record", chat, "--campaign", campaign, "--yes", "--duplicate", "add")


def log(campaign: Path) -> Argv:
    return _ours("log", campaign)


def correct(campaign: Path, entry: str, report: str) -> Argv:
    return _ours("correct", entry, "--campaign", campaign, "--report", report, "--yes")


def remove(campaign: Path, entry: str) -> Argv:
    return _ours("remove", entry, "--campaign", campaign, "--yes")


def undo(campaign: Path) -> Argv:
    return _ours("undo", campaign)


def redo(campaign: Path) -> Argv:
    return _ours("redo", campaign)


def change(campaign: Path, *words: str | Path) -> Argv:
    return _ours(*words, "--campaign", campaign)


def publish(campaign: Path) -> Argv:
    return _ours("publish", campaign)


def pair(campaign: Path) -> Argv:
    return _ours("pair", campaign, "--seed", "1", "--yes")


def advance(campaign: Path) -> Argv:
    return _ours("advance", campaign, "--yes")


def serve(campaign: Path, port: int) -> Argv:
    return _ours("serve", campaign, "--port", str(port), "--no-open")


def desk(campaign: Path, port: int) -> Argv:
    return _ours("desk", campaign, "--port", str(port), "--no-open")


def sync(export: Path, campaign: Path) -> Argv:
    return _ours("sync", export, "--campaign", campaign, "--yes")


def import_munda(export: Path, folder: Path) -> Argv:
    return _ours("import", "munda", export, "--to", folder)
