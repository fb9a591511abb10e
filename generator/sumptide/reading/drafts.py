"""Finding the signs, besides sound front matter, that a page was not meant for players."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise

from sumptide.model.comments import uncommented
from sumptide.reading.front_matter import HIDING_KEYS, HIDING_STATUSES, NO, SHOWING_KEYS, STATUS_KEYS

_YES = ("true", "yes", "on", "y", "1")
_SAYINGS = ((HIDING_KEYS, _YES), (SHOWING_KEYS, NO), (STATUS_KEYS, HIDING_STATUSES))
# Only a clear value counts here, since "Secret: the door is trapped" is prose. An editor may have made it a heading.
_MARKER = re.compile(
    r" {0,3}(?:#+ *)?(?:"
    + "|".join(rf"(?:{'|'.join(keys)}) *(?:::?|=) *(?:{'|'.join(values)})" for keys, values in _SAYINGS)
    + r")[.,;]?(?: +#.*)?",
    re.IGNORECASE,
)
# Most pages have nothing like a marker, and these tell so quickly. A search is quickest for one fixed first letter.
_MAYBE_MARKED = [
    re.compile(rf"{sign}[^a-zA-Z0-9\n]{{0,9}}(?i:{'|'.join(_YES + NO + HIDING_STATUSES)})(?![a-zA-Z0-9])")
    for sign in ":=："
]
# What editors and keyboards add to a line: escapes, emphasis, quotes and invisible characters.
_ADDED = re.compile("[\\\\\"'“”‘’\u200b-\u200f\u2060\ufeff]|(?<![*_])[*_]{1,2}(?![*_])")
_FENCE = re.compile(r" {0,3}(?:(?:[-–—−―+*_=] ?){2,}|[–—―]|\.\.\.|[<>]{7}(?: .*)?)")
_CODE_FENCE = re.compile(r"[ >]*(```+(?=[^`]*$)|~~~+)")
_SETTING = re.compile(r" *\w[\w -]{0,40} *[:=].*|[ \t]+\S.*|[-#] .*|#.*")
_LOWER_CASE_SETTING = re.compile(r"(?:[a-z][\w-]*|(?i:title|date|author|tags)) *[:=].*")
_NOT_PROSE = re.compile(r"#.*|!\[.*[)\]]|</?\w[^>]*>|<!--|%%|import .*|[-+] .*|[ \t]+\S.*")

_GIT_CONFLICT = re.compile(r"^<{7}(?: .*)?$", re.MULTILINE), re.compile(r"^>{7}(?: .*)?$", re.MULTILINE)
_CONFLICT = r"(?:conflict|konflikt|conflit)"
# As Dropbox, Nextcloud, Obsidian, Seafile, Syncthing, pCloud and Synology name them, in several languages.
_CONFLICTED_COPY = re.compile(
    rf"[(\[](?=[^()\[\]/]*{_CONFLICT})[^()\[\]/]*(?:\b[ck][oó]p(?:y|ie|ia)\b|kopie|\d{{4}}-?\d\d-?\d\d)"
    r"|\((?:conflicted(?: \d+)?|case conflict[^()/]*)\)|\[conflict(?:ed)?(?: \d+)?\]"
    r"|[._-]conflict-\d{8}|\d{4}_\w*conflict\b",
    re.IGNORECASE,
)
# Google Drive, iCloud and OneDrive add only a number or the computer's name, as people do too.
_PERHAPS_A_COPY = re.compile(r"(?: ?\(\d+\)| \d+|(?: -)? [Cc]opy(?: \(?\d+\)?)?|-[^/.]*[A-Z][^/.]*)")


def misplaced_marker(text: str) -> int | None:
    """Find the line, counted from 0, of a draft marker that is not in the front matter.

    One counts in any block that is fenced like front matter, or alone on a line before the first paragraph. It never
    counts in prose or code.
    """
    if not any(each.search(text) for each in _MAYBE_MARKED):
        return None
    cut = uncommented(text)
    found = next(_markers(cut.text), None)
    return cut.typed_line(found) if found is not None else next(_markers(text), None)


def _markers(text: str) -> Iterator[int]:
    lines = list(_outside_code(text))
    yield from _before_the_first_paragraph(lines)
    fences = [n for n, line in enumerate(lines) if _FENCE.fullmatch(line)]
    for opening, closing in pairwise(fences):
        inside = [n for n in range(opening + 1, closing) if lines[n]]
        if all(_SETTING.fullmatch(lines[n]) for n in inside):
            yield from (n for n in inside if _MARKER.fullmatch(lines[n]))


def _outside_code(text: str) -> Iterator[str]:
    """Give each line in its plainest form, and a blank one for each line of fenced code."""
    fence = ""
    for line in text.split("\n"):
        found = _CODE_FENCE.match(line)
        if fence:
            fence = "" if found and found[1].startswith(fence) and not line[found.end() :].strip() else fence
            yield ""
        elif found:
            fence = found[1]
            yield ""
        else:
            yield _ADDED.sub("", unicodedata.normalize("NFKC", line[:500])).rstrip()


def _before_the_first_paragraph(lines: list[str]) -> Iterator[int]:
    def is_gap(n: int) -> bool:
        line = lines[n]
        underlined = n + 1 < len(lines) and lines[n + 1].startswith("===")
        return not _MARKER.fullmatch(line) and bool(
            not line or underlined or _FENCE.fullmatch(line) or _NOT_PROSE.fullmatch(line)
        )

    for gap, numbers in groupby(range(len(lines)), is_gap):
        if gap:
            continue
        run = list(numbers)
        is_settings = all(_SETTING.fullmatch(lines[n]) for n in run)
        yield from (n for n in (run if is_settings else run[:1]) if _MARKER.fullmatch(lines[n]))
        if not all(_LOWER_CASE_SETTING.fullmatch(lines[n]) for n in run):
            return


def git_conflict(text: str) -> int | None:
    """Find the line, counted from 0, at which git has put two versions of some lines side by side."""
    if "<<<<<<<" not in text:
        return None
    start, end = (pattern.search(text) for pattern in _GIT_CONFLICT)
    return text.count("\n", 0, start.start()) if start and end else None


def is_conflicted_copy(file: str) -> bool:
    """Tell by its path whether a cloud drive made this file, to keep a version that it could not merge."""
    return bool(_CONFLICTED_COPY.search(file))


def is_named_like_a_copy(file: str, original: str) -> bool:
    """Tell whether a file's name is the original's with something added that a copy might get."""
    stem, _, suffix = original.rpartition(".")
    added = file.removeprefix(stem).removesuffix(f".{suffix}")
    return file.startswith(stem) and bool(_PERHAPS_A_COPY.fullmatch(added))
