"""Planet cards and the stickers on them. Every sticker comes or goes through an event in this file."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from attrs import field, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Cells, Slot, Spread
from spacequest.engine.events import FREE_CHOICE, INCIDENTAL, Event, event
from spacequest.engine.game import Game, derived
from spacequest.engine.refusal import Refusal
from spacequest.rules.board import holdings, team_name
from spacequest.rules.scenario import Strengths


@frozen
class Card:
    """Keyed by planet."""

    strengths: Strengths

    @property
    def total(self) -> int:
        return sum(self.strengths)


@frozen
class Locks:
    """Cards that nothing may change, because they are in a fight."""

    planets: tuple[int, ...] = ()


@frozen
class Lot:
    count: int
    #: Placed for the team when this turn ends.
    due: int


@frozen
class Purse:
    """Keyed by team: stickers earned and not yet placed, oldest first."""

    lots: tuple[Lot, ...] = ()
    placings: int = 0

    @property
    def total(self) -> int:
        return sum(lot.count for lot in self.lots)


def _adjust(game: Game, stickers: Cells, sign: int) -> Game:
    for planet, strength, count in stickers:
        strengths = list(game[Card, planet].strengths)
        strengths[strength] += sign * count
        game = game.put(Card(tuple(strengths)), planet)
    return game


@event("stickers.granted")
class Granted(Event):
    team: str
    count: int
    due: int = field(metadata=INCIDENTAL)
    #: The name of the part whose rule gives them.
    source: str

    def apply(self, game: Game) -> Game:
        purse = game[Purse, self.team]
        return game.put(Purse((*purse.lots, Lot(self.count, self.due)), purse.placings), self.team)


@event("stickers.placed")
class Placed(Event):
    """From the purse to the cards."""

    team: str
    stickers: Cells = field(metadata=FREE_CHOICE)

    def apply(self, game: Game) -> Game:
        used = sum(count for _, _, count in self.stickers)
        left = []
        purse = game[Purse, self.team]
        for lot in purse.lots:
            if lot.count > used:
                left.append(Lot(lot.count - used, lot.due))
            used = max(0, used - lot.count)
        return _adjust(game, self.stickers, +1).put(Purse(tuple(left), purse.placings + 1), self.team)


@event("stickers.added")
class Added(Event):
    """Straight onto the cards."""

    team: str
    stickers: Cells
    source: str

    def apply(self, game: Game) -> Game:
        return _adjust(game, self.stickers, +1)


@event("stickers.spent")
class Spent(Event):
    team: str
    stickers: Cells = field(metadata=FREE_CHOICE)
    source: str

    def apply(self, game: Game) -> Game:
        return _adjust(game, self.stickers, -1)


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


def paying(game: Game, team: str, low: int, high: int, verb: str = "Pay", priced_by: str = "") -> Spread:
    slots = open_slots(game, team)
    return Spread(slots, low, high, True, priced_by, verb, _fill_order(slots, high, -1))


def _by_default(spread: Spread, earlier: Iterable[Cells]) -> Cells:
    for stickers in earlier:
        try:
            return spread.check(stickers)
        except Refusal:
            continue
    return spread.suggestion(spread.high)


def place_for(act: Act, team: str, count: int) -> None:
    """Place some of a team's purse by default. With every card in a fight, the stickers wait."""
    if count and open_slots(act.game, team):
        earlier = (placed.stickers for placed in act.recall(Placed) if placed.team == team)
        act.emit(Placed(team, _by_default(placing(act.game, team, count, count), earlier)))


def charge(act: Act, team: str, price: int, source: str) -> None:
    """Take a payment by default placement. There is no debt."""
    if price > spare(act.game, team):
        fighting = " until its fight is over" if locked_planets(act.game, team) else ""
        raise Refusal(f"{team_name(act.game, team)} does not have enough stickers to pay for that{fighting}.")
    earlier = (spent.stickers for spent in act.recall(Spent) if spent.team == team)
    act.emit(Spent(team, _by_default(paying(act.game, team, price, price), earlier), source))
