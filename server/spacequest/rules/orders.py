"""A round of invasions: the order of play, and each team's secret order."""

from collections.abc import Callable
from typing import Literal

from attrs import evolve, field, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Option
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game, derived
from spacequest.engine.parts import Hook
from spacequest.engine.words import Phrase
from spacequest.rules.board import Atlas, Board, can_be_taken, holdings, in_reach, team_name
from spacequest.rules.flow import Floor
from spacequest.rules.secret_choice import Question, SecretChoice

PEACE = "peace"

Status = Literal["planning", "ready", "called", "done"]


@frozen
class Round:
    order: tuple[str, ...] = ()
    #: How many of them have been called.
    called: int = 0

    @property
    def team(self) -> str:
        """The one called last."""
        return self.order[self.called - 1] if self.called else ""

    @property
    def uncalled(self) -> tuple[str, ...]:
        return self.order[self.called :]


@frozen
class Order:
    option: str
    #: Who held its target when it was given.
    against: str = field(default="", eq=False)


@frozen
class OtherOrder:
    """Something a module lets a team do instead of invading."""

    option: Option
    #: Does it for the team, and returns the sentence that the room is told.
    carry_out: Callable[[Act, str], str]


OTHER_ORDERS: Hook[tuple[OtherOrder, ...], str] = Hook()


@event("invasions.round-opened")
class RoundOpened(Event):
    order: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Round(self.order))

    def reveals(self, team: str) -> bool:
        return not team


@event("invasions.called")
class Called(Event):
    team: str

    def apply(self, game: Game) -> Game:
        playing = game[Round]
        return game.put(evolve(playing, called=playing.order.index(self.team) + 1))

    def reveals(self, team: str) -> bool:
        return team == self.team


@event("invasions.carried-out")
class CarriedOut(Event):
    team: str
    option: str

    def reveals(self, team: str) -> bool:
        return team == self.team


def open_round(act: Act) -> None:
    """The order is drawn once, and rotates with each round."""
    last = act.game[Round].order
    act.emit(RoundOpened((*last[1:], last[0]) if last else tuple(act.dice.shuffled(act.game[Atlas].teams))))


def routes(game: Game, team: str) -> list[tuple[int, int]]:
    """Every legal invasion, as (from, to)."""
    owners = game[Board].owners
    return [
        (source, target)
        for source in holdings(game, team)
        for target in in_reach(game, source)
        if owners[target] != team and can_be_taken(game, target)
    ]


def _invasion(game: Game, source: int, target: int) -> Option:
    atlas = game[Atlas]
    near = target in atlas.beside(source)
    return Option(
        f"{source}>{target}",
        atlas.names[target],
        f"Next to {atlas.names[source]}" if near else f"By accelerator from {atlas.names[source]}",
        team=game[Board].owners[target],
        planet=target,
        origin=source,
        confirm=f"Invade {atlas.names[target]} from {atlas.names[source]}",
    )


@derived
def options(game: Game, team: str) -> dict[str, Option]:
    """What a team may order now: neighbours first, peace last."""
    beside = game[Atlas].beside
    nearest_first = sorted(routes(game, team), key=lambda route: route[1] not in beside(route[0]))
    offered = [
        *(_invasion(game, *route) for route in nearest_first),
        *(other.option for other in OTHER_ORDERS(game, (), team)),
        Option(PEACE, "Stay at peace this turn", quiet=True),
    ]
    return {option.id: option for option in offered}


@derived
def _must_order(game: Game, team: str) -> tuple[bool, int | None]:
    """Whether it may still give an order, and by when. Apart, so that most steps rebuild no prompt."""
    if game[Floor].step == "called" and team == game[Round].team:
        return True, game[Floor].ends_at
    return team in game[Round].uncalled, None


def _why_spoiled(game: Game, order: Order, option: Option | None) -> str:
    if not option:
        return "The map has changed, so your order no longer works. Choose again."
    if order.against in ("", option.team):
        return ""
    return f"{option.label} now belongs to {team_name(game, option.team)}, so your order is off. Choose again."


def _who_to_invade(game: Game, team: str) -> Question[Order] | None:
    asked, deadline = _must_order(game, team)
    # A team left with nothing but peace is asked only if it has already been called.
    if not asked or (len(legal := options(game, team)) == 1 and team in game[Round].uncalled):
        return None
    given = ORDERS.given(game, team)
    return Question(
        "Who will you invade?",
        Choice(tuple(legal.values())),
        Order(PEACE),
        keep=lambda option: Order(option, legal[option].team),
        spoiled=_why_spoiled(game, given, legal.get(given.option)) if given else "",
        deadline=deadline,
    )


ORDERS: SecretChoice[Order] = SecretChoice(
    "invasions.order",
    Order,
    ("plan",),
    _who_to_invade,
    # Its slips are no secret, so they have a sheet of their own.
    ballot=lambda game: None,
    label=Phrase("invasions.ordered", "{team} gave its order"),
    stays_open=True,
    saved_as=("invasions.drafted", "order"),
)
