"""Every team and every planet, as options for staff to pick from."""

from spacequest.engine.asks import Option
from spacequest.engine.game import Game
from spacequest.rules.board import Atlas


def team_options(game: Game) -> tuple[Option, ...]:
    return tuple(Option(team.id, team.name, team=team.id) for team in game[Atlas].teams.values())


def planet_options(game: Game) -> tuple[Option, ...]:
    return tuple(Option(str(planet), name, planet=planet) for planet, name in enumerate(game[Atlas].names))
