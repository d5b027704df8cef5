"""Reading a pasted list of children: typed, numbered, or copied from a spreadsheet. Nothing is dropped unreported."""

import re
from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from spacequest.rules.pasted import Row, pasted_rows

#: \uf000 and up are the bullets of a word processor's symbol fonts.
_BULLET = "[-*•·◦▪■□●○►➢➤–—☐☑✓✔\uf000-\uf0ff]"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_A_NAME = re.compile(
    "|".join(
        (
            rf"[\d\s!-/:-@\[-`{{-~]*|{_BULLET}+|[a-z]\)",
            r"[^\s@]++@\S++|.*:|total",
            r"yes|no|true|false|n/a|male|female|boy|girl",
            r"(?:age|year|grade|class|group|team) ?\d+[a-z]?|\d+[a-z]{1,2}",
            rf"\d\d?(?:st|nd|rd|th)?[ -]{_MONTH}[ -]\d+",
        )
    ),
    re.IGNORECASE,
)
_NUMBERING = rf"{_BULLET}\ufe0f? ?|\[[ xX]?\] ?|\(?[a-z]\) |(?:\d\ufe0f?\u20e3)+ ?|[(#]?\d{{1,3}}(?: ?[.):\-–—] ?| )"
#: A bullet or number before a name; an e-mail address or the sentence's full stop after it.
_TRIMMINGS = re.compile(rf"^(?:{_NUMBERING})+| <[^\s@]++@[^\s>]++>$|(?<=\w\w)\.$")
_AND = re.compile(r"(?:^| )(?:and|&) ")

_CHILD = "(?:child(?:ren)?|pupil|student|camper|participant|attendee)(?:['’]?s)?"
_NAME_HEADING = re.compile(
    rf"(?:{_CHILD}[ _]?)?(?:(?:first|given|fore|full|last|family|sur)?[ _]?name(?:s|\(s\))?|first|last)?"
    rf"(?: of {_CHILD})?[:*]?|שמות|שם(?: פרטי| ה?משפחה| מלא)?(?: ה(?:ילד|תלמיד|חניכ|חניך)\S*)?[:*]?",
    re.IGNORECASE,
)
_SURNAME = re.compile("last|family|sur|משפחה", re.IGNORECASE)
_FIRST_NAME = re.compile("first|given|fore|פרטי", re.IGNORECASE)

NamePart = Literal["first", "whole", "surname"]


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


def _is_heading(cell: str) -> bool:
    return bool(cell.strip(":*") and _NAME_HEADING.fullmatch(cell))


def _is_name(cell: str) -> bool:
    return not _NOT_A_NAME.fullmatch(cell) and not _is_heading(cell)


def _name_columns(header: Row) -> list[list[int]]:
    """For each list that stands side by side under this header, the columns of a child's name, surname last."""
    lists: list[dict[NamePart, int]] = []
    for column, cell in enumerate(header):
        if _is_heading(cell) and not cell.endswith(":"):
            part: NamePart = "surname" if _SURNAME.search(cell) else "first" if _FIRST_NAME.search(cell) else "whole"
            if not lists or part in lists[-1]:
                lists.append({})
            lists[-1][part] = column
    # Beside both parts a whole name only repeats them. Beside one, it is the other.
    order: tuple[NamePart, ...] = ("first", "whole", "surname")
    return [[parts[part] for part in order if part in parts and (part != "whole" or len(parts) < 3)] for parts in lists]


def _header(rows: list[Row]) -> tuple[int, list[list[int]]]:
    """For a table with a header: the row its children start at, and the columns of their names."""
    headers = ((place + 1, _name_columns(row)) for place, row in enumerate(rows) if len(row) > 1)
    return next((header for header in headers if header[1]), (0, []))


def _teams_named(rows: list[Row], teams: Mapping[str, str], name_columns: set[int]) -> list[dict[int, str]]:
    """For each row, the team that a cell names, by column. White and Green are surnames too."""
    named = {name.casefold(): team for name, team in teams.items()}

    def team_in(cell: str) -> str:
        words = cell.rstrip(":").casefold()
        return named.get(words) or named.get(words.removesuffix(" team").removeprefix("team "), "")

    found = [{n: team for n, cell in enumerate(row) if (team := team_in(cell))} for row in rows]
    has_child = [
        any(n not in own and _is_name(cell) for n, cell in enumerate(row)) for row, own in zip(rows, found, strict=True)
    ]
    usual = sum(bool(own) for own, child in zip(found, has_child, strict=True) if child) > sum(has_child) / 2

    def is_surname(cell: str, column: int) -> bool:
        return cell.casefold() in named and (column in name_columns if name_columns else not usual)

    return [
        {n: team for n, team in own.items() if not (child and is_surname(row[n], n))}
        for row, own, child in zip(rows, found, has_child, strict=True)
    ]


def _likely_one_a_line(rows: list[Row], widths: list[int], beside: list[dict[int, str]]) -> bool:
    """Lines of two names each are more often first name and surname than pairs of children, unless they are grouped."""
    grouped = any(len(own) > 1 for own in beside) or any(row[0].endswith(":") and any(row[1:]) for row in rows)
    return not grouped and len(widths) > 2 and max(widths) == 2 and widths.count(2) > len(widths) / 2


def _whole_names(found: list[int], columns: list[list[int]]) -> list[list[int]]:
    """The cells of each child in a table's row, of the cells `found` to hold a name."""
    filled = set(found)
    return [parts for name in columns if (parts := [n for n in name if n in filled])]


def _loose_names(found: list[int], one_a_line: bool) -> list[list[int]]:
    return [found] if one_a_line and found else [[n] for n in found]


def read_roster(text: str, teams: Mapping[str, str], one_a_line: bool | None = None) -> Roster:
    """`teams` maps names to ids. A team's name above, before or beside children puts them there. Raises Refusal."""
    rows = pasted_rows(text)
    start, columns = _header(rows)
    teams_named = _teams_named(rows, teams, {column for name in columns for column in name})
    places = [
        [n for n, cell in enumerate(row) if at >= start and n not in teams_named[at] and _is_name(cell)]
        for at, row in enumerate(rows)
    ]
    widths = [len(found) for found in places if found]
    if columns or max(widths, default=0) < 2:
        one_a_line = None
    elif one_a_line is None:
        one_a_line = _likely_one_a_line(rows, widths, teams_named)
    # "Lee, Ann" stays as typed: without its comma it is somebody else.
    joint = ", " if not columns and ", " in text and "\t" not in text else " "

    children: list[Child] = []
    left_out: list[str] = []
    # The team that heads each column.
    above: dict[int, str] = {}
    for row, beside, found in zip(rows, teams_named, places, strict=True):
        names = _whole_names(found, columns[: len(row)]) if columns else _loose_names(found, bool(one_a_line))
        taken = {n for name in names for n in name}
        left_out += (cell for n, cell in enumerate(row) if n not in taken)
        if not names and (beside or row[0].endswith(":")):
            above = beside
        for name in names:
            team = above.get(min(name), "") if len(above) > 1 else next(iter((beside or above).values()), "")
            whole = joint.join(_TRIMMINGS.sub("", row[n]) for n in name)
            children += (Child(one, team) for part in _AND.split(whole) if (one := part.strip()))
    return Roster(tuple(children), tuple(dict.fromkeys(filter(None, left_out))), one_a_line)
