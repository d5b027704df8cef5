"""Lines that fit the running order: `{if NAME}these words{else}those{end}`, and the names that they can ask about."""

import re
from collections.abc import Callable, Collection
from typing import Any

from attrs import evolve

from spacequest.engine import Game, derived, tr
from spacequest.engine.parts import PARTS
from spacequest.settings import USUAL_BUTTON, Rules, Scenario, StepWords
from spacequest.stages.flow import Agenda, Begun, CurrentStep, RunningOrder, Stage, Turn, Twist, agenda, stage_named

CONDITIONAL = re.compile(r"\{if ([^{}]*)\}(.*?)(?:\{else\}(.*?))?\{end\}", re.DOTALL)
#: The keys of a step that hold words, beside `points`. No player's screen is sent the first four.
STAFF_KEYS = ("say", "who", "note", "button")
WORDED = (*STAFF_KEYS, "headline", "caption", "team", "keeper")

#: Asked of the stages still to play. These are secrets, so only the `STAFF_KEYS` may use them.
FORESEEN: dict[str, Callable[[Game, Collection[str]], bool]] = {
    "invasions-to-come": lambda game, coming: game[Rules].combat in coming,
    "finale-to-come": lambda _, coming: any(isinstance(s := PARTS[name], Twist) and s.is_finale for name in coming),
}


def seen_conditions() -> dict[str, Callable[[Game], bool]]:
    return {name: holds for member in PARTS.values() for name, holds in member.conditions.items()}


def public_conditions() -> tuple[str, ...]:
    """A twist's or module's name holds once it has begun."""
    return (
        *seen_conditions(),
        *(name for name, member in PARTS.items() if isinstance(member, Stage) and member.kind != "core"),
    )


def holds_between(game: Game, name: str, begun: Collection[str], coming: Collection[str]) -> bool:
    """A condition on the running order, at one point in it."""
    return FORESEEN[name](game, coming) if name in FORESEEN else name in begun


def _coming(game: Game) -> list[str]:
    later = range(game[Turn].number + 1, len(game[RunningOrder].turns) + 1)
    return [*game[Agenda].coming, *(stage for turn in later for stage in agenda(game, turn))]


@derived
def _holds(game: Game, name: str) -> bool:
    if holds := seen_conditions().get(name):
        return holds(game)
    return holds_between(game, name, game[Begun].stages, _coming(game) if name in FORESEEN else ())


def decided(written: StepWords, holds: Callable[[str], bool | None]) -> StepWords:
    """With one branch of each conditional, or all of it where `holds` gives None. A point left empty goes."""

    def branch(found: re.Match[str]) -> str:
        verdict = holds(found[1])
        return found[0] if verdict is None else found[2] if verdict else found[3] or ""

    lines: dict[str, Any] = {key: CONDITIONAL.sub(branch, getattr(written, key)) for key in WORDED}
    if written.button == USUAL_BUTTON:
        lines["button"] = tr(USUAL_BUTTON)
    points = (CONDITIONAL.sub(branch, point) for point in written.points)
    return evolve(written, points=tuple(filter(None, points)), **lines)


@derived
def words_of(game: Game, stage: str, step: str) -> StepWords:
    written = game[Scenario].script.get(stage, {}).get(step) or StepWords()
    return decided(written, lambda name: _holds(game, name))


def step_words(game: Game) -> StepWords:
    """The present step's words, as they fit this game."""
    current = game[CurrentStep]
    return stage_named(current.stage).worded(game, words_of(game, current.stage, current.step))
