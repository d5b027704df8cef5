"""Requests: whatever a screen asks of the server that is not a move in the game."""

from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from aiohttp import web
from attrs import frozen

from spacequest.web.room import Room
from spacequest.web.screens import Screen
from spacequest.web.server import Server


@frozen
class Call:
    id: str
    server: Server
    screen: Screen
    #: None for the host.
    at: Room | None

    @property
    def room(self) -> Room:
        assert self.at
        return self.at


@frozen
class Operation:
    name: str
    run: Callable[[Call, Any], Awaitable[object]]
    callers: tuple[str, ...]
    takes: Any
    returns: Any


@frozen
class Nothing:
    """The arguments of an operation that needs none."""


OPERATIONS = web.AppKey("operations", dict[str, Operation])


def operation(name: str, *callers: str) -> Callable[[Callable[[Call, Any], Awaitable[object]]], Operation]:
    """A request that the given kinds of seat may make: `async def run(call, arguments) -> result`.

    The arguments are read strictly into their annotated class. Raise Refusal to say no.
    """

    def describe(run: Callable[[Call, Any], Awaitable[object]]) -> Operation:
        _, takes, returns = get_type_hints(run).values()
        return Operation(name, run, callers, takes, returns)

    return describe
