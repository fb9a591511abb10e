"""Handouts printed for real, and read back as a PDF viewer reads them."""

import re
from collections import Counter
from functools import cache
from html import unescape
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from sumptide.checking import context_for
from sumptide.handouts.job import Job
from sumptide.handouts.paper.catalogue import catalogue
from sumptide.handouts.paper.document import Paper
from sumptide.handouts.pdf.pango import render_pdf
from sumptide.load import load

MM = 25.4 / 72
PAPERS = {"A4": (210, 297), "Letter": (216, 279)}
UNPRINTABLE = 6.35
"""Millimetres at each edge that home printers cannot reach."""


class Page(NamedTuple):
    """In millimetres, from the bottom left."""

    width: float
    height: float
    text: str
    runs: list[tuple[float, float, float, float, str]]
    smallest_type: float


class Print(NamedTuple):
    pdf: bytes
    pages: list[Page]

    @property
    def text(self):
        return " ".join(" ".join(page.text for page in self.pages).split())


def context_of(root, edits=None, *, cycle=None, **options):
    return context_for(load(root, edits).as_of(cycle), **options)


def lay_out(html, files=None, *, tagged=False):
    return render_pdf(Job(html, files or {}, tagged)).data


def htmls(context):
    paper = Paper(context)
    return {each.name: paper.html(each) for each in catalogue(context) if each.template}


def said(html):
    """The text that the HTML shows."""
    body = re.sub(r"<title>.*?</title>", "", html.partition("</head>")[2], flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?(a|b|em|strong)\b[^>]*>", "", body))).split())


def printed(context, name):
    handout = next(each for each in catalogue(context) if each.name == name)
    return _printed(Paper(context).html(handout), tuple(context.assets.files.items()), handout.tagged)


def print_all(context, but="$"):
    """Each is checked on the way. `but` is a pattern for the names to leave out."""
    tagged = {each.name: each.tagged for each in catalogue(context)}
    prints, found = {}, []
    for name, html in htmls(context).items():
        if re.match(but, name):
            continue
        prints[name] = _printed(html, tuple(context.assets.files.items()), tagged[name])
        found += [f"{name}: {flaw}" for flaw in flaws(name, html, prints[name], context.paper)[:5]]
    assert not found, "\n".join(found)
    return prints


@cache
def _printed(html, files, tagged):
    return read(lay_out(html, dict(files), tagged=tagged))


def read(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return Print(pdf, [_read(page) for page in document])


def _read(page):
    text = page.get_textpage()
    runs, sizes = [], []
    for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=text):
        if words := each.extract().strip():
            bounds, size = each.get_bounds(), each.get_font_size() * abs(each.get_matrix().a)
            # The text of a drawing has the drawing's own units.
            while each := each.container:
                bounds, size = each.get_matrix().on_rect(*bounds), size * abs(each.get_matrix().a)
            runs.append((*(edge * MM for edge in bounds), words))
            sizes.append(size)
    width, height = (side * MM for side in page.get_size())
    return Page(width, height, text.get_text_range().replace("\ufffe", "-"), runs, min(sizes, default=0))


def flaws(name, html, result, paper):
    found = []
    wanted, got = (re.findall(r"[^\W_]+", text.casefold()) for text in (said(html), result.text))
    # A word may be broken at the end of a line, so its letters are counted as well.
    if letters := Counter("".join(wanted)) - Counter("".join(got)):
        found.append(f"lost letters: {letters}")
    joined = "".join(got)
    found += [f"lost {word}" for word in set(wanted) - set(got) if len(word) < 30 and word not in joined]
    for number, page in enumerate(result.pages, 1):
        if tuple(sorted((round(page.width), round(page.height)))) != PAPERS[paper]:
            found.append(f"page {number} is not {paper}")
        blank_back = name in ("zones", "gangs") and number % 2 == 0 and not page.runs
        if page.smallest_type < 7.95 and not blank_back:
            found.append(f"page {number} is empty, or has type of {page.smallest_type:.1f} pt")
        boxes = _boxes(name, page)
        found += [f"page {number}: {run[4]!r} is out of bounds" for run in page.runs if not _inside(run, boxes)]
        found += [f"page {number}: {one!r} overlaps {other!r}" for one, other in _overlaps(page.runs)]
    return found


def card_boxes(page):
    left, bottom = (page.width - 4 * 63) / 2, (page.height - 2 * 88) / 2
    return [
        (left + x * 63, bottom + y * 88, left + x * 63 + 63, bottom + y * 88 + 88) for y in (1, 0) for x in range(4)
    ]


def _boxes(name, page):
    """Where text may lie."""
    edge, right, top = UNPRINTABLE, page.width - UNPRINTABLE, page.height - UNPRINTABLE
    if name.startswith(("deck", "card-backs")):
        cards = card_boxes(page)
        return [(a + 4, b + 4, c - 4, d - 4) for a, b, c, d in cards] + [(edge, edge, right, cards[-1][1] - 3)]
    if name.startswith(("zone", "phase", "gang")):
        return [(edge, edge, page.width / 2 - edge, top), (page.width / 2 + edge, edge, right, top)]
    return [(11.5, edge, page.width - 11.5, top)]


def _inside(run, boxes):
    return any(a <= run[0] and b <= run[1] and run[2] <= c and run[3] <= d for a, b, c, d in boxes)


def _overlaps(runs, slack=0.4):
    runs = sorted(runs, key=lambda run: run[1])
    for n, (left, _, right, top, text) in enumerate(runs):
        for other in runs[n + 1 :]:
            if other[1] > top - slack:
                break
            if other[0] < right - slack and left < other[2] - slack:
                yield text, other[4]
