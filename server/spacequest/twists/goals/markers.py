"""Goal markers: three ways to spend one, and a score for keeping it."""

from collections.abc import Iterator

from attrs import evolve, frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Cells, Confirm, Spread
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.parts import after
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import team_of
from spacequest.rules import invasions
from spacequest.rules.board import Atlas, planet_name, team_name
from spacequest.rules.cards import Added, open_slots
from spacequest.rules.fights import FIGHT_BONUS, Contender, fight
from spacequest.rules.flow import Floor, Holder, Twist, War, stage_named, step_of
from spacequest.rules.news import announce
from spacequest.rules.scenario import Strengths
from spacequest.rules.scoring import SCORE_LINES, ScoreLine
from spacequest.rules.trade import PRICE, MaterialsSold, Station
from spacequest.rules.words import counted
from spacequest.twists.goals.settings import NAME, GoalsSettings

BOOST = "goals.boost"
DISCOUNT = "goals.discount"
TAKE_BACK = "goals.take-back"
#: Followed by a slash and the planet.
SETTLE = "goals.settle"


@frozen
class Markers:
    """Keyed by team. How many were earned is public; what became of them is not."""

    earned: int = 0
    #: Waiting at the Station for the team's next purchase. They still score if none is made.
    on_counter: int = 0
    on_purchases: int = 0
    on_fights: int = 0
    on_planets: int = 0
    moves: int = 0

    @property
    def kept(self) -> int:
        return self.earned - self.on_purchases - self.on_fights - self.on_planets

    @property
    def in_hand(self) -> int:
        return self.kept - self.on_counter


@frozen
class Boost:
    """Keyed by team: markers thrown into the fight at one step of the game."""

    step: int = 0
    markers: int = 0


def _move(game: Game, team: str, **changes: int) -> Game:
    markers = game[Markers, team]
    counts = {name: getattr(markers, name) + change for name, change in changes.items()}
    return game.put(evolve(markers, moves=markers.moves + 1, **counts), team)


def _boosts(game: Game, team: str) -> int:
    boost = game[Boost, team]
    return boost.markers if boost.markers and boost.step == game[Floor].count else 0


@event("goals.marker-on-counter")
class PutOnCounter(Event):
    team: str
    #: Below zero, they are taken back.
    count: int

    def apply(self, game: Game) -> Game:
        return _move(game, self.team, on_counter=self.count)


@event("goals.spent-on-purchase")
class SpentOnPurchase(Event):
    team: str
    count: int

    def apply(self, game: Game) -> Game:
        return _move(game, self.team, on_counter=-self.count, on_purchases=self.count)


@event("goals.spent-on-fight")
class SpentOnFight(Event):
    team: str

    def apply(self, game: Game) -> Game:
        return _move(game, self.team, on_fights=1).put(
            Boost(game[Floor].count, _boosts(game, self.team) + 1), self.team
        )

    def reveals(self, team: str) -> bool:
        return team == self.team


@event("goals.spent-on-planet")
class SpentOnPlanet(Event):
    team: str

    def apply(self, game: Game) -> Game:
        return _move(game, self.team, on_planets=1)


def _boost(act: Act, _: bool) -> None:
    team = team_of(act.seat)
    act.emit(SpentOnFight(team))
    announce(act, f"{team_name(act.game, team)} spent a marker: +{act.game[GoalsSettings].marker_bonus} in the fight.")


def _put_on_counter(act: Act, _: bool) -> None:
    team = team_of(act.seat)
    act.emit(PutOnCounter(team, 1))
    act.label = f"{team_name(act.game, team)} used a marker"


def _take_back(act: Act, _: bool) -> None:
    team = team_of(act.seat)
    act.emit(PutOnCounter(team, -act.game[Markers, team].on_counter))
    act.label = f"{team_name(act.game, team)} took back a marker"


def _settle(act: Act, stickers: Cells) -> None:
    team = team_of(act.seat)
    act.emit(SpentOnPlanet(team))
    act.emit(Added(team, stickers, NAME))
    act.label = f"{team_name(act.game, team)} used a marker"


def _in_finale(game: Game) -> bool:
    """A finale is measured against the cards as it finds them."""
    stage = stage_named(game[Holder].stage)
    return isinstance(stage, Twist) and stage.is_finale


def marker_prompts(game: Game, team: str) -> Iterator[Prompt]:
    markers, settings = game[Markers, team], game[GoalsSettings]
    if not markers.kept or game[War].outcome or _in_finale(game):
        return
    if markers.on_counter:
        label = "Take it back" if markers.on_counter == 1 else "Take them back"
        yield Prompt(TAKE_BACK, markers.moves, "Changed your mind?", Confirm(label), _take_back, place="custom")
    if not markers.in_hand:
        return
    cost = f"Kept, it would score {settings.marker_score} at the end."
    if step_of(game, invasions.NAME) == "attack" and team in (fight(game).attacker.team, fight(game).defender.team):
        title = f"Spend a marker for +{settings.marker_bonus}"
        text = f"It adds to every strength in this fight, and must come before the roll. {cost}"
        # Counted with the step, so that a tap too late for one fight cannot land in the next.
        yield Prompt(BOOST, game[Floor].count * 100 + markers.moves, title, Confirm(title), _boost, text)
    if game[Station].doors != "shut":
        title = f"{settings.marker_discount} off your next purchase"
        yield Prompt(DISCOUNT, markers.moves, title, Confirm(title), _put_on_counter, cost, "custom")
    count = settings.marker_stickers
    for slot in open_slots(game, team):
        if game[Atlas].homes[slot.id] == team:
            spread = Spread((slot,), count, count, suggested=((slot.id, slot.rows.index(min(slot.rows))),) * count)
            title = f"{counted(count, 'sticker')} on {planet_name(game, slot.id)}"
            yield Prompt(f"{SETTLE}/{slot.id}", markers.moves, title, spread, _settle, cost, "custom")


def _fight_bonus(game: Game, bonus: Strengths, side: Contender) -> Strengths:
    return tuple(more + _boosts(game, side.team) * game[GoalsSettings].marker_bonus for more in bonus)


def _price(game: Game, price: int, team: str) -> int:
    return price - game[Markers, team].on_counter * game[GoalsSettings].marker_discount


def _on_purchase(act: Act, sale: MaterialsSold) -> None:
    if count := act.game[Markers, sale.team].on_counter:
        act.emit(SpentOnPurchase(sale.team, count))


def _score(game: Game, lines: tuple[ScoreLine, ...], team: str) -> tuple[ScoreLine, ...]:
    kept = game[Markers, team].kept
    line = ScoreLine(f"Kept {counted(kept, 'goal marker')}", kept * game[GoalsSettings].marker_score)
    return (*lines, line) if kept else lines


ATTACHMENTS = (
    FIGHT_BONUS.by(_fight_bonus),
    PRICE.by(_price),
    SCORE_LINES.by(_score),
    after(MaterialsSold, _on_purchase),
)
