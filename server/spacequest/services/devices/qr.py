"""QR codes as SVG path data."""

from functools import lru_cache
from itertools import groupby

import segno
from attrs import frozen


@frozen
class QrCode:
    """`path` fills the dark modules of a square `size` wide, quiet border included."""

    size: int
    path: str


@lru_cache(maxsize=64)
def qr_code(text: str) -> QrCode:
    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter()]
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{width}v1H{x}")
            x += width
    return QrCode(len(rows), "".join(runs))
