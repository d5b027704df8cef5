"""Seeing enemy cards: in a team's own fights, or by scouting instead of invading."""

from collections.abc import Iterator

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Option
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.parts import after
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import team_of
from spacequest.rules.board import Board, planet_name, team_name, teams
from spacequest.rules.cards import Card
from spacequest.rules.fights import Announced
from spacequest.rules.flow import Turn, TurnEnded
from spacequest.rules.news import Told
from spacequest.rules.orders import OTHER_ORDERS, OtherOrder, routes
from spacequest.rules.scenario import Rules
from spacequest.rules.words import counted, listed
from spacequest.twists.goals.record import Campaigning, CardSeen, Invaded, Report, Reports
from spacequest.twists.goals.settings import GoalsSettings
from spacequest.twists.goals.worlds import pay_income, world_of

SCOUT = "scout"
LOOK = "goals.look"


@frozen
class Scouts:
    """Keyed by team: the cards it may still look at this turn, and those it has."""

    left: int = 0
    visited: tuple[int, ...] = ()


@event("goals.scouts-sent")
class ScoutsSent(Event):
    team: str
    cards: int

    def apply(self, game: Game) -> Game:
        done = game[Campaigning, self.team]
        return game.put(evolve(done, scoutings=done.scoutings + 1), self.team).put(Scouts(self.cards), self.team)


@event("goals.scouted")
class Scouted(Event):
    team: str
    planet: int

    def apply(self, game: Game) -> Game:
        scouts = game[Scouts, self.team]
        return game.put(Scouts(scouts.left - 1, (*scouts.visited, self.planet)), self.team)


def _send(act: Act, team: str) -> str:
    act.emit(ScoutsSent(team, act.game[GoalsSettings].cards_scouted))
    pay_income(act, team, world_of(act.game, team).per_scouting)
    return f"{team_name(act.game, team)} sent out scouts."


def _offer(game: Game, orders: tuple[OtherOrder, ...], team: str) -> tuple[OtherOrder, ...]:
    label = f"Scout {counted(game[GoalsSettings].cards_scouted, 'enemy card')}"
    return (*orders, OtherOrder(Option(SCOUT, label, quiet=True), _send))


def _targets(game: Game, team: str) -> list[Option]:
    """The most useful first: cards never seen, and among them those the team could invade."""
    scouts, owners = game[Scouts, team], game[Board].owners
    if not scouts.left:
        return []
    seen = {report.planet: report.turn for report in game[Reports, team].seen}
    near = {target for _, target in routes(game, team)}
    enemy = (planet for planet, owner in enumerate(owners) if owner != team and planet not in scouts.visited)
    return [
        Option(
            str(planet),
            planet_name(game, planet),
            f"Seen in turn {seen[planet]}" if planet in seen else "In reach" if planet in near else "Far away",
            owners[planet],
            planet,
        )
        for planet in sorted(enemy, key=lambda planet: (planet in seen, planet not in near))
    ]


def _look(act: Act, team: str, chosen: str) -> None:
    game, planet = act.game, int(chosen)
    strengths = game[Card, planet].strengths
    act.emit(Scouted(team, planet))
    act.emit(CardSeen(team, game[Board].owners[planet], Report(planet, strengths, game[Turn].number)))
    card = listed(f"{held} {name}" for held, name in zip(strengths, game[Rules].strengths, strict=True))
    act.emit(Told(f"Your scouts saw {planet_name(game, planet)}: {card}.", team))


def _answer(act: Act, chosen: str) -> None:
    team = team_of(act.seat)
    _look(act, team, chosen)
    act.label = f"{team_name(act.game, team)} scouted a planet"


def scouting_prompts(game: Game, team: str) -> Iterator[Prompt]:
    if targets := _targets(game, team):
        left = game[Scouts, team].left
        text = f"{counted(left, 'card')} left to see. Nobody is told which."
        choice = Choice(tuple(targets), instant=True)
        yield Prompt(LOOK, game[Turn].number * 100 + left, "Where will you scout?", choice, _answer, text, wanted=True)


def _scouts_return(act: Act, _: TurnEnded) -> None:
    for team in teams(act.game):
        while targets := _targets(act.game, team):
            _look(act, team, targets[0].id)


def _on_invasion(act: Act, announced: Announced) -> None:
    attacker, defender = announced.duel.attacker, announced.duel.defender
    act.emit(Invaded(attacker.team))
    for ours, theirs in ((attacker, defender), (defender, attacker)):
        assert theirs.planet is not None
        act.emit(CardSeen(ours.team, theirs.team, Report(theirs.planet, theirs.strengths, act.game[Turn].number)))


ATTACHMENTS = (OTHER_ORDERS.by(_offer), after(Announced, _on_invasion), after(TurnEnded, _scouts_return))
