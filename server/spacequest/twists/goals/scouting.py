"""Seeing enemy cards: in a team's own fights, or by scouting instead of invading."""

from collections.abc import Iterator

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, Prompt, event, react_to, tr
from spacequest.engine.asks import Choice, Option
from spacequest.engine.seats import team_of
from spacequest.rules.cards.planets import Card
from spacequest.rules.invasions.fights import Announced
from spacequest.rules.invasions.orders import OTHER_ORDERS, OtherOrder, routes
from spacequest.rules.map.board import Board, planet_name
from spacequest.rules.telling.news import Told
from spacequest.settings import Rules
from spacequest.stages.flow import Turn, TurnEnded
from spacequest.stages.teams import empires, team_name
from spacequest.twists.goals.record import Campaigning, CardSeen, Invaded, SeenCard, SeenCards
from spacequest.twists.goals.settings import GoalsSettings
from spacequest.twists.goals.worlds import pay_income, world_of

SCOUT = "scout"
LOOK = "goals.look"

SCOUTS_SAW = Phrase("goals.scouts-saw", "Your scouts saw {planet}: {card}.")
SCOUTED_PLANET = Phrase("goals.scouted-planet", "{team} scouted a planet")
SCOUTS_SENT = Phrase("goals.scouts-sent", "{team} sent out scouts.")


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


def _send(decision: Decision, team: str) -> str:
    decision.emit(ScoutsSent(team, decision.game[GoalsSettings].cards_scouted))
    pay_income(decision, team, world_of(decision.game, team).per_scouting)
    return SCOUTS_SENT(team=team_name(decision.game, team))


def _offer(game: Game, orders: tuple[OtherOrder, ...], team: str) -> tuple[OtherOrder, ...]:
    label = tr("Scout {count} enemy card", "Scout {count} enemy cards", count=game[GoalsSettings].cards_scouted)
    return (*orders, OtherOrder(Option(SCOUT, label, quiet=True), _send))


def _targets(game: Game, team: str) -> list[Option]:
    """The most useful first: cards never seen, and among them those the team could invade."""
    scouts, owners = game[Scouts, team], game[Board].owners
    if not scouts.left:
        return []
    seen = {report.planet: report.turn for report in game[SeenCards, team].seen}
    near = {target for _, target in routes(game, team)}
    enemy = (planet for planet, owner in enumerate(owners) if owner != team and planet not in scouts.visited)
    return [
        Option(
            str(planet),
            planet_name(game, planet),
            tr("Seen in turn {turn}", turn=seen[planet])
            if planet in seen
            else tr("In reach")
            if planet in near
            else tr("Far away"),
            owners[planet],
            planet,
        )
        for planet in sorted(enemy, key=lambda planet: (planet in seen, planet not in near))
    ]


def _look(decision: Decision, team: str, chosen: str) -> None:
    game, planet = decision.game, int(chosen)
    strengths = game[Card, planet].strengths
    decision.emit(Scouted(team, planet))
    decision.emit(CardSeen(team, game[Board].owners[planet], SeenCard(planet, strengths, game[Turn].number)))
    card = tuple(
        tr("{number} {strength}", number=held, strength=name)
        for held, name in zip(strengths, game[Rules].strengths, strict=True)
    )
    decision.emit(Told(SCOUTS_SAW(planet=planet_name(game, planet), card=card), team))


def _answer(decision: Decision, chosen: str) -> None:
    team = team_of(decision.seat)
    _look(decision, team, chosen)
    decision.label = SCOUTED_PLANET(team=team_name(decision.game, team))


def scouting_prompts(game: Game, team: str) -> Iterator[Prompt]:
    if targets := _targets(game, team):
        left = game[Scouts, team].left
        text = tr(
            "{count} card left to see. Nobody is told which.",
            "{count} cards left to see. Nobody is told which.",
            count=left,
        )
        choice = Choice(tuple(targets), instant=True)
        yield Prompt(
            LOOK, game[Turn].number * 100 + left, tr("Where will you scout?"), choice, _answer, text, wanted=True
        )


def _scouts_return(decision: Decision, _: TurnEnded) -> None:
    for team in empires(decision.game):
        while targets := _targets(decision.game, team):
            _look(decision, team, targets[0].id)


def _on_invasion(decision: Decision, announced: Announced) -> None:
    attacker, defender = announced.duel.attacker, announced.duel.defender
    decision.emit(Invaded(attacker.team))
    for ours, theirs in ((attacker, defender), (defender, attacker)):
        assert theirs.planet is not None
        decision.emit(
            CardSeen(ours.team, theirs.team, SeenCard(theirs.planet, theirs.strengths, decision.game[Turn].number))
        )


ATTACHMENTS = (OTHER_ORDERS.by(_offer), react_to(Announced, _on_invasion), react_to(TurnEnded, _scouts_return))
