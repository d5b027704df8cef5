"""The goals that are face up, and checking them at each bell."""

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, RevealsAll, RevealsChance, event, react_to
from spacequest.rules.telling.news import Told
from spacequest.stages.flow import TurnEnded
from spacequest.stages.teams import team_name, teams
from spacequest.twists.goals.markers import Markers
from spacequest.twists.goals.measures import MEASURES, measure
from spacequest.twists.goals.settings import Goal, GoalsSettings, has_invasions, is_solo, racers

FEWEST_GOALS = 3
MOST_GOALS = 7
CLAIMED = Phrase("goals.claimed", "{teams} claimed {goal}.")


@frozen
class FaceUp:
    goal: str
    #: The turn whose bell closed it.
    closed_in: int | None = None
    claimed_by: tuple[str, ...] = ()


@frozen
class Race:
    goals: tuple[FaceUp, ...] = ()

    @property
    def open(self) -> tuple[str, ...]:
        return tuple(card.goal for card in self.goals if card.closed_in is None)

    def claimed_in(self, turn: int) -> tuple[FaceUp, ...]:
        return tuple(card for card in self.goals if card.claimed_by and card.closed_in == turn)


@frozen
class Posted:
    """Keyed by goal: each racer's progress at the last bell."""

    progress: tuple[int, ...] = ()


@event("goals.dealt")
class GoalsDealt(RevealsChance):
    goals: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Race(tuple(map(FaceUp, self.goals))))


@event("goals.checked")
class Checked(RevealsAll):
    goal: str
    progress: tuple[int, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Posted(self.progress), self.goal)


def _close(game: Game, closed: FaceUp) -> Game:
    return game.put(Race(tuple(closed if card.goal == closed.goal else card for card in game[Race].goals)))


@event("goals.claimed")
class Claimed(Event):
    goal: str
    turn: int
    teams: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        for team in self.teams:
            markers = game[Markers, team]
            game = game.put(evolve(markers, earned=markers.earned + 1), team)
        return _close(game, FaceUp(self.goal, self.turn, self.teams))


@event("goals.lapsed")
class Lapsed(Event):
    """Nobody can claim it any more."""

    goal: str
    turn: int

    def apply(self, game: Game) -> Game:
        return _close(game, FaceUp(self.goal, self.turn))


def goals_to_deal(game: Game) -> int:
    usual = FEWEST_GOALS if is_solo(game) else min(MOST_GOALS, len(teams(game)) + 2)
    dealt = game[GoalsSettings].dealt
    return usual if dealt is None else dealt


def deal_goals(decision: Decision) -> None:
    game = decision.game
    deck = game[GoalsSettings].deck.items()
    possible = (key for key, goal in deck if has_invasions(game) or not MEASURES[goal.measure].needs_invasions)
    decision.emit(GoalsDealt(tuple(decision.dice.shuffled(possible)[: goals_to_deal(game)])))


def progress(game: Game, team: str, goal: Goal) -> int:
    """From 0 to what the goal needs: the margin is nobody's business."""
    return max(0, min(goal.need, measure(game, team, goal)))


def last_turn_for(game: Game, goal: Goal) -> int | None:
    return goal.solo_by if is_solo(game) else None


def claim_words(game: Game, card: FaceUp) -> str:
    name = game[GoalsSettings].deck[card.goal].name
    return CLAIMED(teams=tuple(team_name(game, team) for team in card.claimed_by), goal=name)


def _check(decision: Decision, ended: TurnEnded) -> None:
    game, turn = decision.game, ended.number
    for key in game[Race].open if turn else ():
        goal = game[GoalsSettings].deck[key]
        reached = {team: progress(game, team, goal) for team in racers(game)}
        decision.emit(Checked(key, tuple(reached.values())))
        if winners := tuple(team for team, count in reached.items() if count == goal.need and team in teams(game)):
            decision.emit(Claimed(key, turn, winners))
            decision.emit(Told(claim_words(game, FaceUp(key, turn, winners))))
        elif turn >= (last_turn_for(game, goal) or turn + 1):
            decision.emit(Lapsed(key, turn))


ATTACHMENTS = (react_to(TurnEnded, _check),)
