import pytest

from spacequest.rules.cards.purse import Granted, Purse
from spacequest.rules.map.board import Atlas
from spacequest.rules.scoring import result_view
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.flow import War
from spacequest.twists.fidler.pledges import PLEDGE, fidler_view
from spacequest.twists.fidler.strength import fair_strength, outlook_of
from tests.table import Table

GAMMAS = {"blue": "Monor", "green": "Juniper", "orange": "Dorado", "white": "Pearl", "purple": "Orchid"}


def plea(**settings):
    """Every planet holds 10 stickers, except the gammas, which hold 30."""
    table = Table(turns=[{"minutes": 5, "twist": "fidler"}], twists={"fidler": settings}).skip_to("fidler", "plea")
    cards = {name: (10, 10, 5, 5) if name in GAMMAS.values() else (4, 3, 2, 1) for name in table.game[Atlas].names}
    return table.given_cards(**cards)


def send_gammas(table, *teams):
    if table.step == "plea":
        table.next()
    for team in teams:
        table.answer(f"team:{team}", PLEDGE, str(table.planet(GAMMAS[team])))


def strike(table):
    table.next()
    while table.step == "reveal":
        table.next()


def tie_breaks(table):
    return {each.team: each.tie_break for each in table.sees(result_view).standings if each.tie_break}


def standings(table):
    while not (table.sees(result_view) and table.sees(result_view).finished):
        table.next()
    return {standing.team: (standing.place, standing.score) for standing in table.sees(result_view).standings}


@pytest.mark.parametrize(("weakest", "best", "strength"), [(48, 144, 100), (65, 103, 87), (57, 207, 102), (80, 80, 79)])
def test_the_strength_is_100_unless_that_leaves_no_real_choice(weakest, best, strength):
    assert fair_strength(weakest, best, 100) == strength


def test_the_overseer_sees_the_two_sums_and_the_result_and_may_type_another():
    table = plea()
    outlook = outlook_of(table.game)
    assert (outlook.weakest, outlook.best, outlook.strength) == (50, 150, 100)

    table.answer("overseer", "fidler.strength", 49)
    send_gammas(table)
    strike(table)

    assert (table.step, table.sees(fidler_view).strength) == ("victory", 49)


def test_the_strength_is_fixed_before_pledges_open():
    table = plea()
    table.next()

    table.given_cards(Monor=(90, 90, 90, 90))

    assert outlook_of(table.game).strength == 100


def test_unplaced_stickers_are_placed_when_pledges_open():
    table = plea().given(Granted("blue", 4, 9, "station"))

    table.next()

    assert table.game[Purse, "blue"].total == 0


@pytest.mark.parametrize(("strength", "step"), [(109, "victory"), (110, "shortfall")])
def test_the_total_must_be_greater_than_the_strength(strength, step):
    table = plea(fixed_strength=strength)
    send_gammas(table, "blue", "green", "orange")

    strike(table)

    assert (table.sees(fidler_view).total, table.step) == (110, step)


def test_pledges_are_revealed_one_at_a_time_and_silence_sends_the_weakest():
    table = plea().given_cards(Quill=(1, 1, 1, 1))
    send_gammas(table, "blue")

    totals = [table.next() and table.sees(fidler_view).total for _ in range(2)]

    assert totals == [30, 34]
    assert table.sees(fidler_view).strength is None


def test_a_pledged_planet_does_not_score_and_teams_that_nothing_separates_share_a_place():
    table = plea()
    send_gammas(table, "blue", "green", "orange")

    assert standings(table) == {
        "blue": (3, 40),
        "green": (3, 40),
        "orange": (3, 40),
        "white": (1, 60),
        "purple": (1, 60),
    }
    assert (table.game[War].outcome, table.step) == ("saved", "winner")


def test_a_tie_goes_to_the_larger_pledge():
    table = plea().given_cards(Ardent=(10, 10, 5, 5))
    send_gammas(table, "blue", "green", "orange")

    result = standings(table)

    assert (result["blue"], result["white"]) == ((1, 60), (2, 60))
    assert tie_breaks(table) == {"blue": "Wins the tie: pledged more, 30 to 10"}


def test_a_tie_with_equal_pledges_goes_to_more_planets():
    table = plea(fixed_strength=1).given_owner("white", "Rook").given_cards(Pearl=(5, 5, 5, 5))

    result = standings(table)

    assert (result["white"], result["purple"]) == ((1, 60), (2, 60))
    assert tie_breaks(table) == {"white": "Wins the tie: more planets on the map, 6 to 5"}


