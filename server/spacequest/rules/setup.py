"""The first entry of every game: the scenario, and the cards as dealt."""

from spacequest.engine.act import Act
from spacequest.engine.codec import typed
from spacequest.engine.dice import Dice
from spacequest.engine.events import Event, event
from spacequest.engine.game import Game
from spacequest.engine.history import Entry, History
from spacequest.engine.parts import Cast
from spacequest.rules.board import Atlas, Board
from spacequest.rules.cards import Card
from spacequest.rules.flow import Plan, open_agenda
from spacequest.rules.scenario import Rules, Scenario, Strengths


@event("game.created")
class Created(Event):
    scenario: Scenario

    def apply(self, game: Game) -> Game:
        scenario = self.scenario
        cast = Cast.with_extras(scenario.extras)
        atlas = Atlas.of(scenario.playing)
        for piece in (
            cast,
            scenario,
            scenario.rules,
            scenario.station,
            atlas,
            Board(atlas.homes),
            Plan(scenario.turns),
        ):
            game = game.put(piece)
        tables = scenario.twists | scenario.modules
        for member in cast.parts:
            if member.settings:
                game = game.put(typed(tables.get(member.name, {}), member.settings))
        return game


@event("cards.dealt")
class Dealt(Event):
    cards: tuple[Strengths, ...]

    def apply(self, game: Game) -> Game:
        for planet, strengths in enumerate(self.cards):
            game = game.put(Card(strengths), planet)
        return game


def _deal(rules: Rules, planets: tuple[str, ...], dice: Dice) -> list[Strengths]:
    """One team's cards. A fixed card uses up its shape, so every team holds the same shapes."""
    shapes = [sorted(shape) for shape in rules.card_shapes]
    for name in planets:
        if (shape := sorted(rules.fixed_cards.get(name, ()))) in shapes:
            shapes.remove(shape)
    deck = dice.shuffled(shapes)
    return [rules.fixed_cards.get(name) or tuple(dice.shuffled(deck.pop())) for name in planets]


def new_game(scenario: Scenario, seed: str) -> History:
    act = Act(Game.empty(), 0, Dice(f"{seed}/set-up"), "")
    act.emit(Created(scenario))
    act.emit(Dealt(tuple(card for team in scenario.playing for card in _deal(scenario.rules, team.planets, act.dice))))
    open_agenda(act, 0)
    return History(seed, [Entry("set-up", 0, tuple(act.events), label="The game was set up")])
