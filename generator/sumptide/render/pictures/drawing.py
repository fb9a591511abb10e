"""Drawing a picture afresh: upright, in sRGB, at the sizes that are needed, and with nothing but its pixels."""

import re
import threading
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageSequence, ImageStat

from sumptide.model import limits
from sumptide.model.problem import Invalid, Place, Refused
from sumptide.reading.pictures import JPEGS, check_picture, frames, opened, quietly, require_room
from sumptide.reading.svg import is_svg, parse_svg
from sumptide.render.colours import GROUNDS
from sumptide.render.fonts import FACES
from sumptide.render.pictures.shrinking import WHOLE, DecodedHeic, fitted, is_see_through, scaled, shrunk

# The longer side, in pixels, of the copies that a page shows and of the one that the campaign keeps.
SHOWN = (1600, 640)
_KEPT = 2400
_ORIENTATION = 0x0112
_FLAT_COLOURS = 40_000
_TYPES = {".jpg": "image/jpeg", ".png": "image/png", ".webp": "image/webp", ".svg": "image/svg+xml"}
# WeasyPrint draws these as a browser does. It loses curved text, masks and shadows, and some viewers its gradients.
_PRINTABLE_TAGS = {
    *("svg", "g", "defs", "desc", "style", "a", "use", "image", "text", "tspan"),
    *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"),
}
_UNPRINTABLE_STYLE = re.compile(r"(?:filter|mask|mix-blend-mode|paint-order|transform-origin)\s*[:=]")
# The most pixels that a JPEG is decoded to. The decoder of a progressive one also holds all of them at full size.
_JPEG_PIXELS, _PROGRESSIVE_PIXELS = 48_000_000, 20_000_000
# No HEIC's preview has this many pixels, so a picture with more is the HEIC's main one.
_LARGE_HEIC = 10_000_000
# The most pixels in a frame of our copy of an animation. Its encoder takes about 25 bytes for each.
_FRAME_PIXELS = 1600 * 1600
# The bytes that making a copy takes for each decoded pixel, in the formats that take more than the usual.
_USUAL_BYTES, _BYTES = 10, {"HEIF": 16, "WEBP": 18, "AVIF": 20}
_HUGE_BYTES = 330_000_000

large_pictures_turn = threading.RLock()
"""The lock to hold while making a picture that may be large, since the desk's threads could each make one at once."""


class Copy(NamedTuple):
    data: bytes
    suffix: str
    width: int
    height: int


class Redrawn(NamedTuple):
    copies: list[Copy]
    """The copies, the largest first."""
    ground: str = ""
    """The ground that a see-through picture needs, `light` or `dark`, if part of it would vanish on the other."""
    colour: str = ""
    """The mean colour of a see-through picture."""
    printable: bool = True
    """Whether a PDF can show it as it is. That is false for an SVG that has to be `flattened`."""


def clean_photo(data: bytes, name: str) -> tuple[bytes, str]:
    """Make a copy of a photo to keep in a campaign's folder, and return it with its suffix. Refusals give `name`."""
    try:
        if len(data) > limits.ASSET_BYTES:
            most = limits.ASSET_BYTES // 1_000_000
            raise Invalid(f"this picture is past the limit of {most} MB; save it smaller, or as a JPEG")
        check_picture(data)
        with large_pictures_turn, quietly():
            copy = redrawn(data, (_KEPT,)).copies[0]
    except Invalid as invalid:
        raise Refused.because(str(invalid), Place(name, 0)) from None
    return copy.data, copy.suffix


def cleaned(data: bytes) -> bytes:
    """Make a copy of a picture without its metadata, as large as a download. Raises Invalid."""
    with large_pictures_turn, quietly():
        return redrawn(data, (WHOLE,)).copies[0].data


def redrawn(data: bytes, sides: Sequence[int]) -> Redrawn:
    """Make a copy for each of `sides` that is worth its bytes. Raises Invalid."""
    if is_svg(data):
        return _drawing(data)
    with opened(data) as source:
        require_room(source)
        if frames(source) > 1:
            return _animation(source, sides[0])
        _draft(source, sides[0])
        image, is_photo, sides = _largest_copy(source, data, sides)
        source.close()
    # The decoder of a WebP or an AVIF keeps its own copies for as long as the picture's object lasts.
    del source
    ImageOps.exif_transpose(image, in_place=True)
    return _copies(image, sides, is_photo=is_photo)


