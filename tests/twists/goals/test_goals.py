import pytest

from spacequest.engine.codec import plain
from spacequest.engine.decision import Decision
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import view
from spacequest.reports.script import sections
from spacequest.rules.cards.planets import Added
from spacequest.rules.scoring import score_lines
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.flow import CurrentStep
from spacequest.twists.goals.settings import GoalsSettings
from spacequest.twists.goals.views import goal_race, goals_view, own_goals, spy_reports
from spacequest.twists.goals.worlds import world_of
from tests.table import Table
from tests.twists.goals.games import (
    BLUE,
    CREW,
    GREEN,
    HOMES,
    SPACESHIPS,
    TECHNOLOGY,
    WEAPONRY,
    add,
    buy,
    claimants,
    launch,
    progress,
    racing,
    ring,
    roll,
    sell,
)


def adding(*placings):
    return [lambda table, placing=placing: add(table, *placing) for placing in placings]


def selling(*pays):
    return [lambda table, pay=pay: sell(table, pay) for pay in pays]


def capturing(strongest):
    def capture(table):
        table.given_cards(Vela=(9, 9, 9, 9), Fenn=(1, strongest, 1, 1), Okra=(1, strongest + 1, 1, 1))
        launch(table)
        roll(table, 1)

    def capture_next(table):
        ring(table)
        table.given_cards(Fenn=(9, 9, 9, 9))
        launch(table, "Fenn", "Okra")
        roll(table, 1)

    return [capture, capture_next]


def scout(table, *planets):
    table.answer(BLUE, "invasions.order", "scout")
    table.skip_to("invasions", "other")
    for planet in planets:
        table.answer(BLUE, "goals.look", str(table.planet(planet)))


def spying():
    def first_five(table):
        scout(table, "Fenn", "Okra")
        ring(table)
        scout(table, "Fenn", "Kiln")
        ring(table)
        scout(table, "Halo", "Rook")
        ring(table)

    def sixth(table):
        launch(table, "Ardent", "Nyx")
        roll(table, 1)

    return [first_five, sixth]


#: For each goal, moves of which only the last completes it.
MOVES = {
    "builder": selling(3, 3, 0, 3, 3),
    "empire": adding(("Vela", CREW, 1), *((planet, SPACESHIPS, 1) for planet in reversed(HOMES))),
    "armada": adding(
        ("Vela", SPACESHIPS, 3), ("Brisa", SPACESHIPS, 3), ("Monor", SPACESHIPS, 2), ("Monor", SPACESHIPS, 1)
    ),
    "gunsmiths": adding(("Vela", WEAPONRY, 3), ("Brisa", WEAPONRY, 3), ("Monor", CREW, 3), ("Monor", WEAPONRY, 3)),
    "inventors": adding(("Vela", TECHNOLOGY, 9), ("Brisa", TECHNOLOGY, 3)),
    "all-rounders": adding(*((HOMES[strength], strength, 3) for strength in range(4))),
    "traders": [*selling(8), lambda table: buy(table, "kit"), *selling(1)],
    "robots": adding(("Vela", CREW, 3), ("Vela", WEAPONRY, 3), ("Brisa", CREW, 1)),
    "spies": spying(),
    "arms": adding(("Vela", WEAPONRY, 5), ("Brisa", WEAPONRY, 1)),
    "masterpiece": selling(5, 5, 6),
    "capital": adding(("Vela", CREW, 4), ("Brisa", CREW, 4), ("Vela", WEAPONRY, 1)),
    "giant-killers": capturing(5),
}


def test_there_are_thirteen_goals():
    assert list(Table("goals").game[GoalsSettings].deck) == list(MOVES)
    assert len(MOVES) == 13


@pytest.mark.parametrize("goal", MOVES)
def test_a_goal_is_met_by_its_last_move_and_claimed_at_the_bell(goal):
    table = racing(goal)
    need = table.sees(goals_view).goals[0].condition.need
    *earlier, last = MOVES[goal]

    for move in earlier:
        move(table)
    assert progress(table) < need
    last(table)
    assert (progress(table), claimants(table)) == (need, ())
    ring(table)

    assert claimants(table) == ("blue",)
    assert table.sees(own_goals, BLUE).markers == 1


