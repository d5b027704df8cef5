from statistics import mean

import pytest

from tests.twists.solo_campaign.balance import GAMES, win_rates


@pytest.mark.long
@pytest.mark.parametrize("with_goals", [False, True])
def test_the_bot_reaches_every_victory_and_less_often_as_the_campaigns_harden(with_goals):
    shares = [[share for share, _ in campaign] for campaign in win_rates(with_goals, GAMES)]

    assert min(map(min, shares)) > 0.05
    assert [mean(campaign) for campaign in shares] == sorted(map(mean, shares), reverse=True)
