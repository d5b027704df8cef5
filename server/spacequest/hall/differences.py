"""How one state of a game differs from another, so that the overseer sees what an undo will do before it does it."""

from collections.abc import Iterator

from attrs import frozen

from spacequest.engine import Game, counted
from spacequest.rules.cards.paper import Handed, Handover, instructions, on_paper
from spacequest.rules.cards.planets import Card
from spacequest.rules.cards.purse import Purse
from spacequest.rules.map.board import Board
from spacequest.rules.station.trade import DOORS, Station
from spacequest.stages.cues import scene
from spacequest.stages.flow import CurrentStep, RunningOrder, Turn, TurnClock
from spacequest.stages.teams import all_teams, empires, team_name, teams


@frozen
class StickerMove:
    planet: int
    #: Who will hold the card.
    team: str
    #: For each strength, stickers to put on or (if negative) take off.
    by: tuple[int, ...]


@frozen
class CardMove:
    planet: int
    giver: str
    taker: str


@frozen
class Differences:
    #: In sentences, whatever is not a card or a sticker on one.
    changes: tuple[str, ...]
    cards: tuple[CardMove, ...]
    stickers: tuple[StickerMove, ...]
    #: On paper cards, in place of those two: who hands what to whom.
    handovers: tuple[str, ...] = ()


def _changes(before: Game, after: Game) -> Iterator[str]:
    turn = after[Turn].number
    if turn != before[Turn].number:
        yield f"It will be turn {turn}." if turn else "The game will be back before the first bell."
    elif after[TurnClock] != before[TurnClock]:
        yield "The turn’s clock changes."
    if after[CurrentStep] != before[CurrentStep]:
        headline = scene.of(after, "").headline
        yield f"Every screen goes to “{headline}”." if headline else "Every screen goes to another step."
    if after[RunningOrder] != before[RunningOrder]:
        yield "The running order changes."
    if after[Station] != before[Station]:
        yield f"The Station {DOORS[after[Station].doors]}."
    if after[Board].accelerator != before[Board].accelerator:
        yield "The accelerator is whole again." if after[Board].accelerator else "The accelerator is broken again."
    for team in all_teams(after):
        if (team in teams(after), team in empires(after)) != (team in teams(before), team in empires(before)):
            state = "play" if team in teams(after) else "sit out" if team in empires(after) else "are merged"
            yield f"{team_name(after, team)} {state}."
        if more := after[Purse, team].total - before[Purse, team].total:
            stickers = counted(abs(more), "more sticker" if more > 0 else "fewer sticker")
            yield f"{team_name(after, team)} have {stickers} to place."


def differences(before: Game, after: Game) -> Differences:
    cards, stickers = [], []
    for planet, (giver, taker) in enumerate(zip(before[Board].owners, after[Board].owners, strict=True)):
        if giver != taker:
            cards.append(CardMove(planet, giver, taker))
        strengths = zip(before[Card, planet].strengths, after[Card, planet].strengths, strict=True)
        if any(by := tuple(new - old for old, new in strengths)):
            stickers.append(StickerMove(planet, taker, by))
    if on_paper(after):
        owed = {team: after[Handed, team].net - before[Handed, team].net for team in all_teams(after)}
        moves = [Handover(card.giver, card.taker, planet=card.planet) for card in cards]
        moves += (Handover("", team, n) if n > 0 else Handover(team, "", -n) for team, n in owed.items() if n)
        return Differences(tuple(_changes(before, after)), (), (), instructions(after, tuple(moves)))
    return Differences(tuple(_changes(before, after)), tuple(cards), tuple(stickers))
