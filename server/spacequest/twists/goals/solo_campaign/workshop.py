"""With no keeper to judge a build, the Station pays by a die. It takes the materials' price out of the pay."""

from attrs import frozen

from spacequest.engine import Decision, Event, Game, RevealsChance, event, tr
from spacequest.engine.asks import Cells
from spacequest.rules.cards.planets import Spent, open_slots, spare
from spacequest.rules.cards.purse import Placed, grant
from spacequest.rules.invasions.orders import routes
from spacequest.rules.station.trade import PAYOUT, BuildBought, MaterialsSold, in_stock, price_for
from spacequest.settings import Market, Material
from spacequest.stages.flow import Turn, step_of
from spacequest.twists.goals.record import StartingStickers, least_missed, raised
from spacequest.twists.goals.solo_campaign.campaigns import NAME, SoloSettings, player


@frozen
class Build:
    what: str
    price: int
    face: int
    pay: int
    #: What came off the cards, when the pay fell short of the price.
    lost: Cells = ()


@frozen
class Bench:
    """Keyed by team: this turn's builds."""

    builds: tuple[Build, ...] = ()


@event("solo-campaign.starting-stickers-placed")
class StartingStickersPlaced(Event):
    team: str
    stickers: Cells

    def apply(self, game: Game) -> Game:
        return game.put(StartingStickers(game[StartingStickers, self.team].stickers + self.stickers), self.team)


@event("solo-campaign.bench-cleared")
class BenchCleared(Event):
    team: str

    def apply(self, game: Game) -> Game:
        return game.put(Bench(), self.team)


@event("solo-campaign.built")
class Built(RevealsChance):
    team: str
    build: Build

    def apply(self, game: Game) -> Game:
        return game.put(Bench((*game[Bench, self.team].builds, self.build)), self.team)


def note_starting_stickers(decision: Decision, placed: Placed) -> None:
    if placed.team == player(decision.game) and not decision.game[Turn].number:
        decision.emit(StartingStickersPlaced(placed.team, placed.stickers))


def _loss(game: Game, team: str, count: int) -> Cells:
    return least_missed(open_slots(game, team), count, raised(game, team), {source for source, _ in routes(game, team)})


def pays(game: Game, team: str, material: Material) -> tuple[int, ...]:
    return tuple(PAYOUT(game, pay, team) for pay in game[SoloSettings].pays[material.id])


def affordable(game: Game, team: str) -> list[Material]:
    return [material for material in in_stock(game) if price_for(game, team, material) <= spare(game, team)]


def can_build(game: Game, team: str) -> bool:
    has_room = len(game[Bench, team].builds) < game[SoloSettings].builds_per_turn
    return bool(step_of(game, NAME) and has_room and affordable(game, team))


def build(decision: Decision, team: str, material: Material) -> None:
    game, face = decision.game, decision.dice.roll()
    what = decision.dice.pick(game[Market].builds or (tr("build", meaning="a model that a team has made"),))
    turn = game[Turn].number
    price, pay = price_for(game, team, material), pays(game, team, material)[face - 1]
    lost = _loss(game, team, price - pay) if pay < price else ()
    decision.emit(MaterialsSold(team, material.id, price, turn))
    decision.emit(BuildBought(team, what, pay, turn))
    decision.emit(Built(team, Build(what, price, face, pay, lost)))
    if lost:
        decision.emit(Spent(team, lost, "station"))
    else:
        grant(decision, team, pay - price, "station")
