"""The typefaces that come with Sumptide. A print template may name any of them."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple


class Face(NamedTuple):
    family: str
    weight: int
    style: str
    file: str

    @property
    def package(self) -> Path:
        return Path(str(files("fontpkg_" + self.family.lower().replace(" ", "_"))))

    @property
    def path(self) -> Path:
        return self.package / "files" / self.file

    @property
    def data(self) -> bytes:
        return self.path.read_bytes()


DISPLAY = Face("Russo One", 400, "normal", "RussoOne-Regular.ttf")
FACES = (
    Face("Fira Sans", 400, "normal", "FiraSans-Regular.ttf"),
    Face("Fira Sans", 400, "italic", "FiraSans-Italic.ttf"),
    Face("Fira Sans", 700, "normal", "FiraSans-Bold.ttf"),
    Face("Fira Sans", 700, "italic", "FiraSans-BoldItalic.ttf"),
    Face("Fira Sans Condensed", 400, "normal", "FiraSansCondensed-Regular.ttf"),
    Face("Fira Sans Condensed", 700, "normal", "FiraSansCondensed-Bold.ttf"),
    DISPLAY,
)
