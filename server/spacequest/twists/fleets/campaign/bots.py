"""How a bot commands a navy, from what every team can see."""

from collections import Counter

from spacequest.engine import Dice
from spacequest.engine.asks import Choice, Form
from spacequest.twists.fleets.campaign.sieges import RETREAT
from spacequest.twists.fleets.melee import MeleeView
from spacequest.twists.fleets.ships import Warship

#: The hull that a bot expects of a planet it has not seen.
USUAL_PLANET = 3


def sail(form: Form, team: str, ships: tuple[Warship, ...], owners: tuple[str, ...], dice: Dice) -> dict[str, str]:
    """Attack wherever the ships in reach outweigh the garrison. The others drift towards a border."""
    by_id = {str(ship.id): ship for ship in ships}
    idle = {f.name: [int(o.id) for o in f.ask.options] for f in form.fields if isinstance(f.ask, Choice)}
    garrison = Counter[int]()
    for ship in ships:
        garrison[ship.place] += ship.hull
    targets = dice.shuffled(sorted({planet for reach in idle.values() for planet in reach if owners[planet] != team}))
    orders: dict[str, str] = {}
    for target in sorted(targets, key=garrison.__getitem__):
        force, needed = [], garrison[target] + USUAL_PLANET + dice.between(-1, 3)
        for name in dice.shuffled(name for name, reach in idle.items() if target in reach):
            if needed > 0:
                force.append(name)
                needed -= by_id[name].hull
        if needed <= 0:
            for name in force:
                orders[name] = str(target)
                del idle[name]
    for name, reach in idle.items():
        ours = [planet for planet in reach if owners[planet] == team] or reach
        at_the_front = len(ours) < len(reach) and dice.chance(0.7)
        orders[name] = str(by_id[name].place if at_the_front else dice.pick(ours))
    return orders


def aim(suggested: dict[str, str], team: str, melee: MeleeView) -> dict[str, str]:
    """Take the suggested targets, and run from a battle that is going badly."""

    def is_hopeless(planet: int) -> bool:
        hulls = Counter[str]()
        for ship in melee.ships:
            hulls[ship.team] += ship.hull if ship.place == planet else 0
        return 2 * hulls[team] < max(hulls.values())

    retreats = (name for name in suggested if name.startswith(RETREAT))
    return suggested | {name: str(int(is_hopeless(int(name.removeprefix(RETREAT))))) for name in retreats}
