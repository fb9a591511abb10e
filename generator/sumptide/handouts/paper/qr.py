"""A QR code as one SVG path."""

from itertools import groupby
from typing import NamedTuple

LONGEST = 150
"""The most bytes of address. Past this, the squares are too fine for a home printer at the size that we print."""


class QrCode(NamedTuple):
    side: int
    path: str
    """The dark squares, as a path to be stroked one unit wide."""


def qr_code(url: str) -> QrCode | None:
    import segno

    if len(url.encode()) > LONGEST:
        return None
    # Any mask is valid, and trying all eight would take longer than rendering the handout.
    matrix = segno.make_qr(url, error="L", mask=2).matrix
    strokes = []
    for y, row in enumerate(matrix):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            strokes += [f"M{x} {y}.5h{length}"] if dark else []
            x += length
    return QrCode(len(matrix), "".join(strokes))
