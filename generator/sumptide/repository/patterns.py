"""The list of what may go, written as patterns for git's info/exclude and info/attributes."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from sumptide.reading.files import PICTURES
from sumptide.reading.pages import SUFFIXES
from sumptide.repository.git import Git, both_forms, composed
from sumptide.repository.public import GITS_FILES, PICTURE_FOLDERS, TOP_FILES, WHOLE_FOLDERS, YAML
from sumptide.repository.staged import Campaigns, judge


def ignore_list(campaigns: Campaigns) -> list[str]:
    """Return lines that make git ignore all of each campaign but what may go.

    Patterns admit the kinds of file that are usually public, so that git takes a new page or photo at once. The
    drafts that those patterns would admit are then ignored by name. The hook catches any that are newer than the list.
    """
    # During `git commit -a`, a hook is given a trial index. The real one is what stays if the commit is abandoned.
    git = Git(campaigns.git.folder)
    git.env.pop("GIT_INDEX_FILE", None)
    lines = _spelt_both_ways(line for start in campaigns.public for line in _campaign_lines(campaigns, start))
    with TemporaryDirectory(prefix="sumptide-") as scratch:
        (patterns := Path(scratch, "exclude")).write_text("\n".join(lines), "utf-8", "surrogateescape", "\n")
        unwanted = list(filter(campaigns.holds_back, git.names("ls-files", "--others", f"--exclude-from={patterns}")))
    # Git overwrites an ignored file with any version that it has, as in a rebase. So only the hook guards those.
    known = set(map(composed, git.ever_in("HEAD"))) if unwanted else set()
    by_name = [f"/{_literal(name)}" for name in unwanted if composed(name) not in known]
    # A file that is waiting in the index is not ignored yet, or the hook would think that it was added by force.
    for each in judge(campaigns, git):
        if each.verdict in ("hold back", "untrack") and (found := campaigns.find(each.name)):
            by_name += _admitting(*found)
    return lines + _spelt_both_ways(by_name)


def campaign_in(line: str) -> str | None:
    """Return the path to a campaign's folder, if this is the line of the list that ignores the whole of it."""
    found = re.fullmatch(r"/(.*/|)\*\*", line)
    return re.sub(r"\\(.)", r"\1", found[1]) if found else None


def _campaign_lines(campaigns: Campaigns, start: str) -> Iterator[str]:
    public = campaigns.public[start]
    for outer in (each for each in campaigns.public if start.startswith(each)):
        yield from _admitting(outer, start.removeprefix(outer))
    yield f"/{_literal(start)}**"
    for home in (home for home in public.homes if not home.startswith("../")):
        yield from _admitting(start, home)
        yield from (f"!/{_literal(start + home)}{pattern}" for pattern in _usually_public())
    for name in (name for name in public.linked if not name.startswith("../")):
        yield from _admitting(start, name)


def _usually_public() -> Iterator[str]:
    yield from map(_any_case, TOP_FILES)
    yield from (f"**/{name}" for name in GITS_FILES)
    for folder in WHOLE_FOLDERS:
        yield from (f"{folder}/", f"{folder}/**")
    for folder, first in (("cycles", "[0-9]"), ("scenarios", "[!._]")):
        yield from (f"{folder}/", *(f"{folder}/{first}*{_any_case(ending)}" for ending in YAML))
    for folder in PICTURE_FOLDERS:
        endings = (*PICTURES, *(SUFFIXES if folder == "pages" else ()))
        yield from (f"{folder}/", f"{folder}/**/[!._]*/")
        yield from (f"{folder}/**/[!._]*{_any_case(ending)}" for ending in endings)


def _admitting(start: str, name: str) -> Iterator[str]:
    """Yield the lines that admit one file, and no other, from a campaign. Git needs each folder on the way too."""
    for step in re.finditer(r"[^/]+/?", name):
        yield f"!/{_literal(start + name[: step.end()])}"


def filter_list(campaigns: Campaigns) -> list[str]:
    """Return lines that send every picture, and every download that is linked to, through our filter."""
    patterns: list[str] = []
    for start, public in campaigns.public.items():
        patterns += (f"/{_literal(start)}**/*{_any_case(ending)}" for ending in PICTURES)
        downloads = (name for name in public.linked if not name.lower().endswith((*PICTURES, ".css")))
        patterns += (f"/{_literal(start + name)}" for name in downloads if not name.startswith("../"))
    quoted = (re.sub(r'["\\]', r"\\\g<0>", pattern) for pattern in _spelt_both_ways(patterns))
    return [f'"{pattern}" filter=sumptide' for pattern in quoted]


def _spelt_both_ways(lines: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(form for line in lines for form in both_forms(line)))


def _literal(name: str) -> str:
    return re.sub(r"[\\*?\[\] ]", r"\\\g<0>", name).replace("\n", "?")


def _any_case(word: str) -> str:
    return "".join(f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in word)
