"""What a game remembers of its surprises. Each event is saved under its surprise's kind, as in `vote.began`."""

from typing import Any, TypeVar, cast

from attrs import evolve, field, frozen

from spacequest.engine import Event, Game, RevealsChance, event
from spacequest.engine.events import INCIDENTAL
from spacequest.twists.surprises.settings import KINDS, Surprise

E = TypeVar("E", bound=Event)
#: Groups of teams that are level with one another, the best first.
Places = tuple[tuple[str, ...], ...]


@frozen
class Share:
    team: str
    #: Its place, the votes for it, its bid or its gift.
    count: int = 0
    #: What it gains, or below 0 what it must pay.
    stickers: int = 0
    #: The result singles it out, for better or worse.
    chosen: bool = False


@frozen
class Result:
    headline: str
    caption: str
    shares: tuple[Share, ...]
    #: The votes for each option; or what a pot holds, and its target.
    counts: tuple[int, ...] = ()


@frozen
class Waiting:
    """Made on the spot, and not yet begun. Secret from the players."""

    surprise: Surprise | None = None
    #: How many have been made, so that a doubled tap makes one.
    made: int = 0


@frozen
class Interrupted:
    """Where the game was when a surprise cut in."""

    stage: str
    step: str
    at: int = field(metadata=INCIDENTAL)
    #: When the step's countdown was to end.
    ends_at: int | None = field(metadata=INCIDENTAL)


@frozen
class Playing:
    """The surprise on show, or the last one."""

    surprise: Surprise | None = None
    back_to: Interrupted | None = None


@frozen
class Picks:
    """The teams that the overseer has picked. Secret until the result."""

    places: Places = ()
    changes: int = 0


@frozen
class Played:
    surprises: tuple[tuple[Surprise, Result], ...] = ()


@frozen
class Bonuses:
    """By team, what it adds in its next fight."""

    by_team: dict[str, int] = field(factory=dict)


@frozen
class Made(Event):
    surprise: Surprise

    def apply(self, game: Game) -> Game:
        return game.put(Waiting(self.surprise, game[Waiting].made + 1))


@frozen
class Withdrawn(Event):
    """It waits no longer."""

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Waiting], surprise=None))


@frozen
class Began(RevealsChance):
    surprise: Surprise
    back_to: Interrupted | None = None

    def apply(self, game: Game) -> Game:
        return game.put(Playing(self.surprise, self.back_to)).put(Picks((), game[Picks].changes + 1))


@frozen
class Picked(Event):
    places: Places

    def apply(self, game: Game) -> Game:
        return game.put(Picks(self.places, game[Picks].changes + 1))


@frozen
class Settled(RevealsChance):
    result: Result

    def apply(self, game: Game) -> Game:
        return game.put(Played((*game[Played].surprises, (playing(game), self.result))))


@event("auction.bonus-changed")
class BonusChanged(Event):
    team: str
    bonus: int

    def apply(self, game: Game) -> Game:
        bonuses = game[Bonuses].by_team | {self.team: self.bonus}
        return game.put(Bonuses({team: bonus for team, bonus in bonuses.items() if bonus}))


_TAGGED: dict[tuple[type, str], Any] = {
    (shared, kind): event(f"{kind}.{shared.__name__.lower()}")(type(shared.__name__, (shared,), {}))
    for shared in (Made, Withdrawn, Began, Picked, Settled)
    for kind in KINDS
}


def tagged(shared: type[E], surprise: Surprise) -> type[E]:
    """One of the events that all kinds share, under this surprise's own tag."""
    return cast(type[E], _TAGGED[shared, surprise.kind])


def playing(game: Game) -> Surprise:
    surprise = game[Playing].surprise
    assert surprise
    return surprise
