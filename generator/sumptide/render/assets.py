"""The club's pictures and other files. Only those that something links to are published."""

import posixpath

from sumptide.model.names import near, offer
from sumptide.model.problem import Fault, Refused
from sumptide.reading.folder import Folder
from sumptide.render.slugs import slug
from sumptide.render.svg import is_inert
from sumptide.writing.ownership import stamped_name

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
# Not the campaign's sources, and nothing that a browser would run.
_OTHERS = (".pdf", ".zip", ".txt", ".csv", ".odt", ".ods", ".docx", ".xlsx", ".stl", ".mp3", ".ttf", ".otf", ".woff2")


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        """By address. An address changes with the content, so no browser or PDF keeps an old picture."""
        self._addresses: dict[tuple[Folder, str], str] = {}

    def address(self, folder: Folder, name: str, *, picture: bool) -> str:
        """Raises Fault."""
        stem, suffix = posixpath.splitext(posixpath.basename(name))
        kinds = PICTURES if picture else PICTURES + _OTHERS
        if suffix.lower() not in kinds:
            raise Fault(f'"{name}" is not a kind of file that can go here; use one that ends in {offer(kinds, 20)}')
        if (folder, name) not in self._addresses:
            try:
                data = folder.data(name)
            except Refused as refusal:
                raise Fault(f"{name}: {refusal.problems[0].message}") from None
            if suffix.lower() == ".svg" and not is_inert(data):
                raise Fault(f"{name} holds a script, or loads something from elsewhere; save it again as a PNG")
            self._addresses[folder, name] = self.add(slug(stem), suffix.lower(), data)
        return self._addresses[folder, name]

    def add(self, stem: str, suffix: str, data: bytes) -> str:
        address = "assets/" + stamped_name(stem, suffix, data)
        self.files[address] = data
        return address

    def named(self, folder: Folder, typed: str, *, under: str = "", picture: bool = True) -> str:
        """As `address`, for a path that may start from `under`, from the folder's top, or from assets/."""
        path = typed.replace("\\", "/")
        for name in (posixpath.normpath(posixpath.join(start, path.lstrip("/"))) for start in (under, "", "assets")):
            if folder.has(name):
                return self.address(folder, name, picture=picture)
        likely = near(f"assets/{posixpath.basename(path)}", folder.walk("assets"))
        hint = (
            f"did you mean {offer(likely)}?" if likely else "put the file in assets/, and type its name as it is there"
        )
        raise Fault(f'there is no file "{typed}"; {hint}')
