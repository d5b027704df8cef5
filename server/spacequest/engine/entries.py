"""What a game's log is made of."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from spacequest.engine.events import Event, event
from spacequest.engine.prompts import Fixable


@frozen
class Entry:
    """One accepted command and its events. Its place in the log is its sequence number."""

    command: str
    at: int
    events: tuple[Event, ...]
    seat: str = ""
    by: str = ""
    prompt: str = ""
    value: Any = None
    #: The name of the throw, which with the game's seed gives the dice.
    throw: str = ""
    label: str = ""
    aside: bool = False
    fixable: Fixable = ""
    #: For a fix, the entry whose answer it replaces. It counts as played there, however late it is in the log.
    instead_of: int = 0

    @property
    def sets_pace(self) -> bool:
        return any(happened.sets_pace for happened in self.events)

    @property
    def revised(self) -> "Revised | None":
        return self.events[0] if self.events and isinstance(self.events[0], Revised) else None


@event("history.revised")
class Revised(Event):
    """The entries that go out of force, and those that come into it, each in the order of play."""

    undone: tuple[int, ...] = ()
    redone: tuple[int, ...] = ()
    #: Dice not yet in the log will fall differently.
    fresh_dice: bool = False


def played_at(entries: Sequence[Entry], seq: int) -> int:
    """Its own sequence number or, for a fix, that of the first answer to its question."""
    while entries[seq].instead_of:
        seq = entries[seq].instead_of
    return seq


def order_of_play(entries: Sequence[Entry]) -> list[int]:
    return sorted(range(len(entries)), key=lambda seq: played_at(entries, seq))
