"""Home worlds: each team keeps one of two, and its figures are applied through the core's hooks."""

from collections.abc import Iterator
from itertools import zip_longest

from attrs import frozen

from spacequest.engine import (
    Decision,
    Dice,
    Game,
    Phrase,
    RevealsChance,
    RevealsOwn,
    event,
    marked,
    react_to,
    tr,
)
from spacequest.engine.asks import Choice, Option
from spacequest.rules.cards.purse import grant
from spacequest.rules.invasions.duel import Duel
from spacequest.rules.invasions.fights import FIGHT_BONUS, Contender, Resolved, fight
from spacequest.rules.invasions.orders import PEACE, CarriedOut
from spacequest.rules.scoring import SCORE_LINES, ScoreLine
from spacequest.rules.secret_choice import Question, SecretChoice
from spacequest.rules.station.trade import PAYOUT, PRICE, Ledger, Trade
from spacequest.rules.telling.news import Told
from spacequest.settings import Market, Rules, Strengths
from spacequest.stages.flow import Turn, TurnBegan
from spacequest.stages.teams import teams
from spacequest.twists.goals.measures import measure
from spacequest.twists.goals.record import Capture, Captured
from spacequest.twists.goals.settings import NAME, Condition, GoalsSettings, World, has_invasions, is_solo, racers

NO_WORLD = World("", "peaceful")
TOP_WEAPONRY = Condition("best-strength", 1, (2,))

SENT_STICKERS = Phrase("goals.sent-stickers", "{world} sent you {count} sticker.", "{world} sent you {count} stickers.")
HIGHEST = Phrase("goals.highest", "{world}: highest {weaponry}")
FOR_COLOURS = Phrase("goals.for-colours", "{world}: {count} colour", "{world}: {count} colours")
FOR_SPECIALISTS = Phrase("goals.for-specialists", "{world}: {count} specialist", "{world}: {count} specialists")


@frozen
class Offer:
    """Keyed by team: the worlds it was dealt, military first."""

    worlds: tuple[str, ...] = ()


@frozen
class Home:
    """Keyed by team, once the room has been shown it."""

    world: str = ""


@event("goals.worlds-dealt")
class WorldsDealt(RevealsChance):
    team: str
    worlds: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Offer(self.worlds), self.team)


@event("goals.world-founded")
class WorldFounded(RevealsOwn):
    team: str
    world: str

    def apply(self, game: Game) -> Game:
        return game.put(Home(self.world), self.team)


def world_of(game: Game, team: str) -> World:
    return game[GoalsSettings].worlds.get(game[Home, team].world, NO_WORLD)


def _pile(game: Game, side: str, dice: Dice) -> Iterator[str]:
    """With more teams than worlds, the pile is shuffled again."""
    worlds = game[GoalsSettings].worlds
    usable = [key for key, w in worlds.items() if w.side == side and (has_invasions(game) or not w.needs_invasions)]
    while usable:
        yield from dice.shuffled(usable)


def deal_worlds(decision: Decision) -> None:
    piles = [_pile(decision.game, side, decision.dice) for side in ("military", "peaceful")]
    for team in racers(decision.game):
        decision.emit(WorldsDealt(team, tuple(world for pile in piles if (world := next(pile, "")))))


def _which_world(game: Game, team: str) -> Question[str] | None:
    """A team that has not chosen keeps its peaceful world, which asks nothing of it."""
    dealt, deck = game[Offer, team].worlds, game[GoalsSettings].worlds
    options = tuple(
        Option(
            key,
            deck[key].name,
            power(game, deck[key]),
            icon="shield" if deck[key].side == "military" else "planet",
            confirm=tr("Keep {world}", world=deck[key].name),
        )
        for key in dealt
    )
    text = tr("Its power is yours for the whole game.")
    return Question(tr("Choose your home world"), Choice(options), dealt[-1], text) if dealt else None


KEEPING = SecretChoice(
    "goals.keep",
    str,
    ("choose",),
    _which_world,
    # On paper a team keeps one of the cards in its hand.
    ballot=lambda game: None,
    label=Phrase("goals.world-kept", "{team} chose their home world"),
    saved_as=("goals.world-kept", "world"),
)


def found_worlds(decision: Decision) -> None:
    for team, world in KEEPING.reveal(
        decision, *(t for t in racers(decision.game) if decision.game[Offer, t].worlds)
    ).items():
        decision.emit(WorldFounded(team, world))


def _bonus_words(game: Game, bonus: Strengths, to_all: str, to_some: str) -> str:
    if len(set(bonus)) < 2:
        return tr(to_all, bonus=bonus[0]) if bonus else ""
    named = zip(game[Rules].strengths, bonus, strict=False)
    return tr(to_some, bonuses=[tr("+{bonus} {strength}", bonus=more, strength=name) for name, more in named if more])


