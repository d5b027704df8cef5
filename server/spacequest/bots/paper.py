"""Bots hold no paper cards. So they play on screen cards, and the game is copied onto paper, readings and all."""

from contextlib import suppress

from attrs import evolve

from spacequest.bots.autoplay import autoplay, play_out
from spacequest.engine import Dice, Refusal
from spacequest.engine.answers import Answer
from spacequest.engine.asks import Form, Number, count_of
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts
from spacequest.rules.cards.readings import READ, Read, as_answer
from spacequest.rules.setup import new_game
from spacequest.settings import Scenario


class _Copy(History):
    #: The entry being copied. A paper game has more steps, so its own dice would fall differently.
    original: Entry | None = None

    def dice(self, dice_key: str) -> Dice:
        return super().dice(self.original.dice_key if self.original else dice_key)

    def copy(self, entry: Entry) -> None:
        """Trades and placings are not on offer, and are left out."""
        self.original = entry
        if prompt := prompts(self.game, entry.seat).get(entry.prompt):
            # On paper, stickers that are staked are only counted.
            is_stake = isinstance(prompt.ask, Number) and isinstance(entry.value, tuple)
            value = count_of(entry.value) if is_stake else entry.value
            with suppress(Refusal):
                self.answer(Answer(entry.command, entry.seat, prompt.key, prompt.round, value, entry.by), entry.at)
        for read in (happened for happened in entry.events if isinstance(happened, Read)):
            if (prompt := prompts(self.game, OVERSEER).get(READ)) and isinstance(prompt.ask, Form):
                numbers = as_answer(prompt.ask, read.numbers)
                self.answer(Answer(f"{entry.command}/read", OVERSEER, READ, prompt.round, numbers, OVERSEER), entry.at)
        self.original = None


def on_screen(scenario: Scenario) -> Scenario:
    return evolve(scenario, rules=evolve(scenario.rules, cards="screen"))


def play_on_paper(scenario: Scenario, seed: str) -> History:
    """If a twist takes another course on paper, bots finish the game with made-up numbers."""
    paper = _Copy(seed, new_game(scenario, seed).entries)
    with suppress(Refusal, ValueError):
        for entry in play_out(on_screen(scenario), seed).entries[1:]:
            paper.copy(entry)
    for _ in autoplay(paper, Dice(f"bots/{seed}")):
        pass
    return paper
