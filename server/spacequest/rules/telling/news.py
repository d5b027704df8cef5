"""Sentences for the room, or for one team."""

from attrs import frozen

from spacequest.engine import Decision, Event, Game, Part, event, private, public
from spacequest.engine.seats import TEAM, team_of
from spacequest.engine.words import Words
from spacequest.stages.flow import CurrentStep

KEPT = 3


@frozen
class News:
    """Keyed by team; "" is the room. Newest first."""

    lines: tuple[str, ...] = ()


@frozen
class LastWord:
    """Keyed by stage: the latest line of its own that the room was told while it played."""

    line: str = ""
    step_count: int = 0


@event("news.told")
class Told(Event):
    only_words = True
    line: str
    team: str = ""

    def apply(self, game: Game) -> Game:
        current = game[CurrentStep]
        # A deal or a correction may be told during any stage. A phrase's name begins with its part's.
        is_aside = isinstance(self.line, Words) and not self.line.phrase.startswith(f"{current.stage}.")
        if not (self.team or is_aside):
            game = game.put(LastWord(self.line, current.count), current.stage)
        return game.put(News((self.line, *game[News, self.team].lines[: KEPT - 1])), self.team)


@frozen
class LastDeed:
    """What a team last did in place of invading. Later news does not push it off the screen."""

    line: str = ""


@event("news.deed-told")
class DeedTold(Event):
    only_words = True
    line: str

    def apply(self, game: Game) -> Game:
        return game.put(LastDeed(self.line))


def tell_deed(decision: Decision, line: str) -> None:
    decision.emit(DeedTold(line))
    announce(decision, line)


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
