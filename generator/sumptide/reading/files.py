"""Finding the pictures and downloads that a text names, however their paths are typed, and checking what they are."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from sumptide.model import limits
from sumptide.model.memo import Memo
from sumptide.model.names import listed, near, offer
from sumptide.model.problem import DeadLink, Invalid, LeftOut, Refused
from sumptide.reading.folder import PRIVATE, Folder, is_private

PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".svg", ".heic", ".heif", ".hif", ".avif", ".bmp")
# The campaign's own sources are not among these, nor is anything that a browser would run.
DOWNLOADS = (".pdf", ".zip", ".txt", ".csv", ".odt", ".ods", ".docx", ".xlsx", ".stl", ".mp3", ".ttf", ".otf", ".woff2")
NEVER_PUBLISHED = "is private or a draft, and so is never published; move it, or remove the link"

_SEARCHED = re.compile(rf"_?(pages|assets|attachments|images|img|media|resources|static|{PRIVATE})", re.IGNORECASE)
# A name that starts with _ marks a draft, except for the names that cameras and note-taking programs give.
_NOT_A_DRAFT = re.compile(r"[^_.].*|_[A-Z0-9]{2,3}_?\d{4}.*|_(attachments|assets|images|media|resources)")
_examined: Memo[Any] = Memo()
T = TypeVar("T")


class Source(NamedTuple):
    """A file that has been found and checked. Its bytes are read again when they are needed, and never held."""

    name: str
    is_picture: bool
    origin: Folder | bytes
    """The folder that holds it, or its bytes if it is embedded in a text."""
    warning: str = ""
    """What its published copy will lack, if anything."""

    def read(self) -> bytes:
        return self.origin if isinstance(self.origin, bytes) else self.origin.large(self.name)

    def examined(self, work: Callable[[bytes], T]) -> T:
        """Return what `work` makes of the file's bytes. They are not read again until the file changes."""
        version = self.origin if isinstance(self.origin, bytes) else self.origin.version(self.name)
        found: T = _examined.get((self.name, work), version, lambda: work(self.read()))
        return found


def spellings(typed: str) -> list[str]:
    """List the paths that a link may mean: first read as a web address, and last letter for letter."""
    path = typed.strip().strip("\"'“”").replace("\\", "/")
    if "%" not in path and "#" not in path and "?" not in path:
        return [path]
    return list(dict.fromkeys((unquote(path.partition("#")[0].partition("?")[0]), unquote(path), path)))


def best_fits(wanted: Sequence[str], known: Iterable[tuple[Sequence[str], str]]) -> list[str]:
    """Find the things whose paths share the longest ending with `wanted`. `known` pairs each path with its thing."""
    fits: dict[int, dict[str, None]] = {}
    for steps, thing in known:
        pairs = list(zip(reversed(wanted), reversed(steps), strict=False))
        shared = next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))
        fits.setdefault(shared, {})[thing] = None
    return list(fits[max(fits)]) if fits and max(fits) else []


