"""A round of invasions: the order of play, and each team's secret order."""

from collections.abc import Callable
from typing import Literal

from attrs import evolve, field, frozen

from spacequest.engine import Decision, Event, Game, Hook, Phrase, RevealsChance, RevealsOwn, derived, event, tr
from spacequest.engine.asks import Choice, Option
from spacequest.rules.map.board import Atlas, Board, can_be_taken, holdings, in_reach
from spacequest.rules.secret_choice import Question, SecretChoice
from spacequest.stages.flow import CurrentStep, step_of
from spacequest.stages.teams import team_name, teams

PEACE = "peace"

Status = Literal["planning", "ready", "called", "done"]


@frozen
class OrderOfPlay:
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
class InvasionOrder:
    option: str
    #: Who held its target when it was given.
    against: str = field(default="", eq=False)
    #: The team went ahead in spite of a warning.
    warned: bool = field(default=False, eq=False)


@frozen
class OtherOrder:
    """Something a module lets a team do instead of invading."""

    option: Option
    #: Does it for the team, and returns the sentence that the room is told.
    carry_out: Callable[[Decision, str], str]


OTHER_ORDERS: Hook[tuple[OtherOrder, ...], str] = Hook()
#: By rival, what a team is told before it orders an attack on them.
ATTACK_WARNINGS: Hook[dict[str, str], str] = Hook()


@event("invasions.round-opened")
class RoundOpened(RevealsChance):
    order: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(OrderOfPlay(self.order))


@event("invasions.reordered")
class Reordered(Event):
    order: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[OrderOfPlay], order=self.order))


@event("invasions.called")
class Called(RevealsOwn):
    team: str

    def apply(self, game: Game) -> Game:
        playing = game[OrderOfPlay]
        return game.put(evolve(playing, called=playing.order.index(self.team) + 1))


@event("invasions.carried-out")
class CarriedOut(RevealsOwn):
    team: str
    option: str


def open_round(decision: Decision) -> None:
    """The order is drawn once, and rotates with each round."""
    last, playing = decision.game[OrderOfPlay].order, teams(decision.game)
    order = (*last[1:], last[0]) if last else decision.dice.shuffled(playing)
    decision.emit(RoundOpened(tuple(team for team in dict.fromkeys((*order, *playing)) if team in playing)))


def follow_attendance(decision: Decision, _: object) -> None:
    """A team that leaves is not called, and one that comes back is called last."""
    so_far, playing = decision.game[OrderOfPlay], teams(decision.game)
    if step_of(decision.game, ORDERS.stage):
        done = so_far.order[: so_far.called]
        to_call = (team for team in (*so_far.uncalled, *playing) if team in playing)
        decision.emit(Reordered(tuple(dict.fromkeys((*done, *to_call)))))


def routes(game: Game, team: str) -> list[tuple[int, int]]:
    """Every legal invasion, as (from, to)."""
    owners = game[Board].owners
    return [
        (source, target)
        for source in holdings(game, team)
        for target in in_reach(game, source)
        if owners[target] != team and owners[target] in teams(game) and can_be_taken(game, target)
    ]


def _invasion(game: Game, source: int, target: int, warnings: dict[str, str]) -> Option:
    atlas = game[Atlas]
    near, origin = target in atlas.beside(source), atlas.names[source]
    return Option(
        f"{source}>{target}",
        atlas.names[target],
        tr("Next to {planet}", planet=origin) if near else tr("By accelerator from {planet}", planet=origin),
        team=game[Board].owners[target],
        planet=target,
        origin=source,
        confirm=tr("Invade {target} from {source}", target=atlas.names[target], source=origin),
        warning=warnings.get(game[Board].owners[target], ""),
    )


@derived
def options(game: Game, team: str) -> dict[str, Option]:
    """What a team may order now: neighbours first, peace last."""
    beside, warnings = game[Atlas].beside, ATTACK_WARNINGS(game, {}, team)
    nearest_first = sorted(routes(game, team), key=lambda route: route[1] not in beside(route[0]))
    offered = [
        *(_invasion(game, *route, warnings) for route in nearest_first),
        *(other.option for other in OTHER_ORDERS(game, (), team)),
        Option(PEACE, tr("Stay at peace this turn"), quiet=True),
    ]
    return {option.id: option for option in offered}


@derived
def _must_order(game: Game, team: str) -> tuple[bool, int | None]:
    """Whether it may still give an order, and by when. Apart, so that most steps rebuild no prompt."""
    if game[CurrentStep].step == "called" and team == game[OrderOfPlay].team:
        return True, game[CurrentStep].ends_at
    return team in game[OrderOfPlay].uncalled, None


def _why_spoiled(game: Game, order: InvasionOrder, option: Option | None) -> str:
    if not option:
        return tr("The map has changed, so your order no longer works. Choose again.")
    if order.against not in ("", option.team):
        return tr(
            "{planet} now belongs to {team}, so your order is off. Choose again.",
            planet=option.label,
            team=team_name(game, option.team),
        )
    if option.warning and not order.warned:
        return tr(
            "Things have changed with {team}, so your order is off. Choose again.", team=team_name(game, option.team)
        )
    return ""


def _who_to_invade(game: Game, team: str) -> Question[InvasionOrder] | None:
    asked, deadline = _must_order(game, team)
    # A team left with nothing but peace is asked only if it has already been called.
    if not asked or (len(legal := options(game, team)) == 1 and team in game[OrderOfPlay].uncalled):
        return None
    given = ORDERS.given(game, team)
    return Question(
        tr("Who will you invade?"),
        Choice(tuple(legal.values())),
        InvasionOrder(PEACE),
        keep=lambda option: InvasionOrder(option, legal[option].team, bool(legal[option].warning)),
        spoiled=_why_spoiled(game, given, legal.get(given.option)) if given else "",
        deadline=deadline,
    )


ORDERS: SecretChoice[InvasionOrder] = SecretChoice(
    "invasions.order",
    InvasionOrder,
    ("plan",),
    _who_to_invade,
    # Its slips are no secret, so they have a sheet of their own.
    ballot=lambda game: None,
    label=Phrase("invasions.ordered", "{team} gave their order"),
    stays_open=True,
    saved_as=("invasions.drafted", "order"),
)
