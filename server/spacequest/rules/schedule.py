"""The running order as the overseer changes it: skipping turns, adding them, and fitting them to the time left."""

from collections.abc import Iterator, Sequence
from math import floor

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Number, Option
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game, derived
from spacequest.engine.parts import PARTS, Part, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.engine.sections import private
from spacequest.rules import flow
from spacequest.rules.flow import Floor, Plan, Turn, TurnClock, Twist, War
from spacequest.rules.scenario import Rules, TurnPlan
from spacequest.rules.turns import MINUTE, ClockAdjusted
from spacequest.rules.words import counted

MOST_TURNS = 40
MINUTES_IN_A_DAY = 24 * 60
#: Minutes. Planning and five fights need the first; past the second, children run out of things to do.
SHORTEST_TURN, LONGEST_TURN = 4, 12
ADDED_TURN = TurnPlan(7)
#: Minutes allowed for each step of the opening, and for the scores and prizes.
OPENING_STEP, ENDING = 1.25, 5

Turns = Sequence[TurnPlan]


@frozen
class Supper:
    #: On the overseer's own watch, in minutes after midnight. The game never reads a wall clock.
    at: int | None = None


@frozen
class Replans:
    """Goes up with every change of plan, so that a doubled tap cannot skip two turns."""

    count: int = 0


@frozen
class PlannedTurn:
    minutes: float
    #: The titles of the stages that play in it.
    stages: tuple[str, ...]


@frozen
class Timing:
    #: Minutes still to play once this turn's clock has run out.
    to_come: float
    finish_by: int | None = None


@event("schedule.changed")
class PlanChanged(Event):
    turns: tuple[TurnPlan, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Plan(self.turns)).put(Replans(game[Replans].count + 1))


@event("schedule.end-set")
class EndSet(Event):
    at: int

    def apply(self, game: Game) -> Game:
        return game.put(Supper(self.at))


def _twists(turns: Turns) -> Iterator[tuple[Twist, list[int]]]:
    """Each twist, with the places in `turns` at which it plays."""
    for place, turn in enumerate(turns):
        if isinstance(twist := PARTS.get(turn.twist), Twist):
            yield twist, [place + later for later in twist.plays_in]


def _skipped_with(turns: Turns, place: int) -> list[int]:
    """The places that go if this one is skipped: none if it must stay, and all of a twist's if it begins one."""
    going = [place]
    for twist, places in _twists(turns):
        if place == places[0] and not twist.is_finale:
            going = places
        elif places[0] <= place <= places[-1]:
            return []
    # Taking out a twist's later turns must not close up another's.
    others = (places for _, places in _twists(turns) if places != going)
    tangled = any(places[0] <= gone <= places[-1] for places in others for gone in going)
    return [] if tangled or len(going) == len(turns) else going


def _room_at(turns: Turns, place: int) -> bool:
    """Whether a turn can be put in at this place: not inside a twist that spans turns, and not after a finale."""
    blocked = (places[0] < place and (place <= places[-1] or twist.is_finale) for twist, places in _twists(turns))
    return len(turns) < MOST_TURNS and not any(blocked)


def _plain(turns: Turns, played: int) -> list[int]:
    """The places of the turns to come in which no twist plays."""
    twisted = {place for _, places in _twists(turns) for place in places}
    return [place for place in range(played, len(turns)) if place not in twisted]


def _length(turns: Turns) -> float:
    return sum(turn.minutes for turn in turns)


def fitted(turns: Turns, played: int, minutes: float) -> tuple[TurnPlan, ...]:
    """The running order whose turns to come best fill `minutes`.

    Twists keep their length. Plain turns share what is left, and the latest are dropped when each would be too short.
    """
    plan = list(turns)
    while plain := _plain(plan, played):
        spare = minutes - _length(plan[played:]) + _length([plan[place] for place in plain])
        floors = [min(SHORTEST_TURN, plan[place].minutes) for place in plain]
        spared = [place for place in plain if _skipped_with(plan, place)]
        if spare < sum(floors) and spared:
            del plan[spared[-1]]
            continue
        # Half a minute at a time to whichever is furthest below its own length, so the turns keep their proportions.
        lengths = dict(zip(plain, floors, strict=True))
        for _ in range(floor((spare - sum(floors)) * 2)):
            growing = [place for place in plain if lengths[place] + 0.5 <= max(LONGEST_TURN, plan[place].minutes)]
            if not growing:
                break
            lengths[min(growing, key=lambda place: lengths[place] / plan[place].minutes)] += 0.5
        return tuple(evolve(turn, minutes=lengths.get(place, turn.minutes)) for place, turn in enumerate(plan))
    return tuple(plan)


