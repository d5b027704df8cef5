"""Teams with no device: walking up to the map, and paper slips."""

import re

import pytest

from spacequest.bots.player import LocalView, choose
from spacequest.engine.asks import Slot, Spread
from spacequest.engine.codec import plain
from spacequest.engine.dice import Dice
from spacequest.engine.parts import PARTS
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.engine.views import prompts
from spacequest.rules.cards.planets import Added, wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.orders import ORDERS, OrderOfPlay
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.rules.map.board import holdings
from spacequest.rules.scoring import Scores
from spacequest.rules.slips import peeled, slip_key
from spacequest.scenario.load import bundled
from spacequest.stages.conditions import WORDED, decided
from spacequest.stages.cues import scene, waiting
from spacequest.stages.devices import IN_USE, PUT_AWAY, Devices, has_device, none_yet
from spacequest.stages.flow import Begun
from spacequest.twists.alien_fleet.threat import GIFT
from spacequest.twists.asteroid.council import VOTE
from tests.table import Table, scenario_with

HALL_SCENARIOS = [name for name in bundled() if not scenario_with(name).solo]


def no_tablets(scenario="classic", **changes):
    table = Table(scenario, **changes)
    return table.given(none_yet(table.game))


def slips(table, seat):
    return [prompt for prompt in prompts(table.game, seat).values() if prompt.place == "slips"]


def test_no_timer_passes_for_a_called_team_with_no_device():
    table = no_tablets().skip_to("invasions", "called")
    team = table.game[OrderOfPlay].team

    table.wait(3600)

    assert (table.step, table.sees(waiting)) == ("called", (team,))
    target = table.prompt(COORDINATOR, TARGET).ask.options[0]
    table.answer(COORDINATOR, TARGET, target.id)
    assert table.step == "attack"


def test_a_team_that_is_at_the_map_already_need_not_be_called():
    table = no_tablets().skip_to("invasions", "plan")

    table.answer(OVERSEER, TARGET, table.prompt(OVERSEER, TARGET).ask.options[0].id)

    assert (table.step, table.game[OrderOfPlay].called) == ("attack", 1)


def test_a_dead_tablet_stops_its_timer_and_stays_dead_through_a_rewind():
    table = Table().skip_to("invasions", "called")
    team, called = table.game[OrderOfPlay].team, len(table.history.entries) - 1
    assert not table.prompt(OVERSEER, TARGET)

    table.answer(OVERSEER, PUT_AWAY, f"team:{team}")
    table.wait(3600)

    assert table.step == "called"
    table.revise(table.history.rewind(called))
    assert not has_device(table.game, team)


def test_a_slip_can_be_corrected_and_undone_and_its_answer_is_never_sent_back():
    table = Table().skip_to("asteroid", "vote")
    table.answer(OVERSEER, PUT_AWAY, "team:blue")
    assert [row.team for row in slips(table, COORDINATOR)] == ["blue"]

    table.answer(COORDINATOR, slip_key(VOTE, "blue"), "green")
    table.answer(OVERSEER, slip_key(VOTE, "blue"), "white")

    assert VOTE.given(table.game, "blue") == "white"
    (row,) = slips(table, COORDINATOR)
    assert (row.given, row.chosen, row.default) == ("Entered", "", None)
    table.revise(table.history.undo(len(table.history.entries) - 1))
    assert VOTE.given(table.game, "blue") == "green"


def test_a_gift_is_four_numbers_and_one_that_cannot_be_paid_changes_nothing():
    table = no_tablets().skip_to("alien-fleet", "give")
    before = wealth(table.game, "blue")

    def give(*numbers):
        table.answer(COORDINATOR, slip_key(GIFT, "blue"), dict(zip("0123", numbers, strict=True)))

    give(9, 9, 9, 9)
    give(3, 0, 1, 0)
    with pytest.raises(Refusal, match="Blue cannot do what that slip says"):
        give(99, 0, 0, 0)

    gift = GIFT.given(table.game, "blue")
    assert [sum(n for _, row, n in gift if row == strength) for strength in range(4)] == [3, 0, 1, 0]
    assert wealth(table.game, "blue") == before - 4


