"""The host's saved games: listing, resuming, restoring, deleting, downloading and opening them."""

import asyncio
from contextlib import ExitStack, suppress
from pathlib import Path

from aiohttp import web
from attrs import frozen

from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.rules.scenario import Scenario
from spacequest.rules.solo import CAREER_SUMMARY, CareerSummary
from spacequest.scenario.choices import spoils
from spacequest.scenario.layers import is_toml
from spacequest.store.careers import careers, summary_of
from spacequest.store.faults import explained
from spacequest.store.library import Library, Summary, Unreadable
from spacequest.store.parcel import LARGEST_PARCEL, TOO_BIG, check_whole, pack, unpack
from spacequest.store.recovery import restore
from spacequest.web.extensions import HOST, Call, Nothing, operation
from spacequest.web.features.links import Invitation
from spacequest.web.guards import caller
from spacequest.web.house_bots import notes_for
from spacequest.web.qr import qr_code
from spacequest.web.room import Room
from spacequest.web.rounds import Rounds
from spacequest.web.venue import VENUE, Venue

routes = web.RouteTableDef()

CHUNK = 1 << 20
GONE = "That game is no longer there."


@frozen
class SavedGame:
    summary: Summary
    #: Its title names a twist.
    spoiler: bool
    screens: int
    #: A solo game stands for all of its player's games.
    career: CareerSummary | None = None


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


async def career_of(venue: Venue, game_id: str) -> list[str]:
    return (await venue.between_openings(lambda: careers(venue.library))).get(game_id, [game_id])


async def _path(venue: Venue, game_id: str) -> Path:
    if game_id not in await asyncio.to_thread(venue.library.ids):
        raise Refusal(GONE)
    return venue.library.path(game_id)


async def _inspect(venue: Venue) -> tuple[list[Summary], list[Unreadable]]:
    return await venue.between_openings(lambda: venue.library.inspect(set(venue.rooms)))


async def _unreadable(venue: Venue, game_id: str) -> Unreadable | None:
    return next((game for game in (await _inspect(venue))[1] if game.id == game_id), None)


async def _career_summary(venue: Venue, game: Summary) -> CareerSummary | None:
    if game.occasion != "solo":
        return None
    if room := venue.rooms.get(game.id):
        return CAREER_SUMMARY(room.game, None, None)
    return await venue.between_openings(lambda: summary_of(venue.library.path(game.id)))


@operation("saved_games", HOST)
async def saved_games(call: Call, _: Nothing) -> SavedGames:
    venue = call.venue
    summaries, unreadable = await _inspect(venue)
    in_career = await venue.between_openings(lambda: careers(venue.library))
    latest = {ids[-1] for ids in in_career.values()}
    screens = {game_id: len(list(room.audience)) for game_id, room in venue.rooms.items()}
    secret = {title for title in {s.title for s in summaries} if spoils(title)}
    games = [
        SavedGame(s, s.title in secret, screens.get(s.id, 0), await _career_summary(venue, s))
        for s in summaries
        if s.id in latest
    ]
    return SavedGames(tuple(games), tuple(unreadable))


@operation("resume_game", HOST)
async def resume_game(call: Call, which: WhichGame) -> Invitation:
    await _path(call.venue, which.id)
    return way_in(await call.venue.open(which.id))


@operation("restore_game", HOST)
async def restore_game(call: Call, which: WhichGame) -> None:
    venue = call.venue
    path = await _path(venue, which.id)
    bad = await _unreadable(venue, which.id)
    if not (bad and bad.damaged):
        raise Refusal("Only a damaged game goes back to its backup.")
    # Or an answer still queued on a tablet could land on a question that is asked again.
    await venue.on_disk(lambda: restore(path, **Rounds.fresh({}).note()))


@operation("delete_game", HOST)
async def delete_game(call: Call, which: WhichGame) -> None:
    await _path(call.venue, which.id)
    bad = await _unreadable(call.venue, which.id)
    if bad and not (bad.damaged or bad.too_new):
        raise Refusal(f"That game is not damaged, so it stays. {bad.reason}")
    # A file that will not open goes alone. Of a career the latest goes last, so no link can fall back to an old state.
    for game_id in [which.id] if bad else await career_of(call.venue, which.id):
        await discard(call.venue, game_id)


@routes.get("/games/{id}")
async def download(request: web.Request) -> web.StreamResponse:
    await caller(request, HOST)
    venue = request.app[VENUE]
    path = await _path(venue, request.match_info["id"])
    with ExitStack() as tidying:
        with explained("The laptop could not make the download", path):
            parcel = tidying.enter_context(venue.library.scratch("download"))
            await venue.between_openings(lambda: pack(path, parcel))
            file = tidying.enter_context(parcel.open("rb"))
        response = web.StreamResponse(headers={"Content-Type": "application/octet-stream"})
        response.content_length = parcel.stat().st_size
        # The host may close the page half way.
        with suppress(ConnectionError):
            await response.prepare(request)
            while chunk := await asyncio.to_thread(file.read, CHUNK):
                await response.write(chunk)
        return response


async def _receive(request: web.Request, path: Path) -> None:
    if (request.content_length or 0) > LARGEST_PARCEL:
        raise Refusal(TOO_BIG)
    with await asyncio.to_thread(path.open, "wb") as file:
        async for chunk in request.content.iter_chunked(CHUNK):
            if file.tell() + len(chunk) > LARGEST_PARCEL:
                raise Refusal(TOO_BIG)
            await asyncio.to_thread(file.write, chunk)


def _add_copy(library: Library, path: Path) -> str:
    check_whole(path)
    with unpack(path) as parcel:
        occasion = parcel.summary.occasion
        notes = parcel.notes | notes_for(occasion, parcel.history.game[Scenario])
        return library.create(parcel.history, occasion, notes, parcel.photos, copy_of=parcel.summary)


@routes.post("/games")
async def open_game(request: web.Request) -> web.Response:
    await caller(request, HOST)
    library = request.app[VENUE].library
    # A refusal begins with the file's name.
    with explained("The laptop could not save that game", library.path("")), library.scratch("That file") as path:
        await _receive(request, path)
        if request.query.get("name", "").endswith(".toml") or await asyncio.to_thread(is_toml, path):
            raise Refusal("That is a scenario, not a saved game. Go to New game and press Open a scenario file.")
        return web.Response(text=await asyncio.to_thread(_add_copy, library, path))
