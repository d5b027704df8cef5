"""The map: one ring of planets, an accelerator joining the gammas, and who owns what."""

from attrs import evolve, frozen

from spacequest.engine import Event, Game, Hook, RevealsAll, derived, event
from spacequest.engine.asks import Option
from spacequest.settings import PLANETS_PER_TEAM, Team

GAMMA = 2
#: The planets that a team has given up for good, though they still fly its flag.
GIVEN_UP: Hook[tuple[int, ...], str] = Hook()


@frozen
class Atlas:
    """What never changes. A planet's id is its place on the ring."""

    names: tuple[str, ...]
    homes: tuple[str, ...]
    ports: tuple[int, ...]

    @staticmethod
    def of(teams: tuple[Team, ...]) -> "Atlas":
        names = tuple(name for team in teams for name in team.planets)
        homes = tuple(team.id for team in teams for _ in team.planets)
        return Atlas(names, homes, tuple(range(GAMMA, len(names), PLANETS_PER_TEAM)))

    def beside(self, planet: int) -> tuple[int, int]:
        return (planet - 1) % len(self.names), (planet + 1) % len(self.names)


@frozen
class Board:
    owners: tuple[str, ...]
    accelerator: bool = True


@frozen
class Ceded:
    """The planets that were given to their present owners, and not won."""

    planets: frozenset[int] = frozenset()


@event("board.planet-taken")
class PlanetTaken(RevealsAll):
    planet: int
    team: str
    #: Its owner gave it up freely, so this is no conquest.
    by_deal: bool = False

    def apply(self, game: Game) -> Game:
        board, ceded = game[Board], game[Ceded].planets
        if self.by_deal != (self.planet in ceded):
            game = game.put(Ceded(ceded ^ {self.planet}))
        owners = (*board.owners[: self.planet], self.team, *board.owners[self.planet + 1 :])
        return game.put(evolve(board, owners=owners))


@event("board.accelerator-destroyed")
class AcceleratorDestroyed(Event):
    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Board], accelerator=False))


def planet_name(game: Game, planet: int) -> str:
    return game[Atlas].names[planet]


@derived
def holdings(game: Game, team: str) -> tuple[int, ...]:
    return tuple(planet for planet, owner in enumerate(game[Board].owners) if owner == team)


def kept_planets(game: Game, team: str) -> tuple[int, ...]:
    """Those that can earn it a bonus or an award."""
    gone = game[Ceded].planets.union(GIVEN_UP(game, (), team))
    return tuple(planet for planet in holdings(game, team) if planet not in gone)


def can_be_taken(game: Game, planet: int) -> bool:
    """A team's last planet is safe, so no child sits out."""
    owners = game[Board].owners
    return owners.count(owners[planet]) > 1


def in_reach(game: Game, planet: int) -> tuple[int, ...]:
    """The two beside it and, from a port while the accelerator stands, every other port."""
    atlas = game[Atlas]
    if planet in atlas.ports and game[Board].accelerator:
        return (*atlas.beside(planet), *(port for port in atlas.ports if port != planet))
    return atlas.beside(planet)


def planet_options(game: Game) -> tuple[Option, ...]:
    return tuple(Option(str(planet), name, planet=planet) for planet, name in enumerate(game[Atlas].names))
