"""Cleaning an SVG of everything that does not draw it. A browser would run an SVG's scripts as the site's own."""

import re
from base64 import b64decode
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sumptide.model import limits
from sumptide.model.problem import Invalid

_SVG, _XHTML, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml", "http://www.w3.org/1999/xlink"
_PREFIXES = {"": "", _XLINK: "xlink:", "http://www.w3.org/XML/1998/namespace": "xml:"}
_LAYER = "{http://www.inkscape.org/namespaces/inkscape}groupmode"
_ACTIVE = {"script", "iframe", "frame", "embed", "object", "meta", "link", "base", "form", "video", "audio", "source"}
_NOTES = {"metadata", "title", "desc"}
_NOTE = re.compile(r"data-.*|aria-.*|content|host|agent|etag|modified|ping|xml:base")
_ADDRESSES = ("href", "xlink:href", "src", "srcset", "background")
_SHOWS_A_PICTURE = ("image", "feImage", "img")
_UNSAFE = "this drawing holds a script, or loads something from elsewhere; save it again as a PNG"


class CleanSvg(NamedTuple):
    root: Element
    embedded: dict[str, bytes]
    """The pictures inside it, each by the name that now stands in its place."""
    linked: list[str]
    """The paths of the pictures that it showed from other files. They have been taken out."""


def is_svg(data: bytes) -> bool:
    return data[:400].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def data_of(uri: str) -> bytes:
    """Return the bytes that a `data:` address holds. Raises Invalid."""
    head, _, body = uri.partition(",")
    data = unquote_to_bytes(body)
    try:
        return b64decode(data + b"==") if head.lower().endswith(";base64") else data
    except ValueError:
        raise Invalid("this embedded picture is damaged; put its file in assets/, and name that") from None


def parse_svg(data: bytes) -> CleanSvg:
    """Parse and clean a drawing. Raises Invalid if it is damaged or unsafe."""
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError):
        root = None
    if root is None or _split(root.tag)[1] != "svg":
        raise Invalid("this is not a picture, or it is damaged; save it again as a JPEG or PNG")
    drawing = CleanSvg(root, {}, [])
    _clean(root, drawing, None, 0)
    root.set("xmlns:xlink", _XLINK)
    return drawing


def _split(name: str) -> tuple[str, str]:
    space, _, local = name.removeprefix("{").rpartition("}")
    return space, local


def _clean(element: Element, drawing: CleanSvg, outer: str | None, depth: int) -> None:
    embedded = drawing.embedded
    if depth > 4 * limits.NESTING:
        raise Invalid("this drawing's groups nest too deeply; save it again as a PNG")
    space, element.tag = _split(element.tag)
    typed, element.attrib = element.attrib, {} if space == outer else {"xmlns": space or _SVG}
    for key, value in typed.items():
        prefix, name = _PREFIXES.get(_split(key)[0]), _split(key)[1]
        squeezed = re.sub(r"\s", "", value.lower())
        if prefix is None or _NOTE.fullmatch(name := prefix + name):
            continue
        if name.lower().startswith("on") or "javascript:" in squeezed:
            raise Invalid(_UNSAFE)
        if name == "attributeName" and value in _ADDRESSES:
            raise Invalid(_UNSAFE)
        if name not in _ADDRESSES:
            element.set(name, _local_css(value, embedded) if re.search(r"(?i)url|image|\\", value) else value)
        elif address := _local(value, embedded, is_picture=element.tag in _SHOWS_A_PICTURE):
            element.set(name, address)
        elif element.tag != "a" and re.match(r"(https?:)?//", squeezed):
            raise Invalid(_UNSAFE)
        elif element.tag in _SHOWS_A_PICTURE and value.strip():
            drawing.linked.append(value.strip())
    if element.tag in _SHOWS_A_PICTURE and not any(name in element.attrib for name in _ADDRESSES):
        _empty(element)
    if element.tag == "style":
        element.text = _local_css("".join(element.itertext()), embedded)
        del element[:]
    for child in list(element):
        inner, tag = _split(child.tag)
        if tag.lower() in _ACTIVE:
            raise Invalid(_UNSAFE)
        hidden_layer = _LAYER in child.attrib and "display:none" in child.get("style", "")
        if inner not in ("", _SVG, _XHTML) or tag in _NOTES or hidden_layer:
            _empty(child)
        else:
            _clean(child, drawing, space, depth + 1)


def _empty(element: Element) -> None:
    """Make an element draw nothing. Removing it would also remove the text that follows it."""
    element.tag, element.attrib, element.text = "desc", {}, None
    del element[:]


def _local(address: str, embedded: dict[str, bytes], *, is_picture: bool = False) -> str:
    """Return what stands in place of an address, or "" if it leads out of the drawing.

    A picture's stated type counts for nothing, since Photoshop writes `img/png`, and other programs write none.
    """
    address = address.strip()
    if address[:11].lower().startswith("data:" if is_picture else ("data:image/", "data:img/")):
        name = f"embedded-picture-{len(embedded)}-here"
        embedded[name] = data_of(address)
        return name
    return address if address.startswith(("#", "data:font/", "data:application/")) else ""


def _local_css(css: str, embedded: dict[str, bytes]) -> str:
    from sumptide.reading.css import rewritten

    return rewritten(css, lambda address, line: _local(address, embedded), lambda message, line: None)
