"""Flights set up from a sketch. `@` is the ship; the other letters are those of `Thing`."""

from spacequest.twists.salvage.flight import Fittings, Flight, Sector, after
from spacequest.twists.salvage.hexes import COLUMNS, HEXES
from spacequest.twists.salvage.manoeuvres import Move, Shot, manoeuvres, perform

UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN_LEFT, LEFT, UP_LEFT = range(6)


def given(*rows, computer=(1,) * 20, quota=6, shields=2, missiles=4, **fittings):
    sketch = "".join(row.replace(" ", "").ljust(COLUMNS, ".") for row in rows).ljust(len(HEXES), ".")
    sector = Sector(sketch.replace("@", "."), sketch.index("@"), tuple(computer), quota, reward=3)
    return Flight(sector, sector.board, sector.start, shields, missiles, Fittings(**fittings))


def do(flight, manoeuvre, *dice):
    """Performs a legal manoeuvre, which must roll exactly these dice."""
    assert manoeuvre in manoeuvres(flight)
    left = list(dice)
    result = after(flight, perform(flight, manoeuvre, lambda: left.pop(0)))
    assert not left
    return result


def offered(flight, kind):
    return [each for each in manoeuvres(flight) if isinstance(each, kind)]


def fly(flight, direction, *dice):
    (move,) = (move for move in offered(flight, Move) if move.direction == direction)
    return do(flight, move, *dice)


def fire(flight, target, *dice):
    (shot,) = (shot for shot in offered(flight, Shot) if shot.target == target)
    return do(flight, shot, *dice)
