"""Pasted text as rows of cells, whether it was typed or copied from a spreadsheet."""

import csv
import re

from spacequest.engine.refusal import Refusal

MOST_CELLS = 5000

Row = list[str]

#: Zero-width characters, and the direction marks that come along with copied Hebrew and Arabic.
_INVISIBLE = re.compile("[\x00\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_INLINE_NUMBER = re.compile(r" \d{1,3}[.)] (?=\D)")
_LABEL = re.compile(r"^([^\t,;:\d][^\t,;:]*+):(?=\s|$)")
#: A spreadsheet's cell that holds line breaks.
_TALL_CELL = re.compile(r'(?<![^\t,;\r\n])"(?:[^"]|"")*+"(?![^\t,;\r\n])')
#: As an e-mail program lists people: "Lee, Ann; Ng, Cy".
_SURNAMES_FIRST = re.compile(r"(?:[^,;]++,[^,;]++;)++(?:[^,;]++,[^,;]++|\s*+)")
_BRACKETS = re.compile(r"\([^()]*+\)")
_COMMAS = str.maketrans(dict.fromkeys(";|，、،", ","))
#: Stands in for a comma that divides nothing. No pasted text still holds one.
_KEPT_COMMA = "\u2060"


def _cells(line: str, by_semicolon: bool) -> Row:
    if "\t" in line:
        delimiter = "\t"
    elif ";" in line and (by_semicolon or _SURNAMES_FIRST.fullmatch(line)):
        delimiter = ";"
    else:
        delimiter = ","
        line = _BRACKETS.sub(lambda aside: aside[0].replace(",", _KEPT_COMMA), line.translate(_COMMAS))
        line = _INLINE_NUMBER.sub(",", line)
    line = _LABEL.sub(rf"\1:{delimiter}", line)
    stray_quote = line.count('"') % 2
    cells = (
        line.split(delimiter) if stray_quote else next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    )
    return [" ".join(cell.replace(_KEPT_COMMA, ",").split()) for cell in cells]


def pasted_rows(text: str) -> list[Row]:
    """Blank rows are left out. A label before a colon is a cell, and keeps its colon. Raises Refusal."""
    text = _TALL_CELL.sub(lambda cell: " ".join(cell[0].split()), _INVISIBLE.sub("", text))
    lines = [line for line in text.splitlines() if line.strip()]
    # A table saved with semicolons has them in most lines, and no comma in its header.
    divided = [line for line in lines if ";" in line]
    by_semicolon = len(divided) > max(1, len(lines) / 2) and "," not in divided[0]
    rows = [row for line in lines if any(row := _cells(line, by_semicolon))]
    if sum(map(len, rows)) > MOST_CELLS:
        raise Refusal("That is too much text. Copy only the column of names.")
    return rows
