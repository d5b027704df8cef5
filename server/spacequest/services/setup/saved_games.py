"""The host's saved games: listing, resuming, restoring, deleting, downloading and opening them."""

import asyncio
from pathlib import Path

from aiohttp import web
from attrs import frozen

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.language import speaking
from spacequest.engine.seats import OVERSEER
from spacequest.scenario.choices import spoils
from spacequest.scenario.layers import is_toml
from spacequest.services.devices.links import Invitation
from spacequest.services.devices.qr import qr_code
from spacequest.services.setup.house_bots import notes_for
from spacequest.settings import Scenario
from spacequest.stages.solo import CAREER_SUMMARY, CareerSummary
from spacequest.store.careers import careers, summary_of
from spacequest.store.download import LARGEST_DOWNLOAD, TOO_BIG, check_whole, pack, unpack
from spacequest.store.faults import explained
from spacequest.store.library import Library, Summary, Unreadable
from spacequest.store.recovery import restore
from spacequest.web.guards import caller
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room
from spacequest.web.rounds import Rounds
from spacequest.web.server import HOST, SERVER, Server
from spacequest.web.transfers import receive, send

routes = web.RouteTableDef()

#: Stands for the name of an upload, with which a refusal begins.
UPLOAD = marked("That file")


@frozen
class SavedGame:
    summary: Summary
    #: Its title names a twist.
    spoiler: bool
    screens: int
    #: A solo game stands for all of its player's games.
    career: CareerSummary | None = None
    lacks_language: bool = False


@frozen
class SavedGames:
    games: tuple[SavedGame, ...]
    unreadable: tuple[Unreadable, ...]


@frozen
class WhichGame:
    id: str


def way_in(room: Room) -> Invitation:
    """Where the host goes next: the console, a rehearsal's wall of screens, or a solo game's one seat."""
    address, link = room.address, room.link(room.game[Scenario].solo or OVERSEER)
    if room.is_rehearsal:
        link = f"{room.page('rehearsal')}#{room.token(OVERSEER)}"
    return Invitation(link, link.removeprefix(address), qr_code(link))


async def discard(server: Server, game_id: str) -> None:
    await server.shut(game_id, marked("This game has been deleted."))
    await server.on_disk(lambda: server.library.delete(game_id))


async def career_of(server: Server, game_id: str) -> list[str]:
    return (await server.between_openings(lambda: careers(server.library))).get(game_id, [game_id])


async def _path(server: Server, game_id: str) -> Path:
    if game_id not in await asyncio.to_thread(server.library.ids):
        raise Refusal(tr("That game is no longer there."))
    return server.library.path(game_id)


async def _inspect(server: Server) -> tuple[list[Summary], list[Unreadable]]:
    return await server.between_openings(lambda: server.library.inspect(set(server.rooms)))


async def _unreadable(server: Server, game_id: str) -> Unreadable | None:
    return next((game for game in (await _inspect(server))[1] if game.id == game_id), None)


async def _career_summary(server: Server, game: Summary) -> CareerSummary | None:
    if game.mode != "solo":
        return None
    if room := server.rooms.get(game.id):
        with speaking(room.language):
            return CAREER_SUMMARY(room.game, None, None)
    library = server.library
    return await server.between_openings(
        lambda: summary_of(library.path(game.id), library.languages.named(game.language))
    )


def _with_spoilers(library: Library, games: list[Summary]) -> set[str]:
    """A title is in its own game's language."""
    found = set()
    for game in games:
        with speaking(library.languages.named(game.language)):
            if spoils(game.title):
                found.add(game.id)
    return found


@operation("saved_games", HOST)
async def saved_games(call: Call, _: Nothing) -> SavedGames:
    server = call.server
    summaries, unreadable = await _inspect(server)
    in_career = await server.between_openings(lambda: careers(server.library))
    latest = {ids[-1] for ids in in_career.values()}
    screens = {game_id: len(list(room.audience)) for game_id, room in server.rooms.items()}
    secret = await asyncio.to_thread(_with_spoilers, server.library, summaries)
    lacking = await asyncio.to_thread(server.library.languages.lacking, {s.language for s in summaries})
    games = [
        SavedGame(s, s.id in secret, screens.get(s.id, 0), await _career_summary(server, s), s.language in lacking)
        for s in summaries
        if s.id in latest
    ]
    return SavedGames(tuple(games), tuple(unreadable))


@operation("resume_game", HOST)
async def resume_game(call: Call, which: WhichGame) -> Invitation:
    await _path(call.server, which.id)
    return way_in(await call.server.open(which.id))


@operation("restore_game", HOST)
async def restore_game(call: Call, which: WhichGame) -> None:
    server = call.server
    path = await _path(server, which.id)
    bad = await _unreadable(server, which.id)
    if not (bad and bad.damaged):
        raise Refusal(tr("Only a damaged game goes back to its backup."))
    # Or an answer still queued on a tablet could land on a question that is asked again.
    await server.on_disk(lambda: restore(path, **Rounds.fresh({}).note()))


@operation("delete_game", HOST)
async def delete_game(call: Call, which: WhichGame) -> None:
    await _path(call.server, which.id)
    bad = await _unreadable(call.server, which.id)
    if bad and not (bad.damaged or bad.too_new):
        raise Refusal(f"{tr('That game is not damaged, so it stays.')} {bad.reason}")
    # A file that will not open goes alone. Of a career the latest goes last, so no link can fall back to an old state.
    for game_id in [which.id] if bad else await career_of(call.server, which.id):
        await discard(call.server, game_id)


@routes.get("/games/{id}")
async def download(request: web.Request) -> web.StreamResponse:
    await caller(request, HOST)
    server = request.app[SERVER]
    path = await _path(server, request.match_info["id"])
    library = server.library
    with explained(tr("The laptop could not make the download"), path), library.scratch("download") as file:
        await server.between_openings(lambda: pack(path, file, library.media_folder(path.stem)))
        return await send(request, file, "application/octet-stream")


def _add_copy(library: Library, path: Path) -> str:
    check_whole(path)
    with unpack(path) as download:
        mode = download.summary.mode
        notes = download.notes | notes_for(mode, download.history.game[Scenario])
        return library.create(download.history, mode, notes, download.photos, download.summary, download.media)


@routes.post("/games")
async def open_game(request: web.Request) -> web.Response:
    await caller(request, HOST)
    library = request.app[SERVER].library
    with explained(tr("The laptop could not save that game"), library.path("")), library.scratch(UPLOAD) as path:
        await receive(request, path, LARGEST_DOWNLOAD, tr(TOO_BIG))
        if request.query.get("name", "").endswith((".toml", ".zip")) or await asyncio.to_thread(is_toml, path):
            raise Refusal(tr("That is a scenario, not a saved game. Go to New game and press Open a scenario file."))
        try:
            return web.Response(text=await asyncio.to_thread(_add_copy, library, path))
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(UPLOAD, tr(UPLOAD))) from refusal
