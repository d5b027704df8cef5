"""The Station's counter: teams order from their tablets, and keepers sell and buy."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from attrs import frozen

from spacequest.engine import (
    BotView,
    Decision,
    Dice,
    Game,
    Part,
    Phrase,
    Prompt,
    derived,
    private,
    public,
    react_to,
    tr,
)
from spacequest.engine.asks import Choice, Confirm, Field, Form, Limit, Number, Option, Spread, Text
from spacequest.engine.seats import STATION, TEAM, team_of
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Spent, charge, paying, spare
from spacequest.rules.cards.purse import Purse, place_for
from spacequest.rules.station.trade import (
    BuildBought,
    Doors,
    DoorsMoved,
    HandedOver,
    Ledger,
    MaterialOrder,
    MaterialsSold,
    Queue,
    Shelves,
    Station,
    StockMarked,
    Trade,
    buy_build,
    in_stock,
    material,
    price_for,
)
from spacequest.settings import LONGEST_NAME, Market
from spacequest.stages.devices import has_device
from spacequest.stages.flow import Turn, TurnBegan, WarEnded
from spacequest.stages.teams import team_name, teams
from spacequest.stages.turns import turn_view

ORDER = "station.order"
TAKING_ORDERS = ("open", "last-orders")
SERVING = (*TAKING_ORDERS, "closing")
RECENT_TRADES = 6
#: Real teams manage about this many builds a turn, so bots keep to it.
BOT_BUILDS = 2

BOUGHT_MATERIALS = Phrase("station.bought-materials", "{team} bought materials")
COLLECTED_MATERIALS = Phrase("station.collected-materials", "{team} collected materials")
BUILD_SHOWN = Phrase("station.build-shown", "The {what} by {team} was noted for a photo")
SOLD_OUT = Phrase("station.sold-out", "{material}: sold out")
BACK_IN_STOCK = Phrase("station.back-in-stock", "{material}: back in stock")


@frozen
class Account:
    team: str
    #: Newest first.
    recent: tuple[Trade, ...] = ()
    kits: int = 0
    builds: int = 0
    #: The average pay for a build.
    average: float | None = None
    #: Materials paid for and waiting at the Station.
    to_collect: tuple[str, ...] = ()


@frozen
class Price:
    name: str
    price: int
    sold_out: bool = False


@derived
def _to_collect(game: Game, team: str) -> tuple[str, ...]:
    return tuple(material(game, order.material).name for order in game[Queue].orders if order.team == team)


@derived
def _account(game: Game, team: str) -> Account:
    ledger = game[Ledger, team]
    average = round(ledger.pay / ledger.builds, 1) if ledger.builds else None
    recent = ledger.trades[: -RECENT_TRADES - 1 : -1]
    return Account(team, recent, ledger.kits, ledger.builds, average, _to_collect(game, team))


@public("doors")
def doors(game: Game) -> Doors:
    return game[Station].doors


def is_open(game: Game) -> bool:
    return game[Station].doors in TAKING_ORDERS


@private("account", TEAM)
def account(game: Game, seat: str) -> Account | None:
    return None if on_paper(game) else _account(game, team_of(seat))


@private("accounts", STATION)
def accounts(game: Game, seat: str) -> tuple[Account, ...]:
    return () if on_paper(game) else tuple(_account(game, team) for team in teams(game))


@private("queue", STATION)
def queue(game: Game, seat: str) -> tuple[MaterialOrder, ...]:
    return game[Queue].orders


@private("prices", TEAM, STATION)
def prices(game: Game, seat: str) -> tuple[Price, ...] | None:
    team = team_of(seat)
    if team and on_paper(game):
        return None
    return tuple(
        Price(item.name, price_for(game, team, item) if team else item.price, item not in in_stock(game))
        for item in game[Market].materials
    )


@derived
def _menu(game: Game, team: str) -> tuple[Option, ...]:
    costs = ((item, price_for(game, team, item)) for item in in_stock(game))
    return tuple(
        Option(item.id, item.name, amount=cost, limits=(Limit("stickers", cost, cost),)) for item, cost in costs
    )


def _sell(decision: Decision, team: str, name: str, stickers: Any = None) -> None:
    item = material(decision.game, name)
    price = price_for(decision.game, team, item)
    if stickers is None:
        charge(decision, team, price, "station")
    else:
        decision.emit(Spent(team, stickers, "station"))
    decision.emit(MaterialsSold(team, name, price, decision.game[Turn].number, queued=stickers is not None))
    decision.label = BOUGHT_MATERIALS(team=team_name(decision.game, team))


def _order(decision: Decision, answers: dict[str, Any]) -> None:
    _sell(decision, team_of(decision.seat), answers["material"], answers["stickers"])


def _unnamed() -> str:
    return tr("build", meaning="a model that a team has made")


def _buy(team: str, decision: Decision, answers: dict[str, Any]) -> None:
    pay = buy_build(decision, team, answers["what"] or _unnamed(), answers["pay"])
    if answers["placed_by"] == "station":
        place_for(decision, team, min(pay, decision.game[Purse, team].total))


def _hand_over(order: MaterialOrder, decision: Decision, _: bool) -> None:
    decision.emit(HandedOver(order))
    decision.label = COLLECTED_MATERIALS(team=team_name(decision.game, order.team))


def _mark(decision: Decision, name: str) -> None:
    sold_out = name not in decision.game[Shelves].marked
    decision.emit(StockMarked(name, sold_out))
    decision.label = (SOLD_OUT if sold_out else BACK_IN_STOCK)(material=material(decision.game, name).name)


@derived
def _judging(game: Game, on_tablet: bool) -> Form:
    market = game[Market]
    guide = tuple(Option(grade.name, grade.name, amount=grade.pay) for grade in market.grades)
    placing = Choice(
        (
            Option("team", tr("On their tablet") if on_tablet else tr("They choose later")),
            Option("station", tr("Place for them")),
        )
    )
    return Form(
        (
            Field("pay", tr("How good is it?"), Number(0, market.most_pay, guide)),
            Field("what", tr("What is it?"), Text(LONGEST_NAME, market.builds, required=False)),
            Field("placed_by", tr("Who places the stickers?"), placing),
        ),
        tr("Buy it"),
    )


@derived
def _counter(game: Game, team: str) -> list[Prompt]:
    # No trade ends a round, so two keepers may serve one team at once. A device sends each of its deals only once.
    name = team_name(game, team)
    buy = Prompt(
        f"station.buy/{team}",
        0,
        tr("Buy from {team}", team=name),
        _judging(game, has_device(game, team)),
        partial(_buy, team),
        place="custom",
    )
    if not (menu := _menu(game, team)):
        return [buy]

    def sell(decision: Decision, item: str) -> None:
        _sell(decision, team, item)

    return [buy, Prompt(f"station.sell/{team}", 0, tr("Sell to {team}", team=name), Choice(menu), sell, place="custom")]


@derived
def _stock_prompt(game: Game) -> Prompt:
    marked = game[Shelves].marked
    shelves = tuple(Option(m.id, m.name, tr("Sold out") if m.id in marked else "") for m in game[Market].materials)
    return Prompt("station.stock", len(marked), tr("What has run out?"), Choice(shelves, True), _mark, place="custom")


def _keeper_prompts(game: Game) -> Iterator[Prompt]:
    for order in dict.fromkeys(game[Queue].orders):
        key, title = f"station.hand/{order.team}/{order.material}", material(game, order.material).name
        collected = game[Ledger, order.team].ordered.count(order.material) - game[Queue].orders.count(order)
        yield Prompt(key, collected, title, Confirm(tr("Handed over")), partial(_hand_over, order), place="custom")
    if game[Station].doors in SERVING:
        for team in teams(game):
            yield from _counter(game, team)
        yield _stock_prompt(game)


def _note_build(team: str, decision: Decision, what: str) -> None:
    """A sale with no money, for a photo to belong to."""
    what = what or _unnamed()
    decision.emit(BuildBought(team, what, 0, decision.game[Turn].number))
    decision.label = BUILD_SHOWN(team=team_name(decision.game, team), what=what)


def _camera_prompts(game: Game) -> Iterator[Prompt]:
    """All that a keeper does on a device when the cards are on paper."""
    what = Text(LONGEST_NAME, game[Market].builds, required=False)
    for team in teams(game) if game[Station].doors in SERVING else ():
        yield Prompt(f"station.note/{team}", 0, tr("What is it?"), what, partial(_note_build, team), place="custom")


def _open(decision: Decision, began: TurnBegan) -> None:
    if decision.game[Station].doors == "not-yet":
        decision.emit(DoorsMoved("open"))


def shut_station(decision: Decision, _: object = None) -> None:
    if decision.game[Station].doors != "shut":
        decision.emit(DoorsMoved("shut"))


class Counter(Part):
    name = "station"
    conditions = {"station-open": is_open}
    serves = (TEAM, STATION)
    sections = (doors, public("station-open")(is_open), account, accounts, queue, prices)
    attachments = (react_to(TurnBegan, _open), react_to(WarEnded, shut_station))

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if on_paper(game):
            yield from _camera_prompts(game) if seat == STATION else ()
        elif seat == STATION:
            yield from _keeper_prompts(game)
        elif is_open(game):
            team = team_of(seat)
            funds = spare(game, team)
            if menu := tuple(option for option in _menu(game, team) if (option.amount or 0) <= funds):
                payment = paying(game, team, 0, max(option.amount or 0 for option in menu))
                steps = (
                    Field("material", tr("What do you need?"), Choice(menu)),
                    Field("stickers", tr("Pay with"), payment),
                )
                ordered = len(game[Ledger, team].ordered)
                yield Prompt(
                    ORDER,
                    ordered,
                    tr("Order materials"),
                    Form(steps, tr("Order", meaning="to order materials")),
                    _order,
                    place="custom",
                )

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if prompt.key == ORDER:
            return _bot_order(prompt, view, dice)
        kind, _, team = prompt.key.partition("/")
        if kind == "station.hand":
            return True
        if kind != "station.buy":
            return None
        books = next(books for books in view(accounts) if books.team == team)
        if not _has_built(books):
            return None
        assert isinstance(prompt.ask, Form)
        pay, what, _placing = (field.ask for field in prompt.ask.fields)
        assert isinstance(pay, Number)
        judged = dice.pick(pay.presets + pay.presets[1:]).amount
        return {"pay": judged, "what": what.sample(dice), "placed_by": "team"}

    def may_play(self, view: BotView, seed: str) -> bool:
        if view.seat == STATION:
            return bool(view(queue)) or any(map(_has_built, view(accounts)))
        return _needs_materials(view, seed)


def _has_built(books: Account) -> bool:
    return books.kits - len(books.to_collect) > books.builds


@lru_cache(64)
def _rhythm(seed: str, team: str) -> int:
    """Busy and idle turns alternate, out of step between teams. Drawn for each game, so that no colour builds more."""
    return Dice(f"{seed}/{team}").roll(BOT_BUILDS)


def _needs_materials(view: BotView, seed: str) -> bool:
    books = view(account)
    if not books or books.kits > books.builds:
        return False
    turn = view(turn_view).number
    ordered = [trade for trade in books.recent if trade.turn == turn and trade.kind == "materials"]
    return len(ordered) <= (turn + _rhythm(seed, books.team)) % BOT_BUILDS


def _bot_order(prompt: Prompt, view: BotView, dice: Dice) -> Any:
    if not _needs_materials(view, dice.seed):
        return None
    assert isinstance(prompt.ask, Form)
    menu, payment = (field.ask for field in prompt.ask.fields)
    assert isinstance(menu, Choice) and isinstance(payment, Spread)
    item = menu.options[0] if dice.chance(0.6) else dice.pick(menu.options)
    return {"material": item.id, "stickers": payment.suggestion(item.amount or 0)}
