"""The console's history: undo, rewind and redo."""

from itertools import islice
from typing import Literal

from attrs import frozen

from spacequest.engine.history import History, Revision
from spacequest.engine.seats import OVERSEER
from spacequest.web.extensions import Call, operation, posting
from spacequest.web.room import Room

SHOWN = 5


@frozen
class Action:
    seq: int
    label: str


@frozen
class Recent:
    #: Newest first.
    actions: tuple[Action, ...]
    can_redo: bool = False


@frozen
class Revise:
    how: Literal["undo", "rewind", "redo"]
    seq: int = 0
    fresh_dice: bool = False

    def on(self, history: History) -> Revision:
        if self.how == "redo":
            return history.redo()
        return (history.undo if self.how == "undo" else history.rewind)(self.seq, self.fresh_dice)


@posting("recent", OVERSEER, every_command=True)
def recent(room: Room, seat: str) -> Recent:
    history = room.history
    latest = islice(filter(history.is_undoable, range(room.saved - 1, 0, -1)), SHOWN)
    return Recent(tuple(Action(seq, history.entries[seq].label) for seq in latest), bool(history.redoable))


@operation("revise", OVERSEER)
async def revise(call: Call, wish: Revise) -> None:
    await call.room.submit(call.id, lambda history, now: history.revise(wish.on(history), call.id, now))
