"""Noticing that a team, or the Station, has a device of its own."""

from contextlib import suppress

from spacequest.engine import Refusal
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.stages.devices import IN_USE, DeviceState, SeatDevice
from spacequest.web.room import Room
from spacequest.web.screens import Screen


async def notice_device(room: Room, screen: Screen, *if_was: DeviceState) -> None:
    """The console acting for a seat is not that seat's device."""
    if screen.by == screen.seat and room.game[SeatDevice, screen.seat].state in if_was:
        # With a full disk, its next answer tries again.
        with suppress(Refusal):
            await room.answer_for(OVERSEER, IN_USE, 0, screen.seat, CLOCK)
