"""A turn of the campaign from sailing orders to the changing of the flags."""

from typing import Literal

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, RevealsAll, derived, event, tr
from spacequest.engine.asks import Choice, Field, Option
from spacequest.hall.fairness import note_attack
from spacequest.rules.cards.planets import Card, Locked
from spacequest.rules.map.board import Atlas, Board, PlanetTaken, can_be_taken, planet_name
from spacequest.rules.secret_choice import Given, Question
from spacequest.rules.telling.news import announce
from spacequest.settings import Strengths
from spacequest.stages import flow
from spacequest.stages.flow import Turn, step_began
from spacequest.stages.teams import team_name
from spacequest.twists.fleets import melee
from spacequest.twists.fleets.campaign.navy import NAME, CampaignSettings, Navy, Sailed, Voyage, courses, way_home
from spacequest.twists.fleets.melee import Melee, ShipsFormed, VolleyFired
from spacequest.twists.fleets.orders import Orders, Picks, sheet
from spacequest.twists.fleets.ships import PLANET, Warship

SAIL, AIM = "fleet-campaign.sail", "fleet-campaign.aim"
#: Begins the name of the field that asks whether to retreat from a planet.
RETREAT = "retreat-"

Verdict = Literal["taken", "held", "spared"]

FLEETS_SAILED = Phrase("fleet-campaign.fleets-sailed", "The fleets sailed")
ROUND_FOUGHT = Phrase("fleet-campaign.round-fought", "Round {round} was fought")
BATTLES_SETTLED = Phrase("fleet-campaign.battles-settled", "The battles were settled")
VERDICTS = {
    "taken": Phrase("fleet-campaign.taken", "{winner} took {planet} from {defender}."),
    "spared": Phrase(
        "fleet-campaign.spared", "{defender} kept {planet}, because a team’s last planet cannot be taken."
    ),
    "held": Phrase("fleet-campaign.held", "{defender} held {planet} against {attackers}."),
}


@frozen
class Siege:
    turn: int
    planet: int
    defender: str
    attackers: tuple[str, ...]
    #: "spared" is a team's last planet, which would otherwise have fallen.
    verdict: Verdict
    winner: str


@frozen
class Front:
    """This turn's battles."""

    planets: tuple[int, ...] = ()
    #: By id, the ships that are out of them.
    retreated: tuple[int, ...] = ()
    sunk: tuple[int, ...] = ()


@frozen
class Battles:
    sieges: tuple[Siege, ...] = ()
    #: The team that made each kill, and the team that lost each ship.
    kills: tuple[str, ...] = ()
    losses: tuple[str, ...] = ()


@frozen
class Spoiled:
    """Keyed by team: a planet that changed hands after ships were ordered there, and which orders those were."""

    planet: int = 0
    orders: tuple[int, int] | None = None


def _latest_orders(game: Game, team: str) -> tuple[int, int]:
    return step_began(game), game[Given, (f"{NAME}.ordered", team)].changes


@event("fleet-campaign.orders-spoiled")
class OrdersSpoiled(Event):
    team: str
    planet: int

    def apply(self, game: Game) -> Game:
        return game.put(Spoiled(self.planet, _latest_orders(game, self.team)), self.team)


@event("fleet-campaign.formed")
class Formed(ShipsFormed):
    pass


@event("fleet-campaign.fired")
class Fired(VolleyFired):
    pass


@event("fleet-campaign.besieged")
class Besieged(Event):
    planets: tuple[int, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Front(self.planets))


@event("fleet-campaign.retreated")
class Retreated(RevealsAll):
    ships: tuple[int, ...]

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Front], retreated=game[Front].retreated + self.ships))


@event("fleet-campaign.sunk")
class Sunk(Event):
    ships: tuple[int, ...]
    kills: tuple[str, ...]
    losses: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        past = game[Battles]
        past = evolve(past, kills=past.kills + self.kills, losses=past.losses + self.losses)
        return game.put(past).put(evolve(game[Front], sunk=game[Front].sunk + self.ships))


