"""The set-up screen's requests: what can be played, how long it takes, and starting it."""

import asyncio
from typing import Literal

from aiohttp import web
from attrs import frozen

from spacequest.engine import Part, Refusal, tr
from spacequest.rules.map.board import Atlas
from spacequest.rules.table import PlanetInfo
from spacequest.scenario.archive import LARGEST_ARCHIVE, TOO_BIG
from spacequest.scenario.choices import Choices, RunningTime, choices_of, continuing, running_time, spoils
from spacequest.scenario.layers import bundled
from spacequest.scenario.load import Faulty
from spacequest.scenario.numbers import FEWEST_TEAMS, MOST_TEAMS
from spacequest.scenario.running_order import parts_of_kind
from spacequest.scenario.shelf import FIRST, Shelf
from spacequest.scenario.staffing import Staffing, staffing
from spacequest.services.devices.links import Invitation
from spacequest.services.setup.house_bots import notes_for
from spacequest.services.setup.saved_games import discard, way_in
from spacequest.settings import LONGEST_NAME, PLANETS_PER_TEAM
from spacequest.stages.flow import all_recipes
from spacequest.stages.own_twists import Recipe
from spacequest.stages.schedule import MOST_TURNS
from spacequest.store.faults import explained
from spacequest.web.guards import caller
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.server import HOST, SERVER, Server
from spacequest.web.transfers import receive

routes = web.RouteTableDef()


@frozen
class Extra:
    name: str
    title: str
    blurb: str
    #: Why it is not offered on paper cards, or "".
    needs_cards: str = ""


@frozen
class ScenarioCard:
    name: str
    title: str
    blurb: str
    own: bool
    #: Its title or blurb names a twist.
    spoiler: bool = False
    solo: bool = False
    minutes: int = 0
    #: None when the file has mistakes, which `blurb` then lists.
    choices: Choices | None = None
    #: Of every team that could play, for drawing the map. A planet's home is its team's place in the list.
    planets: tuple[PlanetInfo, ...] = ()
    #: Its ready-written surprises.
    own_twists: tuple[Extra, ...] = ()
    #: first: on the first screen. more: folded away. add-on: only a module's own, so offered as that module.
    offer: Literal["first", "more", "add-on"] = "first"
    notes: str = ""


@frozen
class Catalogue:
    scenarios: tuple[ScenarioCard, ...]
    twists: tuple[Extra, ...]
    modules: tuple[Extra, ...]
    #: Where the host's own scenarios, and their pictures, are kept.
    folder: str
    fewest_teams: int
    most_teams: int
    most_turns: int
    longest_name: int
    recipes: tuple[Recipe, ...]


@frozen
class Objection:
    words: str
    spoiler: bool


@frozen
class Forecast:
    continuing: tuple[str, ...]
    objections: tuple[Objection, ...]
    #: None while there are objections.
    time: RunningTime | None = None
    staffing: Staffing | None = None


@frozen
class Start:
    choices: Choices
    rehearsal: bool = False


@frozen
class ScenarioFile:
    name: str
    text: str


@frozen
class WhichScenario:
    name: str


def shelf_of(server: Server) -> Shelf:
    return Shelf(server.library.folder / "scenarios")


def _offer(name: str) -> Literal["first", "more", "add-on"]:
    if name in FIRST or name not in bundled():
        return "first"
    return "add-on" if name in parts_of_kind("module") else "more"


