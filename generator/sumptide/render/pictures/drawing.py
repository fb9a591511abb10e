"""Drawing a picture afresh: upright, in sRGB, at the sizes that are needed, and with nothing but its pixels."""

import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageOps, ImageSequence, ImageStat

from sumptide.model import limits
from sumptide.model.problem import Invalid, Place, Refused
from sumptide.reading.pictures import JPEGS, check_picture, frames, opened, quietly
from sumptide.reading.svg import is_svg, parse_svg
from sumptide.render.colours import GROUNDS
from sumptide.render.fonts import FACES

# Pixels along the longer side.
SHOWN = (1600, 640)
_KEPT = 2400
WHOLE = 4096
_ORIENTATION = 0x0112
_FLAT_COLOURS = 40_000
_TYPES = {".jpg": "image/jpeg", ".png": "image/png", ".webp": "image/webp", ".svg": "image/svg+xml"}


class Copy(NamedTuple):
    data: bytes
    suffix: str
    width: int
    height: int


class Redrawn(NamedTuple):
    copies: list[Copy]
    """The largest first."""
    ground: str = ""
    """`light` or `dark`, if it is see-through and part of it would vanish on the other."""
    colour: str = ""
    """The mean of what is drawn, if it is see-through."""


def clean_photo(data: bytes, name: str) -> tuple[bytes, str]:
    """A copy to keep in a campaign's folder, and its suffix. Raises Refused under `name`."""
    try:
        check_picture(data)
        with quietly():
            copy = redrawn(data, (_KEPT,)).copies[0]
    except Invalid as fault:
        raise Refused.because(str(fault), Place(name, 0)) from None
    return copy.data, copy.suffix


def cleaned(data: bytes) -> bytes:
    """As `clean_photo`, but as large as a download. Raises Invalid."""
    with quietly():
        return redrawn(data, (WHOLE,)).copies[0].data


def redrawn(data: bytes, sides: Sequence[int]) -> Redrawn:
    """A copy for each of `sides` that is worth its bytes. Raises Invalid."""
    if is_svg(data):
        return _drawing(data)
    with opened(data) as source:
        if frames(source) > 1:
            return _animation(source, sides[0])
        # A JPEG decodes much faster at a half or a quarter of its size.
        source.draft(None, _fitted(source.size, sides[0]))
        image = _plain(source)
        photo = image.mode == "RGB" and (
            source.format in (*JPEGS, "HEIF", "AVIF") or not image.getcolors(_FLAT_COLOURS)
        )
        if not photo and max(image.size) > sides[0] and sides[0] < WHOLE:
            # The small print of a map must survive.
            sides = (WHOLE, *sides)
        image = _in_srgb(_scaled(image, sides[0]), source.info.get("icc_profile"))
        # The source has its metadata in more places than `info`.
        image = image.copy() if image is source else image
        image.info = {}
        image.getexif()[_ORIENTATION] = _orientation(source)
        ImageOps.exif_transpose(image, in_place=True)
    copies: list[Copy] = []
    for side in sides:
        image = _scaled(image, side)
        if not copies or image.width < copies[-1].width:
            copy = _encoded(image, ".jpg", "JPEG", quality=_quality(side)) if photo else _encoded(image, ".png", "PNG")
            if not copies or len(copy.data) < len(copies[-1].data):
                copies.append(copy)
    return Redrawn(copies, *_needs(image))


def as_raster(data: bytes, side: int) -> Image.Image:
    """One of our own copies, to draw with."""
    image = _rasterised(data.decode(), side) if is_svg(data) else Image.open(BytesIO(data)).convert("RGBA")
    return ImageOps.contain(image, (side, side), Image.Resampling.LANCZOS)


def on_ground(image: Image.Image, ground: str) -> Image.Image:
    margin = max(image.size) // 12
    plate = Image.new("RGBA", (image.width + 2 * margin, image.height + 2 * margin), ground)
    plate.alpha_composite(image, (margin, margin))
    return plate


def as_png(image: Image.Image) -> bytes:
    return _encoded(image, ".png", "PNG").data


def _quality(side: int) -> int:
    return 80 if side <= SHOWN[0] else 88


def _orientation(source: Image.Image) -> int:
    """Damaged metadata does not cost the picture."""
    with suppress(SyntaxError, ValueError, OSError, TypeError):
        if (turn := source.getexif().get(_ORIENTATION, 1)) in range(1, 9):
            return int(turn)
    return 1


def _fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    """A panorama or a long screenshot may be longer than `side`, so that it does not become a thread."""
    scale = min(1, max(side / max(size), side * 9 / 16 / min(size)))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _scaled(image: Image.Image, side: int) -> Image.Image:
    """For shrinking, Hamming's filter looks as good as the bicubic one, in two thirds of the time."""
    size = _fitted(image.size, side)
    return image if size == image.size else image.resize(size, Image.Resampling.HAMMING, reducing_gap=2)


