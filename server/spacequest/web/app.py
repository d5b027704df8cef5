"""The aiohttp application: the socket, the pages, and the services' routes."""

from collections.abc import Iterable
from html import escape

from aiohttp import web

from spacequest.engine import marked, tr
from spacequest.engine.language import ENGLISH, speak, spoken
from spacequest.files import PAGES
from spacequest.languages.bundles import words_element
from spacequest.web import bans, guards, sockets
from spacequest.web.operations import OPERATIONS, Operation
from spacequest.web.server import SERVER, Server

#: The page at "/", for anyone who types the address by hand.
HOME_PAGE = "join"
#: These start in the browser's language. A game's pages are in English unless their address names another.
GAMELESS_PAGES = (HOME_PAGE, "host")
TOO_OLD = marked(
    "The game is loading. If this message stays, the browser is too old: use Safari 15, Chrome 90 or newer."
)
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


async def _page(request: web.Request) -> web.Response:
    name = request.match_info.get("page", HOME_PAGE)
    if not (path := PAGES / f"{name}.html").is_file():
        raise web.HTTPNotFound
    if name not in GAMELESS_PAGES and "language" not in request.query:
        speak(request.app[SERVER].library.languages.named(ENGLISH.code))
    language = spoken()
    html = (
        path.read_text("utf-8")
        .replace('lang="en"', f'lang="{language.code}" dir="{language.direction}"')
        .replace("<!-- too old -->", escape(tr(TOO_OLD)))
        .replace("<!-- words -->", words_element(language, name))
    )
    page = web.Response(text=html, content_type="text/html")
    page.enable_compression()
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
