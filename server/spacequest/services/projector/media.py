"""A scenario's own pictures and clips, each served only while it can be on show."""

from pathlib import PurePosixPath

from aiohttp import web

from spacequest.settings import CLIP_TYPES, PICTURE_TYPES, Scenario
from spacequest.stages.conditions import step_words
from spacequest.web.guards import seated

routes = web.RouteTableDef()


@routes.get("/media/{name:.+}")
async def media(request: web.Request) -> web.FileResponse:
    room, _ = await seated(request)
    name, showing = request.match_info["name"], step_words(room.game)
    kind = (PICTURE_TYPES | CLIP_TYPES).get(PurePosixPath(name).suffix.lower())
    if not kind or name not in (showing.picture, showing.clip, *room.game[Scenario].standing_pictures.values()):
        raise web.HTTPNotFound(text="That is not on show.")
    return web.FileResponse(room.library.media_path(room.id, name), headers={"Content-Type": kind})
