"""Ship designs, and the ships built from them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import asdict, astuple, frozen

from spacequest.engine import Refusal, listed, tr

#: The kind of a planet that is fighting as a ship.
PLANET = "planet"
#: A tablet lists every fleet that some points can buy, and these keep that list short.
MOST_KINDS, HIGHEST_FIGURE = 4, 12


@frozen
class ShipDesign:
    name: str
    cost: int
    attack: int
    defence: int
    hull: int
    battle_move: int
    galaxy_move: int


#: By kind.
Designs = dict[str, ShipDesign]


@frozen
class Warship:
    id: int
    team: str
    kind: str
    #: A zone of the wreck, or a planet.
    place: int
    attack: int
    defence: int
    hull: int
    #: Its hull when undamaged.
    full: int


def build(designs: Designs, first_id: int, wanted: Iterable[tuple[str, str, int]]) -> tuple[Warship, ...]:
    """`wanted` is the team, kind and place of each."""
    return tuple(
        Warship(id, team, kind, place, designs[kind].attack, designs[kind].defence, *(designs[kind].hull,) * 2)
        for id, (team, kind, place) in enumerate(wanted, first_id)
    )


def cost_of(designs: Designs, kinds: Iterable[str]) -> int:
    return sum(designs[kind].cost for kind in kinds)


def _fleets(designs: Designs, kinds: list[str], points: int) -> Iterator[tuple[str, ...]]:
    if not kinds:
        yield ()
        return
    cost = designs[kinds[0]].cost
    for count in range(points // cost, -1, -1):
        for rest in _fleets(designs, kinds[1:], points - count * cost):
            yield (kinds[0],) * count + rest


def fleets_for(designs: Designs, points: int) -> list[tuple[str, ...]]:
    """Every way to spend some points that leaves too few for another ship, biggest ships first."""
    dearest_first = sorted(designs, key=lambda kind: -designs[kind].cost)
    cheapest = designs[dearest_first[-1]].cost
    return [fleet for fleet in _fleets(designs, dearest_first, points) if points - cost_of(designs, fleet) < cheapest]


def mixed_fleet(designs: Designs, points: int) -> tuple[str, ...]:
    """One of each in turn, biggest first, for as long as the points last."""
    fleet: list[str] = []
    while fits := [kind for kind in designs if cost_of(designs, (*fleet, kind)) <= points]:
        fleet.append(min(fits, key=lambda kind: (fleet.count(kind), -designs[kind].cost)))
    return tuple(fleet)


def check_spent(designs: Designs, points: int, kinds: Iterable[str]) -> None:
    left = points - cost_of(designs, kinds)
    if any(design.cost <= left for design in designs.values()):
        raise Refusal(
            tr(
                "You still have {count} point to spend. Add another ship.",
                "You still have {count} points to spend. Add another ship.",
                count=left,
            )
        )


def described(designs: Designs, kinds: Iterable[str]) -> str:
    """A design's name is a scenario's word, whose plural is not known."""
    return listed(f"{designs[kind].name}\xa0×\xa0{count}" for kind, count in Counter(kinds).items())


def specification(design: ShipDesign, move: int) -> str:
    return tr(
        "{name}: costs {cost}, moves {move}. Attack {attack}, defence {defence}, hull {hull}.",
        move=move,
        **asdict(design),
    )


def design_mistakes(designs: Designs, key: str, points: int, most: int) -> Iterator[tuple[str, str]]:
    """In the ships, and in the setting `key`, which is the points that first buy some."""
    if not 1 <= len(designs) <= MOST_KINDS or PLANET in designs:
        yield "ships", tr('List 1 to {most} kinds of ship, with none called "{word}".', most=MOST_KINDS, word=PLANET)
        return
    for kind, design in designs.items():
        if not all(1 <= figure <= HIGHEST_FIGURE for figure in astuple(design)[1:]):
            yield "ships", tr("Every number of {ship} should be from 1 to {most}.", ship=kind, most=HIGHEST_FIGURE)
    cheapest = min(design.cost for design in designs.values())
    if not cheapest <= points <= most:
        yield (
            key,
            tr(
                "The points should be from {least}, which buys the cheapest ship, to {most}.", least=cheapest, most=most
            ),
        )
