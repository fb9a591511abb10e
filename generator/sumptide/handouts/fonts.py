"""The faces that print templates may name."""

from importlib.resources import files
from typing import NamedTuple


class Face(NamedTuple):
    family: str
    weight: int
    style: str
    file: str

    @property
    def data(self) -> bytes:
        return (files("fontpkg_" + self.family.lower().replace(" ", "_")) / "files" / self.file).read_bytes()


FACES = (
    Face("Fira Sans", 400, "normal", "FiraSans-Regular.ttf"),
    Face("Fira Sans", 400, "italic", "FiraSans-Italic.ttf"),
    Face("Fira Sans", 700, "normal", "FiraSans-Bold.ttf"),
    Face("Fira Sans", 700, "italic", "FiraSans-BoldItalic.ttf"),
    Face("Fira Sans Condensed", 400, "normal", "FiraSansCondensed-Regular.ttf"),
    Face("Fira Sans Condensed", 700, "normal", "FiraSansCondensed-Bold.ttf"),
    Face("Russo One", 400, "normal", "RussoOne-Regular.ttf"),
)
