"""How a bot decides. Each part plays its own prompts."""

from collections.abc import Iterable
from typing import Any, TypeVar

from attrs import define

from spacequest.engine import BotView, Dice, Game, Part, Prompt, derived
from spacequest.engine.memo import Call, results
from spacequest.engine.parts import PARTS
from spacequest.engine.seats import kind_of
from spacequest.engine.sections import Section
from spacequest.engine.views import parts_serving, prompts_from
from spacequest.stages.cues import on_show

T = TypeVar("T")

Move = tuple[Prompt, Any]


def choose(prompts: Iterable[Prompt], view: BotView, dice: Dice) -> Move | None:
    """The first prompt that the bot wants to answer, and its answer."""
    for prompt in prompts:
        value = PARTS[prompt.key.partition(".")[0]].play(prompt, view, dice)
        if value is not None and (value := _advised(prompt, value, view, dice)) is not None:
            return prompt, value
    return None


def _advised(prompt: Prompt, value: Any, view: BotView, dice: Dice) -> Any:
    for name in view(on_show):
        if (value := PARTS[name].advise(prompt, value, view, dice)) is None:
            break
    return value


@define
class LocalView:
    """A seat's view, read straight from the game."""

    game: Game
    seat: str
    now: int

    def __call__(self, section: Section[T]) -> T:
        if section.readers and kind_of(self.seat) not in section.readers:
            raise LookupError(f"{self.seat} may not see {section.name}")
        return section.of(self.game, self.seat)


@derived
def _may_play(game: Game, part: Part, seat: str, seed: str) -> tuple[Prompt, ...]:
    return prompts_from(game, part, seat) if part.may_play(LocalView(game, seat, 0), seed) else ()


def _every_part(game: Game, seat: str, seed: str) -> list[Call]:
    return [
        (prompts_from, part, seat) if type(part).may_play is Part.may_play else (_may_play, part, seat, seed)
        for part in parts_serving(game, kind_of(seat))
    ]


@derived
def worth_a_look(game: Game, seat: str, seed: str) -> list[Prompt]:
    """A seat's prompts, less those that a bot is sure to leave."""
    return [prompt for found in results(game, _every_part, seat, seed) for prompt in found]
