"""The host's saved games: listing, resuming, restoring, deleting, downloading and opening them."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from attrs import frozen

from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.rules.scenario import Scenario
from spacequest.scenario.choices import spoils
from spacequest.store.library import Summary, Unreadable
from spacequest.store.parcel import LARGEST_PARCEL, TOO_BIG, pack, unpack
from spacequest.store.recovery import restore
from spacequest.store.save import Damaged
from spacequest.web.extensions import HOST, Call, Nothing, operation
from spacequest.web.features.links import Invitation
from spacequest.web.guards import caller
from spacequest.web.house_bots import notes_for
from spacequest.web.qr import qr_code
from spacequest.web.room import Room
from spacequest.web.venue import VENUE, Venue

routes = web.RouteTableDef()

GONE = "That game is no longer there."


@frozen
class SavedGame:
    summary: Summary
    #: Its title names a twist.
    spoiler: bool
    screens: int


@frozen
class SavedGames:
    games: tuple[SavedGame, ...]
    unreadable: tuple[Unreadable, ...]


@frozen
class WhichGame:
    id: str


def way_in(room: Room) -> Invitation:
    """Where the host goes next: the console, a rehearsal's wall of screens, or a solo game's one seat."""
    address, link = room.venue.address, room.venue.link(room, room.game[Scenario].solo or OVERSEER)
    if room.summary.occasion == "rehearsal":
        link = f"{address}/rehearsal#{room.token(OVERSEER)}"
    return Invitation(link, link.removeprefix(address), qr_code(link))


async def discard(venue: Venue, game_id: str) -> None:
    await venue.shut(game_id, "This game has been deleted.")
    await venue.on_disk(lambda: venue.library.delete(game_id))


async def _path(venue: Venue, game_id: str) -> Path:
    if game_id not in await asyncio.to_thread(venue.library.ids):
        raise Refusal(GONE)
    return venue.library.path(game_id)


@operation("saved_games", HOST)
async def saved_games(call: Call, _: Nothing) -> SavedGames:
    rooms = call.venue.rooms
    summaries, unreadable = await asyncio.to_thread(call.venue.library.inspect, set(rooms))
    screens = {game_id: len(list(room.audience)) for game_id, room in rooms.items()}
    return SavedGames(tuple(SavedGame(s, spoils(s.title), screens.get(s.id, 0)) for s in summaries), tuple(unreadable))


@operation("resume_game", HOST)
async def resume_game(call: Call, which: WhichGame) -> Invitation:
    await _path(call.venue, which.id)
    try:
        return way_in(await call.venue.open(which.id))
    except Damaged:
        call.venue.library.suspects.add(which.id)
        raise


@operation("restore_game", HOST)
async def restore_game(call: Call, which: WhichGame) -> None:
    venue = call.venue
    path = await _path(venue, which.id)
    _, unreadable = await asyncio.to_thread(venue.library.inspect, set(venue.rooms))
    if not any(game.id == which.id and not game.too_new for game in unreadable):
        raise Refusal("Only a damaged game goes back to its backup.")
    await venue.on_disk(lambda: restore(path))


@operation("delete_game", HOST)
async def delete_game(call: Call, which: WhichGame) -> None:
    await _path(call.venue, which.id)
    await discard(call.venue, which.id)


@routes.get("/games/{id}")
async def download(request: web.Request) -> web.Response:
    await caller(request, HOST)
    path = await _path(request.app[VENUE], request.match_info["id"])
    return web.Response(body=await asyncio.to_thread(pack, path), content_type="application/octet-stream")


async def _receive(request: web.Request, path: Path) -> None:
    if (request.content_length or 0) > LARGEST_PARCEL:
        raise Refusal(TOO_BIG)
    with await asyncio.to_thread(path.open, "wb") as file:
        async for chunk in request.content.iter_chunked(1 << 20):
            if file.tell() + len(chunk) > LARGEST_PARCEL:
                raise Refusal(TOO_BIG)
            await asyncio.to_thread(file.write, chunk)


@routes.post("/games")
async def open_game(request: web.Request) -> web.Response:
    await caller(request, HOST)
    library = request.app[VENUE].library
    try:
        with TemporaryDirectory(dir=library.folder) as scratch:
            # A refusal begins with the file's name.
            path = Path(scratch, "That file")
            await _receive(request, path)
            parcel = await asyncio.to_thread(unpack, path)
        occasion = parcel.occasion
        notes = parcel.notes | notes_for(occasion, parcel.history.game[Scenario])
        return web.Response(
            text=await asyncio.to_thread(library.create, parcel.history, occasion, notes, parcel.photos)
        )
    except OSError as error:
        raise Refusal("The laptop could not save that game. Is its disk full?") from error
