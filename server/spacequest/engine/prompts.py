"""What a seat may do now. Answering a prompt is the only way to change a game."""

from collections.abc import Callable
from typing import Any, Literal

from attrs import field, frozen

from spacequest.engine.asks import Ask
from spacequest.engine.codec import SERVER_ONLY
from spacequest.engine.decision import Decision

Handler = Callable[[Decision, Any], None]

#: main: the screen's yellow panel. cue: beside the line to say. tools: behind a menu. custom: a screen finds it by key.
#: slips: a team's row on the staff's sheet.
ScreenArea = Literal["main", "cue", "tools", "custom", "slips"]
#: What the console calls an answer that the overseer can replace afterwards, or "".
Fixable = Literal["", "die", "pick", "reading"]


def _unhandled(decision: Decision, value: Any) -> None:
    raise LookupError("a prompt read from the wire has no handler")


@frozen
class Prompt:
    #: Begins with its part's name and a dot; unique among the seat's prompts.
    key: str
    #: Changes whenever the same key asks afresh, so a late or doubled tap cannot answer the next question.
    round: int
    title: str
    ask: Ask
    #: Runs with the checked answer. It emits events or raises Refusal.
    then: Handler = field(default=_unhandled, metadata=SERVER_ONLY)
    text: str = ""
    place: ScreenArea = "main"
    #: The game is waiting for this answer.
    wanted: bool = False
    #: The answer already given, in words, while it can still be changed.
    given: str = ""
    #: The id of the option already given.
    chosen: str = ""
    #: The game time at which `default` answers by itself.
    deadline: int | None = None
    default: Any = None
    #: The team with no device for which staff give this answer.
    team: str = ""
    #: Stays out of the overseer's undo, and survives it. Its events may touch only slices that are theirs alone.
    outside_undo: bool = field(default=False, metadata=SERVER_ONLY)
    #: Its ask is a `Choice` or a small `Number`, or for a reading a `Form`.
    fixable: Fixable = field(default="", metadata=SERVER_ONLY)
    #: Names the throw when several prompts lead to the same dice, so an undone roll comes up the same from any of them.
    dice_key: str = field(default="", metadata=SERVER_ONLY)
