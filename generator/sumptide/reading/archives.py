"""Finding the photos that must be cleaned inside a ZIP file, which an office document is too."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile, ZipInfo

from sumptide.model import limits
from sumptide.model.problem import Invalid, LeftOut
from sumptide.reading.pictures import check_picture, has_metadata

UNREADABLE = (BadZipFile, RuntimeError, zlib.error, EOFError, ValueError)
"""What is raised for a file that is no archive, or is locked or damaged."""
_UNPACKED_BYTES = 40 * limits.ASSET_BYTES


def photos_with_metadata(data: bytes, suffixes: tuple[str, ...]) -> Iterator[tuple[ZipInfo, bytes]]:
    """Yield each such photo in an archive. Raise LeftOut if one cannot be cleaned, so that it is not published."""
    with ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > _UNPACKED_BYTES:
            raise LeftOut(f"this unpacks to more than {_UNPACKED_BYTES // 1_000_000} MB; split it")
        for member in (member for member in members if member.filename.lower().endswith(suffixes)):
            photo = archive.read(member)
            try:
                check_picture(photo)
            except Invalid as invalid:
                if b"Exif" in photo or has_metadata(photo):
                    raise LeftOut(f"{member.filename[:200]}, inside it: {invalid}") from None
            else:
                if has_metadata(photo):
                    yield member, photo
