"""Binding finished PDFs into one. Importing this imports pypdf, which is slow."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.constants import PageLabelStyle
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    Fit,
    FloatObject,
    NameObject,
    NullObject,
    NumberObject,
    TextStringObject,
)

from sumptide.handouts.job import BASE, Hotspot, Pdf, Spot
from sumptide.handouts.paper.book import PITCH, ContentsLine
from sumptide.render.workers import collector_paused

# A jump to a heading also shows this many points of the page above it.
_HEADROOM = 12


@collector_paused()
def pages_of(data: bytes) -> list[PageObject]:
    """Read a PDF's pages. This is a third of the work of binding a book, so a caller may do it ahead of time."""
    return list(PdfReader(BytesIO(data)).pages)


@collector_paused()
def bind_sheets(title: str, sheets: Sequence[tuple[str, Pdf]]) -> bytes:
    """Bind handouts into one PDF that is printed on both sides. Each comes with a title that labels its pages.

    Each starts on a front side. One that asks to be printed on one side gets a blank back behind each page.
    """
    writer = PdfWriter()
    for n, (name, pdf) in enumerate(sheets, 1):
        first, reader = len(writer.pages), PdfReader(BytesIO(pdf.data))
        one_sided = reader.viewer_preferences is not None and reader.viewer_preferences.get("/Duplex") == "/Simplex"
        writer.append(reader, name, import_outline=False, excluded_fields=["/StructParents"])
        back = first + 1
        while one_sided and back < len(writer.pages):
            # Some handouts have blank backs of their own.
            if writer.pages[back].extract_text().strip():
                writer.insert_blank_page(index=back)
            back += 2
        if n < len(sheets) and len(writer.pages) % 2:
            writer.add_blank_page()
        writer.set_page_label(first, len(writer.pages) - 1, PageLabelStyle.DECIMAL, f"{name} ", 1)
    writer.compress_identical_objects()
    return _finished(writer, title)


@collector_paused()
def bind_backs(title: str, fronts: Pdf, back: Pdf) -> bytes:
    """Put the one page of `back` behind each page of `fronts`."""
    writer, behind = PdfWriter(), pages_of(back.data)[0]
    for n, page in enumerate(pages_of(fronts.data)):
        writer.add_page(page)
        writer.add_page(behind)
        for k, side in enumerate(("front", "back")):
            writer.set_page_label(2 * n + k, 2 * n + k, prefix=f"Sheet {n + 1} {side}")
    return _finished(writer, title, Duplex=NameObject("/DuplexFlipShortEdge"))


@collector_paused()
def bind_book(
    title: str,
    parts: Sequence[tuple[str, Pdf]],
    digits: Pdf,
    lines: Iterable[ContentsLine],
    online: Callable[[str], str | None],
    read: Callable[[bytes], list[PageObject]],
) -> bytes:
    """Bind a book's parts, and add its page numbers, bookmarks and links.

    Each part comes with the address of the site's page that it stands for. A link to `contents#3` leads to `lines[3]`.
    `read` does what `pages_of` does, but may have read some parts already.
    """
    writer = PdfWriter()
    pages: list[PageObject] = []
    spots: dict[str, Spot] = {}
    links: list[tuple[PageObject, str, Hotspot]] = []
    for address, pdf in parts:
        start = len(pages)
        pages += map(writer.add_page, read(pdf.data))
        for name, spot in pdf.anchors.items():
            spots[_full_id(address, name)] = Spot(start + spot.page, spot.y)
        links += ((pages[start + each.page], address, each) for each in pdf.hotspots)
    _number_pages(writer, pages, digits)
    writer.set_page_label(0, 0, prefix="Cover")
    writer.set_page_label(1, len(pages) - 1, PageLabelStyle.DECIMAL, start=2)

    outline: list[tuple[int, Any]] = [(0, None)]
    for n, line in enumerate(lines):
        spots[f"contents#{n}"] = Spot(line.page, line.y)
        outline = [each for each in outline if each[0] < line.level]
        fit = Fit.xyz(0, line.y + _HEADROOM)
        item = writer.add_outline_item(
            title=line.title, page_number=pages[line.page], parent=outline[-1][1], fit=fit, is_open=False
        )
        outline.append((line.level, item))

    for page, address, hotspot in links:
        target = BASE + _full_id(address, hotspot.target[1:]) if hotspot.target[0] == "#" else hotspot.target
        if action := _action(target, spots, pages, online):
            corners, border = ArrayObject(map(FloatObject, hotspot.corners)), ArrayObject([NumberObject(0)] * 3)
            writer.add_annotation(page, _dictionary(Subtype=NameObject("/Link"), Rect=corners, Border=border, A=action))
    return _finished(writer, title)


def _full_id(address: str, name: str) -> str:
    """Put a part's address in front of an id. The ids in the club's pages have it already."""
    return name if "#" in name else f"{address}#{name}"


def _dictionary(**fields: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in fields.items()})


def _action(
    target: str, spots: Mapping[str, Spot], pages: Sequence[PageObject], online: Callable[[str], str | None]
) -> DictionaryObject | None:
    """Make a link's action: a jump within the book, or else a visit to a web address."""
    url: str | None = target
    if target.startswith(BASE):
        address, _, fragment = target.removeprefix(BASE).partition("#")
        if spot := spots.get(f"{address}#{unquote(fragment)}") or spots.get(f"{address}#"):
            view = (NameObject("/XYZ"), NullObject(), FloatObject(spot.y + _HEADROOM), NullObject())
            return _dictionary(S=NameObject("/GoTo"), D=ArrayObject([pages[spot.page].indirect_reference, *view]))
        url = online(address)
    return _dictionary(S=NameObject("/URI"), URI=TextStringObject(url)) if url else None


def _number_pages(writer: PdfWriter, pages: Sequence[Any], digits: Pdf) -> None:
    """Print a number on each page after the cover.

    pypdf's `merge_page` would parse and rewrite every page, which is slower than laying it out. So this works on
    pypdf's own objects, which is why pyproject.toml bounds its version.
    """
    figures = {}
    sheets: Sequence[Any] = pages_of(digits.data)
    for name, sheet in zip("0123456789_", sheets, strict=True):
        form, resources = sheet["/Contents"].clone(writer), sheet.raw_get("/Resources").clone(writer)
        form.update(_dictionary(Subtype=NameObject("/Form"), BBox=sheet["/MediaBox"], Resources=resources))
        figures[NameObject(f"/digit{name}")] = form.indirect_reference
    for n, page in enumerate(pages[1:], 2):
        number = DecodedStreamObject()
        steps = (
            f"q 1 0 0 1 {(k - len(str(n))) * PITCH:.1f} 0 cm /digit{name} Do Q\n" for k, name in enumerate(f"_{n}")
        )
        number.set_data("".join(steps).encode())
        # A stream must be an object of its own in the file, and pypdf makes its clone one only if this is set.
        number.indirect_reference = None
        page["/Resources"]["/XObject"].update(figures)
        page[NameObject("/Contents")] = ArrayObject(
            [number.clone(writer).indirect_reference, page.raw_get("/Contents")]
        )


def _finished(writer: PdfWriter, title: str, **preferences: Any) -> bytes:
    writer.pdf_header = "%PDF-1.7"
    writer.metadata = {"/Title": title}
    writer.root_object[NameObject("/Lang")] = TextStringObject("en")
    writer.root_object[NameObject("/ViewerPreferences")] = _dictionary(
        DisplayDocTitle=BooleanObject(True), **preferences
    )
    data = BytesIO()
    writer.write(data)
    return data.getvalue()
