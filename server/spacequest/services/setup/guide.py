"""The host's guide. It spoils the plot, so only a browser that has opened set-up may read it."""

import hmac

from aiohttp import web

from spacequest.engine import tr
from spacequest.files import PAGES
from spacequest.web.guards import caller
from spacequest.web.server import HOST, SERVER
from spacequest.web.tokens import same

COOKIE = "guide"
_TYPES = {"html": "text/html", "css": "text/css", "png": "image/png", "webp": "image/webp"}

routes = web.RouteTableDef()


def _key(request: web.Request) -> str:
    """Not the host's token itself, because a cookie goes to every port of the laptop."""
    return hmac.digest(request.app[SERVER].host_token.encode(), b"guide", "sha256").hex()


@routes.post("/guide/unlock")
async def unlock(request: web.Request) -> web.Response:
    """A cookie lets plain links work, and keeps the key out of a printed page's footer."""
    await caller(request, HOST)
    response = web.Response()
    response.set_cookie(COOKIE, _key(request), path="/guide/", httponly=True, samesite="Strict")
    return response


@routes.get("/guide/{name:[a-z0-9-]+}")
@routes.get("/guide/{name:[a-z0-9-]+}.{kind:css|png|webp}")
async def page(request: web.Request) -> web.FileResponse:
    if not same(request.cookies.get(COOKIE, ""), _key(request)):
        raise web.HTTPUnauthorized(text=tr("Open the host’s guide from set-up, on the laptop."))
    name, kind = request.match_info["name"], request.match_info.get("kind", "html")
    return web.FileResponse(PAGES / "guide" / f"{name}.{kind}", headers={"Content-Type": _TYPES[kind]})
