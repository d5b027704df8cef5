"""Stickers that a team has earned, and placing them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from attrs import field, frozen

from spacequest.engine import BotView, Decision, Dice, Event, Game, Part, Phrase, Prompt, event, react_to, tr
from spacequest.engine.asks import Cells, Spread, cells, count_of
from spacequest.engine.events import FREE_CHOICE, INCIDENTAL
from spacequest.engine.seats import TEAM, team_of
from spacequest.rules.cards.paper import Handover, hand_over, on_paper
from spacequest.rules.cards.planets import adjusted, by_default, open_slots, placing
from spacequest.stages.flow import Turn, TurnEnded, WarEnded
from spacequest.stages.teams import empires, heir, team_name

PLACE = "stickers.place"

PLACED_STICKERS = Phrase("stickers.placed-stickers", "{team} placed {count} sticker", "{team} placed {count} stickers")


@frozen
class Lot:
    count: int
    #: Placed for the team when this turn ends.
    due: int


@frozen
class Purse:
    """Keyed by team: stickers earned and not yet placed, oldest first."""

    lots: tuple[Lot, ...] = ()
    placings: int = 0

    @property
    def total(self) -> int:
        return sum(lot.count for lot in self.lots)


@event("stickers.granted")
class Granted(Event):
    team: str
    count: int
    due: int = field(metadata=INCIDENTAL)
    #: The name of the part whose rule gives them.
    source: str

    def apply(self, game: Game) -> Game:
        purse = game[Purse, self.team]
        return game.put(Purse((*purse.lots, Lot(self.count, self.due)), purse.placings), self.team)


@event("stickers.placed")
class Placed(Event):
    """From the purse to the cards."""

    team: str
    stickers: Cells = field(metadata=FREE_CHOICE)

    def apply(self, game: Game) -> Game:
        used = sum(count for _, _, count in self.stickers)
        left = []
        purse = game[Purse, self.team]
        for lot in purse.lots:
            if lot.count > used:
                left.append(Lot(lot.count - used, lot.due))
            used = max(0, used - lot.count)
        return adjusted(game, self.stickers, +1).put(Purse(tuple(left), purse.placings + 1), self.team)


def place_for(decision: Decision, team: str, count: int) -> None:
    """Place some of a team's purse by default. With every card in a fight, the stickers wait."""
    if count and open_slots(decision.game, team):
        earlier = (placed.stickers for placed in decision.recall(Placed) if placed.team == team)
        decision.emit(Placed(team, by_default(placing(decision.game, team, count, count), earlier)))


def grant(decision: Decision, team: str, count: int, source: str, quietly: bool = False) -> None:
    """Pay a team. It has until the end of the next turn to place them; the opening's, until the first bell."""
    turn, team = decision.game[Turn].number, heir(decision.game, team)
    if on_paper(decision.game):
        hand_over(decision, Handover("", team, count, quietly=quietly), source)
    elif count:
        decision.emit(Granted(team, count, turn + 1 if turn else 0, source))


def place_everything(decision: Decision, _: object = None) -> None:
    for team in empires(decision.game):
        place_for(decision, team, decision.game[Purse, team].total)


def _place_overdue(decision: Decision, ended: TurnEnded) -> None:
    for team in empires(decision.game):
        place_for(decision, team, sum(lot.count for lot in decision.game[Purse, team].lots if lot.due <= ended.number))


def _place(decision: Decision, stickers: Cells) -> None:
    team = team_of(decision.seat)
    decision.emit(Placed(team, stickers))
    decision.label = PLACED_STICKERS(team=team_name(decision.game, team), count=count_of(stickers))


class Stickers(Part):
    name = "stickers"
    serves = (TEAM,)
    attachments = (react_to(TurnEnded, _place_overdue), react_to(WarEnded, place_everything))

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        team = team_of(seat)
        purse = game[Purse, team]
        if purse.total and open_slots(game, team):
            title = tr("Place {count} sticker", "Place {count} stickers", count=purse.total)
            text = tr("Tap a strength to add a sticker to it.")
            yield Prompt(PLACE, purse.placings, title, placing(game, team, 1, purse.total), _place, text, wanted=True)

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        spread = prompt.ask
        assert isinstance(spread, Spread)
        favourite = dice.pick(spread.slots)
        picks = (favourite if dice.chance(0.5) else dice.pick(spread.slots) for _ in range(spread.high))
        return cells(Counter((slot.id, dice.roll(len(slot.rows)) - 1) for slot in picks))
