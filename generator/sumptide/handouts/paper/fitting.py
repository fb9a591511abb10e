"""Fitting a club's tables, lists and words to the page.

WeasyPrint lets a table that is too wide run off the paper, and measuring its cells is slow. So we set the columns'
widths from the lengths of their text, and a table with too many columns goes on in another, under its first column.
"""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import zip_longest
from typing import NamedTuple

# Markdown's tables never nest, and their text is escaped.
_TABLE = re.compile(r'aria-label="Table"><table>(.*?)</table>', re.DOTALL)
_CELL = re.compile(r"<t[hd][ >].*?</t[hd]>", re.DOTALL)

# A bullet that is typed costs nothing, while a marker is laid out as a box of its own: a third of a list's time.
_PLAIN_LIST = re.compile(r"<ul>\n((?:<li>[^\n]*</li>\n)+)</ul>")
_BULLET = "<li>•\N{NO-BREAK SPACE}"

# A word that is too long for the line is broken, but not if its style changes midway, as in "(<a>address</a>)".
_STYLED_WORD = re.compile(r"(?<![^<>\s])[^<>\s]*+(?:</?(?:a|b|i|s|em|strong|code)(?: [^>]*)?>[^<>\s]*+)+")

# WeasyPrint reads `start` only along with all of HTML's old attributes, which would outrank our style sheets.
_LATE_LIST = re.compile(r'<ol start="(\d+)">')

# WeasyPrint would draw a form's field.
_CHECKBOX = re.compile(r'<input type="checkbox" disabled(?:="")?( checked)?[^>]*>')
_BLANK = "\N{NO-BREAK SPACE}" * 2

MODIFIER = r"[-−+][\d,]"
"""The start of one, as in "AP -1". It stays on the line of the word before it."""
_BEFORE_MODIFIER = re.compile(rf" (?={MODIFIER}[^<>]*+<)")

# In characters, of the usual type and of the tight one.
_LINE = 88
_TIGHT_LINE = 118
_PADDING = 3
_LONGEST_WORD = 24
_LONGEST_CELL = 120
_PICTURE = "x" * 16
# In lines. A repeating heading row that cannot share a page with the first row is dropped, so it must not repeat.
_TALL = 20


class _Column(NamedTuple):
    cells: Sequence[str]
    least: int
    most: int


def typeset(body: str) -> str:
    """For every document."""
    body = _LATE_LIST.sub(lambda start: f'<ol style="counter-reset:list-item {int(start[1]) - 1}">', body)
    body = _CHECKBOX.sub(lambda box: f'<span class="tick">{"×" if box[1] else _BLANK}</span> ', body)
    body = _TABLE.sub(lambda table: ">" + "".join(map(_table, _groups(_columns(table[1])))), body)
    # A tagged PDF needs words for every picture.
    body = body.replace(' alt="">', ' alt="Picture">')
    return _BEFORE_MODIFIER.sub("\N{NO-BREAK SPACE}", body)


def fitted(html: str) -> str:
    """For the book."""
    html = _PLAIN_LIST.sub(lambda items: f'<ul class="plain">{items[1].replace("<li>", _BULLET)}</ul>', html)
    return _STYLED_WORD.sub(lambda word: _breakable(word[0]), html)


def _breakable(word: str) -> str:
    return word.replace("<", "<wbr><") if len(_text(word)) > _LONGEST_WORD else word


def _text(cell: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", cell.replace("<img", f"{_PICTURE}<")))


def _columns(table: str) -> Iterator[_Column]:
    for cells in zip_longest(*(_CELL.findall(row) for row in table.split("<tr>")[1:]), fillvalue="<td></td>"):
        texts = [_text(cell) for cell in cells]
        word = max((len(word) for text in texts for word in text.split()), default=1)
        whole = max(word, *map(len, texts))
        # A column of prose is unreadable at one word a line.
        least = min(max(word, whole // 5), _LONGEST_WORD)
        yield _Column(cells, least + _PADDING, min(whole, _LONGEST_CELL) + _PADDING)


def _groups(columns: Iterator[_Column]) -> Iterator[list[_Column]]:
    group = [first := next(columns)]
    for column in columns:
        if sum(each.least for each in group) + column.least > _TIGHT_LINE:
            yield group
            group = [first]
        group.append(column)
    yield group


def _table(columns: Sequence[_Column]) -> str:
    least, most = sum(each.least for each in columns), sum(each.most for each in columns)
    line = _LINE if least <= _LINE else _TIGHT_LINE
    share = min(1, (line - least) / max(1, most - least))
    widths = [each.least + share * (each.most - each.least) for each in columns]
    tall = any(len(_text("".join(c.cells[:2]))) > _TALL * width for c, width in zip(columns, widths, strict=True))
    pictured = any("<img" in column.cells[0] for column in columns)
    head, *body = (f"<tr>{''.join(row)}</tr>" for row in zip(*(each.cells for each in columns), strict=True))
    return "".join(
        (
            f'<table class="club{" tight" if line == _TIGHT_LINE else ""}">',
            *(f'<col style="width:{100 * width / sum(widths):.2f}%">' for width in widths),
            head if tall or pictured or not body else f"<thead>{head}</thead>",
            *body,
            "</table>",
        )
    )
