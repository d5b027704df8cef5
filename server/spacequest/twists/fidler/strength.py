"""The Station's secret Strength, which always leaves the room a real choice."""

from typing import Literal

from attrs import frozen

from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.rules.cards.planets import Card
from spacequest.rules.map.board import holdings
from spacequest.stages.finale import FINALE_HELP
from spacequest.stages.teams import teams


@frozen
class FidlerSettings:
    #: The Strength, unless that would leave the room no real choice.
    usual_strength: int
    after_shortfall: Literal["defeat", "appeal"]
    pledge_seconds: int
    fixed_strength: int | None = None
    #: In the picture of a defeat, the Station flies off and Earth is unharmed.
    escapes: bool = False


@frozen
class Fortress:
    strength: int | None = None


@frozen
class Outlook:
    """How the finale stands: the sums of each team's weakest and best planets, and the Strength."""

    weakest: int
    best: int
    strength: int
    fixed: bool


@event("fidler.strength-set")
class StrengthSet(Event):
    strength: int

    def apply(self, game: Game) -> Game:
        return game.put(Fortress(self.strength))


def lowest_strength(weakest: int, best: int) -> int:
    return min(best - 1, weakest + 3 * (best - weakest) // 10)


def fair_strength(weakest: int, best: int, usual: int) -> int:
    return min(best - 1, max(lowest_strength(weakest, best), min(usual, weakest + 6 * (best - weakest) // 10)))


def outlook_of(game: Game) -> Outlook:
    totals = [[game[Card, planet].total for planet in holdings(game, team)] for team in teams(game)]
    weakest, best = sum(map(min, totals)), sum(map(max, totals))
    settings, strength = game[FidlerSettings], game[Fortress].strength
    if strength is not None:
        return Outlook(weakest, best, strength, fixed=True)
    full = settings.fixed_strength
    if full is None:
        full = fair_strength(weakest, best, settings.usual_strength)
    floor = min(full, lowest_strength(weakest, best))
    return Outlook(weakest, best, max(floor, full - FINALE_HELP(game, 0, None)), fixed=False)


def outlook_lines(game: Game, lines: tuple[str, ...], _: None) -> tuple[str, ...]:
    outlook = outlook_of(game)
    return (
        *lines,
        f"The teams’ weakest planets add up to {outlook.weakest}, and their best to {outlook.best}.",
        f"The Station’s Strength {'is' if outlook.fixed else 'would be'} {outlook.strength}.",
    )
