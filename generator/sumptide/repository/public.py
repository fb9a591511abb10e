"""The list of what may go from a campaign's folder into a public repository. Everything else is held back.

Nothing here loads the campaign, so the list is right even while the campaign has a mistake.
"""

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from sumptide.model.names import child, fold
from sumptide.model.nodes import Map, Node
from sumptide.model.problem import Invalid, Problem, Refused
from sumptide.reading import schemas
from sumptide.reading.files import DOWNLOADS, PICTURES, Files
from sumptide.reading.folder import FOLDERS, OWN_FILES, Edits, Folder, is_private
from sumptide.reading.pack import built_in_packs
from sumptide.reading.pages import SUFFIXES, Page, read_pages
from sumptide.reading.yaml_nodes import parse_yaml, read_yaml
from sumptide.render.markdown.marked import BLOCK, PAGE
from sumptide.render.markdown.prose import Prose
from sumptide.repository.git import composed
from sumptide.writing.store import Store

YAML = (".yaml", ".yml")
GITS_FILES = (".gitignore", ".gitattributes", ".gitmodules", ".gitkeep", ".mailmap")
TOP_FILES = (
    *OWN_FILES,
    *(
        stem + ending
        for stem in ("readme", "license", "licence")
        for ending in ("", ".md", ".markdown", ".txt", ".rst")
    ),
    "cname",
)
"""The files that may go from the top of a campaign or of its pack, in lower case."""
WHOLE_FOLDERS = (".github", schemas.FOLDER)
PICTURE_FOLDERS = ("pages", "assets")
_LISTED_YAML = re.compile(r"cycles/[0-9]+\.ya?ml|scenarios/[^._/][^/]*\.ya?ml", re.IGNORECASE)
# The desk's name for a photo that was dropped on a page. It stays on the disk when a draft no longer shows it.
_DROPPED_PHOTO = re.compile(r"assets/photos/[0-9a-f]{10}\.\w+")
_LINKABLE = (*PICTURES, *DOWNLOADS, ".css")
_MAY_LINK = re.compile("|".join(map(re.escape, ("![", *_LINKABLE))), re.IGNORECASE)


class PublicFiles:
    """What is public in one campaign. Names are relative to its folder, and `edits` stand in for its files."""

    def __init__(self, root: Path, edits: Edits | None = None) -> None:
        self.folder = Folder(root, edits)
        self._files = Files(self.folder)

    def allows(self, name: str) -> bool:
        """Tell whether a file may be committed."""
        homes = (home for home in self.homes if f"{composed(name)}/".startswith(composed(home)))
        if any(self._is_listed(name, _key(composed(name)[len(composed(home)) :])) for home in homes):
            return True
        return not self.is_draft(name) and (_key(name) in self._page_keys or _key(name) in self._linked_keys)

    def _is_listed(self, name: str, inside: str) -> bool:
        """Tell whether a file may go by its place and kind alone. `inside` is its name in the campaign or the pack."""
        first, _, rest = inside.partition("/")
        # A pack that is a submodule is committed as one name, with nothing inside.
        if not inside or inside in TOP_FILES or _LISTED_YAML.fullmatch(inside) or (rest and first in WHOLE_FOLDERS):
            return True
        if posixpath.basename(inside) in GITS_FILES:
            return not is_private(inside)
        is_with_pictures = first in PICTURE_FOLDERS and inside.lower().endswith(PICTURES)
        return is_with_pictures and not self._may_illustrate_a_secret(name) and self._is_picture(name)

    def _may_illustrate_a_secret(self, name: str) -> bool:
        """Tell whether a picture belongs to some text, though to none that is public: to a draft or a comment, say."""
        if _key(name) in self._linked_keys:
            return False
        mention = rf"(?<![^\W_]){re.escape(_plain(posixpath.basename(name)))}"
        return bool(_DROPPED_PHOTO.fullmatch(_key(name)) or re.search(mention, self._lines_with_pictures))

    def _is_picture(self, name: str) -> bool:
        """Tell whether the site could show this file. Only such a picture can be cleaned, whatever its name says."""
        try:
            return _key(self._files.picture(name).name) == _key(name)
        except Invalid:
            return False

    def is_draft(self, name: str) -> bool:
        """Tell whether the user has made a file secret: by its folder, by a _ in front, or by its front matter."""
        steps = _key(name).lower().split("/")
        endings = (*SUFFIXES, *YAML, ".txt") if steps[0] in FOLDERS else SUFFIXES if len(steps) == 1 else ()
        set_aside = steps[-1].endswith(endings) and any(step.startswith("_") for step in steps)
        return set_aside or is_private(name) or _key(name) in self._draft_keys

    @cached_property
    def homes(self) -> dict[str, Folder]:
        """The campaign's folder and that of a club's own pack, each by what goes in front of its files' names."""
        homes = {"": self.folder}
        names = (name for name in OWN_FILES if name.startswith("campaign.") and self.folder.has(name))
        for typed in (child(node, "rules") for name in names for node in _nodes(self.folder, name)):
            if isinstance(typed, str) and fold(typed) not in built_in_packs():
                # On Windows, no relative path leads to another drive.
                with suppress(ValueError):
                    pack = Folder(self.folder.root / typed.replace("\\", "/"))
                    if pack.root.is_dir() and pack.root != self.folder.root:
                        homes[f"{Path(os.path.relpath(pack.root, self.folder.root)).as_posix()}/"] = pack
        return homes

    @cached_property
    def yaml(self) -> list[str]:
        """The YAML files of the campaign and its pack."""
        return [home + name for home, folder in self.homes.items() for name in _yaml_in(folder)]

    @property
    def pages(self) -> list[Page]:
        """The public pages."""
        return [page for page in self._reading[0] if not page.private]

    @cached_property
    def linked(self) -> list[str]:
        """The pictures, downloads and style sheets that the public pages and the YAML files name."""
        prose, found = Prose((), Store()), set[str]()
        for home, folder in self.homes.items():
            texts = [(page.file, page.text, PAGE) for page in self.pages if not home]
            texts += ((name, text, BLOCK) for name in _yaml_in(folder) for text in _texts(_nodes(folder, name)))
            files = Files(folder)
            for name, text, mode in texts:
                if _MAY_LINK.search(text):
                    typed = [link.target for link in prose.marked(text, mode).links]
                    # A value such as `logo` or `icon` is a path with no Markdown around it.
                    typed += [text] if mode == BLOCK and text.lower().endswith(_LINKABLE) else ()
                    found.update(home + file for each in typed for file in _reached(files, each, name))
        return sorted(found)

    @cached_property
    def _lines_with_pictures(self) -> str:
        """The lines that may name a picture, from all of the campaign's texts: public, secret or unreadable."""
        tops = (top for top in self.folder.root.glob("*") if top.name.lower() in FOLDERS)
        paths = (*self.folder.root.glob("*"), *(path for top in tops for path in top.rglob("*")))
        lines: list[str] = []
        for path in paths:
            is_text = path.name.lower().endswith((*SUFFIXES, *YAML, ".txt"))
            if is_text and path.stem.lower() != "readme" and path.is_file():
                with suppress(OSError):
                    lines += filter(_MAY_LINK.search, path.read_text("utf-8", "replace").splitlines())
        return _plain("\n".join(lines))

    @cached_property
    def _reading(self) -> tuple[list[Page], list[Problem]]:
        problems: list[Problem] = []
        return read_pages(self.folder, "pages", problems), problems

    @cached_property
    def _draft_keys(self) -> set[str]:
        # A page may be hidden only because it has a mistake. That holds it back, but does not make it a draft.
        pages, problems = self._reading
        doubtful = {problem.place.file for problem in problems}
        return {_key(page.file) for page in pages if page.private and page.file not in doubtful}

    @cached_property
    def _page_keys(self) -> set[str]:
        return {_key(page.file) for page in self.pages} - {_key(page.file) for page in self._reading[0] if page.private}

    @cached_property
    def _linked_keys(self) -> set[str]:
        return set(map(_key, self.linked))


