"""Space monsters: a grid, eight rolls, and a credit for each monster struck in the row or column rolled."""

from attrs import evolve, frozen

from spacequest.engine import Dice

SIDE = 6
ROLLS = 8
MONSTERS = 7


@frozen
class Swarm:
    monsters: tuple[int, ...]
    """The squares that still hold one, numbered row by row."""
    rolls: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()
    aiming: bool = False
    """The last roll can strike a monster and has not yet."""

    @property
    def over(self) -> bool:
        return not self.aiming and (len(self.rolls) == ROLLS or not self.monsters)


def hatch(seed: str) -> Swarm:
    return Swarm(tuple(sorted(Dice(seed).shuffled(range(SIDE * SIDE))[:MONSTERS])))


def faces_of(square: int) -> set[int]:
    """The rolls that reach a square: its row's number and its column's."""
    return {square // SIDE + 1, square % SIDE + 1}


def in_reach(swarm: Swarm, face: int) -> list[int]:
    return [square for square in swarm.monsters if face in faces_of(square)]


def rolled(swarm: Swarm, face: int, aiming: bool) -> Swarm:
    return evolve(swarm, rolls=(*swarm.rolls, face), aiming=aiming)


def struck(swarm: Swarm, square: int) -> Swarm:
    left = tuple(other for other in swarm.monsters if other != square)
    return evolve(swarm, monsters=left, struck=(*swarm.struck, square), aiming=False)


def best_strike(swarm: Swarm) -> int:
    """The monster whose loss leaves most faces of the die useful."""

    def faces_left(square: int) -> int:
        return len({face for other in swarm.monsters if other != square for face in faces_of(other)})

    return max(in_reach(swarm, swarm.rolls[-1]), key=faces_left)
