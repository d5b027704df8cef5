"""The children in a pasted list. Nothing is guessed: of several columns, only those that the host ticks are read."""

import re

from attrs import frozen

from spacequest.services.children.pasted import Row

#: A bullet or number before a name. \uf000 and up are the bullets of a word processor's symbol fonts.
_NUMBERING = re.compile(r"^(?:[-*•·◦▪■□●○►➢➤–—☐☑✓✔\uf000-\uf0ff] ?|[(#]?\d{1,3}(?: ?[.):\-–—] ?| ))+")
_AGE = re.compile(r"\D*0?([1-9]\d?(?:[.,]\d+)?)\D*")

_WHOSE = "(?:(?:child|pupil|student|camper|participant|scout)(?:['’]?s)? )?"
_HEADINGS = {
    "whole": f"{_WHOSE}(?:full )?names?|שמות|שם(?: מלא)?|nombres?(?: completo| y apellidos?)?",
    "first": f"{_WHOSE}(?:first|given|fore) ?name|שם פרטי",
    "surname": f"{_WHOSE}(?:last|family|sur) ?name|שם ה?משפחה|apellidos?",
    "team": "team(?: name)?|קבוצה|equipo",
    "age": f"{_WHOSE}age|גיל|edad",
    # Any of these may be the child's name, which leaves every other heading in doubt.
    "doubt": ".*(?:name|first|last|child|pupil|student|camper|participant|scout|שם|nombre|apellido).*",
}
_CERTAIN_NAMES = (["whole"], ["first"], ["first", "surname"], ["surname", "whole"])


@frozen
class Columns:
    """Counted from 0."""

    #: The parts of a name, in order.
    names: tuple[int, ...] = ()
    team: int | None = None
    age: int | None = None
    #: The first row is not a child.
    headings: bool = False
    #: Each of `names` is a child of its own.
    side_by_side: bool = False


@frozen
class Child:
    name: str
    team: str = ""
    age: float | None = None


def _meaning(heading: str) -> str:
    words = heading.casefold().replace("_", " ").strip(" :*")
    return next((meaning for meaning, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), "")


def certain_columns(rows: list[Row]) -> Columns:
    """What the headings leave in no doubt. A list of one column needs none."""
    meanings = [_meaning(cell) for cell in rows[0]] if rows else []
    parts = sorted(meaning for meaning in meanings if meaning not in ("", "team", "age"))
    if len(meanings) == 1:
        return Columns((0,), headings=parts in _CERTAIN_NAMES)
    names = sorted(parts, key=lambda part: part == "surname") if parts in _CERTAIN_NAMES else ()
    team, age = (meanings.index(meaning) if meanings.count(meaning) == 1 else None for meaning in ("team", "age"))
    return Columns(tuple(map(meanings.index, names)), team, age, headings=bool({*meanings} - {"", "doubt"}))


def children_in(rows: list[Row], columns: Columns) -> list[Child]:
    """Each child's team is as the list spells it. Headings are skipped wherever they come again."""
    children: list[Child] = []
    for row in rows:
        if columns.headings and row == rows[0]:
            continue
        cells: dict[int | None, str] = dict(enumerate(row))
        parts = [part for column in columns.names if (part := _NUMBERING.sub("", cells.get(column, "")))]
        years = _AGE.fullmatch(cells.get(columns.age, ""))
        age = float(years[1].replace(",", ".")) if years else None
        names = parts if columns.side_by_side else [" ".join(parts)]
        children += (Child(name, cells.get(columns.team, ""), age) for name in names if name)
    return children
