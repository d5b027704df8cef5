import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.bots.player import LocalView, choose, worth_a_look
from spacequest.engine.dice import Dice
from spacequest.engine.views import next_expiry, prompt_at, prompts, seats
from spacequest.rules.setup import new_game
from tests.table import scenario_with


@pytest.mark.parametrize("name", ["short", pytest.param("festival", marks=pytest.mark.long)])
def test_the_prompts_that_are_left_unbuilt_hide_no_timer_no_answer_and_no_move_of_a_bot(name):
    history, dice = new_game(scenario_with(name), "shortcuts"), Dice("bots")
    for entry in autoplay(history, dice):
        game, deadlines = history.game, []
        for seat in seats(game):
            offered = prompts(game, seat)
            deadlines += [prompt.deadline for prompt in offered.values() if prompt.deadline is not None]
            looked_at = {prompt.key for prompt in worth_a_look(game, seat, dice.seed)}
            left = [prompt for key, prompt in offered.items() if key not in looked_at]

            assert choose(left, LocalView(game, seat, entry.at), Dice(dice.seed)) is None
            assert all(prompt_at(game, seat, key) == prompt for key, prompt in offered.items())
        assert not deadlines or next_expiry(game)[0] <= min(deadlines)
