"""Set-up's requests about languages: which there are, the file to translate, and adding or removing one."""

import asyncio
from pathlib import Path

from aiohttp import web
from attrs import frozen

from spacequest.engine import tr
from spacequest.languages.catalogue import TEMPLATE, key_of, parse
from spacequest.languages.choice import Languages
from spacequest.store.faults import explained
from spacequest.web.guards import caller
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.server import HOST, SERVER
from spacequest.web.transfers import receive, send

#: In megabytes.
LARGEST_CATALOGUE = 5

routes = web.RouteTableDef()


@frozen
class LanguageOffer:
    code: str
    own: bool


@frozen
class WhichLanguage:
    code: str


def _offers(languages: Languages) -> tuple[LanguageOffer, ...]:
    return tuple(LanguageOffer(code, code in languages.own()) for code in languages.codes())


@operation("languages", HOST)
async def list_languages(call: Call, _: Nothing) -> tuple[LanguageOffer, ...]:
    return await asyncio.to_thread(_offers, call.server.library.languages)


@operation("remove_language", HOST)
async def remove_language(call: Call, which: WhichLanguage) -> None:
    languages = call.server.library.languages
    with explained(tr("That language could not be removed"), languages.folder):
        await asyncio.to_thread(languages.remove, which.code)


def _add(languages: Languages, name: str, upload: Path) -> dict[str, object]:
    content = upload.read_bytes()
    language, wanted = languages.add(name, content), set(map(key_of, parse(TEMPLATE.read_bytes())))
    given = {key_of(entry): entry.msgid for entry in parse(content).translated_entries() if key_of(entry) in wanted}
    broken = [english for key, english in given.items() if key not in language.translations]
    return {"code": language.code, "translated": len(given) - len(broken), "broken": broken, "entries": len(wanted)}


@routes.post("/languages")
async def open_language(request: web.Request) -> web.Response:
    await caller(request, HOST)
    library = request.app[SERVER].library
    too_big = tr("A .po file may be {most} MB at most.", most=LARGEST_CATALOGUE)
    with explained(tr("The laptop could not keep that file"), library.folder), library.scratch("upload") as path:
        await receive(request, path, LARGEST_CATALOGUE * 1024 * 1024, too_big)
        return web.json_response(await asyncio.to_thread(_add, library.languages, request.query.get("name", ""), path))


@routes.get("/languages/file")
async def download_language(request: web.Request) -> web.StreamResponse:
    """Without a code, the template."""
    await caller(request, HOST)
    path = request.app[SERVER].library.languages.file(request.query.get("code", "")) or TEMPLATE
    return await send(request, path, "text/x-gettext-translation")
