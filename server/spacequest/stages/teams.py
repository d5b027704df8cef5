"""The teams of a game, and which of them are playing now."""

from attrs import field, frozen

from spacequest.engine import Game, derived
from spacequest.engine.asks import Option
from spacequest.settings import Team


@frozen
class Teams:
    """Every team that began the game."""

    by_id: dict[str, Team]


@frozen
class Attendance:
    resting: frozenset[str] = frozenset()
    #: For each team that has merged, the team that its planets and children are with now.
    merged: dict[str, str] = field(factory=dict)
    changes: int = 0


def all_teams(game: Game) -> tuple[str, ...]:
    """For the story, and whatever else looks back."""
    return tuple(game[Teams].by_id)


@derived
def empires(game: Game) -> tuple[str, ...]:
    """The teams that hold planets and are scored, whether playing or sitting out."""
    return tuple(team for team in all_teams(game) if team not in game[Attendance].merged)


@derived
def teams(game: Game) -> tuple[str, ...]:
    """The teams that are playing now. No other is asked, waited for, attacked or dealt with."""
    return tuple(team for team in empires(game) if team not in game[Attendance].resting)


def heir(game: Game, team: str) -> str:
    """The team itself, or the one that it has merged into."""
    return game[Attendance].merged.get(team, team)


def team_name(game: Game, team: str) -> str:
    return game[Teams].by_id[team].name


@derived
def _option(game: Game, team: str) -> Option:
    return Option(team, team_name(game, team), team=team)


def team_options(game: Game, among: tuple[str, ...] | None = None) -> tuple[Option, ...]:
    """By default, those that are playing now."""
    return tuple(_option(game, team) for team in (teams(game) if among is None else among))
