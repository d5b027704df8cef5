"""What the overseer must know to carry on from paper."""

from collections.abc import Iterator

from spacequest.engine import Game, listed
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
        return "The war is over."
    if ends_at is None:
        return "The first bell has not rung."
    minutes, seconds = divmod(max(0, ends_at - now) // 1000, 60)
    return f"It is turn {turn} of {len(game[RunningOrder].turns)}, with {minutes}:{seconds:02} on the clock."


def _invasions(game: Game) -> Iterator[str]:
    playing = game[OrderOfPlay]
    if duel := fight_view.of(game, MAP):
        roll = f"The die shows {duel.face}." if duel.face else "The die is still to be rolled."
        if not duel.result:
            yield f"In a fight: {duel.attacker.name} attacks {duel.defender.name}. {roll}"
    if order_of_play.of(game, MAP) and playing.uncalled:
        yield f"Still to be called this turn: {listed(team_name(game, team) for team in playing.uncalled)}."
    if playing.order and not game[War].outcome:
        following = (*playing.order[1:], playing.order[0])
        yield f"The next round of invasions goes {listed(team_name(game, team) for team in following)}."


def situation(game: Game, now: int) -> Iterator[str]:
    yield _time(game, now)
    accelerator = "stands" if game[Board].accelerator else "is gone, so there are no ports"
    yield f"The Station {DOORS[game[Station].doors]}. The accelerator {accelerator}."
    yield from _invasions(game)
    for order in game[Queue].orders:
        yield f"{team_name(game, order.team)} have paid for, and not collected: {material(game, order.material).name}."
