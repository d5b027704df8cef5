"""The rules of the fight for the wreck."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, derived, event, tr
from spacequest.engine.asks import Choice, Field, Option
from spacequest.rules.cards.purse import grant
from spacequest.rules.secret_choice import Question
from spacequest.rules.telling.news import announce
from spacequest.settings import Scenario
from spacequest.stages import flow
from spacequest.stages.teams import team_name, teams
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

ROUND_FIRED = Phrase("fleet-battle.round-fired", "Round {round}: every ship fired")
COUNTED = Phrase("fleet-battle.counted", "{zone} was counted")
TOOK_MOST = Phrase(
    "fleet-battle.took-most",
    "{teams} took most from the wreck: {count} sticker.",
    "{teams} took most from the wreck: {count} stickers.",
)


@frozen
class WreckSettings:
    #: To spend on a fleet.
    points: int
    rounds: int
    #: In a line, each one move from the next.
    zones: tuple[str, ...]
    #: In stickers, as is the reward for a kill.
    zone_reward: int
    kill_reward: int
    most_kills_paid: int
    ships: dict[str, ShipDesign]
    choose_seconds: int
    order_seconds: int

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        yield from design_mistakes(self.ships, "points", self.points, HIGHEST_FIGURE)
        if not 1 <= len(self.zones) <= MOST_ZONES:
            yield "zones", tr("Name 1 to {most} zones.", most=MOST_ZONES)
        if self.rounds < 1:
            yield "rounds", tr("There should be at least 1 round.")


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
    return Question(tr("Which ships will you buy?"), ask, {}, keep=lambda number: {"fleet": int(number)}, key=FLEET)


def muster(decision: Decision, orders: Orders) -> None:
    game, settings = decision.game, decision.game[WreckSettings]
    fleets = tuple(
        fleet_choices(game)[picks["fleet"]] if picks else mixed_fleet(settings.ships, settings.points)
        for picks in orders.values()
    )
    decision.emit(Mustered(fleets))
    wanted = ((team, kind, OUTSIDE) for team, fleet in zip(teams(game), fleets, strict=True) for kind in fleet)
    decision.emit(Formed(build(settings.ships, 0, wanted), 1))
    flow.go(decision, "deploy", settings.order_seconds)


def _reach(settings: WreckSettings, ship: Warship) -> Choice:
    move = settings.ships[ship.kind].battle_move
    zones = enumerate(settings.zones)
    return Choice(
        tuple(Option(str(n), name) for n, name in zones if ship.place == OUTSIDE or abs(n - ship.place) <= move)
    )


def aim_question(game: Game, team: str) -> Question[Picks] | None:
    return sheet(
        AIM,
        tr("Pick your targets"),
        tr("Lock on", meaning="to fix these targets"),
        *melee.targeting(game, game[WreckSettings].ships, team),
    )


def move_question(game: Game, team: str) -> Question[Picks] | None:
    settings = game[WreckSettings]
    ours = [ship for ship in game[Melee].afloat if ship.team == team]
    fields = tuple(Field(str(ship.id), settings.ships[ship.kind].name, _reach(settings, ship)) for ship in ours)
    # Silent teams are dealt round the zones, so that they do not all land on one another.
    home = teams(game).index(team) % len(settings.zones)
    staying = {str(ship.id): home if ship.place == OUTSIDE else ship.place for ship in ours}
    return sheet(MOVE, tr("Where does each ship go?"), tr("Send the ships"), fields, staying)


def move(decision: Decision, picks: Orders) -> None:
    game = decision.game
    ships = tuple(evolve(ship, place=picks[ship.team][str(ship.id)]) for ship in game[Melee].afloat)
    decision.emit(Formed(ships, game[Melee].round))
    if melee.contested(ships):
        flow.go(decision, "aim", game[WreckSettings].order_seconds)
    else:
        flow.go(decision, "quiet")


def fire(decision: Decision, picks: Orders) -> None:
    game = decision.game
    decision.emit(Fired(melee.volley(game, picks, decision.dice)))
    if sunk := melee.sinkings(decision.game[Melee]):
        decision.emit(Killed(tuple(team for team, _ in sunk)))
    flow.go(decision, "fire")
    decision.label = ROUND_FIRED(round=game[Melee].round)


def is_last_round(game: Game) -> bool:
    return game[Melee].round >= game[WreckSettings].rounds or not game[Melee].afloat


def next_round(decision: Decision) -> None:
    if is_last_round(decision.game):
        end_fighting(decision)
        return
    decision.emit(Formed(decision.game[Melee].afloat, decision.game[Melee].round + 1))
    flow.go(decision, "move", decision.game[WreckSettings].order_seconds)


def end_fighting(decision: Decision) -> None:
    decision.emit(Formed(decision.game[Melee].afloat, decision.game[Melee].round))
    count_next(decision)


def count_next(decision: Decision) -> None:
    """Count the next zone, or pay out once all are counted. Teams level on hull split a zone, rounding down."""
    game, settings = decision.game, decision.game[WreckSettings]
    zone = len(game[Wreck].zones)
    if zone == len(settings.zones):
        _share_out(decision)
        return
    hulls = Counter[str]()
    for ship in game[Melee].ships:
        if ship.place == zone:
            hulls[ship.team] += ship.hull
    winners = tuple(team for team, hull in hulls.items() if hull == max(hulls.values()))
    decision.emit(
        ZoneCounted(ZoneResult(dict(hulls.most_common()), winners, settings.zone_reward // max(1, len(winners))))
    )
    flow.go(decision, ("empty", "won", "split")[min(2, len(winners))])
    decision.label = COUNTED(zone=settings.zones[zone])


def _share_out(decision: Decision) -> None:
    game, settings, wreck = decision.game, decision.game[WreckSettings], decision.game[Wreck]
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
    decision.emit(SharedOut(spoils))
    pay = {share.team: share.for_kills + share.for_zones for share in spoils}
    for team, count in pay.items():
        grant(decision, team, count, NAME)
    flow.go(decision, "spoils")
    most = max(pay.values())
    richest = tuple(team_name(game, team) for team in pay if pay[team] == most)
    announce(decision, TOOK_MOST(teams=richest, count=most))
