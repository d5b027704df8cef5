"""Links and QR codes for the seats that a screen may hand out."""

from attrs import frozen

from spacequest.engine import Refusal, tr
from spacequest.engine.seats import OVERSEER, Seat
from spacequest.engine.views import seats
from spacequest.services.devices.qr import QrCode, qr_code
from spacequest.web.operations import Call, operation
from spacequest.web.room import Room, room_section


@frozen
class WhichSeat:
    seat: str


@frozen
class Invitation:
    link: str
    #: The same page on whatever address this browser is using.
    path: str
    qr: QrCode


@room_section("guests", follows=lambda room: seats(room.game))
def guests(room: Room, seat: str) -> tuple[Seat, ...] | None:
    return tuple(other for other in seats(room.game).values() if seat in (OVERSEER, other.sponsor)) or None


@operation("invite")
async def invite(call: Call, which: WhichSeat) -> Invitation:
    if which.seat not in (guest.id for guest in guests(call.room, call.screen.by) or ()):
        raise Refusal(tr("That seat is not yours to give away."))
    link = call.room.link(which.seat)
    return Invitation(link, link.removeprefix(call.server.address), qr_code(link))
