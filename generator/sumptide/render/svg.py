"""Whether a drawing is only a drawing. A browser that opens an SVG runs its scripts as the site's own."""

import re
from xml.parsers import expat

_ACTIVE = {"script", "iframe", "frame", "embed", "object", "meta", "link", "base", "form"}


class _Active(Exception):
    pass


def is_inert(svg: bytes) -> bool:
    def element(name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2].lower()
        for key, typed in attributes.items():
            attribute, value = key.rpartition(":")[2].lower(), re.sub(r"\s", "", typed.lower())
            fetches = attribute in ("href", "src") and tag != "a" and not value.startswith(("#", "data:image/"))
            if attribute.startswith("on") or "javascript:" in value or (fetches and "//" in value):
                raise _Active
        if tag in _ACTIVE:
            raise _Active

    parser = expat.ParserCreate()
    parser.StartElementHandler = element
    try:
        parser.Parse(svg, True)
    except expat.ExpatError:
        # A browser stops at the same place, and the press warns of the damage.
        return not re.search(rb"(?i)script|\son\w+\s*=", svg)
    except (_Active, ValueError, LookupError):
        return False
    return True
