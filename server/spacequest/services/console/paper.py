"""Printing from the console."""

import asyncio
from contextlib import suppress

from aiohttp import web

from spacequest.engine import Refusal, tr
from spacequest.engine.memo import copy_for_a_thread
from spacequest.engine.seats import OVERSEER, Seat
from spacequest.engine.views import seats
from spacequest.reports.paper import SHEETS, SeatCard, Sheet, SheetInfo, policy, print_sheet, sheets_for
from spacequest.services.children.names import crews_in
from spacequest.services.devices.qr import qr_code
from spacequest.web.guards import seated
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section

SEAT_CARDS, ROTA = "seat-cards", "rota"
#: The address that the latest seat cards hold.
PRINTED_FOR = "seat_cards_address"

routes = web.RouteTableDef()


def _on_offer(room: Room) -> dict[str, Sheet]:
    """A rehearsal's seat cards would be handed out on the night, and open the rehearsal in the middle of its plot."""
    return {name: sheet for name, sheet in sheets_for(room.game).items() if name != SEAT_CARDS or not room.is_rehearsal}


@operation("sheets", OVERSEER)
async def sheets(call: Call, _: Nothing) -> tuple[SheetInfo, ...]:
    named = any(crews_in(call.room).values())
    return tuple(sheet.info(named and sheet.name == ROTA) for sheet in _on_offer(call.room).values())


def _seat_cards(links: dict[Seat, str]) -> tuple[SeatCard, ...]:
    return tuple(SeatCard(seat, link, qr_code(link).size, qr_code(link).path) for seat, link in links.items())


def _links(room: Room) -> dict[Seat, str]:
    """The overseer's link is never left lying about, and a module's seats would give it away."""
    players = (seat for seat in seats(room.game).values() if seat.id != OVERSEER and not seat.module)
    return {seat: room.link(seat.id) for seat in sorted(players, key=lambda seat: not seat.team)}


@room_section("stale_seat_cards", OVERSEER)
def stale_seat_cards(room: Room, seat: str) -> bool | None:
    return room.notes.get(PRINTED_FOR, room.address) != room.address or None


@routes.get("/paper/frame")
async def frame(request: web.Request) -> web.Response:
    """An empty page for the console to print from, whose policy allows the sheets' stylesheet."""
    headers = {"Content-Security-Policy": f"{policy()}; frame-ancestors 'self'; base-uri 'none'; form-action 'none'"}
    return web.Response(text="<!doctype html><title>Space Quest</title>", content_type="text/html", headers=headers)


@routes.get(f"/paper/{{name:{'|'.join(SHEETS)}}}")
async def sheet_page(request: web.Request) -> web.Response:
    room, _ = await seated(request, OVERSEER)
    sheet, now = _on_offer(room).get(request.match_info["name"]), room.time.now()
    if not sheet and request.match_info["name"] != SEAT_CARDS:
        raise Refusal(tr("Only a game on paper cards has a dealing sheet."))
    if not sheet:
        raise Refusal(tr("A rehearsal has no seat cards. Start the real game, and print them from its console."))
    links = _links(room) if sheet.name == SEAT_CARDS else {}
    if links:
        # A full disk must not stop the printing.
        with suppress(Refusal):
            await room.note(PRINTED_FOR, room.address)
            room.refresh()
    game, crews = copy_for_a_thread(room.game), crews_in(room) if sheet.name == ROTA else None
    body = await asyncio.to_thread(lambda: print_sheet(sheet, game, now, _seat_cards(links), room.is_rehearsal, crews))
    return web.Response(body=body, content_type="text/html", charset="utf-8")
