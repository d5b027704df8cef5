import re

import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine.dice import Dice
from spacequest.engine.views import prompts, seats
from spacequest.prompt_keys import ANYTHING, prompt_keys
from spacequest.rules.scoring import Scores
from spacequest.rules.setup import new_game
from spacequest.scenario.load import bundled
from tests.promises.invariants import check_state, check_stickers, check_views, restarted
from tests.table import scenario_with

TYPED_KEYS = re.compile("|".join(key.replace(".", r"\.").replace(ANYTHING, ".+") for key in prompt_keys()))


def play_and_check(scenario, seed):
    history = new_game(scenario, seed)
    before, offered = history.game, set()
    for seq, entry in enumerate(autoplay(history, Dice(seed))):
        check_state(history.game)
        check_stickers(before, entry.events, history.game)
        offered.update(*(prompts(history.game, seat) for seat in seats(history.game)))
        if seq % 10 == 0:
            check_views(history.game)
        before = history.game
    assert not [key for key in offered if not TYPED_KEYS.fullmatch(key)], "browsers cannot name these prompts"
    assert history.game[Scores].finished
    assert restarted(history).game == history.game


@pytest.mark.parametrize("misspelt", ["station.ordr", "direction.blckout", "station.doors-moved"])
def test_a_misspelt_key_or_an_events_tag_is_not_a_prompt_key(misspelt):
    assert not TYPED_KEYS.fullmatch(misspelt)


@pytest.mark.parametrize("name", bundled())
def test_a_game_ends_replays_to_its_live_state_and_accounts_for_every_sticker(name):
    play_and_check(scenario_with(name), "quick")


@pytest.mark.parametrize(("teams", "captures"), [(3, "always"), (4, "on-six"), (8, "never")])
def test_the_same_holds_for_other_numbers_of_teams(teams, captures):
    play_and_check(scenario_with(team_count=teams, rules={"defender_captures": captures}), "quick")


@pytest.mark.long
@pytest.mark.parametrize("hundred", range(10))
def test_a_thousand_classic_games(hundred):
    for number in range(100):
        play_and_check(scenario_with(), f"{hundred}/{number}")


@pytest.mark.long
@pytest.mark.parametrize("teams", [3, 5, 8])
@pytest.mark.parametrize("name", [name for name in bundled() if not scenario_with(name).solo])
def test_every_scenario_with_few_and_many_teams(name, teams):
    for number in range(5):
        play_and_check(scenario_with(name, team_count=teams), str(number))
