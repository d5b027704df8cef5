"""Sentences for the room, or for one team."""

from attrs import frozen

from spacequest.engine.act import Act
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.parts import Part, part
from spacequest.engine.seats import TEAM, team_of
from spacequest.engine.sections import private, public

KEPT = 3


@frozen
class News:
    """Keyed by team; "" is the room. Newest first."""

    lines: tuple[str, ...] = ()


@event("news.told")
class Told(Event):
    only_words = True
    line: str
    team: str = ""

    def apply(self, game: Game) -> Game:
        return game.put(News((self.line, *game[News, self.team].lines[: KEPT - 1])), self.team)


def announce(act: Act, line: str) -> None:
    """Tell the room, and call this command by the same words in the console's history."""
    act.emit(Told(line))
    act.label = line


@public("news")
def room_news(game: Game) -> tuple[str, ...]:
    return game[News, ""].lines


@private("team_news", TEAM)
def team_news(game: Game, seat: str) -> tuple[str, ...]:
    return game[News, team_of(seat)].lines


@part
class Newsroom(Part):
    name = "news"
    sections = (room_news, team_news)
