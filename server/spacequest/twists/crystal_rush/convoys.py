"""Buying a convoy, and what it does in one tick."""

from collections.abc import Mapping
from typing import Literal

from attrs import evolve, frozen

from spacequest.engine import Dice, Refusal, listed, tr
from spacequest.twists.crystal_rush.settings import FreighterClass, ReadyMade, RushSettings

Size = Literal["large", "small"]
#: Smallest first, which is the order they are loaded in.
SIZES: tuple[Size, ...] = ("small", "large")
Shortage = Literal["labs", "crew", "transporters", "hold"]


@frozen
class Freighter:
    size: Size
    crew: int
    #: The crystals it can carry.
    room: int
    cargo: int = 0
    launched: bool = False
    #: In hexes.
    distance: int = 0
    #: To the explosion.
    lost: int = 0


@frozen
class Convoy:
    """Keyed by team."""

    name: str = ""
    ships: tuple[Freighter, ...] = ()
    cost: int = 0
    #: Nobody chose it, so it leaves by itself while that is safe.
    autopilot: bool = False
    #: What each of its labs will locate on the coming tick.
    seam: int = 0

    @property
    def digging(self) -> tuple[int, ...]:
        return tuple(number for number, ship in enumerate(self.ships) if not ship.launched)

    @property
    def saved(self) -> int:
        return sum(ship.cargo - ship.lost for ship in self.ships)

    @property
    def result(self) -> int:
        return self.saved - self.cost


def class_of(settings: RushSettings, size: Size) -> FreighterClass:
    return settings.large if size == "large" else settings.small


def _freighter(settings: RushSettings, size: Size, crews: int = 0) -> Freighter:
    built = class_of(settings, size)
    return Freighter(size, built.crew + crews * settings.extra_crew.crew, built.hold // settings.spaces_per_crystal)


def buy(settings: RushSettings, name: str, order: Mapping[str, int]) -> Convoy:
    """`order` counts "large", "small" and "crew". Raises Refusal."""
    sizes = [size for size in SIZES for _ in range(order.get(size, 0))]
    if not sizes:
        raise Refusal(tr("A convoy needs at least one ship."))
    wanted = left = order.get("crew", 0)
    ships: list[Freighter] = []
    # Extra crew go to the large ships first, which are the last to fill up and leave.
    for size in reversed(sizes):
        crews = min(left, settings.crews_allowed(class_of(settings, size)))
        ships.insert(0, _freighter(settings, size, crews))
        left -= crews
    if left:
        raise Refusal(
            tr(
                "Those ships have room for only {count} extra crew. Take fewer.",
                "Those ships have room for only {count} extra crews. Take fewer.",
                count=wanted - left,
            )
        )
    cost = sum(class_of(settings, size).cost for size in sizes) + wanted * settings.extra_crew.cost
    return Convoy(name, tuple(ships), cost)


def ready_made(settings: RushSettings, design: ReadyMade) -> Convoy:
    return buy(settings, design.name, {"large": design.large, "small": design.small, "crew": design.crew})


def with_gift(settings: RushSettings, convoy: Convoy) -> Convoy:
    return evolve(convoy, ships=(_freighter(settings, "small"), *convoy.ships))


def described(convoy: Convoy) -> str:
    small, large = (sum(ship.size == size for ship in convoy.ships) for size in SIZES)
    both = (
        large and tr("{count} large", "{count} large", meaning="freighters", count=large),
        small and tr("{count} small", "{count} small", meaning="freighters", count=small),
    )
    return listed(filter(None, both))


def prospected(settings: RushSettings, convoy: Convoy, tick: int, dice: Dice) -> Convoy:
    """With its seam rolled for a tick, counted from 1."""
    return evolve(convoy, seam=max(1, settings.usual_seam(tick) + dice.between(-settings.luck, settings.luck)))


def rate(settings: RushSettings, convoy: Convoy) -> tuple[int, Shortage]:
    """What the ships still in orbit will lift on the coming tick, and what holds them back."""
    ships = [convoy.ships[number] for number in convoy.digging]
    classes = [class_of(settings, ship.size) for ship in ships]
    limits: dict[Shortage, int] = {
        "hold": sum(ship.room - ship.cargo for ship in ships),
        "labs": sum(built.labs for built in classes) * convoy.seam,
        "crew": sum(ship.crew for ship in ships),
        "transporters": sum(built.transporters for built in classes),
    }
    scarcest = min(limits, key=limits.__getitem__)
    return limits[scarcest], scarcest


def after_tick(settings: RushSettings, convoy: Convoy) -> Convoy:
    """Ships in orbit are loaded, one after another, and the others fly."""
    lifted, _ = rate(settings, convoy)
    ships = []
    for ship in convoy.ships:
        if ship.launched:
            ships.append(evolve(ship, distance=ship.distance + settings.speed))
        else:
            load = min(lifted, ship.room - ship.cargo)
            ships.append(evolve(ship, cargo=ship.cargo + load) if load else ship)
            lifted -= load
    return evolve(convoy, ships=tuple(ships))


def is_safe(settings: RushSettings, ship: Freighter) -> bool:
    return ship.distance > settings.safe_beyond
