"""The aiohttp application: the socket, the pages, and each feature's routes."""

from aiohttp import web

from spacequest.files import PAGES
from spacequest.web import bans, features, guards, sockets
from spacequest.web.venue import VENUE, Venue

#: The page at "/", for anyone who types the address by hand.
FRONT_DOOR = "join"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


async def _page(request: web.Request) -> web.FileResponse:
    name = request.match_info.get("page", FRONT_DOOR)
    page = web.FileResponse(PAGES / f"{name}.html", headers={"Content-Type": "text/html; charset=utf-8"})
    bans.mark_browser(request, page)
    return page


async def _asset(request: web.Request) -> web.FileResponse:
    path = PAGES / "assets" / request.match_info["name"]
    # A file's name is the hash of its content.
    headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": "max-age=31536000, immutable"}
    return web.FileResponse(path, headers=headers)


def make_app(venue: Venue) -> web.Application:
    app = web.Application(middlewares=[guards.guard])
    app[VENUE] = venue
    app.on_response_prepare.append(guards.add_headers)
    app.router.add_get("/ws", sockets.connect)
    app.router.add_get(r"/assets/{name:[A-Z0-9]+\.(?:js|css|woff2)}", _asset)
    for table in features.ROUTES:
        app.add_routes(table)
    app.router.add_get("/", _page)
    app.router.add_get("/{page:[a-z]+}", _page)
    return app
