"""The first entry of every game: the scenario, and the cards as dealt."""

from attrs import frozen

from spacequest.engine import Decision, Dice, Event, Game, Phrase, event
from spacequest.engine.codec import typed
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.memo import empty_game
from spacequest.engine.parts import ActiveParts, switch_on
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.planets import Card
from spacequest.rules.map.board import Atlas, Board
from spacequest.settings import Rules, Scenario, Strengths
from spacequest.stages.flow import RunningOrder, open_agenda
from spacequest.stages.teams import Teams

GAME_SET_UP = Phrase("game.game-set-up", "The game was set up")


@event("game.created")
class Created(Event):
    scenario: Scenario

    def apply(self, game: Game) -> Game:
        scenario = self.scenario
        game = switch_on(game, scenario.extras)
        atlas = Atlas.of(scenario.playing)
        for piece in (
            Teams({team.id: team for team in scenario.playing}),
            scenario,
            scenario.rules,
            scenario.station,
            atlas,
            Board(atlas.homes),
            RunningOrder(scenario.turns),
        ):
            game = game.put(piece)
        tables = scenario.twists | scenario.modules
        for member in game[ActiveParts].parts:
            if member.settings:
                game = game.put(typed(tables.get(member.name, {}), member.settings))
        return game


@frozen
class DealingSheet:
    """What goes on paper cards before the game. Only that sheet reads it, since the first trade makes it untrue."""

    cards: tuple[Strengths, ...] = ()


@event("cards.dealt")
class Dealt(Event):
    cards: tuple[Strengths, ...]

    def apply(self, game: Game) -> Game:
        if on_paper(game):
            return game.put(DealingSheet(self.cards))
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
    decision = Decision(empty_game(), 0, Dice(f"{seed}/set-up"), "")
    decision.emit(Created(scenario))
    decision.emit(
        Dealt(tuple(card for team in scenario.playing for card in _deal(scenario.rules, team.planets, decision.dice)))
    )
    open_agenda(decision, 0)
    return History(seed, [Entry("set-up", 0, tuple(decision.events), label=GAME_SET_UP())])
