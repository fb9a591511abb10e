"""Digests: short texts that change whenever the content that they stand for does."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from sumptide import __version__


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


def with_digest(data: bytes, name: str) -> bytes:
    """Put a digest in front of the content of the file `name`, for `read_checked` to check."""
    return digest(name, data).encode() + b"\n" + data


def read_checked(path: Path) -> bytes | None:
    """Read content that `with_digest` prepared. Return None if the file is missing or damaged."""
    try:
        stated, _, data = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return data if stated == digest(path.name, data).encode() else None
