"""The ships on the map, and where they can fly."""

from collections.abc import Iterator

from attrs import evolve, frozen

from spacequest.engine import Event, Game, RevealsAll, derived, event, tr
from spacequest.rules.map.board import Board, in_reach
from spacequest.settings import PLANETS_PER_TEAM, Scenario
from spacequest.stages.teams import teams
from spacequest.twists.fleets.ships import ShipDesign, Warship, design_mistakes

NAME = "fleet-campaign"
MOST_STARTING_POINTS, MOST_YARD_POINTS = 30, 6

#: The planets that a ship passes, from where it starts to where it stops.
Course = tuple[int, ...]


@frozen
class PlanetRule:
    """One of a planet's figures as a ship: some of its strengths, counted from 1, added, divided and rounded up."""

    strengths: tuple[int, ...]
    divided_by: int


@frozen
class CampaignSettings:
    #: Shipyards for each team.
    yards: int
    #: To spend on the first fleet.
    starting_points: int
    #: What each shipyard gets a turn.
    yard_points: int
    #: In the longest battle.
    rounds: int
    ships: dict[str, ShipDesign]
    #: Some of a card's strengths, counted from 1, added up and divided. So are the next two.
    planet_attack: PlanetRule
    planet_defence: PlanetRule
    planet_hull: PlanetRule
    #: The cap on a planet's attack, defence and hull.
    planet_most: int
    muster_seconds: int
    build_seconds: int
    sail_seconds: int
    aim_seconds: int

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        yield from design_mistakes(self.ships, "starting_points", self.starting_points, MOST_STARTING_POINTS)
        limits = {"yards": PLANETS_PER_TEAM, "yard_points": MOST_YARD_POINTS, "rounds": 12, "planet_most": 12}
        for key, most in limits.items():
            if not 1 <= getattr(self, key) <= most:
                yield key, tr('"{key}" should be from 1 to {most}.', key=key, most=most)
        count = len(scenario.rules.strengths)
        for key in ("planet_attack", "planet_defence", "planet_hull"):
            rule = getattr(self, key)
            if rule.divided_by < 1 or not rule.strengths or not all(1 <= n <= count for n in rule.strengths):
                yield (
                    key,
                    tr(
                        '"{key}" needs strengths from 1 to {most}, and a "divided_by" of 1 or more.',
                        key=key,
                        most=count,
                    ),
                )


@frozen
class Voyage:
    team: str
    kind: str
    course: tuple[int, ...]


@frozen
class Navy:
    ships: tuple[Warship, ...] = ()
    #: Ships ever built, which gives the next its id.
    built: int = 0
    #: This turn's.
    voyages: tuple[Voyage, ...] = ()


@event("fleet-campaign.launched")
class Launched(RevealsAll):
    ships: tuple[Warship, ...]

    def apply(self, game: Game) -> Game:
        navy = game[Navy]
        return game.put(Navy(navy.ships + self.ships, navy.built + len(self.ships)))


@event("fleet-campaign.sailed")
class Sailed(RevealsAll):
    """Every ship still afloat, where it now is."""

    ships: tuple[Warship, ...]
    voyages: tuple[Voyage, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Navy(self.ships, game[Navy].built, self.voyages))


@event("fleet-campaign.reflagged")
class Reflagged(Event):
    team: str
    into: str

    def apply(self, game: Game) -> Game:
        ships = (evolve(ship, team=self.into) if ship.team == self.team else ship for ship in game[Navy].ships)
        return game.put(evolve(game[Navy], ships=tuple(ships)))


def _spreading(game: Game, start: int, through: str | None) -> Iterator[Course]:
    """The shortest course to every planet in turn, nearest first, passing only those of `through` if it is given."""
    owners, seen = game[Board].owners, {start}
    found: list[Course] = [(start,)]
    for course in found:
        yield course
        if len(course) == 1 or through in (None, owners[course[-1]]):
            onward = [planet for planet in in_reach(game, course[-1]) if planet not in seen]
            seen.update(onward)
            found += [(*course, planet) for planet in onward]


@derived
def courses(game: Game, team: str, start: int, moves: int) -> dict[int, Course]:
    """By destination, staying put first. A ship stops at the first enemy planet, unless that team is sitting out."""
    near = (course for course in _spreading(game, start, team) if len(course) <= moves + 1)
    return {course[-1]: course for course in near if game[Board].owners[course[-1]] in teams(game)}


def way_home(game: Game, team: str, start: int) -> Course:
    """To the team's nearest other planet. With no other, a ship stays where it is."""
    owners = game[Board].owners
    return next((way for way in _spreading(game, start, None) if len(way) > 1 and owners[way[-1]] == team), (start,))
