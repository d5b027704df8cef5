"""While the projector builds up to a result, the players' screens are kept from it.

They are shown the game as it would be without the command that settled it. Later commands still reach them.
"""

import asyncio

from attrs import frozen

from spacequest.engine import Game
from spacequest.engine.entries import Entry, Revised
from spacequest.engine.events import apply_all
from spacequest.engine.seats import MAP
from spacequest.stages.flow import GRACE, CurrentStep, Stepped, suspense_of
from spacequest.web.audience import is_player
from spacequest.web.room import Room, room_section
from spacequest.web.server import Server

#: Seconds of suspense when there is no projector to watch: time for a tablet's own die to tumble.
WITHOUT_PROJECTOR = 1.2


@frozen
class Suspense:
    #: There is a big screen to watch.
    projected: bool


def _browsers(room: Room) -> set[str]:
    """The seats where a person may be looking. A bot names no device."""
    return {screen.seat for screen in room.audience if screen.device}


def _seconds(room: Room) -> float:
    seconds, seats = suspense_of(room.game, room.game[CurrentStep].step), _browsers(room)
    if seconds and MAP in seats:
        return seconds + GRACE
    return min(seconds, WITHOUT_PROJECTOR) if seats else 0


def _told(game: Game) -> tuple[int, float]:
    """Which step the projector is telling, and how long that takes."""
    return game[CurrentStep].count, suspense_of(game, game[CurrentStep].step)


def _has(entry: Entry, kind: type) -> bool:
    return any(isinstance(happened, kind) for happened in entry.events)


@room_section("suspense", follows=lambda room: room.audience.held is None)
def suspense(room: Room, seat: str) -> Suspense | None:
    return Suspense(MAP in _browsers(room)) if room.audience.held is not None and is_player(seat) else None


class HeldResult:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._game = room.game
        self._timer: asyncio.TimerHandle | None = None

    def follow(self, entries: list[Entry]) -> None:
        room, audience = self._room, self._room.audience
        before, self._game = self._game, room.game
        stepped = room.game[CurrentStep] is not before[CurrentStep]
        if not stepped and audience.held is None:
            return
        if any(_has(entry, Revised) for entry in entries):
            # The projector plays on through a fixed die, or an undo of something else, such as a sale.
            if _told(room.game) != _told(before):
                self._end()
            return
        if stepped:
            self._end()
        if stepped and (seconds := _seconds(room)):
            # Real seconds, like the projector's animation, so neither a pause nor a rehearsal's speed changes them.
            self._timer = asyncio.get_running_loop().call_later(seconds, self.release)
            audience.held, entries = before, [entry for entry in entries if not _has(entry, Stepped)]
        if audience.held is not None:
            audience.held = apply_all(audience.held, [happened for entry in entries for happened in entry.events])

    def start_afresh(self) -> None:
        self._game = self._room.game
        self._end()

    def release(self) -> None:
        self._end()
        self._room.refresh(everything=False)

    def _end(self) -> None:
        self._room.audience.held = None
        if self._timer:
            self._timer.cancel()


def on_open(room: Room, server: Server) -> None:
    hold = HeldResult(room)
    room.watchers.append(hold.follow)
    room.after_erasing.append(hold.start_afresh)
