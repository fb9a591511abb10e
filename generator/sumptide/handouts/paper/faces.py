"""Fitting a card's words to one printed card, or to as few as will hold them. Each printed card is a *face*.

WeasyPrint prints over whatever is next to a box that is too full, so we measure first. A full card gives up its large
type, then its flavour, then its picture. Only then does it go on to a second face, which repeats its name.
Lengths are in millimetres, and go with templates/print/deck.html.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sumptide.handouts.paper.card_text import Letters, Paragraph, Word, paragraphs_of, words_of
from sumptide.handouts.paper.cards import Card
from sumptide.handouts.paper.measure import (
    BOLD,
    DISPLAY,
    REGULAR,
    ems,
    height,
    height_of_words,
    label_height,
    widest_word,
)

# A face's name, text and picture share this room.
_WIDTH, _HEIGHT = 51.0, 71.4
# A fact in a row of its own has these widths for its label and its value.
_LABEL, _VALUE = 17, 33
_GAP, _INDENT, _PICTURE, _FOOTER = 1.4, 3, 35, 4
# A badge or a gauge hangs this far into the picture's room. With less room than the second number there is no picture.
_HANGING, _LEAST_ART = 6.6, 9
_BADGE_WIDTHS = (11, 14, 17)
# These sizes are in points.
_NAME_SIZES, _FACT_SIZE, _SMALL = (12.5, 11, 10, 9, 8), 8.5, 8
# These are the most that a card's kind, and its name, may take. A longer one is given in full in the text.
_TALLEST_KIND, _TALLEST_NAME = 7.5, 13
# A card with fewer letters than this is taken to have one face, without measuring it.
_SHORT = 420


class _Setting(NamedTuple):
    size: float
    art: float
    """The least room for the picture."""
    flavour: bool


# These are in order of preference. The first that needs no more faces than the last is used.
_SETTINGS = (
    _Setting(10.5, 32, True),
    _Setting(9.5, 25, True),
    _Setting(8.5, _LEAST_ART, True),
    _Setting(8.5, _LEAST_ART, False),
    _Setting(8.5, 0, False),
    _Setting(8, 0, False),
)


class Block(NamedTuple):
    """A paragraph of a face."""

    role: Literal["when", "row", "fact", "text", "other", "figure", "flavour"]
    """A `row` is a short fact beside its label. A longer `fact` runs on from its label."""
    paragraph: Paragraph
    label: str = ""
    """The label of a row, or the unit of a figure."""


class Face(NamedTuple):
    card: Card
    """The card, less any kind, name or badge that is too long for a face's head."""
    name_size: float
    text_size: float
    blocks: list[Block]
    room: float
    """The room that is left for the picture, at the least."""
    number: int
    of: int

    @property
    def has_art(self) -> bool:
        return self.room >= _LEAST_ART

    @property
    def icon_size(self) -> float:
        # A long label under the badge reaches into the picture, and the icon has to keep clear of it.
        largest = 22 if _label_width(self.card) > _BADGE_WIDTHS[0] else 31
        return round(min(self.room * 0.88 - 1 if self.room > 16 else self.room, largest), 1)

    @property
    def badge_width(self) -> int:
        return _badge_width(self.card)


def faces_of(card: Card) -> list[Face]:
    head, blocks = _head_and_blocks(card)
    name_size = _name_size(head.name)
    room = _HEIGHT - _kind_height(head) - height(head.name, name_size, _WIDTH, DISPLAY, 1.1)
    least_art = _HANGING if head.badge or head.gauge else 0

    def filled(setting: _Setting) -> list[list[Block]]:
        kept = [each for each in blocks if setting.flavour or each.role != "flavour"]
        first = room - max(setting.art, least_art)
        if sum(_height(each, setting.size) for each in kept) <= first:
            return [kept]
        return list(_filled(kept, setting.size, first - _FOOTER, room - least_art - _FOOTER))

    fewest = len(filled(_SETTINGS[-1]))
    setting, pages = next((each, pages) for each in _SETTINGS if len(pages := filled(each)) <= fewest)
    room -= _FOOTER * (len(pages) > 1)
    return [
        Face(head, name_size, setting.size, page, room - sum(_height(e, setting.size) for e in page), n, len(pages))
        for n, page in enumerate(pages, 1)
    ]


def count_faces(card: Card) -> int:
    """Count a card's faces, quickly for the usual short card. A wrong count only wastes a little paper."""
    typed = (card.name, card.text, *(text for pair in (*card.facts, *card.others) for text in pair))
    short = sum(len(each) + 40 * each.count("\n") for each in typed) < _SHORT and "![" not in card.text
    return 1 if short else len(faces_of(card))


def _badge_width(card: Card) -> int:
    """Make the badge wide enough for a range of rolls on one line, and for a short label on another."""
    return max(_label_width(card), math.ceil(3.2 * len(card.badge))) if card.badge else 0


def _label_width(card: Card) -> int:
    fitting = (width for width in _BADGE_WIDTHS if not card.badge_label or label_height(card.badge_label, width) <= 4)
    return next(fitting, _BADGE_WIDTHS[0])


def _kind_height(card: Card) -> float:
    return label_height(card.kind, _WIDTH - 1 - _badge_width(card))


