"""Fixing an answer in its place, what undo keeps, and where it leaves the clock."""

import pytest
from attrs import evolve

from spacequest.engine.entries import Revised
from spacequest.engine.history import RECENT, History, TooFarBack
from spacequest.engine.refusal import Refusal
from spacequest.reports.log import Log
from spacequest.reports.story import tell
from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.fights import Announced
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.invasions.stage import ORDER, PICK
from spacequest.rules.station.trade import Ledger
from spacequest.rules.table import setting
from spacequest.rules.telling.news import Told
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.stages.turns import PAUSE, Pause, Paused
from tests.engine.test_history import buy, fighting, latest
from tests.promises.invariants import restarted
from tests.reports.test_log import events_of
from tests.table import Table


def enter(table, face):
    table.answer("overseer", "invasions.face", face)
    return latest(table)


def an_invasion_that_only_a_1_wins():
    table = Table().skip_to("invasions")
    seat = f"team:{table.game[OrderOfPlay].order[0]}"
    order = table.prompt(seat, ORDER).ask.options[0]
    names = table.sees(setting).planets
    table.given_cards(**{names[order.origin].name: (9, 1, 1, 1), names[order.planet].name: (3, 3, 3, 3)})
    table.answer(seat, ORDER, order.id)
    table.next()
    return table


def an_evening(face, pick=None):
    """The die, the next call, and two trades."""
    table = an_invasion_that_only_a_1_wins()
    die = enter(table, face)
    if pick:
        table.answer("overseer", PICK, pick)
    table.next()
    buy(table, "green")
    table.answer("station", "station.sell/green", "kit")
    return table, die


def test_a_fixed_die_gives_the_game_story_and_export_of_the_right_die_and_can_be_undone():
    (table, die), (right, _) = an_evening(1), an_evening(2)
    wrong, log = table.game, list(table.history.entries)
    assert wrong != right.game

    table.revise(table.history.fix(die, 2))

    history = table.history = restarted(table.history)
    assert table.game == right.game and history.entries[: len(log)] == log
    assert tell(history.in_force()) == tell(right.history.in_force())
    exported, wanted = (events_of(Log(h.entries, frozenset(h.undone))) for h in (history, right.history))
    assert [row["data"] for row in exported if not row["undone"]][:-1] == [row["data"] for row in wanted]
    assert history.redoable() == []

    table.revise(history.undo(len(log)))
    assert table.game == wrong
    table.revise(history.redo())
    table.revise(history.fix(len(log), 3))
    assert table.game == an_evening(3)[0].game


def test_a_die_fixed_from_5_loses_only_the_pick_which_comes_back_when_the_fix_is_undone():
    table, die = an_evening(5, pick="0")
    before, fix = table.game, table.history.fix(die, 2)

    table.revise(fix)

    assert fix.lost == (die + 1,) and table.game == an_evening(2)[0].game
    table.revise(table.history.undo(latest(table) - 1))
    assert table.game == before


def test_a_die_fixed_to_5_loses_the_call_keeps_the_trades_and_gives_the_pick_its_full_time():
    table, die = an_evening(1)
    table.wait(20)

    table.revise(fix := table.history.fix(die, 5))
    table.wait(29)

    assert (fix.lost, table.step, len(table.game[Ledger, "green"].trades)) == ((die + 1,), "choose", 2)


def test_stickers_placed_by_default_on_a_planet_that_a_fix_gives_back_are_placed_again():
    table, right = an_invasion_that_only_a_1_wins(), an_invasion_that_only_a_1_wins()
    attacker = table.game[OrderOfPlay].team
    die, _ = enter(table, 1), enter(right, 2)
    for _ in range(6):
        buy(table, attacker, placed_by="station")
        buy(right, attacker, placed_by="station")
    wrong, fix = table.game, table.history.fix(die, 2)

    table.revise(fix)

    assert len(fix.added) > 1 and fix.lost == () and table.history.redoable() == []
    assert wealth(table.game, attacker) == wealth(right.game, attacker)
    assert restarted(table.history).game == table.game
    table.revise(table.history.undo(latest(table) - len(fix.added)))
    assert table.game == wrong


def test_a_picked_strength_is_fixed_like_a_die():
    table, die = an_evening(5, pick="0")

    table.revise(table.history.fix(die + 1, "2"))

    assert table.game == an_evening(5, pick="2")[0].game


