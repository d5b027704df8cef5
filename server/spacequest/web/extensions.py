"""How a file in web/features adds to the server: sections that are not game state, and requests."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar, get_type_hints

from attrs import frozen

from spacequest.web.screens import Screen

if TYPE_CHECKING:
    from spacequest.web.room import Room
    from spacequest.web.venue import Venue

#: Holds the server's own token, and sits at no game.
HOST = "host"

Build = TypeVar("Build", bound=Callable[["Room", str], object])
Run = TypeVar("Run", bound=Callable[["Call", Any], Awaitable[object]])


@frozen
class Posting:
    name: str
    build: Callable[["Room", str], object]
    readers: tuple[str, ...]
    follows: Callable[["Room"], object] | None


@frozen
class Call:
    id: str
    venue: "Venue"
    screen: Screen
    #: None for the host.
    at: "Room | None"

    @property
    def room(self) -> "Room":
        assert self.at
        return self.at


@frozen
class Operation:
    run: Callable[[Call, Any], Awaitable[object]]
    callers: tuple[str, ...]
    takes: Any
    returns: Any


@frozen
class Nothing:
    """The arguments of an operation that needs none."""


POSTINGS: list[Posting] = []
OPERATIONS: dict[str, Operation] = {}
ON_OPEN: list[Callable[["Room"], None]] = []


def on_open(prepare: Callable[["Room"], None]) -> Callable[["Room"], None]:
    """Runs for each room as it opens, to add a watcher or spawn a task."""
    ON_OPEN.append(prepare)
    return prepare


def posting(name: str, *readers: str, follows: Callable[["Room"], object] | None = None) -> Callable[[Build], Build]:
    """A section built from `(room, seat)` for the given kinds of seat, or all.

    It is rebuilt by `room.refresh()`, which also runs when a screen comes or goes, and after any command that changes
    what `follows(room)` returns.
    """

    def register(build: Build) -> Build:
        POSTINGS.append(Posting(name, build, readers, follows))
        return build

    return register


def operation(name: str, *callers: str) -> Callable[[Run], Run]:
    """A request that the given kinds of seat may make: `async def run(call, arguments) -> result`.

    The arguments are read strictly into their annotated class. Raise Refusal to say no.
    """

    def register(run: Run) -> Run:
        _, takes, returns = get_type_hints(run).values()
        OPERATIONS[name] = Operation(run, callers, takes, returns)
        return run

    return register
