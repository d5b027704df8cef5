"""The Station's secret Strength, which always leaves the room a real choice."""

from typing import Literal

from attrs import field, frozen

from spacequest.engine import Event, Game, event, marked, tr
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card
from spacequest.rules.cards.readings import Figure, Numbers, likely_total
from spacequest.rules.map.board import holdings
from spacequest.stages.finale import FINALE_HELP
from spacequest.stages.teams import team_name, teams


@frozen
class FidlerSettings:
    #: The Strength, unless that would leave the room no real choice.
    usual_strength: int
    #: What the overseer is offered first when the pledges fall short.
    after_shortfall: Literal["defeat", "appeal"]
    pledge_seconds: int
    #: A Strength to use whatever the cards hold.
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


@frozen
class Sizes:
    """By team, the stickers on its weakest planet and on its best, as read from paper cards."""

    by_team: dict[str, tuple[int, int]] = field(factory=dict)


@event("fidler.sized-up")
class SizedUp(Event):
    by_team: dict[str, tuple[int, int]]

    def apply(self, game: Game) -> Game:
        return game.put(Sizes(self.by_team))


def sizes(game: Game) -> dict[str, tuple[int, int]]:
    """Empty while paper cards are unread."""
    if on_paper(game):
        return game[Sizes].by_team
    totals = {team: [game[Card, planet].total for planet in holdings(game, team)] for team in teams(game)}
    return {team: (min(cards), max(cards)) for team, cards in totals.items()}


def sizes_to_read(game: Game) -> tuple[Figure, ...]:
    likely = likely_total(game)
    ends = (marked("{team}: weakest"), likely * 3 // 4), (marked("{team}: best"), likely * 5 // 4)
    return tuple(Figure(tr(end, team=team_name(game, team)), near, low=1) for team in teams(game) for end, near in ends)


def as_sizes(game: Game, numbers: Numbers) -> dict[str, tuple[int, int]]:
    pairs = zip(numbers[::2], numbers[1::2], strict=True)
    return {team: (min(pair), max(pair)) for team, pair in zip(teams(game), pairs, strict=True)}


def needs_sizes(game: Game) -> bool:
    """Whether the Strength still depends on the cards."""
    is_given = game[FidlerSettings].fixed_strength is not None and not FINALE_HELP(game, 0, None)
    return game[Fortress].strength is None and not is_given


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
    weakest, best = (sum(map(end, sizes(game).values())) for end in (min, max))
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
    if sizes(game):
        lines += (
            tr(
                "The teams’ weakest planets add up to {weakest}, and their best to {best}.",
                weakest=outlook.weakest,
                best=outlook.best,
            ),
        )
    elif needs_sizes(game):
        return (*lines, tr("The Station’s Strength is worked out from the real cards, just before the pledges."))
    if outlook.fixed:
        return (*lines, tr("The Station’s Strength is {strength}.", strength=outlook.strength))
    return (*lines, tr("The Station’s Strength would be {strength}.", strength=outlook.strength))
