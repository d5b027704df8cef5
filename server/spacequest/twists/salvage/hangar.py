"""What credits buy: upgrades, whose tiers come in order, and ranks."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from spacequest.engine import marked, tr
from spacequest.twists.salvage.flight import Fittings, Flight, Sector
from spacequest.twists.salvage.sectors import MISSILES, SHIELDS

Ware = Literal["shields", "missiles", "range", "double-shot", "battering-ram", "nav-control", "rank"]

PRICES: Mapping[Ware, tuple[int, ...]] = {
    "shields": (3, 5, 7),
    "missiles": (2, 4, 6),
    "range": (5, 8),
    "double-shot": (8,),
    "battering-ram": (4,),
    "nav-control": (8,),
    "rank": (3, 8, 15, 25, 35, 50),
}
RANKS = (
    marked("Cadet"),
    marked("Ensign"),
    marked("Lieutenant"),
    marked("Commander"),
    marked("Captain"),
    marked("Commodore"),
    marked("Admiral"),
)


@frozen
class Boost:
    """What an encounter adds to, or takes from, the next flight."""

    shields: int = 0
    missiles: int = 0
    credits: int = 0

    def __add__(self, other: "Boost") -> "Boost":
        return Boost(self.shields + other.shields, self.missiles + other.missiles, self.credits + other.credits)


def price(bought: tuple[Ware, ...], ware: Ware) -> int | None:
    """What the next tier costs, or None when there is no next tier."""
    tiers = PRICES[ware][bought.count(ware) :]
    return tiers[0] if tiers else None


def rank(bought: tuple[Ware, ...]) -> str:
    return tr(RANKS[bought.count("rank")])


def fit_out(sector: Sector, bought: tuple[Ware, ...], boost: Boost) -> Flight:
    return Flight(
        sector,
        sector.board,
        sector.start,
        shields=max(0, SHIELDS + bought.count("shields") + boost.shields),
        missiles=max(0, MISSILES + bought.count("missiles") + boost.missiles),
        fittings=Fittings(
            "double-shot" in bought, "battering-ram" in bought, "nav-control" in bought, bought.count("range")
        ),
        credits=boost.credits,
    )