@pytest.mark.parametrize(("teams", "goals"), [(3, 5), (4, 6), (5, 7), (8, 7)])
def test_two_more_goals_than_teams_are_dealt_up_to_seven(teams, goals):
    table = Table("goals", team_count=teams).skip_to("goals", "dealt")

    assert len({goal.name for goal in table.sees(goals_view).goals}) == goals


def test_every_team_that_meets_a_goal_in_the_turn_gets_a_marker_and_it_closes():
    table = racing("masterpiece")

    sell(table, 6)
    sell(table, 20, "green")
    ring(table)
    assert (table.game[CurrentStep].stage, table.step) == ("goals", "claimed")
    sell(table, 30, "orange")
    ring(table)

    assert claimants(table) == ("blue", "green")
    assert table.sees(own_goals, "team:orange").markers == 0
    assert table.game[CurrentStep].stage == "invasions"


def test_the_opening_stickers_and_cards_as_dealt_count_for_nothing():
    table = Table("goals", modules={"goals": {"dealt": 13}}).skip_to("opening", "stickers")
    table.answer(BLUE, "stickers.place", [[table.planet("Monor"), WEAPONRY, 6]])

    table.skip_to("invasions", turn=1)

    assert table.sees(own_goals, BLUE).progress == (0,) * 13


def test_a_specialist_must_still_be_held_and_still_be_at_six():
    table = racing("armada")
    add(table, "Vela", SPACESHIPS, 3)
    add(table, "Brisa", SPACESHIPS, 3)

    table.given_owner("green", "Vela")
    assert progress(table) == 1
    table.given_cards(Brisa=(5, 3, 3, 3))
    assert progress(table) == 0


def test_a_captured_planet_is_not_a_home_planet():
    table = racing("capital").given_owner("blue", "Fenn")

    add(table, "Fenn", CREW, 5)

    assert progress(table) == 0


def test_the_room_sees_secret_progress_only_at_the_bell_and_public_progress_at_once():
    table = racing("robots", "giant-killers").given_cards(Vela=(9, 3, 3, 3), Fenn=(1, 4, 1, 1))
    before = plain(list(view(table.game, GREEN).values()))

    add(table, "Brisa", CREW, 2)
    assert plain(list(view(table.game, GREEN).values())) == before
    launch(table)
    roll(table, 1)
    assert [race[0] for race in table.sees(goal_race)] == [0, 4]
    ring(table)

    assert [race[0] for race in table.sees(goal_race)] == [2, 4]


def test_open_progress_shows_the_room_everything_at_once():
    table = racing("robots", settings={"open_progress": True})

    add(table, "Brisa", CREW, 2)

    assert table.sees(goal_race) == ((2, 0, 0, 0, 0),)


def test_a_scout_sees_two_cards_of_its_choice_as_they_were():
    table = racing().given_cards(Kiln=(1, 2, 3, 4))

    scout(table, "Kiln")
    with pytest.raises(Refusal):
        table.answer(BLUE, "goals.look", str(table.planet("Kiln")))
    table.answer(BLUE, "goals.look", str(table.planet("Halo")))
    table.given_cards(Kiln=(9, 9, 9, 9))

    assert [report.strengths for report in table.sees(spy_reports, BLUE)] == [(3, 3, 3, 3), (1, 2, 3, 4)]
    assert table.prompt(BLUE, "goals.look") is None
    assert table.sees(spy_reports, GREEN) == ()


def test_scouts_that_are_not_told_where_to_go_bring_back_cards_in_reach_by_the_bell():
    table = racing("spies")

    scout(table)
    ring(table)

    assert {report.planet for report in table.sees(spy_reports, BLUE)} == {
        table.planet("Fenn"),
        table.planet("Juniper"),
    }
    assert table.sees(goal_race)[0][0] == 2


def test_the_overseer_can_close_the_goals_early():
    table = racing("masterpiece")
    sell(table, 9)

    table.answer("overseer", "goals.close")
    ring(table)

    assert claimants(table) == ()
    assert table.prompt("overseer", "goals.close") is None