def _card(shelf: Shelf, name: str) -> ScenarioCard:
    own = name not in bundled()
    try:
        scenario = shelf.load(name)
    except Refusal as refusal:
        return ScenarioCard(name, name, str(refusal).replace(shelf.source(name), name), own, spoiler=spoils(name))
    time, title, blurb = running_time(scenario), scenario.title, scenario.blurb
    minutes = time.opening + time.turns + time.closing
    spoiler, solo = spoils(f"{title} {blurb}"), bool(scenario.solo)
    atlas = Atlas.of(scenario.teams + scenario.spare_teams)
    planets = tuple(
        PlanetInfo(planet, str(n // PLANETS_PER_TEAM), n in atlas.ports) for n, planet in enumerate(atlas.names)
    )
    ready = tuple(Extra(twist, table["title"], table.get("line", "")) for twist, table in scenario.own_twists.items())
    return ScenarioCard(
        name, title, blurb, own, spoiler, solo, minutes, choices_of(name, scenario), planets, ready, _offer(name)
    )


def _extras(parts: dict[str, Part]) -> tuple[Extra, ...]:
    return tuple(
        Extra(name, tr(getattr(p, "title", "")) or name, tr(getattr(p, "blurb", "")), tr(p.needs_cards))
        for name, p in parts.items()
    )


def _catalogue(shelf: Shelf) -> Catalogue:
    cards = tuple(_card(shelf, name) for name in shelf.names())
    solo = [card.name for card in cards if card.solo]
    modules = {name: module for name, module in parts_of_kind("module").items() if name not in solo}
    limits = FEWEST_TEAMS, MOST_TEAMS, MOST_TURNS, LONGEST_NAME
    return Catalogue(
        cards,
        _extras(parts_of_kind("twist")),
        _extras(modules),
        str(shelf.folder),
        *limits,
        tuple(all_recipes().values()),
    )


def _forecast(shelf: Shelf, chosen: Choices) -> Forecast:
    try:
        scenario = shelf.build(chosen)
    except Faulty as faulty:
        objections = (Objection(m.words, m.place[0] in ("turns", "twists") or spoils(m.words)) for m in faulty.mistakes)
        return Forecast(continuing(chosen.turns), tuple(objections))
    return Forecast(continuing(chosen.turns), (), running_time(scenario), staffing(scenario))


def _save(shelf: Shelf, chosen: Choices) -> ScenarioFile:
    path = shelf.save(chosen)
    return ScenarioFile(path.name, path.read_text("utf-8"))


@operation("catalogue", HOST)
async def catalogue(call: Call, _: Nothing) -> Catalogue:
    return await asyncio.to_thread(_catalogue, shelf_of(call.server))


@operation("forecast", HOST)
async def forecast(call: Call, chosen: Choices) -> Forecast:
    return await asyncio.to_thread(_forecast, shelf_of(call.server), chosen)


@operation("start_game", HOST)
async def start_game(call: Call, start: Start) -> Invitation:
    server = call.server
    scenario = await asyncio.to_thread(shelf_of(server).build, start.choices)
    if scenario.solo:
        return way_in(await server.create(scenario, "", "solo", **notes_for("solo", scenario)))
    if not start.rehearsal:
        return way_in(await server.create(scenario))
    for old in await asyncio.to_thread(server.library.summaries):
        if old.mode == "rehearsal" and not (old.id in server.rooms and server.rooms[old.id].audience.feeds):
            await discard(server, old.id)
    return way_in(await server.create(scenario, "", "rehearsal", **notes_for("rehearsal", scenario)))


@operation("save_scenario", HOST)
async def save_scenario(call: Call, chosen: Choices) -> ScenarioFile:
    return await asyncio.to_thread(_save, shelf_of(call.server), chosen)


@operation("remove_scenario", HOST)
async def remove_scenario(call: Call, which: WhichScenario) -> None:
    await asyncio.to_thread(shelf_of(call.server).remove, which.name)


@routes.post("/scenarios")
async def open_scenario(request: web.Request) -> web.Response:
    await caller(request, HOST)
    server, name = request.app[SERVER], request.query.get("name") or "scenario.toml"
    with (
        explained(tr("The laptop could not keep that file"), server.library.folder),
        server.library.scratch("upload") as path,
    ):
        await receive(request, path, LARGEST_ARCHIVE, tr(TOO_BIG))
        return web.Response(text=(await asyncio.to_thread(shelf_of(server).add_file, name, path)).name)
