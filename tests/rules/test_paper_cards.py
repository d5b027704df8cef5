"""On paper cards the laptop holds no numbers. It asks for those that a moment needs, and says what changes hands."""

import pytest

from spacequest.bots.autoplay import play_out
from spacequest.bots.paper import on_screen, play_on_paper
from spacequest.engine.codec import plain
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import COORDINATOR, OVERSEER, STATION
from spacequest.engine.views import prompts, seats, view
from spacequest.hall.differences import differences
from spacequest.reports.paper import SHEETS, print_sheet, sheets_for
from spacequest.reports.story import tell
from spacequest.rules.cards.paper import handovers, to_hand_over
from spacequest.rules.cards.readings import READ
from spacequest.rules.invasions.fights import fight
from spacequest.rules.invasions.orders import OrderOfPlay, options
from spacequest.rules.map.board import Board, planet_name
from spacequest.rules.scoring import Scores
from spacequest.rules.setup import new_game
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import War
from spacequest.stages.teams import team_name
from spacequest.twists.alien_fleet.threat import Threat
from spacequest.twists.fidler.pledges import Assault
from spacequest.twists.fidler.strength import Fortress
from tests.reports.games import text_of
from tests.table import Table, scenario_with

PAPER = "paper-cards"


def read(table, *numbers, seat=OVERSEER):
    return table.answer(seat, READ, {f"n{at}": number for at, number in enumerate(numbers)})


def at_a_fight(face):
    table = Table(PAPER).skip_to("invasions", "called")
    team = table.game[OrderOfPlay].team
    table.answer(f"team:{team}", "invasions.order", next(iter(options(table.game, team))))
    table.answer(COORDINATOR, "invasions.face", face)
    return table


def result(history):
    game = history.game
    places = [(standing.team, standing.place, standing.score) for standing in game[Scores].standings]
    return game[War].outcome, places, game[Board], game[Threat].force, game[Fortress], game[Assault].total


def check_equal(seed, name=PAPER, **changes):
    scenario = scenario_with(name, **changes)
    paper = play_on_paper(scenario, seed)
    assert paper.game[Scores].finished and any(entry.prompt == READ for entry in paper.entries)
    assert result(paper) == result(play_out(on_screen(scenario), seed))
    return paper.game[War].outcome


def test_a_paper_game_ends_as_the_same_game_does_on_screen():
    appeals = {"twists": {"fidler": {"after_shortfall": "appeal"}}, "rules": {"defender_captures": "always"}}
    outcomes = {check_equal(seed) for seed in "123"} | {check_equal("4", team_count=8, **appeals)}

    assert outcomes == {"saved", "lost"}


def test_so_does_one_with_surprises():
    assert check_equal("2", "on-your-feet", rules={"cards": "paper"}) == "ended"


@pytest.mark.long
@pytest.mark.parametrize("teams", [3, 5, 8])
def test_many_more_games_end_alike(teams):
    for seed in range(30):
        check_equal(str(seed), team_count=teams)


def test_no_seat_can_tell_how_the_cards_were_dealt_and_no_tablet_has_cards_or_a_shop():
    one, other = (Table(PAPER, seed).skip_to("bell") for seed in "12")
    trading = Table(PAPER).skip_to("invasions").game

    for seat in seats(one.game):
        assert plain(view(one.game, seat)) == plain(view(other.game, seat))
    assert not {"account", "prices", "?station.order", "?stickers.place"} & view(trading, "team:blue").keys()
    assert {key.partition("/")[0] for key in prompts(trading, STATION)} == {"station.note"}
    assert view(trading, "team:blue")["hand"].cards == ()
    assert "corrections.card" not in prompts(trading, OVERSEER)


def test_the_two_numbers_are_read_after_the_die_and_the_loser_hands_over_its_card():
    table = at_a_fight(2)
    duel = fight(table.game)
    attacker, defender = (team_name(table.game, side.team) for side in (duel.attacker, duel.defender))
    assert [field.title for field in table.prompt(COORDINATOR, READ).ask.fields] == [
        f"{attacker}: Weaponry on {duel.attacker.name}",
        f"{defender}: Weaponry on {duel.defender.name}",
    ]
    assert not table.prompt(OVERSEER, NEXT)

    read(table, 7, 6, seat=COORDINATOR)

    handover = f"{defender} hand the {duel.defender.name} card to {attacker}"
    assert table.owner(duel.defender.name) == duel.attacker.team
    assert table.sees(handovers) == table.sees(to_hand_over, OVERSEER).now == (handover,)
    table.next()
    assert (table.sees(handovers), table.sees(to_hand_over, OVERSEER).before) == (None, (handover,))


