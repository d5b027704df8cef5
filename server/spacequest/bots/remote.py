"""Bots that play their seats over real sockets, to the end of the game."""

import asyncio
from contextlib import AsyncExitStack, suppress

from attrs import frozen

from spacequest.bots.client import Client
from spacequest.bots.player import choose
from spacequest.engine import Dice, Refusal
from spacequest.rules.scoring import result_view
from spacequest.stages.flow import Outcome
from spacequest.stages.turns import turn_view

#: Seconds before a bot thinks again with nothing new to see, because a countdown may have run out.
RETHINK = 0.5


@frozen
class BotsReport:
    finished: bool
    turn: int
    outcome: Outcome
    scores: dict[str, int]
    acknowledged: list[str]


async def play_seat(client: Client, seed: str, pace: float) -> None:
    dice = Dice(f"bot/{seed}/{client.seat}")
    while not ((result := client(result_view)) and result.finished):
        if move := choose(client.prompts.values(), client, dice):
            await asyncio.sleep(pace)
            with suppress(Refusal):
                await client.answer(*move)
        with suppress(TimeoutError):
            async with asyncio.timeout(RETHINK):
                await client.next_change()


async def play_links(links: list[str], seed: str, pace: float) -> BotsReport:
    """Raises Refusal if a link is turned away or the server cannot be reached."""
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(Client(link)) for link in links]
        if not all(client.view for client in clients):
            raise Refusal("The Set-up link has no seat to play. Give a seat's link, such as the one printed as Game.")
        await asyncio.gather(*(play_seat(client, seed, pace) for client in clients))
        result = clients[0](result_view)
        assert result
        scores = {standing.team: standing.score for standing in result.standings}
        acknowledged = [command for client in clients for command in client.acknowledged]
        return BotsReport(result.finished, clients[0](turn_view).number, result.outcome, scores, acknowledged)
