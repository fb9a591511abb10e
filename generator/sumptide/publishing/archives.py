"""Zip files: the site for any host, and a backup of the campaign that can be restored anywhere."""

import io
import os
import re
import time
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from sumptide.editing.draft import Draft
from sumptide.model import limits
from sumptide.model.names import child, fold
from sumptide.model.nodes import Scalar
from sumptide.model.problem import Refused
from sumptide.reading.files import DOWNLOADS, PICTURES
from sumptide.reading.finding import BACKUP_NOTICE
from sumptide.reading.folder import Folder, is_private
from sumptide.reading.pack import built_in_packs, find_pack
from sumptide.reading.yaml_nodes import read_yaml
from sumptide.writing.content import Content, bytes_of
from sumptide.writing.gitignore import keep_secrets_from_git
from sumptide.writing.lock import WORK

_PACKED_ALREADY = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".pdf", ".zip")
_NOTICE = """This backup holds private/ and every draft, and photos as they were saved. Do not give it to players.

To go back to it, choose "Restore a backup" on the desk's start screen, or unpack it and open the folder.
"""
_NO_PACK = """
If this campaign's pack was outside its folder, the pack is NOT in this backup, because campaign.yaml had a mistake.
"""
_OF_A_PACK = re.compile(r"pack\.ya?ml|scenarios/[^/]+|(readme|licen[cs]e)[^/]*", re.IGNORECASE)
# Git runs the programs that its own folder names, and Windows knows that folder by a short name too.
_NEVER_COPIED = (".git", "git~1", WORK)
_NO_BACKUP = "this is not a backup of a campaign; choose the zip that Make a backup gave you"
_UNPACK_IT = "unpack it yourself, and open the folder"


def _zipped(files: Iterable[tuple[str, Content]]) -> bytes:
    buffer, now = io.BytesIO(), time.localtime()[:6]
    with ZipFile(buffer, "w") as archive:
        for name, content in files:
            member = ZipInfo(name, now)
            # Python's own default would keep a web server from reading the file.
            member.external_attr = 0o100644 << 16
            method = ZIP_STORED if name.lower().endswith(_PACKED_ALREADY) else ZIP_DEFLATED
            archive.writestr(member, bytes_of(content), method)
    return buffer.getvalue()


def site_zip(files: Mapping[str, Content]) -> bytes:
    return _zipped((address, files[address]) for address in sorted(files))


def backup_zip(root: Path) -> bytes:
    """Pack a campaign and its pack into a folder of its name, without git's files, the steps to undo or any site."""
    root, notice = root.resolve(), _NOTICE
    files: dict[str, Content] = dict(_files_in(root))
    try:
        files |= _with_its_pack(root, files)
    except Refused:
        notice += _NO_PACK
    inside = ((f"{root.name}/{name}", content) for name, content in files.items())
    return _zipped([(BACKUP_NOTICE, notice.encode()), *inside])


def _files_in(root: Path, under: str = "", above: tuple[Path, ...] = ()) -> Iterator[tuple[str, Path]]:
    """Give each file under a folder, with its name. A link is followed only if it stays inside the folder."""
    for path in sorted((root / under).iterdir()):
        real = Path(os.path.realpath(path))
        if path.name.lower() in _NEVER_COPIED or not real.is_relative_to(root):
            continue
        if path.is_file():
            yield under + path.name, path
        elif path.is_dir() and real not in (root, *above) and not _is_made_by_a_program(path):
            yield from _files_in(root, f"{under}{path.name}/", (*above, real))


def _is_made_by_a_program(folder: Path) -> bool:
    """Tell a built site, another campaign with its journal, or a Python environment."""
    return (folder / WORK).exists() or (folder / "pyvenv.cfg").exists()


def _with_its_pack(root: Path, files: Mapping[str, Content]) -> dict[str, Content]:
    """Return the files that put a club's own pack inside the campaign's folder, and name it there."""
    folder = Folder(root)
    if (settings := read_yaml(folder, "campaign", [])) is None:
        raise Refused([])
    typed = child(settings, "rules")
    if not (isinstance(typed, Scalar) and typed) or fold(typed) in built_in_packs():
        return {}
    pack = find_pack(typed, folder)
    added: dict[str, Content] = {}
    if pack.root.is_relative_to(root):
        home = pack.root.relative_to(root).as_posix()
        # A bare name could be that of a built-in pack.
        home = f"./{home}" if fold(home) in built_in_packs() else home
    else:
        taken = {name.partition("/")[0].lower() for name in files}
        home = next(name for n in range(1, len(taken) + 2) if (name := "pack" + f"-{n}" * (n > 1)) not in taken)
        added = {f"{home}/{name}": path for name, path in _files_of_pack(pack.root)}
    if home != typed:
        name = folder.yaml_name("campaign")
        added[name] = Draft(root).with_values(name, 0, {"rules": home}).document(name).text.encode()
    return added


