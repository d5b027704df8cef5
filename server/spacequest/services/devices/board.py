"""The device board: who is connected, flashing a screen, throwing one off and revoking a link."""

import time
from collections.abc import Callable

from attrs import field, frozen, mutable

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.seats import COORDINATOR, MAP, OVERSEER, STATION
from spacequest.engine.views import seats
from spacequest.services.devices.links import WhichSeat
from spacequest.web.bans import THROWN_OFF, add_ban, bans, is_banned, lift_bans
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section
from spacequest.web.screens import Screen

#: How many devices that have gone quiet are still listed, for each seat.
MOST_LOST = 2
REVOKED = marked("This link has been replaced. Ask the overseer to let this device in again.")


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
class KnownDevice:
    device: Device
    screen: Screen


@mutable
class KnownDevices:
    #: By seat and browser tab, so that a reconnect is the same device.
    seen: dict[tuple[str, str], KnownDevice] = field(factory=dict)
    flashes: dict[str, Flash] = field(factory=dict)
    flashed: int = 0


def _key(screen: Screen) -> tuple[str, str]:
    return screen.seat, screen.device or f"#{screen.number}"


def _own_screens(room: Room) -> list[Screen]:
    """Not the console acting for a seat."""
    return [screen for screen in room.audience if screen.by == screen.seat and not screen.transport.is_closing()]


def _sight(screen: Screen, number: int) -> KnownDevice:
    ip, own_ip = (screen.transport.get_extra_info(end)[0] for end in ("peername", "sockname"))
    return KnownDevice(Device(number, screen.seat, ip, ip == own_ip), screen)


@room_section("online", OVERSEER, COORDINATOR, STATION, MAP)
def online(room: Room, seat: str) -> tuple[str, ...]:
    return tuple(sorted({screen.seat for screen in _own_screens(room)}))


@room_section("devices", OVERSEER)
def devices(room: Room, seat: str) -> tuple[Device, ...]:
    seen = room.state(KnownDevices).seen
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


@room_section("thrown_off", OVERSEER)
def thrown_off(room: Room, seat: str) -> tuple[Device, ...] | None:
    return tuple(Device(ban.id, ban.seat, ban.ip) for ban in bans(room)) or None


@room_section("flash")
def flash(room: Room, seat: str) -> Flash | None:
    return room.state(KnownDevices).flashes.get(seat)


def _found(room: Room, which: WhichDevice) -> KnownDevice:
    for sighting in room.state(KnownDevices).seen.values():
        if sighting.device.id == which.id:
            return sighting
    raise Refusal(tr("That device has already gone."))


def _flash(room: Room, targets: dict[str, str]) -> None:
    register = room.state(KnownDevices)
    register.flashed += 1
    register.flashes |= {seat: Flash(register.flashed, device) for seat, device in targets.items()}
    room.refresh()


@operation("flash", OVERSEER)
async def flash_one(call: Call, which: WhichDevice) -> None:
    screen = _found(call.room, which).screen
    _flash(call.room, {screen.seat: screen.device})


@operation("flash_all", OVERSEER)
async def flash_all(call: Call, _: Nothing) -> None:
    _flash(call.room, {seat: "" for seat in online(call.room, OVERSEER) if seat != OVERSEER})


def _unlist(room: Room, gone: Callable[[Screen], bool]) -> None:
    register = room.state(KnownDevices)
    register.seen = {key: sighting for key, sighting in register.seen.items() if not gone(sighting.screen)}
    room.refresh()


@operation("throw_off", OVERSEER)
async def throw_off(call: Call, which: WhichDevice) -> None:
    room, found = call.room, _found(call.room, which)
    target, device = found.screen, found.device
    if _key(target) == _key(call.screen):
        raise Refusal(tr("That is this console."))
    # No console can lock out its own browser or the laptop, from which every other ban is lifted.
    own = target.seat == OVERSEER and (device.local or target.browser == call.screen.browser)
    await add_ban(room, target.seat, device.ip, target.device, "" if own else target.browser)

    def is_out(screen: Screen) -> bool:
        return screen is target or is_banned(room, screen.by, screen.browser, screen.device)

    for screen in filter(is_out, room.audience):
        screen.dismiss(THROWN_OFF)
    _unlist(room, is_out)


@operation("let_back_in", OVERSEER)
async def let_back_in(call: Call, which: WhichDevice) -> None:
    """The id is one of `thrown_off`."""
    await lift_bans(call.room, lambda ban: ban.id == which.id)
    call.room.refresh()


@operation("forget_device", OVERSEER)
async def forget_device(call: Call, which: WhichDevice) -> None:
    """It leaves the list, and is as welcome as ever when it wakes."""
    gone = _found(call.room, which).screen
    _unlist(call.room, lambda screen: screen is gone)


@operation("revoke", OVERSEER)
async def revoke(call: Call, which: WhichSeat) -> str:
    """Returns the seat's new token. A console that replaces its own link stays, to be told the new one."""
    room = call.room
    if which.seat not in seats(room.game):
        raise Refusal(tr("There is no such seat in this game."))
    counts = room.notes.get("revocations", {})
    links = which.seat, *seats(room.game)[which.seat].absorbed
    await room.note("revocations", counts | {link: counts.get(link, 0) + 1 for link in links})
    for screen in room.audience:
        if screen.by == which.seat and screen is not call.screen:
            screen.dismiss(REVOKED)
    _unlist(room, lambda screen: screen.seat == which.seat)
    return room.token(which.seat)
