from collections import Counter

import pytest
from attrs import evolve

from spacequest.engine.act import TOO_LATE, Answer
from spacequest.engine.refusal import Refusal
from spacequest.rules.board import teams
from spacequest.rules.cards import Added, Granted
from spacequest.rules.cues import scene, waiting
from spacequest.rules.debrief import CHAPTERS
from spacequest.twists.crystal_rush.controls import CONVOY, CUT_SHORT, LAUNCH, LAUNCH_ALL, LAUNCH_FOR, OWN_CONVOY, STAY
from spacequest.twists.crystal_rush.convoys import Convoy, after_tick, buy, rate
from spacequest.twists.crystal_rush.core import DECK, WORTH, Core, Drew, Pool, Pooled, Tremors, pressure, worth
from spacequest.twists.crystal_rush.rush import TICKING, Hauls, Rush
from spacequest.twists.crystal_rush.settings import NAME, RushSettings
from spacequest.twists.crystal_rush.views import bridge, rush_view
from tests.promises.invariants import restarted
from tests.table import Table, scenario_with

BLUE = "team:blue"


def new_table(seed="1", team_count=5, **settings):
    turns = [{"minutes": 7, "twist": NAME}]
    changes = {"rules": {"opening": ["welcome"]}, "twists": {NAME: settings}}
    return Table(NAME, seed, turns=turns, team_count=team_count, **changes)


def choosing(**options):
    return new_table(**options).skip_to(NAME, "convoys")


def digging(**options):
    """Blue has chosen the first convoy. The others are on autopilot."""
    table = choosing(**options)
    table.answer(BLUE, CONVOY, "0")
    return table.skip_to(NAME, "digging")


def ticks(table, count):
    for _ in range(count):
        table.next()
    return table


def to_the_end(table):
    while table.step in TICKING:
        table.next()
    return table


def ships(table, team="blue"):
    return table.game[Convoy, team].ships


def emitted(table, kind):
    return [event for entry in table.history.in_force() for event in entry.events if isinstance(event, kind)]


@pytest.fixture(scope="module")
def settings():
    return new_table().game[RushSettings]


# Results


@pytest.mark.parametrize(
    ("least", "most", "name", "stickers"),
    [
        (-9999, -201, "Devastating Defeat", 0),
        (-200, -126, "Crushing Defeat", 0),
        (-125, -76, "Brutal Defeat", 0),
        (-75, -26, "Tactical Defeat", 0),
        (-25, -1, "Marginal Defeat", 0),
        (0, 0, "Break Even", 1),
        (1, 50, "Marginal Victory", 2),
        (51, 150, "Tactical Victory", 3),
        (151, 300, "Substantial Victory", 4),
        (301, 500, "Decisive Victory", 6),
        (501, 9999, "Astounding Victory", 10),
    ],
)
def test_both_edges_of_every_band(settings, least, most, name, stickers):
    for result in (least, most):
        assert (settings.band(result).name, settings.band(result).stickers) == (name, stickers)


def test_results_are_shown_and_paid_one_at_a_time_from_the_worst():
    table = to_the_end(digging())
    assert table.sees(rush_view).hauls == ()

    table.next()
    assert [haul.team for haul in table.sees(rush_view).hauls] == ["blue"]
    table.skip_to("bell")

    hauls = table.game[Hauls].hauls
    results = [haul.saved - haul.cost for haul in hauls]
    assert results == sorted(results)
    paid = {grant.team: grant.count for grant in emitted(table, Granted) if grant.source == NAME}
    assert paid == {haul.team: haul.stickers for haul in hauls if haul.stickers}
    assert len(paid) == 4


