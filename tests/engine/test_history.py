import pytest

from spacequest.engine.answers import Answer
from spacequest.engine.history import History
from spacequest.engine.refusal import Refusal
from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import PLACE, Purse
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.invasions.stage import ORDER, fight_view
from spacequest.rules.map.board import Board
from spacequest.rules.station.counter import doors
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import Turn
from spacequest.stages.turns import PAUSE, Pause
from tests.table import Table


def fighting(seed="1"):
    table = Table(seed=seed).skip_to("invasions")
    seat = f"team:{table.game[OrderOfPlay].order[0]}"
    table.answer(seat, ORDER, table.prompt(seat, ORDER).ask.options[0].id)
    table.next()
    return table


def latest(table):
    return len(table.history.entries) - 1


def buy(table, team="blue", placed_by="team"):
    table.answer("station", f"station.buy/{team}", {"pay": 5, "what": "", "placed_by": placed_by})


def test_a_second_tap_never_answers_the_prompt_that_follows():
    table = Table()
    first = table.prompt("overseer", NEXT)
    table.next()

    with pytest.raises(Refusal, match="moved on"):
        table.history.answer(Answer("again", "overseer", NEXT, first.round, True, "overseer"), 0)


def test_undoing_a_roll_keeps_a_sale_made_after_it():
    table = fighting()
    table.next()
    roll = latest(table)
    buy(table)

    table.revise(table.history.undo(roll))

    assert (table.step, table.game[Purse, "blue"].total) == ("attack", 5)


def test_undoing_a_call_keeps_a_sale_placed_by_default_round_the_locked_cards():
    table = fighting()
    call, attacker = latest(table), table.game[OrderOfPlay].team
    for _ in range(3):
        buy(table, attacker, placed_by="station")
    after_sales = wealth(table.game, attacker)

    table.revise(table.history.undo(call))

    assert (table.step, wealth(table.game, attacker)) == ("plan", after_sales)


def test_undo_takes_out_only_the_later_actions_that_cannot_stand_and_redo_brings_them_back():
    table = Table().skip_to("invasions")
    buy(table)
    sale = latest(table)
    table.answer("team:blue", PLACE, [[0, 0, 5]])
    buy(table, "green")
    before = table.game

    revision = table.history.undo(sale)
    table.revise(revision)

    assert revision.lost == (sale + 1,)
    assert (wealth(table.game, "blue"), table.game[Purse, "green"].total) == (66, 5)
    table.revise(table.history.redo())
    assert table.game == before


def test_a_die_already_rolled_is_kept_whoever_rolls_it_again_unless_the_overseer_asks_for_another():
    def faces(fresh_dice):
        table, seen = fighting(), set()
        for roller in range(8):
            table.next() if roller % 2 else table.answer(f"team:{table.game[OrderOfPlay].team}", "invasions.roll")
            seen.add(table.sees(fight_view).face)
            table.revise(table.history.undo(latest(table), fresh_dice))
        return seen

    assert len(faces(fresh_dice=False)) == 1 < len(faces(fresh_dice=True))


def test_a_rewind_across_bells_puts_back_phase_clock_station_and_ports_and_stays_so_after_a_restart():
    table = Table().skip_to("bell", turn=6)
    table.wait(100)
    table.next()
    bell = latest(table)
    table.wait(50)
    table.skip_to("invasions", turn=8)

    table.revise(table.history.rewind(bell))

    game = History(table.history.seed, table.history.entries).game
    assert game == table.game
    assert (game[Turn].number, table.now, table.sees(doors), game[Board].accelerator) == (6, 100_000, "open", True)


def test_undoing_a_sale_leaves_the_clock_alone():
    table = Table().skip_to("invasions")
    buy(table)
    table.wait(20)

    table.revise(table.history.undo(latest(table)))

    assert table.now == 20_000


def test_undoing_a_timer_gives_the_team_its_time_again():
    table = Table().skip_to("invasions", "called")
    table.wait(40)

    table.revise(table.history.undo(latest(table)))
    table.wait(29)

    assert table.step == "called"


def test_redo_puts_back_what_was_undone_even_after_an_unrelated_sale():
    table = fighting()
    table.next()
    step = table.step
    table.revise(table.history.undo(latest(table)))
    buy(table)

    table.revise(table.history.redo())

    assert (table.step, table.game[Purse, "blue"].total, table.history.redoable()) == (step, 5, [])


def test_redo_takes_out_what_was_played_instead_which_can_be_redone_in_its_turn():
    table = fighting()
    table.answer("overseer", "invasions.face", 1)
    table.revise(table.history.undo(latest(table)))
    table.answer("overseer", "invasions.face", 2)

    table.revise(table.history.redo())
    assert table.sees(fight_view).face == 1
    table.revise(table.history.redo())
    assert table.sees(fight_view).face == 2


def test_an_aside_cannot_be_undone_and_survives_a_rewind():
    table = Table().skip_to("invasions")
    table.answer("overseer", PAUSE)

    with pytest.raises(Refusal):
        table.history.undo(latest(table))
    table.revise(table.history.rewind(1))

    assert (table.game[Turn].number, table.game[Pause].on) == (0, True)
