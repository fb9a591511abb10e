"""Taking the metadata out of the photos inside a file to download."""

import re
import shutil
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from sumptide.model import limits
from sumptide.model.problem import Invalid, TooLargeToShow
from sumptide.reading.files import PICTURES
from sumptide.reading.pictures import has_metadata
from sumptide.render.pictures.drawing import cleaned

_JPEG_IN_PDF = re.compile(rb"stream\r?\n\xff\xd8")
# These segments of a JPEG hold EXIF and XMP, IPTC, and comments.
_METADATA = (0xE1, 0xED, 0xFE)
_SCAN = 0xDA


def without_photo_metadata(data: bytes) -> bytes:
    if data.startswith(b"%PDF"):
        return _pdf(data)
    # A file that is not an archive, or is locked or damaged, is published as it is.
    try:
        return _archive(data)
    except TooLargeToShow:
        raise
    except (BadZipFile, RuntimeError, zlib.error, EOFError, ValueError):
        return data


def _pdf(data: bytes) -> bytes:
    """Blank the metadata of a PDF's JPEGs where it lies, so that nothing else in the file moves."""
    blanked = bytearray(data)
    for jpeg in _JPEG_IN_PDF.finditer(data):
        at = jpeg.end()
        while at + 4 < len(data) and data[at] == 0xFF and data[at + 1] != _SCAN:
            end = min(len(data), at + 2 + max(2, int.from_bytes(data[at + 2 : at + 4])))
            if data[at + 1] in _METADATA:
                blanked[at + 4 : end] = bytes(end - at - 4)
            at = end
    return bytes(blanked)


def _archive(data: bytes) -> bytes:
    """Clean the photos in a ZIP file, which an office document is too."""
    with ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > 40 * limits.ASSET_BYTES:
            raise Invalid(f"this unpacks to more than {40 * limits.ASSET_BYTES // 1_000_000} MB; split it")
        photos = {
            member: cleaned(photo)
            for member in members
            if member.filename.lower().endswith(PICTURES) and has_metadata(photo := archive.read(member))
        }
        if not photos:
            return data
        result = BytesIO()
        with ZipFile(result, "w") as copy:
            for member in members:
                content = BytesIO(photos[member]) if member in photos else archive.open(member)
                with content, copy.open(member, "w") as target:
                    shutil.copyfileobj(content, target)
    return result.getvalue()