# Convoys


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"large": 4}, "at most 3"),
        ({"small": 7}, "at most 6"),
        ({"large": 3, "small": 3, "crew": 1}, "You have 450 to spend"),
        ({"large": 1, "crew": 3}, "room for only 2 extra crews"),
        ({"small": 1, "crew": 2}, "room for only 1 extra crew"),
        ({}, "at least one ship"),
    ],
)
def test_an_illegal_convoy_is_refused_in_plain_words(order, words):
    with pytest.raises(Refusal, match=words):
        choosing().answer(BLUE, OWN_CONVOY, order)


@pytest.mark.parametrize(
    ("order", "cost"), [({"large": 3, "small": 3}, 450), ({"small": 6}, 300), ({"large": 1, "crew": 2}, 120)]
)
def test_a_convoy_at_each_limit_sets_out_and_its_crew_count_in_its_cost(order, cost):
    table = choosing()
    table.answer(BLUE, OWN_CONVOY, order)
    table.next()

    assert table.game[Convoy, "blue"].cost == cost


def test_a_choice_can_be_changed_until_the_convoys_set_out_and_not_after():
    table = choosing()
    table.answer(BLUE, CONVOY, "1")
    table.answer(BLUE, CONVOY, "2")
    table.next()

    assert table.game[Convoy, "blue"].name == "The swarm"
    with pytest.raises(Refusal, match=TOO_LATE):
        table.answer(BLUE, CONVOY, "1")


def test_the_team_in_last_place_gets_one_more_small_freighter_free():
    table = new_table()
    richer = [Added(team, ((5 * at, 0, 1),), "corrections") for at, team in enumerate(teams(table.game)) if at]
    table.given(*richer).skip_to(NAME, "ready")

    assert [ship.size for ship in ships(table)] == ["small", *(ship.size for ship in ships(table, "green"))]
    assert table.game[Convoy, "blue"].cost == table.game[Convoy, "green"].cost


def test_nobody_is_last_when_all_are_level():
    assert choosing().game[Rush].helped == ()


# Digging


@pytest.mark.parametrize(
    ("order", "seam", "expected"),
    [
        ({"large": 1}, 2, (6, "labs")),
        ({"large": 1}, 99, (50, "crew")),
        ({"large": 1, "crew": 1}, 99, (52, "transporters")),
    ],
)
def test_the_scarcest_of_labs_crew_and_transporters_sets_the_rate(settings, order, seam, expected):
    assert rate(settings, evolve(buy(settings, "", order), seam=seam)) == expected


