"""Giving our fonts to WeasyPrint, and taking the date out of the fonts that it embeds.

WeasyPrint's public way to add a font, `@font-face`, copies it into the temporary folder. Windows cannot delete those
copies while they are in use, and Fontconfig cannot open them if the folder's name has a letter like Ł. So we hand
Fontconfig our own files. That reaches inside WeasyPrint, which is why pyproject.toml allows only one major version.
"""

import os
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont, TTLibError
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration

from sumptide.model.problem import Refused
from sumptide.render.fonts import FACES
from sumptide.writing.digest import digest


def font_configuration() -> Any:
    """Make a WeasyPrint `FontConfiguration` that has our fonts as well as the computer's."""
    fonts = FontConfiguration()
    for face in FACES:
        path = face.path
        if sys.platform == "win32" and not str(path).isascii():
            path = _copied(path, Path(os.environ["PROGRAMDATA"], "Sumptide", "fonts"))
        if not fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(path)):
            raise Refused.because(f"the font {path} cannot be read; install Sumptide again")
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return fonts


def _copied(font: Path, folder: Path) -> Path:
    """Keep one lasting copy of a font in a folder whose name is plain ASCII, and return its path."""
    data = font.read_bytes()
    copy = folder / f"{digest(data)}{font.suffix}"
    if not _holds(copy, data):
        folder.mkdir(parents=True, exist_ok=True)
        partial = copy.with_suffix(f".{os.getpid()}")
        partial.write_bytes(data)
        try:
            partial.replace(copy)
        except OSError:
            partial.unlink()
            # Another worker may have just made the same copy, and opened it.
            if not _holds(copy, data):
                raise
    return copy


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def undate_fonts(pdf: Any) -> None:
    """Give each embedded font a fixed date, so that the same handout is always the same bytes.

    fontTools writes the present time into each font that WeasyPrint has it save: a variable font, an emoji font, and
    every font where HarfBuzz's subsetter is missing.
    """
    for each in pdf.objects:
        fields = getattr(each, "extra", {})
        if "Length1" in fields or fields.get("Subtype") == "/OpenType":
            # A font that fontTools cannot read is one that it has not dated.
            with suppress(TTLibError):
                font, saved = TTFont(BytesIO(each.stream[0]), recalcBBoxes=False, recalcTimestamp=False), BytesIO()
                font["head"].modified = font["head"].created
                font.save(saved)
                each.stream = [saved.getvalue()]
                if "Length1" in fields:
                    fields["Length1"] = len(saved.getvalue())
