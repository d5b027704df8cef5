"""Where things go on the printed map. The Station is at (0, 0), and the page is 1000 across."""

from math import cos, radians, sin

from attrs import frozen

from spacequest.rules.map.board import Atlas

RING, ACCELERATOR = 315, 190
#: The room for a name, outside the ring.
NAME_LENGTH, LARGEST_NAME = 140, 24
#: The width of a bold letter, as a share of its size.
LETTER = 0.6


@frozen
class Spot:
    x: float
    y: float
    radius: float
    #: Where its spoke meets the accelerator.
    gate: tuple[float, float]
    #: Turns a name to point away from the Station without standing on its head.
    turn: float
    #: 1 on the right half of the map, and -1 on the left.
    side: int
    name_lines: tuple[str, ...]
    name_size: float


def _lines(name: str) -> tuple[str, ...]:
    """A long name breaks at the space nearest its middle."""
    spaces = [at for at, letter in enumerate(name) if letter == " "]
    if len(name) * LETTER * LARGEST_NAME <= NAME_LENGTH or not spaces:
        return (name,)
    middle = min(spaces, key=lambda at: abs(at - len(name) / 2))
    return name[:middle], name[middle + 1 :]


def spots(atlas: Atlas) -> list[Spot]:
    """By planet, clockwise, with the first port at the top as on the projector."""
    count = len(atlas.names)
    radius = min(34, round(RING * sin(radians(180 / count)) * 0.84))
    found = []
    for planet, name in enumerate(atlas.names):
        angle = 360 * ((planet - atlas.ports[0]) % count) / count
        across, down = sin(radians(angle)), -cos(radians(angle))
        side, lines = (1 if angle < 180 else -1), _lines(name)
        size = min(LARGEST_NAME, NAME_LENGTH / LETTER / max(1, *map(len, lines)))
        x, y, gate_x, gate_y = (round(far * way, 1) for far in (RING, ACCELERATOR) for way in (across, down))
        found.append(Spot(x, y, radius, (gate_x, gate_y), round(angle - 90 * side, 1), side, lines, round(size, 1)))
    return found
