"""The bell, the turn's clock, and pausing."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Confirm, Option
from spacequest.engine.dice import Dice
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.parts import Part, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import OVERSEER
from spacequest.engine.sections import Sight, public
from spacequest.rules import flow
from spacequest.rules.flow import BELL, Plan, Stage, Turn, TurnBegan, TurnClock, TurnEnded, War
from spacequest.rules.scenario import Rules

MINUTE = 60_000
PAUSE = "clock.pause"
RESUME = "clock.resume"


@frozen
class Pause:
    #: By the overseer's pause button, or by a restart. Seats may still answer.
    paused: bool = False
    #: The tablets are frozen, so no deadline may run out on them.
    eyes_up: bool = False

    @property
    def on(self) -> bool:
        """Game time stands still."""
        return self.paused or self.eyes_up


@event("clock.paused")
class Paused(Event):
    on: bool

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Pause], paused=self.on))


@event("clock.adjusted")
class ClockAdjusted(Event):
    by: int

    def apply(self, game: Game) -> Game:
        return game.put(TurnClock((game[TurnClock].ends_at or 0) + self.by))


@frozen
class TurnView:
    number: int
    ends_at: int | None = None
    paused: bool = False


@public("turn")
def turn_view(game: Game) -> TurnView:
    return TurnView(game[Turn].number, game[TurnClock].ends_at, game[Pause].paused)


@part
class Bell(Stage):
    """Has the floor once a turn's other stages are done, so the bell never cuts a fight short."""

    name = BELL
    steps = ("first", "next")
    placeholders = ("next_turn",)

    def begin(self, act: Act) -> None:
        flow.go(act, "next" if act.game[Turn].number else "first")

    def advance(self, act: Act, step: str) -> None:
        ending = act.game[Turn].number
        turns = act.game[Plan].turns
        if ending >= len(turns):
            act.label = "The last bell rang"
            flow.end_war(act, "ended")
            return
        act.emit(TurnEnded(ending))
        act.emit(TurnBegan(ending + 1, act.after(turns[ending].minutes * 60)))
        flow.open_agenda(act, ending + 1)
        act.label = f"Turn {ending + 1} began"

    def facts(self, game: Game) -> Mapping[str, object]:
        return {"next_turn": game[Turn].number + 1}

    def moves_on_at(self, game: Game) -> int | None:
        return game[TurnClock].ends_at if game[Rules].auto_bell else None


def _adjust(act: Act, way: str) -> None:
    ends_at = act.game[TurnClock].ends_at or 0
    overrun = max(0, act.now - ends_at)
    act.emit(ClockAdjusted(MINUTE + overrun if way == "add" else -min(MINUTE, max(0, ends_at - act.now))))
    act.label = "A minute was added" if way == "add" else "A minute was taken off"


@part
class Clock(Part):
    name = "clock"
    serves = (OVERSEER,)
    sections = (turn_view,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        paused = game[Pause].paused
        key, word = (RESUME, "Resume") if paused else (PAUSE, "Pause")
        if paused or not game[War].outcome:
            yield Prompt(
                key, 0, word, Confirm(word), lambda act, _: act.emit(Paused(not paused)), place="custom", aside=True
            )
        if game[TurnClock].ends_at is not None:
            ways = Choice((Option("take", "−1 min"), Option("add", "+1 min")), instant=True)
            yield Prompt("clock.adjust", game[Turn].number, "Change the clock", ways, _adjust, place="custom")

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        return True if prompt.key == RESUME else None
