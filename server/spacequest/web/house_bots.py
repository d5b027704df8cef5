"""Bots that the server itself seats, in rehearsals and solo games."""

import asyncio
from contextlib import suppress

from attrs import frozen

from spacequest.bots.player import LocalSight, choose
from spacequest.engine.codec import typed
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts
from spacequest.web.room import Room

NOTE = "house_bots"


@frozen
class HouseBots:
    """Kept in the game's notes under NOTE."""

    seats: tuple[str, ...]
    #: Seconds between rounds of answers, and the least that a bot overseer leaves each step on show.
    pace: float = 0.5
    overseer_pace: float = 2.5


async def play(room: Room) -> None:
    bots = typed(room.notes[NOTE], HouseBots)
    dice = Dice(f"house/{room.history.seed}/{room.saved}")
    rested = 0.0
    while True:
        await asyncio.sleep(bots.pace)
        rested += bots.pace
        for seat in bots.seats if room.audience.feeds else ():
            if seat == OVERSEER and rested < bots.overseer_pace:
                continue
            move = choose(prompts(room.game, seat).values(), LocalSight(room.game, seat, room.time.now()), dice)
            if move:
                with suppress(Refusal):
                    await room.answer_for(seat, move[0].key, move[0].round, move[1], seat)
                if seat == OVERSEER:
                    rested = 0