def is_page(name: str) -> bool:
    """Tell whether a file of this name would be read as a page."""
    steps = _key(name).split("/")
    return steps[0] == "pages" and name.lower().endswith(SUFFIXES) and not any(step[:1] in "._" for step in steps)


def _key(name: str) -> str:
    """Return a name as we compare it. On Windows and a Mac, `Pages/` is read as `pages/`."""
    first, slash, rest = composed(name).partition("/")
    return first.lower() + slash + rest


def _plain(text: str) -> str:
    """Return a text in the form in which a file's name is the same however a link spells it."""
    return composed(unquote(text)).replace("\\_", "_").casefold()


def _yaml_in(folder: Folder) -> Iterator[str]:
    yield from filter(folder.has, OWN_FILES)
    for under in ("cycles", "scenarios"):
        with suppress(Refused):
            yield from filter(_LISTED_YAML.fullmatch, folder.listing(under))


def _nodes(folder: Folder, name: str) -> list[Node]:
    """Read a YAML file. If it cannot be read as a whole, read each of its lines that can be."""
    if (node := read_yaml(folder, name, [])) is not None:
        return [node]
    try:
        lines = folder.data(name).decode("utf-8-sig", errors="replace").splitlines()
    except Refused:
        return []
    return [node for line in lines if (node := parse_yaml(line.strip(), name, []))]


def _texts(nodes: list[Node]) -> Iterator[str]:
    for node in nodes:
        yield from [node] if isinstance(node, str) else _texts(list(node.values() if isinstance(node, Map) else node))


def _reached(files: Files, typed: str, origin: str) -> Iterator[str]:
    """Yield the file that a link in `origin` leads to, and those that it names in turn if it is a style sheet."""
    if re.match(r"\w\w+://|//|www\.", typed):
        return
    under = posixpath.dirname(origin)
    with suppress(Invalid, Refused):
        if not (typed.lower().endswith(".css") and origin.endswith(YAML)):
            yield files.source(typed, under).name
            return
        from sumptide.reading.css import rewritten

        addresses: list[str] = []

        def note(address: str, _line: int) -> str:
            addresses.append(address)
            return address

        yield (sheet := files.find(typed, under))
        rewritten(files.folder.text(sheet), note, lambda *_: None)
        yield from (file for address in addresses for file in _reached(files, address, sheet))
