"""Random play, with answers that no bot would give, mixed with undo, rewind, redo, fixes and restarts."""

from collections import defaultdict
from contextlib import suppress
from itertools import islice

import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine.answers import decide, offered
from spacequest.engine.decision import Decision
from spacequest.engine.dice import Dice
from spacequest.engine.events import apply_all, same_outcome
from spacequest.engine.memo import empty_game
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts, seats
from spacequest.rules.scoring import Scores
from spacequest.scenario.load import bundled
from tests.promises.invariants import check_remembered_views, check_state, check_stickers, check_views, restarted
from tests.table import Table


def bots_play(table, dice):
    for entry in islice(autoplay(table.history, dice), dice.roll(25)):
        table.now = entry.at


def anyone_answers_anything(table, dice):
    seat = dice.pick(list(seats(table.game)))
    if offered := list(prompts(table.game, seat).values()):
        prompt, before = dice.pick(offered), table.game
        entry = table.answer(seat, prompt.key, prompt.ask.sample(dice))
        check_stickers(before, entry.events, table.game)


def time_passes(table, dice):
    table.wait(dice.roll(40))


def a_recent_action(table, dice):
    return len(table.history.entries) - dice.roll(12)


def undo(table, dice):
    before, now = table.game, table.now
    table.revise(table.history.undo(a_recent_action(table, dice), dice.chance(0.3)))
    if dice.chance(0.3):
        table.revise(table.history.redo())
        assert table.game == before
        table.now = now


def rewind(table, dice):
    table.revise(table.history.rewind(a_recent_action(table, dice)))


def redo(table, dice):
    table.revise(table.history.redo(dice.pick(table.history.redoable()[-4:] or [0])))


def someone_enters_a_die_or_pick(table, dice):
    for prompt in prompts(table.game, "overseer").values():
        if prompt.fixable:
            table.answer("overseer", prompt.key, prompt.ask.sample(dice))
            return


def a_team_changes(table, dice):
    if prompt := table.prompt("overseer", dice.pick(("teams.rest", "teams.return", "teams.return", "teams.merge"))):
        table.answer("overseer", prompt.key, prompt.ask.sample(dice))


def a_sitting_ends_or_begins(table, dice):
    key = dice.pick(("sitting.end", "sitting.end", "surprises.make/prize", "sitting.begin"))
    if prompt := table.prompt("overseer", key):
        table.answer("overseer", key, prompt.ask.sample(dice))


def fix(table, dice):
    history, before, now = table.history, table.game, table.now
    if fixable := [seq for seq in islice(history.latest_actions(), 60) if history.entries[seq].fixable]:
        seq = dice.pick(fixable)
        fixed = len(history.entries)
        table.revise(history.fix(seq, history.question(seq)[1].ask.sample(dice)))
        if dice.chance(0.3):
            table.revise(history.undo(fixed))
            assert table.game == before
            table.now = now


def check_every_action_is_legal_where_it_stands(history):
    game = apply_all(empty_game(), history.entries[0].events)
    for entry in history.in_force()[1:]:
        if not entry.outside_undo:
            decision = Decision(game, entry.at, history.dice(entry.dice_key), entry.seat, entry.events)
            decide(decision, offered(game, entry.seat, entry.prompt), entry.value)
            assert same_outcome(decision.events, entry.events), entry.label
        game = apply_all(game, entry.events)
    assert game == history.game


def check_asides_keep_to_their_own_slices(history):
    """Undo keeps what was written outside undo without replaying it, which is right only if no action bears on it."""
    game = asides_alone = apply_all(empty_game(), history.entries[0].events)
    writers = defaultdict(dict)
    for entry in history.in_force()[1:]:
        before, game = game, apply_all(game, entry.events)
        for key in game.put_since(before):
            writers[key[0] if isinstance(key, tuple) else key][entry.outside_undo] = entry.prompt
        if entry.outside_undo:
            asides_alone = apply_all(asides_alone, entry.events)
            assert [key for key, piece in game.put_since(before).items() if asides_alone[key] != piece] == []
    assert {kind: keys for kind, keys in writers.items() if len(keys) > 1} == {}


def restart(table, dice):
    check_remembered_views(table.history)
    before, table.history = table.game, restarted(table.history)
    assert table.game == before


MOVES = (*[bots_play] * 4, *[anyone_answers_anything] * 10, time_passes, *[undo] * 3, rewind, *[redo] * 2)
MOVES += (*[someone_enters_a_die_or_pick] * 3, *[fix] * 2, a_team_changes)


def play_with_mistakes(name, seed, moves, kinds=MOVES):
    table, dice = Table(name, seed), Dice(seed)
    for number in range(moves):
        move, before = restart if number % 50 == 49 else dice.pick(kinds), table.game
        try:
            move(table, dice)
        except Refusal:
            assert move not in (bots_play, time_passes), "a bot or a timer was refused"
            assert table.game is before
        check_state(table.game)
        check_views(table.game)
    check_every_action_is_legal_where_it_stands(table.history)
    for _ in autoplay(table.history, dice):
        check_state(table.game)
    assert table.game[Scores].finished
    check_asides_keep_to_their_own_slices(table.history)
    return table.history


@pytest.mark.long
@pytest.mark.parametrize("name", bundled())
def test_what_stays_out_of_undo_touches_nothing_else(name):
    table, dice = Table(name, "asides"), Dice("asides")
    for entry in autoplay(table.history, dice):
        table.now = entry.at
        seat = dice.pick([*seats(table.game), "overseer"])
        if dice.chance(0.3) and (asides := [p for p in prompts(table.game, seat).values() if p.outside_undo]):
            with suppress(Refusal):
                table.answer(seat, (prompt := dice.pick(asides)).key, prompt.ask.sample(dice))
    check_asides_keep_to_their_own_slices(table.history)


@pytest.mark.parametrize("name", bundled())
def test_mistakes_keep_every_invariant_and_the_game_can_still_be_finished(name):
    play_with_mistakes(name, "quick", 200)


@pytest.mark.long
@pytest.mark.parametrize("name", bundled())
def test_many_more_mistakes(name):
    for seed in range(12):
        play_with_mistakes(name, str(seed), 500)


@pytest.mark.long
@pytest.mark.parametrize("name", ["classic", "paper-cards"])
def test_mistakes_between_sittings(name):
    history = play_with_mistakes(name, "sittings", 400, (*MOVES, *[a_sitting_ends_or_begins] * 8))

    assert {"sitting.end", "surprises.make/prize", "sitting.begin"} <= {entry.prompt for entry in history.entries}
