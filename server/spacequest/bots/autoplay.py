"""Bots in every seat of a game held in memory, with no clock but the game's own."""

from collections.abc import Iterator

from spacequest.bots.player import LocalView, choose, worth_a_look
from spacequest.engine import Dice, Prompt
from spacequest.engine.answers import VETO, Answer
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.seats import CLOCK, COORDINATOR, MAP, OVERSEER
from spacequest.engine.views import next_expiry, seats
from spacequest.rules.scoring import Scores
from spacequest.rules.setup import new_game
from spacequest.settings import Scenario

#: Game time that passes with each answer, in milliseconds.
THINKING = 200
#: A game that needs more commands than this is going round in circles.
MOST_COMMANDS = 100_000
#: The overseer moves for them all, once the players have nothing left to do.
STAFF = (OVERSEER, COORDINATOR, MAP)


def autoplay(history: History, dice: Dice) -> Iterator[Entry]:
    """Yield each entry as it is made, until the game is finished or nobody can move."""
    now = history.entries[-1].at

    def answer(seat: str, prompt: Prompt, value: object, by: str) -> Answer:
        return Answer(f"bot-{len(history.entries)}", seat, prompt.key, prompt.round, value, by)

    def move(seat: str) -> Entry | None:
        game = history.game
        playable = worth_a_look(game, seat, dice.seed)
        chosen = playable and choose(playable, LocalView(game, seat, now), dice)
        if not chosen or VETO(game, "", command := answer(seat, *chosen, seat)):
            return None
        return history.answer(command, now)

    while not history.game[Scores].finished and len(history.entries) < MOST_COMMANDS:
        before = len(history.entries)
        now += THINKING
        for seat in seats(history.game):
            if seat not in STAFF and (entry := move(seat)):
                yield entry
        idle = len(history.entries) == before
        if idle and (entry := move(OVERSEER)):
            yield entry
            continue
        expiry = next_expiry(history.game)
        if expiry and (idle or expiry[0] <= now):
            deadline, seat, prompt = expiry
            now = max(now, deadline)
            yield history.answer(answer(seat, prompt, prompt.default, CLOCK), now)
        elif idle:
            return


def play_out(scenario: Scenario, seed: str) -> History:
    history = new_game(scenario, seed)
    for _ in autoplay(history, Dice(f"bots/{seed}")):
        pass
    return history