@pytest.mark.parametrize(("stage", "step"), [("opening", "practice"), ("alien-fleet", "battle")])
def test_the_other_real_dice_can_be_fixed(stage, step):
    table, right = (Table().skip_to(stage, step) for _ in range(2))
    table.answer("overseer", f"{stage}.face", 1)
    right.answer("overseer", f"{stage}.face", 4)
    table.next(), right.next()

    table.revise(table.history.fix(latest(table) - 1, 4))

    assert table.game == right.game


def test_a_fix_is_refused_for_a_face_that_no_die_has_another_kind_of_action_or_one_long_ago():
    table, die = an_evening(1)
    for seq, value in ((die, 7), (die, 1), (die + 1, True), (999, 2)):
        with pytest.raises(Refusal):
            table.history.fix(seq, value)
    for _ in range(RECENT):
        buy(table)
    with pytest.raises(TooFarBack):
        table.history.fix(die, 2)


@pytest.mark.parametrize("by", ["team", "overseer", "clock"])
def test_a_reopened_pick_gets_its_full_time_whoever_made_it(by):
    table = fighting()
    enter(table, 5)
    table.wait(40 if by == "clock" else 25)
    if by != "clock":
        table.answer(f"team:{table.game[OrderOfPlay].team}" if by == "team" else by, PICK, "0")

    table.revise(table.history.undo(latest(table)))
    table.wait(29)

    assert table.step == "choose"


@pytest.mark.parametrize(("late", "starts_again"), [(-5, True), (5, False)])
def test_a_countdown_starts_again_only_if_the_undone_step_cut_it_short(late, starts_again):
    table = Table().skip_to("invasions", "plan")
    began = table.now
    table.now = called = table.game[CurrentStep].ends_at + late * 1000
    table.next()

    table.revise(table.history.undo(latest(table)))

    assert table.now == (began if starts_again else called)


def test_a_sale_outlives_the_undoing_of_a_bell_but_an_order_does_not_land_in_another_turn():
    table = Table().skip_to("invasions", "plan")
    table.next()
    call = latest(table)
    table.skip_to("invasions", "plan", turn=2)
    seat = f"team:{table.game[OrderOfPlay].order[0]}"
    table.answer(seat, ORDER, "peace")
    buy(table)

    table.revise(table.history.undo(call))

    assert (table.game[Turn].number, table.step, table.game[Purse, "blue"].total) == (1, "plan", 5)
    assert table.prompt(seat, ORDER).wanted


def test_a_rewound_turn_can_be_redone_after_a_sale_was_made_and_undone():
    table = Table().skip_to("bell", turn=1)
    bell = latest(table) + 1
    before = table.play_to("bell", turn=2).game
    table.revise(table.history.rewind(bell))
    rewind = latest(table)
    buy(table)
    table.revise(table.history.undo(latest(table)))

    assert table.history.redoable() == [rewind, latest(table)]
    table.revise(table.history.redo(rewind))
    assert table.game == before


def test_a_line_is_not_redone_on_top_of_an_action_that_it_has_since_lost():
    table = Table().skip_to("invasions")
    buy(table)
    sale = latest(table)
    table.answer("team:blue", "stickers.place", [[0, 0, 5]])
    table.revise(table.history.rewind(sale))
    first = latest(table)
    # As a redo leaves the log when only the sale could come back.
    table.given(Revised(redone=(sale,)))
    table.revise(table.history.undo(sale))

    with pytest.raises(Refusal, match="another way"):
        table.history.redo(first)


def test_words_never_make_one_move_depend_on_another():
    table = Table().skip_to("invasions")
    table.answer("station", "station.stock", "paint")
    unrelated = latest(table)
    table.answer(seat := f"team:{table.game[OrderOfPlay].order[0]}", ORDER, table.prompt(seat, ORDER).ask.options[0].id)
    table.next()
    buy(table)

    def reworded(happened):
        if isinstance(happened, Announced):
            return Announced(evolve(happened.duel, attacker=evolve(happened.duel.attacker, name="Another name")))
        return evolve(happened, line="Other words") if isinstance(happened, Told) else happened

    entries = (evolve(e, label="Another label", events=tuple(map(reworded, e.events))) for e in table.history.entries)

    assert History(table.history.seed, entries).undo(unrelated).lost == ()


def test_undo_does_not_replay_the_aside_entries_that_it_goes_behind(monkeypatch):
    table = Table().skip_to("invasions")
    table.answer("overseer", PAUSE)
    monkeypatch.delattr(Paused, "apply")

    table.revise(table.history.rewind(1))

    assert table.game[Pause].on
