"""A solo player's requests: the next game of a career, and taking back a move."""

import asyncio
from weakref import WeakKeyDictionary

from spacequest.engine import Refusal, tr
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.seats import TEAM
from spacequest.engine.views import seats
from spacequest.services.setup.house_bots import notes_for
from spacequest.services.setup.saved_games import career_of
from spacequest.settings import Scenario
from spacequest.stages.solo import NEXT_GAME
from spacequest.store.careers import EARLIER, NEXT
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section
from spacequest.web.server import Server

#: Two taps at once, from any of a career's links, must not start two games.
_STARTING: WeakKeyDictionary[Server, asyncio.Lock] = WeakKeyDictionary()


def _is_player(room: Room, seat: str) -> bool:
    """A module seats the player of a game that was made for one."""
    return seat == room.game[Scenario].solo and bool(seats(room.game)[seat].module)


@room_section("solo_has_next_game")
def has_next_game(room: Room, seat: str) -> bool | None:
    return (NEXT in room.notes and _is_player(room, seat)) or None


@operation("solo_next_game")
async def next_game(call: Call, _: Nothing) -> str:
    """The token of the player's latest unfinished game, begun if need be, so that any old link leads to it."""
    server = call.server
    if not call.at or not _is_player(call.room, call.screen.seat) or not NEXT_GAME(call.room.game, None, None):
        raise Refusal(tr("Finish this game first."))
    async with _STARTING.setdefault(server, asyncio.Lock()):
        career = await career_of(server, call.room.id)
        room = await server.open(career[-1])
        if scenario := NEXT_GAME(room.game, None, None):
            notes = notes_for("solo", scenario)
            notes[EARLIER] = career
            finished, room = room, await server.create(scenario, mode="solo", **notes)
            await finished.note(NEXT, room.id)
            finished.refresh()
    return room.token(call.screen.seat)


def _last_move(history: History, seat: str) -> int | None:
    """The player's latest move, unless it showed them a die or a card."""
    seq = next((n for n in range(len(history.entries) - 1, 0, -1) if history.is_undoable(n)), None)
    if seq is None or history.entries[seq].seat != seat:
        return None
    return None if any(happened.reveals("") for happened in history.entries[seq].events) else seq


@room_section("solo_can_take_back", TEAM, follows=lambda room: room.summary.mode == "solo" and room.saved)
def can_take_back(room: Room, seat: str) -> bool | None:
    return (_is_player(room, seat) and _last_move(room.history, seat) is not None) or None


@operation("solo_take_back", TEAM)
async def take_back(call: Call, _: Nothing) -> None:
    seat = call.screen.seat

    def change(history: History, now: int) -> Entry:
        seq = _last_move(history, seat) if _is_player(call.room, seat) else None
        if seq is None:
            raise Refusal(tr("That cannot be taken back."))
        return history.revise(history.rewind(seq), call.id, now)

    await call.room.submit(call.id, change)
