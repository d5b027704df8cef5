import json

import pytest
from attrs import evolve

from spacequest.bots.autoplay import autoplay
from spacequest.bots.player import LocalView, choose
from spacequest.engine.codec import plain
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import next_expiry, prompts, seats, view
from spacequest.rules.cards.planets import Card
from spacequest.rules.cards.purse import Granted
from spacequest.rules.invasions.orders import routes
from spacequest.rules.map.board import holdings
from spacequest.rules.scoring import Scores, score_lines
from spacequest.rules.station.trade import BuildBought, Ledger
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.twists.goals.measures import measure, specialisms
from spacequest.twists.goals.race import GoalsDealt
from spacequest.twists.goals.record import Campaigning, Capture, Captured, Invaded, raised
from spacequest.twists.goals.scouting import ScoutsSent
from spacequest.twists.goals.settings import Condition
from spacequest.twists.goals.solo_campaign import career
from spacequest.twists.goals.solo_campaign.campaigns import CareerSoFar, SoloSettings, after_game
from spacequest.twists.goals.solo_campaign.career import Career
from spacequest.twists.goals.solo_campaign.views import lessons, workshop_view
from spacequest.twists.goals.solo_campaign.workshop import Bench
from spacequest.twists.goals.views import goals_view
from spacequest.twists.goals.worlds import WorldFounded
from tests.promises.test_secrets import played, vary_card
from tests.table import Table

PLAYER = "team:blue"
NEXT, BUILD = "solo-campaign.next", "solo-campaign.build"
GREAT, MILITARY, PEACEFUL, DISCOVERY = range(4)
CAMPAIGNS = Table("solo-campaign").game[SoloSettings].campaigns


def solo(**progress):
    """A game at its first workshop, with rivals who never attack."""
    campaigns = [plain(evolve(campaign, aggression=0.0)) for campaign in CAMPAIGNS]
    settings = {"campaigns": campaigns, "progress": {"campaign": 0, "with_goals": False, **progress}}
    return Table("solo-campaign", modules={"solo-campaign": settings}).play_to("solo-campaign", "build")


def idle(table, until):
    """The player builds nothing and stays at peace."""
    while not until(table.game):
        if table.prompt(PLAYER, NEXT):
            table.answer(PLAYER, NEXT)
        else:
            table.answer(PLAYER, "invasions.order", "peace")
    return table


def to_the_end(table):
    return idle(table, lambda game: game[CurrentStep].stage == "scoring")


def scoring(table, points):
    return table.given(Granted("blue", points - career.points(table.game), 99, "station"))


def met(table):
    return set(career.claimable(table.game))


@pytest.mark.parametrize("handicap", [0, 20])
@pytest.mark.parametrize(("victory", "points"), [(GREAT, 60), (MILITARY, 50), (PEACEFUL, 50), (DISCOVERY, 45)])
def test_outreach_asks_these_points_and_twenty_more_with_goals(victory, points, handicap):
    table = solo(with_goals=bool(handicap)).given(ScoutsSent("blue", 0)).given_cards(Vela=(1, 8, 1, 2))

    assert victory not in met(scoring(table, points + handicap - 1))
    assert victory in met(scoring(table, points + handicap))


def test_points_alone_win_only_great_and_peaceful_and_one_invasion_spoils_peaceful():
    table = solo()
    strongest = dict.fromkeys(("Ardent", "Brisa", "Monor", "Tethys", "Vela"), (3, 7, 1, 1))

    assert met(scoring(table.given_cards(**strongest), 99)) == {GREAT, PEACEFUL}
    assert met(table.given(Invaded("blue"))) == {GREAT}


def test_a_game_lasts_seven_turns_and_the_player_marks_one_of_the_victories_met():
    table = to_the_end(scoring(solo(), 60))
    assert table.game[Turn].number == 7
    with pytest.raises(Refusal):
        table.answer(PLAYER, "solo-campaign.claim", str(DISCOVERY))

    table.answer(PLAYER, "solo-campaign.claim", str(PEACEFUL))

    assert table.game[Career].verdict.progress.won == (PEACEFUL,)
    assert table.game[Scores].finished


def test_a_victory_cannot_be_used_twice_and_one_failure_ends_the_campaign():
    table = to_the_end(scoring(solo(won=[GREAT, DISCOVERY], run=2).given(Invaded("blue")), 60))

    verdict = table.game[Career].verdict
    assert (verdict.victory, verdict.progress.campaign, verdict.progress.won, verdict.progress.run) == (
        None,
        None,
        (),
        0,
    )