def fits_in(memory: int, data: bytes, side: int) -> bool:
    """Tell whether a copy of this side is sure to be made within so many bytes."""
    if is_svg(data):
        return b"data:" not in data.lower()
    with opened(data) as source:
        held_whole = source.width * source.height if source.info.get("progressive") else 0
        _draft(source, side)
        pixels = source.width * source.height + held_whole
        return frames(source) == 1 and pixels * _BYTES.get(source.format or "", _USUAL_BYTES) <= memory


def is_huge(data: bytes) -> bool:
    """Tell whether a file is a bitmap that may take most of our memory to copy, as a phone's largest HEIC does."""
    with suppress(Invalid):
        return not is_svg(data) and not fits_in(_HUGE_BYTES, data, _KEPT)
    return False


def _draft(source: Image.Image, side: int) -> None:
    """Have a JPEG decoded at a half, a quarter or an eighth of its size, which is much faster and takes less memory."""
    width, height = fitted(source.size, side)
    if source.format in JPEGS:
        most = _PROGRESSIVE_PIXELS if source.info.get("progressive") else _JPEG_PIXELS
        scale = next(each for each in (1, 2, 4, 8) if source.width * source.height <= most * each**2)
        width, height = min(width, max(1, source.width // scale)), min(height, max(1, source.height // scale))
    source.draft(None, (width, height))


def _largest_copy(source: Image.Image, data: bytes, sides: Sequence[int]) -> tuple[Image.Image, bool, Sequence[int]]:
    """Shrink a picture to its largest copy. Also return whether it is a photo, and the sides that its copies get."""
    see_through = is_see_through(source)
    is_photo = not see_through and (
        source.format in (*JPEGS, "HEIF", "AVIF")
        or (source.mode in ("RGB", "RGBA") and not source.getcolors(_FLAT_COLOURS))
    )
    if not is_photo and sides[0] < min(max(source.size), WHOLE):
        # The small print of a map must survive.
        sides = (WHOLE, *sides)
    turn, profile = _orientation(source), source.info.get("icc_profile")
    image = shrunk(_pixels(source, data), sides[0], "RGBA" if see_through else "RGB", profile)
    image.getexif()[_ORIENTATION] = turn
    return image, is_photo, sides


def _pixels(source: Image.Image, data: bytes) -> Image.Image | DecodedHeic:
    if (source.format, source.mode) == ("HEIF", "RGB") and source.width * source.height > _LARGE_HEIC:
        # A damaged one is left to Pillow, which makes of it what it can.
        with suppress(EOFError, ValueError):
            return DecodedHeic(data)
    # Some decoders need much memory only while they work, so they finish before the copy takes its share.
    source.load()
    return source


def _copies(image: Image.Image, sides: Sequence[int], *, is_photo: bool) -> Redrawn:
    copies: list[Copy] = []
    for side in sides:
        image = scaled(image, side) if copies else image
        if not copies or image.width < copies[-1].width:
            copy = (
                _encoded(image, ".jpg", "JPEG", quality=_quality(side)) if is_photo else _encoded(image, ".png", "PNG")
            )
            if not copies or len(copy.data) < len(copies[-1].data):
                copies.append(copy)
    return Redrawn(copies, *_ground_and_colour(image))


def flattened(svg: bytes, side: int) -> bytes:
    """Turn one of our SVG copies into an SVG of the same size that holds only a bitmap of it, for paper."""
    image = _rasterised(svg.decode(), side, system_fonts=True)
    if not image.getbbox():
        return svg
    root, (width, height) = ElementTree.fromstring(svg), image.size
    size: dict[str, str] = {key: root.attrib[key] for key in ("width", "height") if key in root.attrib}
    flat = ElementTree.Element("svg", size, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    bitmap = _as_address(_encoded(image, ".png", "PNG"))
    ElementTree.SubElement(flat, "image", width=str(width), height=str(height), href=bitmap)
    return ElementTree.tostring(flat, encoding="unicode").encode()


def _as_address(copy: Copy) -> str:
    return f"data:{_TYPES[copy.suffix]};base64,{b64encode(copy.data).decode()}"


def as_raster(data: bytes, side: int) -> Image.Image:
    """Decode one of our own copies, at a size to draw with."""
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
    """Read which way up a photo was taken. Damaged metadata counts as upright."""
    with suppress(SyntaxError, ValueError, OSError, TypeError):
        if (turn := source.getexif().get(_ORIENTATION, 1)) in range(1, 9):
            return int(turn)
    return 1


def _encoded(image: Image.Image, suffix: str, kind: str, **options: Any) -> Copy:
    # Pillow would write some of this metadata into the copy.
    image.info = {}
    data = BytesIO()
    image.save(data, kind, **options)
    return Copy(data.getvalue(), suffix, *image.size)


def _animation(source: Image.Image, side: int) -> Redrawn:
    # The encoder needs every frame at once, so a long animation is made smaller. Its decoder needs room too.
    pixels = source.width * source.height
    room = limits.PIXELS / 2 - 2 * pixels
    scale = (min(room / frames(source), _FRAME_PIXELS) / pixels) ** 0.5
    side = max(1, min(side, int(max(source.size) * scale)))
    # A GIF counts its repeats, where the others count their plays.
    loop = source.info.get("loop", int(source.format == "GIF")) + bool(
        source.format == "GIF" and source.info.get("loop")
    )
    profile, images, times = source.info.get("icc_profile"), [], []
    for frame in ImageSequence.Iterator(source):
        images.append(shrunk(frame, side, "RGBA", profile))
        # Browsers show a frame that asks for almost no time for a tenth of a second.
        times.append(round(time) if (time := frame.info.get("duration", 0)) > 10 else 100)
    lossless = source.format in ("GIF", "PNG") and images[0].size == source.size
    options = {"duration": times, "loop": min(loop, 0xFFFF), "lossless": lossless, "quality": 30 if lossless else 80}
    copy = _encoded(images[0], ".webp", "WEBP", save_all=True, append_images=images[1:], method=1, **options)
    return Redrawn([copy], *_ground_and_colour(images[0]))


def _drawing(data: bytes) -> Redrawn:
    drawing = parse_svg(data)
    text = ElementTree.tostring(drawing.root, encoding="unicode")
    printable = {each.tag for each in drawing.root.iter()} <= _PRINTABLE_TAGS and not _UNPRINTABLE_STYLE.search(text)
    for name, inner in drawing.embedded.items():
        redrawn_inner = redrawn(inner, (WHOLE,))
        text = text.replace(name, _as_address(redrawn_inner.copies[0]))
        printable &= redrawn_inner.printable
    stated = [re.fullmatch(r"(\d{1,5})(\.\d*)?(px)?", drawing.root.get(side, "")) for side in ("width", "height")]
    width, height = (int(side[1]) if side and all(stated) else 0 for side in stated)
    return Redrawn(
        [Copy(text.encode(), ".svg", width, height)], *_ground_and_colour(_rasterised(text, SHOWN[-1])), printable
    )


def _rasterised(svg: str, side: int, *, system_fonts: bool = False) -> Image.Image:
    from resvg_py import svg_to_bytes

    fonts = [str(face.path) for face in FACES]
    families: dict[str, Any] = dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), FACES[0].family)
    try:
        png = svg_to_bytes(
            svg, width=side, height=side, dpi=96, skip_system_fonts=not system_fonts, font_files=fonts, **families
        )
    except ValueError:
        # Browsers show some drawings that resvg refuses, such as one that has no size.
        return Image.new("RGBA", (side, side))
    return Image.open(BytesIO(png)).convert("RGBA")


def _ground_and_colour(image: Image.Image) -> tuple[str, str]:
    """Find the ground that a see-through picture needs, by which of its edges fade on each, and its mean colour."""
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
