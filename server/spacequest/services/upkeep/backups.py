"""Keeping an open game safe: a backup at each bell, its file written again if it goes, and the console told."""

import asyncio
from typing import Any

import structlog
from attrs import define, evolve, frozen

from spacequest.engine import Refusal, tr
from spacequest.engine.entries import Entry
from spacequest.engine.seats import OVERSEER
from spacequest.rules.scoring import Finished
from spacequest.stages.flow import TurnBegan
from spacequest.store.faults import explained
from spacequest.store.save import backup_of
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section
from spacequest.web.server import Server

log = structlog.get_logger()

LOOK_SECONDS = 1.0


@frozen
class SaveTrouble:
    #: Why the game's file, which has gone, cannot be written again.
    lost: str = ""
    #: It went, and has been written again since the last bell.
    rescued: bool = False
    #: Why the latest backup failed.
    backup: str = ""
    #: A fault of ours keeps something off a screen, or stops the timers.
    fault: bool = False


@define
class _Safety:
    trouble: SaveTrouble = SaveTrouble()
    rescues: int = 0
    copying: int = 0


def _report(room: Room, **changes: Any) -> None:
    safety = room.state(_Safety)
    if (trouble := evolve(safety.trouble, **changes)) != safety.trouble:
        log.warning("trouble with the save", game=room.id, **changes)
        safety.trouble = trouble
        room.refresh()


@room_section("trouble", OVERSEER, follows=lambda room: (bool(room.faults), room.state(_Safety).trouble))
def trouble(room: Room, seat: str) -> SaveTrouble | None:
    now = evolve(room.state(_Safety).trouble, fault=bool(room.faults))
    return None if now == SaveTrouble() else now


async def _back_up(room: Room) -> None:
    safety = room.state(_Safety)
    safety.copying += 1
    try:
        await asyncio.to_thread(room.save.back_up)
        _report(room, backup="")
    except Refusal as refusal:
        _report(room, backup=str(refusal))
    finally:
        safety.copying -= 1


@operation("back_up", OVERSEER)
async def back_up_now(call: Call, _: Nothing) -> None:
    await _back_up(call.room)
    if reason := call.room.state(_Safety).trouble.backup:
        raise Refusal(reason)


async def _keep_watch(room: Room) -> None:
    safety, save = room.state(_Safety), room.save

    def has_backup() -> bool:
        with explained(tr("The game’s file has gone, and cannot be written again"), save.path):
            room.library.keep(save)
            return backup_of(save.path).exists()

    while True:
        await asyncio.sleep(LOOK_SECONDS)
        try:
            backed_up = await room.on_disk(has_backup)
        except Refusal as refusal:
            _report(room, lost=str(refusal))
            continue
        _report(room, lost="")
        rescued, safety.rescues = save.rescues != safety.rescues, save.rescues
        if rescued:
            _report(room, rescued=True)
        if room.summary.turn and not (backed_up or safety.copying) and (rescued or not safety.trouble.backup):
            await _back_up(room)


def on_open(room: Room, server: Server) -> None:
    def watch(entries: list[Entry]) -> None:
        if any(isinstance(happened, TurnBegan | Finished) for entry in entries for happened in entry.events):
            safety = room.state(_Safety)
            safety.trouble = evolve(safety.trouble, rescued=False)
            room.spawn(_back_up(room))

    room.watchers.append(watch)
    room.spawn(_keep_watch(room))