def _name_size(name: str) -> float:
    """Choose the largest type in which a name takes few lines, and breaks no word."""
    sizes = (size for size in _NAME_SIZES if widest_word(name, size, DISPLAY) <= _WIDTH)
    return next((size for size in sizes if height(name, size, _WIDTH, DISPLAY, 1.1) <= _TALLEST_NAME), _SMALL)


def _plain(text: str, style: str = "") -> Paragraph:
    return Paragraph(words_of([Letters(text, style)]))


def _led_by(label: str, paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Put a label in front of the first paragraph's words."""
    lead = _plain(f"{label}:", "b lead")
    if paragraphs and not paragraphs[0].picture:
        return [lead._replace(words=lead.words + paragraphs[0].words), *paragraphs[1:]]
    return [lead, *paragraphs]


def _fact(label: str, value: str) -> Block:
    one_line = label_height(label, _LABEL) <= label_height("A", _LABEL)
    if one_line and widest_word(value, _FACT_SIZE) <= _VALUE and height(value, _FACT_SIZE, _VALUE, REGULAR) < 8:
        return Block("row", _plain(value), label)
    return Block("fact", _led_by(label, [_plain(value)])[0])


def _head_and_blocks(card: Card) -> tuple[Card, list[Block]]:
    """Turn a card's words into blocks. Whatever is too long for the head of a face becomes a block too."""
    blocks = []
    if height(card.name, _SMALL, _WIDTH, DISPLAY, 1.1) > _TALLEST_NAME:
        blocks.append(Block("text", _plain(card.name, "b")))
        card = card._replace(name=f"{card.name[:40].rstrip()}…")
    if card.badge and (_badge_width(card) > _WIDTH / 2 or label_height(card.badge_label, _badge_width(card)) > 4):
        blocks.append(_fact(card.badge_label, card.badge))
        card = card._replace(badge="", badge_label="")
    if _kind_height(card) > _TALLEST_KIND:
        blocks.append(Block("when", _plain(card.kind)))
        card = card._replace(kind="")
    blocks += [Block("when", _plain(card.when))] if card.when else []
    blocks += (_fact(label, value) for label, value in card.facts)
    blocks += (Block("text", each) for each in paragraphs_of(card.text) or [_plain(card.brief)] * bool(card.brief))
    for who, what in card.others:
        blocks += (Block("other", each) for each in _led_by(who, paragraphs_of(what, inline=True)))
    if card.figure:
        figure = Block("figure", _plain(card.figure), card.unit)
        blocks.append(figure if _height(figure, _SMALL) < _PICTURE else _fact(card.unit, card.figure))
    return card, blocks + [Block("flavour", each) for each in paragraphs_of(card.flavour)]


def _ems(word: Word) -> float:
    return sum(ems(text, BOLD if "b" in style.split() else REGULAR) for text, style in word)


def _height(block: Block, text_size: float) -> float:
    """Measure the most room that a block can take, with the gap above it."""
    paragraph = block.paragraph
    if paragraph.picture:
        return _PICTURE + _GAP
    if block.role in ("when", "row", "figure"):
        text = "".join(each.text for each in paragraph.runs)
        if block.role == "when":
            return label_height(text, _WIDTH) + _GAP
        if block.role == "row":
            return max(label_height(block.label, _LABEL), height(text, _FACT_SIZE, _VALUE, REGULAR)) + 0.8
        return height(text, 20, _WIDTH, DISPLAY) + label_height(block.label, _WIDTH) + 4.6
    size = {"text": text_size, "fact": _FACT_SIZE}.get(block.role, _SMALL)
    above = 0.8 if block.role == "fact" else _GAP
    return height_of_words(map(_ems, paragraph.words), size, _WIDTH - _INDENT * paragraph.item, REGULAR) + above


def _filled(blocks: Sequence[Block], size: float, first: float, later: float) -> Iterator[list[Block]]:
    """Fill one face after another. The first has `first` millimetres for its blocks, and the others `later`."""
    page: list[Block] = []
    left, waiting = first, list(reversed(blocks))
    while waiting:
        block = waiting.pop()
        if (needed := _height(block, size)) <= left:
            page, left = [*page, block], left - needed
            continue
        start, rest = _cut(block, size, left)
        waiting.append(rest)
        yield page + ([start] if start else [])
        page, left = [], later
    yield page


def _cut(block: Block, size: float, room: float) -> tuple[Block | None, Block]:
    """Cut off as much of a block as fits: whole sentences if those fill half of the room, or else whole words."""

    def of(words: tuple[Word, ...]) -> Block:
        return block._replace(paragraph=block.paragraph._replace(words=words))

    words, count = block.paragraph.words, 0
    while block.role not in ("row", "figure") and count < len(words) and _height(of(words[: count + 1]), size) <= room:
        count += 1
    sentences = next((n for n in range(count, 0, -1) if words[n - 1][-1].text.endswith((".", "!", "?", ";"))), 0)
    # A line or two that ends in mid-sentence is better left to the next face.
    count = sentences if sentences * 2 >= count or room < 12 else count
    if not count:
        return None, block
    return of(words[:count]), block._replace(paragraph=Paragraph(words[count:]))
