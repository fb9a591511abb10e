"""The content of one file of the site."""

import shutil
from pathlib import Path
from zlib import crc32

Content = bytes | Path
"""A file's bytes, or the path of a large file in the store."""


def bytes_of(content: Content) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


def write(content: Content, path: Path) -> None:
    if isinstance(content, Path):
        shutil.copyfile(content, path)
    else:
        path.write_bytes(content)


def checksum(content: Content) -> int:
    return crc32(bytes_of(content))


def has_checksum(path: Path, expected: int) -> bool:
    try:
        return checksum(path) == expected
    except OSError:
        return False