def test_with_a_five_nothing_picks_for_the_team_and_it_names_its_strength_before_any_number():
    table = at_a_fight(5)
    table.wait(600)
    assert table.step == "choose" and not table.prompt(OVERSEER, NEXT) and not table.prompt(OVERSEER, READ)
    assert {option.detail for option in table.prompt(OVERSEER, "invasions.pick").ask.options} == {""}

    table.answer(OVERSEER, "invasions.pick", "3")
    entry = read(table, 4, 4)

    assert table.step == "held" and "Technology, 4 against 4" in entry.label


def test_fixing_a_reading_keeps_what_followed_and_says_which_card_goes_back():
    table = at_a_fight(1)
    duel = fight(table.game)
    read(table, 8, 3)
    slip = len(table.history.entries) - 1
    table.answer(OVERSEER, "fairness.relief", {"team": "blue", "count": 2})

    fix = table.history.fix(slip, {"n0": 2, "n1": 3})

    attacker, defender = (team_name(table.game, side.team) for side in (duel.attacker, duel.defender))
    back = f"{attacker} hand the {planet_name(table.game, duel.defender.planet)} card to {defender}"
    assert (fix.lost, differences(table.game, fix.game).handovers) == ((), (back,))


def test_stickers_are_handed_out_by_staff_and_taken_back_after_an_undo_and_relief_is_quiet():
    table = Table(PAPER).skip_to("opening", "stickers")
    assert table.sees(handovers) == ("Hand every team 6 stickers",)

    table.answer(OVERSEER, "fairness.relief", {"team": "blue", "count": 5})

    assert table.sees(to_hand_over, COORDINATOR).now[-1] == "Hand Blue 5 stickers"
    assert table.sees(handovers) == ("Hand every team 6 stickers",)
    undo = table.history.undo(len(table.history.entries) - 1)
    assert differences(table.game, undo.game).handovers == ("Take 5 stickers from Blue",)


def test_the_strength_comes_from_the_weakest_and_best_cards_which_no_player_is_shown():
    one, other = (Table(PAPER).play_to("fidler", "sizes") for _ in range(2))

    read(one, *[10, 30] * 5)
    read(other, *[20, 12] * 5)

    assert (one.game[Fortress].strength, other.game[Fortress].strength) == (100, 84)
    for seat in seats(one.game).keys() - {OVERSEER}:
        assert plain(view(one.game, seat)) == plain(view(other.game, seat))


def test_a_fixed_strength_needs_no_reading():
    table = Table(PAPER, twists={"fidler": {"fixed_strength": 70}}).play_to("fidler", "plea")

    table.next()

    assert (table.step, table.game[Fortress].strength) == ("pledge", 70)


def test_the_story_tells_only_what_was_entered():
    table = Table(PAPER).skip_to("invasions")
    table.answer(STATION, "station.note/blue", "robot")
    assert tell(table.history.in_force()).standings == ()

    table.play_to("scoring", "tally")
    read(table, 50, 40, 30, 20, 10)
    story = tell(table.history.in_force())

    assert [standing.score for standing in story.standings] == [50, 40, 30, 20, 10]
    assert {sum(reckoning.scores.values()) for reckoning in story.reckonings} == {25}
    told = [deed.text for chapter in story.chapters for deed in chapter.deeds] + [a.reason for a in story.awards]
    assert not [line for line in told if "Sold" in line or "gave nothing" in line or " 0 stickers" in line]
    assert any("Only they know who gave what" in line for line in told)


def test_cards_are_printed_blank_and_only_the_dealing_sheet_has_the_deal():
    one, other = (new_game(scenario_with(PAPER), seed).game for seed in "12")
    monor = text_of(print_sheet(SHEETS["secret-dealing"], one)).partition("Monor")[2]

    assert monor.split()[:5] == ["5", "3", "2", "2", "12"]
    assert b'class="dot"' not in print_sheet(SHEETS["planet-cards"], one)
    differing = [n for n, sheet in sheets_for(one).items() if print_sheet(sheet, one) != print_sheet(sheet, other)]
    assert differing == ["secret-dealing"]
    assert "secret-dealing" not in sheets_for(Table().game)


@pytest.mark.parametrize(("name", "reason"), [("goals", "read the numbers"), ("fleet-campaign", "by the numbers")])
def test_a_module_that_needs_the_cards_is_refused_with_its_reason(name, reason):
    with pytest.raises(Refusal, match=f"cannot be played on paper cards.*{reason}"):
        scenario_with(name, rules={"cards": "paper"})
