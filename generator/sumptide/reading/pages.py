"""Reading the club's Markdown files, and deciding which of them are public."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import cache, partial
from hashlib import sha256
from itertools import accumulate
from typing import NamedTuple

from sumptide.model import limits
from sumptide.model.memo import CheckedMemo
from sumptide.model.problem import Place, Problem, Refused
from sumptide.model.scalars import plain_name, tidy
from sumptide.model.signs import has_any
from sumptide.reading.copies import original_path
from sumptide.reading.draft_words import hiding_tag
from sumptide.reading.drafts import doubtful_marker, git_conflict, is_conflicted_copy, is_named_like_a_copy
from sumptide.reading.folder import Folder, is_private
from sumptide.reading.front_matter import FrontMatter, front_matter

SUFFIXES = (".md", ".markdown", ".mdx")
HIDDEN = "hidden"
"""The kind of the warning that a page is hidden to be safe."""
_TEMPLATER = "<% tp."
_MEANT_AS_PAGES = (".txt", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm")
_EMBEDDED = re.compile(r"data:image/[a-z+]+;base64,[A-Za-z0-9+/=]{200,}(?=[>)\"'])")
# The keys with which Docusaurus, Jekyll, Hugo and others set a page's place among its neighbours.
_ORDER_KEYS = ("order", "sidebar_position", "nav_order", "weight", "position")
_NUMBER = re.compile(r"-?[0-9]{1,12}(\.[0-9]{1,12})?")
# The folder in which Notion packs an export. Its name means nothing to a reader.
_EXPORT_FOLDER = re.compile(r"(?:[0-9a-f-]{36}_)?(?:Export(?:Block)?[- ])?[0-9a-f-]{32,36}(?:-Part-\d+)?")
_NOTION_PAGE = re.compile(r"(.+) ([0-9a-f]{32})\.md")
_LONGEST_QUOTED = 40


class Page(NamedTuple):
    file: str
    text: str
    """The Markdown, with any front matter blanked so that lines keep their numbers."""
    title: str = ""
    """The title that the front matter gives."""
    private: bool = False
    """Whether only the Arbitrator's build may show it."""
    aliases: tuple[str, ...] = ()
    """The names that links may use for it, besides its file's."""
    embedded: Mapping[str, str] = {}
    """The `data:` address of each picture in it, by the short name that stands for it in `text`."""
    order: float | None = None
    """Its place among the pages of its folder, if the front matter gives one."""
    draft_above: str = ""
    """The file of the draft that it is a sub-page of, if that is why it is private."""


_pages: CheckedMemo[Page] = CheckedMemo()


def read_pages(folder: Folder, under: str, problems: list[Problem]) -> list[Page]:
    """Read the pages in and below a folder, and return them in reading order."""
    pages = []
    try:
        names = list(folder.walk(under))
    except Refused as refusal:
        problems += refusal.problems
        return []
    for name in names:
        try:
            if name.lower().endswith(SUFFIXES):
                text = folder.text(name, limits.ASSET_BYTES)
                pages.append(_pages.get(name, text, partial(_page_with_pictures, name, text), problems))
            elif name.lower().endswith(_MEANT_AS_PAGES) or "." not in name:
                message = "this is not read as a page; save it as plain text with a name that ends in .md"
                problems.append(Problem(folder.place(name), message, warning=True))
        except Refused as refusal:
            problems += refusal.problems
    return _in_reading_order(_hiding_sub_pages(list(_hiding_copies(pages, problems))))


def shown_folders(file: str) -> list[str]:
    """List the folders that readers see a page in. That leaves out the top one, such as pages/."""
    return [folder for folder in file.split("/")[1:-1] if not _EXPORT_FOLDER.fullmatch(folder)]


def _page_with_pictures(name: str, whole: str, problems: list[Problem]) -> Page:
    """Read a page with its embedded pictures set aside. In a Google Docs export they are most of the text."""
    embedded: dict[str, str] = {}

    def set_aside(picture: re.Match[str]) -> str:
        embedded[short := f"embedded-{sha256(picture[0].encode()).hexdigest()[:16]}"] = picture[0]
        return short

    text = _EMBEDDED.sub(set_aside, whole)
    if len(text.encode()) > limits.FILE_BYTES:
        message = f"this file is past the limit of {limits.FILE_BYTES // 1_000_000} MB; split it or make it smaller"
        raise Refused.because(message, Place(name))
    return page_from(name, text, problems)._replace(embedded=embedded)


def page_from(name: str, whole: str, problems: list[Problem]) -> Page:
    front = front_matter(whole, name)
    text = "\n" * whole.count("\n", 0, front.end) + whole[front.end :]
    private = is_private(name) or front.hides
    if (line := git_conflict(whole)) is not None:
        advice = "keep one, and remove the <<<<<<<, ======= and >>>>>>> lines"
        problems.append(Problem(Place(name, line + 1), f"two versions of these lines were merged; {advice}"))
        private = True
    elif cause := front.unreadable:
        problems.append(_hidden(cause.place, f"its front matter cannot be read: {cause.message}"))
    elif not private and (doubt := _doubt(name, front, whole)):
        problems.append(doubt)
        private = True
    title = front.fields.get("title")
    orders = (float(each) for each in front.texts(*_ORDER_KEYS) if _NUMBER.fullmatch(each))
    return Page(
        name,
        tidy(text),
        plain_name(title) if isinstance(title, str) else "",
        private,
        (*map(plain_name, front.texts("title", "aliases", "alias", "slug", "id")),),
        order=next(orders, None),
    )


