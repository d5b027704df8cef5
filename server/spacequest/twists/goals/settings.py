"""The module's table in a scenario: the deck of goals, what a marker buys, and the home worlds."""

from collections.abc import Iterator
from typing import Literal

from attrs import field, frozen

from spacequest.engine import Game, Hook, tr
from spacequest.engine.seats import team_of
from spacequest.rules.invasions import stage as invasions
from spacequest.settings import Rules, Scenario, Strengths
from spacequest.stages.teams import empires

NAME = "goals"
#: The steps that teach the goals. The second is for a game without card invasions.
RULES_CARDS = ("rules", "short-rules")

MeasureName = Literal[
    "builds",
    "best-sale",
    "profit",
    "planets-strengthened",
    "home-stickers",
    "stickers-added",
    "specialists",
    "kinds-of-specialist",
    "best-strength",
    "cards-seen",
    "scoutings",
    "captures",
    "hardest-capture",
    "colours",
]


@frozen
class Condition:
    measure: MeasureName
    need: int
    #: The strengths that count, numbered as on the die. Without it, all do.
    strengths: tuple[Literal[1, 2, 3, 4], ...] = ()

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(strength - 1 for strength in self.strengths or (1, 2, 3, 4))


@frozen
class Goal(Condition):
    name: str = field(kw_only=True)
    #: In a solo game, the last turn in which it can be claimed.
    solo_by: int | None = None


@frozen
class World:
    """Each figure is a power. A world may have several, and its card is worded from them."""

    name: str
    side: Literal["military", "peaceful"]
    attack: Strengths = ()
    defence: Strengths = ()
    discount: int = 0
    payout: int = 0
    income: int = 0
    #: The last turn that pays `income`. Without it, every turn does.
    income_until: int | None = None
    per_capture: int = 0
    per_peace: int = 0
    per_scouting: int = 0
    score_per_colour: int = 0
    score_per_specialist: int = 0
    score_for_top_weaponry: int = 0

    @property
    def needs_invasions(self) -> bool:
        return bool(self.attack or self.defence or self.per_capture or self.per_peace or self.per_scouting)


@frozen
class GoalsSettings:
    #: The goals that may be dealt.
    deck: dict[str, Goal]
    worlds: dict[str, World]
    #: Whether worlds are dealt.
    home_worlds: bool
    #: The strength that makes a planet a specialist.
    specialist_from: int
    #: Seen by one scouting.
    cards_scouted: int
    choose_seconds: int
    #: What a marker takes off a purchase.
    marker_discount: int
    #: What it adds in a fight.
    marker_bonus: int
    #: What it puts on a home planet.
    marker_stickers: int
    #: What it scores if it is kept.
    marker_score: int
    #: Shows the room every team's progress as it happens, which gives away something of its cards and trades.
    open_progress: bool
    #: How many goals to deal. Without it: two more than the teams, or 3 when solo.
    dealt: int | None = None

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        for key, goal in self.deck.items():
            if goal.need < 1:
                yield (
                    "deck",
                    tr("The goal {goal} would be met before the game began. Give it a need of 1 or more.", goal=key),
                )
        strengths = len(scenario.rules.strengths)
        for key, world in self.worlds.items():
            if {len(world.attack), len(world.defence)} - {0, strengths}:
                yield (
                    "worlds",
                    tr("The bonus of {world} needs one number for each strength, such as [1, 0, 0, 0].", world=key),
                )
        if self.marker_stickers < 1:
            yield "marker_stickers", tr("A marker must buy at least 1 sticker.")


#: The teams that race for goals and have home worlds.
RACERS: Hook[tuple[str, ...], None] = Hook()


def racers(game: Game) -> tuple[str, ...]:
    return RACERS(game, empires(game), None)


def is_solo(game: Game) -> bool:
    return bool(team_of(game[Scenario].solo))


def has_invasions(game: Game) -> bool:
    """False where another stage plays the fights, so there is no die to add to and no order to scout."""
    return game[Rules].combat == invasions.NAME
