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

# Points above a heading that a jump to it still shows.
_HEADROOM = 12


@collector_paused()
def pages_of(data: bytes) -> list[PageObject]:
    """Reading them is a third of the work of binding a book."""
    return list(PdfReader(BytesIO(data)).pages)


@collector_paused()
def bind_sheets(title: str, sheets: Sequence[tuple[str, Pdf]]) -> bytes:
    """Each sheet comes with its title, which labels its pages, and starts on a front side."""
    writer = PdfWriter()
    for n, (name, pdf) in enumerate(sheets, 1):
        first = len(writer.pages)
        writer.append(PdfReader(BytesIO(pdf.data)), name, import_outline=False, excluded_fields=["/StructParents"])
        if n < len(sheets) and len(writer.pages) % 2:
            writer.add_blank_page()
        writer.set_page_label(first, len(writer.pages) - 1, PageLabelStyle.DECIMAL, f"{name} ", 1)
    writer.compress_identical_objects()
    return _finished(writer, title)


@collector_paused()
def bind_backs(title: str, fronts: Pdf, back: Pdf) -> bytes:
    """The one page of `back` follows each of the others."""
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
    entries: Iterable[ContentsLine],
    online: Callable[[str], str | None],
    read: Callable[[bytes], list[PageObject]],
) -> bytes:
    """Each part comes with the address that it stands for. A link to `contents#3` leads to `entries[3]`.

    `read` is as `pages_of`, but may have read some parts already.
    """
    writer = PdfWriter()
    pages: list[PageObject] = []
    spots: dict[str, Spot] = {}
    links: list[tuple[PageObject, str, Hotspot]] = []
    for address, pdf in parts:
        start = len(pages)
        pages += map(writer.add_page, read(pdf.data))
        for name, spot in pdf.anchors.items():
            spots[_whole(address, name)] = Spot(start + spot.page, spot.y)
        links += ((pages[start + each.page], address, each) for each in pdf.hotspots)
    _number(writer, pages, digits)
    writer.set_page_label(0, 0, prefix="Cover")
    writer.set_page_label(1, len(pages) - 1, PageLabelStyle.DECIMAL, start=2)

    outline: list[tuple[int, Any]] = [(0, None)]
    for n, entry in enumerate(entries):
        spots[f"contents#{n}"] = Spot(entry.page, entry.y)
        outline = [each for each in outline if each[0] < entry.level]
        fit = Fit.xyz(0, entry.y + _HEADROOM)
        item = writer.add_outline_item(
            title=entry.title, page_number=pages[entry.page], parent=outline[-1][1], fit=fit, is_open=False
        )
        outline.append((entry.level, item))

    for page, address, hotspot in links:
        target = BASE + _whole(address, hotspot.target[1:]) if hotspot.target[0] == "#" else hotspot.target
        if action := _action(target, spots, pages, online):
            corners, border = ArrayObject(map(FloatObject, hotspot.corners)), ArrayObject([NumberObject(0)] * 3)
            writer.add_annotation(page, _dictionary(Subtype=NameObject("/Link"), Rect=corners, Border=border, A=action))
    return _finished(writer, title)


def _whole(address: str, name: str) -> str:
    """The ids of the club's pages have their addresses in front already."""
    return name if "#" in name else f"{address}#{name}"


def _dictionary(**entries: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _action(
    target: str, spots: Mapping[str, Spot], pages: Sequence[PageObject], online: Callable[[str], str | None]
) -> DictionaryObject | None:
    url: str | None = target
    if target.startswith(BASE):
        address, _, fragment = target.removeprefix(BASE).partition("#")
        if spot := spots.get(f"{address}#{unquote(fragment)}") or spots.get(f"{address}#"):
            view = (NameObject("/XYZ"), NullObject(), FloatObject(spot.y + _HEADROOM), NullObject())
            return _dictionary(S=NameObject("/GoTo"), D=ArrayObject([pages[spot.page].indirect_reference, *view]))
        url = online(address)
    return _dictionary(S=NameObject("/URI"), URI=TextStringObject(url)) if url else None


def _number(writer: PdfWriter, pages: Sequence[Any], digits: Pdf) -> None:
    """Numbers each page after the cover. `merge_page` would parse and rewrite them, which is slower than layout."""
    stamps = {}
    sheets: Sequence[Any] = pages_of(digits.data)
    for name, sheet in zip("0123456789_", sheets, strict=True):
        form, resources = sheet["/Contents"].clone(writer), sheet.raw_get("/Resources").clone(writer)
        form.update(_dictionary(Subtype=NameObject("/Form"), BBox=sheet["/MediaBox"], Resources=resources))
        stamps[NameObject(f"/digit{name}")] = form.indirect_reference
    for n, page in enumerate(pages[1:], 2):
        number = DecodedStreamObject()
        steps = (
            f"q 1 0 0 1 {(k - len(str(n))) * PITCH:.1f} 0 cm /digit{name} Do Q\n" for k, name in enumerate(f"_{n}")
        )
        number.set_data("".join(steps).encode())
        # Without this, its clone would be no object of the file's, and a stream has to be one.
        number.indirect_reference = None
        page["/Resources"]["/XObject"].update(stamps)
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
