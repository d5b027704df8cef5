"""A merged team's devices go over to the team that it joined, and back again if that is undone."""

from contextlib import suppress

from spacequest.engine import Refusal
from spacequest.engine.seats import CLOCK, team_of, team_seat
from spacequest.rules.attendance import Merged
from spacequest.stages.devices import IN_USE, NONE_YET
from spacequest.stages.teams import Attendance
from spacequest.web.room import Room
from spacequest.web.seating import notice_device
from spacequest.web.server import Server


def _gained_a_device(room: Room, seat: str, joiner: str) -> bool:
    """Whether the seat's first device came after that team had joined it."""
    for entry in reversed(room.history.entries):
        if (entry.prompt, entry.by, entry.value) == (IN_USE, CLOCK, seat):
            return True
        if any(isinstance(happened, Merged) and happened.team == joiner for happened in entry.events):
            break
    return False


async def _count_devices_afresh(room: Room, seat: str) -> None:
    with suppress(Refusal):
        await room.answer_for(CLOCK, NONE_YET, 0, seat, CLOCK)
    for screen in room.audience:
        if screen.seat == seat and not screen.transport.is_closing():
            await notice_device(room, screen, "none-yet")


def on_open(room: Room, server: Server) -> None:
    known = room.game[Attendance].merged

    def watch(_: object) -> None:
        nonlocal known
        before, known = known, room.game[Attendance].merged
        if known is before:
            return
        # Where each was until now. It reconnects by itself, and its link then opens the right seat.
        moved = {before.get(team, team) for team in before | known if before.get(team) != known.get(team)}
        for seat, feed in room.audience.feeds.items():
            for screen in feed.screens if team_of(seat) in moved else ():
                screen.transport.close()
        # Who has a device stays out of undo, but a team left with none must not be passed for by a timer.
        for team in before.keys() - known.keys():
            if _gained_a_device(room, seat := team_seat(before[team]), team):
                room.spawn(_count_devices_afresh(room, seat))

    room.watchers.append(watch)
