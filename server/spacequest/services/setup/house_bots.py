"""Bots that the server itself seats, in rehearsals and solo games."""

import asyncio
from contextlib import suppress
from typing import Any

from attrs import frozen

from spacequest.bots.player import LocalView, choose
from spacequest.engine import Dice, Refusal
from spacequest.engine.codec import plain, typed
from spacequest.engine.seats import MAP, OVERSEER
from spacequest.engine.views import prompts, seats
from spacequest.rules.setup import new_game
from spacequest.settings import Scenario
from spacequest.stages.devices import SeatDevice
from spacequest.store.library import GameMode
from spacequest.web.room import Room
from spacequest.web.server import Server

NOTE = "house_bots"
#: A rehearsal's clock runs this many times too fast, but its bots are slow enough to watch.
REHEARSAL_SPEED, REHEARSAL_PACE = 4, 1.0


@frozen
class HouseBots:
    """Kept in the game's notes under NOTE."""

    seats: tuple[str, ...]
    #: Seconds between rounds of answers, and the least that a bot overseer leaves each step on show.
    pace: float = 0.5
    overseer_pace: float = 2.5


def notes_for(mode: GameMode, scenario: Scenario) -> dict[str, Any]:
    """What a new game's notes need, for bots to take every seat but the person's own."""
    if mode == "hall":
        return {}
    person = scenario.solo or OVERSEER
    everyone = seats(new_game(scenario, "").game).values()
    others = tuple(seat.id for seat in everyone if seat.id not in (person, MAP) and not seat.sponsor)
    if mode == "solo":
        return {NOTE: plain(HouseBots(others))}
    return {NOTE: plain(HouseBots(others, REHEARSAL_PACE)), "speed": REHEARSAL_SPEED}


async def _play(room: Room) -> None:
    bots = typed(room.notes[NOTE], HouseBots)
    dice = Dice(f"house/{room.history.seed}/{room.saved}")
    rested = 0.0
    while True:
        await asyncio.sleep(bots.pace)
        rested += bots.pace
        for seat in bots.seats if room.audience.feeds else ():
            # The overseer answers for a seat with no device, as they will on the night.
            if room.game[SeatDevice, seat].state != "in-use" or (seat == OVERSEER and rested < bots.overseer_pace):
                continue
            move = choose(prompts(room.game, seat).values(), LocalView(room.game, seat, room.time.now()), dice)
            if move:
                with suppress(Refusal):
                    await room.answer_for(seat, move[0].key, move[0].round, move[1], seat)
                if seat == OVERSEER:
                    rested = 0


def on_open(room: Room, server: Server) -> None:
    if NOTE in room.notes:
        room.spawn(_play(room))
