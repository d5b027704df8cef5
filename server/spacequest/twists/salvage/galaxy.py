"""The galaxy map: sectors joined by lanes, and the six pieces of the drive that lie between them."""

from collections.abc import Collection, Mapping
from typing import Literal

from attrs import frozen

from spacequest.engine import Dice, marked
from spacequest.twists.salvage.sectors import Mission

SiteKind = Literal["blast", "grab", "monsters", "human", "robot", "alien"]
Point = tuple[int, int]

#: Saves hold this English, which is translated where it is shown.
PIECES = (
    marked("Flux Coil"),
    marked("Star Compass"),
    marked("Plasma Core"),
    marked("Gravity Lens"),
    marked("Time Crystal"),
    marked("Ignition Key"),
)


@frozen
class Site:
    """A sector as the map shows it. Sectors are numbered from 1, outwards from the start."""

    number: int
    column: int
    row: int
    kind: SiteKind
    enemies: int
    lanes: tuple[int, ...]

    @property
    def mission(self) -> Mission:
        # Crossing the whole board draws more fire than picking a fight does.
        return Mission(max(2, self.enemies - 1), grab=True) if self.kind == "grab" else Mission(self.enemies)


@frozen
class Piece:
    """It lies at the lower right corner of the square at (column, row)."""

    name: str
    column: int
    row: int
    sites: tuple[int, ...]


@frozen
class Galaxy:
    number: int
    columns: int
    rows: int
    sites: tuple[Site, ...]
    pieces: tuple[Piece, ...]

    def site(self, number: int) -> Site:
        return self.sites[number - 1]

    def open_sites(self, completed: Collection[int]) -> list[int]:
        return [
            site.number
            for site in self.sites
            if site.number not in completed and (site.number == 1 or any(lane in completed for lane in site.lanes))
        ]

    def found(self, completed: Collection[int]) -> list[Piece]:
        return [piece for piece in self.pieces if all(site in completed for site in piece.sites)]

    def seed(self, *parts: object) -> str:
        return "/".join(map(str, ("galaxy", self.number, *parts)))


@frozen
class GalaxyPlan:
    """What every galaxy of one size has in common."""

    columns: int
    rows: int
    start: Point
    most_enemies: int
    kinds: Mapping[int, SiteKind]
    """The sectors whose mission is not to blast enemies."""
    pieces: Mapping[Point, tuple[Point, ...]]


def _square(column: int, row: int) -> tuple[Point, ...]:
    return (column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)


SOLO = GalaxyPlan(
    columns=7,
    rows=7,
    start=(3, 6),
    most_enemies=6,
    kinds={
        **dict.fromkeys((3, 11, 18, 27, 33, 35, 43, 47), "grab"),
        **dict.fromkeys((4, 24, 40), "monsters"),
        **dict.fromkeys((14, 32), "robot"),
        **dict.fromkeys((7, 20, 36), "human"),
        **dict.fromkeys((29, 42), "alien"),
    },
    pieces={corner: _square(*corner) for corner in ((1, 5), (5, 4), (0, 2), (3, 2), (5, 0), (1, 0))},
)

# Every sector leads to exactly one piece, so pieces arrive steadily and no flight is wasted.
# Enemies are few, because nobody in the hall has time to earn many upgrades.
HALL = GalaxyPlan(
    columns=4,
    rows=3,
    start=(0, 2),
    most_enemies=3,
    kinds={3: "grab", 4: "monsters", 6: "robot", 8: "grab", 9: "human", 11: "alien"},
    pieces={
        (0, 1): ((0, 1), (0, 2)),
        (1, 1): ((1, 2), (2, 1)),
        (0, 0): ((0, 0), (1, 0)),
        (1, 0): ((1, 1), (2, 0)),
        (2, 1): ((2, 2), (3, 2)),
        (2, 0): ((3, 0), (3, 1)),
    },
)


def _lanes(plan: GalaxyPlan, dice: Dice) -> dict[Point, list[Point]]:
    """A maze that reaches every square, with a third of its walls then knocked through."""
    grid = [(column, row) for row in range(plan.rows) for column in range(plan.columns)]
    lanes: dict[Point, list[Point]] = {point: [] for point in grid}
    region = {point: {point} for point in grid}
    walls = [((x, y), other) for x, y in grid for other in ((x + 1, y), (x, y + 1)) if other in lanes]
    for one, other in dice.shuffled(walls):
        if other not in region[one] or plan.start in (one, other) or dice.roll(3) == 1:
            lanes[one].append(other)
            lanes[other].append(one)
            joined = region[one] | region[other]
            region.update(dict.fromkeys(joined, joined))
    return lanes


def chart(number: int, plan: GalaxyPlan) -> Galaxy:
    lanes = _lanes(plan, Dice(f"galaxy/{number}"))
    outwards = [plan.start]
    for point in outwards:
        outwards.extend([other for other in lanes[point] if other not in outwards])
    numbers = {point: place for place, point in enumerate(outwards, 1)}

    def site(point: Point, place: int) -> Site:
        enemies = 2 + (place - 1) * (plan.most_enemies - 1) // len(outwards)
        joined = tuple(sorted(numbers[other] for other in lanes[point]))
        return Site(place, *point, plan.kinds.get(place, "blast"), enemies, joined)

    return Galaxy(
        number,
        plan.columns,
        plan.rows,
        tuple(site(point, place) for point, place in numbers.items()),
        tuple(
            Piece(name, *corner, tuple(sorted(numbers[point] for point in points)))
            for name, (corner, points) in zip(PIECES, plan.pieces.items(), strict=True)
        ),
    )
