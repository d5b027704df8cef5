"""One command being decided: the events that it emits, and the parts' reactions to them."""

from collections.abc import Callable
from typing import TypeVar

from spacequest.engine.dice import Dice
from spacequest.engine.events import Event
from spacequest.engine.game import Game
from spacequest.engine.hooks import Attached, Attachment

E = TypeVar("E", bound=Event)


class Decision:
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
        for react in self.game[Attached].functions.get(type(happened), ()):
            react(self, happened)

    def time_in(self, seconds: float) -> int:
        return self.now + round(seconds * 1000)

    def recall(self, kind: type[E]) -> list[E]:
        """When undo decides a command again, what it emitted before, so that a free choice can come out the same."""
        return [happened for happened in self._earlier if isinstance(happened, kind)]


def react_to(kind: type[E], react: Callable[[Decision, E], None]) -> Attachment:
    """React, within the same command, whenever an event of this kind is emitted."""
    return kind, react
