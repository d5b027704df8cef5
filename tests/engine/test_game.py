from attrs import frozen

from spacequest.engine.game import Game, derived


@frozen
class Count:
    value: int = 0


def test_putting_a_slice_leaves_the_old_game_as_it_was():
    before = Game.empty()

    after = before.put(Count(1), "a")

    assert (before[Count, "a"], after[Count, "a"], after[Count, "b"]) == (Count(0), Count(1), Count(0))
    assert before == Game.empty() != after


def test_a_derived_value_is_rebuilt_only_when_a_slice_it_read_changes_even_through_another():
    builds = []

    @derived
    def inner(game):
        return game[Count, "a"].value

    @derived
    def outer(game):
        builds.append(inner(game))
        return builds[-1]

    game = Game.empty()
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

    game = Game.empty()

    assert [word(game.put(Count(n))) for n in (0, 2, 3, 5, 0)] == ["even", "even", "odd", "odd", "even"]
    assert builds == [True, False, True]
