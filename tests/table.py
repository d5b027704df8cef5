"""A game in memory, for given/when/then tests of the rules."""

from functools import cache

from spacequest.bots.autoplay import autoplay
from spacequest.engine.answers import Answer
from spacequest.engine.dice import Dice
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.language import spoken
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.engine.views import next_expiry, prompts
from spacequest.rules.cards.planets import Card
from spacequest.rules.map.board import Atlas, Board, PlanetTaken
from spacequest.rules.setup import Dealt, new_game
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.scenario.load import load_scenario
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.wiring import load_parts

load_parts()


@cache
def unchanged_scenario(name, language):
    return load_scenario(name)


def scenario_with(name="classic", **changes):
    return load_scenario(name, changes) if changes else unchanged_scenario(name, spoken())


def is_at(game, stage, step=None, turn=None):
    current = game[CurrentStep]
    return current.stage == stage and step in (None, current.step) and turn in (None, game[Turn].number)


class Table:
    """`Table("classic", rules={"dice": "real"})` merges the keywords over the scenario."""

    def __init__(self, scenario="classic", seed="1", **changes):
        self.history = new_game(scenario_with(scenario, **changes), seed)
        self.now = 0

    @property
    def game(self):
        return self.history.game

    @property
    def step(self):
        return self.game[CurrentStep].step

    # Given

    def given(self, *events):
        entry = Entry(f"given-{len(self.history.entries)}", self.now, events, outside_undo=True)
        self.history = History(self.history.seed, [*self.history.entries, entry])
        return self

    def given_cards(self, **cards):
        names = self.game[Atlas].names
        return self.given(Dealt(tuple(cards.get(name, self.card(name)) for name in names)))

    def given_owner(self, team, *planets):
        return self.given(*(PlanetTaken(self.planet(name), team) for name in planets))

    def skip_to(self, stage, step=None, turn=None):
        """The overseer presses on, and nobody else answers anything."""
        while not is_at(self.game, stage, step, turn):
            self.next()
        return self

    def play_to(self, stage, step=None, turn=None):
        """Bots play every seat."""
        for entry in autoplay(self.history, Dice(self.history.seed)):
            self.now = entry.at
            if is_at(self.game, stage, step, turn):
                return self
        raise AssertionError(f"the game never reached {stage} {step}")

    # When

    def answer(self, seat, key, value=True, by=None):
        prompt = self.prompt(seat, key)
        answer = Answer(
            f"test-{len(self.history.entries)}", seat, key, prompt.round if prompt else 0, value, by or seat
        )
        return self.history.answer(answer, self.now)

    def next(self):
        return self.answer(OVERSEER, NEXT)

    def wait(self, seconds):
        until = self.now + round(seconds * 1000)
        while (expiry := next_expiry(self.game)) and expiry[0] <= until:
            self.now = max(self.now, expiry[0])
            self.answer(expiry[1], expiry[2].key, expiry[2].default, by=CLOCK)
        self.now = until

    def revise(self, revision):
        self.now = self.history.revise(revision, f"test-{len(self.history.entries)}", self.now).at

    # Then

    def prompt(self, seat, key):
        return prompts(self.game, seat).get(key)

    def sees(self, section, seat="map"):
        return section.of(self.game, seat)

    def on_paper(self, part):
        return next(method for method in BY_HAND(self.game, (), None) if method.part == part)

    def planet(self, name):
        return self.game[Atlas].names.index(name)

    def card(self, name):
        return self.game[Card, self.planet(name)].strengths

    def owner(self, name):
        return self.game[Board].owners[self.planet(name)]
