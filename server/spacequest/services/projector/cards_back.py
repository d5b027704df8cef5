"""After an undo on paper cards, the room is told which cards go back, until the next step."""

from attrs import define

from spacequest.engine import Game
from spacequest.engine.seats import MAP
from spacequest.rules.cards.paper import Handover, instructions, on_paper
from spacequest.rules.map.board import Board
from spacequest.stages.flow import CurrentStep
from spacequest.web.room import Room, room_section


@define
class _GoingBack:
    lines: tuple[str, ...] = ()
    step_count: int = 0


def send_cards_back(room: Room, before: Game) -> None:
    """Stickers are left to staff, since they may have been a secret."""
    if on_paper(before):
        owners = enumerate(zip(before[Board].owners, room.game[Board].owners, strict=True))
        moves = tuple(Handover(giver, taker, planet=planet) for planet, (giver, taker) in owners if giver != taker)
        going = room.state(_GoingBack)
        going.lines, going.step_count = instructions(room.game, moves), room.game[CurrentStep].count
        room.refresh()


def _at_this_step(room: Room) -> tuple[str, ...]:
    going = room.state(_GoingBack)
    return going.lines if going.step_count == room.game[CurrentStep].count else ()


@room_section("cards_back", MAP, follows=_at_this_step)
def cards_back(room: Room, seat: str) -> tuple[str, ...] | None:
    return _at_this_step(room) or None
