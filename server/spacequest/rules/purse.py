"""Stickers that a team has earned, and placing them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from spacequest.engine.act import Act
from spacequest.engine.asks import Cells, Spread, cells, count_of
from spacequest.engine.dice import Dice
from spacequest.engine.game import Game
from spacequest.engine.parts import Part, after, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import TEAM, team_of
from spacequest.engine.sections import Sight
from spacequest.rules.board import team_name, teams
from spacequest.rules.cards import Granted, Placed, Purse, open_slots, place_for, placing
from spacequest.rules.flow import Turn, TurnEnded, WarEnded
from spacequest.rules.words import counted

PLACE = "stickers.place"


def grant(act: Act, team: str, count: int, source: str) -> None:
    """Pay a team. It has until the end of the next turn to place them; the opening's, until the first bell."""
    turn = act.game[Turn].number
    if count:
        act.emit(Granted(team, count, turn + 1 if turn else 0, source))


def place_everything(act: Act, _: object = None) -> None:
    for team in teams(act.game):
        place_for(act, team, act.game[Purse, team].total)


def _place_overdue(act: Act, ended: TurnEnded) -> None:
    for team in teams(act.game):
        place_for(act, team, sum(lot.count for lot in act.game[Purse, team].lots if lot.due <= ended.number))


def _place(act: Act, stickers: Cells) -> None:
    team = team_of(act.seat)
    act.emit(Placed(team, stickers))
    act.label = f"{team_name(act.game, team)} placed {counted(count_of(stickers), 'sticker')}"


@part
class Stickers(Part):
    name = "stickers"
    order = 10
    serves = (TEAM,)
    attachments = (after(TurnEnded, _place_overdue), after(WarEnded, place_everything))

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        team = team_of(seat)
        purse = game[Purse, team]
        if purse.total and open_slots(game, team):
            title = f"Place {counted(purse.total, 'sticker')}"
            text = "Tap a strength to add a sticker to it."
            yield Prompt(PLACE, purse.placings, title, placing(game, team, 1, purse.total), _place, text, wanted=True)

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        spread = prompt.ask
        assert isinstance(spread, Spread)
        favourite = dice.pick(spread.slots)
        picks = (favourite if dice.chance(0.5) else dice.pick(spread.slots) for _ in range(spread.high))
        return cells(Counter((slot.id, dice.roll(len(slot.rows)) - 1) for slot in picks))
