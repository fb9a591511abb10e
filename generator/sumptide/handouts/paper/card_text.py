"""A club's Markdown as plain paragraphs of styled words, which can be measured and cut between any two words.

A card is too narrow for tables and boxes, so each row of a table becomes a paragraph, and a box loses its frame.
"""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import groupby
from typing import NamedTuple

from sumptide.handouts.paper.fitting import MODIFIER
from sumptide.model.nodes import Scalar, place_of
from sumptide.render.markdown.marked import BLOCK, INLINE, LINK, PICTURE, Link
from sumptide.render.markdown.mentions import Mentions

# Each of these tags becomes a class of the card's template.
_STYLES = {"b": "b", "strong": "b", "th": "b", "summary": "b", "i": "i", "em": "i", "s": "s", "del": "s", "sup": "sup"}
_BREAKS = {"p", "div", "br", "hr", "li", "ul", "ol", "tr", "pre", "blockquote", "summary", "caption"}
# A longer word is cut into several, so that no word is taller than a card.
_LONGEST_WORD = 60
_NO_NAMES = Mentions(())


class Letters(NamedTuple):
    """Some text in one style."""

    text: str
    style: str = ""
    """The CSS classes: `b` for bold, `i` for italic, and so on."""


Word = tuple[Letters, ...]


class Paragraph(NamedTuple):
    words: tuple[Word, ...] = ()
    item: bool = False
    """Whether it is an item of a list, and so has a hanging indent."""
    picture: str = ""
    """A picture in place of the words, as Markdown that knows which file it was typed in."""

    @property
    def runs(self) -> list[Letters]:
        """The text, in as few pieces as its styles allow."""
        spaced: list[Letters] = []
        for word in self.words:
            if spaced:
                spaced.append(Letters(" ", spaced[-1].style if spaced[-1].style == word[0].style else ""))
            spaced += word
        return [Letters("".join(e.text for e in run), style) for style, run in groupby(spaced, lambda e: e.style)]


def words_of(pieces: Iterable[Letters]) -> tuple[Word, ...]:
    """Split styled text at its spaces. A modifier, as in "AP -1", stays with the word before it."""
    words: list[list[Letters]] = [[]]
    for text, style in pieces:
        for part in re.findall(rf"[ \t\n]+|[^ \t\n]{{1,{_LONGEST_WORD}}}", text):
            if part[0] in " \t\n" or sum(len(each.text) for each in words[-1]) >= _LONGEST_WORD:
                words.append([])
            if part[0] not in " \t\n":
                words[-1].append(Letters(part, style))
    joined: list[Word] = []
    for word in filter(None, words):
        if joined and re.match(MODIFIER, word[0].text) and sum(len(e.text) for e in joined[-1]) < _LONGEST_WORD:
            joined[-1] += (Letters("\N{NO-BREAK SPACE}"), *word)
        else:
            joined.append(tuple(word))
    return tuple(joined)


def paragraphs_of(markdown: str, *, inline: bool = False) -> list[Paragraph]:
    if not markdown:
        return []
    # This import is slow, and most commands list the handouts without measuring a card.
    from sumptide.render.markdown.conversion import convert

    marked = convert(markdown, INLINE if inline else BLOCK, _NO_NAMES)
    first, *rest = marked.html.split(LINK)
    reader = _Reader([Scalar.at(_as_markdown(link), place_of(markdown)) for link in marked.links])
    reader.feed(first)
    for n, (link, html) in enumerate(zip(marked.links, rest, strict=True)):
        reader.feed(f'<img src="{n}">{html}' if link.kind == PICTURE else html)
    reader.close()
    return list(reader.paragraphs())


def _as_markdown(picture: Link) -> str:
    alt = re.sub(r"[^\w ,.']", "", picture.alt[:_LONGEST_WORD])
    return f"![{alt}](<{picture.target}>)"


class _Reader(HTMLParser):
    def __init__(self, pictures: list[Scalar]) -> None:
        super().__init__()
        self._pictures = pictures
        self._read: list[Paragraph] = []
        self._pieces: list[Letters] = []
        self._styles: list[str] = []
        self._bullet = ""
        self._lists: list[int | None] = []
        """The next number of each list that is open, or None for a list with bullets."""

    def paragraphs(self) -> Iterator[Paragraph]:
        self._end_paragraph()
        return iter(self._read)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag in _BREAKS or tag == "img":
            self._end_paragraph()
        if tag in ("td", "th") and words_of(self._pieces):
            self._pieces.append(Letters(" · "))
        if tag in _STYLES:
            self._styles.append(_STYLES[tag])
        if tag == "img":
            self._read.append(Paragraph(picture=self._pictures[int(given["src"] or 0)]))
        elif tag in ("ul", "ol"):
            self._lists.append(int(given.get("start") or 1) if tag == "ol" else None)
        elif tag == "li" and self._lists and (number := self._lists[-1]) is not None:
            self._bullet, self._lists[-1] = f"{number}. ", number + 1
        elif tag == "li":
            self._bullet = "– " if len(self._lists) > 1 else "• "

    def handle_endtag(self, tag: str) -> None:
        if tag in _STYLES:
            del self._styles[-1:]
        if tag in _BREAKS:
            self._end_paragraph()
        if tag in ("ul", "ol"):
            del self._lists[-1:]

    def handle_data(self, data: str) -> None:
        self._pieces.append(Letters(data, " ".join(sorted(set(self._styles)))))

    def _end_paragraph(self) -> None:
        if words_of(self._pieces):
            self._read.append(Paragraph(words_of([Letters(self._bullet), *self._pieces]), bool(self._bullet)))
            self._bullet = ""
        self._pieces = []
