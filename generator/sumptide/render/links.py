"""Where the links and pictures in a club's text lead."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from urllib.parse import unquote

from pydantic import BaseModel

from sumptide.load import Loaded
from sumptide.model import limits
from sumptide.model.names import near, offer
from sumptide.model.nodes import Scalar
from sumptide.model.problem import Fault, Place, Problem, Refused
from sumptide.model.scalars import parse_text, tidy
from sumptide.reading.folder import PRIVATE, Folder
from sumptide.render.assets import Assets
from sumptide.render.atlas import Atlas
from sumptide.render.marked import SLIP, Link

_SCHEME = re.compile(r"\s*([a-z][a-z0-9+.-]*:|[/\\]{2})", re.IGNORECASE)
_GENERATED = re.compile(r"(?!pages/|assets/|private/)[a-z0-9-]+/[a-z0-9-]+\.html|handouts/[a-z0-9-]+\.pdf")
_DEEP = re.compile(rf"\n[\s>*+0-9.)-]{{{limits.NESTING}}}")
_OUTSIDE = ("http://", "https://", "mailto:", "tel:")


def is_outside(target: str) -> bool:
    return target.lower().startswith(_OUTSIDE)


class Links:
    """`anchors` gives the ids on one of the club's pages, its title's first. `handouts` gives the PDFs' addresses."""

    def __init__(
        self,
        loaded: Loaded,
        atlas: Atlas,
        names: Mapping[str, str],
        anchors: Callable[[str], Sequence[str]],
        handouts: Callable[[], Collection[str]],
    ) -> None:
        self.assets = Assets()
        self.problems: list[Problem] = []
        self.anchored: set[tuple[Place, str, str]] = set()
        """Links to a place on a generated page: where each was typed, the address, and the anchor."""
        self._loaded = loaded
        self._past_files = {cycle.file for cycle in loaded.campaign.cycles[:-1]}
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
        if (key := (link.kind, link.target, origin.file)) not in self._resolved:
            place = origin._replace(line=origin.line + link.line)
            try:
                self._resolved[key] = self._resolve(link, place)
            except (Fault, Refused) as fault:
                self.problems.append(Problem(place, str(fault), shared=link.kind == SLIP))
        return self._resolved.get(key, "")

    def _resolve(self, link: Link, place: Place) -> str:
        typed, picture = link.target, link.kind == "src"
        if link.kind == SLIP:
            raise Fault(typed)
        if is_outside(typed) and not picture:
            return typed
        if _SCHEME.match(typed):
            advice = "save it in assets/, and type that path" if picture else "type one that starts with https://"
            raise Fault(f'"{typed[:80]}" cannot be used as a {"picture" if picture else "link"}; {advice}')
        folder, file = self._home(place.file)
        path, _, fragment = (tidy(unquote(part)) for part in typed.replace("\\", "/").partition("#"))
        under = posixpath.dirname(file)
        if picture:
            return self.assets.named(folder, path, under=under)
        if not path and not fragment:
            raise Fault("this link has no address; type one between the ( )")
        homes = (under, "", "pages") if tidy(file) in self._pages else ("", under, "pages")
        starts = (posixpath.normpath(posixpath.join(home, path.lstrip("/"))) for home in homes)
        for name in starts if path else [tidy(file)]:
            if page := self._pages.get(name) or self._pages.get(name.removesuffix(".html") + ".md"):
                if page.startswith(f"{PRIVATE}/") and not file.startswith(f"{PRIVATE}/"):
                    break
                anchor = self._anchor(page, fragment.lower())
                return anchor if anchor and not path else self._atlas.pages[page] + anchor
            if (generated := self._generated(name, fragment, place)) is not None:
                return generated
        if posixpath.splitext(path)[1].lower() not in ("", ".md", ".markdown", ".html") and "www." not in path[:4]:
            return self.assets.named(folder, path, under=under, picture=False)
        raise Fault(f'the link to "{typed}" leads nowhere; {self._hint(under, path)}')

    def _generated(self, name: str, fragment: str, place: Place) -> str | None:
        """Generated pages come and go, so a link that may have been right in its own cycle is left as plain text."""
        atlas, loaded = self._atlas, self._loaded
        dated = loaded.now.cycle < loaded.campaign.cycles[-1].number or place.file in self._past_files
        if name in atlas.addresses or (
            name.startswith("handouts/") and name in (atlas.handout_list, *self._handouts())
        ):
            if fragment and not dated and name.endswith(".html") and name not in (atlas.companion, atlas.handout_list):
                self.anchored.add((place, name, fragment))
            return name + (f"#{fragment}" if fragment else "")
        gone = dated and _GENERATED.fullmatch(name) and (name.partition("/")[0] != "cycles" or name[7:-5].isdecimal())
        # A battle sheet goes as soon as its result is in.
        return "" if gone or name in atlas.unborn or name.startswith("handouts/battle-") else None

    def _home(self, file: str) -> tuple[Folder, str]:
        pack = self._loaded.pack
        if pack.label and file.startswith(pack.label):
            return pack, file.removeprefix(pack.label)
        return (self._secret_folder if file.startswith(f"{PRIVATE}/") else self._loaded.folder), file

    def _anchor(self, page: str, fragment: str) -> str:
        if not fragment:
            return ""
        top, *anchors = self._anchors(page)
        if fragment not in (top, *anchors):
            hint = offer([f"#{each}" for each in near(fragment, anchors) or anchors])
            raise Fault(f'{page} has no heading "#{fragment}"; ' + (f"type {hint}" if hint else "remove that part"))
        return f"#{fragment}" if fragment in anchors else ""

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


def texts_to_check(thing: object) -> Iterator[Scalar]:
    """The Markdown fields in or under a model that may be wrong. Names are never Markdown."""
    if isinstance(thing, BaseModel):
        for key, value in thing.__dict__.items():
            if not isinstance(value, Scalar):
                yield from texts_to_check(value) if isinstance(value, BaseModel | dict) else ()
            elif may_be_wrong(value) and _is_markdown(type(thing), key):
                yield value
    elif isinstance(thing, dict):
        for value in thing.values():
            yield from texts_to_check(value)


def may_be_wrong(text: str) -> bool:
    """Whether it could hold a link, a table or a deep list. Anything else need not be converted to be checked."""
    return any(sign in text for sign in ("](", "]:", "<", "|")) or bool(_DEEP.search(f"\n{text}"))


def _is_markdown(model: type[BaseModel], key: str) -> bool:
    return any(getattr(mark, "parse", None) is parse_text for mark in model.model_fields[key].metadata)
