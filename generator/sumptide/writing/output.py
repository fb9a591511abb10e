"""Bringing the output folder up to date. Only our own files are touched, and either all of them change or none."""

import contextlib
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from io import FileIO
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.patience import patiently
from sumptide.writing.content import Content, bytes_of, checksum, write
from sumptide.writing.digest import read_checked, with_checksum
from sumptide.writing.gitignore import ignore_all
from sumptide.writing.lock import WORK, locked
from sumptide.writing.ownership import find_ours, is_ours, signed
from sumptide.writing.receipt import BuildReceipt
from sumptide.writing.store import Store

_MANIFEST = "manifest"
_SECRET = "arbitrator"
_RECEIPTS = "receipts"
_STAGE = "stage"


class Written(NamedTuple):
    """The addresses of all the site's files, of those that a build changed, and of those that it removed."""

    files: list[str]
    changed: list[str]
    removed: list[str]


class Output:
    """An output folder. A `secret` one holds the Arbitrator's site."""

    def __init__(self, root: Path, *, secret: bool = False) -> None:
        self.root = root.resolve()
        self.secret = secret
        self._work = self.root / WORK
        self.store = Store(self._work / "cache")

    def refuse_if_misplaced(self, campaign: Path, sources: Iterable[Path]) -> None:
        inside = any(self.root.is_relative_to(source.resolve()) for source in sources)
        if inside or campaign.is_relative_to(self.root) or (self.root / "campaign.yaml").exists():
            raise self._refusal("this would mix the site with a campaign's own files; give --out a folder of its own")
        if self.root.exists() and not self.root.is_dir():
            raise self._refusal("this is a file; give --out a folder")
        self._refuse_if_mixed()

    def _refuse_if_mixed(self) -> None:
        """Refuse to put the Arbitrator's site inside the public site's folder, or the other way round."""
        for folder in (*self.root.parents, *_folders_in(self.root)):
            where = "here" if folder == self.root else f"in {folder}"
            if self.secret and _is_public(folder):
                raise self._refusal(
                    f"the public site is {where}, and secrets must stay apart from it; give --out another folder"
                )
            if not self.secret and _is_secret(folder):
                raise self._refusal(
                    f"an --arbitrator build is {where}, with its secrets; delete that, or give --out another folder"
                )

    def unchanged(self, digest: str) -> tuple[Written, list[Problem]] | None:
        """Return the last build's files and warnings, if its inputs had this digest and its files are untouched."""
        data = self.store.get(_RECEIPTS, digest)
        receipt = data and BuildReceipt.loaded(data)
        if not receipt or receipt.checksums.keys() != self._manifest() or not receipt.matches(self.root):
            return None
        # A build that failed or was killed since then may have left files that are no longer public.
        if (self._work / _STAGE).exists() or any(self.store.strays(set(receipt.cache_keys))):
            return None
        return Written(list(receipt.checksums), [], []), receipt.warnings

    def replace(self, files: Mapping[str, Content], *, receipt: tuple[str, list[Problem]] | None = None) -> Written:
        """Replace the site with `files`. Each is signed only as it is used, so that no site is held in memory twice.

        `receipt` is the digest of the build's inputs and its warnings, which `unchanged` needs next time.
        """
        if receipt:
            checksums = {address: checksum(signed(address, files[address])) for address in sorted(files)}
            self.store.keep(_RECEIPTS, receipt[0])
            self.store.put(_RECEIPTS, receipt[0], BuildReceipt(checksums, receipt[1], self.store.wanted()).dumped())
        with locked(self.root):
            self._prepare()
            ours = self._manifest()
            old = self._outdated(files, ours)
            kept = set(files)
            stale = sorted(ours - kept)
            with self._stage() as stage:
                changes = ((self.root / address, signed(address, files[address])) for address in old)
                staged = {path: stage.hold(data, path) for path, data in chain(changes, self.store.unwritten().items())}
                # The new files are listed before they exist, so a build that is killed leaves none unlisted.
                self._write_manifest(ours | kept, stage)
                self._swap(staged, old, stage)
                for address in stale:
                    self._remove(address)
                self._write_manifest(kept, stage)
            self.store.sweep()
        return Written(sorted(kept), list(old), stale)

    def _prepare(self) -> None:
        # A link in place of our working folders would lead the writes, and the sweeping, somewhere else.
        for path in (*self._work.glob("*"), *self._work.glob("cache/*")):
            if path.is_symlink():
                path.unlink()
        if self.secret:
            (self._work / _SECRET).touch()
            ignore_all(self.root)

    def _manifest(self) -> set[str]:
        """Return the addresses of our files, leaving out any that could lead out of the folder."""
        listed = read_checked(self._work / _MANIFEST)
        if listed is None:
            return set(find_ours(self.root))
        return {
            address
            for address in listed.decode(errors="replace").splitlines()
            if not ("/." in f"/{address}" or "\\" in address or ":" in address or address[:1] in "/")
        }

    def _outdated(self, wanted: Mapping[str, Content], ours: set[str]) -> dict[str, bytes | None]:
        """Return the files to write, each with its present content. PDFs come first, as a viewer may hold one open."""
        problems = [
            Problem(Place(str(self.root / folder), 0), "the site needs a folder here; move your file or link away")
            for folder in {address.rpartition("/")[0] for address in wanted} - {""}
            if not self._can_be_folder(self.root / folder)
        ]
        old: dict[str, bytes | None] = {}
        for address in sorted(wanted, key=lambda each: not each.endswith(".pdf")) if not problems else ():
            # The path stays text, since making a Path takes longer than reading a small file.
            path = f"{self.root}{os.sep}{address}"
            try:
                with FileIO(path) as file:
                    present = file.readall()
            except FileNotFoundError:
                old[address] = None
                continue
            except OSError as error:
                raise _failure(Path(path), error) from None
            if present != bytes_of(signed(address, wanted[address])):
                old[address] = present
                if address not in ours and not is_ours(self.root, address):
                    message = "this file is yours, and the site needs its name; move it, or give --out another folder"
                    problems.append(Problem(Place(str(Path(path)), 0), message))
        if problems:
            raise Refused(problems)
        return old

    def _can_be_folder(self, folder: Path) -> bool:
        return folder.resolve() == folder and (folder.is_dir() or not folder.exists())

    @contextlib.contextmanager
    def _stage(self) -> Iterator["_Stage"]:
        folder = self._work / _STAGE
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield _Stage(folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def _write_manifest(self, addresses: set[str], stage: "_Stage") -> None:
        path, listed = self._work / _MANIFEST, "\n".join(sorted(addresses)).encode()
        if read_checked(path) != listed:
            patiently(stage.hold(with_checksum(listed, _MANIFEST), path).replace, path)

    def _swap(self, staged: Mapping[Path, Path], old: Mapping[str, bytes | None], stage: "_Stage") -> None:
        """Move the staged files into place. If one cannot be moved, put back the files that were replaced."""
        for folder in {path.parent for path in staged}:
            folder.mkdir(parents=True, exist_ok=True)
        for done, (path, held) in enumerate(staged.items()):
            try:
                patiently(held.replace, path)
            except OSError as error:
                for address, data in list(old.items())[:done]:
                    back = self.root / address
                    back.unlink() if data is None else patiently(stage.hold(data, back).replace, back)
                raise _failure(path, error) from None

    def _remove(self, address: str) -> None:
        path = self.root / address
        if path.parent.resolve() != path.parent or path.is_dir():
            return
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise _failure(path, error) from None
        with contextlib.suppress(OSError):
            os.removedirs(path.parent)

    def _refusal(self, message: str) -> Refused:
        return Refused.because(message, Place(str(self.root), 0))


class _Stage:
    """A folder where new files are written first, so that a full disk stops a build before it changes anything."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._count = 0

    def hold(self, content: Content, meant_for: Path) -> Path:
        self._count += 1
        held = self._folder / str(self._count)
        try:
            write(content, held)
        except OSError as error:
            raise _failure(meant_for, error) from None
        return held


def _folders_in(root: Path) -> Iterator[Path]:
    """Yield a folder and every folder that would be uploaded with it. Links are yielded, but not searched."""
    yield root
    for folder, folders, _ in os.walk(root):
        folders[:] = [name for name in folders if name not in (WORK, ".git")]
        yield from (Path(folder, name) for name in folders)


def _is_secret(folder: Path) -> bool:
    """Tell whether a folder holds the Arbitrator's site. A copy may lack the hidden marker, so check its page too."""
    return os.path.lexists(folder / WORK / _SECRET) or is_ours(folder, "private.html")


def _is_public(folder: Path) -> bool:
    return is_ours(folder, "index.html") and not _is_secret(folder)


def _failure(path: Path, error: OSError) -> Refused:
    advice = "; if it is open in another program, close it" if isinstance(error, PermissionError) else ""
    return Refused.because(f"this cannot be written: {error.strerror}{advice}", Place(str(path), 0))
