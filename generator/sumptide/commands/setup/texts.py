"""Files that are written whole: the club's pages, private notes, and any YAML file that has to be mended by hand."""

from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sumptide.commands.forms.answers import Upload
from sumptide.commands.plan import Plan
from sumptide.commands.setup.draft_switch import marked
from sumptide.editing.draft import Draft
from sumptide.editing.journal import content, target
from sumptide.model.problem import Place, Problem, Refused, errors_among
from sumptide.reading.folder import PRIVATE, Folder, decode, is_private
from sumptide.reading.pages import SUFFIXES, page_from, read_pages
from sumptide.render.context import page_title
from sumptide.render.links.slugs import slug

_YAML = (".yaml", ".yml")
_UNREADABLE_LETTER = "\ufffd"


class StoredText(NamedTuple):
    """A file's text, as an editor can show it."""

    text: str
    undecodable: Problem | None = None
    """The reason why some letters could not be read. Each of those is a � in `text`."""

    def require_letters(self, name: str, typed: str) -> None:
        """Refuse to save a text that still has a � in place of a letter, because the letter would be lost."""
        if self.undecodable and (at := typed.find(_UNREADABLE_LETTER)) >= 0:
            message = f"a letter here could not be read; type it again in place of the {_UNREADABLE_LETTER}"
            raise Refused.because(message, Place(name, typed.count("\n", 0, at) + 1))


def is_page(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def title_of(name: str, text: str) -> str:
    """Return what the desk calls a file: a page's title, or any other file's path."""
    return page_title(page_from(name, text, [])) if is_page(name) else name


def is_editable(root: Path, name: str) -> bool:
    try:
        return target(root, name).is_file() and (is_page(name) or name.lower().endswith(_YAML))
    except (Refused, OSError, ValueError):
        return False


def is_public(root: Path, name: str, text: str | None = None) -> bool:
    """Tell whether a build would give this page to players, as it is now or with a new `text`."""
    folder = Folder(root, None if text is None else {name: text})
    return any(page.file == name and not page.private for page in read_pages(folder, "pages", []))


def draft_above(root: Path, name: str, text: str) -> str:
    """Return the title of the draft that would keep a page with this text private as its sub-page, if any."""
    files = (page.draft_above for page in read_pages(Folder(root, {name: text}), "pages", []) if page.file == name)
    return next((title_of(file, stored_text(root, file).text) for file in files if file), "")


def made_public_with(name: str, draft: Draft) -> list[str]:
    """Return the titles of the other pages that a change to one page makes public, such as its sub-pages."""
    hidden = {page.file for page in read_pages(Folder(draft.root), "pages", []) if page.private} - {name}
    pages = read_pages(Folder(draft.root, draft.files), "pages", []) if hidden else ()
    return [page_title(page) for page in pages if page.file in hidden and not page.private]


def stored_text(root: Path, name: str) -> StoredText:
    """Read one of the campaign's own files. A file that is missing is empty."""
    target(root, name)
    data = content(root, name) or b""
    try:
        return StoredText(decode(data, name))
    except Refused as refusal:
        text = data.decode("utf-8-sig", "replace").replace("\0", _UNREADABLE_LETTER)
        return StoredText(text.replace("\r\n", "\n"), refusal.problems[0])


def new_page(root: Path, title: str, *, private: bool) -> str:
    """Choose a file name for a new page that no file has yet."""
    stem, folder = f"{PRIVATE if private else 'pages'}/{slug(title)}", Folder(root)
    names = (f"{stem}{f'-{n}' * (n > 1)}.md" for n in range(1, 10_000))
    return next(name for name in names if not folder.has(name))


def photo_for(page: str, upload: Upload) -> tuple[str, bytes]:
    """Make a clean copy of a photo, and name it. The photo of a private note goes into the private folder."""
    from sumptide.render.pictures.drawing import clean_photo

    data, suffix = clean_photo(upload.data, upload.name)
    return f"{PRIVATE if is_private(page) else 'assets'}/photos/{sha256(data).hexdigest()[:10]}{suffix}", data


def rewritten(root: Path, name: str, text: str | None, photos: Mapping[str, bytes] = {}) -> Draft:
    """Give a file a new text, in the line endings that it has, and add the photos that it shows. None removes it."""
    if text is None:
        return _without(root, name)
    draft = Draft(root)
    for photo in (photo for photo in photos if photo in text):
        draft = draft.with_file(photo, photos[photo])
    return _with_text(draft, name, text)


def _without(root: Path, name: str) -> Draft:
    """Remove a file. If it is a draft with sub-pages, mark those as drafts, or they would become public."""
    draft = Draft(root).with_file(name, None)
    for page in (page for page in read_pages(Folder(root), "pages", []) if page.draft_above == name):
        draft = _with_text(draft, page.file, marked(stored_text(root, page.file).text, draft=True))
    return draft


def _with_text(draft: Draft, name: str, text: str) -> Draft:
    newline = "\r\n" if b"\r\n" in (content(draft.root, name) or b"") else "\n"
    lines = text.replace("\r\n", "\n").removesuffix("\n") + "\n"
    return draft.with_file(name, lines.replace("\n", newline).encode())


def checked(title: str, draft: Draft, known: Collection[Problem]) -> Plan:
    """Make a plan of a change, which may leave the mistakes that were `known` but add none."""
    errors = errors_among(known)
    return Plan(title, draft, draft.check(known=errors), [], mends=bool(errors))


def yaml_files(root: Path) -> Iterator[str]:
    folder = Folder(root)
    names = (*folder.listing(), *folder.listing("scenarios"), *folder.listing("cycles"))
    return (name for name in names if name.lower().endswith(_YAML) and is_editable(root, name))
