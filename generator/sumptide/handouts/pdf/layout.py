"""One HTML string to PDF. Importing this imports WeasyPrint, which is slow and needs Pango."""

import atexit
import logging
import os
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any
from urllib.request import DataHandler, Request

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sumptide.handouts.job import BASE, Heading, Hotspot, Job, Pdf, Spot
from sumptide.handouts.paper.fitting import fitted, typeset
from sumptide.render.fonts import FACES
from sumptide.render.workers import collector_paused
from sumptide.writing.content import Content, bytes_of

_POINTS_PER_PIXEL = 0.75
# More than a home printer shows, and far less than a photograph holds.
_DPI = 300
_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)

# Where HarfBuzz's subsetter is missing, fontTools stands in, and would stamp each font with the time.
os.environ["SOURCE_DATE_EPOCH"] = "0"


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Reads no file and no network. Its base class would, and is slow to set up for it."""

    _fail_on_errors = False

    def __init__(self, files: Mapping[str, Content]) -> None:
        self._files = files

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.startswith("data:"):
            # A drawing may hold its photographs in this way.
            inline = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, inline, inline.headers)
        kind = "image/svg+xml" if url.endswith(".svg") else "application/octet-stream"
        return URLFetcherResponse(url, bytes_of(self._files[url.removeprefix(BASE)]), {"Content-Type": kind})


class _Complaints(logging.Handler):
    """WeasyPrint only logs what it leaves out."""

    def __init__(self) -> None:
        super().__init__()
        self.characters: set[str] = set()
        self.pictures: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        message, subject = str(record.msg), str(next(iter(record.args or ()), ""))
        if message.startswith(".notdef glyph"):
            self.characters.add(subject)
        elif message.startswith(("Failed to load image", "Failed to render SVG")):
            self.pictures.add(subject.removeprefix(BASE)[:100])


def _new_fonts() -> Any:
    fonts = FontConfiguration()
    rules = "".join(
        f'@font-face{{font-family:"{f.family}";font-weight:{f.weight};font-style:{f.style};src:url({f.file})}}'
        for f in FACES
    )
    CSS(string=rules, base_url=BASE, url_fetcher=_Fetcher({f.file: f.data for f in FACES}), font_config=fonts)
    return fonts


@cache
def _shared_fonts(process: int) -> Any:
    """One for each process, as Pango's helper threads do not survive a fork."""
    fonts = _new_fonts()
    # This removes its temporary copies of the fonts, which Python does not promise to do when it ends.
    atexit.register(fonts.__del__)
    return fonts


@lru_cache(maxsize=32)
def _parsed(css: str) -> Any:
    """Most documents share their styles, and parsing those is much of a small one's time."""
    return CSS(string=css, base_url=BASE, url_fetcher=_Fetcher({}))


def _options(tagged: bool) -> dict[str, object]:
    return {"pdf_variant": "pdf/ua-1" if tagged else None, "dpi": _DPI}


def _document(job: Job) -> Any:
    html, files = fitted(job.html) if job.loose else job.html, job.files
    # A drawing's own fonts would stay behind, and change whatever was laid out next.
    has_fonts = any(name.endswith(".svg") and b"@font" in bytes_of(data).lower() for name, data in files.items())
    fonts = _new_fonts() if has_fonts else _shared_fonts(os.getpid())
    head, end, body = html.partition("</head>") if "</head>" in html else ("", "", html)
    source = HTML(string=_STYLE.sub("", head) + end + typeset(body), base_url=BASE, url_fetcher=_Fetcher(files))
    return source.render(fonts, stylesheets=list(map(_parsed, _STYLE.findall(head))), **_options(job.tagged))


def lay_out(job: Job) -> Pdf:
    logger, complaints = logging.getLogger("weasyprint"), _Complaints()
    logger.addHandler(complaints)
    try:
        made = _rendered(job)
    finally:
        logger.removeHandler(complaints)
    return made._replace(characters=sorted(complaints.characters), pictures=sorted(complaints.pictures))


@collector_paused()
def _rendered(job: Job) -> Pdf:
    laid = _document(job)
    marks = _taken_marks(laid.pages) if job.loose else ((), (), {})
    for page in laid.pages:
        # What is inside a link is listed as a link too, which PDF/UA forbids.
        page.links = [link for link in page.links if link[3].element_tag == "a"]
    pdf = laid.write_pdf(**_options(job.tagged))
    return Pdf(pdf, len(laid.pages), (), (), *marks)


def _taken_marks(pages: list[Any]) -> tuple[list[Heading], list[Hotspot], dict[str, Spot]]:
    headings: list[Heading] = []
    hotspots: list[Hotspot] = []
    anchors: dict[str, Spot] = {}
    for n, page in enumerate(pages):
        top = page.height
        headings += (Heading(level, title, n, _points(top - y)) for level, title, (_, y), _ in page.bookmarks)
        for kind, target, (x1, y1, x2, y2), box in page.links:
            # What is inside a link is listed as well, but only a picture reaches beyond it.
            if box.element_tag in ("a", "img"):
                corners = [_points(each) for each in (x1, top - y2, x2, top - y1)]
                hotspots.append(Hotspot(f"#{target}" if kind == "internal" else target, n, corners))
        for name, (_, y, *_) in page.anchors.items():
            anchors.setdefault(name, Spot(n, _points(top - y)))
        page.bookmarks, page.links, page.anchors = [], [], {}
    return headings, hotspots, anchors


def _points(pixels: float) -> float:
    return round(pixels * _POINTS_PER_PIXEL, 1)
