"""Devices that are thrown off a seat. They still hold its link, so they are known by their browser."""

from collections.abc import Callable
from secrets import randbits, token_urlsafe

from aiohttp import web
from attrs import frozen

from spacequest.engine import marked
from spacequest.engine.codec import plain, typed
from spacequest.web.room import Room

NOTE = "bans"
THROWN_OFF = marked("The overseer took this device out of the game.")
_COOKIE = "spacequest-browser"
_MONTH = 31 * 24 * 3600


@frozen
class Ban:
    id: int
    seat: str
    ip: str
    #: What the device is known by: its browser and its tab.
    marks: tuple[str, ...]


def mark_browser(request: web.Request, page: web.StreamResponse) -> None:
    if _COOKIE not in request.cookies:
        page.set_cookie(_COOKIE, token_urlsafe(12), max_age=_MONTH, httponly=True, samesite="Lax")


def browser_of(request: web.Request) -> str:
    """The same in every tab. One that blocks cookies goes by its address. A program sends no Origin, so has none."""
    return request.cookies.get(_COOKIE, (request.remote or "") if "Origin" in request.headers else "")


def bans(room: Room) -> list[Ban]:
    return [typed(ban, Ban) for ban in room.notes.get(NOTE, ())]


def is_banned(room: Room, seat: str, *marks: str) -> bool:
    return any(ban.seat == seat and mark in ban.marks for ban in bans(room) for mark in marks)


async def add_ban(room: Room, seat: str, ip: str, *marks: str) -> None:
    if known := tuple(filter(None, marks)):
        await room.note(NOTE, plain((*bans(room), Ban(randbits(31), seat, ip, known))))


async def lift_bans(room: Room, lifted: Callable[[Ban], bool]) -> None:
    if any(map(lifted, bans(room))):
        await room.note(NOTE, [plain(ban) for ban in bans(room) if not lifted(ban)])
