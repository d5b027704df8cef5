"""Deciding a command: find its prompt, check the answer, and collect the events that its handler emits."""

from typing import Any, TypeVar

from attrs import frozen

from spacequest.engine.dice import Dice
from spacequest.engine.events import Event
from spacequest.engine.game import Game
from spacequest.engine.parts import Cast, Hook
from spacequest.engine.prompts import Prompt
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts

E = TypeVar("E", bound=Event)

TOO_LATE = "The game has moved on, so that tap did nothing."


@frozen
class Answer:
    """The one command."""

    #: Chosen by the sender. A retry with the same id acts once.
    id: str
    #: Whose prompt this answers.
    seat: str
    prompt: str
    round: int
    value: Any
    #: Who sent it: the seat itself, the overseer acting for it, or the clock.
    by: str


#: A reason to refuse an answer that is otherwise on offer, or "".
VETO: Hook[str, Answer] = Hook()


class Act:
    """One command being decided. `game` already includes whatever has been emitted."""

    def __init__(self, game: Game, now: int, dice: Dice, seat: str, earlier: tuple[Event, ...] = ()) -> None:
        self.game = game
        #: Game time, in milliseconds.
        self.now = now
        self.dice = dice
        self.seat = seat
        self.events: list[Event] = []
        #: What the console's history says happened. Children read it over a shoulder, so it gives away no secret.
        self.label = ""
        self._earlier = earlier

    def emit(self, happened: Event) -> None:
        self.events.append(happened)
        self.game = happened.apply(self.game)
        for react in self.game[Cast].attached.get(type(happened), ()):
            react(self, happened)

    def after(self, seconds: float) -> int:
        return self.now + round(seconds * 1000)

    def recall(self, kind: type[E]) -> list[E]:
        """When undo decides a command again, what it emitted before, so that a free choice can come out the same."""
        return [happened for happened in self._earlier if isinstance(happened, kind)]


def offered(game: Game, seat: str, key: str) -> Prompt:
    prompt = prompts(game, seat).get(key)
    if prompt is None:
        raise Refusal(TOO_LATE)
    return prompt


def decide(act: Act, prompt: Prompt, value: Any) -> Any:
    """Run the prompt on `act`, and return the answer in its checked form. Raises Refusal."""
    checked = prompt.ask.check(value)
    prompt.then(act, checked)
    return checked
