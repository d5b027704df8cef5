"""Joining with one QR code: a device knocks for a seat, and keeps knocking until the overseer answers."""

import asyncio
from collections import Counter
from itertools import count
from secrets import choice
from time import monotonic
from typing import Literal

from aiohttp import web
from attrs import field, frozen, mutable
from attrs.validators import matches_re
from cattrs import BaseValidationError

from spacequest.engine import Refusal, tr
from spacequest.engine.codec import plain, typed
from spacequest.engine.language import speak
from spacequest.engine.seats import COORDINATOR, MAP, OVERSEER, Seat
from spacequest.engine.views import seats
from spacequest.rules.table import TeamInfo, setting
from spacequest.services.devices.board import online
from spacequest.services.devices.qr import QrCode, qr_code
from spacequest.web.bans import browser_of, is_banned, lift_bans
from spacequest.web.messages import GARBLED
from spacequest.web.operations import Call, operation
from spacequest.web.room import Room, room_section
from spacequest.web.server import SERVER

MOST_KNOCKS = 30
#: Enough for a hall whose devices all sit behind one address, too few to crowd the others out.
MOST_FROM_ONE_ADDRESS = 10
#: A device that has not asked again for this many seconds has given up.
PATIENCE = 10.0
LARGEST_KNOCK = 1024
CLOSED_NOTE = "joining_closed"

routes = web.RouteTableDef()
_numbers = count(1)

Verdict = Literal["waiting", "admitted", "declined"]


@frozen
class Join:
    #: For typing by hand.
    address: str
    qr: QrCode
    #: The console has put it on the big screen, over whatever else is there.
    projected: bool = False


@frozen
class Lobby:
    game: str
    seats: tuple[Seat, ...]
    teams: tuple[TeamInfo, ...]
    online: tuple[str, ...]
    #: The seats that the device which asks has been thrown off.
    banned: tuple[str, ...]
    title: str
    language: str


@frozen
class Knock:
    seat: str
    #: The device's own secret, so that nobody else can collect its link.
    ticket: str = field(validator=matches_re(r"\w{12,64}"))
    #: Another number is a new request, so a device that was turned away can ask again.
    attempt: int = 0


@frozen
class KnockReply:
    verdict: Verdict
    code: int
    path: str = ""


@frozen
class JoinRequest:
    id: int
    seat: str
    #: Also on the device's screen, so that the overseer can see whose request it is.
    code: int
    #: The seat has a device already, or another is asking for it.
    contested: bool
    #: It was thrown off this very seat.
    banned: bool = False


@frozen
class Admission:
    ids: tuple[int, ...]
    admit: bool


@frozen
class Joining:
    open: bool


@frozen
class Projecting:
    on: bool


@mutable
class Applicant:
    id: int
    knock: Knock
    ip: str
    browser: str
    code: int
    heard_at: float
    verdict: Verdict = "waiting"
    #: The link as it was when admitted, so that revoking it also ends this.
    path: str = ""


class JoinQueue:
    def __init__(self) -> None:
        self.applicants: dict[str, Applicant] = {}
        self.sweeping = False
        self.projected = False

    def waiting(self) -> list[Applicant]:
        return [applicant for applicant in self.applicants.values() if applicant.verdict == "waiting"]

    def enter(self, knock: Knock, ip: str, browser: str = "") -> Applicant:
        self.applicants.pop(knock.ticket, None)
        others = self.applicants.values()
        if len(others) >= MOST_KNOCKS or sum(other.ip == ip and not other.path for other in others) >= (
            MOST_FROM_ONE_ADDRESS
        ):
            raise Refusal(tr("Too many devices are asking at once. Try again in a moment."))
        code = choice(sorted(set(range(10, 100)) - {other.code for other in others}))
        applicant = self.applicants[knock.ticket] = Applicant(next(_numbers), knock, ip, browser, code, monotonic())
        return applicant


async def _sweep(room: Room, queue: JoinQueue) -> None:
    while queue.applicants:
        await asyncio.sleep(1)
        patient = {ticket: c for ticket, c in queue.applicants.items() if monotonic() - c.heard_at < PATIENCE}
        if len(patient) != len(queue.applicants):
            queue.applicants = patient
            room.refresh()
    queue.sweeping = False


def _is_open(room: Room) -> bool:
    return room.summary.mode == "hall" and not room.notes.get(CLOSED_NOTE)