def _powers(game: Game, world: World) -> Iterator[str]:
    if world.attack == world.defence:
        yield _bonus_words(
            game,
            world.attack,
            marked("+{bonus} to every strength in every fight."),
            marked("{bonuses} in every fight."),
        )
    else:
        yield _bonus_words(
            game,
            world.attack,
            marked("+{bonus} to every strength when you invade."),
            marked("{bonuses} when you invade."),
        )
        yield _bonus_words(
            game,
            world.defence,
            marked("+{bonus} to every strength when you defend."),
            marked("{bonuses} when you defend."),
        )
    income = (
        marked("{amount|# sticker|# stickers} at the start of every turn.")
        if world.income_until is None
        else marked("{amount|# sticker|# stickers} at the start of {turns|the first turn|each of the first # turns}.")
    )
    top = (
        marked("Scores {amount} at the end if your best planet’s {strength} is at least the turn number.")
        if is_solo(game)
        else marked("Scores {amount} at the end if your best planet’s {strength} is the highest, or ties for it.")
    )
    weaponry, level = game[Rules].strengths[TOP_WEAPONRY.rows[0]], game[GoalsSettings].specialist_from
    for amount, words in (
        (world.discount, marked("Your first purchase each turn costs {amount} less.")),
        (world.payout, marked("Your first sale each turn pays {amount} more.")),
        (world.income, income),
        (world.per_capture, marked("{amount|# sticker|# stickers} for each planet you capture.")),
        (world.per_peace, marked("{amount|# sticker|# stickers} each time you stay at peace.")),
        (world.per_scouting, marked("{amount|# sticker|# stickers} each time you scout.")),
        (world.score_per_colour, marked("Scores {amount} for each colour of planet you hold at the end.")),
        (
            world.score_per_specialist,
            marked("Scores {amount} at the end for each planet you have raised to {level} in a strength."),
        ),
        (world.score_for_top_weaponry, top),
    ):
        if amount:
            yield tr(words, amount=amount, turns=world.income_until, strength=weaponry, level=level)


def power(game: Game, world: World) -> str:
    """What the world's card says."""
    return " ".join(filter(None, _powers(game, world)))


def pay_income(decision: Decision, team: str, count: int) -> None:
    if count:
        grant(decision, team, count, NAME)
        decision.emit(Told(SENT_STICKERS(world=world_of(decision.game, team).name, count=count), team))


def _own_bonus(game: Game, team: str, attacking: bool) -> Strengths:
    world = world_of(game, team)
    return world.attack if attacking else world.defence


def _fight_bonus(game: Game, bonus: Strengths, side: Contender) -> Strengths:
    return tuple(map(sum, zip_longest(bonus, _own_bonus(game, side.team, side.attacking), fillvalue=0)))


def _first_trades(game: Game, team: str, kind: str) -> dict[int, Trade]:
    """By turn. Junk is no sale."""
    trades = reversed(game[Ledger, team].trades)
    return {trade.turn: trade for trade in trades if trade.kind == kind and (trade.amount or kind == "materials")}


def _price(game: Game, price: int, team: str) -> int:
    discount = world_of(game, team).discount
    return price - (discount and discount * (game[Turn].number not in _first_trades(game, team, "materials")))


def _payout(game: Game, pay: int, team: str) -> int:
    extra = pay and world_of(game, team).payout
    return pay + (extra and extra * (game[Turn].number not in _first_trades(game, team, "build")))


def profit_from_world(game: Game, team: str) -> int:
    world, prices = world_of(game, team), {material.name: material.price for material in game[Market].materials}
    saved = sum(min(world.discount, prices[trade.what]) for trade in _first_trades(game, team, "materials").values())
    return saved + world.payout * len(_first_trades(game, team, "build"))


def _on_bell(decision: Decision, began: TurnBegan) -> None:
    for team in teams(decision.game):
        world = world_of(decision.game, team)
        if world.income_until is None or began.number <= world.income_until:
            pay_income(decision, team, world.income)


def _on_order(decision: Decision, order: CarriedOut) -> None:
    if order.option == PEACE:
        pay_income(decision, order.team, world_of(decision.game, order.team).per_peace)


def _decided_by_world(game: Game, duel: Duel, team: str, strength: int) -> bool:
    bonus = _own_bonus(game, team, team == duel.attacker.team)
    return strength < len(bonus) and abs(duel.margin(strength)) <= bonus[strength]


def _on_result(decision: Decision, resolved: Resolved) -> None:
    if resolved.result == "held":
        return
    duel = fight(decision.game)
    winner, loser = (duel.attacker, duel.defender) if resolved.result == "captured" else (duel.defender, duel.attacker)
    assert loser.planet is not None
    helped = _decided_by_world(decision.game, duel, winner.team, resolved.strength)
    decision.emit(Captured(winner.team, Capture(loser.planet, max(loser.strengths), helped)))
    pay_income(decision, winner.team, world_of(decision.game, winner.team).per_capture)


def _has_top_weaponry(game: Game, team: str) -> bool:
    rivals = [game[Turn].number] if is_solo(game) else [measure(game, other, TOP_WEAPONRY) for other in teams(game)]
    return measure(game, team, TOP_WEAPONRY) >= max(1, *rivals)


def _score(game: Game, lines: tuple[ScoreLine, ...], team: str) -> tuple[ScoreLine, ...]:
    world = world_of(game, team)
    earned = []
    for each, held, phrase in (
        (world.score_per_colour, Condition("colours", 1), FOR_COLOURS),
        (world.score_per_specialist, Condition("specialists", 1), FOR_SPECIALISTS),
    ):
        if each and (count := measure(game, team, held)):
            earned.append(ScoreLine(phrase(world=world.name, count=count), each * count))
    if world.score_for_top_weaponry and _has_top_weaponry(game, team):
        weaponry = game[Rules].strengths[TOP_WEAPONRY.rows[0]]
        earned.append(ScoreLine(HIGHEST(world=world.name, weaponry=weaponry), world.score_for_top_weaponry))
    return (*lines, *earned)


ATTACHMENTS = (
    FIGHT_BONUS.by(_fight_bonus),
    PRICE.by(_price),
    PAYOUT.by(_payout),
    SCORE_LINES.by(_score),
    react_to(TurnBegan, _on_bell),
    react_to(CarriedOut, _on_order),
    react_to(Resolved, _on_result),
)
