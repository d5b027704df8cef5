"""Lines that follow the running order."""

import re
from functools import cache

import pytest
from attrs import astuple

from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.reports.script import sections
from spacequest.reports.story import tell
from spacequest.rules.scoring import Scores
from spacequest.rules.station.trade import Station
from spacequest.rules.telling.news import room_news
from spacequest.stages.conditions import step_words
from spacequest.stages.cues import line, scene
from spacequest.stages.flow import CurrentStep
from spacequest.stages.schedule import preview_fit
from tests.table import Table, scenario_with

BLOCKS = (
    [{"minutes": 7}],
    [{"minutes": 7, "invasions": False}],
    *([{"minutes": 7, "twist": twist}] for twist in ("asteroid", "fleet-battle", "crystal-rush")),
    [{"minutes": 6, "twist": "alien-fleet"}, {"minutes": 7}, {"minutes": 4}],
)


def told(table, cut_at=None):
    """Each step to the end: its stage, all its words, and whether the Station was shut."""
    steps = []
    while not table.game[Scores].finished:
        plan = len(steps) == cut_at and table.prompt("overseer", "schedule.fit") and preview_fit(table.game, 25, 0)
        if plan and plan.changes:
            table.answer("overseer", "schedule.fit", {"minutes": plan.minutes, "at": plan.at})
        steps.append(
            (table.game[CurrentStep].stage, str(astuple(step_words(table.game))), table.game[Station].doors == "shut")
        )
        table.next()
    return steps


def assert_true(steps, since=0):
    """What is said of the future is checked only `since` the last change of plan."""
    stages = [stage for stage, _, _ in steps]
    for at, (stage, words, shut) in enumerate(steps):
        past, future = stages[:at], stages[at:]
        assert not re.search(r"\{(if |else|end)", words)
        if stage == "fidler" and re.search("wreck|flagship|alien", words):
            assert "alien-fleet" in past, words
        if re.search("table again|new envoy", words):
            assert ({"asteroid", "alien-fleet"} - {stage}) & set(past), words
        assert not (shut and "keep trading" in words)
        if at >= since and re.search("Back to the war|war goes on", words):
            assert {"invasions", "fleet-campaign"} & set(future), words
        if at >= since and "You will need it" in words:
            assert "fidler" in future


@pytest.mark.parametrize("name", ["classic", "short", "gentle", "salvage"])
def test_a_bundled_scenario_says_nothing_false(name):
    assert_true(told(Table(name)))


@pytest.mark.parametrize("seed", [*range(12), *(pytest.param(n, marks=pytest.mark.long) for n in range(12, 300))])
def test_no_running_order_makes_a_line_false_even_when_it_is_cut_in_play(seed):
    dice = Dice(str(seed))
    turns = [turn for block in dice.shuffled(BLOCKS)[: dice.between(1, 4)] for turn in block]
    turns += [{"minutes": 8, "twist": "fidler"}] * dice.chance(0.7)
    modules = {name: {} for name in ("goals", "salvage") if dice.chance(0.3)}
    cut_at = dice.between(0, 40) if dice.chance(0.5) else None

    steps = told(Table(dice.pick(["classic", "gentle", "fleet-campaign"]), turns=turns, modules=modules), cut_at)

    assert_true(steps, cut_at or 0)


@cache
def finale(*twists):
    turns = [turn for twist in twists for turn in ({"minutes": 5, "twist": twist}, {"minutes": 5}, {"minutes": 5})]
    return Table(turns=[*turns, {"minutes": 5, "twist": "fidler"}]).skip_to("fidler")


def test_the_finale_opens_on_the_wreck_only_after_the_aliens():
    assert finale("alien-fleet").sees(scene).headline == "Made on Earth"
    assert finale().sees(scene).headline == "A warning from Earth"
    assert "radio" in finale().sees(line, "overseer").say


@pytest.mark.parametrize(("name", "button"), [("classic", "Back to the war"), ("short", "Let them build")])
def test_the_room_goes_back_to_the_war_only_if_an_invasion_is_left(name, button):
    assert step_words(Table(name).skip_to("alien-fleet", "flagship").game).button == button


def test_the_printed_script_settles_what_the_running_order_can_and_shows_both_ways_otherwise():
    printed = sections(finale().game)
    bell = printed["bell"]

    assert printed["fidler"].steps[0].headline == "A warning from Earth"
    assert "".join(piece.text for piece in bell.pieces(bell.steps[1].say)) == (
        "Keep building[if Station open:  and keep trading] until the bell!"
    )


@pytest.mark.parametrize(("modules", "offered"), [({}, True), ({"deals": False}, False)])
def test_the_printed_script_offers_deals_only_in_a_game_that_has_them(modules, offered):
    first_bell = sections(Table(modules=modules).game)["bell"].steps[0].say

    assert ("make deals" in first_bell, "{if" in first_bell) == (offered, False)


def test_an_authors_own_line_replaces_both_branches():
    table = Table(turns=[{"minutes": 5, "twist": "fidler"}], script={"fidler": {"wreck": {"say": "Look!"}}})

    assert table.skip_to("fidler").sees(line, "overseer").say == "Look!"


@pytest.mark.parametrize(
    ("key", "words", "mistake"),
    [
        ("say", "{if astroid}Rocks{end}", 'Did you mean "asteroid"'),
        ("say", "{if asteroid}Rocks", "out of place"),
        ("say", "Rocks{else}None{end}", "out of place"),
        ("say", "{if asteroid}{if fidler}Both{end}{end}", "out of place"),
        ("say", "{if asteroid}Rocks{else}{heroe}{end}", "no placeholder"),
        ("caption", "{if finale-to-come}Beware{end}", "give away the plot"),
        ("points", ["{if invasions-to-come}Beware{end}"], "give away the plot"),
        ("button", "{if asteroid}Go{end}", "would stop here"),
    ],
)
def test_check_finds_a_faulty_conditional(key, words, mistake):
    with pytest.raises(Refusal, match=mistake):
        scenario_with(script={"bell": {"next": {key: words}}})


def test_in_gentle_the_villain_gets_away_on_every_screen():
    table = Table("gentle", turns=[{"minutes": 5, "twist": "fidler"}]).skip_to("fidler", "defeat")
    ending = "Fidler got away this time, so nobody wins."

    assert (table.sees(scene).headline, table.sees(room_news)[0]) == ("Fidler gets away", ending)
    assert "got away" in table.skip_to("scoring", "no-winner").sees(line, "overseer").say
    assert tell(table.history.in_force()).ending == ending


@pytest.mark.parametrize("name", ["classic", "gentle"])
def test_first_place_in_a_lost_war_is_not_called_the_most_as_it_may_be_a_tie_break(name):
    table = Table(name).skip_to("scoring", "no-winner")

    assert table.sees(line, "overseer").say.startswith("In first place")