def won_campaign(progress, number):
    progress = evolve(progress, campaign=number)
    for victory in range(4):
        assert progress.campaign == number
        progress = after_game(progress, CAMPAIGNS, victory, 100)
    return progress


@pytest.mark.parametrize(("order", "champion"), [((0, 1, 2, 3, 4), True), ((1, 0, 2, 3, 4), False)])
def test_the_challenge_is_all_five_campaigns_in_order(order, champion):
    progress = CareerSoFar()

    for number in order:
        progress = won_campaign(progress, number)

    assert (progress.completed, progress.champion, progress.games) == ((0, 1, 2, 3, 4), champion, 20)


def test_a_loss_starts_the_challenge_again_but_keeps_the_campaigns_won():
    progress = after_game(evolve(won_campaign(CareerSoFar(), 0), campaign=1), CAMPAIGNS, None, 10)

    assert (progress.completed, progress.run, progress.best) == ((0,), 0, 100)


def test_the_later_campaigns_keep_what_the_source_says_of_them():
    names = [[victory.name for victory in campaign.victories] for campaign in CAMPAIGNS]

    assert [len(set(victories)) for victories in names] == [4] * 5
    assert ("Industrial" in names[1], "Diverse" in names[2], "Production" in names[4]) == (True, True, True)
    assert sum(victory.ignores_home_world for campaign in CAMPAIGNS for victory in campaign.victories) == 3


def test_a_capture_that_the_home_world_decided_does_not_count_towards_conquest():
    table = solo(campaign=1).given(*(Captured("blue", Capture(n, 5, helped)) for n, helped in enumerate((True, False))))

    assert career.reached(table.game, CAMPAIGNS[1].victories[2]) == 1


def test_a_capture_is_the_home_worlds_doing_only_when_its_bonus_made_the_difference():
    reached = []
    for defence in (3, 2):
        table = solo(campaign=1).given(WorldFounded("blue", "spearhead"))
        table.answer(PLAYER, NEXT)
        table.given_cards(Vela=(3, 3, 3, 3), Fenn=(defence,) * 4)
        table.answer(PLAYER, "invasions.order", f"{table.planet('Vela')}>{table.planet('Fenn')}")
        table.answer("overseer", "invasions.face", 1)
        reached.append((table.owner("Fenn"), career.reached(table.game, CAMPAIGNS[1].victories[2])))

    assert reached == [("blue", 0), ("blue", 1)]


def test_the_home_worlds_share_of_the_profit_does_not_count_towards_merchant():
    table = solo(campaign=2).given(WorldFounded("blue", "workshop"), BuildBought("blue", "robot", 6, 1))

    assert career.reached(table.game, CAMPAIGNS[2].victories[2]) == 5


def test_the_station_pays_by_the_die_for_three_builds_a_turn():
    table = solo()

    for _ in range(3):
        table.answer(PLAYER, BUILD, "kit")

    pays = [table.game[SoloSettings].pays["kit"][build.face - 1] for build in table.game[Bench, "blue"].builds]
    assert career.points(table.game) == sum(pays) - 3 * 2
    assert [trade.amount for trade in table.game[Ledger, "blue"].trades[1::2]] == pays
    assert table.prompt(PLAYER, BUILD) is table.prompt(PLAYER, "station.order") is None


def test_junk_is_not_paid_for_with_the_starting_stickers_and_the_build_names_what_paid():
    settings = {"pays": {"box": [0] * 6}, "progress": {"campaign": 0, "with_goals": False}}
    table = Table("solo-campaign", modules={"solo-campaign": settings}).play_to("opening", "stickers")
    behind = min(set(holdings(table.game, "blue")) - {source for source, _ in routes(table.game, "blue")})
    table.answer(PLAYER, "stickers.place", [[behind, 0, 6]])
    before = idle(table, lambda game: game[Turn].number).game

    table.answer(PLAYER, BUILD, "box")

    (build,) = table.sees(workshop_view, PLAYER).builds
    assert table.game[Card, behind].strengths[0] == before[Card, behind].strengths[0]
    assert sum(count for *_, count in build.lost) == 4
    for planet, row, count in build.lost:
        assert table.game[Card, planet].strengths[row] == before[Card, planet].strengths[row] - count


