"""What each seat sees of the hunt. Before it opens that is nothing, since its cue gives away the Station's fate."""

from collections.abc import Iterator

from attrs import evolve, fields_dict, frozen

from spacequest.engine import Game, private, public, tr
from spacequest.engine.seats import MAP, OVERSEER, TEAM, kind_of
from spacequest.engine.words import fill
from spacequest.settings import Scenario
from spacequest.stages.conditions import words_of
from spacequest.stages.flow import Begun
from spacequest.stages.teams import empires
from spacequest.twists.salvage.crew import STICKER, WARES, stickers_left, team_behind, ware_name
from spacequest.twists.salvage.encounters import Gift, Race
from spacequest.twists.salvage.flight import Beat, Ending, Flight, Thing, after, places_of
from spacequest.twists.salvage.galaxy import Galaxy
from spacequest.twists.salvage.hangar import PRICES, Boost, price, rank
from spacequest.twists.salvage.hexes import NEIGHBOURS, RAYS
from spacequest.twists.salvage.manoeuvres import FACES, danger, kills, moves, shots
from spacequest.twists.salvage.monsters import ROLLS, SIDE
from spacequest.twists.salvage.state import (
    AIRLOCK,
    NAME,
    PILOT,
    Donated,
    Explored,
    Haul,
    Hunt,
    Phase,
    Pilot,
    Recruit,
    Recruits,
    SalvageSettings,
    Trip,
    flights_each,
    flights_needed,
)
from spacequest.twists.salvage.trips import id_of


@frozen
class PieceFound:
    piece: str
    by: Recruit


@frozen
class HuntView:
    phase: Phase
    needed: int
    #: Flights so far, by sector.
    flights: tuple[int, ...]
    completed: tuple[int, ...]
    unexplored: tuple[int, ...]
    finds: tuple[PieceFound, ...]
    flights_each: float


@frozen
class PilotBadge:
    who: Recruit
    rank: str
    wins: int
    ships_lost: int
    blasted: int
    stars: int
    #: The sector being flown now, or 0.
    site: int


@frozen
class Squadron:
    #: Best first.
    pilots: tuple[PilotBadge, ...]
    stickers: int
    most_stickers: int


@frozen
class HangarShelf:
    id: str
    name: str
    detail: str
    owned: int
    tiers: int
    price: int | None = None


@frozen
class PilotView:
    badge: PilotBadge
    credits: int
    trips: int
    boost: Boost
    shelves: tuple[HangarShelf, ...]


@frozen
class FlightPath:
    id: str
    route: tuple[int, ...]
    #: Shields lost on average, in tenths.
    danger: int


@frozen
class FlightAim:
    id: str
    target: int
    needed: int
    #: The enemies that a hit would destroy.
    kills: int


@frozen
class Redraw:
    """The fields of the FlightView that one beat changes, with their new values."""

    board: str | None = None
    ship: int | None = None
    shields: int | None = None
    missiles: int | None = None
    credits: int | None = None
    blasted: int | None = None


_REDRAWN = tuple(fields_dict(Redraw))


@frozen
class FlightView:
    board: str
    ship: int
    shields: int
    missiles: int
    #: Picked up in this flight.
    credits: int
    computer: tuple[int, ...]
    spent: int
    rolled: int
    quota: int
    blasted: int
    reward: int
    #: Each runs from an enemy to the last hex that it can hit.
    lines: tuple[tuple[int, int], ...]
    mined: tuple[int, ...]
    paths: tuple[FlightPath, ...]
    aims: tuple[FlightAim, ...]
    beats: tuple[Beat, ...]
    #: One for each beat.
    redraws: tuple[Redraw, ...]
    #: Until the first manoeuvre, the letters on the board that this pilot has never met.
    unmet: str
    ending: Ending | None = None


@frozen
class SwarmView:
    side: int
    monsters: tuple[int, ...]
    struck: tuple[int, ...]
    rolls: tuple[int, ...]
    rolls_left: int
    aiming: bool


@frozen
class MeetingView:
    race: Race
    name: str
    greeting: str
    kin: bool
    gift: Gift | None = None


@frozen
class TripView:
    count: int
    site: int
    #: What the pilot had on setting out.
    credits: int
    cockpit: FlightView | None = None
    swarm: SwarmView | None = None
    meeting: MeetingView | None = None
    haul: Haul | None = None


def has_begun(game: Game) -> bool:
    return NAME in game[Begun].stages


@private("salvage_galaxy", MAP, OVERSEER, TEAM, PILOT)
def galaxy_view(game: Game, seat: str) -> Galaxy | None:
    if not has_begun(game):
        return None
    return evolve(game[Galaxy], pieces=tuple(evolve(piece, name=tr(piece.name)) for piece in game[Galaxy].pieces))


@private("salvage_rules", TEAM, PILOT, AIRLOCK)
def rules_card(game: Game, seat: str) -> tuple[str, ...] | None:
    scenario = game[Scenario]
    return (
        tuple(fill(point, scenario.placeholders) for point in words_of(game, NAME, "rules").points)
        if has_begun(game)
        else None
    )


