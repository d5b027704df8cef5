"""What the Station has sold and bought."""

from typing import Literal

from attrs import evolve, field, frozen

from spacequest.engine import Decision, Event, Game, Hook, Phrase, RevealsChance, derived, event, marked
from spacequest.engine.events import INCIDENTAL
from spacequest.rules.cards.purse import grant
from spacequest.rules.telling.news import Told
from spacequest.settings import Market, Material
from spacequest.stages.flow import Turn
from spacequest.stages.teams import team_name

#: closing: teams can no longer order, and the keepers finish their queue.
Doors = Literal["not-yet", "open", "last-orders", "closing", "shut"]
DOORS: dict[Doors, str] = {
    "not-yet": marked("The Station opens at the first bell."),
    "open": marked("The Station is open."),
    "last-orders": marked("The Station is taking last orders."),
    "closing": marked("The Station is finishing its queue."),
    "shut": marked("The Station is shut."),
}

#: What a team pays for materials, and what it is paid for a build.
PRICE: Hook[int, str] = Hook()
PAYOUT: Hook[int, str] = Hook()


@frozen
class Station:
    doors: Doors = "not-yet"


@frozen
class Trade:
    kind: Literal["materials", "build"]
    what: str
    amount: int
    turn: int


@frozen
class Ledger:
    """Keyed by team."""

    trades: tuple[Trade, ...] = ()
    builds: int = 0
    #: For all those builds.
    pay: int = 0
    #: The id of each material ordered from its tablet.
    ordered: tuple[str, ...] = ()

    @property
    def kits(self) -> int:
        return len(self.trades) - self.builds


@frozen
class MaterialOrder:
    team: str
    material: str


@frozen
class Queue:
    """Materials paid for and not yet collected, oldest first."""

    orders: tuple[MaterialOrder, ...] = ()


@frozen
class Shelves:
    #: One id for each sale of a material whose stock is counted.
    sold: tuple[str, ...] = ()
    #: Those the keeper has marked as sold out.
    marked: frozenset[str] = frozenset()


def _record(game: Game, team: str, trade: Trade, ordered: tuple[str, ...] = ()) -> Game:
    ledger, built = game[Ledger, team], trade.kind == "build"
    trades, pay = (*ledger.trades, trade), ledger.pay + built * trade.amount
    return game.put(Ledger(trades, ledger.builds + built, pay, ledger.ordered + ordered), team)


def material(game: Game, name: str) -> Material:
    return next(item for item in game[Market].materials if item.id == name)


@event("station.doors-moved")
class DoorsMoved(Event):
    doors: Doors

    def apply(self, game: Game) -> Game:
        return game.put(Station(self.doors))


@event("station.materials-sold")
class MaterialsSold(Event):
    team: str
    material: str
    price: int
    turn: int = field(metadata=INCIDENTAL)
    #: Ordered from a tablet, so someone must come for it.
    queued: bool = False

    def apply(self, game: Game) -> Game:
        item = material(game, self.material)
        if item.stock is not None:
            game = game.put(evolve(game[Shelves], sold=(*game[Shelves].sold, item.id)))
        if self.queued:
            game = game.put(Queue((*game[Queue].orders, MaterialOrder(self.team, item.id))))
        trade = Trade("materials", item.name, self.price, self.turn)
        return _record(game, self.team, trade, (item.id,) if self.queued else ())


@event("station.handed-over")
class HandedOver(Event):
    order: MaterialOrder

    def apply(self, game: Game) -> Game:
        orders = game[Queue].orders
        place = orders.index(self.order)
        return game.put(Queue(orders[:place] + orders[place + 1 :]))


@event("station.build-bought")
class BuildBought(Event):
    team: str
    what: str
    pay: int
    turn: int = field(metadata=INCIDENTAL)

    def apply(self, game: Game) -> Game:
        return _record(game, self.team, Trade("build", self.what, self.pay, self.turn))


@event("station.stock-marked")
class StockMarked(RevealsChance):
    material: str
    sold_out: bool

    def apply(self, game: Game) -> Game:
        shelves = game[Shelves]
        marked = shelves.marked | {self.material} if self.sold_out else shelves.marked - {self.material}
        return game.put(evolve(shelves, marked=marked))


@derived
def in_stock(game: Game) -> tuple[Material, ...]:
    shelves = game[Shelves]
    return tuple(
        item
        for item in game[Market].materials
        if item.id not in shelves.marked and (item.stock is None or shelves.sold.count(item.id) < item.stock)
    )


def price_for(game: Game, team: str, item: Material) -> int:
    return max(0, PRICE(game, item.price, team))


PAID = Phrase(
    "station.paid",
    "The Station paid you {count} sticker for your {what}.",
    "The Station paid you {count} stickers for your {what}.",
)
PAID_NOTHING = Phrase("station.paid-nothing", "The Station paid you nothing for your {what}.")
BOUGHT = Phrase("station.bought", "The Station bought the {what} from {team}")


def buy_build(decision: Decision, team: str, what: str, judged: int) -> int:
    """The Station keeps a build and pays into the team's purse. Returns what it paid."""
    pay = PAYOUT(decision.game, judged, team)
    decision.emit(BuildBought(team, what, pay, decision.game[Turn].number))
    grant(decision, team, pay, "station")
    decision.emit(Told((PAID if pay else PAID_NOTHING)(count=pay, what=what), team))
    decision.label = BOUGHT(team=team_name(decision.game, team), what=what)
    return pay
