"""What a club adds to its campaign: pages, a logo, a map and a style sheet."""

import posixpath
import re
from typing import NamedTuple

from sumptide.model.campaign import Settings
from sumptide.model.nodes import place_of
from sumptide.model.problem import Invalid, LeftOut, Problem, Refused
from sumptide.reading.files import Files, Source, embedded
from sumptide.reading.folder import PRIVATE, Folder
from sumptide.reading.pages import Page, read_pages

_MARK = "\x00"


class Club(NamedTuple):
    pages: list[Page]
    """The pages that this build may show, in reading order."""
    withheld: list[str]
    """The files of the drafts that this build leaves out."""
    files: Files
    logo: Source | None
    map: Source | None
    css: list[str | Source]
    """The club's style sheet in pieces, with a file in place of each address."""
    problems: list[Problem]


def read_club(folder: Folder, settings: Settings, *, secrets: bool = False) -> Club:
    """Read the club's own files. With `secrets`, the drafts and private notes are among the pages."""
    problems: list[Problem] = []
    files = Files(folder)
    pages = read_pages(folder, "pages", problems)
    if secrets:
        everything = folder.with_secrets()
        hidden = (page for top in ("pages", PRIVATE) for page in read_pages(everything, top, problems) if page.private)
        shown, withheld = [*(page for page in pages if not page.private), *hidden], []
    else:
        shown, withheld = [page for page in pages if not page.private], [page.file for page in pages if page.private]
    theme = settings.theme
    logo, map_ = (_picture(files, typed, problems) if typed else None for typed in (theme.logo, settings.map))
    return Club(shown, withheld, files, logo, map_, _css(files, theme.css, problems) if theme.css else [], problems)


def _picture(files: Files, typed: str, problems: list[Problem]) -> Source | None:
    try:
        source = files.picture(typed)
    except Invalid as invalid:
        problems.append(Problem(place_of(typed), str(invalid), warning=isinstance(invalid, LeftOut)))
        return None
    if source.warning:
        problems.append(Problem(place_of(typed), source.warning, warning=True, shared=True))
    return source


def _css(files: Files, typed: str, problems: list[Problem]) -> list[str | Source]:
    from sumptide.reading.css import rewritten

    try:
        file = files.find(typed)
    except Invalid:
        file = ""
    if not file.lower().endswith(".css"):
        problems.append(Problem(place_of(typed), f'there is no style sheet "{typed}"; put a .css file in assets/'))
        return []
    sources: list[Source] = []

    def refuse(message: str, line: int) -> None:
        problems.append(Problem(files.folder.place(file, line), message))

    def relink(address: str, line: int) -> str:
        try:
            if address.startswith("#") or re.match(r"data:(font/|application/(x-)?font)", address):
                return address
            if not address.startswith("data:") and ("//" in address or ":" in address):
                raise Invalid(f'the site loads nothing from elsewhere; save "{address}" in assets/ and name that')
            is_data = address.startswith("data:")
            sources.append(embedded(address) if is_data else files.source(address, posixpath.dirname(file)))
        except LeftOut as left_out:
            problems.append(Problem(files.folder.place(file, line), str(left_out), warning=True))
            return ""
        except Invalid as invalid:
            refuse(str(invalid), line)
            return ""
        return _MARK

    try:
        first, *rest = rewritten(files.folder.text(file), relink, refuse).split(_MARK)
    except Refused as refusal:
        problems += refusal.problems
        return []
    return [first, *(piece for pair in zip(sources, rest, strict=True) for piece in pair)]
