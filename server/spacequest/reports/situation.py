"""What the overseer must know to carry on from paper."""

from collections.abc import Iterator

from spacequest.engine import Game, tr
from spacequest.engine.seats import MAP
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.invasions.stage import fight_view, order_of_play
from spacequest.rules.map.board import Board
from spacequest.rules.station.trade import DOORS, Queue, Station, material
from spacequest.stages.flow import RunningOrder, Turn, TurnClock, War
from spacequest.stages.teams import team_name


def _time(game: Game, now: int) -> str:
    turn, ends_at = game[Turn].number, game[TurnClock].ends_at
    if game[War].outcome:
        return tr("The war is over.")
    if ends_at is None:
        return tr("The first bell has not rung.")
    minutes, seconds = divmod(max(0, ends_at - now) // 1000, 60)
    turns, left = len(game[RunningOrder].turns), f"{minutes}:{seconds:02}"
    return tr("It is turn {turn} of {turns}, with {time} on the clock.", turn=turn, turns=turns, time=left)


def _invasions(game: Game) -> Iterator[str]:
    playing = game[OrderOfPlay]
    if (duel := fight_view.of(game, MAP)) and not duel.result:
        fight = tr("In a fight: {source} attacks {target}.", source=duel.attacker.name, target=duel.defender.name)
        roll = tr("The die shows {face}.", face=duel.face) if duel.face else tr("The die is still to be rolled.")
        yield f"{fight} {roll}"
    if order_of_play.of(game, MAP) and playing.uncalled:
        yield tr("Still to be called this turn: {teams}.", teams=[team_name(game, team) for team in playing.uncalled])
    if playing.order and not game[War].outcome:
        following = [team_name(game, team) for team in (*playing.order[1:], playing.order[0])]
        yield tr("The next round of invasions goes {teams}.", teams=following)


def situation(game: Game, now: int) -> Iterator[str]:
    yield _time(game, now)
    stands = game[Board].accelerator
    accelerator = tr("The accelerator stands.") if stands else tr("The accelerator is gone, so there are no ports.")
    yield f"{tr(DOORS[game[Station].doors])} {accelerator}"
    yield from _invasions(game)
    for order in game[Queue].orders:
        team, item = team_name(game, order.team), material(game, order.material).name
        yield tr("{team} have paid for, and not collected: {material}.", team=team, material=item)
