"""What every HTTP request must pass, and what every response carries."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from spacequest.engine import Refusal, tr
from spacequest.engine.language import ENGLISH, speak
from spacequest.engine.seats import kind_of
from spacequest.web.room import Room
from spacequest.web.server import SERVER

_HOST = re.compile(r"[A-Za-z0-9.\-\[\]:_]+")


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    origin = request.headers.get("Origin")
    if not _HOST.fullmatch(request.host) or origin not in (None, f"http://{request.host}"):
        raise web.HTTPForbidden(text="Only Space Quest's own pages may use this server.")
    if not request.path.startswith("/assets/"):
        wishes = request.query.get("language") or request.headers.get("Accept-Language", "")
        speak(request.app[SERVER].library.languages.nearest(wishes) or ENGLISH)
    try:
        return await handler(request)
    except Refusal as refusal:
        raise web.HTTPBadRequest(text=str(refusal)) from refusal


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Safari 15 does not count ws: as 'self'.
    socket = f" ws://{request.host}" if _HOST.fullmatch(request.host) else ""
    response.headers.setdefault(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
        f"media-src 'self' data: blob:; connect-src 'self'{socket}; frame-src 'self'; frame-ancestors 'self'; "
        "base-uri 'none'; form-action 'none'",
    )
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"


async def caller(request: web.Request, *kinds: str) -> tuple[Room | None, str]:
    """The room and seat behind `Authorization: Bearer TOKEN`, which must be of one of these kinds, if any are given."""
    try:
        room, seat = await request.app[SERVER].admit(request.headers.get("Authorization", "").removeprefix("Bearer "))
    except Refusal as refusal:
        raise web.HTTPUnauthorized(text=str(refusal)) from refusal
    if kinds and kind_of(seat) not in kinds:
        raise web.HTTPForbidden(text=tr("This screen is not allowed to do that."))
    return room, seat


async def seated(request: web.Request, *kinds: str) -> tuple[Room, str]:
    """As `caller`, for a seat at a game."""
    room, seat = await caller(request, *kinds)
    if not room:
        raise web.HTTPForbidden(text=tr("That needs a seat at a game."))
    return room, seat
