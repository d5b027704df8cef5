"""A solo player's requests: the next game of a campaign or of salvage, and taking back a move."""

import asyncio

from attrs import Factory, define

from spacequest.engine.game import Game
from spacequest.engine.history import Entry, History
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import TEAM
from spacequest.rules.scenario import Scenario
from spacequest.rules.scoring import Scores
from spacequest.twists.salvage.state import PILOT, is_solo
from spacequest.twists.solo_campaign.campaigns import NAME
from spacequest.twists.solo_campaign.career import next_scenario
from spacequest.web.extensions import Call, Nothing, operation, posting
from spacequest.web.house_bots import notes_for
from spacequest.web.room import Room

#: The id of the game that follows this one.
NOTE = "next_game"


@define
class Succession:
    #: Two taps at once must not start two games.
    lock: asyncio.Lock = Factory(asyncio.Lock)


def _is_player(room: Room, seat: str) -> bool:
    scenario = room.game[Scenario]
    return NAME in scenario.modules and seat == scenario.solo


def _sequel(game: Game) -> Scenario | None:
    """None until this game is over. A pilot starts afresh, where a campaign carries its progress on."""
    if is_solo(game):
        return game[Scenario] if game[Scores].finished else None
    return next_scenario(game)


async def _follower(room: Room) -> Room | None:
    """The game after this one, begun if need be. A deleted one is begun again."""
    scenario, venue = _sequel(room.game), room.venue
    if not scenario:
        return None
    async with room.state(Succession).lock:
        if room.notes.get(NOTE) in await venue.on_disk(venue.library.ids):
            return await venue.open(room.notes[NOTE])
        following = await venue.create(scenario, occasion="solo", **notes_for("solo", scenario))
        await room.note(NOTE, following.id)
        return following


@operation("solo_next_game", TEAM, PILOT)
async def next_game(call: Call, _: Nothing) -> str:
    """The token of the player's latest unfinished game, so that any old link leads to it."""
    room = call.room
    if call.screen.seat != room.game[Scenario].solo or not _sequel(room.game):
        raise Refusal("Finish this game first.")
    while following := await _follower(room):
        room = following
    return room.token(call.screen.seat)


def _last_move(history: History, seat: str) -> int | None:
    """The player's latest move, unless it showed them a die or a card."""
    seq = next((n for n in range(len(history.entries) - 1, 0, -1) if history.is_undoable(n)), None)
    if seq is None or history.entries[seq].seat != seat:
        return None
    return None if any(happened.reveals("") for happened in history.entries[seq].events) else seq


@posting("solo_can_take_back", TEAM, follows=lambda room: room.summary.occasion == "solo" and room.saved)
def can_take_back(room: Room, seat: str) -> bool | None:
    return (_is_player(room, seat) and _last_move(room.history, seat) is not None) or None


@operation("solo_take_back", TEAM)
async def take_back(call: Call, _: Nothing) -> None:
    seat = call.screen.seat

    def change(history: History, now: int) -> Entry:
        seq = _last_move(history, seat) if _is_player(call.room, seat) else None
        if seq is None:
            raise Refusal("That cannot be taken back.")
        return history.revise(history.rewind(seq), call.id, now)

    await call.room.submit(call.id, change)
