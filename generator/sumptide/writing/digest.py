"""Digests: short texts that change whenever the content that they stand for does."""

import sys
from functools import cache
from hashlib import sha256
from io import FileIO
from pathlib import Path
from zlib import crc32

from sumptide import __version__

_CHECKSUM_BYTES = 9


def digest(*parts: str | bytes) -> str:
    whole = sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        whole.update(b"%d:" % len(data))
        whole.update(data)
    return whole.hexdigest()[:32]


@cache
def code_digest(package: str) -> str:
    """Return the digest of one of our own packages, so that what an older version cached is never reused."""
    sources = sorted((Path(__file__).parents[1] / package).rglob("*.py"))
    return digest(__version__, *(source.read_bytes() for source in sources))


@cache
def libraries_digest() -> str:
    """Return a digest of the names and versions of the installed libraries. Their folders' names say both."""
    return digest(*sorted({info.name for path in sys.path if path for info in Path(path).glob("*-info")}))


def with_checksum(data: bytes, name: str) -> bytes:
    """Put a checksum in front of the content of the file `name`, for `read_checked` to check."""
    return _checksum(data, name) + data


def read_checked(path: Path) -> bytes | None:
    """Read content that `with_checksum` prepared. Return None if the file is missing or damaged."""
    try:
        with FileIO(path) as file:
            stated, data = file.read(_CHECKSUM_BYTES), file.readall()
    except OSError:
        return None
    return data if stated == _checksum(data, path.name) else None


def _checksum(data: bytes, name: str) -> bytes:
    return b"%08x\n" % crc32(data, crc32(name.encode()))
