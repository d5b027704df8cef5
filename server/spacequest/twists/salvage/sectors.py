"""Sectors made from a seed, each one shown to be winnable before anybody flies it."""

from collections.abc import Iterator
from functools import reduce

from attrs import evolve, frozen

from spacequest.engine import Dice
from spacequest.twists.salvage.flight import UNKNOWN, Fittings, Flight, Sector, Thing, after, take_off
from spacequest.twists.salvage.hexes import BOTTOM_ROW, COLUMNS, DISTANCE, HEXES, LINES, NEIGHBOURS
from spacequest.twists.salvage.manoeuvres import (
    FlightOrder,
    Manoeuvre,
    Move,
    course,
    kills,
    moves,
    perform,
    shots,
    shots_from,
)

COMPUTER_VALUES = 20
SHIELDS = 2
MISSILES = 4

# Short moves are commoner, because a long one seldom fits on the board.
_NUMBERS = (1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)
_SEARCH_LIMIT = 24


@frozen
class Mission:
    enemies: int
    grab: bool = False


@frozen
class Step:
    """A manoeuvre, and the face that its dice all show."""

    manoeuvre: Manoeuvre
    face: int


def generate(seed: str, mission: Mission) -> Sector:
    """The same seed and mission always give the same sector."""
    dice = Dice(seed)
    while True:
        sector = _draft(dice, mission)
        if sector and winning_line(sector):
            return sector


def _draft(dice: Dice, mission: Mission) -> Sector | None:
    start = dice.pick(BOTTOM_ROW[1:-1])
    board = [Thing.NOTHING for _ in HEXES]
    free = [place for place in dice.shuffled(HEXES) if place != start]

    def scatter(thing: Thing, count: int, allowed: set[int], apart: int = 1) -> list[int]:
        chosen: list[int] = []
        for place in free:
            if len(chosen) < count and place in allowed and all(DISTANCE[place][one] >= apart for one in chosen):
                chosen.append(place)
        for place in chosen:
            board[place] = thing
            free.remove(place)
        return chosen

    def beside(places: list[int]) -> set[int]:
        return {near for place in places for near in NEIGHBOURS[place]}

    def beyond(distance: int) -> set[int]:
        return {place for place in HEXES if DISTANCE[start][place] > distance}

    item = scatter(Thing.ITEM, int(mission.grab), set(HEXES[:COLUMNS]))
    enemies = scatter(Thing.ENEMY, mission.enemies, beyond(3) - set(LINES[start]) - beside(item), apart=2)
    # Mines lie beside enemies, where a clever shot does most good.
    mines = scatter(Thing.MINE, 1 + mission.enemies // 3, beside(enemies) & beyond(3) - beside(item), apart=2)
    calm = set(HEXES) - beside(mines)
    wormholes = scatter(Thing.WORMHOLE, 2, calm & beyond(1) - beside(enemies), apart=5)
    scatter(Thing.ASTEROID, dice.between(4, 6), beyond(1))
    scatter(Thing.SHIELD, mission.enemies + 1, calm - beside(enemies))
    scatter(Thing.MISSILE, 1 if mission.grab else mission.enemies, calm - beside(enemies))
    scatter(Thing.CREDIT, dice.between(2, 3), calm)
    if len(wormholes) < 2 or len(enemies) < mission.enemies:
        return None
    unknowns = dice.between(4, 6)
    numbers = [dice.pick(_NUMBERS) for _ in range(COMPUTER_VALUES - unknowns - 1)]
    # The first value is a short one, so a new pilot always has a hex to tap.
    computer = (dice.between(1, 3), *dice.shuffled(numbers + [UNKNOWN] * unknowns))
    quota = 0 if mission.grab else mission.enemies
    return Sector("".join(board), start, computer, quota, reward=mission.enemies + 1)


def winning_line(sector: Sector) -> list[Step] | None:
    """A way to win with the best dice and no upgrades, if a short search finds one."""
    return _search(take_off(sector, SHIELDS, MISSILES), iter(range(_SEARCH_LIMIT)))


def play(flight: Flight, step: Step) -> Flight:
    return after(flight, perform(flight, step.manoeuvre, lambda: step.face))


def _search(flight: Flight, budget: Iterator[int]) -> list[Step] | None:
    if flight.ending:
        return [] if flight.ending == "won" else None
    for steps in _promising(flight):
        if next(budget, None) is None:
            break
        if (rest := _search(reduce(play, steps, flight), budget)) is not None:
            return steps + rest
    return None


def _promising(flight: Flight) -> list[list[Step]]:
    """What to try next, likeliest first. The pilot rolls sixes and the enemies roll ones."""
    for shot in shots(flight):
        if kills(flight.board, shot):
            return [[Step(shot, 6)]]
    choosing = evolve(flight, fittings=Fittings(nav_control=True))
    ranked = sorted(moves(choosing), key=lambda move: -_promise(flight, move))[:3]
    if flight.value == UNKNOWN:
        return [[Step(FlightOrder.ROLL, move.distance), Step(move, 1)] for move in ranked]
    return [*([Step(move, 1)] for move in ranked), [Step(FlightOrder.SKIP, 1)]]


def _promise(flight: Flight, move: Move) -> float:
    board, end = flight.board, move.route[-1]
    promise = 0.0
    for beat in course(flight, move):
        promise += 2 * (beat.kind == "collected" and board[beat.place] != Thing.CREDIT) - 3 * (beat.needed == 1)
    if not flight.sector.quota:
        return promise - DISTANCE[end][board.index(Thing.ITEM)]
    return promise + (2 * sum(kills(board, shot) for shot in shots_from(board, end)) if flight.missiles else 0)
