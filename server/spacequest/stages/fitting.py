"""Which turns of a running order can go, and how long each must be to fill a given time."""

from collections.abc import Iterator, Sequence
from math import floor

from attrs import frozen

from spacequest.settings import TurnPlan
from spacequest.stages.flow import Twist, player_of_own_twists, twist_named

#: Minutes. Building anything takes the first; past the second, children run out of things to do.
SHORTEST_TURN, LONGEST_TURN = 4, 12

Turns = Sequence[TurnPlan]


@frozen
class Needs:
    """Minutes for a round of invasions, and for each turn of each twist, by name."""

    fights: float
    twists: dict[str, float]


def _twists(turns: Turns) -> Iterator[tuple[Twist, list[int]]]:
    """Each twist, with the places in `turns` at which it plays."""
    for place, turn in enumerate(turns):
        if turn.twist:
            twist = twist_named(turn.twist) or player_of_own_twists()
            yield twist, [place + later for later in twist.plays_in]


def twisted(turns: Turns) -> dict[int, Twist]:
    """By place, the twist that plays there."""
    return {place: twist for twist, places in _twists(turns) for place in places}


def skipped_with(turns: Turns, place: int) -> list[int]:
    """The places that go if this one is skipped: none if it must stay, and all of a twist's if it begins one."""
    going = [place]
    for twist, places in _twists(turns):
        if place == places[0] and not twist.is_finale:
            going = places
        elif places[0] <= place <= places[-1]:
            return []
    # Taking out a twist's later turns must not close up another's.
    others = (places for _, places in _twists(turns) if places != going)
    tangled = any(places[0] <= gone <= places[-1] for places in others for gone in going)
    return [] if tangled or len(going) == len(turns) else going


def room_at(turns: Turns, place: int) -> bool:
    """Whether a turn can be put in at this place: not inside a twist that spans turns, and not after a finale."""
    return not any(places[0] < place and (place <= places[-1] or twist.is_finale) for twist, places in _twists(turns))


def needs(turns: Turns, each: Needs) -> list[float]:
    """The minutes that each turn's twist and invasions take."""
    names = {place: turns[place].twist if twist.recipes() else twist.name for place, twist in twisted(turns).items()}
    twists = {place: each.twists.get(name, 0) for place, name in names.items()}
    return [
        twists.get(n, 0) + each.fights * (n not in twists if turn.invasions is None else turn.invasions)
        for n, turn in enumerate(turns)
    ]


def shortest(turns: Turns, each: Needs) -> list[float]:
    """A twist keeps its length. No turn is shorter than what plays in it."""
    twists = twisted(turns)
    return [
        max(need, turn.minutes if place in twists else min(SHORTEST_TURN, turn.minutes))
        for place, (turn, need) in enumerate(zip(turns, needs(turns, each), strict=True))
    ]


def _optional(turns: Turns, played: int) -> list[range]:
    """The runs of turns to come that can go, in the order they are worth keeping: long twists, twists, plain turns."""
    going = (skipped_with(turns, place) for place in range(played, len(turns)))
    runs = [range(places[0], places[-1] + 1) for places in going if places]
    whole = (run for run in runs if not any(turns[place].twist for place in run[1:]))
    return sorted(whole, key=lambda run: (-len(run), not turns[run[0]].twist))


def chosen(turns: Turns, played: int, minutes: float, each: Needs) -> dict[int, float]:
    """By place, the turns to come that fit into `minutes` at their shortest, with those that must stay."""
    least, optional = shortest(turns, each), _optional(turns, played)
    kept = {place: least[place] for place in range(played, len(turns)) if not any(place in run for run in optional)}
    for run in optional:
        if sum(kept.values()) + sum(least[place] for place in run) <= minutes:
            kept |= {place: least[place] for place in run}
    if not kept and not played:
        kept = {place: least[place] for place in optional[-1]}
    return kept


def stretched(turns: Turns, kept: dict[int, float], minutes: float) -> dict[int, float]:
    """Plain turns share whatever is left of `minutes`."""
    lengths, plain = dict(kept), sorted(kept.keys() - twisted(turns).keys())
    # Half a minute at a time to whichever is furthest below its own length, so the turns keep their proportions.
    for _ in range(floor((minutes - sum(kept.values())) * 2)):
        growing = [place for place in plain if lengths[place] + 0.5 <= max(LONGEST_TURN, turns[place].minutes)]
        if not growing:
            break
        lengths[min(growing, key=lambda place: lengths[place] / turns[place].minutes)] += 0.5
    return lengths