def _on_offer(room: Room) -> dict[str, Seat]:
    """A seat with a sponsor is handed out by that sponsor."""
    return {seat.id: seat for seat in seats(room.game).values() if seat.id != OVERSEER and not seat.sponsor}


def _room(request: web.Request) -> Room:
    """The game in the QR code, or for an address typed by hand the latest one with a console."""
    wanted = request.query.get("game")
    halls = [r for r in request.app[SERVER].rooms.values() if r.summary.mode == "hall" and wanted in (None, r.id)]
    if not halls:
        raise Refusal(tr("No game is open yet. Keep this page open: it will change when there is one."))
    room = max(halls, key=lambda room: (OVERSEER in room.audience.feeds, room.library.lateness(room.summary)))
    speak(room.language)
    if not _is_open(room):
        raise Refusal(tr("Joining is closed. Ask the overseer to open it."))
    return room


@routes.get("/join/seats")
async def lobby(request: web.Request) -> web.Response:
    try:
        room = _room(request)
    except Refusal as refusal:
        return web.json_response({"reason": str(refusal)})
    offered = _on_offer(room)
    taken = tuple(seat for seat in online(room, MAP) if seat in offered)
    banned = tuple(seat for seat in offered if is_banned(room, seat, browser_of(request)))
    seen = setting.build(room.game)
    return web.json_response(
        plain(Lobby(room.id, tuple(offered.values()), seen.teams, taken, banned, seen.title, room.language.code))
    )


@routes.post("/join/knock")
async def ask_to_join(request: web.Request) -> web.Response:
    try:
        knock = typed(await request.clone(client_max_size=LARGEST_KNOCK).json(), Knock)
    except (ValueError, TypeError, LookupError, RecursionError, BaseValidationError) as error:
        raise Refusal(tr(GARBLED)) from error
    room = _room(request)
    if knock.seat not in _on_offer(room):
        raise Refusal(tr("That seat cannot be joined from here."))
    queue = room.state(JoinQueue)
    applicant = queue.applicants.get(knock.ticket)
    if not applicant or applicant.knock != knock:
        applicant = queue.enter(knock, request.remote or "", browser_of(request))
        room.refresh()
    if not queue.sweeping:
        queue.sweeping = True
        room.spawn(_sweep(room, queue))
    applicant.heard_at = monotonic()
    return web.json_response(plain(KnockReply(applicant.verdict, applicant.code, applicant.path)))


@room_section("join", MAP, OVERSEER, COORDINATOR)
def join(room: Room, seat: str) -> Join | None:
    if not _is_open(room):
        return None
    code = qr_code(f"{room.page('join')}#{room.id}")
    return Join(room.address.removeprefix("http://"), code, room.state(JoinQueue).projected)


@room_section("knocks", OVERSEER)
def knocks(room: Room, seat: str) -> tuple[JoinRequest, ...] | None:
    waiting = room.state(JoinQueue).waiting()
    if not waiting:
        return None
    claims = Counter([*(applicant.knock.seat for applicant in waiting), *online(room, seat)])
    busiest = Counter(applicant.ip for applicant in waiting)
    # One device that knocks for every seat goes to the back of the queue.
    return tuple(
        JoinRequest(c.id, c.knock.seat, c.code, claims[c.knock.seat] > 1, is_banned(room, c.knock.seat, c.browser))
        for c in sorted(waiting, key=lambda applicant: busiest[applicant.ip])
    )


@operation("answer_door", OVERSEER)
async def answer_door(call: Call, admission: Admission) -> None:
    room = call.room
    applicants = [applicant for applicant in room.state(JoinQueue).waiting() if applicant.id in admission.ids]
    if admission.admit:
        await lift_bans(room, lambda ban: any(c.knock.seat == ban.seat and c.browser in ban.marks for c in applicants))
    for applicant in applicants:
        applicant.verdict = "admitted" if admission.admit else "declined"
        if admission.admit:
            applicant.path = room.link(applicant.knock.seat).removeprefix(call.server.address)
    room.refresh()


@operation("project_join_code", OVERSEER)
async def project_join_code(call: Call, projecting: Projecting) -> None:
    call.room.state(JoinQueue).projected = projecting.on
    call.room.refresh()


@operation("set_joining", OVERSEER)
async def set_joining(call: Call, joining: Joining) -> None:
    await call.room.note(CLOSED_NOTE, not joining.open)
    call.room.state(JoinQueue).projected = False
    if not joining.open:
        call.room.state(JoinQueue).applicants.clear()
    call.room.refresh()
