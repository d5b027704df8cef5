"""The Station's sales by their place in the log, and photos: of flagships, and of builds whose sale stands."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable
from itertools import islice
from secrets import token_hex

from aiohttp import web
from attrs import define, field, frozen

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.entries import Entry, played_at
from spacequest.engine.seats import OVERSEER, STATION
from spacequest.hall.flagships import has_flagships
from spacequest.rules.station.trade import BuildBought, MaterialsSold, material
from spacequest.services.children.shrinking import MOST_BYTES, TOO_BIG, shrink
from spacequest.stages.teams import all_teams, empires
from spacequest.store.faults import explained
from spacequest.store.library import UNSAVED
from spacequest.web.guards import seated
from spacequest.web.operations import Call, operation
from spacequest.web.room import Room, room_section
from spacequest.web.server import Server

RECENT_PURCHASES = 12
NO_SUCH_SALE = marked("That sale has been undone, so the photo was not kept.")

routes = web.RouteTableDef()


@frozen
class PhotographedBuild:
    id: str
    team: str
    what: str


@frozen
class Purchase:
    #: Its place in the log, which no other sale can ever have.
    sale: int
    team: str
    what: str
    pay: int
    photo: str = ""


@frozen
class CounterSale:
    #: Its place in the log.
    sale: int
    team: str
    what: str
    price: int


@frozen
class Flagship:
    team: str
    #: Where to PUT its photo.
    upload: str
    photo: str = ""


@frozen
class WhichPhoto:
    id: str


@define
class Album:
    #: The sales in force, oldest first.
    sales: dict[int, BuildBought] = field(factory=dict)
    #: The same for materials sold over the counter.
    materials: dict[int, MaterialsSold] = field(factory=dict)
    #: Undos and redos so far, any of which may have moved a photo on or off show.
    revisions: int = 0
    #: By subject: a sale, or a flagship. An id is that, a dash and a random part, so a retake has a new address.
    photos: dict[str, str] = field(factory=dict)
    #: A photo being decoded can take hundreds of megabytes, so they take turns.
    darkroom: asyncio.Lock = field(factory=asyncio.Lock)


def _note_sales(room: Room, actions: Iterable[int]) -> None:
    album = room.state(Album)
    for seq in actions:
        sale = played_at(room.history.entries, seq)
        for happened in room.history.entries[seq].events:
            if isinstance(happened, BuildBought):
                album.sales[sale] = happened
            elif isinstance(happened, MaterialsSold) and not happened.queued:
                album.materials[sale] = happened


def _filed(db: sqlite3.Connection) -> dict[str, str]:
    names = [str(name) for (name,) in db.execute("SELECT id FROM photos")]
    return {name.partition("-")[0]: name for name in names}


async def _store(room: Room, change: Callable[[], None]) -> None:
    """Make a change on the disk thread, then show the photos that the file holds, even if it failed half way."""

    def run() -> None:
        with explained(UNSAVED, room.save.path):
            room.library.keep(room.save)
            change()

    try:
        await room.on_disk(run)
    finally:
        room.state(Album).photos = await room.on_disk(lambda: _filed(room.save.db))
        room.refresh()


def on_open(room: Room, server: Server) -> None:
    album = room.state(Album)

    def watch(entries: list[Entry]) -> None:
        if len(room.history.revisions) == album.revisions:
            _note_sales(room, range(room.saved - len(entries), room.saved))
        else:
            start_afresh()

    def start_afresh() -> None:
        album.sales, album.materials, album.revisions = {}, {}, len(room.history.revisions)
        _note_sales(room, [*room.history.latest_actions()][::-1])

    start_afresh()
    room.watchers.append(watch)
    room.after_erasing += start_afresh, lambda: album.photos.clear()
    # Nothing else is using the file yet, and this reads only its index.
    album.photos = _filed(room.save.db)


@room_section("gallery", follows=lambda room: room.state(Album).revisions)
def gallery(room: Room, seat: str) -> tuple[PhotographedBuild, ...] | None:
    """Oldest first."""
    album = room.state(Album)
    standing = ((album.photos.get(str(sale)), bought) for sale, bought in sorted(album.sales.items()))
    return tuple(PhotographedBuild(name, bought.team, bought.what) for name, bought in standing if name) or None


@room_section("flagships", follows=lambda room: has_flagships(room.game) and empires(room.game))
def flagships(room: Room, seat: str) -> tuple[Flagship, ...] | None:
    photos, game = room.state(Album).photos, room.game
    built = ((n, team) for n, team in enumerate(all_teams(game)) if team in empires(game) and has_flagships(game))
    return tuple(Flagship(team, f"/flagships/{n}/photo", photos.get(f"flagship{n}", "")) for n, team in built) or None


@room_section("purchases", STATION, follows=lambda room: (len(room.state(Album).sales), room.state(Album).revisions))
def purchases(room: Room, seat: str) -> tuple[Purchase, ...]:
    """Newest first."""
    album = room.state(Album)
    latest = islice(reversed(album.sales.items()), RECENT_PURCHASES)
    return tuple(Purchase(sale, b.team, b.what, b.pay, album.photos.get(str(sale), "")) for sale, b in latest)


@room_section(
    "counter_sales", STATION, follows=lambda room: (len(room.state(Album).materials), room.state(Album).revisions)
)
def counter_sales(room: Room, seat: str) -> tuple[CounterSale, ...]:
    """Newest first."""
    latest = islice(reversed(room.state(Album).materials.items()), RECENT_PURCHASES)
    return tuple(CounterSale(sale, m.team, material(room.game, m.material).name, m.price) for sale, m in latest)


async def _read_upload(request: web.Request) -> bytes:
    if (request.content_length or 0) > MOST_BYTES:
        raise Refusal(tr(TOO_BIG))
    upload = bytearray()
    async for chunk in request.content.iter_any():
        upload += chunk
        if len(upload) > MOST_BYTES:
            raise Refusal(tr(TOO_BIG))
    return bytes(upload)


@routes.put(r"/sales/{sale:[0-9]{1,9}}/photo")
async def add_photo(request: web.Request) -> web.Response:
    room, _ = await seated(request, STATION, OVERSEER)
    sale = int(request.match_info["sale"])
    if sale not in room.state(Album).sales:
        raise Refusal(tr(NO_SUCH_SALE))
    return await _keep_photo(request, room, str(sale))


@routes.put(r"/flagships/{place:[0-9]}/photo")
async def add_flagship_photo(request: web.Request) -> web.Response:
    room, seat = await seated(request, STATION, OVERSEER)
    if all(flagship.upload != request.path for flagship in flagships(room, seat) or ()):
        raise Refusal(tr("That team has no flagship now, so the photo was not kept."))
    return await _keep_photo(request, room, f"flagship{request.match_info['place']}")


async def _keep_photo(request: web.Request, room: Room, subject: str) -> web.Response:
    original = await _read_upload(request)
    async with room.state(Album).darkroom:
        jpeg = await asyncio.to_thread(shrink, original)
    name = f"{subject}-{token_hex(4)}"
    await _store(room, lambda: room.save.put_photo(name, jpeg, replaces=f"{subject}-*"))
    return web.Response(text=name)


def on_show(room: Room) -> dict[str, str]:
    """The team of each photo, by its id."""
    builds = {build.id: build.team for build in gallery(room, OVERSEER) or ()}
    return builds | {ship.photo: ship.team for ship in flagships(room, OVERSEER) or () if ship.photo}


async def read_photo(room: Room, name: str) -> bytes | None:
    row = await room.on_disk(lambda: room.save.db.execute("SELECT jpeg FROM photos WHERE id = ?", (name,)).fetchone())
    return row[0] if row else None


@routes.get("/photos/{id}")
async def show_photo(request: web.Request) -> web.Response:
    room, _ = await seated(request)
    name = request.match_info["id"]
    if name in on_show(room) and (jpeg := await read_photo(room, name)):
        return web.Response(body=jpeg, content_type="image/jpeg")
    raise web.HTTPNotFound(text=tr("That photo is not in the gallery."))


@operation("remove_photo", OVERSEER)
async def remove_photo(call: Call, photo: WhichPhoto) -> None:
    await _store(call.room, lambda: call.room.save.remove_photo(photo.id))
