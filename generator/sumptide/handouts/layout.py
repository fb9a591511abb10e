"""One HTML string to PDF."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sumptide.handouts.fonts import FACES

BASE = "https://sumptide.invalid/"


class _Fetcher(URLFetcher):  # type: ignore[misc]
    _fail_on_errors = False

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files

    def fetch(self, url: str, headers: object = None) -> Any:
        kind = "image/svg+xml" if url.endswith(".svg") else "application/octet-stream"
        return URLFetcherResponse(url, self._files[url.removeprefix(BASE)], {"Content-Type": kind})


@cache
def _fonts(process: int) -> Any:
    fonts = FontConfiguration()
    rules = "".join(
        f'@font-face{{font-family:"{f.family}";font-weight:{f.weight};font-style:{f.style};src:url({f.file})}}'
        for f in FACES
    )
    CSS(string=rules, base_url=BASE, url_fetcher=_Fetcher({f.file: f.data for f in FACES}), font_config=fonts)
    return fonts


def document(html: str, files: Mapping[str, bytes] = {}, *, tagged: bool = False) -> Any:
    """WeasyPrint's laid-out document. `files` are the pictures, by address."""
    source = HTML(string=html, base_url=BASE, url_fetcher=_Fetcher(files))
    return source.render(_fonts(os.getpid()), pdf_variant="pdf/ua-1" if tagged else None)


def lay_out(html: str, files: Mapping[str, bytes] = {}, *, tagged: bool = False) -> bytes:
    return bytes(document(html, files, tagged=tagged).write_pdf(pdf_variant="pdf/ua-1" if tagged else None))