@event("fleet-campaign.settled")
class Settled(Event):
    siege: Siege

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Battles], sieges=(*game[Battles].sieges, self.siege)))


def figures(settings: CampaignSettings, strengths: Strengths) -> tuple[int, ...]:
    """A planet's attack, defence and hull."""
    rules = (settings.planet_attack, settings.planet_defence, settings.planet_hull)
    totals = ((sum(v for n, v in enumerate(strengths, 1) if n in rule.strengths), rule.divided_by) for rule in rules)
    return tuple(max(1, min(settings.planet_most, -(-total // divisor))) for total, divisor in totals)


def _as_a_ship(game: Game, planet: int) -> Warship:
    attack, defence, hull = figures(game[CampaignSettings], game[Card, planet].strengths)
    return Warship(-1 - planet, game[Board].owners[planet], PLANET, planet, attack, defence, hull, hull)


def _courses(game: Game, ship: Warship) -> dict[int, tuple[int, ...]]:
    return courses(game, ship.team, ship.place, game[CampaignSettings].ships[ship.kind].galaxy_move)


@derived
def sail_question(game: Game, team: str) -> Question[Picks] | None:
    designs, names = game[CampaignSettings].ships, game[Atlas].names
    ours = [ship for ship in game[Navy].ships if ship.team == team]
    fields = tuple(
        Field(
            str(ship.id),
            tr("{ship} at {planet}", ship=designs[ship.kind].name, planet=names[ship.place]),
            Choice(tuple(Option(str(planet), names[planet]) for planet in _courses(game, ship))),
        )
        for ship in ours
    )
    question = sheet(SAIL, tr("Where will you fly?"), tr("Send the orders"), fields, {str(s.id): s.place for s in ours})
    spoiled = game[Spoiled, team]
    if question and spoiled.orders and spoiled.orders == _latest_orders(game, team):
        why = tr("{planet} has changed hands. Give your orders again.", planet=names[spoiled.planet])
        return evolve(question, spoiled=why)
    return question


def sail(decision: Decision, picks: Orders) -> None:
    game, owners = decision.game, decision.game[Board].owners
    # The referee may have changed an owner since an order was given. A ship that can no longer get there stays put.
    flown = [
        (s, _courses(game, s).get(picks.get(s.team, {}).get(str(s.id), s.place), (s.place,))) for s in game[Navy].ships
    ]
    _fly(decision, flown)
    raids = sorted({(ship.place, ship.team) for ship in decision.game[Navy].ships if ship.team != owners[ship.place]})
    for planet, attacker in raids:
        note_attack(decision, attacker, owners[planet])
    attacked = tuple(dict.fromkeys(planet for planet, _ in raids))
    decision.emit(Besieged(attacked))
    decision.emit(Locked(attacked))
    flow.go(decision, "sailed" if attacked else "peace")
    decision.label = FLEETS_SAILED()


def _fly(decision: Decision, flown: list[tuple[Warship, tuple[int, ...]]]) -> None:
    voyages = tuple(Voyage(ship.team, ship.kind, course) for ship, course in flown if len(course) > 1)
    decision.emit(Sailed(tuple(evolve(ship, place=course[-1]) for ship, course in flown), voyages))


def recall_stranded(decision: Decision) -> None:
    """Ships that a correction leaves on a rival's planet go home, and do not attack it."""
    game, navy = decision.game, decision.game[Navy]
    stranded = [ship for ship in navy.ships if game[Board].owners[ship.place] != ship.team]
    if stranded:
        ships = (evolve(s, place=way_home(game, s.team, s.place)[-1]) if s in stranded else s for s in navy.ships)
        decision.emit(Sailed(tuple(ships), navy.voyages))


def join_battle(decision: Decision) -> None:
    game, planets = decision.game, decision.game[Front].planets
    ships = (*(_as_a_ship(game, planet) for planet in planets), *(s for s in game[Navy].ships if s.place in planets))
    decision.emit(Formed(ships, 1))
    flow.go(decision, "aim", game[CampaignSettings].aim_seconds)


@derived
def aim_question(game: Game, team: str) -> Question[Picks] | None:
    fields, suggested = melee.targeting(game, game[CampaignSettings].ships, team)
    afloat = game[Melee].afloat
    ours = {ship.place for ship in afloat if ship.team == team and ship.kind != PLANET}
    stand_or_run = Choice((Option("0", tr("Stand and fight")), Option("1", tr("Retreat", meaning="to flee"))))
    exits = tuple(
        Field(f"{RETREAT}{planet}", planet_name(game, planet), stand_or_run)
        for planet in melee.contested(afloat)
        if planet in ours and len(way_home(game, team, planet)) > 1
    )
    return sheet(
        AIM, tr("Pick your targets"), tr("Send the orders"), exits + fields, suggested | {f.name: 0 for f in exits}
    )


def fire(decision: Decision, picks: Orders) -> None:
    game = decision.game
    afloat = game[Melee].afloat
    if leaving := tuple(s.id for s in afloat if s.kind != PLANET and picks[s.team].get(f"{RETREAT}{s.place}")):
        decision.emit(Retreated(leaving))
        decision.emit(Formed(tuple(ship for ship in afloat if ship.id not in leaving), game[Melee].round))
    decision.emit(Fired(melee.volley(decision.game, picks, decision.dice)))
    after = decision.game[Melee]
    if wrecks := [ship for ship in after.ships if not ship.hull and ship.kind != PLANET]:
        kills = tuple(team for team, ship in melee.sinkings(after) if ship.kind != PLANET)
        decision.emit(Sunk(tuple(ship.id for ship in wrecks), kills, tuple(ship.team for ship in wrecks)))
    flow.go(decision, "fire" if after.shots else "withdrawn")
    decision.label = ROUND_FOUGHT(round=after.round)


def is_last_round(game: Game) -> bool:
    return game[Melee].round >= game[CampaignSettings].rounds or not melee.contested(game[Melee].afloat)


def next_round(decision: Decision) -> None:
    if is_last_round(decision.game):
        settle(decision)
        return
    decision.emit(Formed(decision.game[Melee].afloat, decision.game[Melee].round + 1))
    flow.go(decision, "aim", decision.game[CampaignSettings].aim_seconds)


def told(game: Game, siege: Siege) -> str:
    planet, defender = planet_name(game, siege.planet), team_name(game, siege.defender)
    attackers = tuple(team_name(game, team) for team in siege.attackers)
    return VERDICTS[siege.verdict](
        planet=planet, defender=defender, winner=team_name(game, siege.winner), attackers=attackers
    )


def _settle(decision: Decision, planet: int) -> None:
    game, defender = decision.game, decision.game[Board].owners[planet]
    attackers = tuple(dict.fromkeys(s.team for s in game[Navy].ships if s.place == planet and s.team != defender))
    left = {ship.team for ship in game[Melee].afloat if ship.place == planet}
    verdict: Verdict = "held"
    if len(left) == 1 and defender not in left:
        verdict = "taken" if can_be_taken(game, planet) else "spared"
    siege = Siege(
        game[Turn].number, planet, defender, attackers, verdict, min(left) if verdict == "taken" else defender
    )
    decision.emit(Settled(siege))
    if verdict == "taken":
        decision.emit(PlanetTaken(planet, siege.winner))
    announce(decision, told(game, siege))


def settle(decision: Decision) -> None:
    """Flags change, in an order left to chance. Then the beaten fly home, and every ship is repaired."""
    decision.emit(Locked(()))
    for planet in decision.dice.shuffled(decision.game[Front].planets):
        _settle(decision, planet)
    game, front = decision.game, decision.game[Front]

    def course(ship: Warship) -> tuple[int, ...]:
        leaving = ship.id in front.retreated or game[Board].owners[ship.place] != ship.team
        return way_home(game, ship.team, ship.place) if leaving else (ship.place,)

    _fly(decision, [(ship, course(ship)) for ship in game[Navy].ships if ship.id not in front.sunk])
    flow.go(decision, "outcome")
    decision.label = BATTLES_SETTLED()
