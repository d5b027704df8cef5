import pytest

from spacequest.bots.autoplay import play_out
from spacequest.engine.seats import OVERSEER
from spacequest.reports.chronicle import chronicle
from spacequest.reports.honours import PROMISED, core_chapter, one_each
from spacequest.reports.story import tell
from spacequest.rules.invasions.fights import Resolved
from spacequest.rules.map.board import Atlas, Board
from spacequest.rules.scoring import Scores
from spacequest.rules.telling.debrief import Award
from spacequest.scenario.load import bundled
from tests.reports.games import played
from tests.table import Table, scenario_with


def assert_each_team_has_its_own_award(story):
    assert [award.team for award in story.awards] == [team.id for team in story.setting.teams]
    titles = [award.title for award in story.awards if award.merit < PROMISED]
    assert len(set(titles)) == len(titles)


def test_the_time_lapse_runs_from_the_home_clusters_to_the_final_map_through_every_fight():
    history = played()

    moments = tell(history.in_force()).moments

    assert (moments[0].owners, moments[-1].owners) == (history.game[Atlas].homes, history.game[Board].owners)
    fights = sum(isinstance(happened, Resolved) for entry in history.entries for happened in entry.events)
    assert sum(moment.route is not None for moment in moments) == fights
    assert (moments[0].accelerator, moments[-1].accelerator) == (True, False)


def test_fortunes_start_level_and_end_at_the_scores():
    history = played()

    reckonings = tell(history.in_force()).reckonings

    assert [reckoning.label for reckoning in reckonings] == ["Start", *"123456789"]
    assert set(reckonings[0].scores.values()) == {66}
    assert reckonings[-1].scores == {standing.team: standing.score for standing in history.game[Scores].standings}


def test_the_classic_story_tells_of_votes_gifts_the_rigged_fight_and_pledges_in_that_order():
    story = tell(played().in_force())

    told = " ".join(deed.text for chapter in story.chapters for deed in chapter.deeds)
    places = [told.index(words) for words in ("took", "voted against", "gave", "rigged", "pledged")]
    assert places == sorted(places)
    assert any(team.name in question for team in story.setting.teams for question in story.questions)


def test_what_was_undone_is_not_in_the_story():
    table = Table().skip_to("invasions")
    before = tell(table.history.in_force())
    table.answer(OVERSEER, "corrections.owner", {"planet": "0", "team": "green", "reason": "A slip"})
    assert tell(table.history.in_force()).moments[-1].owners[0] == "green"

    table.revise(table.history.undo(len(table.history.entries) - 1))

    assert tell(table.history.in_force()) == before


@pytest.mark.parametrize("teams", [3, 8])
def test_a_game_in_which_nothing_has_happened_has_a_story_and_awards(teams):
    story = tell(Table(team_count=teams).history.in_force())

    assert story.ending == "The war is not over yet."
    assert story.questions
    assert_each_team_has_its_own_award(story)


@pytest.mark.parametrize(("teams", "seed"), [(3, "1"), (5, "2"), (8, "3")])
def test_every_team_gets_an_award_of_its_own(teams, seed):
    assert_each_team_has_its_own_award(tell(play_out(scenario_with(team_count=teams), seed).in_force()))


@pytest.mark.long
@pytest.mark.parametrize("scenario", bundled())
def test_every_scenario_has_a_story_at_any_point(scenario):
    for seed in "123":
        entries = play_out(scenario_with(scenario), seed).in_force()
        for length in range(len(entries), 0, -len(entries) // 40):
            assert_each_team_has_its_own_award(tell(entries[:length]))


def test_the_stronger_claim_takes_a_title_unless_the_rules_promise_it_to_both():
    claims = [Award("blue", "Wall", "", 40), Award("green", "Wall", "", 50), Award("blue", "Spies", "", 10)]
    assert {team: award.title for team, award in one_each(claims).items()} == {"green": "Wall", "blue": "Spies"}

    promised = [Award(team, "Sacrifice", "", PROMISED) for team in ("blue", "green")]
    assert list(one_each(claims + promised).values()) == promised


def correct(table, planet, team):
    table.answer(OVERSEER, "corrections.owner", {"planet": str(table.planet(planet)), "team": team, "reason": "Oops"})


def correct_card(table, planet, *strengths):
    rows = {f"strength{row}": count for row, count in enumerate(strengths)}
    table.answer(OVERSEER, "corrections.card", {"planet": str(table.planet(planet)), "reason": "Oops", **rows})


def test_corrections_that_are_taken_back_change_nothing_in_the_story_even_across_a_bell():
    plain, corrected = Table().skip_to("bell", "next", 1), Table().skip_to("bell", "next", 1)
    card = corrected.card("Monor")

    correct(corrected, "Ember", "green")
    correct_card(corrected, "Monor", 1, 1, 1, 9)
    corrected.skip_to("bell", "next", 2)
    correct(corrected, "Ember", "orange")
    correct_card(corrected, "Monor", *card)

    assert tell(corrected.history.in_force()) == tell(plain.skip_to("bell", "next", 2).history.in_force())


def test_a_planet_given_by_a_correction_was_neither_taken_nor_held_from_the_first():
    table = Table().skip_to("bell", "next", 1).given_cards(Ember=(9, 9, 9, 9))

    correct(table, "Ember", "green")

    story = tell(table.history.in_force())
    assert story.chapters[0].deeds[1].text == "Green took no planets. They lost none. They hold 6."
    assert (story.awards[1].title, story.awards[1].reason) == (
        "The Guardians of Ember",
        "Held it at the end. It has 36 stickers.",
    )


def test_no_team_is_the_guardian_of_the_planet_it_pledged():
    table = Table().skip_to("fidler", "pledge").given_cards(Halo=(9, 9, 9, 9), Pearl=(8, 8, 8, 8))
    table.answer("team:white", "fidler.pledge", str(table.planet("Halo")))

    awards = core_chapter(chronicle(table.skip_to("scoring").history.in_force())).awards

    assert [award.title for award in awards if award.team == "white"] == ["The Guardians of Pearl"]


@pytest.mark.parametrize(("invades", "question"), [(False, "Nobody invaded anyone."), (True, "No invasion took")])
def test_invasions_that_all_fail_are_not_called_peace(invades, question):
    table = Table(turns=[{"minutes": 5}]).given_cards(Nyx=(99, 99, 99, 99)).skip_to("invasions", "plan")
    if invades:
        table.answer("team:blue", "invasions.order", f"{table.planet('Ardent')}>{table.planet('Nyx')}")

    questions = tell(table.skip_to("scoring").history.in_force()).questions

    assert sum(asked.startswith(question) for asked in questions) == 1


def test_a_pledge_that_others_matched_is_not_called_the_biggest():
    table = Table(turns=[{"minutes": 5, "twist": "fidler"}]).skip_to("fidler")
    table.given_cards(**dict.fromkeys(table.game[Atlas].names, (3, 3, 3, 3))).skip_to("scoring")

    awards = tell(table.history.in_force()).awards

    assert "Pledged 12 stickers. Nobody pledged more." in [award.reason for award in awards]


def test_no_action_is_called_next_in_the_history():
    assert "Next" not in {entry.label for entry in Table("festival").skip_to("scoring").history.entries}