def test_a_team_that_pledges_its_only_planet_scores_nothing_and_earns_the_award_for_sacrifice():
    table = plea(fixed_strength=1).given_owner("green", "Ardent", "Brisa", "Tethys", "Vela")

    assert standings(table)["blue"] == (5, 0)
    awards = [award for chapter in CHAPTERS(table.game, (), None) for award in chapter.awards]
    assert max(awards, key=lambda award: award.merit).team == "blue"


def test_only_a_team_that_pledges_its_only_planet_is_honoured_for_giving_everything():
    table = plea(fixed_strength=1).given_owner("green", "Ardent", "Brisa", "Tethys", "Vela")

    standings(table)

    last_lines = {standing.team: standing.lines[-1] for standing in table.sees(result_view).standings}
    assert (last_lines["blue"].label, last_lines["blue"].amount) == ("Gave everything: Monor, their only planet", -30)
    assert [team for team, line in last_lines.items() if line.honoured] == ["blue"]
    assert last_lines["green"].label.startswith("Pledged ")


def test_in_classic_the_defeat_is_offered_first_and_nobody_wins():
    table = plea()
    send_gammas(table)
    strike(table)

    table.next()

    assert table.step == "defeat"
    assert standings(table) and (table.game[War].outcome, table.step) == ("lost", "no-winner")


def test_a_scenario_can_offer_the_appeal_first():
    table = plea(after_shortfall="appeal")
    send_gammas(table)
    strike(table)

    table.next()

    assert table.step == "appeal"


def test_in_an_appeal_a_team_keeps_its_pledge_or_sends_a_stronger_planet():
    table = plea()
    send_gammas(table, "blue")
    strike(table)

    table.answer("overseer", "fidler.instead")

    assert [option.label for option in table.prompt("team:blue", PLEDGE).ask.options] == ["Monor"]
    assert [option.amount for option in table.prompt("team:green", PLEDGE).ask.options] == [10, 30]
    send_gammas(table, "green", "white")
    strike(table)
    assert (table.step, table.sees(fidler_view).total) == ("victory", 110)


def test_an_appeal_says_what_was_sent_before_on_the_tablet_and_in_the_story():
    table = plea(after_shortfall="appeal")
    send_gammas(table, "blue")
    table.skip_to("fidler", "appeal")

    prompt = table.prompt("team:blue", PLEDGE)
    assert (prompt.text, prompt.wanted) == ("Last time you sent Monor, with 30 stickers.", True)
    send_gammas(table, "green", "white")
    strike(table)

    (chapter,) = CHAPTERS(table.game, (), None)
    first = table.game[Atlas].names[5]
    assert [deed.text for deed in (*chapter.deeds[:2], chapter.deeds[-1])] == [
        "Blue pledged Monor: 30 stickers. It was their best.",
        f"Green pledged Juniper: 30 stickers. It was their best. Before the appeal they sent {first}, with 10.",
        "The first pledges made 70, and fell short. After an appeal they made 110, against a Strength of 100.",
    ]


def test_a_team_whose_pledged_planet_is_no_longer_its_own_is_asked_again():
    table = plea()
    send_gammas(table, "blue")

    table.given_owner("green", "Monor")

    prompt = table.prompt("team:blue", PLEDGE)
    assert (prompt.text, prompt.wanted, prompt.given) == ("You can no longer send Monor. Choose again.", True, "")
    table.next()
    assert table.sees(fidler_view).total == 10


def test_unplaced_stickers_are_placed_when_an_appeal_opens_the_pledges_again():
    table = plea(after_shortfall="appeal").skip_to("fidler", "shortfall").given(Granted("blue", 4, 9, "fairness"))

    table.next()

    assert table.game[Purse, "blue"].total == 0


@pytest.mark.parametrize(("count", "strength"), [(3, 66), (8, 128)])
def test_the_strength_follows_the_number_of_teams(count, strength):
    table = Table(turns=[{"minutes": 5, "twist": "fidler"}], team_count=count).skip_to("fidler", "plea")
    names = table.game[Atlas].names

    table.given_cards(**{name: (10, 10, 5, 5) if n % 5 == 2 else (4, 3, 2, 1) for n, name in enumerate(names)})

    assert outlook_of(table.game).strength == strength


def test_there_is_only_one_appeal():
    table = plea(after_shortfall="appeal")
    table.skip_to("fidler", "appeal")

    strike(table)

    assert table.step == "defeat"
