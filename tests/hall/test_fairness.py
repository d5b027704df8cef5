import pytest
from attrs import evolve

from spacequest.engine.answers import Answer
from spacequest.engine.refusal import Refusal
from spacequest.hall.fairness import concerns
from spacequest.rules.cards.purse import Purse
from spacequest.rules.station.trade import BuildBought
from spacequest.rules.telling.news import room_news
from tests.table import Table


def worries(table, team):
    return next((concern.worries for concern in table.sees(concerns, "overseer") if concern.team == team), ())


@pytest.mark.parametrize(
    ("ports", "ganged_up"), [(("Juniper", "Dorado"), False), (("Juniper", "Dorado", "Pearl"), True)]
)
def test_three_attackers_are_a_gang_and_it_is_forgotten_in_time(ports, ganged_up):
    table = Table().given_cards(Monor=(20, 20, 20, 20)).skip_to("invasions", "plan")
    for port in ports:
        table.answer(f"team:{table.owner(port)}", "invasions.order", f"{table.planet(port)}>{table.planet('Monor')}")

    table.skip_to("bell", "next")
    assert any("Ganged up" in worry for worry in worries(table, "blue")) == ganged_up
    assert worries(table, "green") == ()

    table.skip_to("invasions", turn=4)
    assert not any("Ganged up" in worry for worry in worries(table, "blue"))


def test_a_whole_turn_without_trading_is_noticed_while_the_station_is_open():
    table = Table().skip_to("invasions", turn=1).given(BuildBought("blue", "rocket", 0, 1))

    table.skip_to("invasions", turn=2)
    assert (worries(table, "blue"), worries(table, "green")) == ((), ("Has not traded yet",))

    table.skip_to("asteroid")
    assert worries(table, "blue") == ("Has not traded since turn 1",)

    table.skip_to("invasions", turn=8)
    assert table.sees(concerns, "overseer") == ()


def test_relief_goes_to_the_teams_purse_and_the_room_is_not_told():
    table = Table().skip_to("invasions")
    news = table.sees(room_news)

    table.answer("overseer", "fairness.relief", {"team": "blue", "count": 4})

    assert table.game[Purse, "blue"].total == 4
    assert table.sees(room_news) == news


def test_a_doubled_tap_sends_one_supply_ship():
    table = Table().skip_to("invasions")
    tapped = table.prompt("overseer", "fairness.relief")
    first = Answer("first", "overseer", tapped.key, tapped.round, {"team": "blue", "count": 4}, "overseer")
    table.history.answer(first, 0)

    with pytest.raises(Refusal, match="moved on"):
        table.history.answer(evolve(first, id="second"), 0)


def test_a_card_is_corrected_with_a_reason_but_never_emptied():
    table = Table()

    def correct(*strengths):
        rows = {f"strength{row}": value for row, value in enumerate(strengths)}
        return table.answer("overseer", "corrections.card", {"planet": "2", **rows, "reason": "Fell off"})

    assert correct(4, 3, 2, 6).label == "Monor was corrected: Fell off"
    with pytest.raises(Refusal, match="at least one"):
        correct(0, 0, 0, 0)
    assert table.card("Monor") == (4, 3, 2, 6)


def test_a_correction_cannot_take_a_teams_last_planet():
    table = Table().given_owner("green", "Ardent", "Brisa", "Tethys", "Vela")

    with pytest.raises(Refusal, match="last planet"):
        table.answer("coordinator", "corrections.owner", {"planet": "2", "team": "green", "reason": "Why not"})
