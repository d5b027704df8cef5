"""A merged team's devices go over to the team that it joined, and back again if that is undone."""

from spacequest.engine.seats import team_of
from spacequest.stages.teams import Attendance
from spacequest.web.room import Room
from spacequest.web.server import Server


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

    room.watchers.append(watch)
