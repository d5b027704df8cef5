"""Space Quest itself: which version this is, and stopping it."""

from importlib import metadata

from aiohttp import web

from spacequest.web.guards import caller
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.server import HOST, SERVER

routes = web.RouteTableDef()


@operation("version", HOST)
async def version(call: Call, _: Nothing) -> str:
    return metadata.version("spacequest")


@routes.post("/quit")
async def quit_(request: web.Request) -> web.Response:
    """Not an operation: a page sends an unanswered one again, which would stop the next launch."""
    await caller(request, HOST)
    request.app[SERVER].quitting.set()
    return web.Response()
