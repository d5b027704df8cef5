"""With no keeper to judge a build, the Station pays by a die. It takes the materials' price out of the pay."""

from attrs import frozen

from spacequest.engine.act import Act
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.rules.cards import Spent, open_slots, spare
from spacequest.rules.flow import Turn, step_of
from spacequest.rules.orders import routes
from spacequest.rules.purse import grant
from spacequest.rules.scenario import Market, Material
from spacequest.rules.trade import PAYOUT, BuildBought, MaterialsSold, in_stock, price_for
from spacequest.twists.goals.record import Gains, least_missed
from spacequest.twists.solo_campaign.campaigns import NAME, SoloSettings


@frozen
class Build:
    what: str
    price: int
    face: int
    pay: int


@frozen
class Bench:
    """Keyed by team: this turn's builds."""

    builds: tuple[Build, ...] = ()


@event("solo-campaign.bench-cleared")
class BenchCleared(Event):
    team: str

    def apply(self, game: Game) -> Game:
        return game.put(Bench(), self.team)


@event("solo-campaign.built")
class Built(Event):
    team: str
    build: Build

    def apply(self, game: Game) -> Game:
        return game.put(Bench((*game[Bench, self.team].builds, self.build)), self.team)

    def reveals(self, team: str) -> bool:
        return not team


def pays(game: Game, team: str, material: Material) -> tuple[int, ...]:
    return tuple(PAYOUT(game, pay, team) for pay in game[SoloSettings].pays[material.id])


def affordable(game: Game, team: str) -> list[Material]:
    return [material for material in in_stock(game) if price_for(game, team, material) <= spare(game, team)]


def can_build(game: Game, team: str) -> bool:
    has_room = len(game[Bench, team].builds) < game[SoloSettings].builds_per_turn
    return bool(step_of(game, NAME) and has_room and affordable(game, team))


def build(act: Act, team: str, material: Material) -> None:
    game, face = act.game, act.dice.roll()
    what, turn = act.dice.pick(game[Market].builds or ("build",)), game[Turn].number
    made = Build(what, price_for(game, team, material), face, pays(game, team, material)[face - 1])
    act.emit(MaterialsSold(team, material.id, made.price, turn))
    act.emit(BuildBought(team, what, made.pay, turn))
    act.emit(Built(team, made))
    if made.pay >= made.price:
        grant(act, team, made.pay - made.price, "station")
    else:
        front = {source for source, _ in routes(game, team)}
        loss = least_missed(open_slots(game, team), made.price - made.pay, game[Gains, team].stickers, front)
        act.emit(Spent(team, loss, "station"))
