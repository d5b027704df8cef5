"""Random play, with answers that no bot would give, mixed with undo, rewind, redo and restarts."""

from itertools import islice

import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine.dice import Dice
from spacequest.engine.events import evolve
from spacequest.engine.game import Game
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts, seats
from spacequest.rules.scoring import Scores
from spacequest.scenario.load import bundled
from tests.promises.invariants import check_remembered_views, check_state, check_stickers, check_views, restarted
from tests.table import Table


def bots_play(table, dice):
    for entry in islice(autoplay(table.history, dice), dice.roll(25)):
        table.now = entry.at


def anyone_answers_anything(table, dice):
    seat = dice.pick(list(seats(table.game)))
    if offered := list(prompts(table.game, seat).values()):
        prompt, before = dice.pick(offered), table.game
        entry = table.answer(seat, prompt.key, prompt.ask.sample(dice))
        check_stickers(before, entry.events, table.game)


def time_passes(table, dice):
    table.wait(dice.roll(40))


def a_recent_action(table, dice):
    return len(table.history.entries) - dice.roll(12)


def undo(table, dice):
    before, now = table.game, table.now
    table.revise(table.history.undo(a_recent_action(table, dice), dice.chance(0.3)))
    if dice.chance(0.3):
        table.revise(table.history.redo())
        assert table.game == before
        table.now = now


def rewind(table, dice):
    table.revise(table.history.rewind(a_recent_action(table, dice)))


def redo(table, dice):
    table.revise(table.history.redo())


def restart(table, dice):
    check_remembered_views(table.history)
    before, table.history = table.game, restarted(table.history)
    assert table.game == before


MOVES = (*[bots_play] * 4, *[anyone_answers_anything] * 10, time_passes, *[undo] * 3, rewind, *[redo] * 2)


def play_with_mistakes(name, seed, moves):
    table, dice = Table(name, seed), Dice(seed)
    for number in range(moves):
        move, before = restart if number % 50 == 49 else dice.pick(MOVES), table.game
        try:
            move(table, dice)
        except Refusal:
            assert move not in (bots_play, time_passes), "a bot or a timer was refused"
            assert table.game is before
        check_state(table.game)
        check_views(table.game)
    assert table.game == evolve(Game.empty(), (event for entry in table.history.in_force() for event in entry.events))
    for _ in autoplay(table.history, dice):
        check_state(table.game)
    assert table.game[Scores].finished


@pytest.mark.parametrize("name", bundled())
def test_mistakes_keep_every_invariant_and_the_game_can_still_be_finished(name):
    play_with_mistakes(name, "quick", 200)


@pytest.mark.long
@pytest.mark.parametrize("name", bundled())
def test_many_more_mistakes(name):
    for seed in range(12):
        play_with_mistakes(name, str(seed), 500)
