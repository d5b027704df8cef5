"""How long things take in a hall. Set-up, the console's expected end and Finish by all use these estimates."""

from collections.abc import Iterable

from spacequest.engine import Game
from spacequest.settings import Rules, Scenario
from spacequest.stages.devices import has_device
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.stages.teams import empires, teams

#: Seconds for one team: the usual, more if it has no device, and more on paper cards.
Cost = tuple[int, int, int]
#: From calling it to the end of the cheering.
FIGHT: Cost = 40, 20, 20
#: To collect its secret answer and show it.
ANSWER: Cost = 10, 15, 5
#: To count its score and give its prize.
SCORE: Cost = 30, 0, 30
#: Seconds for a step of a twist; for a step of the opening, and more for each team that must be hushed; for the prizes.
STEP, OPENING_STEP, HUSH, PRIZES = 20, 60, 3, 150
#: Minutes for the talk after the prizes, which the console's expected end leaves out.
TALK = 9


def _without_devices(game: Game, among: tuple[str, ...]) -> int:
    """Until the first bell devices are still joining, so the number given at set-up stands for them."""
    if game[Turn].number:
        return sum(not has_device(game, team) for team in among)
    return max(0, len(among) - game[Scenario].team_devices)


def seconds_for(game: Game, cost: Cost, among: Iterable[str] | None = None) -> int:
    """For these teams, or all that are playing."""
    those, (usual, walking, paper) = teams(game) if among is None else tuple(among), cost
    return len(those) * (usual + paper * (game[Rules].cards == "paper")) + walking * _without_devices(game, those)


def opening_left(game: Game) -> float:
    """In minutes."""
    steps, step = game[Rules].opening, "" if game[Turn].number else game[CurrentStep].step
    return (len(steps) - steps.index(step)) * (OPENING_STEP + HUSH * len(teams(game))) / 60 if step in steps else 0


def ending(game: Game) -> float:
    """Minutes for the scores and the prizes."""
    return (PRIZES + seconds_for(game, SCORE, empires(game))) / 60
