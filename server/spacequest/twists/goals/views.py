"""What the room and each team are shown of the goals."""

from typing import Literal

from attrs import frozen

from spacequest.engine import Game, private, public
from spacequest.engine.asks import Cells
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.rules.map.board import Board
from spacequest.twists.goals.markers import Markers
from spacequest.twists.goals.measures import MEASURES, wording
from spacequest.twists.goals.race import Posted, Race, last_turn_for, progress
from spacequest.twists.goals.record import Gains, SeenCard, SeenCards
from spacequest.twists.goals.scouting import Scouts
from spacequest.twists.goals.settings import Condition, Goal, GoalsSettings, World, has_invasions, racers
from spacequest.twists.goals.worlds import Home, power, world_of


@frozen
class GoalCard:
    name: str
    text: str
    icon: str
    condition: Condition
    #: The room sees its progress as it happens, and not only at each bell.
    live: bool
    last_turn: int | None = None
    closed_in: int | None = None
    claimed_by: tuple[str, ...] = ()


@frozen
class WorldCard:
    team: str
    name: str
    side: Literal["military", "peaceful"]
    power: str


@frozen
class GoalsView:
    racers: tuple[str, ...]
    goals: tuple[GoalCard, ...]
    worlds: tuple[WorldCard, ...]
    specialist_from: int
    marker_discount: int
    #: 0 where there are no invasions to spend one in.
    marker_bonus: int
    marker_stickers: int
    marker_score: int


@frozen
class OwnGoals:
    #: For each goal, in order.
    progress: tuple[int, ...]
    markers: int
    on_counter: int
    #: Every sticker the team has added in play.
    added: Cells
    #: The planets its latest scouts have looked at.
    scouted: tuple[int, ...]
    world: World


def _face_up(game: Game) -> list[Goal]:
    return [game[GoalsSettings].deck[card.goal] for card in game[Race].goals]


def _is_live(game: Game, goal: Goal) -> bool:
    return game[GoalsSettings].open_progress or MEASURES[goal.measure].public


@public("goals")
def goals_view(game: Game) -> GoalsView:
    settings = game[GoalsSettings]
    goals = tuple(
        GoalCard(
            goal.name,
            wording(game, goal),
            MEASURES[goal.measure].icon,
            Condition(goal.measure, goal.need, goal.strengths),
            _is_live(game, goal),
            last_turn_for(game, goal),
            card.closed_in,
            card.claimed_by,
        )
        for card, goal in zip(game[Race].goals, _face_up(game), strict=True)
    )
    homes = ((team, settings.worlds.get(game[Home, team].world)) for team in racers(game))
    return GoalsView(
        racers(game),
        goals,
        tuple(WorldCard(team, world.name, world.side, power(game, world)) for team, world in homes if world),
        settings.specialist_from,
        settings.marker_discount,
        settings.marker_bonus * has_invasions(game),
        settings.marker_stickers,
        settings.marker_score,
    )


@public("goal_race")
def goal_race(game: Game) -> tuple[tuple[int, ...], ...]:
    """For each goal, each racer's progress. What rests on secret cards or trades is as it was at the last bell."""
    return tuple(
        tuple(progress(game, team, goal) for team in racers(game))
        if card.closed_in is None and _is_live(game, goal)
        else game[Posted, card.goal].progress or (0,) * len(racers(game))
        for card, goal in zip(game[Race].goals, _face_up(game), strict=True)
    )


@private("own_goals", TEAM)
def own_goals(game: Game, seat: str) -> OwnGoals:
    team = team_of(seat)
    markers = game[Markers, team]
    reached = tuple(progress(game, team, goal) for goal in _face_up(game))
    return OwnGoals(
        reached,
        markers.in_hand,
        markers.on_counter,
        game[Gains, team].stickers,
        game[Scouts, team].visited,
        world_of(game, team),
    )


@private("spy_reports", TEAM)
def spy_reports(game: Game, seat: str) -> tuple[SeenCard, ...]:
    team = team_of(seat)
    return tuple(report for report in game[SeenCards, team].seen if game[Board].owners[report.planet] != team)


@private("markers_kept", OVERSEER)
def markers_kept(game: Game, seat: str) -> tuple[int, ...]:
    return tuple(game[Markers, team].kept for team in racers(game))


SECTIONS = (goals_view, goal_race, own_goals, spy_reports, markers_kept)
