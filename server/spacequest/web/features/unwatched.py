"""A rehearsal or solo game that nobody is watching pauses, and then leaves memory. Its links bring it back."""

import asyncio
from contextlib import suppress

from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.rules.turns import PAUSE, Pause
from spacequest.web.extensions import on_open
from spacequest.web.room import Room

LOOK_SECONDS = 1.0
#: In looks. A reload is over before the first.
PAUSE_AFTER, UNLOAD_AFTER = 5, 60


async def _watch_for_watchers(room: Room) -> None:
    alone = 0
    while alone < UNLOAD_AFTER:
        await asyncio.sleep(LOOK_SECONDS)
        alone = 0 if room.audience.feeds else alone + 1
        if alone == PAUSE_AFTER and not room.game[Pause].on:
            with suppress(Refusal):
                await room.answer_for(OVERSEER, PAUSE, 0, True, CLOCK)
    # Shutting the room cancels this task.
    await asyncio.shield(room.venue.shut(room.id, "This game was asleep. Reload the page to carry on."))


@on_open
def rest_when_unwatched(room: Room) -> None:
    if room.summary.occasion != "hall":
        room.spawn(_watch_for_watchers(room))
