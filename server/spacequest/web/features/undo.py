"""The console's history: undo, rewind and redo, and a preview of each."""

from itertools import islice
from typing import Literal

from attrs import define, frozen

from spacequest.engine.history import Entangled, History, Revised, Revision
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.rules.differences import Differences, differences
from spacequest.rules.flow import TurnBegan
from spacequest.web.extensions import Call, Nothing, operation, posting
from spacequest.web.room import Room

SHOWN = 5
#: A preview names this many of the actions it takes back, and counts the rest.
NAMED = 8


@frozen
class Action:
    seq: int
    label: str


@frozen
class Recent:
    #: Newest first.
    actions: tuple[Action, ...] = ()
    can_redo: bool = False


@frozen
class PastTurn:
    number: int
    #: Newest first.
    actions: tuple[Action, ...]


@frozen
class Revise:
    how: Literal["undo", "rewind", "redo"]
    seq: int = 0
    fresh_dice: bool = False
    #: The `count` of the preview that was agreed to, so that nothing is taken back unseen.
    count: int | None = None

    def on(self, history: History) -> Revision:
        if self.how == "redo":
            revision = history.redo()
        else:
            revision = (history.undo if self.how == "undo" else history.rewind)(self.seq, self.fresh_dice)
        if self.count not in (None, len(_touched(revision))):
            raise Refusal("Something else has just happened. Check the list again.")
        return revision


@frozen
class Preview:
    #: An action that cannot be undone alone is previewed as a rewind.
    how: Literal["undo", "rewind", "redo"]
    count: int
    #: Oldest first.
    actions: tuple[str, ...]
    differences: Differences
    #: It takes back a step, which may have rolled dice.
    steps_back: bool


@define
class _Latest:
    """So that each command reads only the new end of the log, however many aside entries lie before it."""

    read: int = 0
    recent: Recent = Recent()


def _touched(revision: Revision) -> tuple[int, ...]:
    return revision.change.undone or revision.change.redone


@posting("recent", OVERSEER, follows=lambda room: room.saved)
def recent(room: Room, seat: str) -> Recent:
    history, latest = room.history, room.state(_Latest)
    # While a write is under way the history is ahead of what the screens may be told.
    if latest.read == room.saved or len(history.entries) != room.saved:
        return latest.recent
    revised = any(
        isinstance(happened, Revised) for entry in history.entries[latest.read :] for happened in entry.events
    )
    oldest, kept = (0, ()) if revised else (latest.read, latest.recent.actions)
    fresh = islice(filter(history.is_undoable, range(room.saved - 1, oldest - 1, -1)), SHOWN)
    actions = (*(Action(seq, history.entries[seq].label) for seq in fresh), *kept)
    latest.read, latest.recent = room.saved, Recent(actions[:SHOWN], bool(history.redoable))
    return latest.recent


@operation("past", OVERSEER)
async def past(call: Call, _: Nothing) -> tuple[PastTurn, ...]:
    """Every action in force, by turn, newest first."""
    history = call.room.history
    turns: list[list[Action]] = [[]]
    for seq in filter(history.is_undoable, range(call.room.saved)):
        entry = history.entries[seq]
        if any(isinstance(happened, TurnBegan) for happened in entry.events):
            turns.append([])
        turns[-1].append(Action(seq, entry.label))
    return tuple(PastTurn(number, tuple(turns[number][::-1])) for number in reversed(range(len(turns))))


@operation("preview", OVERSEER)
async def preview(call: Call, wish: Revise) -> Preview:
    history, how = call.room.history, wish.how
    try:
        revision = wish.on(history)
    except Entangled:
        if how == "redo":
            raise
        how, revision = "rewind", history.rewind(wish.seq)
    touched = _touched(revision)
    return Preview(
        how,
        len(touched),
        tuple(history.entries[seq].label for seq in touched[:NAMED]),
        differences(history.game, revision.game),
        how != "redo" and any(history.entries[seq].sets_pace for seq in touched),
    )


@operation("revise", OVERSEER)
async def revise(call: Call, wish: Revise) -> None:
    await call.room.submit(call.id, lambda history, now: history.revise(wish.on(history), call.id, now))
