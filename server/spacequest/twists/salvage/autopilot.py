"""A sensible pilot, who looks one move ahead. Bots fly with it, and it is every flight's default."""

from spacequest.twists.salvage.flight import Flight, Thing, places_of
from spacequest.twists.salvage.hexes import DISTANCE
from spacequest.twists.salvage.manoeuvres import (
    FlightOrder,
    Manoeuvre,
    Move,
    Shot,
    chance,
    course,
    kills,
    manoeuvres,
    shots_from,
)

#: Below this chance of a kill, a missile is better kept.
_FAIR_SHOT = 0.4
_PICKUP_WORTH: dict[str, float] = {Thing.ITEM: 20, Thing.SHIELD: 1.0, Thing.MISSILE: 0.6, Thing.CREDIT: 0.25}


def _expected_kills(flight: Flight, shot: Shot) -> float:
    return kills(flight.board, shot) * chance(shot.needed, 2 if flight.fittings.double_shot else 1)


def _outlook(flight: Flight, place: int) -> float:
    """How good a hex is to stand on: for what can be shot from it, and for what it is near."""
    if not flight.sector.quota:
        return -0.15 * DISTANCE[place][flight.board.index(Thing.ITEM)]
    if not flight.missiles:
        return -0.2 * min((DISTANCE[place][spare] for spare in places_of(flight.board, Thing.MISSILE)), default=0)
    hopes = (_expected_kills(flight, shot) for shot in shots_from(flight.board, place, flight.fittings.range))
    return 2 * sum(hope for hope in hopes if hope > _FAIR_SHOT)


def _worth(flight: Flight, move: Move) -> float:
    """A move's gains less its risks, in shields."""
    worth = _outlook(flight, move.route[-1])
    shields = float(flight.shields)
    short_of_missiles = flight.missiles <= flight.sector.quota - flight.blasted
    for beat in course(flight, move):
        if beat.needed:
            risk = chance(beat.needed)
            worth -= risk * (1 if shields >= 1 else 3)
            shields -= risk
        elif beat.kind == "collected":
            thing = flight.board[beat.place]
            shields += thing == Thing.SHIELD
            worth += _PICKUP_WORTH[thing] * (2.5 if thing == Thing.MISSILE and short_of_missiles else 1)
    return worth


def best_manoeuvre(flight: Flight) -> Manoeuvre:
    legal = manoeuvres(flight)
    aims = [each for each in legal if isinstance(each, Shot)]
    if aims:
        shot = max(aims, key=lambda each: _expected_kills(flight, each))
        to_spare = flight.missiles > flight.sector.quota - flight.blasted + 1
        if _expected_kills(flight, shot) > (0 if to_spare or flight.value is None else _FAIR_SHOT):
            return shot
    for order in (FlightOrder.GIVE_UP, FlightOrder.ROLL):
        if order in legal:
            return order
    rated = [(_worth(flight, each), each) for each in legal if isinstance(each, Move)]
    if not rated:
        return FlightOrder.SKIP
    worth, move = max(rated, key=lambda pair: pair[0])
    staying = 0 if flight.sector.quota and flight.missiles else _outlook(flight, flight.ship)
    # The less fuel is left, the worse a move is worth making.
    patience = 0.1 - 0.04 * flight.spent
    return FlightOrder.SKIP if FlightOrder.SKIP in legal and worth - staying < patience else move
