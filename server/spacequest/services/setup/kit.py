"""Printing from set-up, before there is a game."""

import asyncio

from attrs import frozen

from spacequest.engine import Refusal, tr
from spacequest.reports.paper import SHEETS, SheetInfo, print_sheet
from spacequest.rules.setup import new_game
from spacequest.scenario.choices import Choices
from spacequest.services.setup.new_games import shelf_of
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.server import HOST

#: The others hold what is only settled when a game starts: its links and its deal.
KIT = ("kit-list", "price-list", "leaders-manual", "map", "ballots", "secret-script", "secret-ballots")


@frozen
class KitSheet:
    choices: Choices
    name: str


@operation("kit_sheets", HOST)
async def kit_sheets(call: Call, _: Nothing) -> tuple[SheetInfo, ...]:
    return tuple(SHEETS[name].info() for name in KIT)


@operation("kit_sheet", HOST)
async def kit_sheet(call: Call, wish: KitSheet) -> str:
    if wish.name not in KIT:
        raise Refusal(tr("Print that from the console, once the game has started."))
    shelf, sheet = shelf_of(call.server), SHEETS[wish.name]
    return await asyncio.to_thread(lambda: print_sheet(sheet, new_game(shelf.build(wish.choices), "").game).decode())
