"""Values that any part may adjust, and reactions to events."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from attrs import field, frozen

from spacequest.engine.game import Game

V = TypeVar("V")
About = TypeVar("About")
#: A hook or an event class, and the function attached to it.
Attachment = tuple[object, Callable[..., Any]]


@frozen
class Attached:
    """By hook or event class, the functions that the parts in this game have attached to it."""

    functions: dict[object, list[Callable[..., Any]]] = field(factory=dict)


class Hook(Generic[V, About]):
    """A value that any part in the game may adjust, such as a price."""

    def __call__(self, game: Game, value: V, about: About) -> V:
        for adjust in game[Attached].functions.get(self, ()):
            value = adjust(game, value, about)
        return value

    def by(self, adjust: Callable[[Game, V, About], V]) -> Attachment:
        return self, adjust


class ListHook(Hook[tuple[V, ...], None]):
    """A list to which most parts only add one item of their own, or None."""

    def adds(self, own: Callable[[Game], V | None]) -> Attachment:
        return self.by(lambda game, earlier, _: earlier if (item := own(game)) is None else (*earlier, item))
