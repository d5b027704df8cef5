"""The aiohttp application: the socket, the pages, and the services' routes."""

from collections.abc import Iterable

from aiohttp import web

from spacequest.files import PAGES
from spacequest.web import bans, guards, sockets
from spacequest.web.operations import OPERATIONS, Operation
from spacequest.web.server import SERVER, Server

#: The page at "/", for anyone who types the address by hand.
HOME_PAGE = "join"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


async def _page(request: web.Request) -> web.FileResponse:
    name = request.match_info.get("page", HOME_PAGE)
    page = web.FileResponse(PAGES / f"{name}.html", headers={"Content-Type": "text/html; charset=utf-8"})
    bans.mark_browser(request, page)
    return page


async def _asset(request: web.Request) -> web.FileResponse:
    path = PAGES / "assets" / request.match_info["name"]
    # A file's name is the hash of its content.
    headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": "max-age=31536000, immutable"}
    return web.FileResponse(path, headers=headers)


def make_app(
    server: Server, operations: dict[str, Operation], routes: Iterable[web.AbstractRouteDef]
) -> web.Application:
    app = web.Application(middlewares=[guards.guard])
    app[SERVER], app[OPERATIONS] = server, operations
    app.on_response_prepare.append(guards.add_headers)
    app.router.add_get("/ws", sockets.connect)
    app.router.add_get(r"/assets/{name:[A-Z0-9]+\.(?:js|css|woff2)}", _asset)
    app.add_routes(routes)
    app.router.add_get("/", _page)
    app.router.add_get("/{page:[a-z]+}", _page)
    return app
