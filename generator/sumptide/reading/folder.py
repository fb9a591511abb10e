"""Reading files from one folder, and from nowhere else."""

import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import FileIO
from pathlib import Path, PurePosixPath
from stat import S_ISREG
from zlib import crc32

from sumptide.model import limits
from sumptide.model.problem import Place, Refused
from sumptide.reading.patience import patiently

PRIVATE = "private"
FILES = ("campaign", "gangs", "territories", "rules", "pack")
INBOX = "inbox.yaml"
"""The record of the players' messages that have been dealt with. Only the inbox reads it."""
MUNDA = "munda.yaml"
"""The ids that the campaign has in Munda Manager. Only `sync` reads it."""
OWN_FILES = (*(f"{stem}.{ending}" for stem in FILES for ending in ("yaml", "yml")), INBOX, MUNDA)
"""The names of the campaign's own files at the top of its folder. Git may commit these."""
FOLDERS = ("cycles", "pages", "scenarios", "assets", PRIVATE)
Edits = Mapping[str, str | bytes | None]
_PRIVATE = re.compile(r"(?:^|/)_?(?:private|drafts?)/", re.IGNORECASE)
_CLUTTER = re.compile(r"[._].*|.*~|#.*#|thumbs\.db|desktop\.ini", re.IGNORECASE)
# Until a file is this many seconds old, it may be saved again and keep its time.
_COARSEST_TICK = 3
# On Windows, st_ctime is when a file was made.
_CTIME_FOLLOWS_SAVES = os.name != "nt"
_END_BYTES = 2**16
# These are how a JPEG, a PNG, a WebP and a HEIC or AVIF start.
_COMPRESSED = re.compile(rb"\xff\xd8|\x89PNG|RIFF....WEBP|....ftyp", re.DOTALL)


def is_private(name: str) -> bool:
    """Tell whether a file lies in a folder that only the Arbitrator's build reads."""
    return bool(_PRIVATE.search(name))