def test_a_gift_is_taken_whenever_the_cards_can_spare_it():
    dice = Dice("gifts")
    for _ in range(200):
        cards = [[dice.between(0, 2) for _ in range(4)] for _ in range(4)]
        slots = tuple(Slot(planet, tuple(rows), max(0, sum(rows) - 1)) for planet, rows in enumerate(cards))
        spread = Spread(slots, 0, 99, taking=True)
        for rows in filter(any, cards):
            rows[dice.pick([row for row, held in enumerate(rows) if held])] -= 1
        everything = [sum(column) for column in zip(*cards, strict=True)]

        gift = spread.check(peeled(spread, everything))

        assert [sum(n for _, row, n in gift if row == strength) for strength in range(4)] == everything


def test_a_ballot_shows_a_countdown_only_while_a_tablet_is_awaited():
    assert no_tablets().skip_to("invasions", "plan").sees(scene).ends_at
    table = no_tablets(team_count=3).skip_to("asteroid", "vote")
    one, two, three = table.sees(waiting)
    assert table.sees(scene).ends_at is None
    table.answer(OVERSEER, IN_USE, f"team:{one}")
    assert table.sees(scene).ends_at

    for voter, against in ((one, two), (two, three), (three, one)):
        table.answer(f"team:{voter}", VOTE.key, against)
        assert table.sees(scene).ends_at is None


def test_only_the_overseer_places_stickers_for_a_team():
    table = no_tablets().skip_to("opening", "stickers")
    assert slips(table, COORDINATOR) == []
    row = slips(table, OVERSEER)[0]

    table.answer(OVERSEER, row.key, row.ask.suggestion(6))

    assert table.game[Purse, row.team].total == 0


def test_a_pick_waits_for_a_team_with_no_device_and_planning_does_not():
    table = no_tablets().skip_to("invasions", "plan")
    assert table.sees(waiting) == ()
    table.answer(OVERSEER, TARGET, table.prompt(OVERSEER, TARGET).ask.options[0].id)
    table.answer(COORDINATOR, "invasions.face", 6)

    table.wait(3600)

    assert (table.step, table.sees(scene).ends_at) == ("choose", None)
    assert (table.prompt(COORDINATOR, "invasions.pick").team,) == table.sees(waiting)


@pytest.mark.parametrize("name", HALL_SCENARIOS)
def test_no_line_mentions_a_tablet_in_a_hall_with_none(name):
    """A `team` line is shown only on a team's own screen."""
    for stage, steps in scenario_with(name).script.items():
        for step, written in steps.items():
            words = decided(written, lambda condition: False if condition in Devices.conditions else None)
            lines = " ".join((*(getattr(words, key) for key in WORDED if key != "team"), *words.points))
            assert not re.search(r"(?i)tablet|your screens|launch button|tap launch", lines), (stage, step)


def test_a_real_die_is_named_in_the_history_whoever_enters_it():
    table = Table().skip_to("opening", "practice")

    assert table.answer(COORDINATOR, "opening.face", 2).label == "The die showed 2"


def shown_to_the_coordinator(game):
    return plain([prompt for prompt in prompts(game, COORDINATOR).values() if prompt.place == "slips"])


@pytest.mark.parametrize("name", ["festival", "fleet-campaign", "fleet-battle"])
def test_every_secret_choice_goes_in_on_slips_that_show_the_coordinator_no_card(name):
    table, dice, entered = no_tablets(name), Dice(name), set()
    while not table.game[Scores].finished:
        rows = [row for row in slips(table, COORDINATOR) if not row.given]
        if rows:
            richer = Added(rows[0].team, ((holdings(table.game, rows[0].team)[0], 0, 40),), "corrections")
            assert shown_to_the_coordinator(richer.apply(table.game)) == shown_to_the_coordinator(table.game)
        for row in rows:
            is_gift = row.key.endswith(GIFT.key)
            table.answer(COORDINATOR, row.key, dict.fromkeys("0123", 1) if is_gift else row.ask.sample(dice))
            entered.add(row.key.split("/")[-1])
        if rows:
            assert table.sees(waiting) == ()
        table.next()

    stages = (PARTS[stage] for stage in table.game[Begun].stages)
    assert entered == {choice.key for stage in stages for choice in stage.choices} - {ORDERS.key}


def test_bots_finish_a_game_in_which_nobody_sits_at_the_teams_seats():
    table = no_tablets("short")
    while not table.game[Scores].finished:
        view = LocalView(table.game, OVERSEER, table.now)
        prompt, value = choose(prompts(table.game, OVERSEER).values(), view, Dice("1"))
        table.answer(OVERSEER, prompt.key, value)
