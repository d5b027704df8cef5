import pytest
from attrs import frozen

from spacequest.engine.dice import Dice
from spacequest.engine.memo import derived, empty_game


@frozen
class Count:
    value: int = 0


def test_putting_a_slice_leaves_the_old_game_as_it_was():
    before = empty_game()

    after = before.put(Count(1), "a")

    assert (before[Count, "a"], after[Count, "a"], after[Count, "b"]) == (Count(0), Count(1), Count(0))
    assert before == empty_game() != after


def test_a_derived_value_is_rebuilt_only_when_a_slice_it_read_changes_even_through_another():
    builds = []

    @derived
    def inner(game):
        return game[Count, "a"].value

    @derived
    def outer(game):
        builds.append(inner(game))
        return builds[-1]

    game = empty_game()
    inner(game)
    seen = [outer(game), outer(game := game.put(Count(5), "b")), outer(game.put(Count(7), "a"))]

    assert (seen, builds) == ([0, 0, 7], [0, 7])


def test_a_change_stops_at_a_derived_value_that_comes_out_equal():
    builds = []

    @derived
    def is_even(game):
        return game[Count].value % 2 == 0

    @derived
    def word(game):
        builds.append(is_even(game))
        return "even" if builds[-1] else "odd"

    game = empty_game()

    assert [word(game.put(Count(n))) for n in (0, 2, 3, 5, 0)] == ["even", "even", "odd", "odd", "even"]
    assert builds == [True, False, True]


def test_reading_a_slice_that_was_never_put_changes_nothing():
    game = empty_game()

    assert (game[Count], len(game)) == (Count(), 0)


def formulas(dice, wrap):
    """Each reads one slice, and by its value goes on to some of the slices and of the formulas before it."""
    made = []
    for _ in range(12):
        switch, others = dice.roll(6), [dice.roll(6) for _ in range(2)]
        earlier = dice.shuffled(made)[:3]

        def formula(game, offset, switch=switch, others=others, earlier=earlier):
            if game[Count, switch].value % 2:
                return sum(game[Count, key].value for key in others) % 3
            return (offset + sum(used(game, offset) for used in earlier)) % 3

        made.append(wrap(formula))
    return made


@pytest.mark.parametrize("seed", range(20))
def test_a_remembered_value_always_equals_the_same_function_run_afresh(seed):
    remembered, afresh = formulas(Dice(str(seed)), derived), formulas(Dice(str(seed)), lambda formula: formula)
    dice, games = Dice(f"moves {seed}"), [empty_game()]
    for _ in range(200):
        # Mostly onwards from the latest state, sometimes back to an old one, and sometimes a long way at once.
        game = games[-1] if dice.chance(0.8) else dice.pick(games)
        for _ in range(dice.pick((0, 1, 1, 2, 60))):
            game = game.put(Count(dice.roll(4)), dice.roll(6))
        games.append(game)
        for asked in dice.shuffled(range(len(afresh)))[:3]:
            offset = dice.roll(2)
            assert remembered[asked](game, offset) == afresh[asked](game, offset)
