"""The rules of a flight: what a pilot may do now, and the beats that follow from doing it."""

from collections.abc import Callable, Iterator
from enum import Enum

from attrs import frozen

from spacequest.twists.salvage.flight import UNKNOWN, Beat, Flight, Thing, after, places_of
from spacequest.twists.salvage.hexes import DIRECTIONS, LINES, NEIGHBOURS, RAYS

Roll = Callable[[], int]

FACES = range(1, 7)
PICKUPS = (Thing.CREDIT, Thing.SHIELD, Thing.MISSILE)
TARGETS = (Thing.ENEMY, Thing.ASTEROID, Thing.MINE)


@frozen
class Move:
    direction: int
    distance: int
    route: tuple[int, ...]
    """Every hex entered, both mouths of a wormhole included. It stops short at the mission's item."""


@frozen
class Shot:
    target: int
    needed: int
    """The lowest face that hits."""


class FlightOrder(Enum):
    ROLL = "roll"
    SKIP = "skip"
    GIVE_UP = "give-up"


Manoeuvre = Move | Shot | FlightOrder


def chance(needed: int, rolls: int = 1) -> float:
    return 1 - ((needed - 1) / len(FACES)) ** rolls


def route(board: str, start: int, direction: int, distance: int) -> tuple[int, ...] | None:
    """The hexes of a straight move, or None if an edge or an enemy blocks it."""
    entered: list[int] = []
    place = start
    for _ in range(distance):
        ahead = RAYS[place][direction]
        if not ahead or board[ahead[0]] == Thing.ENEMY:
            return None
        place = ahead[0]
        entered.append(place)
        if board[place] == Thing.WORMHOLE:
            place = sum(places_of(board, Thing.WORMHOLE)) - place
            entered.append(place)
    item = board.find(Thing.ITEM)
    return tuple(entered[: entered.index(item) + 1] if item in entered else entered)


def moves(flight: Flight) -> list[Move]:
    value = flight.value
    if value is None or (value == UNKNOWN and not flight.fittings.nav_control):
        return []
    # Keyed by route, because the item cuts several of Nav-Control's distances short at the same hex.
    found: dict[tuple[int, ...], Move] = {}
    for distance in FACES if value == UNKNOWN else (value,):
        for direction in DIRECTIONS:
            if hexes := route(flight.board, flight.ship, direction, distance):
                found.setdefault(hexes, Move(direction, distance, hexes))
    return list(found.values())


def shots_from(board: str, place: int, extra_range: int = 0) -> list[Shot]:
    """The first target along each line, where some roll could hit it."""
    shots = []
    for ray in RAYS[place]:
        for distance, target in enumerate(ray[: len(FACES) + extra_range], 1):
            if board[target] in TARGETS:
                shots.append(Shot(target, max(1, distance - extra_range)))
                break
    return shots


def shots(flight: Flight) -> list[Shot]:
    return shots_from(flight.board, flight.ship, flight.fittings.range) if flight.missiles else []


def casualties(board: str, target: int) -> list[int]:
    """What a hit destroys: the target, and round a mine everything that can be destroyed."""
    if board[target] != Thing.MINE:
        return [target]
    return [target, *(place for place in NEIGHBOURS[target] if board[place] in TARGETS or board[place] in PICKUPS)]


def kills(board: str, shot: Shot) -> int:
    return sum(board[place] == Thing.ENEMY for place in casualties(board, shot.target))


def hopeless(flight: Flight) -> bool:
    """Whether there is no fuel left, or nothing left to blast the enemies with."""
    unarmed = flight.sector.quota > 0 and not flight.missiles and Thing.MISSILE not in flight.board
    return unarmed or flight.value is None


def manoeuvres(flight: Flight) -> list[Manoeuvre]:
    """Everything that is legal now."""
    if flight.ending:
        return []
    possible = moves(flight)
    legal: list[Manoeuvre] = [*possible, *shots(flight)]
    if flight.value == UNKNOWN and not flight.fittings.nav_control:
        legal.append(FlightOrder.ROLL)
    elif flight.value is not None and (flight.sector.computer[flight.spent] != UNKNOWN or not possible):
        legal.append(FlightOrder.SKIP)
    if hopeless(flight):
        legal.append(FlightOrder.GIVE_UP)
    return legal


