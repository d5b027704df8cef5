"""A game that nobody is watching leaves memory, unless it is the hall's latest. Its links bring it back, paused."""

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


def _is_the_halls(room: Room) -> bool:
    """It must outlast any loss of Wi-Fi, and be there for the join page."""
    halls = (other for other in room.venue.rooms.values() if other.summary.occasion == "hall")
    return room is max(halls, key=lambda other: room.venue.library.lateness(other.summary), default=None)


async def _watch_for_watchers(room: Room) -> None:
    alone = 0
    while alone < UNLOAD_AFTER:
        await asyncio.sleep(LOOK_SECONDS)
        alone = 0 if room.audience.feeds or _is_the_halls(room) else alone + 1
        if alone == PAUSE_AFTER and room.summary.occasion != "hall" and not room.game[Pause].on:
            with suppress(Refusal):
                await room.answer_for(OVERSEER, PAUSE, 0, True, CLOCK)
    # Shutting the room cancels this task.
    await asyncio.shield(room.venue.shut(room.id, "This game was asleep. Reload the page to carry on."))


@on_open
def rest_when_unwatched(room: Room) -> None:
    room.spawn(_watch_for_watchers(room))
