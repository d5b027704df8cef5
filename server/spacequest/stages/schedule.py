"""The running order as the overseer changes it: skipping turns, adding them, and fitting them to the time left."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Part, Phrase, Prompt, Refusal, derived, event, private, tr
from spacequest.engine.asks import Choice, Field, Form, Number, Option
from spacequest.engine.parts import ActiveParts
from spacequest.engine.seats import OVERSEER
from spacequest.settings import Rules, Scenario, TurnPlan
from spacequest.stages import estimates, fitting, flow
from spacequest.stages.flow import (
    Agenda,
    Bells,
    CurrentStage,
    CurrentStep,
    RunningOrder,
    Stage,
    Turn,
    TurnClock,
    Twist,
    War,
    stage_named,
    step_of,
)
from spacequest.stages.turns import MINUTE, ClockAdjusted

MOST_TURNS = 40
MINUTES_IN_A_DAY = 24 * 60
#: In game time, which a browser can hold exactly.
LATEST = 2**53
ADDED_TURN = TurnPlan(7)
#: Minutes of play taken to have gone as planned, so that one slow turn does not set the pace.
STEADYING = 10
#: Minutes that a running turn keeps, for builders to get to the Station.
LAST_MINUTE = 1
FITTED = Phrase("schedule.fitted", "The turns were fitted to the time")

#: A turn as it was written, and the minutes that it is to last. 0 leaves it out.
Slot = tuple[TurnPlan, float]

RUNNING_ORDER_SHORTENED = Phrase("schedule.running-order-shortened", "The running order was shortened")
TURN_ADDED = Phrase("schedule.turn-added", "A turn was added")


@frozen
class FinishingTime:
    #: On the overseer's own watch, in minutes after midnight. The game never reads a wall clock.
    at: int | None = None


@frozen
class Replans:
    #: Goes up with every change of plan, so that a doubled tap cannot skip two turns.
    count: int = 0
    #: The running order with the turns that fitting left out, so that they can come back.
    slots: tuple[Slot, ...] = ()


@frozen
class PlannedTurn:
    minutes: float
    #: The titles of the stages that play in it.
    stages: tuple[str, ...]


@frozen
class Timing:
    #: Minutes still to play once this turn is over.
    to_come: float
    #: Minutes that this turn's invasions still need, whatever its clock says.
    fighting: float
    finish_by: int | None = None
    #: By how many per cent the turns have run over, which `to_come` allows for.
    slower: int = 0


@frozen
class Refitted:
    """A turn to come, and its minutes before and after. 0 is left out."""

    #: The title of the twist that plays in it, if any.
    twist: str
    before: float
    after: float


@frozen
class FitPreview:
    #: The answer to `schedule.fit` that applies this very plan.
    minutes: int
    at: int
    #: Seconds on the running turn's clock.
    clock_before: int
    clock_after: int
    turns: tuple[Refitted, ...]
    #: Minutes by which the game would still overrun. Below zero, it would end early.
    late: int
    changes: bool


@event("schedule.changed")
class PlanChanged(Event):
    turns: tuple[TurnPlan, ...]
    #: The minutes that each is to last, if not its own. 0 leaves it out.
    lengths: tuple[float, ...] = ()

    def apply(self, game: Game) -> Game:
        slots = tuple(zip(self.turns, self.lengths or [turn.minutes for turn in self.turns], strict=True))
        plan = RunningOrder(tuple(evolve(turn, minutes=length) for turn, length in slots if length))
        return game.put(plan).put(Replans(game[Replans].count + 1, slots))


@event("schedule.end-set")
class EndSet(Event):
    at: int

    def apply(self, game: Game) -> Game:
        return game.put(FinishingTime(self.at))


def _slots(game: Game) -> list[Slot]:
    return list(game[Replans].slots or ((turn, turn.minutes) for turn in game[RunningOrder].turns))


def _places(slots: list[Slot]) -> list[int]:
    """Where each turn of the plan is among the slots."""
    return [place for place, (_, length) in enumerate(slots) if length]


def _replan(decision: Decision, slots: Iterable[Slot]) -> None:
    decision.emit(PlanChanged(*zip(*slots, strict=True)))


def _outside_turns(game: Game) -> float:
    return estimates.opening_left(game) + estimates.ending(game)


def _in_half_minutes(seconds: float) -> float:
    return ceil(seconds / 30) / 2


def _minutes_needed(game: Game, stage: Stage) -> float:
    seconds = stage.seconds_needed(game, "")
    if not seconds and isinstance(stage, Twist):
        answers = len(stage.choices) * estimates.seconds_for(game, estimates.ANSWER)
        seconds = (len(stage.steps) * estimates.STEP + answers) / len(stage.plays_in)
    return _in_half_minutes(seconds)


@derived
def _needs(game: Game) -> fitting.Needs:
    twists = {part.name: _minutes_needed(game, part) for part in game[ActiveParts].parts if isinstance(part, Twist)}
    for name in game[Scenario].own_twists:
        twists[name] = _in_half_minutes(flow.player_of_own_twists().seconds_for_own(game, name))
    return fitting.Needs(_minutes_needed(game, stage_named(game[Rules].combat)), twists)


@derived
def turn_lengths(game: Game) -> list[float]:
    """In minutes. The bell waits for the invasions and twists, so a turn lasts at least as long as they do."""
    turns = game[RunningOrder].turns
    return list(map(max, (turn.minutes for turn in turns), fitting.needs(turns, _needs(game))))


@derived
def _pace(game: Game) -> float:
    """Time taken over time expected. A turn cut to under half says nothing; none counts over double."""
    taken = ((end - start) / MINUTE for start, end in pairwise(game[Bells].rung))
    played = [
        (min(took, 2 * due), due) for took, due in zip(taken, turn_lengths(game), strict=False) if took >= due / 2
    ]
    return (STEADYING + sum(took for took, _ in played)) / (STEADYING + sum(due for _, due in played))


def _still_fighting(game: Game) -> float:
    combat = game[Rules].combat
    step = step_of(game, combat)
    to_fight = game[Turn].number and (step or combat in game[Agenda].coming)
    return stage_named(combat).seconds_needed(game, step) / 60 if to_fight else 0


@private("plan", OVERSEER)
def plan_view(game: Game, seat: str) -> tuple[PlannedTurn, ...]:
    return tuple(
        PlannedTurn(turn.minutes, tuple(stage_named(name).title_in(game, number) for name in flow.agenda(game, number)))
        for number, turn in enumerate(game[RunningOrder].turns, 1)
    )


@private("timing", OVERSEER)
def timing(game: Game, seat: str) -> Timing | None:
    if game[War].outcome:
        return None
    to_come = sum(turn_lengths(game)[game[Turn].number :]) * _pace(game) + _outside_turns(game)
    return Timing(to_come, _still_fighting(game), game[FinishingTime].at, round(100 * (_pace(game) - 1)))


def _past_and_future(game: Game) -> tuple[list[Slot], list[Slot]]:
    """Turns that were left out and have been passed by go to the first place that has room for them."""
    slots, played = _slots(game), game[Turn].number
    reached = _places(slots)[played - 1] + 1 if played else 0
    passed = [slot for slot in slots[:reached] if not slot[1]]
    order = [slot for slot in slots[:reached] if slot[1]] + slots[reached:]
    room = (place for place in range(played, len(order) + 1) if fitting.room_at([turn for turn, _ in order], place))
    if (place := next(room, None)) is not None:
        order[place:place] = passed
    return order[:played], order[played:]


def _fit(game: Game, minutes: int, now: int) -> tuple[list[Slot], FitPreview]:
    """Plain turns shrink first, then the running one. Then plain turns are left out, and twists last of all."""
    past, future = _past_and_future(game)
    turns, played = [turn for turn, _ in past + future], len(past)
    on_clock = max(0, (game[TurnClock].ends_at or 0) - now) / MINUTE
    countdown = max(0, (game[CurrentStep].ends_at or 0) - now) / MINUTE if step_of(game, game[Rules].combat) else 0
    needed = _still_fighting(game) + countdown if played else 0
    in_twist = any(isinstance(stage_named(name), Twist) for name in (game[CurrentStage].stage, *game[Agenda].coming))
    least = max(needed, on_clock if in_twist else min(on_clock, LAST_MINUTE))
    # What an earlier fitting took off the running turn can be given back.
    taken = max(0, past[-1][0].minutes - past[-1][1]) if past else 0
    # The turns to come will run over as the others did, so each minute planned for them costs `pace`.
    available, pace = minutes - _outside_turns(game), _pace(game)
    kept = fitting.chosen(turns, played, (available - least) / pace, _needs(game))
    clock = max(least, min(on_clock, available - pace * sum(kept.values())))
    as_written = pace * sum(max(length, turns[place].minutes) for place, length in kept.items())
    clock += max(0, min(on_clock + taken, available - as_written) - clock)
    lengths = fitting.stretched(turns, kept, (available - clock) / pace)
    if past:
        past[-1] = past[-1][0], max(0.01, round(past[-1][1] + clock - on_clock, 2))
    own = game[Scenario].own_twists
    twists = {
        n: own.get(turns[n].twist, {}).get("title") or tr(twist.title, **game[Scenario].keeper)
        for n, twist in fitting.twisted(turns).items()
    }
    coming = tuple(Refitted(twists.get(n, ""), was, lengths.get(n, 0)) for n, (_, was) in enumerate(future, played))
    before, after = round(on_clock * 60), round(clock * 60)
    changes = before != after or any(turn.before != turn.after for turn in coming)
    late = round(clock + pace * sum(lengths.values()) - available)
    slots = past + [(turn, refitted.after) for (turn, _), refitted in zip(future, coming, strict=True)]
    return slots, FitPreview(minutes, now, before, after, coming, late, changes)


def preview_fit(game: Game, minutes: int, now: int) -> FitPreview:
    return _fit(game, minutes, now)[1]


def _apply_fit(decision: Decision, shown: dict[str, int]) -> None:
    """It is worked out as of the preview, so that the seconds since then cannot turn it into another plan."""
    at = min(shown["at"], decision.now)
    slots, plan = _fit(decision.game, shown["minutes"], at)
    if not plan.changes:
        raise Refusal(tr("The turns already fit that time as well as they can."))
    _replan(decision, slots)
    if plan.clock_after != plan.clock_before:
        decision.emit(ClockAdjusted(at + plan.clock_after * 1000 - (decision.game[TurnClock].ends_at or 0)))
    decision.label = FITTED()


def _skip(decision: Decision, place: str) -> None:
    slots = _slots(decision.game)
    going = [_places(slots)[gone] for gone in fitting.skipped_with(decision.game[RunningOrder].turns, int(place))]
    _replan(decision, (slot for n, slot in enumerate(slots) if n not in going))
    decision.label = RUNNING_ORDER_SHORTENED()


def _add(decision: Decision, place: str) -> None:
    slots = _slots(decision.game)
    slots.insert([*_places(slots), len(slots)][int(place)], (ADDED_TURN, ADDED_TURN.minutes))
    _replan(decision, slots)
    decision.label = TURN_ADDED()


def _set_end(decision: Decision, at: int) -> None:
    decision.emit(EndSet(at))


@derived
def _editing_prompts(game: Game) -> Iterable[Prompt]:
    """An option's id is a place in the running order, counted from 0."""
    turns, played, count = game[RunningOrder].turns, game[Turn].number, game[Replans].count
    going = {place: fitting.skipped_with(turns, place) for place in range(played, len(turns))}
    skips = tuple(
        Option(str(n), tr("Skip") if len(gone) == 1 else tr("Skip every part")) for n, gone in going.items() if gone
    )
    open_places = range(played, len(turns) + 1) if len(_slots(game)) < MOST_TURNS else ()
    adds = tuple(Option(str(n), tr("Add a turn")) for n in open_places if fitting.room_at(turns, n))
    edits = (("schedule.skip", tr("Skip a turn"), skips, _skip), ("schedule.add", tr("Add a turn"), adds, _add))
    left = Field("minutes", tr("Minutes left"), Number(0, MINUTES_IN_A_DAY))
    fit = Form((left, Field("at", tr("Counted from"), Number(0, LATEST))), tr("Fit the turns"))
    time_of_day = Number(0, MINUTES_IN_A_DAY - 1)
    return (
        Prompt("schedule.finish-by", 0, tr("Finish by"), time_of_day, _set_end, place="custom", outside_undo=True),
        # A plan that was shown in one turn cannot be applied in the next.
        Prompt("schedule.fit", count * 100 + played, tr("Fit the turns to the time"), fit, _apply_fit, place="custom"),
        *(
            Prompt(key, count, title, Choice(options, instant=True), then, place="custom")
            for key, title, options, then in edits
            if options
        ),
    )


class Schedule(Part):
    name = "schedule"
    serves = (OVERSEER,)
    sections = (plan_view, timing)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if not game[War].outcome:
            yield from _editing_prompts(game)