def test_a_crystal_takes_five_spaces_and_small_ships_are_filled_first(settings):
    convoy = evolve(buy(settings, "", {"large": 1, "small": 1}), seam=99)

    for _ in range(2):
        convoy = after_tick(settings, convoy)
    assert [ship.cargo for ship in convoy.ships] == [settings.small.hold // 5, 36]
    for _ in range(9):
        convoy = after_tick(settings, convoy)
    assert [ship.cargo * 5 for ship in convoy.ships] == [settings.small.hold, settings.large.hold]


def test_a_tick_comes_by_itself_every_ten_seconds():
    table = digging()

    table.wait(29.9)
    assert table.game[Rush].tick == 2
    table.wait(0.1)
    assert table.game[Rush].tick == 3


def test_the_overseer_is_told_when_every_team_has_decided_for_this_tick():
    table = digging()
    for team in teams(table.game):
        table.answer(f"team:{team}", LAUNCH_ALL if team == "blue" else STAY)
    assert table.sees(waiting) == ()

    assert ticks(table, 1).sees(waiting) == teams(table.game)[1:]


# Launching


def test_a_launch_tapped_before_the_tick_counts_for_that_tick():
    table = digging()
    table.wait(9.999)

    table.answer(BLUE, f"{LAUNCH}0")
    table.wait(0.001)

    assert (ships(table)[0].distance, ships(table)[0].cargo) == (9, 0)
    assert ships(table)[1].distance == 0 < ships(table)[1].cargo


def test_a_launch_that_crosses_a_tick_on_its_way_is_not_lost():
    table = digging()
    seen = table.prompt(BLUE, LAUNCH_ALL)
    table.wait(10)

    table.history.answer(Answer("slow", BLUE, seen.key, seen.round, True, BLUE), table.now)

    assert table.game[Convoy, "blue"].digging == ()


def test_a_ship_cannot_launch_twice_or_after_the_explosion():
    table = digging()
    table.answer(BLUE, f"{LAUNCH}0")

    with pytest.raises(Refusal, match=TOO_LATE):
        table.answer(BLUE, f"{LAUNCH}0")
    with pytest.raises(Refusal, match=TOO_LATE):
        to_the_end(table).answer(BLUE, LAUNCH_ALL)


@pytest.mark.parametrize(
    ("safe_beyond", "flown", "is_caught"), [(50, 5, True), (50, 6, False), (65, 7, True), (65, 8, False), (54, 6, True)]
)
def test_a_ship_flies_nine_hexes_a_tick_and_is_safe_only_beyond_the_line(safe_beyond, flown, is_caught):
    last = to_the_end(digging(safe_beyond=safe_beyond)).game[Rush].tick
    table = ticks(digging(safe_beyond=safe_beyond), last - flown)

    table.answer(BLUE, LAUNCH_ALL)
    ticks(table, flown)

    assert table.step in ("caught", "escaped")
    assert ships(table)[0].distance == 9 * flown
    assert bool(ships(table)[0].lost) == is_caught


def test_the_overseer_launches_for_a_team_that_shouts():
    table = digging()

    table.answer("overseer", LAUNCH_FOR, "green")

    assert table.game[Convoy, "green"].digging == ()


def test_a_silent_team_is_flown_home_safely_and_one_that_takes_the_controls_is_not():
    table = digging()
    table.answer("team:green", STAY)

    to_the_end(table).skip_to("bell")

    hauls = {haul.team: haul for haul in table.game[Hauls].hauls}
    assert (hauls["white"].dug_until, hauls["white"].caught) == (10, 0)
    assert hauls["green"].caught == 6


def test_a_launch_by_mistake_can_be_undone_before_the_tick():
    table = digging()
    table.answer(BLUE, LAUNCH_ALL)
    mistake = len(table.history.entries) - 1
    table.answer("team:green", LAUNCH_ALL)

    table.revise(table.history.undo(mistake))

    assert (len(table.game[Convoy, "blue"].digging), table.game[Convoy, "green"].digging) == (6, ())


# The cards and the explosion


def test_the_deck_and_what_its_cards_are_worth():
    assert Counter(DECK) == dict.fromkeys(WORTH, 4)
    assert list(WORTH.items()) == [*((str(n), n) for n in range(2, 11)), ("J", 12), ("Q", 14), ("K", 17), ("A", 20)]


def test_each_team_draws_one_card_a_tick_and_sees_only_its_own():
    table = ticks(digging(), 3)
    other = ticks(digging(), 3).given(Drew(("2", "2", "2", "2", "2")))
    table.given(Drew(("2", "A", "A", "A", "A")))

    assert table.sees(bridge, BLUE).cards == table.game[Tremors, "blue"].cards
    assert len(table.sees(bridge, BLUE).cards) == 4
    assert (table.sees(bridge, BLUE), table.sees(rush_view)) == (other.sees(bridge, BLUE), other.sees(rush_view))


@pytest.mark.parametrize("team_count", [3, 5, 8])
@pytest.mark.parametrize("seed", "abc")
def test_hands_are_pooled_once_at_100_and_the_planet_explodes_at_150_a_team(seed, team_count):
    table = digging(seed=seed, team_count=team_count)

    while table.step != "pooled":
        assert max(worth(table.game[Tremors, team].cards) for team in teams(table.game)) < 100
        table.next()
    assert max(table.game[Pool].totals) >= 100
    assert table.sees(rush_view).gauge.pool == table.game[Pool].totals
    assert table.game[Core].drawn == ()
    while table.step in TICKING:
        assert pressure(table.game) < 150 * team_count
        table.next()

    assert pressure(table.game) == worth(card for drew in emitted(table, Drew) for card in drew.cards)
    assert pressure(table.game) >= 150 * team_count
    assert len(emitted(table, Pooled)) == 1


def test_exactly_the_limit_is_enough():
    first_draw = pressure(ticks(digging(), 1).game)

    for limit, step in ((first_draw, "caught"), (first_draw + 1, "digging")):
        table = digging()
        table.history.game = table.game.put(Core(limit))
        assert ticks(table, 1).step == step


def test_no_card_comes_twice_until_the_deck_is_empty_and_then_it_is_reshuffled():
    table = ticks(digging(team_count=8, pool_at=999), 13)

    cards = [card for drew in emitted(table, Drew) for card in drew.cards]

    assert sorted(cards[:52]) == sorted(cards[52:]) == sorted(DECK)


def test_the_blast_is_six_dice_times_ten_and_a_caught_ship_loses_that_many_crystals():
    table = to_the_end(digging())

    rush = table.game[Rush]
    assert len(rush.dice) == 6 and rush.blast == 10 * sum(rush.dice)
    assert [ship.lost for ship in ships(table)] == [min(ship.cargo, rush.blast) for ship in ships(table)]
    assert {ship.lost for ship in ships(table, "green")} == {0}


def test_once_every_ship_is_safe_the_room_is_shown_the_explosion_at_once():
    table = digging()
    for team in teams(table.game):
        table.answer("overseer", LAUNCH_FOR, team)

    assert ticks(table, 5).step == "fleeing"
    assert ticks(table, 1).step == "escaped"
    assert table.game[Rush].tick >= 16


def test_a_secret_threshold_differs_between_games_and_is_not_shown():
    tables = [digging(seed=seed, secret_spread=25) for seed in "abcd"]

    limits = {table.game[Core].limit for table in tables}
    assert len(limits) > 1 and all(625 <= limit <= 875 for limit in limits)
    assert len({table.sees(rush_view).gauge for table in tables}) == 1


# Running it


def test_cutting_it_short_brings_every_ship_home_with_its_crystals():
    table = ticks(digging(), 10)
    dug = table.game[Convoy, "blue"].saved

    table.answer("overseer", CUT_SHORT)
    table.skip_to("bell")

    assert next(haul for haul in table.game[Hauls].hauls if haul.team == "blue").saved == dug > 0


def test_cutting_it_short_before_the_first_tick_pays_nobody():
    table = choosing()

    table.answer("overseer", CUT_SHORT)

    assert table.sees(scene).stage == "bell"
    assert CHAPTERS(table.game, (), None) == CHAPTERS(new_table().game, (), None)


def test_a_restart_in_mid_rush_and_an_undone_tick_change_no_card():
    table = ticks(digging(), 12)
    game = table.game
    assert restarted(table.history).game == game

    table.revise(table.history.undo(len(table.history.entries) - 1))

    assert table.game[Rush].tick == 11
    assert ticks(table, 1).game == game


def test_the_debrief_tells_who_stayed_too_long():
    table = to_the_end(digging()).skip_to("bell")

    chapter = next(chapter for chapter in CHAPTERS(table.game, (), None) if chapter.title == "The Crystal Rush")

    assert "The blast caught 6 ships" in chapter.deeds[-1].text
    assert ("blue", "Just One More Tick") in [(award.team, award.title) for award in chapter.awards]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"speed": 0}, "1 or more"),
        ({"richness": []}, "1 or more"),
        ({"convoys": []}, "at least one ready-made convoy"),
        ({"budget": 400}, "costs over 400"),
        ({"bands": []}, "Every band"),
        ({"safe_beyond": 500}, "raise the speed"),
    ],
)
def test_a_setting_that_would_break_the_rush_is_named(settings, words):
    with pytest.raises(Refusal, match=words):
        scenario_with(NAME, twists={NAME: settings})
