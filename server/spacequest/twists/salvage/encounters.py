"""Strangers met between flights, each kinder to a pilot of their own race."""

from typing import Literal

from attrs import Factory, frozen

from spacequest.twists.salvage.hangar import Boost
from spacequest.twists.salvage.manoeuvres import Roll

Race = Literal["human", "robot", "alien"]
RACES: tuple[Race, ...] = ("human", "robot", "alien")

# Each table is read by the face of a die.
ROBOT_CREDITS = (3, 3, 2, 1, 1, 2)
ALIEN_GIFTS = (
    Boost(shields=-1),
    Boost(shields=-1),
    Boost(missiles=1),
    Boost(credits=1),
    Boost(missiles=-1),
    Boost(shields=-1),
)


@frozen
class Gift:
    dice: tuple[int, ...] = ()
    credits: int = 0
    boost: Boost = Factory(Boost)


def _liking(boost: Boost) -> int:
    return 2 * boost.shields + boost.missiles + 2 * boost.credits


def meet(stranger: Race, pilot: Race, roll: Roll) -> Gift:
    kin = stranger == pilot
    match stranger:
        case "human":
            return Gift(boost=Boost(missiles=3 if kin else 2))
        case "robot":
            face = roll()
            return Gift((face,), credits=ROBOT_CREDITS[face - 1] + kin)
        case "alien":
            dice = (roll(), roll()) if kin else (roll(),)
            return Gift(dice, boost=max((ALIEN_GIFTS[face - 1] for face in dice), key=_liking))
