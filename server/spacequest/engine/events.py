"""Events: what happened, with its outcome, under a tag that never changes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, TypeVar, dataclass_transform

from attrs import field, fields, frozen, has

from spacequest.engine.game import Game

#: Field metadata: a label or a date, and no part of the outcome.
INCIDENTAL = {"incidental": True}
#: Field metadata: when the answer does not settle it, the rules choose, and after an undo they may choose again.
FREE_CHOICE = {"free_choice": True}


class Event:
    __slots__ = ()
    tag: ClassVar[str]
    #: Undoing this event also turns the game's clock back to it.
    is_step: ClassVar[bool] = False
    #: It only puts other events into words, so no move depends on it.
    only_words: ClassVar[bool] = False

    def apply(self, game: Game) -> Game:
        """Record the outcome. No rule is judged here, so a change of rules cannot rewrite a saved game."""
        return game

    def reveals(self, team: str) -> bool:
        """Whether this shows others something `team` held or chose in secret; "" stands for the game's own secrets."""
        return False

    def is_counting_down(self, now: int) -> bool:
        """Whether it began a countdown that is still running."""
        return False


class RevealsAll(Event):
    __slots__ = ()

    def reveals(self, team: str) -> bool:
        return True


class RevealsChance(Event):
    """It shows only the game's own secrets, such as a card that was dealt face down."""

    __slots__ = ()

    def reveals(self, team: str) -> bool:
        return not team


class RevealsOwn(Event):
    """It shows only the secrets of its own `team`."""

    __slots__ = ()
    team: str

    def reveals(self, team: str) -> bool:
        return team == self.team


#: An event's tag and fields, as plain data.
SavedEvent = tuple[str, dict[str, Any]]


@frozen
class Upgrade:
    """For an event that has been renamed, reshaped or dropped since it was saved. A new field needs only a default."""

    saved_in: int
    tag: str
    #: From its fields in that save format to the events that stand for it in the next.
    to: Callable[[dict[str, Any]], Iterable[SavedEvent]]


E = TypeVar("E", bound=type[Event])

EVENTS: dict[str, type[Event]] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def event(tag: str) -> Callable[[E], E]:
    """Make a frozen attrs class and register it under the tag it is saved by."""

    def register(cls: E) -> E:
        if tag in EVENTS:
            raise ValueError(f"two events are tagged {tag}")
        cls.tag = tag
        EVENTS[tag] = made = frozen(cls)
        return made

    return register


def same_outcome(these: Sequence[Event], those: Sequence[Event], but_for: object = None) -> bool:
    """Words and incidental fields do not count, nor do fields whose metadata is `but_for`."""

    def outcome(value: Any) -> object:
        if has(kind := type(value)):
            return kind, [
                outcome(getattr(value, f.name)) for f in fields(kind) if f.metadata not in (INCIDENTAL, but_for)
            ]
        return [outcome(item) for item in value] if isinstance(value, tuple) else value

    ours, theirs = (tuple(happened for happened in events if not happened.only_words) for events in (these, those))
    return ours == theirs or outcome(ours) == outcome(theirs)


def apply_all(game: Game, events: Iterable[Event]) -> Game:
    for happened in events:
        game = happened.apply(game)
    return game