def _plain(image: Image.Image) -> Image.Image:
    """RGBA if it is see-through, and otherwise RGB."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257)
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            return image
    if image.mode == "CMYK":
        image = _in_srgb(image, image.info.get("icc_profile"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A colour profile names its device, and PDFs ignore it. One that does not fit is ignored, as browsers do."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image


def _encoded(image: Image.Image, suffix: str, kind: str, **options: Any) -> Copy:
    # Pillow would write some of this back.
    image.info = {}
    data = BytesIO()
    image.save(data, kind, **options)
    return Copy(data.getvalue(), suffix, *image.size)


def _animation(source: Image.Image, side: int) -> Redrawn:
    # The encoder needs every frame at once.
    share = (limits.PIXELS / 2 / (source.width * source.height * frames(source))) ** 0.5
    side = max(1, min(side, int(max(source.size) * share)))
    # A GIF counts its repeats, where the others count their plays.
    loop = source.info.get("loop", int(source.format == "GIF")) + bool(
        source.format == "GIF" and source.info.get("loop")
    )
    profile, images, times = source.info.get("icc_profile"), [], []
    for frame in ImageSequence.Iterator(source):
        images.append(_in_srgb(_scaled(frame.convert("RGBA"), side), profile))
        # Browsers slow down whatever asks for no time at all.
        times.append(round(time) if (time := frame.info.get("duration", 0)) > 10 else 100)
    lossless = source.format in ("GIF", "PNG") and images[0].size == source.size
    options = {"duration": times, "loop": min(loop, 0xFFFF), "lossless": lossless, "quality": 30 if lossless else 80}
    copy = _encoded(images[0], ".webp", "WEBP", save_all=True, append_images=images[1:], method=1, **options)
    return Redrawn([copy], *_needs(images[0]))


def _drawing(data: bytes) -> Redrawn:
    drawing = parse_svg(data)
    text = ElementTree.tostring(drawing.root, encoding="unicode")
    for name, inner in drawing.embedded.items():
        copy = redrawn(inner, (WHOLE,)).copies[0]
        text = text.replace(name, f"data:{_TYPES[copy.suffix]};base64,{b64encode(copy.data).decode()}")
    stated = [re.fullmatch(r"(\d{1,5})(\.\d*)?(px)?", drawing.root.get(side, "")) for side in ("width", "height")]
    width, height = (int(side[1]) if side and all(stated) else 0 for side in stated)
    return Redrawn([Copy(text.encode(), ".svg", width, height)], *_needs(_rasterised(text, SHOWN[-1])))


def _rasterised(svg: str, side: int) -> Image.Image:
    from resvg_py import svg_to_bytes

    face = FACES[0]
    families: dict[str, Any] = dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), face.family)
    try:
        png = svg_to_bytes(
            svg, width=side, height=side, dpi=96, skip_system_fonts=True, font_files=[str(face.path)], **families
        )
    except ValueError:
        # Browsers are more forgiving, as of a drawing that has no size.
        return Image.new("RGBA", (side, side))
    return Image.open(BytesIO(png)).convert("RGBA")


def _needs(image: Image.Image) -> tuple[str, str]:
    """The ground that a see-through picture needs, found by which of its edges fade on each, and its colour."""
    if image.mode != "RGBA" or not 0 < ImageStat.Stat(image.getchannel("A")).mean[0] < 0.95 * 255:
        return "", ""
    small = ImageOps.expand(image.reduce(1 + max(image.size) // 400), 2)
    edges = {}
    for name, ground in GROUNDS.items():
        grey = Image.alpha_composite(Image.new("RGBA", small.size, ground), small).convert("L")
        edges[name] = ImageChops.subtract(grey.filter(ImageFilter.MaxFilter(3)), grey.filter(ImageFilter.MinFilter(3)))

    def count(levels: Image.Image, above: int) -> int:
        return sum(levels.histogram()[above + 1 :])

    only_on = {
        name: count(ImageChops.subtract(edges[name].point(lambda level: level * 0.3), edges[other]), 1)
        for name, other in (("light", "dark"), ("dark", "light"))
    }
    best = max(only_on, key=only_on.__getitem__)
    needed = only_on[best] > 0.1 * count(ImageChops.lighter(*edges.values()), 8)
    drawn = small.getchannel("A")
    mean = ImageStat.Stat(small.convert("RGB"), drawn).mean if drawn.getbbox() else (0, 0, 0)
    return best if needed else "", "#" + bytes(map(round, mean)).hex()
