"""Planet cards and the stickers on them. Every sticker comes or goes through an event here or in purse.py."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from attrs import field, frozen

from spacequest.engine import Decision, Event, Game, Refusal, derived, event, marked, tr
from spacequest.engine.asks import Cells, Slot, Spread, Verb
from spacequest.engine.events import FREE_CHOICE
from spacequest.rules.cards.paper import Handover, hand_over, on_paper
from spacequest.rules.map.board import holdings
from spacequest.settings import Strengths
from spacequest.stages.teams import team_name


@frozen
class Card:
    """Keyed by planet. On paper cards it is empty."""

    strengths: Strengths = ()

    @property
    def total(self) -> int:
        return sum(self.strengths)


@frozen
class Locks:
    """Cards that nothing may change, because they are in a fight."""

    planets: tuple[int, ...] = ()


def adjusted(game: Game, stickers: Cells, sign: int) -> Game:
    for planet, strength, count in stickers:
        strengths = list(game[Card, planet].strengths)
        strengths[strength] += sign * count
        game = game.put(Card(tuple(strengths)), planet)
    return game


@event("stickers.added")
class Added(Event):
    """Straight onto the cards."""

    team: str
    stickers: Cells
    source: str
    #: Another team gave them, so they were not earned.
    by_deal: bool = False

    def apply(self, game: Game) -> Game:
        return adjusted(game, self.stickers, +1)


@event("stickers.spent")
class Spent(Event):
    team: str
    stickers: Cells = field(metadata=FREE_CHOICE)
    source: str

    def apply(self, game: Game) -> Game:
        return adjusted(game, self.stickers, -1)


@event("cards.locked")
class Locked(Event):
    planets: tuple[int, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Locks(self.planets))


@derived
def wealth(game: Game, team: str) -> int:
    return sum(game[Card, planet].total for planet in holdings(game, team))


@derived
def locked_planets(game: Game, team: str) -> set[int]:
    return set(game[Locks].planets).intersection(holdings(game, team))


@derived
def open_slots(game: Game, team: str) -> tuple[Slot, ...]:
    """The cards a team may change now. Each keeps at least one sticker."""
    if on_paper(game):
        return ()
    locked = locked_planets(game, team)
    cards = [(planet, game[Card, planet]) for planet in holdings(game, team) if planet not in locked]
    return tuple(Slot(planet, card.strengths, max(0, card.total - 1)) for planet, card in cards)


def spare(game: Game, team: str) -> int:
    return sum(slot.spare for slot in open_slots(game, team))


def _fill_order(slots: Iterable[Slot], count: int, sign: int) -> tuple[tuple[int, int], ...]:
    """Default placement evens things out: it adds to the lowest strength and takes from the highest."""
    room = {slot.id: count if sign > 0 else slot.spare for slot in slots}
    heap = [(sign * held, slot.id, row) for slot in slots for row, held in enumerate(slot.rows)]
    heapify(heap)
    order: list[tuple[int, int]] = []
    while heap and len(order) < count:
        level, planet, row = heappop(heap)
        if room[planet]:
            room[planet] -= 1
            order.append((planet, row))
            heappush(heap, (level + 1, planet, row))
    return tuple(order)


def placing(game: Game, team: str, low: int, high: int) -> Spread:
    slots = open_slots(game, team)
    return Spread(slots, low, high, suggested=_fill_order(slots, high, +1))


def paying(game: Game, team: str, low: int, high: int, verb: Verb = "pay") -> Spread:
    slots = open_slots(game, team)
    return Spread(
        slots,
        low,
        high,
        True,
        verb,
        _fill_order(slots, high, -1),
        marked("Every planet must keep at least one sticker."),
    )


def by_default(spread: Spread, earlier: Iterable[Cells]) -> Cells:
    for stickers in earlier:
        try:
            return spread.check(stickers)
        except Refusal:
            continue
    return spread.suggestion(spread.high)


def charge(decision: Decision, team: str, price: int, source: str, quietly: bool = False) -> None:
    """Take a payment by default placement. There is no debt. On paper cards, staff are told to take it."""
    if on_paper(decision.game):
        hand_over(decision, Handover(team, "", price, quietly=quietly), source)
        return
    if price > spare(decision.game, team):
        name = team_name(decision.game, team)
        if locked_planets(decision.game, team):
            raise Refusal(tr("{team} do not have enough stickers to pay for that until its fight is over.", team=name))
        raise Refusal(tr("{team} do not have enough stickers to pay for that.", team=name))
    earlier = (spent.stickers for spent in decision.recall(Spent) if spent.team == team)
    decision.emit(Spent(team, by_default(paying(decision.game, team, price, price), earlier), source))
