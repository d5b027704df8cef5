"""Who can sit at a game. A seat's id is its kind, then a colon and a name where there are several of that kind."""

from functools import lru_cache

from attrs import frozen

OVERSEER = "overseer"
COORDINATOR = "coordinator"
STATION = "station"
MAP = "map"
TEAM = "team"
#: Nobody sits here: its prompts are timers, answered by their defaults.
CLOCK = "clock"


@frozen
class Seat:
    id: str
    name: str
    #: The screen its link opens. "play" shows the `Page` of a module's script.
    page: str
    team: str = ""
    #: Another seat that may hand out this one's link, as the overseer always may.
    sponsor: str = ""
    #: The module that added it.
    module: str = ""
    #: Seats that are no more, whose links open this one.
    absorbed: tuple[str, ...] = ()


@frozen
class Absent:
    """Keyed by seat. Nobody is there, so it is offered no move that counts in the game's undo."""

    on: bool = False


@lru_cache(1024)
def kind_of(seat: str) -> str:
    return seat.partition(":")[0]


def team_seat(team: str) -> str:
    return f"{TEAM}:{team}"


def team_of(seat: str) -> str:
    """The team whose tablet this is, or ""."""
    kind, _, name = seat.partition(":")
    return name if kind == TEAM else ""
