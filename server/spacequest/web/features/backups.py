"""A backup at each bell, and at the end."""

import asyncio
import sqlite3

import structlog

from spacequest.engine.history import Entry
from spacequest.rules.flow import TurnBegan
from spacequest.rules.scoring import Finished
from spacequest.web.extensions import on_open
from spacequest.web.room import Room

log = structlog.get_logger()


async def _back_up(room: Room) -> None:
    try:
        await asyncio.to_thread(room.save.back_up)
    except (sqlite3.Error, OSError):
        log.exception("could not back up", game=room.id)


@on_open
def back_up_at_each_bell(room: Room) -> None:
    def watch(entries: list[Entry]) -> None:
        if any(isinstance(happened, TurnBegan | Finished) for entry in entries for happened in entry.events):
            room.spawn(_back_up(room))

    room.watchers.append(watch)
