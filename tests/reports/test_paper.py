import re

import pytest
from attrs import evolve

from spacequest.engine.history import History
from spacequest.engine.parts import PARTS
from spacequest.engine.words import PLACEHOLDER
from spacequest.reports.paper import SHEETS, print_sheet
from spacequest.rules.cards.planets import Card
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.map.board import Atlas, Board
from spacequest.rules.setup import Dealt, new_game
from spacequest.scenario.load import bundled
from spacequest.settings import TurnPlan
from spacequest.stages.conditions import CONDITIONAL
from spacequest.stages.teams import team_name
from tests.reports.games import HEBREW, MARKUP, awkward_teams, played, text_of
from tests.table import Table, scenario_with

PUBLIC = [sheet for sheet in SHEETS.values() if not sheet.name.startswith("secret")]
PLOT = re.compile(r"asteroid|\baliens?\b|fidler|pledge|\bvote|envoy|counter-force|earth|twist|crystal rush|warp", re.I)


def read(name, game, now=0):
    return text_of(print_sheet(SHEETS[name], game, now))


@pytest.mark.parametrize("name", bundled())
def test_the_public_sheets_are_the_same_whatever_the_plot(name):
    scenario = scenario_with(name)
    game = new_game(scenario, "1").game
    announced = {module: table for module, table in scenario.modules.items() if PARTS[module].on_show(game)}
    plotless = evolve(scenario, title="Other", blurb="Other", turns=(TurnPlan(5),), modules=announced)
    same_cards = Dealt(tuple(game[Card, planet].strengths for planet in range(len(game[Atlas].names))))
    other = same_cards.apply(new_game(plotless, "1").game)

    for sheet in PUBLIC:
        page = print_sheet(sheet, game)
        assert page == print_sheet(sheet, other)
        # Every team has an envoy from turn 1, so the job's title gives nothing away.
        words = re.sub(r"base64,[^)]*|sha256-[^;]*|<th>Envoy</th>", "", page.decode())
        assert scenario.solo or not PLOT.search(words), sheet.name


@pytest.mark.parametrize("name", bundled())
def test_the_script_has_every_line_of_every_twist_and_module(name):
    scenario = scenario_with(name)

    script = read("secret-script", new_game(scenario, "1").game)

    parts = (scenario.script.get(part, {}) for part in (*scenario.extras, "bell", "scoring"))
    readings = () if scenario.rules.cards == "paper" else ("collected", "sizes", "turn-over", "tally")
    # No bundled scenario has goals without card invasions.
    beats = [beat for steps in parts for step, beat in steps.items() if step not in ("short-rules", *readings)]
    for line in (line for beat in beats for line in (beat.say, beat.note, beat.keeper, *beat.points)):
        always = CONDITIONAL.sub("{}", line)
        assert all(" ".join(words.split()) in script for words in PLACEHOLDER.split(always)[::2]), line
    assert "{" not in script


def test_the_script_leaves_out_what_the_scenario_does_not_play_and_fills_in_what_is_known():
    game = Table(turns=[{"minutes": 5, "twist": "asteroid"}], twists={"asteroid": {"reward": 11}}).game

    script = read("secret-script", game)

    assert "11 stickers" in script and "I am Helen" in script
    assert "counter-force" not in script


def test_the_manual_and_the_price_list_follow_the_house_rules():
    stall = {"materials": [{"id": "wool", "name": "Wool", "price": 9, "stock": 4}]}
    game = Table(rules={"defender_captures": "on-six", "extra_stickers": 13}, station=stall).game

    assert "higher on a 6, it takes the attacking planet" in read("leaders-manual", game)
    assert "13 extra stickers" in read("leaders-manual", game)
    assert "Wool only 4" in read("price-list", game)


def test_the_manual_promises_neither_0_seconds_nor_0_stickers():
    manual = read("leaders-manual", Table(rules={"planning_seconds": 0, "extra_stickers": 0}).game)

    assert "You get time to plan" in manual and "extra sticker" not in manual


def test_each_card_has_a_dot_for_every_sticker_and_goes_to_its_present_owner():
    game = Table().given_owner("green", "Monor").given_cards(Monor=(25, 3, 2, 1)).game

    blue, green = print_sheet(SHEETS["planet-cards"], game).decode().split('class="page tiles"')[1:3]

    assert "Monor" not in blue and blue.count('class="dot"') == 48
    assert green.count('class="dot"') == 60 + 17 + 6 and ">+8<" in green


def test_the_state_sheet_has_the_clock_the_fight_the_order_of_play_and_every_card():
    table = Table().play_to("invasions", "attack", turn=8)
    game = table.game

    sheet = read("secret-state", game, table.now)

    assert re.search(r"turn 8 of 9, with \d:\d\d on the clock\. The Station is shut\. The accelerator is gone", sheet)
    assert "The die is still to be rolled" in sheet and "The keeper takes over" in sheet
    assert f"The next round of invasions goes {team_name(game, game[OrderOfPlay].order[1])}" in sheet
    for planet, name in enumerate(game[Atlas].names):
        owner, strengths = team_name(game, game[Board].owners[planet]), " ".join(map(str, game[Card, planet].strengths))
        assert re.search(f"{name} . {owner} {strengths} ", sheet)


def test_the_state_sheet_prints_before_the_first_bell_and_after_the_last():
    assert "The first bell has not rung" in read("secret-state", Table().game)
    assert "The war is over" in read("secret-state", played().game)


def test_the_classic_twists_have_ballots_and_rules_for_paper():
    game = Table().game

    assert read("secret-ballots", game).count("Who should be thrown off?") == 20
    assert "Which planet will you send?" in read("secret-ballots", game)
    assert "Only 3 of the teams can mine it" in read("secret-script", game)


def test_names_stay_text_and_no_sheet_asks_for_another_file():
    game = Table(**awkward_teams(3)).play_to("invasions", "attack").game

    for sheet in SHEETS.values():
        page = print_sheet(sheet, game).decode()
        assert not re.search(r'<b>["x]|</?script|(src|href)="(?!data:)|url\((?!data:)', page), sheet.name
    assert MARKUP in read("map", game)
    assert f"<bdi>{HEBREW}</bdi>" in print_sheet(SHEETS["secret-state"], game).decode()


def test_a_hebrew_strength_keeps_its_own_number_on_the_state_sheet():
    game = Table(rules={"strengths": ["ספינות", "נשק", "צוות", "מדע"]}).skip_to("alien-fleet", "launched").game

    assert re.search("\u2068ספינות\u2069 0.{,6}\u2068נשק\u2069 0", print_sheet(SHEETS["secret-state"], game).decode())


@pytest.mark.long
@pytest.mark.parametrize("name", bundled())
def test_the_state_sheet_prints_at_any_point_of_any_scenario(name):
    entries = played(name).in_force()
    heading = "Every planet" if name == "paper-cards" else "Every card"
    for length in range(len(entries), 0, -len(entries) // 60):
        assert heading in read("secret-state", History("1", entries[:length]).game)


def test_the_rota_goes_once_round_each_crew_and_a_merged_team_is_off_the_sheets():
    table = Table()
    table.answer("overseer", "teams.merge", {"team": "green", "into": "blue"})
    crew = [MARKUP, HEBREW, "Ann"]
    page = print_sheet(SHEETS["rota"], table.game, crews={"blue": crew})
    assert text_of(page).count(MARKUP) == 7, "each child has each job once"
    assert "No. 10" in text_of(page) and "Green" not in text_of(page)
    assert "Blue" in read("secret-state", table.game)
