"""A round of battle: every ship declares a target in its own place, then all fire at once."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from spacequest.engine import Dice, Game, RevealsAll, derived, tr
from spacequest.engine.asks import Choice, Field, Option
from spacequest.rules.map.board import planet_name
from spacequest.stages.teams import teams
from spacequest.twists.fleets.damage import faces
from spacequest.twists.fleets.orders import Picks
from spacequest.twists.fleets.ships import PLANET, Designs, Warship

#: Seconds of suspense, from the roll of the dice until the shots land.
SALVO = 2.1


@frozen
class Shot:
    ship: int
    target: int
    face: int
    damage: int


@frozen
class Melee:
    """The ships in battle. After a volley it still holds those that have just exploded, at no hull."""

    ships: tuple[Warship, ...] = ()
    round: int = 0
    shots: tuple[Shot, ...] = ()
    #: Each ship's hull before those shots.
    before: tuple[int, ...] = ()

    @property
    def afloat(self) -> tuple[Warship, ...]:
        return tuple(ship for ship in self.ships if ship.hull)


@frozen
class MeleeView:
    ships: tuple[Warship, ...]
    round: int
    rounds: int
    shots: tuple[Shot, ...]
    before: tuple[int, ...]
    #: What each face of the die would do, by "ATTACK/DEFENCE".
    faces: dict[str, tuple[int, ...]]


@frozen
class ShipsFormed(RevealsAll):
    """Each game saves this under its own tag."""

    ships: tuple[Warship, ...]
    round: int

    def apply(self, game: Game) -> Game:
        return game.put(Melee(self.ships, self.round))


@frozen
class VolleyFired(RevealsAll):
    """Each game saves this under its own tag."""

    shots: tuple[Shot, ...]

    def apply(self, game: Game) -> Game:
        melee, harm = game[Melee], Counter[int]()
        for shot in self.shots:
            harm[shot.target] += shot.damage
        ships = tuple(evolve(s, hull=max(0, s.hull - harm[s.id])) if harm[s.id] else s for s in melee.ships)
        return game.put(Melee(ships, melee.round, self.shots, tuple(ship.hull for ship in melee.ships)))


def melee_view(game: Game, rounds: int) -> MeleeView:
    melee = game[Melee]
    attacks, defences = (sorted({getattr(ship, figure) for ship in melee.ships}) for figure in ("attack", "defence"))
    odds = {f"{attack}/{defence}": faces(attack, defence) for attack in attacks for defence in defences}
    return MeleeView(melee.ships, melee.round, rounds, melee.shots, melee.before, odds)


def toll(destroyed: int) -> str:
    if not destroyed:
        return tr("Not one ship goes down")
    return tr("{count} ship blown to bits", "{count} ships blown to bits", count=destroyed)


def ship_name(game: Game, designs: Designs, ship: Warship) -> str:
    return planet_name(game, ship.place) if ship.kind == PLANET else designs[ship.kind].name


def contested(ships: Iterable[Warship]) -> list[int]:
    sides = Counter(place for place, _ in {(ship.place, ship.team) for ship in ships})
    return sorted(place for place, count in sides.items() if count > 1)


@derived
def _squadrons(game: Game) -> dict[int, list[Warship]]:
    """Ships of one team, kind and place are one target, known by the first one's id."""
    alike: dict[tuple[int, str, str], list[Warship]] = {}
    for ship in game[Melee].afloat:
        alike.setdefault((ship.place, ship.team, ship.kind), []).append(ship)
    return {ships[0].id: ships for ships in alike.values()}


def _enemies(game: Game, ship: Warship) -> list[list[Warship]]:
    """Starting from the next team round the table, so that no seat is everybody's first target."""
    order = teams(game)
    squadrons = (s for s in _squadrons(game).values() if s[0].place == ship.place and s[0].team != ship.team)
    return sorted(squadrons, key=lambda s: (order.index(s[0].team) - order.index(ship.team)) % len(order))


class _Gunners:
    """Shares one team's shots out, so that they are not all wasted on a ship that the first will sink."""

    def __init__(self) -> None:
        #: By ship, the damage expected from the shots already laid on it, in sixths.
        self._laid = Counter[int]()

    def worth(self, ship: Warship, target: Warship) -> float:
        left = max(0.1, target.hull - self._laid[target.id] / 6)
        return sum(min(damage, left) * (1.5 if damage >= left else 1) for damage in faces(ship.attack, target.defence))

    def best(self, ship: Warship, among: Iterable[Warship]) -> Warship:
        target = max(among, key=lambda target: self.worth(ship, target))
        self._laid[target.id] += sum(faces(ship.attack, target.defence))
        return target


def targeting(game: Game, designs: Designs, team: str) -> tuple[tuple[Field, ...], Picks]:
    """A question for each ship that has an enemy in reach, and the best answers."""
    fields, suggested, gunners = [], {}, _Gunners()
    for ship in game[Melee].afloat:
        if ship.team == team and (enemies := _enemies(game, ship)):
            options = (Option(str(s[0].id), ship_name(game, designs, s[0]), team=s[0].team) for s in enemies)
            fields.append(Field(str(ship.id), ship_name(game, designs, ship), Choice(tuple(options))))
            best = gunners.best(ship, (target for squadron in enemies for target in squadron))
            suggested[str(ship.id)] = next(squadron[0].id for squadron in enemies if best in squadron)
    return tuple(fields), suggested


def volley(game: Game, picks: dict[str, Picks], dice: Dice) -> tuple[Shot, ...]:
    """Every shot is rolled before any lands, so a dying ship still fires. A ship whose target has left picks again."""
    shots, gunners = [], {team: _Gunners() for team in picks}
    for ship in game[Melee].afloat:
        if enemies := _enemies(game, ship):
            aimed_at = picks[ship.team].get(str(ship.id))
            chosen: Sequence[list[Warship]] = [s for s in enemies if s[0].id == aimed_at] or enemies
            target = gunners[ship.team].best(ship, (target for squadron in chosen for target in squadron))
            face = dice.roll()
            shots.append(Shot(ship.id, target.id, face, faces(ship.attack, target.defence)[face - 1]))
    return tuple(shots)


def sinkings(melee: Melee) -> list[tuple[str, Warship]]:
    """For the last volley, each ship that exploded with each team that hit it."""
    ships = {ship.id: ship for ship in melee.ships}
    hits = dict.fromkeys((ships[shot.ship].team, shot.target) for shot in melee.shots if shot.damage)
    return [(team, ships[target]) for team, target in hits if not ships[target].hull]
