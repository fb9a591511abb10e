"""Where the links and pictures in a club's text lead."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from sumptide.load import Loaded
from sumptide.model.names import near, offer
from sumptide.model.problem import DeadLink, Invalid, Place, Problem
from sumptide.model.scalars import tidy
from sumptide.reading.club import Club
from sumptide.reading.files import (
    DOWNLOADS,
    NEVER_PUBLISHED,
    PICTURES,
    Files,
    Source,
    best_fits,
    embedded,
    spellings,
)
from sumptide.reading.folder import is_private
from sumptide.render.links.sitemap import SiteMap
from sumptide.render.markdown.marked import NAME, PICTURE, Link, Marked, loosely

_GENERATED = re.compile(r"(?!pages/|assets/|private/)[a-z0-9-]+/[a-z0-9-]+\.html|handouts/[a-z0-9-]+\.pdf")
_OUTSIDE = ("http://", "https://", "mailto:", "tel:")
_PAGE_SUFFIX = re.compile(r"\.(md|markdown|mdx|html?)$", re.IGNORECASE)
# What other programs add to a page's name: a number that sets its order, or Notion's id.
ADDED_TO_NAMES = re.compile(r"^\d{1,3}[-_. ]+(?=\D)|[ -][0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$")
# Comparing with every page is slow, and past this many dead links nobody reads the hints.
_HINTS = 30

Target = str | Source
"""Where a link leads: a file to publish, an address, an anchor, a web address, or "" for nowhere."""
Key = tuple[str, str, str]
"""A link's kind, what was typed, and in which file."""


class Promise(NamedTuple):
    """A link to a PDF, or to a place on a generated page. It can be checked only once the site has been sketched."""

    place: Place
    address: str
    fragment: str
    key: Key


def is_outside(target: str) -> bool:
    return target.lower().startswith(_OUTSIDE)


def _steps(path: str) -> list[str]:
    """Split a page's path into steps, without the parts that differ from one program's links to another's."""
    steps = [
        loosely(ADDED_TO_NAMES.sub("", step)) for step in _PAGE_SUFFIX.sub("", tidy(path)).split("/") if step.strip(".")
    ]
    return steps[:-1] if len(steps) > 1 and steps[-1] in ("index", "readme") else steps


