"""The game's only source of chance."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """The same seed always throws the same."""

    def __init__(self, seed: str) -> None:
        self.seed = seed

    # Most commands throw nothing, and seeding costs more than deciding them.
    @cached_property
    def _random(self) -> Random:
        return Random(self.seed)

    def roll(self, sides: int = 6) -> int:
        return self.between(1, sides)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return self._random.randint(low, high)

    def chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def pick(self, among: Sequence[T]) -> T:
        return self._random.choice(among)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        self._random.shuffle(deck)
        return deck
