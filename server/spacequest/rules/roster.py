"""Reading a pasted list of children: typed, numbered, or copied from a spreadsheet. Nothing is dropped unreported."""

import csv
import re
from collections.abc import Mapping

from attrs import frozen

from spacequest.engine.refusal import Refusal

MOST_CELLS = 5000

_NOT_A_NAME = re.compile(r"[\d\s!-/:-@\[-`{-~–—]*|[^\s@]++@\S++|.*:|total", re.IGNORECASE)
#: A bullet or number before a name; an e-mail address or the sentence's full stop after it.
_TRIMMINGS = re.compile(r"^(?:[-*•·◦▪–—☐☑✓] ?|[(#]?\d{1,3}(?: ?[.):\-–—] ?| ))+| <[^\s@]++@[^\s>]++>$|(?<=\w\w)\.$")
_INLINE_NUMBER = re.compile(r" \d{1,3}[.)] (?=\D)")
_AND = re.compile(r"(?:^| )(?:and|&) ")
_LABEL = re.compile(r"^([^\t,;:\d]+):(?=\s|$)")
#: A spreadsheet's cell that holds line breaks.
_TALL_CELL = re.compile(r'(?<![^\t,;\r\n])"(?:[^"]|"")*+"(?![^\t,;\r\n])')
_NAME_HEADING = re.compile(
    r"(?:(?:child(?:ren)?|pupil|student|camper)(?:['’]?s)?[ _]?)?"
    r"(?:(?:first|given|fore|full|last|family|sur)?[ _]?names?|first|last)?[:*]?",
    re.IGNORECASE,
)
_SURNAME = re.compile("last|family|sur", re.IGNORECASE)
_INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\x00"))
_COMMAS = str.maketrans(dict.fromkeys(";|，、،", ","))

Row = list[str]


@frozen
class Child:
    name: str
    #: The team that the list itself puts the child in, or "".
    team: str = ""


@frozen
class Roster:
    children: tuple[Child, ...]
    #: Headings, ages and whatever else was not taken for a name.
    left_out: tuple[str, ...]
    #: Whether each line was read as one child. None when the list can be read only one way.
    one_a_line: bool | None


def _cells(line: str) -> Row:
    delimiter = "\t" if "\t" in line else ","
    if delimiter == ",":
        line = _INLINE_NUMBER.sub(",", line.translate(_COMMAS))
    line = _LABEL.sub(rf"\1:{delimiter}", line)
    stray_quote = line.count('"') % 2
    cells = (
        line.split(delimiter) if stray_quote else next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    )
    return [" ".join(cell.split()) for cell in cells]


def _rows(text: str) -> list[Row]:
    text = _TALL_CELL.sub(lambda cell: " ".join(cell[0].split()), text.translate(_INVISIBLE))
    rows = [row for line in text.splitlines() if any(row := _cells(line))]
    if sum(map(len, rows)) > MOST_CELLS:
        raise Refusal("That is too much text. Copy only the column of names.")
    return rows


def _is_heading(cell: str) -> bool:
    return bool(cell.strip(":*") and _NAME_HEADING.fullmatch(cell))


def _is_name(cell: str) -> bool:
    return not _NOT_A_NAME.fullmatch(cell) and not _is_heading(cell)


def _name_columns(rows: list[Row]) -> tuple[int, list[int]]:
    """For a table with a header: the row its children start at, and the columns of their names, surname last."""
    for place, row in enumerate(rows):
        columns = [n for n, cell in enumerate(row) if _is_heading(cell) and not cell.endswith(":")]
        if columns and len(row) > 1:
            return place + 1, sorted(columns, key=lambda n: bool(_SURNAME.search(row[n])))
    return 0, []


def read_roster(text: str, teams: Mapping[str, str], one_a_line: bool | None = None) -> Roster:
    """`teams` maps names to ids. A team's name above, before or beside children puts them there. Raises Refusal."""
    named = {name.casefold(): team for name, team in teams.items()}

    def team_in(cell: str) -> str:
        words = cell.rstrip(":").casefold()
        return named.get(words) or named.get(words.removesuffix(" team").removeprefix("team "), "")

    rows = _rows(text)
    start, columns = _name_columns(rows)
    left_out = [cell for row in rows[:start] for cell in row]
    widths = [width for row in rows if (width := sum(_is_name(cell) and not team_in(cell) for cell in row))]
    if columns or max(widths, default=0) < 2:
        one_a_line = None
    elif one_a_line is None:
        # Lines of two cells each are more often first name and surname than pairs of children.
        one_a_line = len(widths) > 2 and max(widths) == 2 and widths.count(2) > len(widths) / 2
        one_a_line &= not any(sum(map(bool, map(team_in, row))) > 1 for row in rows)

    children: list[Child] = []
    # The team that heads each column.
    above: dict[int, str] = {}
    for row in rows[start:]:
        beside = {n: team for n, cell in enumerate(row) if (team := team_in(cell))}
        places = [n for n in columns or range(len(row)) if n < len(row) and n not in beside and _is_name(row[n])]
        left_out += (row[n] for n in sorted(set(range(len(row))).difference(places)))
        if beside and not places:
            above = beside
        names = [(n, _TRIMMINGS.sub("", row[n])) for n in places]
        if names and (columns or one_a_line):
            names = [(places[0], " ".join(name for _, name in names))]
        for n, name in names:
            team = above.get(n, "") if len(above) > 1 else next(iter((beside or above).values()), "")
            children += (Child(one, team) for part in _AND.split(name) if (one := part.strip()))
    return Roster(tuple(children), tuple(dict.fromkeys(filter(None, left_out))), one_a_line)