def _doubt(name: str, front: FrontMatter, whole: str) -> Problem | None:
    """Return the warning for a page that is not marked as a draft, but does not seem to be meant for players."""
    if tag := hiding_tag(front.texts("tags", "tag")):
        line, cause, remedy = front.lines.start, f'it has the tag "{tag}"', "remove that tag"
    elif (marked := doubtful_marker(front, whole)) is not None:
        typed = whole.split("\n")[marked].strip()
        quoted = f'the line "{typed}"' if len(typed) <= _LONGEST_QUOTED and "`" not in typed else "one of its lines"
        line, cause = marked, f"{quoted} seems to mark it as a draft"
        remedy = "remove the marker or put it between backticks"
    elif "excalidraw-plugin" in front.fields or name.lower().endswith(".excalidraw.md"):
        line, cause, remedy = 0, "it is an Excalidraw drawing", "export it as a picture, and put that in a page"
    elif has_any(whole, [_TEMPLATER]):
        line, cause = whole.count("\n", 0, whole.index(_TEMPLATER)), "it seems to be a template of Obsidian's"
        remedy = f"remove each `{_TEMPLATER}… %>`"
    else:
        return None
    advice = f"to publish it, {remedy}; to keep it hidden and end this warning, save it as a draft"
    warning = _hidden(Place(name, line + 1), f"{cause}; {advice}")
    return warning._replace(
        in_terminal="a draft has `draft: true` in its front matter, between two `---` lines at the top"
    )


def _hidden(place: Place, cause: str) -> Problem:
    return Problem(place, f"this page is hidden, because {cause}", warning=True, kind=HIDDEN)


def _hiding_copies(pages: list[Page], problems: list[Problem]) -> Iterator[Page]:
    """Make the copies that cloud drives leave private, since a copy may be older than its original's draft marker.

    A name such as "plot 2.md" could be anybody's, so it counts only beside a draft that starts in the same way.
    """
    drafts: dict[str, list[str]] = {}
    for page in (page for page in pages if page.private):
        drafts.setdefault(_first_line(page), []).append(page.file)
    folders = {page.file.rpartition("/")[0] for page in pages}
    like_private = {folder for folder in folders if is_private(f"{original_path(folder)}/")}
    for page in pages:
        alike = drafts.get(_first_line(page), ()) if drafts and not page.private else ()
        if is_conflicted_copy(page.file):
            cause = "it is a conflicted copy, which a cloud drive has made"
        elif not page.private and page.file.rpartition("/")[0] in like_private:
            cause = "its folder looks like a copy of a private one"
        elif original := next((each for each in alike if _may_be_a_copy(page.file, each)), None):
            cause = f"it looks like a copy of the draft {original}"
        else:
            yield page
            continue
        advice = "move what you need into the original and delete the copy, or rename it to publish it"
        problems.append(_hidden(Place(page.file), f"{cause}; {advice}"))
        yield page._replace(private=True)


def _hiding_sub_pages(pages: list[Page]) -> list[Page]:
    """Make the sub-pages of a draft from Notion private, as they are there. They lie in a folder named after it."""
    drafts = {folder: page.file for page in pages if page.private for folder in _notion_folders(page.file)}

    def with_its_draft(page: Page) -> Page:
        folders = accumulate(page.file.split("/")[:-1], "{}/{}".format)
        draft = next((drafts[folder] for folder in folders if folder in drafts), "")
        return page._replace(private=True, draft_above=draft) if draft and not page.private else page

    return list(map(with_its_draft, pages)) if drafts else pages


def _notion_folders(file: str) -> tuple[str, ...]:
    """List the names that Notion may give the folder of a page's sub-pages: with its id, a part of it, or none."""
    if not (found := _NOTION_PAGE.fullmatch(file)):
        return ()
    title, id_ = found.groups()
    return f"{title} {id_}", f"{title} {id_[:4]}-{id_[-4:]}", title, title.rstrip(". ")


def _may_be_a_copy(file: str, original: str) -> bool:
    return is_named_like_a_copy(file, original) or original_path(file) == original


def _first_line(page: Page) -> str:
    return page.title or page.text.lstrip().partition("\n")[0].strip()


def _in_reading_order(pages: list[Page]) -> list[Page]:
    """Put a folder's index first, then its other pages, then its folders. A folder goes by its index's `order`."""
    of_folders = {(*shown_folders(page.file),): page.order for page in pages if _is_index(page.file)}

    @cache
    def above(folder: str) -> list[tuple[int, float, list[str]]]:
        folders = shown_folders(f"{folder}/")
        return [(2, *_rank(each, of_folders.get((*folders[: n + 1],)))) for n, each in enumerate(folders)]

    def key(page: Page) -> list[tuple[int, float, list[str]]]:
        folder, _, name = page.file.rpartition("/")
        return [*above(folder), (0 if _is_index(name) else 1, *_rank(name, page.order))]

    return sorted(pages, key=key)


def _is_index(file: str) -> bool:
    return file.rpartition("/")[2].lower().startswith("index.")


def _rank(name: str, order: float | None) -> tuple[float, list[str]]:
    """Rank by the stated order, or else by the number that a name starts with. Then by name, with 2 before 10."""
    pieces = re.split(r"([0-9]+)", name.lower())
    if order is None:
        order = math.inf if pieces[0] else float(pieces[1])
    return order, [each.zfill(12) if each.isdecimal() else each for each in pieces]
