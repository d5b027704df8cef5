"""What the console makes after the game: the page for parents, certificates, the photos and the timings."""

import asyncio
import re
from base64 import b64encode
from collections.abc import AsyncIterator, Container
from zipfile import ZipFile

from aiohttp import web

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.seats import OVERSEER
from spacequest.reports.chronicle import chronicle
from spacequest.reports.exports import as_keepsake
from spacequest.reports.keepsake import KeptPhoto, for_parents, timings
from spacequest.reports.paper import Sheet, print_sheet
from spacequest.services.children.names import crews_in
from spacequest.services.children.photos import on_show, read_photo
from spacequest.services.console.story import saved_log
from spacequest.stages.teams import team_name
from spacequest.store.faults import explained
from spacequest.web.guards import seated
from spacequest.web.room import Room
from spacequest.web.transfers import send

#: They all go into one page, which a parent's phone must open.
MOST_KEPT = 60
CERTIFICATES = Sheet("certificates", marked("Certificates"), marked("One for each child."))
TIMINGS = Sheet("secret-timings", marked("Planned and actual times"), marked("For next year’s host."))

routes = web.RouteTableDef()


async def _photos(room: Room, wanted: Container[str]) -> AsyncIterator[tuple[str, bytes]]:
    for name, team in on_show(room).items():
        if name in wanted and (jpeg := await read_photo(room, name)):
            yield team, jpeg


@routes.get("/take-home/keepsake")
async def keepsake(request: web.Request) -> web.Response:
    room, _ = await seated(request, OVERSEER)
    ticked = request.query.getall("photo", [])
    if len(ticked) > MOST_KEPT:
        raise Refusal(
            tr("The page holds up to {most} photos. Tick fewer, and save all the photos as well.", most=MOST_KEPT)
        )
    photos = [
        KeptPhoto(team, f"data:image/jpeg;base64,{b64encode(jpeg).decode()}")
        async for team, jpeg in _photos(room, ticked)
    ]
    body = await asyncio.to_thread(as_keepsake, saved_log(room), photos)
    return web.Response(body=body, content_type="text/html", charset="utf-8")


@routes.get("/take-home/photos")
async def all_photos(request: web.Request) -> web.StreamResponse:
    room, _ = await seated(request, OVERSEER)
    with (
        explained(tr("The laptop could not make the download"), room.save.path),
        room.library.scratch("photos") as path,
    ):
        with ZipFile(path, "w") as archive:
            async for team, jpeg in _photos(room, on_show(room)):
                # Without the signs that a file name cannot hold, or that would make it a path.
                name = "-".join(re.findall(r"\w+", team_name(room.game, team))) or team
                await asyncio.to_thread(archive.writestr, f"{name}-{len(archive.filelist) + 1:03}.jpg", jpeg)
        return await send(request, path, "application/zip")


@routes.get("/take-home/{sheet:certificates|timings}")
async def sheet_page(request: web.Request) -> web.Response:
    room, _ = await seated(request, OVERSEER)
    log, crews, rehearsal = saved_log(room), crews_in(room), room.is_rehearsal

    def write() -> bytes:
        war = chronicle(log.for_export().in_force())
        if request.match_info["sheet"] == "timings":
            return print_sheet(TIMINGS, war.game, rehearsal=rehearsal, timings=list(timings(war)))
        return print_sheet(CERTIFICATES, war.game, rehearsal=rehearsal, crews=crews, awards=for_parents(war).awards)

    return web.Response(body=await asyncio.to_thread(write), content_type="text/html", charset="utf-8")