@public("salvage")
def hunt_view(game: Game) -> HuntView | None:
    if not has_begun(game):
        return None
    galaxy, progress = game[Galaxy], game[Explored]
    return HuntView(
        game[Hunt].phase,
        flights_needed(game),
        tuple(progress.counted.count(site.number) for site in galaxy.sites),
        progress.completed,
        tuple(galaxy.open_sites(progress.completed)),
        tuple(PieceFound(tr(piece), who) for piece, who in progress.finds),
        flights_each(game),
    )


def _badge(pilot: Pilot) -> PilotBadge:
    assert pilot.who
    site = pilot.visited[-1] if pilot.away else 0
    return PilotBadge(pilot.who, rank(pilot.bought), pilot.wins, pilot.ships_lost, pilot.blasted, pilot.stars, site)


def badges(game: Game, among: tuple[str, ...]) -> tuple[PilotBadge, ...]:
    pilots = (game[Pilot, recruit.seat] for recruit in game[Recruits].recruits if recruit.team in among)
    return tuple(sorted(map(_badge, pilots), key=lambda badge: (-badge.wins, -badge.stars)))


@private("salvage_squadron", MAP, OVERSEER, TEAM, AIRLOCK)
def squadron(game: Game, seat: str) -> Squadron | None:
    if not has_begun(game):
        return None
    among = (team_behind(seat),) if kind_of(seat) in (TEAM, AIRLOCK) else empires(game)
    stickers = sum(game[Donated, team].stickers for team in among)
    return Squadron(badges(game, (*among, "")), stickers, game[SalvageSettings].most_stickers * len(among))


@private("salvage_pilot", PILOT, TEAM)
def pilot_view(game: Game, seat: str) -> PilotView | None:
    pilot, settings = game[Pilot, seat], game[SalvageSettings]
    if not pilot.who or not has_begun(game):
        return None
    shelves = [
        HangarShelf(
            ware,
            ware_name(pilot, ware),
            tr(WARES[ware][1]),
            pilot.bought.count(ware),
            len(tiers),
            price(pilot.bought, ware),
        )
        for ware, tiers in PRICES.items()
    ]
    if (team := pilot.who.team) and settings.most_stickers:
        cost = settings.sticker_price if stickers_left(game, team) else None
        detail = tr("Your team gets it at the next bell.")
        shelves.insert(
            0,
            HangarShelf(
                STICKER, tr("Team sticker"), detail, game[Donated, team].stickers, settings.most_stickers, cost
            ),
        )
    return PilotView(_badge(pilot), pilot.credits, len(pilot.visited), pilot.boost, tuple(shelves))


def _redraws(flight: Flight, beats: tuple[Beat, ...]) -> Iterator[Redraw]:
    for beat in beats:
        was, flight = flight, after(flight, (beat,))
        yield Redraw(**{name: now for name in _REDRAWN if (now := getattr(flight, name)) != getattr(was, name)})


def _cockpit(flight: Flight, trip: Trip, pilot: Pilot) -> FlightView:
    board, sector, flying = flight.board, flight.sector, not flight.ending
    return FlightView(
        board,
        flight.ship,
        flight.shields,
        flight.missiles,
        flight.credits,
        sector.computer,
        flight.spent,
        flight.rolled,
        sector.quota,
        flight.blasted,
        sector.reward,
        tuple((enemy, ray[: len(FACES)][-1]) for enemy in places_of(board, Thing.ENEMY) for ray in RAYS[enemy] if ray),
        tuple(near for mine in places_of(board, Thing.MINE) for near in (mine, *NEIGHBOURS[mine])),
        tuple(
            FlightPath(id_of(move), move.route, round(10 * danger(flight, move))) for move in moves(flight) if flying
        ),
        tuple(FlightAim(id_of(shot), shot.target, shot.needed, kills(board, shot)) for shot in shots(flight) if flying),
        trip.beats,
        tuple(_redraws(trip.before or flight, trip.beats)),
        "" if trip.before else "".join(sorted(set(board) - set(pilot.met))),
        flight.ending,
    )


def _meeting(game: Game, seat: str, race: Race, gift: Gift | None) -> MeetingView:
    stranger, who = getattr(game[SalvageSettings].strangers, race), game[Pilot, seat].who
    return MeetingView(race, stranger.name, stranger.greeting, bool(who and who.race == race), gift)


@private("salvage_trip", PILOT, TEAM)
def trip_view(game: Game, seat: str) -> TripView | None:
    trip = game[Trip, seat]
    if not trip.site or game[Hunt].phase != "open":
        return None
    pilot, flight, swarm, meeting = game[Pilot, seat], trip.flight, trip.swarm, trip.meeting
    return TripView(
        trip.count,
        trip.site,
        pilot.credits - (trip.haul.credits if trip.haul else 0),
        _cockpit(flight, trip, pilot) if flight else None,
        SwarmView(SIDE, swarm.monsters, swarm.struck, swarm.rolls, ROLLS - len(swarm.rolls), swarm.aiming)
        if swarm
        else None,
        _meeting(game, seat, meeting.stranger, meeting.gift) if meeting else None,
        trip.haul and evolve(trip.haul, piece_names=tuple(map(tr, trip.haul.piece_names))),
    )
