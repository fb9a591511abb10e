"""Taking the metadata out of the photos inside a file to download."""

import re
import shutil
from io import BytesIO
from zipfile import ZipFile

from sumptide.model.problem import Invalid
from sumptide.reading.archives import UNREADABLE, photos_with_metadata
from sumptide.reading.files import PICTURES
from sumptide.render.pictures.drawing import cleaned

_JPEG_IN_PDF = re.compile(rb"stream\r?\n\xff\xd8")
# These segments of a JPEG hold EXIF and XMP, IPTC, and comments.
_METADATA = (0xE1, 0xED, 0xFE)
_SCAN = 0xDA


def without_photo_metadata(data: bytes) -> bytes:
    """Clean the photos in a download. Raise Invalid if it holds one that cannot be cleaned."""
    if data.startswith(b"%PDF"):
        return _pdf(data)
    # A file that is not an archive, or is locked or damaged, is published as it is.
    try:
        return _archive(data)
    except Invalid:
        raise
    except UNREADABLE:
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
    photos = {member.header_offset: cleaned(photo) for member, photo in photos_with_metadata(data, PICTURES)}
    if not photos:
        return data
    result = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(result, "w") as copy:
        for member in archive.infolist():
            photo = photos.get(member.header_offset)
            content = archive.open(member) if photo is None else BytesIO(photo)
            with content, copy.open(member, "w") as target:
                shutil.copyfileobj(content, target)
    return result.getvalue()
