"""The children's names. They live in one note beside the log, and reach only the console and their own team."""

from attrs import frozen

from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.rules.board import Atlas, teams
from spacequest.rules.crews import Crews, Job, checked, dealt, jobs
from spacequest.rules.flow import Turn
from spacequest.rules.roster import read_roster
from spacequest.web.extensions import Call, Nothing, operation, posting
from spacequest.web.features.photos import erase_photos
from spacequest.web.room import Room

NOTE = "children"


@frozen
class Paste:
    text: str
    #: Without it, the likelier reading is taken.
    one_a_line: bool | None = None


@frozen
class Reading:
    """The crews as they would be with a paste added."""

    crews: Crews
    added: int
    left_out: tuple[str, ...]
    #: Names that more than one child has, which may be a list pasted twice.
    repeated: tuple[str, ...]
    one_a_line: bool | None = None


@frozen
class NewCrews:
    crews: Crews


def _crews(room: Room) -> Crews:
    return checked(room.notes.get(NOTE) or {}, teams(room.game))


@posting("crews", OVERSEER)
def crews(room: Room, seat: str) -> Crews | None:
    return _crews(room) if room.notes.get(NOTE) else None


@posting("jobs", OVERSEER, TEAM, follows=lambda room: room.game[Turn].number)
def jobs_now(room: Room, seat: str) -> dict[str, tuple[Job, ...]] | None:
    """By team. A tablet is told only its own."""
    if not (names := room.notes.get(NOTE)):
        return None
    turn = room.game[Turn].number
    return {team: jobs(crew, turn) for team, crew in names.items() if team_of(seat) in ("", team)}


@operation("read_names", OVERSEER)
async def read_names(call: Call, paste: Paste) -> Reading:
    named = {team.name: team.id for team in call.room.game[Atlas].teams.values()}
    roster = read_roster(paste.text, named, paste.one_a_line)
    after = dealt(_crews(call.room), roster.children)
    everyone = [name.casefold() for crew in after.values() for name in crew]
    repeated = dict.fromkeys(child.name for child in roster.children if everyone.count(child.name.casefold()) > 1)
    return Reading(after, len(roster.children), roster.left_out, tuple(repeated), roster.one_a_line)


@operation("keep_names", OVERSEER)
async def keep_names(call: Call, new: NewCrews) -> None:
    kept = checked(new.crews, teams(call.room.game))
    await call.room.note(NOTE, kept if any(kept.values()) else None)
    call.room.refresh()


@operation("erase_children", OVERSEER)
async def erase_children(call: Call, _: Nothing) -> None:
    await call.room.note(NOTE, None)
    await erase_photos(call.room)
    call.room.refresh()
