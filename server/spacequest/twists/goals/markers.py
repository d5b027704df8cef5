"""Goal markers: three ways to spend one, and a score for keeping it."""

from collections.abc import Iterator

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Phrase, Prompt, RevealsOwn, event, react_to, tr
from spacequest.engine.asks import Cells, Confirm, Spread
from spacequest.engine.seats import team_of
from spacequest.rules.cards.planets import Added, open_slots
from spacequest.rules.invasions import stage as invasions
from spacequest.rules.invasions.fights import FIGHT_BONUS, Contender, fight
from spacequest.rules.map.board import Atlas, planet_name
from spacequest.rules.scoring import SCORE_LINES, ScoreLine
from spacequest.rules.station.trade import PRICE, MaterialsSold, Station
from spacequest.rules.telling.news import announce
from spacequest.settings import Strengths
from spacequest.stages.flow import CurrentStage, CurrentStep, Twist, War, stage_named, step_began, step_of
from spacequest.stages.teams import team_name
from spacequest.twists.goals.settings import NAME, GoalsSettings

BOOST = "goals.boost"
DISCOUNT = "goals.discount"
TAKE_BACK = "goals.take-back"
#: Followed by a slash and the planet.
SETTLE = "goals.settle"

SPENT_MARKER_FIGHT = Phrase("goals.spent-marker-fight", "{team} spent a marker: +{bonus} in the fight.")
TOOK_BACK_MARKER = Phrase("goals.took-back-marker", "{team} took back a marker")
USED_MARKER = Phrase("goals.used-marker", "{team} used a marker")
KEPT_GOAL_MARKERS = Phrase("goals.kept-goal-markers", "Kept {count} goal marker", "Kept {count} goal markers")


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
    return boost.markers if boost.markers and boost.step == step_began(game) else 0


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
class SpentOnFight(RevealsOwn):
    team: str

    def apply(self, game: Game) -> Game:
        return _move(game, self.team, on_fights=1).put(Boost(step_began(game), _boosts(game, self.team) + 1), self.team)


@event("goals.spent-on-planet")
class SpentOnPlanet(Event):
    team: str

    def apply(self, game: Game) -> Game:
        return _move(game, self.team, on_planets=1)


def _boost(decision: Decision, _: bool) -> None:
    team = team_of(decision.seat)
    decision.emit(SpentOnFight(team))
    announce(
        decision,
        SPENT_MARKER_FIGHT(team=team_name(decision.game, team), bonus=decision.game[GoalsSettings].marker_bonus),
    )


def _put_on_counter(decision: Decision, _: bool) -> None:
    team = team_of(decision.seat)
    decision.emit(PutOnCounter(team, 1))
    decision.label = USED_MARKER(team=team_name(decision.game, team))


def _take_back(decision: Decision, _: bool) -> None:
    team = team_of(decision.seat)
    decision.emit(PutOnCounter(team, -decision.game[Markers, team].on_counter))
    decision.label = TOOK_BACK_MARKER(team=team_name(decision.game, team))


def _settle(decision: Decision, stickers: Cells) -> None:
    team = team_of(decision.seat)
    decision.emit(SpentOnPlanet(team))
    decision.emit(Added(team, stickers, NAME))
    decision.label = USED_MARKER(team=team_name(decision.game, team))


def _in_finale(game: Game) -> bool:
    """A finale is measured against the cards as it finds them."""
    stage = stage_named(game[CurrentStage].stage)
    return isinstance(stage, Twist) and stage.is_finale


def marker_prompts(game: Game, team: str) -> Iterator[Prompt]:
    markers, settings = game[Markers, team], game[GoalsSettings]
    if not markers.kept or game[War].outcome or _in_finale(game):
        return
    if markers.on_counter:
        label = tr("Take it back", "Take them back", meaning="goal markers", count=markers.on_counter)
        yield Prompt(TAKE_BACK, markers.moves, tr("Changed your mind?"), Confirm(label), _take_back, place="custom")
    if not markers.in_hand:
        return
    cost = tr("Kept, it would score {score} at the end.", meaning="a goal marker", score=settings.marker_score)
    if step_of(game, invasions.NAME) == "attack" and team in (fight(game).attacker.team, fight(game).defender.team):
        title = tr("Spend a marker for +{bonus}", bonus=settings.marker_bonus)
        text = tr("It adds to every strength in this fight, and must come before the roll.") + f" {cost}"
        # Counted with the step, so that a tap too late for one fight cannot land in the next.
        yield Prompt(BOOST, game[CurrentStep].count * 100 + markers.moves, title, Confirm(title), _boost, text)
    if game[Station].doors != "shut":
        title = tr("{discount} off your next purchase", discount=settings.marker_discount)
        yield Prompt(DISCOUNT, markers.moves, title, Confirm(title), _put_on_counter, cost, "custom")
    count = settings.marker_stickers
    for slot in open_slots(game, team):
        if game[Atlas].homes[slot.id] == team:
            spread = Spread((slot,), count, count, suggested=((slot.id, slot.rows.index(min(slot.rows))),) * count)
            title = tr(
                "{count} sticker on {planet}",
                "{count} stickers on {planet}",
                count=count,
                planet=planet_name(game, slot.id),
            )
            yield Prompt(f"{SETTLE}/{slot.id}", markers.moves, title, spread, _settle, cost, "custom")


def _fight_bonus(game: Game, bonus: Strengths, side: Contender) -> Strengths:
    return tuple(more + _boosts(game, side.team) * game[GoalsSettings].marker_bonus for more in bonus)


def _price(game: Game, price: int, team: str) -> int:
    return price - game[Markers, team].on_counter * game[GoalsSettings].marker_discount


def _on_purchase(decision: Decision, sale: MaterialsSold) -> None:
    if count := decision.game[Markers, sale.team].on_counter:
        decision.emit(SpentOnPurchase(sale.team, count))


def _score(game: Game, lines: tuple[ScoreLine, ...], team: str) -> tuple[ScoreLine, ...]:
    kept = game[Markers, team].kept
    line = ScoreLine(KEPT_GOAL_MARKERS(count=kept), kept * game[GoalsSettings].marker_score)
    return (*lines, line) if kept else lines


ATTACHMENTS = (
    FIGHT_BONUS.by(_fight_bonus),
    PRICE.by(_price),
    SCORE_LINES.by(_score),
    react_to(MaterialsSold, _on_purchase),
)
