"""How one state of a game differs from another, so that the overseer sees what an undo will do before it does it."""

from collections.abc import Iterator

from attrs import frozen

from spacequest.engine import Game, tr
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
        yield tr("It will be turn {turn}.", turn=turn) if turn else tr("The game will be back before the first bell.")
    elif after[TurnClock] != before[TurnClock]:
        yield tr("The turn’s clock changes.")
    if after[CurrentStep] != before[CurrentStep]:
        headline = scene.of(after, "").headline
        yield (
            tr("Every screen goes to “{headline}”.", headline=headline)
            if headline
            else tr("Every screen goes to another step.")
        )
    if after[RunningOrder] != before[RunningOrder]:
        yield tr("The running order changes.")
    if after[Station] != before[Station]:
        yield tr(DOORS[after[Station].doors])
    if after[Board].accelerator != before[Board].accelerator:
        yield (
            tr("The accelerator is whole again.")
            if after[Board].accelerator
            else tr("The accelerator is broken again.")
        )
    for team in all_teams(after):
        name = team_name(after, team)
        if (team in teams(after), team in empires(after)) != (team in teams(before), team in empires(before)):
            if team in teams(after):
                yield tr("{team} play.", team=name)
            else:
                yield (
                    tr("{team} sit out.", team=name) if team in empires(after) else tr("{team} are merged.", team=name)
                )
        if (more := after[Purse, team].total - before[Purse, team].total) > 0:
            yield tr(
                "{team} have {count} more sticker to place.",
                "{team} have {count} more stickers to place.",
                team=name,
                count=more,
            )
        elif more:
            yield tr(
                "{team} have {count} fewer sticker to place.",
                "{team} have {count} fewer stickers to place.",
                team=name,
                count=-more,
            )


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
