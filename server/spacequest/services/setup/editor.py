"""The editor's requests: a page of forms, a change to it, a dropped picture, and the scenario as one file."""

import asyncio
import re
from pathlib import Path
from threading import Lock

from aiohttp import web
from attrs import frozen

from spacequest.engine import Refusal, tr
from spacequest.scenario.draft import Change, Draft
from spacequest.scenario.form import FormChoice, FormField
from spacequest.scenario.pages import BASICS, EditorPage, Pages
from spacequest.scenario.script import MEDIA, too_big, wrong_type
from spacequest.scenario.shelf import Shelf
from spacequest.services.children.shrinking import shrink
from spacequest.services.setup.new_games import shelf_of
from spacequest.settings import MEDIA_TYPES, PICTURE_TYPES, TRACK_TYPES
from spacequest.stages.flow import all_recipes
from spacequest.store.faults import explained
from spacequest.web.guards import caller
from spacequest.web.operations import Call, operation
from spacequest.web.server import HOST, SERVER
from spacequest.web.transfers import receive, send

#: Pixels. A camera's photo is made no larger than a projector can show.
PROJECTED_SIDE = 1920
#: How each sort of file begins: WebM or MP4; and MP3 with or without its tags, M4A, Ogg or WAV.
STARTS = {"clip": rb"\x1aE\xdf\xa3|....ftyp", "track": rb"ID3|\xff[\xe0-\xff]|....ftyp|OggS|RIFF"}

routes = web.RouteTableDef()
#: So that two windows cannot write over each other.
_one_at_a_time = Lock()


@frozen
class EditRequest:
    name: str
    page: str = BASICS
    change: Change | None = None


@frozen
class EditorView:
    title: str
    pages: tuple[EditorPage, ...]
    page: str
    fields: tuple[FormField, ...]
    mistakes: tuple[str, ...]
    placeholders: tuple[FormChoice, ...]
    #: The kinds of twist that a host can make up.
    own_kinds: tuple[FormChoice, ...]


def _edit(shelf: Shelf, request: EditRequest) -> EditorView:
    try:
        with _one_at_a_time:
            return _edited(shelf, request)
    except (TypeError, AttributeError):
        # No form fits a file typed by hand with, say, a number for a table. Loading it refuses, and names the line.
        shelf.load(request.name)
        raise


def _edited(shelf: Shelf, request: EditRequest) -> EditorView:
    path, page = shelf.own_file(request.name), request.page
    pages = Pages(Draft(path))
    if request.change:
        page = pages.apply(pages.nearest(page), request.change)
        shelf.rewrite(pages.draft)
        pages = Pages(Draft(path))
    page = pages.nearest(page)
    shown = pages.fields(page), pages.other_mistakes(page), pages.placeholders(page)
    kinds = tuple(FormChoice(kind, recipe.title) for kind, recipe in all_recipes().items())
    return EditorView(str(pages.values["title"]), pages.listed(), page, *shown, kinds)


@operation("edit_scenario", HOST)
async def edit_scenario(call: Call, request: EditRequest) -> EditorView:
    # Not on the disk thread, where every game's moves would wait for the check.
    return await asyncio.to_thread(_edit, shelf_of(call.server), request)


def _keep(shelf: Shelf, upload: Path, suffix: str) -> str:
    if suffix in PICTURE_TYPES:
        # This refuses what is no picture. It also drops where a photo was taken, which would go to other camps.
        shrunk = shrink(upload.read_bytes(), PROJECTED_SIDE)
        # The other sorts may be see-through or move, which a JPEG cannot.
        if PICTURE_TYPES[suffix] == "image/jpeg":
            upload.write_bytes(shrunk)
    else:
        sort = "track" if suffix in TRACK_TYPES else "clip"
        with upload.open("rb") as file:
            start = file.read(8)
        if not re.match(STARTS[sort], start, re.DOTALL):
            no_clip = tr("That file is not a clip, or it is damaged.")
            raise Refusal(no_clip if sort == "clip" else tr("That file is not a track, or it is damaged."))
    return shelf.keep_media(upload, suffix)


@routes.post("/scenarios/media")
async def add_media(request: web.Request) -> web.Response:
    await caller(request, HOST)
    server, sort = request.app[SERVER], request.query["as"] if request.query.get("as") in STARTS else "picture"
    name, (types, megabytes) = request.query.get("name", ""), MEDIA[sort]
    suffix = Path(name).suffix.lower()
    if suffix not in types:
        raise Refusal(wrong_type(name, sort))
    with (
        explained(tr("The laptop could not keep that file"), server.library.folder),
        server.library.scratch(sort) as path,
    ):
        await receive(request, path, megabytes * 1024 * 1024, too_big(name, sort))
        return web.Response(text=await asyncio.to_thread(_keep, shelf_of(server), path, suffix))


@routes.get("/scenarios/media")
async def show_media(request: web.Request) -> web.FileResponse:
    await caller(request, HOST)
    path = shelf_of(request.app[SERVER]).media_file(request.query.get("name", ""))
    return web.FileResponse(path, headers={"Content-Type": MEDIA_TYPES[path.suffix.lower()]})


@routes.get("/scenarios/file")
async def download_scenario(request: web.Request) -> web.StreamResponse:
    await caller(request, HOST)
    server = request.app[SERVER]
    with (
        explained(tr("The laptop could not make the file"), server.library.folder),
        server.library.scratch("file") as path,
    ):
        is_zip = await asyncio.to_thread(shelf_of(server).export, request.query.get("name", ""), path)
        return await send(request, path, "application/zip" if is_zip else "application/toml")