def test_the_starting_stickers_make_a_specialist():
    settings = {"progress": {"campaign": 1, "with_goals": False}}
    table = Table("solo-campaign", modules={"solo-campaign": settings}).play_to("opening", "stickers")

    table.answer(PLAYER, "stickers.place", [[table.planet("Monor"), 1, 6]])

    assert measure(idle(table, lambda game: game[Turn].number).game, "blue", Condition("specialists", 1)) == 1


def test_a_correction_is_no_capture_no_invasion_and_no_specialist():
    table = solo()
    before = table.game[Campaigning, "blue"]
    card = {f"strength{row}": 9 for row in range(4)}
    untouched = set(holdings(table.game, "blue")) - {planet for planet, *_ in raised(table.game, "blue")}
    specialists = specialisms(table.game, "blue")

    table.answer("overseer", "corrections.owner", {"planet": str(table.planet("Fenn")), "team": "blue", "reason": "?"})
    table.answer("overseer", "corrections.card", {"planet": str(min(untouched)), "reason": "?", **card})

    assert (table.owner("Fenn"), table.game[Card, min(untouched)].total) == ("blue", 36)
    assert (table.game[Campaigning, "blue"], specialisms(table.game, "blue")) == (before, specialists)


def test_the_lessons_can_be_read_in_any_game_and_that_on_goals_only_with_goals():
    plainly, with_goals = (solo(with_goals=on, games=3).sees(lessons, PLAYER) for on in (False, True))

    assert [lesson.headline for lesson in plainly] == ["Stickers are everything", "How to invade", "Build to grow"]
    assert "Or keep it, and score 5." in with_goals[3].points


@pytest.mark.parametrize("order", [list, reversed])
def test_the_bot_builds_before_it_moves_on_whichever_prompt_it_meets_first(order):
    game = solo().game

    prompt, _ = choose(order(prompts(game, PLAYER).values()), LocalView(game, PLAYER, 0), Dice("1"))

    assert prompt.key == BUILD


def test_three_goals_are_dealt_and_none_without_the_option():
    assert [len(solo(with_goals=on).sees(goals_view).goals) for on in (True, False)] == [3, 0]


def test_three_goals_lapse_after_turns_five_six_and_three():
    table = to_the_end(solo(with_goals=True).given(GoalsDealt(("builder", "empire", "traders", "spies"))))

    assert [goal.closed_in for goal in table.sees(goals_view).goals] == [5, 6, 3, None]


@pytest.mark.parametrize(("weaponry", "scores"), [(6, False), (7, True)])
def test_the_arsenals_mark_to_beat_is_the_turn_number(weaponry, scores):
    table = to_the_end(solo().given(WorldFounded("blue", "arsenal")))

    table.given_cards(**dict.fromkeys(("Ardent", "Brisa", "Monor", "Tethys", "Vela"), (1, weaponry, 1, 1)))

    assert (len(score_lines(table.game, "blue")) > 1) == scores


def test_giving_up_is_a_loss_whatever_the_points():
    table = scoring(solo(), 200)

    table.answer(PLAYER, "solo-campaign.give-up")

    assert (table.game[Career].verdict.victory, table.game[Scores].finished) == (None, True)


@pytest.mark.parametrize("campaign", [0, 4])
def test_the_player_is_never_timed_never_kept_waiting_and_never_told_the_plot(campaign):
    table = Table("solo-campaign", modules={"solo-campaign": {"progress": {"campaign": campaign}}})
    seen = set()

    for entry in autoplay(table.history, Dice("player")):
        game = table.game
        seen |= {json.dumps(plain(section)).lower() for section in view(game, PLAYER).values()}
        assert entry.seat == PLAYER
        assert next_expiry(game) is None
        for seat in seats(game).keys() - {PLAYER}:
            assert game[Turn].number == 0 or not choose(
                prompts(game, seat).values(), LocalView(game, seat, 0), Dice("")
            )

    assert table.game[Scores].finished
    assert [word for word in ("fidler", "simon", "asteroid", "alien", "earth", "pledge") if word in "".join(seen)] == []


def test_a_teams_card_changes_no_byte_for_anyone_else_until_it_is_shown():
    history, dice = played("solo-campaign", "quick"), Dice("cards")

    pairs = [vary_card(history, seq, dice, horizon=12) for seq in range(1, len(history.entries), 4)]

    assert sum(pair.comparisons for pair in pairs if pair) > 50
