"""Pasted text as rows of cells, whether it was typed or copied from a spreadsheet."""

import csv
import re
from itertools import zip_longest
from unicodedata import normalize

from spacequest.engine import Refusal, tr

MOST_CELLS = 15_000

Row = tuple[str, ...]

#: Zero-width characters, and the direction marks that come along with copied Hebrew and Arabic.
_INVISIBLE = re.compile("[\x00\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def _split(text: str, delimiter: str) -> list[Row]:
    try:
        rows = list(csv.reader(text.splitlines(True), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # The quotes were typed, as round a nickname, and would swallow the lines after them.
        rows = [line.split(delimiter) for line in text.splitlines()]
    return [cells for row in rows if any(cells := tuple(" ".join(cell.split()) for cell in row))]


def pasted_rows(text: str) -> list[Row]:
    """Rows of one length, without the blank rows and columns. Raises Refusal."""
    text = normalize("NFC", _INVISIBLE.sub("", text))
    readings = {delimiter: _split(text, delimiter) for delimiter in "\t;,|"}

    def merit(delimiter: str) -> tuple[bool, int, int]:
        divided = sum(len(row) - row.count("") > 1 for row in readings[delimiter])
        return (
            delimiter == "\t" and divided > len(readings[delimiter]) / 2,
            divided,
            sum(len(row) > 1 for row in readings[delimiter]),
        )

    rows = readings[max(readings, key=merit)]
    if len(rows) * max(map(len, rows), default=0) > MOST_CELLS:
        raise Refusal(tr("That is too much text. Copy only the columns of names, teams and ages."))
    return list(zip(*filter(any, zip_longest(*rows, fillvalue="")), strict=True))
