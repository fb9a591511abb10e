"""Taking the metadata out of the photos that git stores, since it may say where they were taken."""

import re

from sumptide.model.problem import Invalid

_PHOTO = re.compile(rb"\xff\xd8|\x89PNG|RIFF|....ftyp", re.DOTALL)
# PDFs and zips, which include Office documents, may hold photos.
_CONTAINERS = (b"%PDF", b"PK\x03\x04")
_GPS_TAG = 0x8825


def without_metadata(data: bytes) -> bytes:
    """Return a picture or download as git should store it. Raise Invalid for a photo that cannot be cleaned."""
    if data.startswith(_CONTAINERS):
        from sumptide.render.pictures.downloads import without_photo_metadata

        return without_photo_metadata(data)
    if needs_cleaning(data):
        from sumptide.render.pictures.drawing import cleaned

        return cleaned(data)
    return data


def needs_cleaning(data: bytes) -> bool:
    """Tell whether `without_metadata` would change a file."""
    from sumptide.reading.pictures import has_metadata

    if data.startswith(_CONTAINERS):
        return without_metadata(data) != data
    return has_metadata(data) or bool(_PHOTO.match(data) and b"Exif\0\0" in data)


def has_position(data: bytes) -> bool:
    """Tell whether a photo says where it was taken."""
    from sumptide.reading.pictures import opened, quietly

    try:
        with quietly(), opened(data) as image:
            return bool(image.getexif().get_ifd(_GPS_TAG)) or b"GPSLatitude" in data
    except Invalid:
        return False
