"""A document to be laid out, and the PDF that comes of it. Neither needs WeasyPrint to be imported."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sumptide.writing.content import Content

BASE = "https://sumptide.invalid/"
"""A made-up address for the site's root, so that no PDF depends on a folder."""
_ASSET = re.compile(r"assets/[a-z0-9.-]+")


class Job(NamedTuple):
    """An HTML document to lay out."""

    html: str
    files: Mapping[str, Content] = {}
    """The pictures, by address."""
    tagged: bool = False
    """Whether the PDF is tagged for screen readers, as PDF/UA."""
    in_book: bool = False
    """Whether it is a part of a book. A part's links and headings come back as data, for the binding to place."""
    one_sided: bool = False
    """Whether the PDF asks to be printed on one side. Binding then gives each of its pages a blank back."""

    @classmethod
    def of(cls, html: str, assets: Mapping[str, Content], **options: bool) -> "Job":
        """Make a job with those of the assets that the HTML names."""
        return cls(html, {name: assets[name] for name in _ASSET.findall(html) if name in assets}, **options)


class Spot(NamedTuple):
    """A place in a PDF that a link can lead to."""

    page: int
    """The page's index, counted from 0."""
    y: float
    """The height in points from the foot of the page. A link's corners are measured in the same way."""


class Heading(NamedTuple):
    level: int
    title: str
    page: int
    y: float


class Hotspot(NamedTuple):
    """The area of a page that is a link."""

    target: str
    """A web address, or `#` and an id in the same part."""
    page: int
    corners: Sequence[float]


class Pdf(NamedTuple):
    """A finished PDF, with what was learnt in laying it out."""

    data: bytes
    pages: int = 0
    missing_characters: Sequence[str] = ()
    """The characters that no font has."""
    missing_pictures: Sequence[str] = ()
    """The addresses of the pictures that could not be read."""
    headings: Sequence[Heading] = ()
    hotspots: Sequence[Hotspot] = ()
    anchors: Mapping[str, Spot] = {}
    sources: Sequence[str] = ()
    """The cache keys of the PDFs that it was bound from."""

    def to_bytes(self) -> bytes:
        return json.dumps(self[1:]).encode() + b"\n" + self.data

    @classmethod
    def from_bytes(cls, data: bytes) -> "Pdf":
        notes, _, pdf = data.partition(b"\n")
        raw = cls(pdf, *json.loads(notes))
        return raw._replace(
            headings=list(map(Heading._make, raw.headings)),
            hotspots=list(map(Hotspot._make, raw.hotspots)),
            anchors={name: Spot._make(spot) for name, spot in raw.anchors.items()},
        )
