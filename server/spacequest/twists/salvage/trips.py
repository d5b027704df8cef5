"""A pilot's trip to one sector: setting out, whatever is there, and coming back.

Every prompt's default is the sensible answer. Bots give it, and a pilot's screen offers it as a hint.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from spacequest.engine import Decision, Game, Prompt, marked, tr
from spacequest.engine.asks import Ask, Choice, Confirm, Option
from spacequest.twists.salvage import monsters
from spacequest.twists.salvage.autopilot import best_manoeuvre
from spacequest.twists.salvage.encounters import meet
from spacequest.twists.salvage.events import (
    Docked,
    Greeted,
    Launched,
    Manoeuvred,
    MonsterDieRolled,
    MonsterStruck,
    Returned,
)
from spacequest.twists.salvage.flight import Flight, Star, Thing
from spacequest.twists.salvage.galaxy import Galaxy, Site, SiteKind
from spacequest.twists.salvage.hangar import fit_out
from spacequest.twists.salvage.hexes import DISTANCE
from spacequest.twists.salvage.manoeuvres import FlightOrder, Manoeuvre, Move, Shot, manoeuvres, perform
from spacequest.twists.salvage.monsters import Swarm
from spacequest.twists.salvage.sectors import generate
from spacequest.twists.salvage.state import Explored, Haul, Meeting, Pilot, Trip, destinations, flights_needed, is_solo

LAUNCH = "salvage.launch"
FLY = "salvage.fly"
HUNT_MONSTERS = "salvage.monsters"
GREET = "salvage.greet"
DOCK = "salvage.dock"

_ERRANDS: dict[SiteKind, str] = {
    "blast": marked("Blast {enemies|# enemy|# enemies}"),
    "grab": marked("Grab the cargo"),
    "monsters": marked("Space monsters"),
    "human": marked("Meet a human"),
    "robot": marked("Meet a robot"),
    "alien": marked("Meet an alien"),
}
#: By direction.
_MOVES = (
    marked("Fly {distance} up and right"),
    marked("Fly {distance} right"),
    marked("Fly {distance} down and right"),
    marked("Fly {distance} down and left"),
    marked("Fly {distance} left"),
    marked("Fly {distance} up and left"),
)
_SHOTS: dict[str, str] = {
    Thing.ENEMY: marked("Fire at the enemy {distance} away"),
    Thing.ASTEROID: marked("Fire at the asteroid {distance} away"),
    Thing.MINE: marked("Fire at the mine {distance} away"),
}


def outside_undo(
    key: str, round: int, title: str, ask: Ask, then: Callable[[Decision, Any], None], default: Any
) -> Prompt:
    return Prompt(key, round, title, ask, then, place="custom", default=default, outside_undo=True)


def _menu(options: Iterable[Option]) -> Choice:
    return Choice(tuple(options), instant=True)


def awaits(site: Site, pilot: Pilot) -> SiteKind:
    """Strangers and monsters meet each pilot once. In the hall, a second visit is an ordinary flight."""
    return "blast" if site.kind != "grab" and site.number in pilot.visited else site.kind


def _destination(site: Site, pilot: Pilot) -> Option:
    kind, name = awaits(site, pilot), tr("Sector {number}", number=site.number)
    return Option(str(site.number), name, tr(_ERRANDS[kind], enemies=site.enemies), icon=kind)


def _launch(decision: Decision, number: str) -> None:
    galaxy, pilot = decision.game[Galaxy], decision.game[Pilot, decision.seat]
    site = galaxy.site(int(number))
    seed = galaxy.seed(number) if is_solo(decision.game) else galaxy.seed(number, decision.seat, len(pilot.visited))
    match kind := awaits(site, pilot):
        case "blast" | "grab":
            flight = fit_out(generate(seed, site.mission), pilot.bought, pilot.boost)
            decision.emit(Launched(decision.seat, site.number, flight=flight))
        case "monsters":
            decision.emit(Launched(decision.seat, site.number, swarm=monsters.hatch(seed)))
        case _:
            decision.emit(Launched(decision.seat, site.number, meeting=Meeting(kind)))


def launch_prompt(game: Game, seat: str) -> Prompt | None:
    pilot, galaxy = game[Pilot, seat], game[Galaxy]
    options = [_destination(galaxy.site(number), pilot) for number in destinations(game)]
    if not options:
        return None
    return outside_undo(LAUNCH, len(pilot.visited), tr("Pick a sector"), _menu(options), _launch, options[0].id)


def _return(decision: Decision, credits: int, stars: tuple[Star, ...] = ()) -> None:
    """Win or lose, the trip counts. If others completed its sector meanwhile, it counts towards the next."""
    galaxy, progress, site = decision.game[Galaxy], decision.game[Explored], decision.game[Trip, decision.seat].site
    unexplored = galaxy.open_sites(progress.completed)
    site = site if site in unexplored else next(iter(unexplored), 0)
    completed = bool(site) and progress.counted.count(site) + 1 >= flights_needed(decision.game)
    found = galaxy.found((*progress.completed, site)) if completed else []
    names = tuple(piece.name for piece in found if site in piece.sites)
    decision.emit(Returned(decision.seat, Haul(credits, site, completed, names, stars)))


def id_of(manoeuvre: Manoeuvre) -> str:
    match manoeuvre:
        case Move(direction, distance):
            return f"move-{direction}-{distance}"
        case Shot(target):
            return f"fire-{target}"
        case _:
            return manoeuvre.value


def _describe(flight: Flight, manoeuvre: Manoeuvre) -> str:
    match manoeuvre:
        case Move(direction, distance):
            return tr(_MOVES[direction], distance=distance)
        case Shot(target):
            return tr(_SHOTS[flight.board[target]], distance=DISTANCE[flight.ship][target])
        case FlightOrder.ROLL:
            return tr("Roll", meaning="to roll the die")
        case FlightOrder.SKIP:
            return tr("Skip", meaning="to pass up a move")
        case FlightOrder.GIVE_UP:
            return tr("Give up")


def _fly(flight: Flight, legal: dict[str, Manoeuvre], decision: Decision, chosen: str) -> None:
    decision.emit(Manoeuvred(decision.seat, perform(flight, legal[chosen], decision.dice.roll)))
    flown = decision.game[Trip, decision.seat].flight
    if flown and flown.ending:
        _return(decision, flown.earnings, flown.stars)


def _flight_prompt(flight: Flight, count: int) -> Prompt:
    legal = {id_of(each): each for each in manoeuvres(flight)}
    menu = _menu(Option(name, _describe(flight, each)) for name, each in legal.items())
    return outside_undo(FLY, count, tr("Your move"), menu, partial(_fly, flight, legal), id_of(best_manoeuvre(flight)))


def _hunt_monsters(swarm: Swarm, decision: Decision, chosen: str) -> None:
    if swarm.aiming:
        decision.emit(MonsterStruck(decision.seat, int(chosen)))
    else:
        face = decision.dice.roll()
        decision.emit(MonsterDieRolled(decision.seat, face, aiming=bool(monsters.in_reach(swarm, face))))
    left = decision.game[Trip, decision.seat].swarm
    if left and left.over:
        _return(decision, len(left.struck))


def _swarm_prompt(swarm: Swarm, count: int) -> Prompt:
    then = partial(_hunt_monsters, swarm)
    if not swarm.aiming:
        title = tr("{count} roll left", "{count} rolls left", count=monsters.ROLLS - len(swarm.rolls))
        return outside_undo(
            HUNT_MONSTERS, count, title, _menu([Option("roll", tr("Roll", meaning="to roll the die"))]), then, "roll"
        )
    menu = _menu(
        Option(
            str(square),
            tr(
                "Zap the monster in row {row}, column {column}",
                row=square // monsters.SIDE + 1,
                column=square % monsters.SIDE + 1,
            ),
        )
        for square in monsters.in_reach(swarm, swarm.rolls[-1])
    )
    return outside_undo(HUNT_MONSTERS, count, tr("Zap a monster"), menu, then, str(monsters.best_strike(swarm)))


def _greet(meeting: Meeting, decision: Decision, _: bool) -> None:
    who = decision.game[Pilot, decision.seat].who
    assert who
    gift = meet(meeting.stranger, who.race, decision.dice.roll)
    decision.emit(Greeted(decision.seat, gift))
    _return(decision, gift.credits)


def trip_prompt(trip: Trip) -> Prompt:
    if trip.haul:
        return outside_undo(
            DOCK,
            trip.count,
            tr("Sector over"),
            Confirm(tr("Carry on")),
            lambda decision, _: decision.emit(Docked(decision.seat)),
            True,
        )
    if trip.flight:
        return _flight_prompt(trip.flight, trip.count)
    if trip.swarm:
        return _swarm_prompt(trip.swarm, trip.count)
    assert trip.meeting
    label = tr("Take the missiles") if trip.meeting.stranger == "human" else tr("Roll", meaning="to roll the die")
    return outside_undo(GREET, trip.count, tr("An encounter"), Confirm(label), partial(_greet, trip.meeting), True)
