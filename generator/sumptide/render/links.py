"""Where the links and pictures in a club's text lead."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from urllib.parse import unquote

from pydantic import BaseModel

from sumptide.load import Loaded
from sumptide.model.names import near, offer
from sumptide.model.nodes import Scalar
from sumptide.model.problem import Fault, Place, Problem, Refused
from sumptide.model.scalars import parse_text, tidy
from sumptide.reading.folder import PRIVATE, Folder
from sumptide.render.assets import Assets
from sumptide.render.atlas import Atlas
from sumptide.render.marked import Link

_SCHEME = re.compile(r"\s*([a-z][a-z0-9+.-]*:|[/\\]{2})", re.IGNORECASE)
_OUTSIDE = ("http://", "https://", "mailto:", "tel:")


def is_outside(target: str) -> bool:
    return target.lower().startswith(_OUTSIDE)


class Links:
    """`anchors` gives the ids on one of the club's pages, by its file; `handouts` gives the PDFs' addresses."""

    def __init__(
        self,
        loaded: Loaded,
        atlas: Atlas,
        names: Mapping[str, str],
        anchors: Callable[[str], Collection[str]],
        handouts: Callable[[], Collection[str]],
    ) -> None:
        self.assets = Assets()
        self.problems: list[Problem] = []
        self._loaded = loaded
        self._atlas = atlas
        self._names = {name.replace("’", "'"): address for name, address in names.items()}
        self._anchors = anchors
        self._resolved: dict[tuple[str, str, str], str] = {}
        self._handouts = cache(handouts)
        self._pages = {tidy(file): file for file in atlas.pages}
        self._secret_folder = Folder(loaded.folder.root, secrets=True)

    def target(self, link: Link, origin: Place) -> str:
        """An address with its anchor, an anchor alone, a web address, or "" for none."""
        if link.kind == "name":
            return self._names[link.target.replace("’", "'")]
        try:
            if (key := (link.kind, link.target, origin.file)) not in self._resolved:
                self._resolved[key] = self._resolve(link, origin.file)
            return self._resolved[key]
        except (Fault, Refused) as fault:
            self.problems.append(Problem(origin._replace(line=origin.line + link.line), str(fault)))
            return ""

    def _resolve(self, link: Link, file: str) -> str:
        typed, picture = link.target, link.kind == "src"
        if is_outside(typed) and not picture:
            return typed
        if _SCHEME.match(typed):
            advice = "save it in assets/, and type that path" if picture else "type one that starts with https://"
            raise Fault(f'"{typed[:80]}" cannot be used as a {"picture" if picture else "link"}; {advice}')
        folder, file = self._home(file)
        path, _, fragment = tidy(unquote(typed)).replace("\\", "/").partition("#")
        under = posixpath.dirname(file)
        if picture:
            return self.assets.named(folder, path, under=under)
        starts = (posixpath.normpath(posixpath.join(start, path.lstrip("/"))) for start in (under, "", "pages"))
        for name in starts if path else [tidy(file)]:
            if page := self._pages.get(name) or self._pages.get(name.removesuffix(".html") + ".md"):
                if page.startswith(f"{PRIVATE}/") and not file.startswith(f"{PRIVATE}/"):
                    break
                return (self._atlas.pages[page] if path else "") + self._fragment(page, fragment, whole=not path)
            if name in self._atlas.addresses or (name.startswith("handouts/") and name in self._handouts()):
                return name + (f"#{fragment}" if fragment else "")
            if name in self._atlas.unborn or self._is_later_cycle(name):
                return ""
        if posixpath.splitext(path)[1].lower() not in ("", ".md", ".markdown", ".html") and "www." not in path[:4]:
            return self.assets.named(folder, path, under=under, picture=False)
        raise Fault(f'the link to "{typed}" leads nowhere; {self._hint(under, path)}')

    def _home(self, file: str) -> tuple[Folder, str]:
        pack = self._loaded.pack
        if pack.label and file.startswith(pack.label):
            return pack, file.removeprefix(pack.label)
        return (self._secret_folder if file.startswith(f"{PRIVATE}/") else self._loaded.folder), file

    def _is_later_cycle(self, name: str) -> bool:
        match = re.fullmatch(r"cycles/([0-9]{1,5})\.html", name)
        return bool(match and self._loaded.now.cycle < int(match[1]) <= self._loaded.campaign.cycles[-1].number)

    def _fragment(self, page: str, fragment: str, *, whole: bool) -> str:
        if not fragment and whole:
            raise Fault("this link has no address; type one between the ( )")
        anchors = self._anchors(page) if fragment else ()
        if fragment and fragment.lower() not in anchors:
            hint = offer([f"#{each}" for each in near(fragment, anchors) or anchors if each])
            raise Fault(f'{page} has no heading "#{fragment}"; ' + (f"type {hint}" if hint else "remove that part"))
        return f"#{fragment.lower()}" if fragment else ""

    def _hint(self, under: str, path: str) -> str:
        name = posixpath.normpath(posixpath.join(under, path.lstrip("/")))
        if path.startswith("www."):
            return f"type https://{path}"
        if name.startswith(f"{PRIVATE}/") or path.startswith(f"{PRIVATE}/"):
            return f"{PRIVATE}/ is never published, so remove the link"
        public = [each for each in (*self._pages, *sorted(self._atlas.addresses)) if not each.startswith(PRIVATE)]
        # Comparing with every page is slow, and past this many slips nobody reads the hints.
        likely = near(name, public, 0.7)[:1] if len(self.problems) < 30 else []
        return f'did you mean "{posixpath.relpath(likely[0], under or ".")}"?' if likely else "type the path of a page"


def texts_with_links(thing: object) -> Iterator[Scalar]:
    """The Markdown fields in or under a model that may hold a link. Names are never Markdown."""
    if isinstance(thing, BaseModel):
        for key, value in thing.__dict__.items():
            if not isinstance(value, Scalar):
                yield from texts_with_links(value) if isinstance(value, BaseModel | dict) else ()
            elif may_link(value) and _is_markdown(type(thing), key):
                yield value
    elif isinstance(thing, dict):
        for value in thing.values():
            yield from texts_with_links(value)


def may_link(text: str) -> bool:
    return "](" in text or "]:" in text or "<" in text


def _is_markdown(model: type[BaseModel], key: str) -> bool:
    return any(getattr(mark, "parse", None) is parse_text for mark in model.model_fields[key].metadata)
