"""The state of a game: frozen slices, each found by its class."""

from collections.abc import Callable, Hashable
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

Memo = dict[Hashable, tuple["Game", Any]]


@cache
def _blank(kind: type[T]) -> T:
    return kind()


class Game(dict[Any, Any]):
    """`game[Board]` is a slice, and `game[Card, 3]` one of a family. A slice never put is its class's default."""

    __slots__ = ("memo",)
    memo: Memo

    if TYPE_CHECKING:

        def __getitem__(self, key: type[T] | tuple[type[T], Hashable]) -> T: ...

    @staticmethod
    def empty() -> "Game":
        game = Game()
        game.memo = {}
        return game

    def put(self, piece: object, key: Hashable = None) -> "Game":
        """A new game with one slice replaced."""
        game = Game(self)
        game.memo = self.memo
        game[type(piece) if key is None else (type(piece), key)] = piece
        return game

    def __missing__(self, key: Any) -> Any:
        piece = self[key] = _blank(key[0] if type(key) is tuple else key)
        return piece

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and all(self[key] == other[key] for key in self.keys() | other.keys())

    def __ne__(self, other: object) -> bool:
        return not self == other


class _Watched(Game):
    """Starts empty and fills as it is read, so it ends as the list of what a function depends on."""

    __slots__ = ("source",)
    source: Game

    def __missing__(self, key: Any) -> Any:
        piece = self[key] = self.source[key]
        return piece


def derived(build: Callable[Concatenate[Game, P], T]) -> Callable[Concatenate[Game, P], T]:
    """Remember a pure function of the game until a slice that it read is replaced.

    Further arguments are positional, hashable and few in number, such as a seat. The result must not keep the game
    it was given: a prompt's handler reads `act.game`.
    """

    @wraps(build)
    def remembered(game: Game, *args: Any) -> Any:
        memo = game.memo
        key = (build, args)
        known = memo.get(key)
        if known is not None:
            for name, piece in known[0].items():
                if game[name] is not piece:
                    break
            else:
                return known[1]
        watched = _Watched()
        watched.memo = memo
        watched.source = game
        result = build(watched, *args)  # type: ignore[call-arg]
        del watched.source
        memo[key] = (watched, result)
        return result

    return cast(Callable[Concatenate[Game, P], T], remembered)
