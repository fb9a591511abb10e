"""Files that are written whole: the club's pages, private notes, and any YAML file that has to be mended by hand."""

from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from sumptide.commands.forms.answers import Upload
from sumptide.commands.plan import Plan
from sumptide.editing.draft import Draft
from sumptide.editing.journal import content, target
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.reading.folder import PRIVATE, Folder, decode, is_private
from sumptide.reading.pages import SUFFIXES
from sumptide.render.links.slugs import slug

_YAML = (".yaml", ".yml")


def is_page(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_editable(root: Path, name: str) -> bool:
    try:
        return target(root, name).is_file() and (is_page(name) or name.lower().endswith(_YAML))
    except (Refused, OSError, ValueError):
        return False


def text_of(root: Path, name: str) -> str | None:
    target(root, name)
    data = content(root, name)
    return None if data is None else decode(data, name)


def new_page(root: Path, title: str, *, private: bool) -> str:
    """A name that no file has."""
    stem, folder = f"{PRIVATE if private else 'pages'}/{slug(title)}", Folder(root)
    names = (f"{stem}{f'-{n}' * (n > 1)}.md" for n in range(1, 10_000))
    return next(name for name in names if not folder.has(name))


def photo_for(page: str, upload: Upload) -> tuple[str, bytes]:
    """A clean copy, and its name. That of a private note stays private."""
    from sumptide.render.pictures.drawing import clean_photo

    data, suffix = clean_photo(upload.data, upload.name)
    return f"{PRIVATE if is_private(page) else 'assets'}/photos/{sha256(data).hexdigest()[:10]}{suffix}", data


def rewritten(root: Path, name: str, text: str | None, photos: Mapping[str, bytes] = {}) -> Draft:
    """With the line endings that the file has, and those of the photos that it shows. None removes the file."""
    draft = Draft(root)
    if text is None:
        return draft.with_file(name, None)
    for photo in (photo for photo in photos if photo in text):
        draft = draft.with_file(photo, photos[photo])
    newline = "\r\n" if b"\r\n" in (content(root, name) or b"") else "\n"
    lines = text.replace("\r\n", "\n").removesuffix("\n") + "\n"
    return draft.with_file(name, lines.replace("\n", newline).encode())


def checked(title: str, draft: Draft, known: Collection[Problem]) -> Plan:
    """It may leave mistakes that were `known`, and add none."""
    errors = errors_among(known)
    return Plan(title, draft, draft.check(known=errors), [], mends=bool(errors))


def yaml_files(root: Path) -> Iterator[str]:
    folder = Folder(root)
    names = (*folder.listing(), *folder.listing("scenarios"), *folder.listing("cycles"))
    return (name for name in names if name.lower().endswith(_YAML) and is_editable(root, name))
