"""The final scores, revealed from last to first."""

from collections.abc import Mapping

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.parts import Hook, part
from spacequest.engine.sections import public
from spacequest.rules import flow
from spacequest.rules.board import holdings, team_name, teams
from spacequest.rules.cards import wealth
from spacequest.rules.flow import DRUM_ROLL, SCORING, Outcome, Stage, War
from spacequest.rules.words import counted, listed

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


@frozen
class ScoreLine:
    label: str
    amount: int


@frozen
class Standing:
    team: str
    #: 1 is the winner. Teams that nothing separates share a place.
    place: int
    score: int
    lines: tuple[ScoreLine, ...]


#: The arithmetic of a team's score.
SCORE_LINES: Hook[tuple[ScoreLine, ...], str] = Hook()
#: Settles equal scores, before the number of planets does. Higher wins.
TIE_BREAK: Hook[int, str] = Hook()


@frozen
class Scores:
    #: Last place first.
    standings: tuple[Standing, ...] = ()
    shown: int = 0
    finished: bool = False


@frozen
class ResultView:
    outcome: Outcome
    #: Those revealed so far, last place first.
    standings: tuple[Standing, ...]
    finished: bool


@event("scoring.counted")
class Counted(Event):
    standings: tuple[Standing, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Scores(self.standings))


@event("scoring.shown")
class Shown(Event):
    count: int

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Scores], shown=self.count))

    def reveals(self, team: str) -> bool:
        return True


@event("game.finished")
class Finished(Event):
    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Scores], finished=True))


def score_lines(game: Game, team: str) -> tuple[ScoreLine, ...]:
    held = ScoreLine(f"Stickers on {counted(len(holdings(game, team)), 'planet')}", wealth(game, team))
    return SCORE_LINES(game, (held,), team)


def standings(game: Game) -> tuple[Standing, ...]:
    """As the game stands, last place first."""
    lines = {team: score_lines(game, team) for team in teams(game)}
    rank = {
        team: (sum(line.amount for line in lines[team]), TIE_BREAK(game, 0, team), len(holdings(game, team)))
        for team in lines
    }
    return tuple(
        Standing(team, 1 + sum(other > rank[team] for other in rank.values()), rank[team][0], lines[team])
        for team in sorted(lines, key=rank.__getitem__)
    )


@public("result")
def result_view(game: Game) -> ResultView | None:
    outcome, scores = game[War].outcome, game[Scores]
    return ResultView(outcome, scores.standings[: scores.shown], scores.finished) if outcome else None


@part
class Scoring(Stage):
    name = SCORING
    steps = ("count", "place", "winner", "no-winner")
    placeholders = ("teams", "place", "score")
    suspense = dict.fromkeys(("place", "winner", "no-winner"), DRUM_ROLL)
    sections = (result_view,)

    def begin(self, act: Act) -> None:
        act.emit(Counted(standings(act.game)))
        flow.go(act, "count")

    def advance(self, act: Act, step: str) -> None:
        scores = act.game[Scores]
        if scores.finished:
            return
        place = scores.standings[scores.shown].place
        act.emit(Shown(sum(standing.place >= place for standing in scores.standings)))
        act.label = f"The score in {ORDINALS[place - 1]} place was shown"
        if place > 1:
            flow.go(act, "place")
        else:
            flow.go(act, "no-winner" if act.game[War].outcome == "lost" else "winner")
            act.emit(Finished())

    def facts(self, game: Game) -> Mapping[str, object]:
        scores = game[Scores]
        if not scores.shown:
            return {}
        latest = scores.standings[scores.shown - 1]
        sharing = (team_name(game, standing.team) for standing in scores.standings if standing.place == latest.place)
        return {"teams": listed(sharing), "place": ORDINALS[latest.place - 1], "score": latest.score}
