"""Reads back what a build wrote, since a build that skips its work would otherwise look fast."""

import re
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

import pypdfium2  # type: ignore[import-untyped]

from benchmarks.process import expect


def fresh_word() -> str:
    """A word for an edit to add: letters only, so that no search index splits it, and none that form a ligature."""
    return "zq" + "".join("bcdghkmnpqrvwxzb"[int(digit, 16)] for digit in uuid4().hex[:8])


def text_of(folder: Path, *patterns: str) -> str:
    return "".join(path.read_text(encoding="utf-8") for pattern in patterns for path in folder.rglob(pattern))


def pdf_text(path: Path) -> str:
    expect(path.is_file(), f"{path.name} was not written")
    with pypdfium2.PdfDocument(path) as document:
        return "".join(page.get_textpage().get_text_range() for page in document)


def expect_words(words: Iterable[str], text: str, where: str) -> None:
    missing = set(words) - set(re.findall(r"\w+", text))
    expect(not missing, f"{where} lacks {', '.join(sorted(missing)[:5])}")


def expect_campaign(out: Path, cycle: int, *, pdf: bool) -> None:
    for name in ("index.html", "status.json", *(f"cycles/{number}.html" for number in range(1, cycle + 1))):
        expect((out / name).is_file(), f"{name} was not written")
    for name in ("game-night.pdf", "rulebook.pdf") if pdf else ():
        expect(pdf_text(out / "handouts" / name), f"{name} is blank")
