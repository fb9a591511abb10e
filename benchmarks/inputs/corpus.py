"""Markdown pages of about 5 kB, ten to a folder, each with 4 sections, 2 tables, 2 lists and 4 cross-links."""

from pathlib import Path
from random import Random

from benchmarks.inputs.prose import names, paragraph, words

PAGES_PER_FOLDER = 10
SECTIONS = 4


def page_path(number: int) -> str:
    return f"part-{number // PAGES_PER_FOLDER:02}/page-{number:03}.md"


def page_mark(number: int) -> str:
    """The last word of a page and of no other: finding it in the output proves that the whole page was built."""
    return f"END{number:04}"


def page_titles(pages: int, seed: int) -> list[str]:
    return names(Random(seed), pages)


def write_corpus(folder: Path, pages: int, seed: int) -> None:
    random, titles = Random(seed), page_titles(pages, seed)
    for number, title in enumerate(titles):
        blocks = [f"# {title}", paragraph(random, 6)]
        for section, target in enumerate(random.sample(range(pages), SECTIONS)):
            blocks += [
                f"## {words(random, 3).capitalize()}",
                paragraph(random, 4),
                _list(random) if section % 2 else _table(random),
                f"{paragraph(random, 4)} See [{titles[target]}](../{page_path(target)}).",
            ]
        path = folder / page_path(number)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join([*blocks, page_mark(number)]) + "\n", encoding="utf-8")


def _table(random: Random) -> str:
    rows = (f"| {roll} | {words(random, 2).title()} | {words(random, 5)} |" for roll in range(1, 7))
    return "\n".join(["| D6 | Result | Effect |", "|---|---|---|", *rows])


def _list(random: Random) -> str:
    return "\n".join(f"- **{words(random, 1).title()}**: {words(random, 6)}" for _ in range(5))
