"""Becoming a pilot, and spending credits between sectors."""

from functools import partial
from typing import Any

from spacequest.engine import Decision, Game, Prompt, derived, marked, tr
from spacequest.engine.asks import Choice, Field, Form, Number, Option
from spacequest.engine.seats import kind_of
from spacequest.twists.salvage.encounters import RACES
from spacequest.twists.salvage.events import Bought, Enlisted, StickerBought
from spacequest.twists.salvage.hangar import PRICES, RANKS, Ware, price
from spacequest.twists.salvage.state import (
    AIRLOCK,
    PILOT,
    SOLO_SEAT,
    Donated,
    Pilot,
    Recruit,
    Recruits,
    SalvageSettings,
)
from spacequest.twists.salvage.trips import outside_undo

ENLIST = "salvage.enlist"
BUY = "salvage.buy"
STICKER = "sticker"
LOOKS = 4

_KINDS = {
    "human": (marked("Human"), marked("Humans give you an extra missile.")),
    "robot": (marked("Robot"), marked("Robots give you an extra credit.")),
    "alien": (marked("Alien"), marked("Aliens give you the best of two rolls.")),
}
WARES: dict[Ware, tuple[str, str]] = {
    "shields": (marked("Extra shield"), marked("Start every sector with one more.")),
    "missiles": (marked("Extra missile"), marked("Start every sector with one more.")),
    "range": (marked("Missile range"), marked("Add 1 to every roll to hit.")),
    "double-shot": (marked("Double Shot"), marked("Each missile rolls twice.")),
    "battering-ram": (marked("Battering Ram"), marked("Smash through asteroids unharmed.")),
    "nav-control": (marked("Nav-Control"), marked("Choose how far to fly on a ?")),
    "rank": (marked("Promotion"), marked("For the glory.")),
}


def team_behind(seat: str) -> str:
    """The team of a tablet or an airlock."""
    return "" if seat == SOLO_SEAT else seat.partition(":")[2]


def _enlist(decision: Decision, form: dict[str, Any]) -> None:
    seat = (
        f"{PILOT}:{len(decision.game[Recruits].recruits) + 1}" if kind_of(decision.seat) == AIRLOCK else decision.seat
    )
    decision.emit(Enlisted(Recruit(seat, form["name"], team_behind(decision.seat), form["race"], form["look"])))


@derived
def enlist_prompt(game: Game) -> Prompt | None:
    taken = {recruit.name for recruit in game[Recruits].recruits}
    free = [name for name in dict.fromkeys(game[SalvageSettings].call_signs) if name not in taken]
    if not free:
        return None
    fields = (
        Field(
            "race",
            tr("What are you?"),
            Choice(tuple(Option(race, tr(name), tr(perk)) for race, (name, perk) in _KINDS.items())),
        ),
        Field("look", tr("Pick your face"), Number(0, LOOKS - 1)),
        Field("name", tr("Pick your call sign"), Choice(tuple(Option(name, name) for name in free))),
    )
    default = {"race": RACES[0], "look": 0, "name": free[0]}
    # The round never changes, because several children fill this in at once on one airlock.
    return outside_undo(ENLIST, 0, tr("New pilot"), Form(fields, tr("Ready to fly")), _enlist, default)


def ware_name(pilot: Pilot, ware: Ware) -> str:
    promotions = pilot.bought.count("rank")
    if ware == "rank" and promotions + 1 < len(RANKS):
        return tr("Become {rank}", rank=tr(RANKS[promotions + 1]))
    return tr(WARES[ware][0])


def stickers_left(game: Game, team: str) -> int:
    return max(0, game[SalvageSettings].most_stickers - game[Donated, team].stickers) if team else 0


def _buy(team: str, menu: Choice, decision: Decision, chosen: Any) -> None:
    cost = menu.option(chosen).amount or 0
    decision.emit(
        StickerBought(decision.seat, team, cost) if chosen == STICKER else Bought(decision.seat, chosen, cost)
    )


def buy_prompt(game: Game, pilot: Pilot, team: str) -> Prompt | None:
    stock = [Option(ware, ware_name(pilot, ware), amount=price(pilot.bought, ware)) for ware in PRICES]
    if stickers_left(game, team):
        stock.insert(0, Option(STICKER, tr("A sticker for your team"), amount=game[SalvageSettings].sticker_price))
    affordable = tuple(option for option in stock if option.amount and option.amount <= pilot.credits)
    if not affordable:
        return None
    menu = Choice(affordable, instant=True)
    purchases = len(pilot.bought) + pilot.stickers
    return outside_undo(BUY, purchases, tr("Spend your credits"), menu, partial(_buy, team, menu), affordable[0].id)
