"""The module's slices.

A pilot's events stay out of the overseer's undo, so they touch only Recruits, Pilot, Trip, Explored and Donated.
Hunt and Paid belong to the main game, and go back with it.
"""

from collections.abc import Iterator
from math import ceil
from typing import Literal

from attrs import Factory, frozen

from spacequest.engine import Game, tr
from spacequest.settings import Scenario
from spacequest.twists.salvage.encounters import Gift, Race
from spacequest.twists.salvage.flight import Beat, Flight, Star
from spacequest.twists.salvage.galaxy import Galaxy
from spacequest.twists.salvage.hangar import Boost, Ware
from spacequest.twists.salvage.monsters import Swarm

NAME = "salvage"
#: Kinds of seat. An airlock is a team's way in: any number of devices open it, and each leaves as a pilot.
PILOT = "pilot"
AIRLOCK = "airlock"
SOLO_SEAT = f"{PILOT}:solo"


@frozen
class Stranger:
    name: str
    greeting: str


@frozen
class Strangers:
    human: Stranger
    robot: Stranger
    alien: Stranger


@frozen
class SalvageSettings:
    #: One for each pilot, so these also set how many may fly.
    call_signs: tuple[str, ...]
    #: Those whom a pilot may meet.
    strangers: Strangers
    #: Lower it for quick pilots, and each sector needs more flights.
    minutes_a_flight: float
    #: In credits.
    sticker_price: int
    #: That one team's pilots can buy.
    most_stickers: int
    #: What each piece of the drive is worth at the end of the game.
    strength_a_piece: int
    #: Without it, each game draws its own.
    galaxy: int | None = None
    #: Without it, the turn in which the Station shuts.
    opens_on_turn: int | None = None

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        if not self.call_signs:
            yield "call_signs", tr('"call_signs" is empty. List one name for each pilot who may fly.')
        if self.minutes_a_flight < 0.1:
            yield "minutes_a_flight", tr('"minutes_a_flight" should be at least 0.1. Try 2.')
        if self.sticker_price < 1:
            yield (
                "sticker_price",
                tr('"sticker_price" should be at least 1. To sell no stickers, set most_stickers = 0.'),
            )
        if self.opens_on_turn is not None and not 1 <= self.opens_on_turn <= len(scenario.turns):
            yield "opens_on_turn", tr('"opens_on_turn" should be a turn from 1 to {last}.', last=len(scenario.turns))


#: spent: the room has been told what the pieces do in the finale.
Phase = Literal["waiting", "open", "closed", "spent"]


@frozen
class Hunt:
    phase: Phase = "waiting"
    #: How long it is planned to last.
    minutes: float = 0


@frozen
class Paid:
    """Keyed by team: the stickers from its Donated that have been handed over."""

    stickers: int = 0


@frozen
class Donated:
    """Keyed by team: the stickers that its pilots have bought. The next bell hands them over."""

    stickers: int = 0


@frozen
class Recruit:
    seat: str
    name: str
    team: str
    race: Race
    look: int


@frozen
class Recruits:
    recruits: tuple[Recruit, ...] = ()


@frozen
class Pilot:
    """Keyed by seat. It changes only between flights, so a move rebuilds nobody else's view."""

    who: Recruit | None = None
    credits: int = 0
    bought: tuple[Ware, ...] = ()
    stickers: int = 0
    boost: Boost = Factory(Boost)
    #: Every sector set out for, in order.
    visited: tuple[int, ...] = ()
    away: bool = False
    wins: int = 0
    ships_lost: int = 0
    blasted: int = 0
    stars: int = 0
    #: The letter of every kind of `Thing` on the boards flown so far.
    met: str = ""


@frozen
class Meeting:
    stranger: Race
    gift: Gift | None = None


@frozen
class Haul:
    """What a finished trip came to."""

    credits: int
    #: The sector that it counted towards, or 0 once all are complete.
    counted: int
    completed: bool
    piece_names: tuple[str, ...] = ()
    stars: tuple[Star, ...] = ()


@frozen
class Trip:
    """Keyed by seat: the sector that a pilot is in, which holds a flight, a swarm or a meeting."""

    #: Goes up with every change and never starts again, so each roll has dice of its own.
    count: int = 0
    site: int = 0
    flight: Flight | None = None
    #: The latest manoeuvre: where it began, and its beats.
    before: Flight | None = None
    beats: tuple[Beat, ...] = ()
    swarm: Swarm | None = None
    meeting: Meeting | None = None
    haul: Haul | None = None


@frozen
class Explored:
    #: The sector that each finished trip counted towards.
    counted: tuple[int, ...] = ()
    completed: tuple[int, ...] = ()
    #: The pieces in the order found, and who made the last flight for each.
    finds: tuple[tuple[str, Recruit], ...] = ()


def is_solo(game: Game) -> bool:
    return game[Scenario].solo == SOLO_SEAT


def flights_each(game: Game) -> float:
    """How many flights a pilot has time for in the hall."""
    return game[Hunt].minutes / game[SalvageSettings].minutes_a_flight


def flights_needed(game: Game) -> int:
    """To complete one sector. In the hall it grows with the pilots, so that the hunt fills its time."""
    if is_solo(game):
        return 1
    return max(2, ceil(len(game[Recruits].recruits) * flights_each(game) / len(game[Galaxy].sites)))


def destinations(game: Game) -> list[int]:
    """Once the room has completed every sector, its pilots may still fly any of them for credits."""
    galaxy = game[Galaxy]
    unexplored = galaxy.open_sites(game[Explored].completed)
    return unexplored if unexplored or is_solo(game) else [site.number for site in galaxy.sites]
