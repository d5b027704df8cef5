"""How a bot decides. Each part plays its own prompts."""

from collections.abc import Iterable
from typing import Any, TypeVar

from attrs import define

import spacequest.twists  # noqa: F401
from spacequest.engine.dice import Dice
from spacequest.engine.game import Game
from spacequest.engine.parts import PARTS
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import kind_of
from spacequest.engine.sections import Section, Sight
from spacequest.rules.cues import on_show

T = TypeVar("T")

Move = tuple[Prompt, Any]


def choose(prompts: Iterable[Prompt], sight: Sight, dice: Dice) -> Move | None:
    """The first prompt that the bot wants to answer, and its answer."""
    for prompt in prompts:
        value = PARTS[prompt.key.partition(".")[0]].play(prompt, sight, dice)
        if value is not None and (value := _advised(prompt, value, sight, dice)) is not None:
            return prompt, value
    return None


def _advised(prompt: Prompt, value: Any, sight: Sight, dice: Dice) -> Any:
    for name in sight(on_show):
        if (value := PARTS[name].advise(prompt, value, sight, dice)) is None:
            break
    return value


@define
class LocalSight:
    """A seat's view, read straight from the game."""

    game: Game
    seat: str
    now: int

    def __call__(self, section: Section[T]) -> T:
        if section.readers and kind_of(self.seat) not in section.readers:
            raise LookupError(f"{self.seat} may not see {section.name}")
        return section.of(self.game, self.seat)
