"""The bell, the turn's clock, and pausing."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve, frozen

from spacequest.engine import BotView, Decision, Dice, Event, Game, Part, Phrase, Prompt, event, public, tr
from spacequest.engine.asks import Choice, Confirm, Option
from spacequest.engine.seats import OVERSEER
from spacequest.settings import Rules
from spacequest.stages import flow
from spacequest.stages.flow import BELL, RunningOrder, Stage, Turn, TurnBegan, TurnClock, TurnEnded, War

MINUTE = 60_000
PAUSE = "clock.pause"
RESUME = "clock.resume"

LAST_BELL_RANG = Phrase("clock.last-bell-rang", "The last bell rang")
TURN_BEGAN = Phrase("clock.turn-began", "Turn {turn} began")
MINUTE_ADDED = Phrase("clock.minute-added", "A minute was added")
MINUTE_TAKEN_OFF = Phrase("clock.minute-taken-off", "A minute was taken off")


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


class Bell(Stage):
    """Plays once a turn's other stages are done, so the bell never cuts a fight short."""

    name = BELL
    steps = ("first", "next")
    placeholders = ("next_turn",)

    def begin(self, decision: Decision) -> None:
        flow.go(decision, "next" if decision.game[Turn].number else "first")

    def advance(self, decision: Decision, step: str) -> None:
        ending = decision.game[Turn].number
        turns = decision.game[RunningOrder].turns
        if ending >= len(turns):
            decision.label = LAST_BELL_RANG()
            flow.end_war(decision, "ended")
            return
        decision.emit(TurnEnded(ending))
        decision.emit(TurnBegan(ending + 1, decision.time_in(turns[ending].minutes * 60)))
        flow.open_agenda(decision, ending + 1)
        decision.label = TURN_BEGAN(turn=ending + 1)

    def is_calm(self, game: Game, step: str) -> bool:
        return True

    def holds_teams(self, game: Game) -> str:
        return ""

    def facts(self, game: Game) -> Mapping[str, object]:
        return {"next_turn": game[Turn].number + 1}

    def deadline(self, game: Game) -> int | None:
        return game[TurnClock].ends_at if game[Rules].auto_bell else None


def _adjust(decision: Decision, way: str) -> None:
    ends_at = decision.game[TurnClock].ends_at or 0
    overrun = max(0, decision.now - ends_at)
    decision.emit(ClockAdjusted(MINUTE + overrun if way == "add" else -min(MINUTE, max(0, ends_at - decision.now))))
    decision.label = MINUTE_ADDED() if way == "add" else MINUTE_TAKEN_OFF()


class Clock(Part):
    name = "clock"
    serves = (OVERSEER,)
    sections = (turn_view,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        paused = game[Pause].paused
        key, word = (
            (RESUME, tr("Resume", meaning="to start the clock again"))
            if paused
            else (PAUSE, tr("Pause", meaning="to stop the clock"))
        )
        if paused or not game[War].outcome:
            yield Prompt(
                key,
                0,
                word,
                Confirm(word),
                lambda decision, _: decision.emit(Paused(not paused)),
                place="custom",
                outside_undo=True,
            )
        if game[TurnClock].ends_at is not None:
            ways = Choice((Option("take", tr("−1 min")), Option("add", tr("+1 min"))), instant=True)
            yield Prompt("clock.adjust", game[Turn].number, tr("Change the clock"), ways, _adjust, place="custom")

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        return True if prompt.key == RESUME else None
