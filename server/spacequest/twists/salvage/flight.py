"""A flight through one sector, as a value, and the beats that change it.

The rules (manoeuvres.py) produce beats. `after` only applies them, so a saved flight never runs a rule again.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from attrs import evolve, frozen

UNKNOWN = 0
"""A "?" on the flight computer."""


class Thing(StrEnum):
    """What lies in a hex. A board is a string of these, one a hex."""

    NOTHING = "."
    ASTEROID = "A"
    WORMHOLE = "W"
    MINE = "M"
    ENEMY = "E"
    ITEM = "I"
    CREDIT = "c"
    SHIELD = "s"
    MISSILE = "m"


Ending = Literal["won", "destroyed", "stranded"]
Star = Literal["mission", "unharmed", "credit"]

BeatKind = Literal[
    "rolled",  # a "?" became `dice`
    "spent",  # a value was crossed off, flown or not
    "flew",  # the ship entered `place`
    "jumped",  # it came out of the wormhole at `place`
    "collected",  # it took what lay at `place`
    "rammed",  # it broke the asteroid at `place`
    "tripped",  # it set off the mine at `place`
    "attacked",  # the enemy at `place` fired, rolling `dice`
    "fired",  # it launched a missile at `place`, rolling `dice`
    "destroyed",  # what lay at `place` is gone
    "damaged",  # it lost a shield
    "ended",
]


@frozen
class Beat:
    """One small thing that happened. Screens play them in order."""

    kind: BeatKind
    place: int = -1
    dice: tuple[int, ...] = ()
    needed: int = 0
    hit: bool = False
    ending: Ending | None = None


@frozen
class Sector:
    board: str
    start: int
    computer: tuple[int, ...]
    quota: int
    """Enemies to blast; 0 when the mission is to grab the item."""
    reward: int


@frozen
class Fittings:
    """The upgrades that change how a ship flies."""

    double_shot: bool = False
    battering_ram: bool = False
    nav_control: bool = False
    range: int = 0


@frozen
class Flight:
    sector: Sector
    board: str
    ship: int
    shields: int
    missiles: int
    fittings: Fittings = Fittings()
    credits: int = 0
    spent: int = 0
    rolled: int = 0
    blasted: int = 0
    shields_lost: int = 0
    ending: Ending | None = None

    @property
    def value(self) -> int | None:
        """The next move's length: UNKNOWN for a "?" not yet rolled, None once the computer has run out."""
        computer = self.sector.computer
        return self.rolled or computer[self.spent] if self.spent < len(computer) else None

    @property
    def earnings(self) -> int:
        return self.credits + (self.sector.reward if self.ending == "won" else 0)

    @property
    def stars(self) -> tuple[Star, ...]:
        """They buy nothing, and give a pilot who always wins something more to try for."""
        feats: dict[Star, bool] = {"mission": True, "unharmed": not self.shields_lost, "credit": self.credits > 0}
        return tuple(star for star, earned in feats.items() if earned and self.ending == "won")


def take_off(sector: Sector, shields: int, missiles: int) -> Flight:
    return Flight(sector, sector.board, sector.start, shields, missiles)


def places_of(board: str, thing: Thing) -> list[int]:
    places = []
    place = board.find(thing)
    while place >= 0:
        places.append(place)
        place = board.find(thing, place + 1)
    return places


def after(flight: Flight, beats: Iterable[Beat]) -> Flight:
    board, ship, shields, missiles = flight.board, flight.ship, flight.shields, flight.missiles
    credits, spent, rolled, blasted, ending = flight.credits, flight.spent, flight.rolled, flight.blasted, flight.ending
    shields_lost = flight.shields_lost
    for beat in beats:
        match beat.kind:
            case "flew" | "jumped":
                ship = beat.place
            case "spent":
                spent, rolled = spent + 1, 0
            case "rolled":
                rolled = beat.dice[0]
            case "fired":
                missiles -= 1
            case "damaged":
                shields, shields_lost = shields - 1, shields_lost + 1
            case "ended":
                ending = beat.ending
            case "collected" | "rammed" | "tripped" | "destroyed":
                thing = board[beat.place]
                board = board[: beat.place] + Thing.NOTHING + board[beat.place + 1 :]
                blasted += thing == Thing.ENEMY
                if beat.kind == "collected":
                    credits += thing == Thing.CREDIT
                    shields += thing == Thing.SHIELD
                    missiles += thing == Thing.MISSILE
    return evolve(
        flight,
        board=board,
        ship=ship,
        shields=shields,
        missiles=missiles,
        credits=credits,
        spent=spent,
        rolled=rolled,
        blasted=blasted,
        shields_lost=shields_lost,
        ending=ending,
    )
