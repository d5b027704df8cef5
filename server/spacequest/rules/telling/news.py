"""Sentences for the room, or for one team."""

from attrs import frozen

from spacequest.engine import Decision, Event, Game, Part, event, private, public
from spacequest.engine.seats import TEAM, team_of
from spacequest.stages.flow import CurrentStep

KEPT = 3


@frozen
class News:
    """Keyed by team; "" is the room. Newest first."""

    lines: tuple[str, ...] = ()


@frozen
class LastWord:
    """Keyed by stage: the latest line that the room was told while it played."""

    line: str = ""
    step_count: int = 0


@event("news.told")
class Told(Event):
    only_words = True
    line: str
    team: str = ""

    def apply(self, game: Game) -> Game:
        if not self.team:
            game = game.put(LastWord(self.line, game[CurrentStep].count), game[CurrentStep].stage)
        return game.put(News((self.line, *game[News, self.team].lines[: KEPT - 1])), self.team)


def announce(decision: Decision, line: str) -> None:
    """Tell the room, and call this command by the same words in the console's history."""
    decision.emit(Told(line))
    decision.label = line


@public("news")
def room_news(game: Game) -> tuple[str, ...]:
    return game[News, ""].lines


@private("team_news", TEAM)
def team_news(game: Game, seat: str) -> tuple[str, ...]:
    return game[News, team_of(seat)].lines


class NewsPart(Part):
    name = "news"
    sections = (room_news, team_news)
