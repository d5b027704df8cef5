import pytest

from spacequest.engine.refusal import Refusal
from spacequest.engine.views import view
from spacequest.rules.cards.purse import Purse
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.cues import scene
from spacequest.stages.teams import teams
from spacequest.twists.asteroid.council import Vote, asteroid_view
from tests.table import Table

VOTE, FACE = "asteroid.vote", "asteroid.face"


def voting(seed="1", **changes):
    return Table(seed=seed, turns=[{"minutes": 5, "twist": "asteroid"}], **changes).skip_to("asteroid", "vote")


def ballot(table, **votes):
    """Cast these votes, turn them all over, and count them."""
    table.skip_to("asteroid", "vote")
    for voter, against in votes.items():
        table.answer(f"team:{voter}", VOTE, against)
    table.next()
    while table.step in ("reveal", "abstain"):
        table.next()


def test_three_votes_put_a_team_out_twice_and_the_three_left_get_five_stickers_each():
    table = voting()

    ballot(table, blue="white", green="white", orange="white", white="blue")
    ballot(table, blue="purple", green="purple", orange="purple")
    table.next()

    assert table.sees(asteroid_view).out == ("white", "purple")
    assert [table.game[Purse, team].total for team in teams(table.game)] == [5, 5, 5, 0, 0]


def test_nobody_knows_the_reward_beforehand():
    assert view(voting().game, "map") == view(voting(twists={"asteroid": {"reward": 9}}).game, "map")


def test_votes_are_revealed_one_by_one_with_who_cast_them_and_silence_abstains():
    table = voting()
    table.answer("team:blue", VOTE, "green")
    table.answer("team:blue", VOTE, "white")
    table.answer("team:orange", VOTE, "blue")

    shown = [table.next() and table.sees(asteroid_view).votes for _ in range(2)]

    assert shown == [(Vote("blue", "white"),), (Vote("blue", "white"), Vote("green", ""))]


def test_no_voting_for_yourself():
    with pytest.raises(Refusal):
        voting().answer("team:blue", VOTE, "blue")


def test_a_team_that_is_out_neither_votes_nor_can_be_voted_for():
    table = voting()
    ballot(table, blue="white", green="white", orange="white")
    table.skip_to("asteroid", "vote")

    assert table.prompt("team:white", VOTE) is None
    assert [option.id for option in table.prompt("team:blue", VOTE).ask.options] == ["green", "orange", "purple"]


def test_with_no_majority_they_vote_once_more_and_then_most_votes_goes_out():
    table = voting()

    ballot(table, blue="white", green="white", orange="blue")
    assert table.step == "no-majority"
    ballot(table, blue="white", green="white", orange="blue")

    assert table.sees(asteroid_view).out == ("white",)


def test_the_room_is_told_what_puts_a_team_out_in_each_ballot():
    table = voting()
    assert table.sees(scene).caption == "3 votes put a team out."

    ballot(table, blue="white")

    assert table.skip_to("asteroid", "vote").sees(scene).caption == "Most votes put a team out."


def test_half_of_the_table_is_not_a_majority():
    table = voting(team_count=4)

    ballot(table, blue="white", green="white")

    assert table.step == "no-majority"


def tied(seed="1", **votes):
    table = voting(seed)
    for _ in range(2):
        ballot(table, **votes)
    return table


def test_a_tie_in_the_second_ballot_is_rolled_for_where_the_room_can_see():
    losers = set()
    for seed in "abcdef":
        table = tied(seed, blue="white", white="blue")
        assert table.sees(asteroid_view).tied == ("blue", "white")

        while table.step != "out":
            rolls = table.sees(asteroid_view).rolls
            table.next()

        faces = {roll.team: roll.face for roll in rolls}
        (loser,) = table.sees(asteroid_view).out
        assert faces.pop(loser) < min(faces.values())
        losers.add(loser)

    assert losers == {"blue", "white"}


def test_staff_enter_real_dice_those_level_on_the_lowest_roll_again_and_the_story_tells_it():
    table = tied(blue="green", green="white", white="blue")

    for name, face in (("Blue", 2), ("Green", 6), ("White", 2)):
        assert table.prompt("overseer", FACE).title == f"What did {name} roll?"
        table.answer("overseer", FACE, face)
    assert table.sees(scene).caption == "Blue rolled 2, Green rolled 6 and White rolled 2."
    table.next()
    assert (table.sees(asteroid_view).tied, table.sees(asteroid_view).rolls) == (("blue", "white"), ())
    table.answer("overseer", FACE, 5)
    table.answer("overseer", FACE, 4)
    table.next()

    assert table.sees(asteroid_view).out == ("white",)
    (chapter,) = CHAPTERS(table.game, (), None)
    rolls = [deed.text for deed in chapter.deeds if deed.heading == "The tie in ballot 2"]
    assert rolls == ["Blue rolled 2.", "Green rolled 6.", "White rolled 2.", "Blue rolled 5.", "White rolled 4."]


def test_fixing_one_die_of_a_tie_keeps_the_other_and_takes_back_the_wrong_verdict():
    table = tied(blue="white", white="blue")
    history, die = table.history, len(table.history.entries)
    table.answer("overseer", FACE, 1)
    table.answer("overseer", FACE, 3)
    table.next()
    assert table.sees(asteroid_view).out == ("blue",)

    table.revise(fix := history.fix(die, 6))

    assert (fix.added[0].label, fix.lost) == ("Blue rolled 6 for the tie", (die + 2,))
    assert table.sees(scene).caption == "Blue rolled 6 and White rolled 3."
    table.next()
    assert table.sees(asteroid_view).out == ("white",)


def test_the_state_sheet_gives_the_votes_cast_until_they_are_counted():
    table = voting()
    table.answer("team:blue", VOTE, "green")
    table.answer("team:orange", VOTE, "blue")
    cast = ("Blue have answered: Vote against Green.", "Orange have answered: Vote against Blue.")
    assert table.on_paper("asteroid").standing[1:] == cast

    table.next()
    assert table.on_paper("asteroid").standing[1:] == ("Turned over: Blue voted against Green.", cast[1])

    assert len(table.skip_to("asteroid", "vote").on_paper("asteroid").standing) == 1


@pytest.mark.parametrize(("count", "sharing"), [(3, 2), (4, 3), (5, 3), (6, 4), (7, 5), (8, 5)])
def test_three_fifths_of_the_teams_share_rounded_up(count, sharing):
    table = voting(team_count=count).skip_to("asteroid", "reward")

    assert sum(table.game[Purse, team].total == 5 for team in teams(table.game)) == sharing


def test_one_press_plays_the_whole_ballot_with_no_countdown_and_stops_at_its_result():
    table = voting()
    for voter in ("blue", "green", "orange"):
        table.answer(f"team:{voter}", VOTE, "white")

    table.next()
    assert (table.step, table.sees(scene).ends_at) == ("reveal", None)
    for _ in range(12):
        table.wait(5)

    assert (table.step, table.sees(scene).headline) == ("out", "White are out")
