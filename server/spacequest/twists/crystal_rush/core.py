"""The planet's core: the secret cards that decide when it explodes."""

from collections import Counter
from collections.abc import Iterable

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, RevealsChance, event
from spacequest.stages.teams import teams
from spacequest.twists.crystal_rush.settings import RushSettings

WORTH = {**{str(pips): pips for pips in range(2, 11)}, "J": 12, "Q": 14, "K": 17, "A": 20}
DECK = tuple(WORTH) * 4
AVERAGE_CARD = sum(WORTH.values()) // len(WORTH)
#: About three standard deviations of all the cards in a rush, which vary little with the number of teams.
BAD_LUCK = 70


@frozen
class Core:
    """What nobody at a tablet knows."""

    limit: int = 0
    #: Out of the deck since it was last shuffled.
    drawn: tuple[str, ...] = ()


@frozen
class Tremors:
    """Keyed by team: its secret cards."""

    cards: tuple[str, ...] = ()


@frozen
class Pool:
    """The hands as they were laid on the table, in team order, and the tick on which they were."""

    totals: tuple[int, ...] = ()
    tick: int = 0


def worth(cards: Iterable[str]) -> int:
    return sum(WORTH[card] for card in cards)


def pressure(game: Game) -> int:
    return sum(game[Pool].totals) + sum(worth(game[Tremors, team].cards) for team in teams(game))


def _without_hands(game: Game) -> Game:
    for team in teams(game):
        game = game.put(Tremors(), team)
    return game


@event("crystal-rush.primed")
class Primed(Event):
    limit: int

    def apply(self, game: Game) -> Game:
        return _without_hands(game).put(Core(self.limit)).put(Pool())


@event("crystal-rush.drew")
class Drew(RevealsChance):
    #: One for each team, in order.
    cards: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        drawn = game[Core].drawn
        for team, card in zip(teams(game), self.cards, strict=True):
            game = game.put(Tremors((*game[Tremors, team].cards, card)), team)
            drawn = (*drawn, card) if len(drawn) + 1 < len(DECK) else ()
        return game.put(evolve(game[Core], drawn=drawn))


@event("crystal-rush.pooled")
class Pooled(RevealsChance):
    totals: tuple[int, ...]
    tick: int

    def apply(self, game: Game) -> Game:
        return _without_hands(game).put(Pool(self.totals, self.tick)).put(evolve(game[Core], drawn=()))


def prime(decision: Decision) -> None:
    settings = decision.game[RushSettings]
    each = settings.explodes_at + decision.dice.between(-settings.secret_spread, settings.secret_spread)
    decision.emit(Primed(each * len(teams(decision.game))))


def draw(decision: Decision, tick: int) -> None:
    """Deal every team a card, and pool the hands the first time that one is high enough."""
    playing = teams(decision.game)
    deck = decision.dice.shuffled((Counter(DECK) - Counter(decision.game[Core].drawn)).elements())
    if len(deck) < len(playing):
        deck += decision.dice.shuffled(DECK)
    decision.emit(Drew(tuple(deck[: len(playing)])))
    totals = tuple(worth(decision.game[Tremors, team].cards) for team in playing)
    if not decision.game[Pool].totals and max(totals) >= decision.game[RushSettings].pool_at:
        decision.emit(Pooled(totals, tick))


def is_critical(game: Game) -> bool:
    return pressure(game) >= game[Core].limit


def limits(game: Game) -> tuple[int, int]:
    """The least and the most that the limit can be, which is all that the room knows of it."""
    settings, count = game[RushSettings], len(teams(game))
    usual, spread = count * settings.explodes_at, count * settings.secret_spread
    return usual - spread, usual + spread


def usual_rise(game: Game) -> int:
    return len(teams(game)) * AVERAGE_CARD


def last_safe_tick(game: Game) -> int:
    """The last tick that a ship can dig on and still get away from an unluckily early explosion."""
    earliest = (limits(game)[0] - BAD_LUCK) // usual_rise(game) + 1
    return earliest - game[RushSettings].ticks_to_safety
