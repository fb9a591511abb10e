"""Drawing the picture that Discord and other chats show under a link to the site. They show no SVG."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from sumptide.render.colours import SHAPE, legible, text_on
from sumptide.render.fonts import DISPLAY, FACES
from sumptide.render.pictures.drawing import as_png, as_raster, on_ground

_WIDTH, _HEIGHT, _MARGIN, _STRIPE, _LOGO = 1200, 630, 72, 36, 280


class PreviewCard(NamedTuple):
    name: str
    cycle: str
    detail: str
    banner: str
    accent: str
    striped: bool
    logo_ground: str | None


def draw_card(card: PreviewCard, logo: bytes | None) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), card.banner)
    pen, ink, accent = ImageDraw.Draw(image), text_on(card.banner), legible(card.accent, card.banner, SHAPE)
    top = _HEIGHT - _STRIPE
    pen.rectangle((0, top, _WIDTH, _HEIGHT), accent)
    for x in range(0, _WIDTH, 2 * _STRIPE) if card.striped else ():
        pen.polygon([(x, _HEIGHT), (x + 25, top), (x + 25 + _STRIPE, top), (x + _STRIPE, _HEIGHT)], "#0c0e0f")
    room = whole = _WIDTH - 2 * _MARGIN
    if logo:
        mark = as_raster(logo, _LOGO)
        mark = on_ground(mark, card.logo_ground) if card.logo_ground else mark
        image.paste(mark, (_WIDTH - _MARGIN - mark.width, _MARGIN), mark)
        room -= mark.width + _MARGIN // 2
    lines, font = _fitted(card.name, room, 250, 108)
    pen.multiline_text((_MARGIN, _MARGIN - 10), lines, ink, font)
    lines, font = _fitted(card.cycle, room - 56, 76, 76)
    pen.rectangle((_MARGIN, 356, _MARGIN + pen.multiline_textbbox((0, 0), lines, font)[2] + 56, 466), accent)
    pen.multiline_text((_MARGIN + 28, 411), lines, text_on(accent), font, "lm")
    lines, font = _fitted(card.detail, whole, 52, 44)
    pen.multiline_text((_MARGIN, 494), lines, ink, font)
    return as_png(image)


def _fitted(text: str, width: int, height: int, largest: int) -> tuple[str, ImageFont.FreeTypeFont]:
    """Wrap a text in the largest type that fits. If our fonts lack a letter, it is left to the link's own title."""
    fonts = [
        ImageFont.truetype(face.path, largest, layout_engine=ImageFont.Layout.BASIC) for face in (DISPLAY, FACES[2])
    ]
    font = next((font for font in fonts if _spells(font, text)), None)
    for size in range(largest, 20, -6) if font else ():
        assert font
        sized = font.font_variant(size=size)
        lines = list(_wrapped(text, sized, width))
        if len(lines) * size * 1.1 <= height + size * 0.1 and all(sized.getlength(line) <= width for line in lines):
            return "\n".join(lines), sized
    return "", fonts[0]


def _spells(font: ImageFont.FreeTypeFont, text: str) -> bool:
    def shape(letter: str) -> tuple[object, ...]:
        return font.getbbox(letter), font.getlength(letter)

    return shape("\U0010fffd") not in map(shape, set(text) - {" "})


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: int) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and font.getlength(f"{line} {word}") > width:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    yield line