def course(flight: Flight, move: Move) -> Iterator[Beat]:
    """What lies along a move, before any die is rolled. A beat that can cost a shield has `needed` set."""
    board = flight.board
    nearest: dict[int, list[Beat]] = {}
    for enemy in places_of(board, Thing.ENEMY):
        lines = LINES[enemy]
        crossed = [(lines[place], step) for step, place in enumerate(move.route) if place in lines]
        if crossed:
            distance, step = min(crossed)
            nearest.setdefault(step, []).append(Beat("attacked", enemy, needed=distance))
    gone: set[int] = set()
    jumping = False
    for step, place in enumerate(move.route):
        yield Beat("jumped" if jumping else "flew", place)
        thing = Thing.NOTHING if place in gone else board[place]
        jumping = thing == Thing.WORMHOLE and not jumping
        if thing in PICKUPS:
            gone.add(place)
            yield Beat("collected", place)
        elif thing == Thing.ASTEROID:
            gone.add(place)
            yield Beat("rammed", place, needed=0 if flight.fittings.battering_ram else 1)
        for beside in NEIGHBOURS[place]:
            if board[beside] == Thing.MINE and beside not in gone:
                gone.add(beside)
                yield Beat("tripped", beside, needed=1)
        yield from nearest.get(step, ())
        if thing == Thing.ITEM:
            yield Beat("collected", place)


def danger(flight: Flight, move: Move) -> float:
    """The shields that a move costs on average."""
    return sum(chance(beat.needed) for beat in course(flight, move) if beat.needed)


def _fly(flight: Flight, move: Move, roll: Roll) -> Iterator[Beat]:
    yield Beat("spent")
    shields = flight.shields
    for beat in course(flight, move):
        if not beat.needed:
            shields += beat.kind == "collected" and flight.board[beat.place] == Thing.SHIELD
            yield beat
            continue
        dice = (roll(),) if beat.needed > 1 else ()
        hit = not dice or dice[0] >= beat.needed
        yield Beat(beat.kind, beat.place, dice, beat.needed, hit)
        if hit and not shields:
            yield Beat("ended", ending="destroyed")
            return
        if hit:
            shields -= 1
            yield Beat("damaged")


def _fire(flight: Flight, shot: Shot, roll: Roll) -> Iterator[Beat]:
    rolls = 0 if shot.needed == 1 else 2 if flight.fittings.double_shot else 1
    dice = tuple(roll() for _ in range(rolls))
    hit = not dice or max(dice) >= shot.needed
    yield Beat("fired", shot.target, dice, shot.needed, hit)
    if hit:
        yield from (Beat("destroyed", place) for place in casualties(flight.board, shot.target))


def _ending(flight: Flight) -> list[Beat]:
    if flight.ending:
        return []
    quota = flight.sector.quota
    if flight.blasted >= quota if quota else Thing.ITEM not in flight.board:
        return [Beat("ended", ending="won")]
    # The last move may still be followed by missiles.
    if flight.value is None and not (quota and any(kills(flight.board, shot) for shot in shots(flight))):
        return [Beat("ended", ending="stranded")]
    return []


def perform(flight: Flight, manoeuvre: Manoeuvre, roll: Roll) -> tuple[Beat, ...]:
    """The beats of one of `manoeuvres(flight)`, the end of the flight included."""
    match manoeuvre:
        case Move():
            beats = list(_fly(flight, manoeuvre, roll))
        case Shot():
            beats = list(_fire(flight, manoeuvre, roll))
        case FlightOrder.ROLL:
            beats = [Beat("rolled", dice=(roll(),))]
        case FlightOrder.SKIP:
            beats = [Beat("spent")]
        case FlightOrder.GIVE_UP:
            beats = [Beat("ended", ending="stranded")]
    return (*beats, *_ending(after(flight, beats)))
