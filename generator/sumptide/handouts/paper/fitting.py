"""Fitting a club's tables, lists and words to the page, by changing the parsed document just before it is laid out.

WeasyPrint lets a table that is too wide run off the paper, and measuring its cells is slow. So we set the columns'
widths from the lengths of their text, and a table with too many columns goes on in another, under its first column.
"""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import zip_longest
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

MODIFIER = r"[-−+][\d,]"
"""The start of a modifier, as in "AP -1". A modifier stays on the line of the word before it."""
_BEFORE_MODIFIER = re.compile(f" (?={MODIFIER})")
_NO_BREAK, _MAY_BREAK = "\N{NO-BREAK SPACE}", "\N{ZERO WIDTH SPACE}"
_STYLING = {"a", "b", "i", "s", "em", "strong", "code"}
_BLOCKS = {"p", "ul", "ol", "div", "pre", "blockquote", "table"}

# These widths are in characters. A line holds more of them in a table that is set in tight type.
_LINE, _TIGHT_LINE = 88, 118
_PADDING, _PICTURE = 3, 16
_LONGEST_WORD, _LONGEST_CELL = 24, 120
# WeasyPrint drops a repeating heading row that cannot share a page with the first row. So where the two take more
# lines than this, the heading does not repeat.
_TALL = 20


class _Column(NamedTuple):
    cells: Sequence[Element]
    least: int
    most: int


def fit_to_paper(body: Element) -> None:
    """Change whatever WeasyPrint would print wrongly, in any handout."""
    for each in list(body.iter()):
        if each.tag == "ol" and (start := each.attrib.pop("start", "")):
            # WeasyPrint reads `start` only along with all of HTML's old attributes, which would outrank our styles.
            each.set("style", f"counter-reset:list-item {int(start) - 1}")
        elif each.tag == "input":
            # WeasyPrint would draw a task's checkbox as a form's field.
            each.text, each.tail = "×" if "checked" in each.attrib else _NO_BREAK * 2, f" {each.tail or ''}"
            each.tag, each.attrib = "span", {"class": "tick"}
        elif each.tag == "img" and not each.get("alt"):
            # A tagged PDF needs words for every picture.
            each.set("alt", "Picture")
        elif each.get("class") == "scroll" and [(child.tag, child.attrib) for child in each] == [("table", {})]:
            # Only a table that was typed in Markdown has no class.
            each[:] = map(_table, _groups(_columns(each[0])))
    for each in body.iter():
        each.text = each.text and _BEFORE_MODIFIER.sub(_NO_BREAK, each.text)
        each.tail = each.tail and _BEFORE_MODIFIER.sub(_NO_BREAK, each.tail)


def fit_to_book(body: Element) -> None:
    """Make a book's lists quick to lay out, and let its long words break."""
    for items in body.iter("ul"):
        inside = (each for item in items for each in item.iter())
        if not items.attrib and not any(item.attrib for item in items) and not any(e.tag in _BLOCKS for e in inside):
            # A typed bullet costs nothing. A list marker is a box of its own, and a third of a list's time.
            items.set("class", "plain")
            for item in items:
                item.text = f"•{_NO_BREAK}{item.text or ''}"
    _let_styled_words_break(body)


def _let_styled_words_break(body: Element) -> None:
    """Let a long word break where its style changes, as in "(<a>address</a>)". WeasyPrint breaks only plain ones."""
    pieces: list[tuple[Element, str]] = []
    length = 0
    for place in _text_places(body):
        text = (getattr(*place) or "") if place else " "
        words = re.split(r"\s", text)
        if place and words[0]:
            pieces, length = [*pieces, place], length + len(words[0])
        if len(words) > 1:
            for element, field in pieces[:-1] if length > _LONGEST_WORD else ():
                setattr(element, field, getattr(element, field) + _MAY_BREAK)
            pieces, length = [place] if place and words[-1] else [], len(words[-1])


def _text_places(element: Element) -> Iterator[tuple[Element, str] | None]:
    """List the places that hold text, in reading order, with None wherever a word must end."""
    edge = [] if element.tag in _STYLING else [None]
    yield from (*edge, (element, "text"))
    for child in element:
        yield from _text_places(child)
        yield child, "tail"
    yield from edge


def _text(cell: Element) -> str:
    return "".join(cell.itertext()) + f" {'x' * _PICTURE}" * len(cell.findall(".//img"))


def _columns(table: Element) -> Iterator[_Column]:
    for cells in zip_longest(*table.iterfind("*/tr"), fillvalue=Element("td")):
        texts = [_text(cell).strip() for cell in cells]
        word = max((len(word) for text in texts for word in text.split()), default=1)
        whole = max(word, *map(len, texts))
        # A column of prose is unreadable at one word a line.
        least = min(max(word, whole // 5), _LONGEST_WORD)
        yield _Column(cells, least + _PADDING, min(whole, _LONGEST_CELL) + _PADDING)


def _groups(columns: Iterator[_Column]) -> Iterator[list[_Column]]:
    """Split the columns among as many tables as it takes, each of which starts with the first column."""
    group = [first := next(columns)]
    for column in columns:
        if sum(each.least for each in group) + column.least > _TIGHT_LINE:
            yield group
            group = [first._replace(cells=deepcopy(first.cells))]
        group.append(column)
    yield group


def _table(columns: Sequence[_Column]) -> Element:
    least, most = sum(each.least for each in columns), sum(each.most for each in columns)
    line = _LINE if least <= _LINE else _TIGHT_LINE
    stretch = min(1, (line - least) / max(1, most - least))
    widths = [each.least + stretch * (each.most - each.least) for each in columns]
    tall = any(sum(len(_text(cell)) for cell in c.cells[:2]) > _TALL * w for c, w in zip(columns, widths, strict=True))
    pictured = any(column.cells[0].findall(".//img") for column in columns)
    rows = list(zip(*(each.cells for each in columns), strict=True))

    table = Element("table", {"class": "club tight" if line == _TIGHT_LINE else "club"})
    group = SubElement(table, "colgroup")
    for width in widths:
        SubElement(group, "col", style=f"width:{100 * width / sum(widths):.2f}%")
    if len(rows) > 1 and not tall and not pictured:
        SubElement(SubElement(table, "thead"), "tr").extend(rows.pop(0))
    body = SubElement(table, "tbody")
    for cells in rows:
        SubElement(body, "tr").extend(cells)
    return table
