"""Derived values: each notes the slices that it reads, and is built again only when one of them is replaced."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from spacequest.engine.game import Game

T = TypeVar("T")
P = ParamSpec("P")
#: A derived function, and its arguments after the game.
Call = tuple[Any, ...]
_FRESH, _DOUBTFUL, _STALE = range(3)
#: After more puts than this, or a step back, every slice that was read is compared instead.
_LONGEST_TRAIL = 40


class _Memo:
    """The derived values of one game and its successors, as of the state last asked about."""

    __slots__ = ("game", "read", "readers", "values")

    def __init__(self, game: Game) -> None:
        self.game = game
        self.values: dict[Hashable, _Value] = {}
        #: Each slice that has been read, as it was then, and the values that read it.
        self.read: dict[Hashable, object] = {}
        self.readers: defaultdict[Hashable, set[_Value]] = defaultdict(set)

    def move_to(self, game: Game) -> None:
        suspects: list[Any] = []
        trail = game.trail
        while trail and trail is not self.game.trail and len(suspects) < _LONGEST_TRAIL:
            key, trail = trail
            suspects.append(key)
        if trail is not self.game.trail:
            suspects = list(self.read)
        self.game = game
        doubted: list[_Value] = []
        for key in suspects:
            if key in self.read and game[key] is not self.read[key]:
                del self.read[key]
                for value in self.readers.pop(key):
                    del value.seen[key]
                    if not value.state:
                        doubted += value.readers
                    value.state = _STALE
        for value in doubted:
            if not value.state:
                value.state = _DOUBTFUL
                doubted += value.readers


class _Watched(Game):
    """What a derived function is given. It notes each slice as it is first read, and keeps it until it is replaced."""

    __slots__ = ("reader",)

    def __missing__(self, key: Any) -> Any:
        memo, reader = self.memo, self.reader
        assert reader
        piece = self[key] = memo.read[key] = memo.game[key]
        memo.readers[key].add(reader)
        return piece


class _Value:
    """Stale once a slice it read is replaced; doubtful while a value it used may have changed."""

    __slots__ = ("args", "build", "readers", "result", "seen", "state", "used")

    def __init__(self, build: Callable[..., Any], args: tuple[Any, ...]) -> None:
        self.build, self.args = build, args
        self.state = _STALE
        self.result: Any = self
        self.seen = _Watched()
        self.seen.reader = self
        self.used: list[_Value] = []
        self.readers: set[_Value] = set()

    def freshen(self, memo: _Memo) -> None:
        if self.state == _DOUBTFUL:
            for used in self.used:
                if used.state:
                    used.freshen(memo)
                    if self.state == _STALE:
                        break
        if self.state == _STALE:
            self.seen.memo, self.used = memo, []
            result = self.build(self.seen, *self.args)
            del self.seen.memo
            # An equal result stops the change here: whatever was built from this value stands.
            if not result == self.result:  # noqa: SIM201, as != costs attrs a second call
                self.result = result
                for reader in self.readers:
                    if reader.state:
                        reader.state = _STALE
        self.state = _FRESH


def derived(build: Callable[Concatenate[Game, P], T]) -> Callable[Concatenate[Game, P], T]:
    """Remember a pure function of the game until something that it read changes.

    Further arguments are positional, hashable and few in number, such as a seat. The result must not keep the game
    it was given: a prompt's handler reads `decision.game`. A game and its successors belong to one thread at a time.
    """

    @wraps(build)
    def remembered(game: Game, *args: Any) -> Any:
        memo, reader = game.memo, game.reader
        if reader is None and game is not memo.game:
            memo.move_to(game)
        value = memo.values.get((build, args))
        if value is None:
            value = memo.values[build, args] = _Value(build, args)
        if value.state:
            value.freshen(memo)
        if reader is not None:
            reader.used.append(value)
            value.readers.add(reader)
        return value.result

    return cast(Callable[Concatenate[Game, P], T], remembered)


@derived
def _planned(game: Game, reader: _Value, plan: Callable[..., Iterable[Call]], *args: Hashable) -> list[_Value]:
    keys = [(function.__wrapped__, tuple(arguments)) for function, *arguments in plan(game, *args)]
    values = [game.memo.values.get(key) or game.memo.values.setdefault(key, _Value(*key)) for key in keys]
    for value in values:
        value.readers.add(reader)
    return values


def results(game: Game, plan: Callable[..., Iterable[Call]], *args: Hashable) -> list[Any]:
    """Within a derived function: the result of each call that `plan(game, *args)` lists.

    A view has dozens of members and few of them change, so they are found once instead of being called each time.
    """
    values = _planned(game, game.reader, plan, *args)
    for value in values:
        if value.state:
            value.freshen(game.memo)
    game.reader.used += values
    return [value.result for value in values]


def empty_game() -> Game:
    game = Game()
    game.memo, game.trail = _Memo(game), None
    return game


def copy_for_a_thread(game: Game) -> Game:
    """The same state, sharing no derived values."""
    copy = empty_game()
    copy.update(game)
    return copy