def embedded(uri: str) -> Source:
    """Check the picture in a `data:` address. Raises Invalid."""
    from sumptide.reading.pictures import check_picture
    from sumptide.reading.svg import data_of

    check_picture(data := data_of(uri))
    return Source("picture", True, data)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Files:
    """A folder's pictures and downloads. Names are matched to the disk's spelling, so that all systems agree."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._sources: dict[str, Source] = {}

    def source(self, typed: str, under: str = "") -> Source:
        """Find and check a file. Raises DeadLink if there is none to publish, and Invalid if it is damaged."""
        name = self.find(typed, under)
        if name not in self._sources:
            self._sources[name] = self._checked(name)
        return self._sources[name]

    def picture(self, typed: str) -> Source:
        if not (source := self.source(typed)).is_picture:
            raise Invalid(f"{source.name}: this is not a picture; name a JPEG, PNG or SVG")
        return source

    def has(self, typed: str, under: str) -> bool:
        return any(self._exactly(path, under) for path in spellings(typed))

    def find(self, typed: str, under: str = "") -> str:
        """Find a file from `under`, from the top or from assets/. Failing those, take the one whose path ends alike."""
        paths = spellings(typed)
        for path in paths:
            if name := self._exactly(path, under):
                if not self._may_publish(name):
                    raise DeadLink(f'"{typed}" {NEVER_PUBLISHED}')
                return name
        if is_private(paths[0]) and not self.folder.secrets:
            raise DeadLink(f'"{typed}" {NEVER_PUBLISHED}')
        for path in paths:
            steps = _folded(path).split("/")
            if fits := best_fits(steps, self._by_name.get(steps[-1], ())):
                if len(fits) > 1:
                    raise DeadLink(f'"{typed}" fits several files; type {offer(fits)}')
                return fits[0]
        likely = near(posixpath.basename(paths[0])[: limits.NAME_LENGTH], self._by_name)
        hint = f"did you mean {offer([self._by_name[name][0][1] for name in likely])}?"
        raise DeadLink(
            f'there is no file "{typed[:200]}"; {hint if likely else "put it in assets/, and type its name"}'
        )

    def _exactly(self, path: str, under: str) -> str | None:
        names = (posixpath.normpath(posixpath.join(start, path.lstrip("/"))) for start in (under, "", "assets"))
        return next(filter(None, map(self._spelt, names)), None)

    def _spelt(self, name: str) -> str | None:
        found = ""
        for step in name.split("/"):
            names = self.folder.names(found)
            same = [step] if step in names else [each for each in names if _folded(each) == _folded(step)]
            if not same:
                return None
            found = posixpath.join(found, same[0])
        return None if names[same[0]] else found

    def _may_publish(self, name: str) -> bool:
        """Tell whether a file is public. Nothing in a built site is, since that may be the Arbitrator's own."""
        steps = name.split("/")
        in_a_site = any(".sumptide" in self.folder.names("/".join(steps[:depth])) for depth in range(1, len(steps)))
        public = not is_private(name) and all(map(_NOT_A_DRAFT.fullmatch, steps))
        return (public or self.folder.secrets) and not in_a_site

    @cached_property
    def _by_name(self) -> Mapping[str, list[tuple[list[str], str]]]:
        files: dict[str, list[tuple[list[str], str]]] = {}
        for name in self._walk(""):
            if name.lower().endswith(PICTURES + DOWNLOADS) and self._may_publish(name):
                steps = _folded(name).split("/")
                files.setdefault(steps[-1], []).append((steps, name))
        return files

    def _walk(self, under: str) -> Iterator[str]:
        for each, is_folder in self.folder.names(under).items():
            name = posixpath.join(under, each)
            if each.startswith("."):
                continue
            if not is_folder:
                yield name
            elif (under or _SEARCHED.fullmatch(each)) and not (self.folder.root / name).is_symlink():
                yield from self._walk(name) if name.count("/") < limits.NESTING else ()

    def _checked(self, name: str) -> Source:
        """Check a file, and tell by its content whether it is a picture."""
        suffix = posixpath.splitext(name)[1].lower()
        if suffix and suffix not in PICTURES + DOWNLOADS:
            raise DeadLink(
                f'"{name}" is not a kind of file that is published; use a picture, or {offer(DOWNLOADS, 20)}'
            )
        try:
            error, warning, left_out = Source(name, False, self.folder).examined(_as_a_picture)
        except Refused as refusal:
            raise Invalid(f"{name}: {refusal.problems[0].message}") from None
        if left_out:
            raise LeftOut(f"{name}: {error}")
        if error and suffix not in DOWNLOADS:
            raise Invalid(f"{name}: {error}")
        return Source(name, not error, self.folder, warning and f"{name}: {warning}")


class _Verdict(NamedTuple):
    error: str = ""
    """Why the file cannot be shown as a picture."""
    warning: str = ""
    """What would be missing from it."""
    left_out: bool = False


def _as_a_picture(data: bytes) -> _Verdict:
    from sumptide.reading.pictures import check_picture

    try:
        if data.startswith(b"PK"):
            _check_archive(data)
        linked = check_picture(data)
    except Invalid as invalid:
        return _Verdict(str(invalid), left_out=isinstance(invalid, LeftOut))
    names = listed([f'"{spellings(path)[0].rpartition("/")[2][:200]}"' for path in dict.fromkeys(linked)][:5])
    advice = "embed that in the drawing (in Inkscape, right-click it and choose Embed Image), or export it all as a PNG"
    return _Verdict(
        warning=f"this drawing is shown without {names}, which it only links to; {advice}" if linked else ""
    )


def _check_archive(data: bytes) -> None:
    """Raise LeftOut if a ZIP file holds a photo that has metadata, and cannot be cleaned of it."""
    from sumptide.reading.archives import UNREADABLE, photos_with_metadata

    try:
        for _ in photos_with_metadata(data, PICTURES):
            pass
    except LeftOut:
        raise
    except UNREADABLE:
        return
