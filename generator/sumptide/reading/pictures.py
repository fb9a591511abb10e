"""Recognising and checking a picture by its content, without decoding it. Importing this file imports Pillow."""

import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageFile, JpegImagePlugin

from sumptide.model import limits
from sumptide.model.problem import Invalid, LeftOut
from sumptide.reading.svg import is_svg, parse_svg

JPEGS = ("JPEG", "MPO")
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP")
_MOVING = ("GIF", "PNG", "WEBP", "AVIF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, struct.error)
_TOO_LARGE = f"this picture is past the limit of {limits.PIXELS // 1_000_000} million pixels; save it smaller"
_FROM_A_PHONE = (
    f"this photo is past the limit of {limits.PIXELS // 1_000_000} million pixels; on the phone, share or export it "
    "as a JPEG or at a smaller size, and set the camera to 12 or 50 MP for the next ones"
)
# Pillow's number for the usual JPEG, which has one colour for each square of four pixels.
_QUARTER_COLOUR = 2
# The keys that Pillow reports for a file that holds nothing but its picture.
_FOR_DRAWING = re.compile(
    r"jfif.*|adobe.*|progressi.*|dpi|icc_profile|nclx_profile|srgb|gamma|chromaticity|transparency|background|aspect|"
    r"interlace|version|duration|loop|timestamp|extension|bbox|blend|disposal|default_image|compression|bit_depth|"
    r"chroma|primary|original_orientation|tiling"
)

# A JPEG is decoded at half its width or less, so it may have four times the pixels.
Image.MAX_IMAGE_PIXELS = 4 * limits.PIXELS
# WeasyPrint sets this too. A picture must not come out differently once that has been imported.
ImageFile.LOAD_TRUNCATED_IMAGES = True


@contextmanager
def quietly() -> Iterator[None]:
    """Silence Pillow's warnings about metadata, which we drop anyway. This is global, so enter it outside threads."""
    with warnings.catch_warnings(action="ignore"):
        yield


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Open a bitmap that is within the limits. Any error in decoding it is raised as Invalid."""
    formats: tuple[str, ...] = _FORMATS
    if data[4:8] == b"ftyp" and b"avi" not in data[8:32]:
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats = ("HEIF",)
    try:
        with Image.open(BytesIO(data), formats=formats) as image:
            if image.width * image.height > limits.PIXELS * (4 if image.format in JPEGS else 1):
                raise Invalid(_FROM_A_PHONE if image.format == "HEIF" else _past_its_limit(image) or _TOO_LARGE)
            if image.width * image.height * frames(image) > limits.ANIMATION_PIXELS:
                most = limits.ANIMATION_PIXELS // 1_000_000
                raise Invalid(f"this animation is past the limit of {most} million pixels in all; shorten it")
            yield image
    except Invalid:
        raise
    except Image.DecompressionBombError:
        raise Invalid(_TOO_LARGE) from None
    except _DAMAGE:
        raise Invalid("this is not a picture, or it is damaged; save it again as a JPEG or PNG") from None


def require_room(image: Image.Image) -> None:
    """Raise LeftOut for a picture whose decoder would take too much memory."""
    if message := _past_its_limit(image):
        raise LeftOut(message)


def _past_its_limit(image: Image.Image) -> str:
    """Say what to do about a picture that is past the lower limit of its kind, or return "" if it is not."""
    if frames(image) > 1:
        most, kind, advice = limits.FRAME_PIXELS, "an animation's frames", "save it smaller"
    elif image.format in ("WEBP", "AVIF"):
        most, kind, advice = limits.WEB_PIXELS, "a WebP or AVIF", "open it in Paint or Preview, and save it as a JPEG"
    elif image.format in JPEGS and image.info.get("progressive"):
        is_usual = image.mode == "L" or JpegImagePlugin.get_sampling(image) == _QUARTER_COLOUR
        most, kind = limits.PIXELS if is_usual else limits.FULL_COLOUR_PIXELS, "this kind of JPEG"
        advice = 'save it smaller, or save it again without "progressive"'
    elif image.format == "HEIF":
        is_usual = image.mode == "RGB" and image.info.get("chroma") == 420
        deep = limits.TEN_BIT_PIXELS if image.info.get("bit_depth", 8) > 8 else limits.PIXELS
        most, kind = deep if is_usual else limits.FULL_COLOUR_PIXELS, "this kind of HEIC"
        advice = "share or export it as a JPEG"
    else:
        return ""
    if image.width * image.height <= most:
        return ""
    return f"this picture is past the limit of {most // 1_000_000} million pixels for {kind}; {advice}"


def frames(image: Image.Image) -> int:
    """Count an animation's frames. The other pictures in a phone's JPEG or HEIC are only depth maps and previews."""
    return int(getattr(image, "n_frames", 1)) if image.format in _MOVING else 1


def check_picture(data: bytes) -> list[str]:
    """Raise Invalid unless a picture can be shown. Return the paths of the pictures that a drawing only links to."""
    if is_svg(data):
        drawing = parse_svg(data)
        try:
            return [*drawing.linked, *(path for inner in drawing.embedded.values() for path in check_picture(inner))]
        except Invalid as invalid:
            raise type(invalid)(f"a picture inside this drawing cannot be shown: {invalid}") from None
    with quietly(), opened(data) as image:
        if _is_cut_short(image, data):
            raise Invalid("this picture is cut short; copy or download it again")
        require_room(image)
    return []


def _is_cut_short(image: Image.Image, data: bytes) -> bool:
    if image.format in JPEGS:
        # A JPEG's preview has an end mark too, which lies inside one of the segments in front.
        return data.rfind(b"\xff\xd9") < sum(len(segment) for _, segment in getattr(image, "applist", ()))
    if image.format in ("HEIF", "AVIF"):
        end = 0
        while (size := int.from_bytes(data[end : end + 4])) >= 8 and data[end + 4 : end + 8].isalnum():
            end += size
        return end > len(data)
    return image.format == "PNG" and b"IEND" not in data


def has_metadata(data: bytes) -> bool:
    """Tell whether a picture holds more than what draws it, such as where it was taken."""
    try:
        if is_svg(data):
            return any(map(has_metadata, parse_svg(data).embedded.values()))
        with quietly(), opened(data) as image:
            if image.format == "PNG":
                # A PNG's metadata may come after its pixels.
                image.load()
            if image.format in JPEGS and not data.rstrip(b"\0").endswith(b"\xff\xd9"):
                return True
            return any(value and not _FOR_DRAWING.fullmatch(str(key)) for key, value in image.info.items())
    except Invalid:
        return False
