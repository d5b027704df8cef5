"""The device board: who is connected, flashing a screen, throwing one off and revoking a link."""

import time

from attrs import field, frozen, mutable

from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import COORDINATOR, MAP, OVERSEER, STATION
from spacequest.engine.views import seats
from spacequest.web.extensions import Call, Nothing, operation, posting
from spacequest.web.features.links import WhichSeat
from spacequest.web.room import Room
from spacequest.web.screens import Screen

#: How many devices that have gone quiet are still listed, for each seat.
MOST_LOST = 2
THROWN_OFF = "The overseer took this device out of the game."
REVOKED = "This link has been replaced. Scan the code on the big screen to join again."


@frozen
class Device:
    id: int
    seat: str
    ip: str
    #: It is the laptop itself, so it proves nothing about the Wi-Fi.
    local: bool = False
    #: When it was last heard, in wall-clock seconds, once it has gone.
    lost_at: int | None = None


@frozen
class Flash:
    count: int
    #: The tab to flash; without it, every screen of the seat.
    device: str = ""


@frozen
class WhichDevice:
    id: int


@mutable
class Sighting:
    device: Device
    screen: Screen


@mutable
class Register:
    #: By seat and browser tab, so that a reconnect is the same device.
    seen: dict[tuple[str, str], Sighting] = field(factory=dict)
    flashes: dict[str, Flash] = field(factory=dict)
    flashed: int = 0


def _key(screen: Screen) -> tuple[str, str]:
    return screen.seat, screen.device or f"#{screen.number}"


def _own_screens(room: Room) -> list[Screen]:
    """Not the console acting for a seat."""
    return [screen for screen in room.audience if screen.by == screen.seat and not screen.transport.is_closing()]


def _sight(screen: Screen, number: int) -> Sighting:
    ip, own_ip = (screen.transport.get_extra_info(end)[0] for end in ("peername", "sockname"))
    return Sighting(Device(number, screen.seat, ip, ip == own_ip), screen)


@posting("online", OVERSEER, COORDINATOR, STATION, MAP)
def online(room: Room, seat: str) -> tuple[str, ...]:
    return tuple(sorted({screen.seat for screen in _own_screens(room)}))


@posting("devices", OVERSEER)
def devices(room: Room, seat: str) -> tuple[Device, ...]:
    seen = room.state(Register).seen
    live = {_key(screen): screen for screen in _own_screens(room)}
    for key, screen in live.items():
        known = seen.get(key)
        if not known or known.screen is not screen:
            seen[key] = _sight(screen, known.device.id if known else screen.number)
    lost: dict[str, int] = {}
    for key in sorted(seen.keys() - live.keys(), key=lambda key: -seen[key].screen.heard_at):
        sighting, gone = seen[key], seen[key].device
        lost[gone.seat] = lost.get(gone.seat, 0) + 1
        if lost[gone.seat] > MOST_LOST:
            del seen[key]
        elif gone.lost_at is None:
            heard = round(time.time() - time.monotonic() + sighting.screen.heard_at)
            sighting.device = Device(gone.id, gone.seat, gone.ip, gone.local, heard)
    return tuple(sighting.device for sighting in seen.values())


@posting("flash")
def flash(room: Room, seat: str) -> Flash | None:
    return room.state(Register).flashes.get(seat)


def _found(room: Room, which: WhichDevice) -> Screen:
    for sighting in room.state(Register).seen.values():
        if sighting.device.id == which.id:
            return sighting.screen
    raise Refusal("That device has already gone.")


def _flash(room: Room, targets: dict[str, str]) -> None:
    register = room.state(Register)
    register.flashed += 1
    register.flashes |= {seat: Flash(register.flashed, device) for seat, device in targets.items()}
    room.refresh()


@operation("flash", OVERSEER)
async def flash_one(call: Call, which: WhichDevice) -> None:
    screen = _found(call.room, which)
    _flash(call.room, {screen.seat: screen.device})


@operation("flash_all", OVERSEER)
async def flash_all(call: Call, _: Nothing) -> None:
    _flash(call.room, {seat: "" for seat in online(call.room, OVERSEER) if seat != OVERSEER})


@operation("throw_off", OVERSEER)
async def throw_off(call: Call, which: WhichDevice) -> None:
    room, key = call.room, _key(_found(call.room, which))
    if key == _key(call.screen):
        raise Refusal("That is this console.")
    for screen in room.audience:
        if _key(screen) == key or (screen.device and (screen.by, screen.device) == key):
            screen.dismiss(THROWN_OFF)
    del room.state(Register).seen[key]
    room.refresh()


@operation("revoke", OVERSEER)
async def revoke(call: Call, which: WhichSeat) -> str:
    """Returns the seat's new token. A console that replaces its own link stays, to be told the new one."""
    room = call.room
    if which.seat not in seats(room.game):
        raise Refusal("There is no such seat in this game.")
    counts = room.notes.get("revocations", {})
    await room.note("revocations", counts | {which.seat: counts.get(which.seat, 0) + 1})
    for screen in room.audience:
        if screen.by == which.seat and screen is not call.screen:
            screen.dismiss(REVOKED)
    register = room.state(Register)
    register.seen = {key: sighting for key, sighting in register.seen.items() if key[0] != which.seat}
    room.refresh()
    return room.token(which.seat)
