"""The one interface through which rules, twists and modules join a game."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from attrs import field, frozen

from spacequest.engine.dice import Dice
from spacequest.engine.events import Event, Upgrade
from spacequest.engine.game import Game
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import Seat
from spacequest.engine.sections import Section, Sight

if TYPE_CHECKING:
    from spacequest.engine.act import Act

V = TypeVar("V")
About = TypeVar("About")
E = TypeVar("E", bound=Event)

#: A hook or an event class, and the function attached to it.
Attachment = tuple[object, Callable[..., Any]]


class Hook(Generic[V, About]):
    """A value that any part in the game may adjust, such as a price."""

    def __call__(self, game: Game, value: V, about: About) -> V:
        for adjust in game[Cast].attached.get(self, ()):
            value = adjust(game, value, about)
        return value

    def by(self, adjust: Callable[[Game, V, About], V]) -> Attachment:
        return self, adjust


def after(kind: type[E], react: Callable[["Act", E], None]) -> Attachment:
    """React, within the same command, whenever an event of this kind is emitted."""
    return kind, react


class Part:
    """Holds no state of its own: everything it knows is in the game's slices."""

    #: Begins its prompt keys and event tags, and names its tables in a scenario and its folder in clients/twists.
    name: ClassVar[str]
    #: Core parts are in every game; a twist is named by a turn; a module is switched on by its table.
    kind: ClassVar[Literal["core", "twist", "module"]] = "core"
    #: Lower goes first, wherever parts take turns.
    order: ClassVar[int] = 50
    #: The attrs class of its scenario table, which becomes a slice.
    settings: ClassVar[type | None] = None
    #: The kinds of seat that `prompts` is asked about.
    serves: ClassVar[tuple[str, ...]] = ()
    sections: ClassVar[tuple[Section[Any], ...]] = ()
    attachments: ClassVar[tuple[Attachment, ...]] = ()
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()

    def seats(self, game: Game) -> Iterable[Seat]:
        return ()

    def prompts(self, game: Game, seat: str) -> Iterable[Prompt]:
        return ()

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        """A bot's answer to one of this part's prompts, or None to leave it."""
        return prompt.ask.sample(dice) if prompt.wanted else None

    def advise(self, prompt: Prompt, answer: Any, sight: Sight, dice: Dice) -> Any:
        """A module may change the answer a bot is about to give to any prompt, or hold it back with None."""
        return answer

    def on_show(self, game: Game) -> bool:
        """Whether players' browsers may know of this part, and load its script."""
        return self.kind == "module"


PARTS: dict[str, Part] = {}

P = TypeVar("P", bound=type[Part])


def part(cls: P) -> P:
    if cls.name in PARTS:
        raise ValueError(f"two parts are named {cls.name}")
    PARTS[cls.name] = cls()
    return cls


@frozen
class Cast:
    """The parts in this game."""

    parts: tuple[Part, ...] = ()
    attached: dict[object, list[Callable[..., Any]]] = field(factory=dict, eq=False)

    @staticmethod
    def with_extras(names: Iterable[str]) -> "Cast":
        chosen = {*names, *(name for name, core in PARTS.items() if core.kind == "core")}
        parts = sorted((PARTS[name] for name in chosen), key=lambda member: (member.order, member.name))
        attached = defaultdict(list)
        for member in parts:
            for target, function in member.attachments:
                attached[target].append(function)
        return Cast(tuple(parts), dict(attached))
