"""The state of a game: frozen slices, each found by its class."""

from collections.abc import Hashable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

T = TypeVar("T")

#: The key put last, and the trail before that.
_Trail = tuple[Hashable, "_Trail"] | None


@cache
def _blank(kind: type[T]) -> T:
    return kind()


class Game(dict[Any, Any]):
    """`game[Board]` is a slice, and `game[Card, 3]` one of a family. A slice never put is its class's default."""

    __slots__ = ("memo", "trail")
    #: Shared with its successors. This and `reader` belong to memo.py.
    memo: Any
    trail: _Trail
    #: The derived value being built from this game, if any.
    reader: Any = None

    if TYPE_CHECKING:

        def __getitem__(self, key: type[T] | tuple[type[T], Hashable]) -> T: ...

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
        return _blank(key[0] if type(key) is tuple else key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and all(self[key] == other[key] for key in self.keys() | other.keys())

    def __ne__(self, other: object) -> bool:
        return not self == other
