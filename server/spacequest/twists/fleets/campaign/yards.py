"""Shipyards, the first fleets and each turn's reinforcements."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle

from attrs import evolve, frozen

from spacequest.engine import Decision, Game, Refusal, RevealsAll, derived, event, tr
from spacequest.engine.asks import Basket, Choice, Field, Option
from spacequest.rules.map.board import Atlas, Board, holdings, planet_name
from spacequest.rules.secret_choice import Question
from spacequest.stages.teams import teams
from spacequest.twists.fleets.campaign.navy import CampaignSettings, Launched, Navy
from spacequest.twists.fleets.orders import Orders, Picks, sent, sheet
from spacequest.twists.fleets.ships import build, check_spent, cost_of, described, fleets_for, mixed_fleet

YARDS, MUSTER, BUILD = "fleet-campaign.yards", "fleet-campaign.muster", "fleet-campaign.build"


@frozen
class Yard:
    team: str
    planet: int
    #: To spend here.
    points: int = 0


@frozen
class Yards:
    yards: tuple[Yard, ...] = ()


@event("fleet-campaign.yards-stocked")
class YardsStocked(RevealsAll):
    yards: tuple[Yard, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Yards(self.yards))


def working(game: Game) -> tuple[Yard, ...]:
    """A yard works only for the team that named it, while that team holds its planet."""
    return tuple(yard for yard in game[Yards].yards if game[Board].owners[yard.planet] == yard.team)


def _ports_first(game: Game, team: str) -> list[int]:
    ports = game[Atlas].ports
    return sorted(holdings(game, team), key=lambda planet: min(abs(planet - port) for port in ports))


def yards_question(game: Game, team: str) -> Question[Picks]:
    count = min(game[CampaignSettings].yards, len(holdings(game, team)))

    def enough(planets: Picks) -> Picks:
        if len(planets) != count:
            raise Refusal(
                tr("Pick {count} planet for your shipyard.", "Pick {count} planets for your shipyards.", count=count)
            )
        return planets

    options = (Option(str(p), planet_name(game, p), planet=p, amount=1, most=1) for p in holdings(game, team))
    return Question(
        tr("Pick {count} shipyard", "Pick {count} shipyards", count=count),
        Basket(tuple(options), count, tr("Build the shipyards")),
        {str(planet): 1 for planet in _ports_first(game, team)[:count]},
        tr("New ships appear there, for as long as you hold the planet."),
        keep=enough,
        key=YARDS,
    )


def found_yards(decision: Decision, named: Orders) -> None:
    decision.emit(YardsStocked(tuple(Yard(team, int(planet)) for team, planets in named.items() for planet in planets)))


def _berths(picks: Picks) -> list[tuple[str, int]]:
    """The kind and planet of each ship, from counts by "PLANET:KIND"."""
    return [(name.partition(":")[2], int(name.partition(":")[0])) for name in Counter(picks).elements()]


def _usual_muster(game: Game, team: str) -> Picks:
    """A mixed fleet, shared between the planets that a rival can reach."""
    settings, planets = game[CampaignSettings], holdings(game, team)
    front = cycle(dict.fromkeys((_ports_first(game, team)[0], planets[0], planets[-1])))
    return dict(Counter(f"{next(front)}:{kind}" for kind in mixed_fleet(settings.ships, settings.starting_points)))


def muster_question(game: Game, team: str) -> Question[Picks]:
    settings = game[CampaignSettings]

    def all_spent(ships: Picks) -> Picks:
        check_spent(settings.ships, settings.starting_points, (kind for kind, _ in _berths(ships)))
        return ships

    options = (
        Option(
            f"{planet}:{kind}",
            tr("{ship} at {planet}", ship=design.name, planet=planet_name(game, planet)),
            planet=planet,
            amount=design.cost,
        )
        for planet in holdings(game, team)
        for kind, design in settings.ships.items()
    )
    return Question(
        tr("Where will your ships start?"),
        Basket(tuple(options), settings.starting_points, tr("Launch the fleet")),
        _usual_muster(game, team),
        tr("Use this fleet, or clear a planet and spend its points another way."),
        reads=sent,
        keep=all_spent,
        key=MUSTER,
    )


def _launch(decision: Decision, wanted: Iterable[tuple[str, str, int]]) -> None:
    decision.emit(Launched(build(decision.game[CampaignSettings].ships, decision.game[Navy].built, wanted)))


def muster(decision: Decision, orders: Orders) -> None:
    _launch(decision, ((team, kind, planet) for team, picks in orders.items() for kind, planet in _berths(picks)))


def stock_yards(decision: Decision) -> None:
    """Give every working yard its points. A team with none left gets a new one, so that nobody sits out."""
    game, points = decision.game, decision.game[CampaignSettings].yard_points
    held = working(game)
    yards = [evolve(yard, points=yard.points + points if yard in held else 0) for yard in game[Yards].yards]
    homeless = (team for team in teams(game) if not any(yard.team == team for yard in held))
    for team in homeless:
        lost = next((yard for yard in yards if yard.team == team), None)
        # It replaces a lost one, or winning that back would leave the team with more yards than it began with.
        yards = [*(yard for yard in yards if yard is not lost), Yard(team, _ports_first(game, team)[0], points)]
    decision.emit(YardsStocked(tuple(yards)))


def stocked(game: Game, team: str) -> list[Yard]:
    return [yard for yard in working(game) if yard.team == team and yard.points]


def batches(game: Game, yard: Yard) -> list[tuple[str, ...]]:
    """What a yard can build now. It may save up only until it can afford the dearest ship."""
    designs = game[CampaignSettings].ships
    saving = yard.points < max(design.cost for design in designs.values())
    return list(dict.fromkeys([*fleets_for(designs, yard.points), *([()] if saving else [])]))


@derived
def build_question(game: Game, team: str) -> Question[Picks] | None:
    designs = game[CampaignSettings].ships
    fields = tuple(
        Field(
            str(yard.planet),
            planet_name(game, yard.planet),
            Choice(
                tuple(
                    Option(str(number), described(designs, batch) or tr("Save up for a bigger ship"))
                    for number, batch in enumerate(batches(game, yard))
                )
            ),
        )
        for yard in stocked(game, team)
    )
    return sheet(
        BUILD,
        tr("What will you build?"),
        tr("Build them", meaning="ships"),
        fields,
        {field.name: 0 for field in fields},
    )


def reinforce(decision: Decision, picks: Orders) -> None:
    game, designs = decision.game, decision.game[CampaignSettings].ships
    built = {
        yard: batches(game, yard)[picks[team][str(yard.planet)]] for team in teams(game) for yard in stocked(game, team)
    }
    left = (evolve(yard, points=yard.points - cost_of(designs, built.get(yard, ()))) for yard in game[Yards].yards)
    decision.emit(YardsStocked(tuple(left)))
    _launch(decision, ((yard.team, kind, yard.planet) for yard, batch in built.items() for kind in batch))