def _outside_turns(game: Game) -> float:
    """Minutes left of the opening, and for the ending."""
    steps, step = game[Rules].opening, "" if game[Turn].number else game[Floor].step
    return ENDING + (OPENING_STEP * (len(steps) - steps.index(step)) if step in steps else 0)


@private("plan", OVERSEER)
def plan_view(game: Game, seat: str) -> tuple[PlannedTurn, ...]:
    return tuple(
        PlannedTurn(turn.minutes, tuple(flow.stage_named(name).title for name in flow.agenda(game, number)))
        for number, turn in enumerate(game[Plan].turns, 1)
    )


@private("timing", OVERSEER)
def timing(game: Game, seat: str) -> Timing | None:
    if game[War].outcome:
        return None
    return Timing(_length(game[Plan].turns[game[Turn].number :]) + _outside_turns(game), game[Supper].at)


def _fit(act: Act, minutes: int) -> None:
    game = act.game
    turns, played = game[Plan].turns, game[Turn].number
    on_clock = max(0, (game[TurnClock].ends_at or 0) - act.now) / MINUTE
    available = minutes - on_clock - _outside_turns(game)
    plan = fitted(turns, played, available)
    # As a last resort the present turn gives up its building time. The bell still waits for the fights.
    present_is_plain = played - 1 in _plain(turns, 0)
    cut = min(on_clock - 1, _length(plan[played:]) - available) if present_is_plain else 0
    if plan == turns and cut <= 0:
        late = _length(plan[played:]) > available
        raise Refusal(
            "Only twists and the ending are left to cut, and they keep their time. Skip a twist, or finish later."
            if late
            else "The turns already fill the time as well as they can. You can add a turn."
        )
    act.emit(PlanChanged(plan))
    if cut > 0:
        act.emit(ClockAdjusted(-round(cut * MINUTE)))
    dropped = len(turns) - len(plan)
    act.label = "The turns were fitted to the time" + (f", leaving out {counted(dropped, 'turn')}" if dropped else "")


def _skip(act: Act, place: str) -> None:
    turns = act.game[Plan].turns
    going = _skipped_with(turns, int(place))
    act.emit(PlanChanged(tuple(turn for n, turn in enumerate(turns) if n not in going)))
    act.label = "The running order was shortened"


def _add(act: Act, place: str) -> None:
    turns = act.game[Plan].turns
    act.emit(PlanChanged((*turns[: int(place)], ADDED_TURN, *turns[int(place) :])))
    act.label = "A turn was added"


@derived
def _editing_prompts(game: Game) -> tuple[Prompt, ...]:
    """An option's id is a place in the running order, counted from 0."""
    turns, played = game[Plan].turns, game[Turn].number
    going = {place: _skipped_with(turns, place) for place in range(played, len(turns))}
    skips = tuple(Option(str(n), "Skip" if len(gone) == 1 else "Skip every part") for n, gone in going.items() if gone)
    adds = tuple(Option(str(n), "Add a turn") for n in range(played, len(turns) + 1) if _room_at(turns, n))
    return tuple(
        Prompt(key, game[Replans].count, title, Choice(options, instant=True), then, place="custom")
        for key, title, options, then in (
            ("schedule.skip", "Skip a turn", skips, _skip),
            ("schedule.add", "Add a turn", adds, _add),
        )
        if options
    )


FINISH_BY = Prompt(
    "schedule.finish-by",
    0,
    "Finish by",
    Number(0, MINUTES_IN_A_DAY - 1),
    lambda act, at: act.emit(EndSet(at)),
    place="custom",
    aside=True,
)
FIT = Prompt("schedule.fit", 0, "Fit the turns to the minutes left", Number(0, MINUTES_IN_A_DAY), _fit, place="custom")


@part
class Schedule(Part):
    name = "schedule"
    serves = (OVERSEER,)
    sections = (plan_view, timing)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if not game[War].outcome:
            yield from (FINISH_BY, FIT, *_editing_prompts(game))
