import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import seats, view
from spacequest.hall.sittings import between_sittings
from spacequest.reports.paper import SHEETS, print_sheet
from spacequest.rules.invasions.orders import ORDERS
from spacequest.rules.invasions.stage import fight_view
from spacequest.rules.map.board import planet_name
from spacequest.rules.scoring import Scores
from spacequest.rules.telling.news import room_news
from spacequest.stages.cues import scene
from spacequest.stages.flow import TurnClock
from spacequest.stages.schedule import FinishingTime
from spacequest.stages.turns import RESUME, Pause
from spacequest.twists.surprises.on_the_spot import desk
from tests.promises.invariants import check_views, restarted
from tests.promises.test_secrets import HALL_SCENARIOS
from tests.table import Table
from tests.twists.test_surprises import at, make, outcome, pick


def recalled(table):
    table.answer("overseer", "sitting.end")
    table.answer("overseer", "sitting.begin")
    lines = table.sees(between_sittings).previously
    table.answer("overseer", RESUME)
    return lines


def test_ending_for_today_stops_the_clock_and_the_tablets_and_ranks_teams_by_planets_after_a_restart_too():
    table = Table().skip_to("invasions", "plan")
    table.given_owner("green", planet_name(table.game, 0))
    table.answer("overseer", "schedule.finish-by", 20 * 60)

    table.answer("overseer", "sitting.end")
    table.history = restarted(table.history)

    ranks = [(row.team, row.place, row.planets) for row in table.sees(between_sittings).standings]
    assert (ranks[0], ranks[1][1:], ranks[-1]) == (("green", 1, 6), (2, 5), ("blue", 5, 4))
    assert table.game[Pause].on and table.game[FinishingTime].at is None
    with pytest.raises(Refusal, match="stopped for today"):
        table.answer("team:blue", "invasions.order", "peace")
    table.answer("overseer", RESUME)
    table.answer("team:blue", "invasions.order", "peace")
    assert table.sees(between_sittings) is None


def test_previously_is_still_told_after_an_undo_has_moved_the_game_from_where_it_stopped():
    table = Table().skip_to("invasions", "plan")
    last = len(table.history.entries) - 1
    table.answer("overseer", "sitting.end")
    table.revise(table.history.undo(last))
    assert table.sees(between_sittings) is None

    table.answer("overseer", "sitting.begin")

    assert table.sees(between_sittings).previously


def test_previously_tells_only_the_last_sitting():
    table = Table().skip_to("bell", turn=3)
    planet = planet_name(table.game, 0)
    table.given_owner("green", planet)

    first, second = recalled(table), recalled(table.skip_to("bell", turn=4))

    assert len(first) == 2 and "mined" in first[0] and first[1] == f"Green gained {planet}."
    assert second == ("The teams watched each other, and no flag changed.",)


def test_a_treaty_signed_during_a_twist_does_not_take_the_place_of_its_news():
    table = Table().skip_to("asteroid", "reward")

    table.answer("overseer", "deals.enter", {"team": "blue", "other": "green", "gives": "peace:1", "gets": "nothing"})

    assert "Treaty" in table.sees(room_news)[0]
    assert ["mined" in line for line in recalled(table)] == [True]


def test_neither_previously_nor_the_poster_depends_on_cards_or_on_what_is_to_come():
    usual, other = Table(), Table(seed="2", turns=[{"minutes": 5}] * 2)
    shown = []
    for table in (usual, other):
        table.skip_to("bell", turn=1).answer("overseer", "sitting.end")
        table.answer("overseer", "sitting.begin")
        shown.append((table.sees(between_sittings), print_sheet(SHEETS["standings"], table.game)))

    assert shown[0] == shown[1]


def test_a_prize_between_sittings_comes_back_to_where_play_stopped_with_its_orders_and_countdown():
    table = Table().skip_to("invasions", "plan")
    table.answer("team:blue", ORDERS.key, table.prompt("team:blue", ORDERS.key).ask.options[0].id)
    table.answer(OVERSEER, "sitting.end")
    before = table.sees(scene).ends_at, table.game[TurnClock], ORDERS.given(table.game, "blue")

    make(table, "prize")
    pick(table, "green")
    assert outcome(table) == {"green": 3}
    table.next()

    assert table.sees(between_sittings)
    assert (table.sees(scene).ends_at, table.game[TurnClock], ORDERS.given(table.game, "blue")) == before


def test_a_prize_between_sittings_is_given_at_once_in_a_twist_and_is_recalled_after_a_restart():
    table = Table().skip_to("asteroid", "vote")
    table.answer("team:blue", "asteroid.vote", "green")
    table.answer(OVERSEER, "sitting.end")

    make(table, "prize")
    pick(table, "green")
    assert outcome(table) == {"green": 3}
    table.next()
    table.history = restarted(table.history)
    table.answer(OVERSEER, "sitting.begin")

    assert table.sees(between_sittings).previously == ("Tidy cabins: Green gained 3 stickers.",)
    assert at(table) == ("asteroid", "vote")
    assert table.prompt("team:blue", "asteroid.vote").given == "Vote against Green"


def test_an_undo_while_the_last_sitting_is_recalled_shows_the_same_after_a_restart():
    table = Table().skip_to("asteroid", "vote")
    table.next()
    pressed = len(table.history.entries) - 1
    table.answer(OVERSEER, "sitting.end")
    table.answer(OVERSEER, "sitting.begin")

    table.revise(table.history.undo(pressed))

    assert at(table) == ("asteroid", "vote")
    assert restarted(table.history).game == table.game


def test_a_fight_that_a_prize_cut_into_is_still_fought_if_the_clock_was_started_meanwhile():
    table = Table().play_to("invasions", "attack")
    fight = table.sees(fight_view)
    table.answer(OVERSEER, "sitting.end")
    make(table, "prize")

    table.answer(OVERSEER, "clock.resume")
    table.answer(OVERSEER, "surprises.skip")

    assert (table.step, table.sees(fight_view)) == ("attack", fight)


@pytest.mark.long
@pytest.mark.parametrize("name", HALL_SCENARIOS)
def test_a_sitting_can_end_at_any_step_and_a_prize_then_disturbs_nothing(name):
    def shown():
        moved_on = ("scene", "news", "on_show", "scripts", "handovers", "to_hand_over")
        sections = ((seat, *section) for seat in seats(table.game) for section in view(table.game, seat).items())
        return {(seat, key): value for seat, key, value in sections if key not in moved_on and key[0] != "?"}

    table, seen = Table(name, "a"), set()
    for entry in autoplay(table.history, Dice("a")):
        table.now, place = entry.at, (*at(table), entry.seat[:4])
        offered = table.prompt(OVERSEER, "sitting.end") and table.sees(desk, OVERSEER)
        if not offered or place in seen or place[0] == "surprises":
            continue
        seen.add(place)
        table.answer(OVERSEER, "sitting.end")
        before = shown()
        make(table, "prize")
        check_views(table.game)
        table.next()
        table.next()
        assert shown() == before, place
        table.answer(OVERSEER, "sitting.begin")
        table.answer(OVERSEER, "clock.resume")
    assert table.game[Scores].finished and restarted(table.history).game == table.game