def _files_of_pack(root: Path) -> Iterator[tuple[str, Path]]:
    """Give a pack's own files, and the pictures and downloads that they name. Its folder may hold much else."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", unquote(text)).casefold()

    files = dict(_files_in(root))
    own = [name for name in files if _OF_A_PACK.fullmatch(name)]
    said = plain("".join(files[name].read_text("utf-8", "replace") for name in own))
    for name, path in files.items():
        is_named = name.lower().endswith(PICTURES + DOWNLOADS) and plain(path.name) in said
        if name in own or (is_named and not is_private(name)):
            yield name, path


class Backup(NamedTuple):
    """A zip file that has been checked, and found to hold one campaign."""

    archive: ZipFile
    name: str
    """The name of the campaign's folder. It is empty if the campaign lies at the top of the zip."""
    members: dict[str, ZipInfo]
    """The campaign's files, by their names inside its folder."""


def read_backup(file: IO[bytes]) -> Backup:
    """Check a zip file without unpacking it. Anybody may have made it, so no path may lead out of its folder."""
    try:
        archive = ZipFile(file)
    except (BadZipFile, NotImplementedError, ValueError, OSError):
        raise Refused.because(_NO_BACKUP) from None
    members = [each for each in archive.infolist() if not each.filename.endswith(("/", "\\"))]
    if len(members) > limits.BACKUP_FILES:
        raise Refused.because(f"this backup is past the limit of {limits.BACKUP_FILES:,} files; {_UNPACK_IT}")
    if sum(each.file_size for each in members) > limits.BACKUP_BYTES:
        most = limits.BACKUP_BYTES // 1_000_000
        raise Refused.because(f"this backup unpacks to more than the limit of {most:,} MB; {_UNPACK_IT}")
    # Python cannot hold the other methods to the size that a file claims.
    if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or each.flag_bits & 1 for each in members):
        raise Refused.because(f"this zip has a password, or is packed in an unusual way; {_UNPACK_IT}")
    paths = {_steps(each.filename): each for each in members}
    homes = [steps[:-1] for steps in paths if steps[-1] in ("campaign.yaml", "campaign.yml")]
    depth = min(map(len, homes), default=0)
    match list({home for home in homes if len(home) == depth}):
        case [home]:
            inside = {steps[depth:]: each for steps, each in paths.items() if steps[:depth] == home and steps[depth:]}
            safe = {"/".join(steps): each for steps, each in inside.items() if not any(map(_is_never_copied, steps))}
            return Backup(archive, home[-1] if home else "", safe)
        case []:
            raise Refused.because(_NO_BACKUP)
    raise Refused.because(f"this zip holds several campaigns; {_UNPACK_IT} of the one that you want")


def _steps(name: str) -> tuple[str, ...]:
    steps = tuple(step for step in name.replace("\\", "/").split("/") if step != ".")
    # Windows drops the dots and spaces at the end of a name, and takes a colon for a drive or a stream.
    leads_out = any(not step.strip(". ") or (":" in step and os.name == "nt") for step in steps)
    if leads_out or not 0 < len(steps) <= limits.NESTING or re.match(r"[A-Za-z]:", name):
        raise Refused.because(f'this zip cannot be restored, because the name "{name[:200]}" leads out of its folder')
    return steps


def _is_never_copied(step: str) -> bool:
    return step.lower().rstrip(". ") in _NEVER_COPIED


def restore(backup: Backup, root: Path) -> None:
    """Unpack a backup into a new or empty folder. If anything fails, nothing is left behind."""
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise Refused.because(f"{root} is already there and is not an empty folder; name a new one")
    root.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".sumptide-", dir=root.parent) as scratch:
        staged = Path(scratch, "campaign")
        for name, member in backup.members.items():
            _unpack(backup.archive, member, staged / name)
        keep_secrets_from_git(staged)
        # Neither of these two steps can replace a folder that has files in it.
        with suppress(FileNotFoundError):
            root.rmdir()
        staged.rename(root)


def _unpack(archive: ZipFile, member: ZipInfo, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, path.open("xb") as file:
            file.writelines(iter(lambda: packed.read(2**20), b""))
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, FileExistsError, NotADirectoryError):
        raise Refused.because(f"this backup is damaged at {member.filename[:200]}; try another copy of it") from None
