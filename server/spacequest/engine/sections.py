"""A view is named sections, each built field by field, so anything new is secret until someone shows it."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, Protocol, TypeVar, get_type_hints

from attrs import frozen

from spacequest.engine.game import Game
from spacequest.engine.memo import derived

T = TypeVar("T")


@frozen(eq=False)
class Section(Generic[T]):
    """A section that is None is not sent, nor is its name."""

    name: str
    build: Callable[..., T]
    #: The kinds of seat that get it; none means everyone.
    readers: tuple[str, ...]

    def of(self, game: Game, seat: str) -> T:
        return self.build(game, seat) if self.readers else self.build(game)

    @cached_property
    def shape(self) -> object:
        return get_type_hints(self.build)["return"]


def public(name: str) -> Callable[[Callable[[Game], T]], Section[T]]:
    """The same for every seat, so it is built and packed once."""
    return lambda build: Section(name, derived(build), ())


def private(name: str, *readers: str) -> Callable[[Callable[[Game, str], T]], Section[T]]:
    """Built for each seat of the given kinds."""
    return lambda build: Section(name, derived(build), readers)


class BotView(Protocol):
    """All that a bot knows: its seat's view and the time."""

    @property
    def seat(self) -> str: ...

    @property
    def now(self) -> int: ...

    def __call__(self, section: Section[T]) -> T: ...
