"""The rules of the fight for the wreck."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Choice, Field, Option
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game, derived
from spacequest.rules import flow
from spacequest.rules.board import team_name, teams
from spacequest.rules.news import announce
from spacequest.rules.purse import grant
from spacequest.rules.scenario import Scenario
from spacequest.rules.secret_choice import Question
from spacequest.rules.words import counted, listed
from spacequest.twists.fleets import melee
from spacequest.twists.fleets.melee import Melee, ShipsFormed, VolleyFired
from spacequest.twists.fleets.orders import Orders, Picks, sheet
from spacequest.twists.fleets.ships import (
    HIGHEST_FIGURE,
    ShipDesign,
    Warship,
    build,
    described,
    design_mistakes,
    fleets_for,
    mixed_fleet,
)

NAME = "fleet-battle"
FLEET, MOVE, AIM = "fleet-battle.fleet", "fleet-battle.move", "fleet-battle.aim"
#: Where a ship is until it has been deployed.
OUTSIDE = -1
MOST_ZONES = 4


@frozen
class WreckSettings:
    points: int
    rounds: int
    #: In a line, each one move from the next.
    zones: tuple[str, ...]
    zone_reward: int
    kill_reward: int
    most_kills_paid: int
    ships: dict[str, ShipDesign]
    choose_seconds: int
    order_seconds: int

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        yield from design_mistakes(self.ships, "points", self.points, HIGHEST_FIGURE)
        if not 1 <= len(self.zones) <= MOST_ZONES:
            yield "zones", f"should name 1 to {MOST_ZONES} zones."
        if self.rounds < 1:
            yield "rounds", "should be at least 1."


@frozen
class ZoneResult:
    #: Each team's hull there, most first.
    hulls: dict[str, int]
    winners: tuple[str, ...]
    each: int


@frozen
class Spoils:
    team: str
    fleet: tuple[str, ...]
    kills: int
    for_kills: int
    for_zones: int


@frozen
class Wreck:
    #: The kinds of ship that each team brought, in team order.
    fleets: tuple[tuple[str, ...], ...] = ()
    #: The team that made each kill.
    kills: tuple[str, ...] = ()
    #: Those counted so far.
    zones: tuple[ZoneResult, ...] = ()
    spoils: tuple[Spoils, ...] = ()


@frozen
class Wrecks:
    """Every one that has been fought to the end."""

    fought: tuple[Wreck, ...] = ()


@event("fleet-battle.formed")
class Formed(ShipsFormed):
    pass


@event("fleet-battle.fired")
class Fired(VolleyFired):
    pass


@event("fleet-battle.sighted")
class Sighted(Event):
    def apply(self, game: Game) -> Game:
        return game.put(Wreck()).put(Melee())


@event("fleet-battle.mustered")
class Mustered(Event):
    fleets: tuple[tuple[str, ...], ...]

    def apply(self, game: Game) -> Game:
        return game.put(Wreck(self.fleets))


@event("fleet-battle.killed")
class Killed(Event):
    by: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Wreck], kills=game[Wreck].kills + self.by))


@event("fleet-battle.zone-counted")
class ZoneCounted(Event):
    result: ZoneResult

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Wreck], zones=(*game[Wreck].zones, self.result)))


@event("fleet-battle.shared-out")
class SharedOut(Event):
    spoils: tuple[Spoils, ...]

    def apply(self, game: Game) -> Game:
        wreck = evolve(game[Wreck], spoils=self.spoils)
        return game.put(wreck).put(Wrecks((*game[Wrecks].fought, wreck)))


@derived
def fleet_choices(game: Game) -> list[tuple[str, ...]]:
    return fleets_for(game[WreckSettings].ships, game[WreckSettings].points)


def fleet_question(game: Game, team: str) -> Question[Picks]:
    designs = game[WreckSettings].ships
    options = tuple(Option(str(n), described(designs, fleet)) for n, fleet in enumerate(fleet_choices(game)))
    ask = Choice(options, instant=True)
    return Question("Which ships will you buy?", ask, {}, keep=lambda number: {"fleet": int(number)}, key=FLEET)


def muster(act: Act, orders: Orders) -> None:
    game, settings = act.game, act.game[WreckSettings]
    fleets = tuple(
        fleet_choices(game)[picks["fleet"]] if picks else mixed_fleet(settings.ships, settings.points)
        for picks in orders.values()
    )
    act.emit(Mustered(fleets))
    wanted = ((team, kind, OUTSIDE) for team, fleet in zip(teams(game), fleets, strict=True) for kind in fleet)
    act.emit(Formed(build(settings.ships, 0, wanted), 1))
    flow.go(act, "deploy", settings.order_seconds)


def _reach(settings: WreckSettings, ship: Warship) -> Choice:
    move = settings.ships[ship.kind].battle_move
    zones = enumerate(settings.zones)
    return Choice(
        tuple(Option(str(n), name) for n, name in zones if ship.place == OUTSIDE or abs(n - ship.place) <= move)
    )


def aim_question(game: Game, team: str) -> Question[Picks] | None:
    return sheet(AIM, "Pick your targets", "Lock on", *melee.targeting(game, game[WreckSettings].ships, team))


def move_question(game: Game, team: str) -> Question[Picks] | None:
    settings = game[WreckSettings]
    ours = [ship for ship in game[Melee].afloat if ship.team == team]
    fields = tuple(Field(str(ship.id), settings.ships[ship.kind].name, _reach(settings, ship)) for ship in ours)
    # Silent teams are dealt round the zones, so that they do not all land on one another.
    home = teams(game).index(team) % len(settings.zones)
    staying = {str(ship.id): home if ship.place == OUTSIDE else ship.place for ship in ours}
    return sheet(MOVE, "Where does each ship go?", "Send the ships", fields, staying)


def move(act: Act, picks: Orders) -> None:
    game = act.game
    ships = tuple(evolve(ship, place=picks[ship.team][str(ship.id)]) for ship in game[Melee].afloat)
    act.emit(Formed(ships, game[Melee].round))
    if melee.contested(ships):
        flow.go(act, "aim", game[WreckSettings].order_seconds)
    else:
        flow.go(act, "quiet")


def fire(act: Act, picks: Orders) -> None:
    game = act.game
    act.emit(Fired(melee.volley(game, picks, act.dice)))
    if sunk := melee.sinkings(act.game[Melee]):
        act.emit(Killed(tuple(team for team, _ in sunk)))
    flow.go(act, "fire")
    act.label = f"Round {game[Melee].round}: every ship fired"


def is_last_round(game: Game) -> bool:
    return game[Melee].round >= game[WreckSettings].rounds or not game[Melee].afloat


def next_round(act: Act) -> None:
    if is_last_round(act.game):
        end_fighting(act)
        return
    act.emit(Formed(act.game[Melee].afloat, act.game[Melee].round + 1))
    flow.go(act, "move", act.game[WreckSettings].order_seconds)


def end_fighting(act: Act) -> None:
    act.emit(Formed(act.game[Melee].afloat, act.game[Melee].round))
    count_next(act)


def count_next(act: Act) -> None:
    """Count the next zone, or pay out once all are counted. Teams level on hull split a zone, rounding down."""
    game, settings = act.game, act.game[WreckSettings]
    zone = len(game[Wreck].zones)
    if zone == len(settings.zones):
        _share_out(act)
        return
    hulls = Counter[str]()
    for ship in game[Melee].ships:
        if ship.place == zone:
            hulls[ship.team] += ship.hull
    winners = tuple(team for team, hull in hulls.items() if hull == max(hulls.values()))
    act.emit(ZoneCounted(ZoneResult(dict(hulls.most_common()), winners, settings.zone_reward // max(1, len(winners)))))
    flow.go(act, ("empty", "won", "split")[min(2, len(winners))])
    act.label = f"{settings.zones[zone]} was counted"


def _share_out(act: Act) -> None:
    game, settings, wreck = act.game, act.game[WreckSettings], act.game[Wreck]
    spoils = tuple(
        Spoils(
            team,
            fleet,
            wreck.kills.count(team),
            min(wreck.kills.count(team), settings.most_kills_paid) * settings.kill_reward,
            sum(zone.each for zone in wreck.zones if team in zone.winners),
        )
        for team, fleet in zip(teams(game), wreck.fleets, strict=True)
    )
    act.emit(SharedOut(spoils))
    pay = {share.team: share.for_kills + share.for_zones for share in spoils}
    for team, count in pay.items():
        grant(act, team, count, NAME)
    flow.go(act, "spoils")
    most = max(pay.values())
    richest = listed(team_name(game, team) for team in pay if pay[team] == most)
    announce(act, f"{richest} took most from the wreck: {counted(most, 'sticker')}.")
