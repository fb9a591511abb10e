"""Telling our files from the user's, even when the manifest is lost.

Each file that can hold a comment ends with one that gives its own address, so a copy under another name counts as the
user's. A picture or font has its digest in its name instead.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from sumptide.writing.content import Content
from sumptide.writing.digest import digest

_COMMENTS = {"html": "<!-- {} -->\n", "css": "/* {} */\n", "js": "/* {} */\n", "pdf": "% {}\n"}
# These files cannot hold a comment, so they are known by text that only we would put in them.
_KNOWN_BY = {"status.json": b',\n  "challenges": [', "calendar.ics": b"PRODID:-//Sumptide//"}
_LARGEST_BYTES = 200_000_000


def name_with_digest(stem: str, suffix: str, data: bytes) -> str:
    return f"{stem}.{digest(data)[:10]}{suffix}"


def _has_digest_in_name(address: str, data: bytes) -> bool:
    return address.startswith("assets/") and address.count(".") > 1 and f".{digest(data)[:10]}." in address


def _signature(address: str) -> bytes:
    return _COMMENTS.get(address.rpartition(".")[2], "").format(f"built:{address}").encode()


def signed(address: str, data: Content) -> Content:
    """Add the comment that marks a file as ours, if it needs one and can hold one."""
    if isinstance(data, Path) or _has_digest_in_name(address, data):
        return data
    if address.endswith(".pdf"):
        # Just before `startxref`, a comment moves no object and leaves the end of the file as it must be.
        body, marker, tail = data.rpartition(b"startxref")
        return body + _signature(address) + marker + tail
    return data + _signature(address)


def has_signature(address: str, data: bytes) -> bool:
    return bool(_signature(address)) and _signature(address).rstrip() in data[-1000:]


def is_ours(root: Path, address: str) -> bool:
    path = root / address
    try:
        if path.is_symlink() or not path.is_file() or path.stat().st_size > _LARGEST_BYTES:
            return False
        data = path.read_bytes()
    except PermissionError:
        return False
    if address in _KNOWN_BY:
        return _KNOWN_BY[address] in data
    return _has_digest_in_name(address, data) or has_signature(address, data)


def find_ours(root: Path) -> Iterator[str]:
    """Yield the address of each of our files in an output folder."""
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        addresses = ((Path(folder) / name).relative_to(root).as_posix() for name in names)
        yield from (address for address in addresses if address.isascii() and is_ours(root, address))
