"""Laying one HTML document out as a PDF. Importing this imports WeasyPrint, which is slow and needs Pango."""

import logging
import os
import ssl
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import Any

from pydyf import Dictionary
from weasyprint import CSS, HTML
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sumptide.handouts.job import BASE, Heading, Hotspot, Job, Pdf, Spot
from sumptide.handouts.paper.fitting import fit_to_book, fit_to_paper
from sumptide.handouts.pdf.fonts import font_configuration, undate_fonts
from sumptide.render.workers import collector_paused
from sumptide.writing.content import Content, bytes_of

_POINTS_PER_PIXEL = 0.75
# Pictures are reduced to this. It is more than a home printer shows, and far less than a photograph holds.
_DPI = 300


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """A fetcher that serves the given files and `data:` addresses, and reads no disk and no network."""

    def __init__(self, files: Mapping[str, Content]) -> None:
        # It never connects. Without a context of ours, Python would load all of the computer's certificates.
        super().__init__(ssl_context=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), allowed_protocols=["data"])
        self._files = files

    def fetch(self, url: str, headers: object = None) -> Any:
        if not url.startswith(BASE):
            return super().fetch(url, headers)
        kind = "image/svg+xml" if url.endswith(".svg") else "application/octet-stream"
        return URLFetcherResponse(url, bytes_of(self._files[url.removeprefix(BASE)]), {"Content-Type": kind})


class _Omissions(logging.Handler):
    """The characters and pictures that WeasyPrint leaves out, which it reports only to its log."""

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


@cache
def _shared_fonts(process: int) -> Any:
    """Load the fonts once in each process, because Pango's helper threads do not survive a fork."""
    return font_configuration()


@lru_cache(maxsize=32)
def _style_sheet(css: str) -> Any:
    """Parse a style sheet once. Most documents share theirs, and parsing is much of a small document's time."""
    return CSS(string=css, base_url=BASE, url_fetcher=_Fetcher({}))


def _options(tagged: bool) -> dict[str, object]:
    return {"pdf_variant": "pdf/ua-1" if tagged else None, "dpi": _DPI}


def _document(job: Job) -> Any:
    source = HTML(string=job.html, base_url=BASE, url_fetcher=_Fetcher(job.files))
    head, body = source.etree_element.find("head"), source.etree_element.find("body")
    styles = head.findall("style")
    for style in styles:
        head.remove(style)
    if job.in_book:
        fit_to_book(body)
    fit_to_paper(body)
    # A drawing's own fonts would stay in the shared configuration, and change whatever was laid out next.
    has_fonts = any(name.endswith(".svg") and b"@font" in bytes_of(data).lower() for name, data in job.files.items())
    fonts = font_configuration() if has_fonts else _shared_fonts(os.getpid())
    return source.render(fonts, stylesheets=[_style_sheet(each.text or "") for each in styles], **_options(job.tagged))


def lay_out(job: Job) -> Pdf:
    logger, omitted = logging.getLogger("weasyprint"), _Omissions()
    logger.addHandler(omitted)
    try:
        made = _rendered(job)
    finally:
        logger.removeHandler(omitted)
    return made._replace(missing_characters=sorted(omitted.characters), missing_pictures=sorted(omitted.pictures))


@collector_paused()
def _rendered(job: Job) -> Pdf:
    document = _document(job)
    navigation = _take_navigation(document.pages) if job.in_book else ((), (), {})
    for page in document.pages:
        # WeasyPrint lists what is inside a link as a link too, which PDF/UA forbids.
        page.links = [link for link in page.links if link[3].element_tag == "a"]
    pdf = document.write_pdf(finisher=partial(_finish, job), **_options(job.tagged))
    return Pdf(pdf, len(document.pages), (), (), *navigation)


def _finish(job: Job, _document: object, pdf: Any) -> None:
    undate_fonts(pdf)
    if job.one_sided:
        pdf.catalog.setdefault("ViewerPreferences", Dictionary())["Duplex"] = "/Simplex"


def _take_navigation(pages: list[Any]) -> tuple[list[Heading], list[Hotspot], dict[str, Spot]]:
    """Take the headings, links and anchors off a part's pages, so that the binding can place them in the book."""
    headings: list[Heading] = []
    hotspots: list[Hotspot] = []
    anchors: dict[str, Spot] = {}
    for n, page in enumerate(pages):
        top = page.height
        headings += (Heading(level, title, n, _points(top - y)) for level, title, (_, y), _ in page.bookmarks)
        for kind, target, (x1, y1, x2, y2), box in page.links:
            # Everything inside a link is listed as well, but only a picture reaches beyond the link's own box.
            if box.element_tag in ("a", "img"):
                corners = [_points(each) for each in (x1, top - y2, x2, top - y1)]
                hotspots.append(Hotspot(f"#{target}" if kind == "internal" else target, n, corners))
        for name, (_, y, *_) in page.anchors.items():
            anchors.setdefault(name, Spot(n, _points(top - y)))
        page.bookmarks, page.links, page.anchors = [], [], {}
    return headings, hotspots, anchors


def _points(pixels: float) -> float:
    return round(pixels * _POINTS_PER_PIXEL, 1)
