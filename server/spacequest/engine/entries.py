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
    dice_key: str = ""
    label: str = ""
    outside_undo: bool = False
    fixable: Fixable = ""
    #: The entry whose place it takes: as a fix, or as the same answer with the rules' free choices made again.
    instead_of: int = 0

    @property
    def is_step(self) -> bool:
        return any(happened.is_step for happened in self.events)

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
    """Its own sequence number or that of the first entry whose place it takes."""
    while entries[seq].instead_of:
        seq = entries[seq].instead_of
    return seq


def noticeable(entries: Sequence[Entry], change: Revised) -> Revised:
    """Without the actions that only give way to the same answer in the same place."""
    if not (change.undone and change.redone):
        return Revised(change.undone, change.redone)
    coming = {played_at(entries, seq): seq for seq in change.redone}
    swaps = ((old, new) for old in change.undone if (new := coming.get(played_at(entries, old))))
    same = {seq for old, new in swaps if entries[old].value == entries[new].value for seq in (old, new)}
    undone, redone = (tuple(seq for seq in side if seq not in same) for side in (change.undone, change.redone))
    return Revised(undone, redone)


def order_of_play(entries: Sequence[Entry]) -> list[int]:
    return sorted(range(len(entries)), key=lambda seq: played_at(entries, seq))
