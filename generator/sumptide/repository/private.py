"""What a public repository must not hold: private files, drafts, and a photo's metadata."""

import re
from collections.abc import Collection
from pathlib import Path

from sumptide.model.problem import Invalid
from sumptide.reading.folder import PRIVATE, is_private
from sumptide.reading.pages import private_files

PHOTO_ENDINGS = (".jpg", ".jpeg", ".jfif", ".heic", ".heif", ".avif", ".png", ".webp")
# A picture may have such a name and still be shown, so only text counts.
_IGNORED_TEXT = re.compile(
    r"_[^/]*\.(md|markdown|mdx|txt|ya?ml)|(pages|cycles|scenarios)/(.*/)?_.*\.(md|markdown|mdx|txt|ya?ml)",
    re.IGNORECASE,
)
# Those of Jekyll, which may share the repository.
_NO_DRAFTS = ("_config.yml", "_config.yaml")
_POSITION = 0x8825


def secret_files(campaign: Path) -> set[str]:
    paths = (path for pattern in ("_*", "pages/**/*", "cycles/_*", "scenarios/**/*") for path in campaign.glob(pattern))
    names = (path.relative_to(campaign).as_posix() for path in paths)
    return {*private_files(campaign), *(name for name in names if _IGNORED_TEXT.fullmatch(name))} - {*_NO_DRAFTS}


def drafts(campaign: Path) -> list[str]:
    """The secret files that are not in private/."""
    return sorted(name for name in secret_files(campaign) if not name.lower().startswith(f"{PRIVATE}/"))


def secrets_among(campaign: Path, names: Collection[str]) -> set[str]:
    return {*filter(is_private, names), *secret_files(campaign).intersection(names)}


def without_metadata(data: bytes) -> bytes:
    """Raises Invalid for a photo that has some and cannot be read."""
    from sumptide.reading.pictures import has_metadata

    if has_metadata(data) or b"Exif\0\0" in data:
        from sumptide.render.pictures.drawing import cleaned

        return cleaned(data)
    return data


def tells_its_place(data: bytes) -> bool:
    from sumptide.reading.pictures import opened, quietly

    try:
        with quietly(), opened(data) as image:
            return bool(image.getexif().get_ifd(_POSITION)) or b"GPSLatitude" in data
    except Invalid:
        return False
