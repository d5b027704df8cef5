"""A surprise made at the console: it waits for a calm step, cuts in, and hands back."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import frozen

from spacequest.engine import Decision, Game, Phrase, Prompt, Refusal, derived, private, tr
from spacequest.engine.asks import Choice, Confirm, Option
from spacequest.engine.codec import typed
from spacequest.engine.seats import OVERSEER
from spacequest.hall.sittings import Sitting
from spacequest.settings import Scenario
from spacequest.stages import flow
from spacequest.stages.flow import (
    BELL,
    Begun,
    CurrentStep,
    Interlude,
    StageBegan,
    Stepped,
    TurnClock,
    Twist,
    War,
    stage_named,
    suspense_of,
)
from spacequest.stages.own_twists import Recipe
from spacequest.stages.turns import ClockAdjusted
from spacequest.twists.surprises.questions import named_by
from spacequest.twists.surprises.settings import KINDS, NAME, Prize, Surprise, recipes
from spacequest.twists.surprises.state import Began, Interrupted, Made, Picked, Playing, Waiting, Withdrawn, tagged

READY, MAKE, WITHDRAW = "surprises.ready", "surprises.make", "surprises.withdraw"

BEGAN = Phrase("surprises.began", "Surprise: {title}")
MADE = Phrase("surprises.made", "A surprise was lined up")
WITHDRAWN = Phrase("surprises.withdrawn", "A surprise was called off")


@frozen
class KindOnOffer:
    kind: str
    title: str
    blurb: str


@frozen
class SurpriseDesk:
    kinds: tuple[KindOnOffer, ...]
    #: One has been made, and waits for a calm moment.
    waiting: bool = False


def written(table: dict[str, Any]) -> Surprise:
    surprise: Surprise = typed(table, KINDS[table["kind"]])
    return surprise


def kind_titles() -> dict[str, str]:
    return {recipe.kind: recipe.title for recipe in recipes()}


def begin(decision: Decision, surprise: Surprise, back_to: Interrupted | None = None) -> None:
    decision.emit(tagged(Began, surprise)(surprise, back_to))
    if isinstance(surprise, Prize) and (named := named_by(decision.game, surprise)):
        decision.emit(tagged(Picked, surprise)((named,)))
    flow.go(decision, surprise.kind)


def end(decision: Decision) -> None:
    """One that cut in gives the turn back the time that it took."""
    back = decision.game[Playing].back_to
    if not back:
        flow.finish(decision)
        return
    taken = decision.now - back.at
    if taken and decision.game[TurnClock].ends_at is not None:
        decision.emit(ClockAdjusted(taken))
    decision.emit(StageBegan(back.stage))
    stage_named(back.stage).resume(decision, back.step, back.ends_at and back.ends_at + taken)


def _is_calm(game: Game) -> bool:
    current = game[CurrentStep]
    # Between sittings there is no room to interrupt, so a prize waits only for another surprise.
    if isinstance(game[Waiting].surprise, Prize) and game[Sitting].phase and current.stage != NAME:
        return True
    return stage_named(current.stage).is_calm(game, current.step)


def _may_be_mid_result(game: Game) -> bool:
    return bool(suspense_of(game, game[CurrentStep].step)) and not game[Sitting].phase


def _cut_in(decision: Decision, _: object = None) -> None:
    surprise, current = decision.game[Waiting].surprise, decision.game[CurrentStep]
    assert surprise
    decision.emit(tagged(Withdrawn, surprise)())
    decision.emit(StageBegan(NAME))
    begin(decision, surprise, Interrupted(current.stage, current.step, decision.now, current.ends_at))
    decision.label = BEGAN(title=surprise.title)


def interlude(game: Game, other: Interlude | None, _: None) -> Interlude | None:
    """It waits for the next tap, so that the room sees the end of the fight."""
    return Interlude(tr("Begin the surprise"), _cut_in) if game[Waiting].surprise and _is_calm(game) else other


def cut_in_at_the_bell(decision: Decision, _: Stepped) -> None:
    if decision.game[Waiting].surprise and decision.game[CurrentStep].stage == BELL:
        _cut_in(decision)


def _make(decision: Decision, table: dict[str, Any]) -> None:
    surprise = written(table)
    for _, words in surprise.mistakes(decision.game[Scenario]):
        raise Refusal(words)
    decision.emit(tagged(Made, surprise)(surprise))
    decision.label = MADE()
    if _is_calm(decision.game) and not _may_be_mid_result(decision.game):
        _cut_in(decision)


def _make_ready(decision: Decision, name: str) -> None:
    _make(decision, decision.game[Scenario].own_twists[name])


def _make_from(recipe: Recipe, decision: Decision, answers: dict[str, Any]) -> None:
    _make(decision, recipe.table(answers))


def _withdraw(decision: Decision, _: bool) -> None:
    surprise = decision.game[Waiting].surprise
    assert surprise
    decision.emit(tagged(Withdrawn, surprise)())
    decision.label = WITHDRAWN()


@derived
def _is_too_late(game: Game) -> bool:
    """No calm moment follows the start of a finale."""
    begun = map(stage_named, game[Begun].stages)
    return bool(game[War].outcome) or any(isinstance(stage, Twist) and stage.is_finale for stage in begun)


def _is_on_offer(game: Game) -> bool:
    return not (game[Scenario].solo or _is_too_late(game))


@derived
def _ready_written(game: Game) -> Choice:
    scenario = game[Scenario]
    surprises = {name: written(table) for name, table in scenario.own_twists.items()}
    kinds, go = kind_titles(), tr("Go", meaning="begin the surprise")
    return Choice(
        tuple(
            Option(name, surprise.title, f"{kinds[surprise.kind]}. {surprise.line}", confirm=go)
            for name, surprise in surprises.items()
            if not any(surprise.mistakes(scenario))
        )
    )


@derived
def prompts(game: Game) -> tuple[Prompt, ...]:
    def offer(key: str, title: str, ask: Any, then: Any, default: Any = None) -> Prompt:
        return Prompt(key, game[Waiting].made, title, ask, then, place="custom", default=default)

    def each() -> Iterator[Prompt]:
        if game[Waiting].surprise:
            yield offer(WITHDRAW, "", Confirm(tr("Call it off")), _withdraw)
            return
        if _ready_written(game).options:
            yield offer(READY, "", _ready_written(game), _make_ready)
        for recipe in recipes():
            yield offer(f"{MAKE}/{recipe.kind}", recipe.title, recipe.form, partial(_make_from, recipe), recipe.usual)

    return tuple(each()) if _is_on_offer(game) else ()


@private("surprise_desk", OVERSEER)
def desk(game: Game, seat: str) -> SurpriseDesk | None:
    if not _is_on_offer(game):
        return None
    kinds = tuple(KindOnOffer(recipe.kind, recipe.title, recipe.blurb) for recipe in recipes())
    return SurpriseDesk(kinds, bool(game[Waiting].surprise))
