"""One die and the ratio of attack to defence give the damage."""

from fractions import Fraction
from functools import cache

from spacequest.engine import tr

#: For each ratio of attack to defence, the damage on a roll of 1 to 6.
COLUMNS = {
    Fraction(1, 6): (0, 0, 0, 0, 0, 0),
    Fraction(1, 5): (0, 0, 0, 0, 0, 0),
    Fraction(1, 4): (0, 0, 0, 0, 0, 1),
    Fraction(1, 3): (0, 0, 0, 0, 1, 1),
    Fraction(2, 5): (0, 0, 0, 0, 0, 2),
    Fraction(1, 2): (0, 0, 0, 1, 1, 1),
    Fraction(2, 3): (0, 0, 0, 0, 1, 1),
    Fraction(3, 4): (0, 0, 0, 0, 1, 2),
    Fraction(1, 1): (0, 0, 1, 1, 1, 1),
    Fraction(3, 2): (0, 0, 1, 1, 1, 1),
    Fraction(5, 3): (0, 0, 1, 1, 2, 2),
    Fraction(2, 1): (0, 1, 1, 2, 2, 3),
    Fraction(5, 2): (0, 1, 1, 2, 2, 3),
    Fraction(3, 1): (1, 1, 2, 2, 3, 3),
    Fraction(4, 1): (1, 2, 2, 3, 3, 4),
    Fraction(5, 1): (2, 2, 3, 3, 4, 4),
    Fraction(6, 1): (2, 3, 3, 4, 4, 4),
}


@cache
def faces(attack: int, defence: int) -> tuple[int, ...]:
    """A ratio between columns rounds down, and one beyond the table uses its nearest end."""
    ratio = Fraction(attack, max(1, defence))
    return COLUMNS[max((column for column in COLUMNS if column <= ratio), default=min(COLUMNS))]


def printed() -> tuple[str, ...]:
    """The table, for an overseer with real dice."""
    columns = (
        f"{ratio.numerator}/{ratio.denominator}: {' '.join(str(damage or '–') for damage in rolls)}"
        for ratio, rolls in COLUMNS.items()
    )
    return (
        tr("Round attack over defence down to a line below. It gives the damage on a roll of 1 to 6."),
        *columns,
    )
