"""The geometry of a sector: pointy-topped hexes, numbered row by row from the top left.

Odd rows sit half a hex to the right. Everything is a table, because the generator's search reads them in a tight loop.
"""

COLUMNS = 7
ROWS = 9
HEXES = range(COLUMNS * ROWS)
BOTTOM_ROW = HEXES[-COLUMNS:]

# Axial steps, clockwise from north-east.
_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
DIRECTIONS = range(len(_STEPS))


def _axial(place: int) -> tuple[int, int]:
    row, column = divmod(place, COLUMNS)
    return column - row // 2, row


_BY_AXIAL = {_axial(place): place for place in HEXES}


def _ray(place: int, direction: int) -> tuple[int, ...]:
    (q, r), (across, down) = _axial(place), _STEPS[direction]
    along = ((q + across * steps, r + down * steps) for steps in range(1, max(COLUMNS, ROWS)))
    return tuple(_BY_AXIAL[point] for point in along if point in _BY_AXIAL)


def _distance(one: int, other: int) -> int:
    (q, r), (other_q, other_r) = _axial(one), _axial(other)
    return max(abs(q - other_q), abs(r - other_r), abs(q + r - other_q - other_r))


RAYS = tuple(tuple(_ray(place, direction) for direction in DIRECTIONS) for place in HEXES)
"""RAYS[hex][direction]: the hexes from there to the edge, nearest first."""

NEIGHBOURS = tuple(tuple(ray[0] for ray in rays if ray) for rays in RAYS)

DISTANCE = tuple(tuple(_distance(one, other) for other in HEXES) for one in HEXES)

LINES = tuple({place: steps for ray in rays for steps, place in enumerate(ray[:6], 1)} for rays in RAYS)
"""LINES[hex]: every hex in line with it that a die can reach, and how far away that is."""