def test_closing_the_goals_during_their_introduction_goes_on_to_the_bell():
    table = Table("goals").skip_to("goals", "choose")

    table.answer("overseer", "goals.close")

    assert (table.game[CurrentStep].stage, table.sees(goals_view).worlds) == ("bell", ())


def test_closing_the_goals_keeps_a_world_already_chosen_and_gives_the_others_theirs():
    table = Table("goals").skip_to("goals", "choose")
    military = table.prompt(BLUE, "goals.keep").ask.options[0]
    table.answer(BLUE, "goals.keep", military.id)

    table.answer("overseer", "goals.close")

    worlds = table.sees(goals_view).worlds
    assert worlds[0].name == military.label
    assert [world.side for world in worlds] == ["military", *["peaceful"] * 4]


def correct_crew(table, count):
    card = {"strength0": 3, "strength1": 3, "strength2": count, "strength3": 3}
    table.answer("overseer", "corrections.card", {"planet": str(table.planet("Vela")), "reason": "Oops", **card})


def test_stickers_that_the_referee_adds_claim_no_goal():
    table = racing("robots")

    correct_crew(table, 7)
    assert progress(table) == 0
    correct_crew(table, 3)
    ring(table)

    assert (progress(table), claimants(table)) == (0, ())


def test_earned_stickers_that_the_referee_strikes_off_count_again_once_put_back():
    table = racing("robots")
    add(table, "Vela", CREW, 3)

    correct_crew(table, 4)
    assert progress(table) == 1
    correct_crew(table, 9)
    assert progress(table) == 3


def test_a_gift_that_is_handed_back_is_no_gain():
    table = racing("robots")
    decision = Decision(table.game, 0, Dice(""), BLUE)

    decision.emit(Added("blue", ((table.planet("Vela"), CREW, 4),), "alien-fleet"))

    assert progress(table.given(*decision.events)) == 0


@pytest.mark.parametrize(("world", "unpledged", "pledged"), [("arsenal", 12, 0), ("crown", 6, 3)])
def test_a_pledged_planet_earns_no_home_world_bonus(world, unpledged, pledged):
    table = racing(world=world, turns=[{"minutes": 5}, {"minutes": 5, "twist": "fidler"}])
    table.given_owner("blue", "Fenn").given_cards(Fenn=(1, 9, 1, 1), Okra=(5, 8, 5, 5)).skip_to("fidler", "pledge")

    def bonus():
        name = world_of(table.game, "blue").name
        return sum(line.amount for line in score_lines(table.game, "blue") if line.label.startswith(name))

    assert bonus() == unpledged
    table.answer(BLUE, "fidler.pledge", str(table.planet("Fenn")))
    table.skip_to("scoring")
    assert bonus() == pledged


@pytest.mark.parametrize(("scenario", "in_fights"), [("goals", True), ("fleet-campaign", False)])
def test_the_manual_lists_the_uses_of_a_marker_once(scenario, in_fights):
    points = sections(Table(scenario, modules={"goals": {}}).game)["goals"].points

    assert ["in a fight" in point for point in points if point.startswith("Spend it")] == [in_fights]


def test_undoing_a_placing_takes_its_progress_back_and_leaves_a_later_one():
    table = racing("robots")
    add(table, "Vela", CREW, 3)
    seq = len(table.history.entries) - 1
    add(table, "Fenn", CREW, 1, "green")

    table.revise(table.history.undo(seq))

    assert (progress(table), progress(table, GREEN)) == (0, 1)


def test_with_fleets_in_place_of_invasions_nothing_that_needs_an_invasion_is_dealt():
    table = Table("fleet-campaign", modules={"goals": {"dealt": 13}}).play_to("scoring")
    shown = table.sees(goals_view)

    assert len(shown.goals) == 11
    assert len(shown.worlds) == 5
    assert not any(table.sees(own_goals, f"team:{team}").world.needs_invasions for team in shown.racers)


def test_the_story_of_the_war_tells_who_claimed_what():
    table = racing("masterpiece")
    sell(table, 6)

    table.skip_to("scoring")

    chapter = next(chapter for chapter in CHAPTERS(table.game, (), None) if "goals" in chapter.title)
    assert "Turn 1: Blue claimed Masterpiece." in [deed.text for deed in chapter.deeds]