class Links:
    """Follows the links of one build, and gathers their problems. `marked` converts a club's page, given its file."""

    def __init__(
        self, loaded: Loaded, club: Club, sitemap: SiteMap, names: Mapping[str, str], marked: Callable[[str], Marked]
    ) -> None:
        self.problems: list[Problem] = []
        self.promises: list[Promise] = []
        self.targets: dict[Key, Target] = {}
        self._loaded, self._club, self._sitemap, self._marked = loaded, club, sitemap, marked
        self._past_files = {cycle.file for cycle in loaded.campaign.cycles[:-1]}
        self._names = {name.replace("’", "'"): address for name, address in names.items()}
        self._private = {*club.withheld, *(page.file for page in club.pages if page.private)}
        self._pages = {tidy(file): file for file in (*club.withheld, *sitemap.pages)}
        self._embedded = {short: uri for page in club.pages for short, uri in page.embedded.items()}
        self._secret_files, self._pack_files = Files(loaded.folder.with_secrets()), Files(loaded.pack)

    def target(self, link: Link, origin: Place) -> Target:
        if link.kind == NAME:
            return self._names[link.target.replace("’", "'")]
        if (key := (link.kind, link.target, origin.file)) not in self.targets:
            place = Place(origin.file, origin.line + link.line)
            try:
                self.targets[key] = target = self._resolve(key, place)
                if isinstance(target, Source) and target.warning:
                    self.problems.append(Problem(place, target.warning, warning=True, shared=True))
            except Invalid as invalid:
                self.problems.append(Problem(place, str(invalid), warning=isinstance(invalid, DeadLink)))
        return self.targets.get(key, "")

    def withdraw(self, promise: Promise, message: str, instead: str = "") -> None:
        self.targets[promise.key] = instead
        self.problems.append(Problem(promise.place, message, warning=True))

    def _resolve(self, key: Key, place: Place) -> Target:
        kind, typed = key[0], key[1].strip()
        if typed in self._embedded or (kind == PICTURE and typed.lower().startswith("data:")):
            return embedded(self._embedded.get(typed, typed))
        address = f"https://{typed.lstrip('/')}" if typed.startswith(("//", "www.")) else typed
        if is_outside(address):
            if kind == PICTURE:
                message = f'"{typed[:80]}" is on another site, so it is linked to and not shown; save it in assets/'
                self.problems.append(Problem(place, message, warning=True))
            return address
        if ":" in typed and re.match(r"(?i)(javascript|vbscript|data):|(?!file)[a-z+.-]{2,}://", typed):
            raise DeadLink(f'"{typed[:80]}" cannot be used as a link; type one that starts with https://')
        files, file = self._home(place.file)
        path, fragment = tidy(spellings(typed)[0]), tidy(unquote(typed.partition("#")[2]))
        if not path and not fragment:
            raise DeadLink("this link has no address; type one between the ( )")
        under = file.rpartition("/")[0]
        homes = (under, "", "pages") if tidy(file) in self._pages else ("", under, "pages")
        starts = (posixpath.normpath(f"./{home}/{path}") for home in homes)
        for name in starts if path else [tidy(file)]:
            if page := self._pages.get(name) or self._pages.get(f"{name.removesuffix('.html')}.md"):
                return self._page(page, fragment, place, typed)
            if (generated := self._generated(Promise(place, name, fragment, key))) is not None:
                return generated
        if any(each.lower().endswith(PICTURES + DOWNLOADS) for each in spellings(typed)):
            return files.source(typed, under)
        if is_private(path) and file not in self._private:
            raise DeadLink(f'"{typed}" {NEVER_PUBLISHED}')
        fits = self._fits(path, file)
        if len(fits) == 1:
            return self._page(fits[0], fragment, place, typed)
        if not fits and (named := self._named.get(loosely(path))):
            return named
        if not fits and not _PAGE_SUFFIX.search(path) and (kind == PICTURE or files.has(typed, under)):
            return files.source(typed, under)
        raise DeadLink(f'the link to "{typed[:200]}" leads nowhere; {self._hint(file, path, fits)}')

    def _home(self, file: str) -> tuple[Files, str]:
        label = self._loaded.pack.label
        if label and file.startswith(label):
            return self._pack_files, file.removeprefix(label)
        return self._secret_files if file in self._private else self._club.files, file

    def _page(self, page: str, fragment: str, place: Place, typed: str) -> str:
        if page in self._private and place.file not in self._private:
            raise DeadLink(f'"{typed}" {NEVER_PUBLISHED}')
        address = self._sitemap.pages[page]
        if not fragment:
            return address
        anchors = self._marked(page).anchors
        # Obsidian names a heading after those above it, and a paragraph with a ^.
        heading = fragment.rpartition("#")[2]
        anchor = anchors[heading.lower()] if heading.lower() in anchors else anchors.get(loosely(heading))
        if anchor is None and not heading.startswith("^") and heading != "top":
            ids = [each for each in dict.fromkeys(anchors.values()) if each]
            hint = offer([f"#{each}" for each in near(heading, ids) or ids])
            message = f'{page} has no heading "#{fragment}"; ' + (f"type {hint}" if hint else "remove that part")
            self.problems.append(Problem(place, message, warning=True))
            return "" if page == place.file else address
        return f"#{anchor}" if anchor and typed.startswith("#") else address + (f"#{anchor}" if anchor else "")

    def _generated(self, link: Promise) -> str | None:
        """Return the address of a generated page or PDF, or None if the link is not to one.

        These come and go, so a link that may have been right in its own cycle gives "", and is left as plain text.
        """
        sitemap, loaded, name = self._sitemap, self._loaded, link.address
        dated = loaded.now.cycle < loaded.campaign.cycles[-1].number or link.place.file in self._past_files
        is_pdf = name.startswith("handouts/") and _GENERATED.fullmatch(name) and name.endswith(".pdf")
        if name in sitemap.addresses or name == sitemap.handout_list or is_pdf:
            anchored = (
                link.fragment and name.endswith(".html") and name not in (sitemap.companion, sitemap.handout_list)
            )
            # A battle sheet goes as soon as its result is in.
            if (anchored or is_pdf) and not dated and not name.startswith("handouts/battle-"):
                self.promises.append(link)
            return name + (f"#{link.fragment}" if link.fragment else "")
        gone = dated and _GENERATED.fullmatch(name) and (name.partition("/")[0] != "cycles" or name[7:-5].isdecimal())
        return "" if gone or name in sitemap.future_addresses else None

    @cached_property
    def _named(self) -> dict[str, str]:
        """The addresses of gangs, places and rules by their names, for a link such as [[Iron Eels]]."""
        return {loosely(name): address for name, address in self._names.items()}

    @cached_property
    def _by_last_step(self) -> dict[str, list[tuple[list[str], str]]]:
        index: dict[str, list[tuple[list[str], str]]] = {}
        for path, file in self._paths():
            if steps := _steps(path):
                index.setdefault(steps[-1], []).append((steps, file))
        return index

    def _paths(self) -> Iterator[tuple[str, str]]:
        yield from ((file, file) for file in self._pages.values())
        for page in self._club.pages:
            yield from ((f"{posixpath.dirname(page.file)}/{alias}", page.file) for alias in page.aliases)

    def _fits(self, path: str, origin: str) -> list[str]:
        """Find the pages whose paths end like this one. From a public page, a private one counts only if alone."""
        steps = _steps(path)
        fits = best_fits(steps, self._by_last_step.get(steps[-1], ())) if steps else []
        return fits if origin in self._private else [page for page in fits if page not in self._private] or fits[:1]

    def _hint(self, origin: str, path: str, fits: list[str]) -> str:
        under = posixpath.dirname(origin) or "."
        if fits:
            return f"it fits several pages, so type {offer([posixpath.relpath(page, under) for page in fits])}"
        if re.match(r"[\w-]+(\.[a-z]{2,})+/", path):
            return f"type https://{path}"
        if len(self.problems) < _HINTS:
            hidden = () if origin in self._private else self._private
            generated = sorted(self._sitemap.addresses - set(self._sitemap.pages.values()))
            known = [each for each in (*generated, *self._sitemap.pages) if each not in hidden]
            by_end = {"".join(_steps(each)[-1:]): each for each in known}
            likely = near(posixpath.normpath(posixpath.join(under, path.lstrip("/")))[:200], known, 0.8)
            likely = likely or [by_end[end] for end in near("".join(_steps(path)[-1:])[:200], by_end, 0.7)]
            if likely:
                return f'did you mean "{posixpath.relpath(likely[0], under)}"?'
        return "type the path of a page"
