"""Reading a pasted list of children: typed, numbered, or copied from a spreadsheet. Nothing is dropped unreported."""

import csv
import re
from collections.abc import Mapping

from attrs import frozen

_NOT_A_NAME = re.compile(r"[\d\s!-/:-@\[-`{-~–—]*|\S+@\S+")
_MARKER = re.compile(r"^(?:[-*•·◦▪–—☐☑✓]\s*|[(#]?\d{1,3}(?:\s*[.):\-–—]\s*|\s+))+")
_INLINE_NUMBER = re.compile(r"\s\d{1,3}[.)]\s+(?=\D)")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_LABEL = re.compile(r"^([^\t,;:\d]+):(?=\s|$)")
_NAME_HEADING = re.compile(
    r"(?:(?:child|children|pupil|student|camper|kid)(?:['’]?s)?[ _]?)?(?:first|given|fore|full|last|family|sur)?"
    r"[ _]?(?:names?)?\*?",
    re.IGNORECASE,
)
_SURNAME = re.compile("last|family|sur", re.IGNORECASE)
_TIDY = str.maketrans({"\ufeff": None, "\u200b": None, "\x00": None})
_COMMAS = str.maketrans(dict.fromkeys(";|，、،", ","))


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


def _cells(line: str) -> list[str]:
    line = _LABEL.sub(r"\1:\t" if "\t" in line else r"\1:,", line)
    if "\t" in line:
        cells = next(csv.reader([line], delimiter="\t"))
    else:
        cells = next(csv.reader([_INLINE_NUMBER.sub(",", line.translate(_COMMAS))], skipinitialspace=True))
    return [" ".join(cell.split()) for cell in cells]


def _is_heading(cell: str) -> bool:
    return bool(cell and _NAME_HEADING.fullmatch(cell))


def _is_wordy(cell: str) -> bool:
    return not _NOT_A_NAME.fullmatch(cell) and not cell.endswith(":")


def _looks_like_a_table(rows: list[list[str]]) -> bool:
    """Lines of two words each are more often first name and surname than pairs of children."""
    widths = [sum(map(_is_wordy, row)) for row in rows]
    return len(rows) > 2 and widths.count(2) > len(rows) / 2 and max(widths) == 2


def read_roster(text: str, teams: Mapping[str, str], one_a_line: bool | None = None) -> Roster:
    """`teams` maps names to ids. A team's name above, before or beside children puts them in that team."""
    named = {name.casefold(): team for name, team in teams.items()}

    def team_in(cell: str) -> str:
        words = cell.rstrip(":").casefold()
        return named.get(words) or named.get(words.removesuffix(" team").removeprefix("team "), "")

    rows = [row for line in text.translate(_TIDY).splitlines() if any(row := _cells(line))]
    start = next((n for n, row in enumerate(rows) if any(map(_is_heading, row))), -1)
    header = rows[start] if start >= 0 else []
    # Above a table's header is its title. Above a lone heading there may be children.
    left_out = [cell for row in rows[: start + 1] for cell in row] if len(header) > 1 else []
    rows = rows[start + 1 :] if len(header) > 1 else rows
    columns = [n for n, cell in enumerate(header) if _is_heading(cell)] if len(header) > 1 else []
    columns.sort(key=lambda n: bool(_SURNAME.search(header[n])))

    plain = [[cell for cell in row if not team_in(cell)] for row in rows]
    if columns or all(sum(map(_is_wordy, row)) < 2 for row in plain):
        one_a_line = None
    elif one_a_line is None:
        one_a_line = _looks_like_a_table(plain)

    children: list[Child] = []
    # The team that heads each column.
    above: dict[int, str] = {}
    for row in rows:
        beside = {n: team for n, cell in enumerate(row) if (team := team_in(cell))}
        places = [n for n in columns or range(len(row)) if n < len(row) and n not in beside]
        places = [n for n in places if _is_wordy(row[n]) and not _is_heading(row[n])]
        left_out += (cell for n, cell in enumerate(row) if n not in places)
        if beside and not places:
            above = beside
        names = [(n, _MARKER.sub("", row[n])) for n in places]
        if names and (columns or one_a_line):
            names = [(places[0], " ".join(name for _, name in names))]
        for n, name in names:
            team = above.get(n, "") if len(above) > 1 else next(iter((beside or above).values()), "")
            children += (Child(one, team) for part in _AND.split(name) if (one := part.strip()))
    return Roster(tuple(children), tuple(dict.fromkeys(filter(None, left_out))), one_a_line)
