"""A team's secret orders for the present step: a number for each ship, yard or battle, sent together."""

from collections.abc import Iterable
from typing import Any

from attrs import frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Field, Form
from spacequest.engine.events import Event
from spacequest.engine.game import Game
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import team_of
from spacequest.rules.board import team_name
from spacequest.rules.flow import Floor

Picks = dict[str, int]


@frozen
class Sealed:
    """Keyed by team."""

    #: The step count that the picks were made at. They lapse with it.
    count: int = 0
    picks: Picks | None = None


@frozen
class OrdersSealed(Event):
    """Each game saves this under its own tag."""

    team: str
    count: int
    picks: dict[str, int]

    def apply(self, game: Game) -> Game:
        return game.put(Sealed(self.count, self.picks), self.team)


def sealed(game: Game, team: str) -> Picks | None:
    orders = game[Sealed, team]
    return orders.picks if orders.count == game[Floor].count else None


def seal(act: Act, saved_as: type[OrdersSealed], picks: Picks) -> None:
    team = team_of(act.seat)
    act.emit(saved_as(team, act.game[Floor].count, picks))
    act.label = f"{team_name(act.game, team)} gave its fleet orders"


@frozen
class Question:
    """What a team is asked at one step."""

    key: str
    title: str
    button: str
    fields: tuple[Field, ...]
    #: What a team that does not answer is taken to have said.
    suggested: Picks

    def prompt(self, game: Game, team: str, saved_as: type[OrdersSealed]) -> Iterable[Prompt]:
        """Its `default` is where the tablet's controls start: the orders given, or else those suggested."""
        if not self.fields:
            return ()

        def give(act: Act, answers: dict[str, Any]) -> None:
            seal(act, saved_as, {name: int(option) for name, option in answers.items()})

        given = sealed(game, team)
        standing = self.suggested if given is None else given
        return (
            Prompt(
                self.key,
                game[Floor].count,
                self.title,
                Form(self.fields, self.button),
                give,
                place="custom",
                wanted=given is None,
                given="" if given is None else "Orders sent",
                default={field.name: str(standing[field.name]) for field in self.fields},
            ),
        )

    def outcome(self, game: Game, team: str) -> Picks:
        return self.suggested | (sealed(game, team) or {})