class Folder:
    """A campaign's or a pack's folder. The names of its files are relative to it, with forward slashes.

    `edits` stand in for files, so that a change can be checked before it is written. None is a removed file.
    `label` goes in front of names in messages. Private folders are read only with `secrets`.
    """

    def __init__(self, root: Path, edits: Edits | None = None, *, label: str = "", secrets: bool = False) -> None:
        self.root = Path(os.path.realpath(root))
        self.label = label
        self.secrets = secrets
        self.seen: dict[str, bytes] = {}
        """Every file that has been read."""
        self._edits = edits or {}
        self._names: dict[str, dict[str, bool]] = {}
        self._plain: set[str] = set()
        """The names that need no check for leading outside, as they are not links and their folder has been checked."""

    @property
    def edited(self) -> list[str]:
        return list(self._edits)

    def with_secrets(self) -> "Folder":
        return Folder(self.root, self._edits, label=self.label, secrets=True)

    def place(self, name: str, line: int = 1) -> Place:
        return Place(self.label + name, line)

    def has(self, name: str) -> bool:
        if name in self._edits:
            return self._edits[name] is not None
        return name in self._plain or os.path.lexists(self.root / name)

    def has_yaml(self, stem: str) -> bool:
        return self.has(f"{stem}.yaml") or self.has(f"{stem}.yml")

    def yaml_name(self, stem: str) -> str:
        """Return the name of a YAML file with the ending that the user gave it, or with .yaml if it is missing."""
        long, short = f"{stem}.yaml", f"{stem}.yml"
        if self.has(long) and self.has(short):
            raise Refused.because(f"{long} is here as well; move this file's entries into it", self.place(short))
        return short if self.has(short) else long

    def listing(self, under: str = "") -> list[str]:
        """List what is directly in a folder, except names that start with _ and the clutter that programs leave."""
        return sorted(self._contents(under))

    def _contents(self, under: str) -> dict[str, os.DirEntry[str] | None]:
        prefix = f"{under}/" if under else ""
        path = self._confined(under)
        try:
            found: dict[str, os.DirEntry[str] | None] = (
                {prefix + e.name: e for e in os.scandir(path)} if path.exists() else {}
            )
        except OSError as error:
            raise self._unreadable(under, error) from None
        found = {name: entry for name, entry in found.items() if not _CLUTTER.fullmatch(name.removeprefix(prefix))}
        if under:
            self._plain.update(name for name, entry in found.items() if entry and not entry.is_symlink())
        found |= {name: None for name in self._edits if name.rpartition("/")[0] == under}
        return {name: entry for name, entry in found.items() if self._edits.get(name, "") is not None}

    def walk(self, under: str) -> Iterator[str]:
        edited = (name.removeprefix(f"{under}/") for name in self._edits if name.startswith(f"{under}/"))
        new_folders = {f"{under}/{name.partition('/')[0]}": None for name in edited if "/" in name}
        for name, entry in sorted((new_folders | self._contents(under)).items()):
            if entry.is_dir(follow_symlinks=False) if entry else name in new_folders:
                if name.count("/") >= limits.NESTING:
                    raise Refused.because(f"folders nest past the limit of {limits.NESTING}", self.place(name, 0))
                if self.secrets or not is_private(f"{name}/"):
                    yield from self.walk(name)
            else:
                yield name

    def names(self, under: str) -> Mapping[str, bool]:
        """List everything directly in a folder as the disk spells it, with whether each is a folder."""
        if under not in self._names:
            found: dict[str, bool] = {}
            with suppress(OSError):
                found = {entry.name: entry.is_dir() for entry in os.scandir(self.root / under)}
            prefix = f"{under}/" if under else ""
            for name in (name for name in self._edits if name.startswith(prefix)):
                first, deeper, _ = name.removeprefix(prefix).partition("/")
                found[first] = bool(deeper)
            self._names[under] = {
                name: found[name] for name in sorted(found) if self._edits.get(prefix + name, "") is not None
            }
        return self._names[under]

    def data(self, name: str, limit: int = limits.ASSET_BYTES) -> bytes:
        self.seen[name] = self.large(name, limit)
        return self.seen[name]

    def large(self, name: str, limit: int = limits.ASSET_BYTES) -> bytes:
        """Read a picture or a download. Unlike `data`, this does not keep the bytes in `seen`."""
        if isinstance(edit := self._edits.get(name), bytes):
            return edit
        path, facts = self._file(name)
        if facts.st_size > limit:
            message = f"this file is past the limit of {limit // 1_000_000} MB; split it or make it smaller"
            raise Refused.because(message, self.place(name))
        try:
            with patiently(FileIO, path) as file:
                return file.readall()
        except OSError as error:
            raise self._unreadable(name, error) from None

    def version(self, name: str) -> object:
        """Return a value that changes whenever a large file does. If that is in doubt, the value equals nothing."""
        if name in self._edits:
            return self._edits[name]
        path, facts = self._file(name)
        if time.time() - max(facts.st_mtime, facts.st_ctime) < _COARSEST_TICK:
            return object()
        return path, facts.st_ino, facts.st_size, facts.st_mtime_ns, _other_sign_of_change(path, facts)

    def _file(self, name: str) -> tuple[str, os.stat_result]:
        # The path stays text, since making a Path takes longer than reading a small file.
        path = f"{self.root}/{name}" if name in self._plain else str(self._confined(name))
        try:
            # A pipe or a device would never finish being read.
            if S_ISREG((facts := os.stat(path)).st_mode):  # noqa: PTH116
                return path, facts
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            raise self._unreadable(name, error) from None
        raise Refused.because("there is no such file; check its name", self.place(name, 0))

    def text(self, name: str, limit: int = limits.FILE_BYTES) -> str:
        """Read a text file, with `\\n` for every kind of line ending."""
        edit = self._edits.get(name)
        data = edit.encode(errors="surrogatepass") if isinstance(edit, str) else self.data(name, limit)
        if len(data) > limit:
            raise Refused.because(
                f"this file would pass the limit of {limit // 1_000_000} MB; start another",
                self.place(name),
            )
        return decode(data, self.label + name)

    def _confined(self, name: str) -> Path:
        path = Path(os.path.realpath(self.root / name))
        if not path.is_relative_to(self.root):
            raise Refused.because("this leads out of its folder; put a copy of the file in", self.place(name, 0))
        inside = PurePosixPath(path.relative_to(self.root).as_posix().lower())
        if is_private(f"{inside}/") and not self.secrets:
            raise Refused.because("this is in a private folder, which is never published; move it", self.place(name, 0))
        if any(part.startswith(".") for part in inside.parts):
            raise Refused.because("this is a hidden file, which is never read; rename it", self.place(name, 0))
        return path

    def _unreadable(self, name: str, error: OSError) -> Refused:
        return Refused.because(f"this cannot be read: {error.strerror}", self.place(name or ".", 0))


def _other_sign_of_change(path: str, facts: os.stat_result) -> object:
    """Return something that changes even when a program saves a picture with its old time and size.

    On Windows that is a checksum of both ends of a compressed picture. It keeps its exact size only if just its
    metadata has changed, and that lies at the ends. Any other file there counts as changed.
    """
    if _CTIME_FOLLOWS_SAVES:
        return facts.st_ctime_ns
    with suppress(OSError), Path(path).open("rb") as file:
        if _COMPRESSED.match(start := file.read(_END_BYTES)):
            file.seek(max(0, facts.st_size - _END_BYTES))
            return crc32(file.read(), crc32(start))
    return object()


def decode(data: bytes, file: str) -> str:
    """Turn a file's bytes into text, with `\\n` for every kind of line ending."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(data, Place(file, data.count(b"\n", 0, error.start) + 1)) from None
    if "\0" in text:
        raise _not_utf8(data, Place(file))
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _not_utf8(data: bytes, place: Place) -> Refused:
    saved_as = "UTF-16" if b"\0" in data else "ANSI"
    advice = 'in your editor, choose "Save as" and the encoding UTF-8'
    return Refused.because(
        f"this file is not UTF-8 text, most likely because it was saved as {saved_as}; {advice}", place
    )
