"""A game that nobody is watching leaves memory, unless it is the hall's latest. Its links bring it back, paused."""

import asyncio
from contextlib import suppress

from spacequest.engine import Refusal
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.stages.turns import PAUSE, Pause
from spacequest.web.room import Room
from spacequest.web.server import Server

LOOK_SECONDS = 1.0
#: In looks. A reload is over before the first.
PAUSE_AFTER, UNLOAD_AFTER = 5, 60


async def _watch_for_watchers(room: Room, server: Server) -> None:
    alone = 0
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        alone = alone + 1 if not room.audience.feeds and room.id in server.idle() else 0
        if alone == PAUSE_AFTER and room.summary.mode != "hall" and not room.game[Pause].on:
            with suppress(Refusal):
                await room.answer_for(OVERSEER, PAUSE, 0, True, CLOCK)
        if alone >= UNLOAD_AFTER:
            # Closing the room cancels this task.
            await asyncio.shield(server.unload(room.id))


def on_open(room: Room, server: Server) -> None:
    room.spawn(_watch_for_watchers(room, server))
