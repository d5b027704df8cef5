"""Quiet words for the overseer about a team that is having a bad evening, and relief for it."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from spacequest.engine import (
    Decision,
    Event,
    Game,
    Hook,
    Part,
    Phrase,
    Prompt,
    derived,
    event,
    private,
    react_to,
    tr,
)
from spacequest.engine.asks import Choice, Field, Form, Number, Option
from spacequest.engine.seats import OVERSEER
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.purse import grant
from spacequest.rules.invasions.fights import Announced
from spacequest.rules.map.board import holdings
from spacequest.rules.station.trade import Ledger, Station
from spacequest.rules.telling.news import Told
from spacequest.stages.flow import Turn, War
from spacequest.stages.teams import all_teams, team_name, team_options, teams

NAME = "fairness"
#: Ganged up on: attacked by this many different teams within so many turns, counting the present one.
GANG, GANG_TURNS = 3, 3
FEW_PLANETS = 2
RELIEF = Number(1, 20, tuple(Option(str(count), str(count), amount=count) for count in (2, 4, 6)))

#: Sentences on how the finale stands. Asked only when the overseer looks.
OUTLOOK: Hook[tuple[str, ...], None] = Hook()
#: What else is going badly for a team.
WORRIES: Hook[tuple[str, ...], str] = Hook()

SUPPLY_SHIP_REACHED = Phrase(
    "fairness.supply-ship-reached",
    "A supply ship has reached you with {count} sticker.",
    "A supply ship has reached you with {count} stickers.",
)
SUPPLY_SHIP_SENT = Phrase("fairness.supply-ship-sent", "A supply ship was sent")


@frozen
class Attacks:
    """Keyed by the team attacked: the latest turn in which each rival did it."""

    latest: tuple[tuple[str, int], ...] = ()


@frozen
class Relief:
    """Keyed by team."""

    total: int = 0


@frozen
class Concern:
    team: str
    worries: tuple[str, ...]
    #: Stickers of relief so far.
    relief: int


@event("fairness.attack-noted")
class AttackNoted(Event):
    team: str
    by: str
    turn: int

    def apply(self, game: Game) -> Game:
        latest = dict(game[Attacks, self.team].latest) | {self.by: self.turn}
        return game.put(Attacks(tuple(latest.items())), self.team)


@event("fairness.relieved")
class Relieved(Event):
    team: str
    count: int

    def apply(self, game: Game) -> Game:
        return game.put(Relief(game[Relief, self.team].total + self.count), self.team)


def note_attack(decision: Decision, attacker: str, defender: str) -> None:
    """For any kind of combat. The story of the war counts these too."""
    decision.emit(AttackNoted(defender, attacker, decision.game[Turn].number))


def _note_invasion(decision: Decision, attack: Announced) -> None:
    note_attack(decision, attack.duel.attacker.team, attack.duel.defender.team)


def _worries(game: Game, team: str) -> Iterator[str]:
    turn = game[Turn].number
    gang = [team_name(game, rival) for rival, when in game[Attacks, team].latest if when > turn - GANG_TURNS]
    if len(gang) >= min(GANG, len(teams(game)) - 1):
        yield tr("Ganged up on by {teams}", teams=gang)
    if (held := len(holdings(game, team))) <= FEW_PLANETS:
        yield tr("Down to {count} planet", "Down to {count} planets", count=held)
    trades = game[Ledger, team].trades
    last = trades[-1].turn if trades else 0
    if game[Station].doors == "open" and not on_paper(game) and last < turn - 1:
        yield tr("Has not traded since turn {turn}", turn=last) if last else tr("Has not traded yet")


@derived
def _concern(game: Game, team: str) -> Concern:
    return Concern(team, WORRIES(game, tuple(_worries(game, team)), team), game[Relief, team].total)


@private("concerns", OVERSEER)
def concerns(game: Game, seat: str) -> tuple[Concern, ...]:
    everyone = () if game[War].outcome else (_concern(game, team) for team in teams(game))
    return tuple(concern for concern in everyone if concern.worries or concern.relief)


def _relieve(decision: Decision, answers: dict[str, Any]) -> None:
    team, count = answers["team"], answers["count"]
    decision.emit(Relieved(team, count))
    grant(decision, team, count, NAME, quietly=True)
    decision.emit(Told(SUPPLY_SHIP_REACHED(count=count), team))
    decision.label = SUPPLY_SHIP_SENT()


class Fairness(Part):
    name = NAME
    serves = (OVERSEER,)
    sections = (concerns,)
    attachments = (react_to(Announced, _note_invasion),)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if not game[War].outcome:
            steps = (
                Field("team", tr("For whom?"), Choice(team_options(game))),
                Field("count", tr("How many stickers?"), RELIEF),
            )
            sent = sum(game[Relief, team].total for team in all_teams(game))
            yield Prompt(
                "fairness.relief", sent, tr("Grant relief"), Form(steps, tr("Send relief")), _relieve, place="custom"
            )
