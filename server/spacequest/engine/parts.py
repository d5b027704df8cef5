"""The one interface through which rules, twists and modules join a game."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any, ClassVar, Literal

from attrs import frozen

from spacequest.engine.dice import Dice
from spacequest.engine.events import Upgrade
from spacequest.engine.game import Game
from spacequest.engine.hooks import Attached, Attachment
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import Seat
from spacequest.engine.sections import BotView, Section


class Part:
    """Holds no state of its own: everything it knows is in the game's slices."""

    #: Begins its prompt keys and event tags, and names its tables in a scenario and its folder in clients/twists.
    name: ClassVar[str]
    #: Core parts are in every game; a twist is named by a turn; a module is switched on by its table.
    kind: ClassVar[Literal["core", "twist", "module"]] = "core"
    #: The attrs class of its scenario table, which becomes a slice.
    settings: ClassVar[type | None] = None
    #: The kinds of seat that `prompts` is asked about.
    serves: ClassVar[tuple[str, ...]] = ()
    #: Whether its prompts can have a `deadline`. Those of a twist or module always can.
    has_timers: ClassVar[bool] = False
    sections: ClassVar[tuple[Section[Any], ...]] = ()
    attachments: ClassVar[tuple[Attachment, ...]] = ()
    #: What a script's `{if NAME}` can ask of it. Each must be something that anyone in the room can see.
    conditions: ClassVar[dict[str, Callable[[Game], bool]]] = {}
    #: Those of them that the scenario alone decides, so that the printed script gives only the branch that holds.
    fixed_conditions: ClassVar[tuple[str, ...]] = ()
    #: Why it cannot be played on paper cards, as a sentence, or "".
    needs_cards: ClassVar[str] = ""
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()

    def seats(self, game: Game) -> Iterable[Seat]:
        return ()

    def prompts(self, game: Game, seat: str) -> Iterable[Prompt]:
        return ()

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        """A bot's answer to one of this part's prompts, or None to leave it."""
        return prompt.ask.sample(dice) if prompt.wanted else None

    def may_play(self, view: BotView, seed: str) -> bool:
        """False if `play` would leave every prompt, with dice of that seed, so a simulation need not build them."""
        return True

    def advise(self, prompt: Prompt, answer: Any, view: BotView, dice: Dice) -> Any:
        """A module may change the answer a bot is about to give to any prompt, or hold it back with None."""
        return answer

    def on_show(self, game: Game) -> bool:
        """Whether players' browsers may know of this part, and load its script."""
        return self.kind == "module"


#: Every part there is, in the order in which they take turns. `spacequest.wiring` fills it.
PARTS: dict[str, Part] = {}


@frozen
class ActiveParts:
    """The parts in this game."""

    parts: tuple[Part, ...] = ()


def switch_on(game: Game, extras: Collection[str]) -> Game:
    """The core parts, and these twists and modules."""
    if unknown := [name for name in extras if name not in PARTS]:
        raise LookupError(f"there is no part called {unknown[0]}")
    parts = tuple(member for name, member in PARTS.items() if member.kind == "core" or name in extras)
    attached = defaultdict(list)
    for member in parts:
        for target, function in member.attachments:
            attached[target].append(function)
    return game.put(ActiveParts(parts)).put(Attached(dict(attached)))
