"""The state of a game: frozen slices, each found by its class."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

#: The key put last, and the trail before that.
_Trail = tuple[Hashable, "_Trail"] | None


@cache
def _blank(kind: type[T]) -> T:
    return kind()


class Game(dict[Any, Any]):
    """`game[Board]` is a slice, and `game[Card, 3]` one of a family. A slice never put is its class's default."""

    __slots__ = ("memo", "trail")
    memo: "_Memo"
    trail: _Trail
    #: The derived value being built from this game, if any.
    reader: "_Value | None" = None

    if TYPE_CHECKING:

        def __getitem__(self, key: type[T] | tuple[type[T], Hashable]) -> T: ...

    @staticmethod
    def empty() -> "Game":
        game = Game()
        game.memo, game.trail = _Memo(game), None
        return game

    def apart(self) -> "Game":
        """The same state, sharing no derived values, for another thread to read."""
        game = Game.empty()
        game.update(self)
        return game

    def put(self, piece: object, key: Hashable = None) -> "Game":
        """A new game with one slice replaced."""
        place: Any = type(piece) if key is None else (type(piece), key)
        game = Game(self)
        game.memo, game.trail = self.memo, (place, self.trail)
        game[place] = piece
        return game

    def put_all(self, pieces: dict[Any, object]) -> "Game":
        """A new game with the slices that `put_since` gave."""
        if not pieces:
            return self
        game = Game(self)
        game.update(pieces)
        game.memo, game.trail = self.memo, self.trail
        for place in pieces:
            game.trail = place, game.trail
        return game

    def put_since(self, earlier: "Game") -> dict[Any, object]:
        """The slices put on the way here from an earlier game."""
        pieces: dict[Any, object] = {}
        trail: Any = self.trail
        while trail is not earlier.trail:
            place, trail = trail
            pieces[place] = self[place]
        return pieces

    def __missing__(self, key: Any) -> Any:
        piece = self[key] = _blank(key[0] if type(key) is tuple else key)
        return piece

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and all(self[key] == other[key] for key in self.keys() | other.keys())

    def __ne__(self, other: object) -> bool:
        return not self == other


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
        for key in suspects:
            if key in self.read and game[key] is not self.read[key]:
                del self.read[key]
                for value in self.readers.pop(key):
                    del value.seen[key]
                    if not value.state:
                        value.doubt()
                    value.state = _STALE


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

    def doubt(self) -> None:
        self.state = _DOUBTFUL
        for reader in self.readers:
            if not reader.state:
                reader.doubt()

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
            if result != self.result:
                self.result = result
                for reader in self.readers:
                    if reader.state:
                        reader.state = _STALE
        self.state = _FRESH


def derived(build: Callable[Concatenate[Game, P], T]) -> Callable[Concatenate[Game, P], T]:
    """Remember a pure function of the game until something that it read changes.

    Further arguments are positional, hashable and few in number, such as a seat. The result must not keep the game
    it was given: a prompt's handler reads `act.game`. A game and its successors belong to one thread at a time.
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
