"""A scenario's own pictures and clips, each served only while its beat is showing."""

from pathlib import PurePosixPath

from aiohttp import web

from spacequest.rules.conditions import beat
from spacequest.rules.scenario import CLIP_TYPES, PICTURE_TYPES
from spacequest.web.guards import seated

routes = web.RouteTableDef()


@routes.get("/media/{name:.+}")
async def media(request: web.Request) -> web.FileResponse:
    room, _ = await seated(request)
    name, showing = request.match_info["name"], beat(room.game)
    kind = (PICTURE_TYPES | CLIP_TYPES).get(PurePosixPath(name).suffix.lower())
    if not kind or name not in (showing.picture, showing.clip):
        raise web.HTTPNotFound(text="That is not on show.")
    return web.FileResponse(room.venue.library.media_path(room.id, name), headers={"Content-Type": kind})
