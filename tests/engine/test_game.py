import pytest

from spacequest.rules.cards.purse import Purse
from spacequest.rules.setup import new_game
from tests.table import scenario_with


def test_under_test_a_mistyped_team_gets_no_default_slice():
    game = new_game(scenario_with(), "1").game

    assert game[Purse, "blue"] == Purse()
    with pytest.raises(LookupError, match="bleu"):
        game[Purse, "bleu"]
