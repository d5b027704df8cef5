"""The children's names. They live in one note beside the log, and reach only the console and their own team."""

from collections import Counter

from attrs import evolve, field, frozen

from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.hall.jobs import Job, jobs
from spacequest.services.children.class_list import Columns, certain_columns, children_in
from spacequest.services.children.crews import Crews, checked, dealt, sifted
from spacequest.services.children.pasted import Row, pasted_rows
from spacequest.stages.flow import Turn
from spacequest.stages.teams import Attendance, Teams, all_teams, empires, heir
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section

NOTE = "children"


@frozen
class Paste:
    text: str
    #: Rows of the table to leave out.
    dropped: tuple[int, ...] = ()
    #: Without it, only what the headings make certain is read.
    columns: Columns | None = None
    #: The id of the team that the list means by each word of its own, such as a patrol's name.
    teams: dict[str, str] = field(factory=dict)
    #: Those who seem to be in a team already are other children of the same names.
    namesakes: bool = False

    def table(self) -> tuple[list[Row], list[Row], Columns]:
        """Every row, those that count, and how to read them."""
        rows, dropped = pasted_rows(self.text), set(self.dropped)
        kept = [row for place, row in enumerate(rows) if place not in dropped]
        return rows, kept, self.columns or certain_columns(kept)


@frozen
class PastedTable:
    rows: tuple[Row, ...]
    columns: Columns


@frozen
class Reading:
    #: As they would be with the paste added. They are empty until a column of names is chosen.
    crews: Crews
    added: int
    #: Listed, but in a team already.
    known: tuple[str, ...] = ()
    #: Names that more than one child would have.
    repeated: tuple[str, ...] = ()
    #: Words in the team column that name no team of this game.
    other_teams: tuple[str, ...] = ()
    #: Newcomers whose cell in the age column is not an age.
    ageless: tuple[str, ...] = ()


@frozen
class NewCrews:
    crews: Crews


def crews_in(room: Room) -> Crews:
    """The note keeps a merged team's children under its own id, so that an undo gives them back."""
    game, noted = room.game, room.notes.get(NOTE) or {}
    own_first = sorted(all_teams(game), key=lambda team: team not in empires(game))
    return {
        team: tuple(name for old in own_first if heir(game, old) == team for name in noted.get(old, ()))
        for team in empires(game)
    }


@room_section("crews", OVERSEER, follows=lambda room: room.game[Attendance])
def crews(room: Room, seat: str) -> Crews | None:
    return crews_in(room) if room.notes.get(NOTE) else None


@room_section("jobs", OVERSEER, TEAM, follows=lambda room: (room.game[Turn], room.game[Attendance]))
def jobs_now(room: Room, seat: str) -> dict[str, tuple[Job, ...]] | None:
    """By team. A tablet is told only its own."""
    if not room.notes.get(NOTE):
        return None
    turn = room.game[Turn].number
    return {team: jobs(crew, turn) for team, crew in crews_in(room).items() if team_of(seat) in ("", team)}


@operation("read_table", OVERSEER)
async def read_table(call: Call, paste: Paste) -> PastedTable:
    """Apart from `read_names`, so that the row behind one of its refusals can be seen and dropped."""
    rows, _, columns = paste.table()
    return PastedTable(tuple(rows), columns)


def _team_word(words: str) -> str:
    return words.casefold().removeprefix("team ").removesuffix(" team")


@operation("read_names", OVERSEER)
async def read_names(call: Call, paste: Paste) -> Reading:
    before, (_, rows, columns) = crews_in(call.room), paste.table()
    if not columns.names:
        return Reading(dict.fromkeys(before, ()), 0)
    listed = children_in(rows, columns)
    ours = {_team_word(team.name): heir(call.room.game, team.id) for team in call.room.game[Teams].by_id.values()}
    others = {_team_word(child.team): child.team for child in listed if _team_word(child.team) not in ("", *ours)}
    meant = {_team_word(words): team for words, team in paste.teams.items() if team in before} | ours
    listed = [evolve(child, team=meant.get(_team_word(child.team), "")) for child in listed]
    known, new = sifted(before, listed)
    new = listed if paste.namesakes else new
    after = dealt(before, new, () if paste.namesakes else known)
    everyone = Counter(name.casefold() for crew in after.values() for name in crew)
    return Reading(
        after,
        len(new),
        known=tuple(child.name for child in known),
        repeated=tuple(dict.fromkeys(child.name for child in new if everyone[child.name.casefold()] > 1)),
        other_teams=tuple(others.values()),
        ageless=tuple(child.name for child in new if child.age is None and columns.age is not None),
    )


@operation("keep_names", OVERSEER)
async def keep_names(call: Call, new: NewCrews) -> None:
    kept = checked(new.crews, empires(call.room.game))
    await call.room.note(NOTE, kept if any(kept.values()) else None)
    call.room.refresh()


@operation("erase_children", OVERSEER)
async def erase_children(call: Call, _: Nothing) -> None:
    await call.room.erase(NOTE)
