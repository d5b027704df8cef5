"""The teams that are playing."""

from attrs import frozen

from spacequest.engine.asks import Option
from spacequest.engine.game import Game
from spacequest.settings import Team


@frozen
class Teams:
    by_id: dict[str, Team]


def teams(game: Game) -> tuple[str, ...]:
    return tuple(game[Teams].by_id)


def team_name(game: Game, team: str) -> str:
    return game[Teams].by_id[team].name


def team_options(game: Game) -> tuple[Option, ...]:
    return tuple(Option(team.id, team.name, team=team.id) for team in game[Teams].by_id.values())
