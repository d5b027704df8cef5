"""A scenario's own pictures and clips, each served only while it can be on show, and the projector's tracks."""

from pathlib import PurePosixPath

from aiohttp import web

from spacequest.engine import tr
from spacequest.engine.seats import MAP
from spacequest.settings import MEDIA_TYPES, Scenario
from spacequest.stages.conditions import step_words
from spacequest.web.guards import seated

routes = web.RouteTableDef()


@routes.get("/media/{name:.+}")
async def media(request: web.Request) -> web.FileResponse:
    room, seat = await seated(request)
    name, showing = request.match_info["name"], step_words(room.game)
    kind = MEDIA_TYPES.get(PurePosixPath(name).suffix.lower())
    scenario = room.game[Scenario]
    tracks = scenario.tracks.values() if seat == MAP else ()
    if not kind or name not in (showing.picture, showing.clip, *scenario.standing_pictures.values(), *tracks):
        raise web.HTTPNotFound(text=tr("That is not on show."))
    return web.FileResponse(room.library.media_path(room.id, name), headers={"Content-Type": kind})
