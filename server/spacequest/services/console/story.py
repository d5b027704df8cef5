"""The story of the war: told from the console, shown on the projector once the game is over, and exported."""

import asyncio
from functools import partial

from aiohttp import web
from attrs import define, frozen

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.seats import MAP, OVERSEER
from spacequest.reports.exports import EXPORTS, as_page
from spacequest.reports.log import Log
from spacequest.reports.story import WarStory, tell
from spacequest.rules.scoring import Scores
from spacequest.web.guards import seated
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section

NOT_OVER = marked("The story is for the room only once the last score has been shown.")
TYPES = {"json": "application/json", "csv": "text/csv", "html": "text/html"}

routes = web.RouteTableDef()


@frozen
class Telling:
    """Where the overseer has got to."""

    page: int
    moment: int


@define
class StoryPage:
    telling: Telling | None = None


def saved_log(room: Room) -> Log:
    return Log(room.history.entries[: room.saved], frozenset(room.history.undone))


@room_section("telling", OVERSEER, MAP, follows=lambda room: room.game[Scores].finished)
def telling(room: Room, seat: str) -> Telling | None:
    story_page = room.state(StoryPage)
    if not room.game[Scores].finished:
        # An undo has reopened the game, so the story is a secret again.
        story_page.telling = None
    return story_page.telling


@operation("story", OVERSEER, MAP)
async def story(call: Call, _: Nothing) -> WarStory:
    if call.screen.by != OVERSEER and not call.room.game[Scores].finished:
        raise Refusal(tr(NOT_OVER))
    return await asyncio.to_thread(tell, saved_log(call.room).in_force())


@operation("tell", OVERSEER)
async def turn_page(call: Call, place: Telling) -> None:
    if not call.room.game[Scores].finished:
        raise Refusal(tr(NOT_OVER))
    call.room.state(StoryPage).telling = place
    call.room.refresh()


@operation("stop_telling", OVERSEER)
async def stop_telling(call: Call, _: Nothing) -> None:
    call.room.state(StoryPage).telling = None
    call.room.refresh()


@routes.get("/export/{kind:json|csv|html}")
async def export(request: web.Request) -> web.Response:
    room, _ = await seated(request, OVERSEER)
    kind = request.match_info["kind"]
    write = partial(as_page, rehearsal=room.is_rehearsal) if kind == "html" else EXPORTS[kind]
    body = await asyncio.to_thread(write, saved_log(room))
    return web.Response(body=body, content_type=TYPES[kind], charset="utf-8")
