import pytest
from attrs import evolve

from spacequest.engine.answers import TOO_LATE
from spacequest.engine.refusal import Refusal
from spacequest.hall.fairness import concerns
from spacequest.reports.chronicle import chronicle
from spacequest.reports.honours import core_chapter
from spacequest.rules.cards.planets import open_slots
from spacequest.rules.map.board import AcceleratorDestroyed, Atlas
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.cues import scene
from spacequest.stages.flow import Begun
from spacequest.twists.fleets.campaign.navy import NAME, CampaignSettings, Navy, Sailed
from spacequest.twists.fleets.campaign.sieges import AIM, SAIL, Battles, Formed, Front, figures
from spacequest.twists.fleets.campaign.yards import BUILD, MUSTER, YARDS, working
from spacequest.twists.fleets.melee import Melee
from spacequest.twists.fleets.ships import build, cost_of
from tests.table import Table, scenario_with

BLUE, GREEN = "team:blue", "team:green"
CUT_SHORT = "fleet-campaign.cut-short"


def at(step, **settings):
    changes = {"rules": {"opening": ["welcome"]}, "modules": {NAME: settings}}
    return Table(NAME, turns=[{"minutes": 7}] * 3, **changes).skip_to(NAME, step)


def sailing(*wanted):
    """Each ship is a team, a kind and a planet's name."""
    table = at("sail")
    berths = ((team, kind, table.planet(name)) for team, kind, name in wanted)
    return table.given(Sailed(build(table.game[CampaignSettings].ships, 0, berths), ()))


def send(table, seat, *planets):
    fields = table.prompt(seat, SAIL).ask.fields
    table.answer(seat, SAIL, {field.name: str(table.planet(name)) for field, name in zip(fields, planets, strict=True)})


def reach(table):
    return {option.label for option in table.prompt(BLUE, SAIL).ask.fields[0].ask.options}


def places(table):
    return [table.game[Atlas].names[ship.place] for ship in table.game[Navy].ships]


def yards_of(table, team="blue"):
    return [table.game[Atlas].names[yard.planet] for yard in working(table.game) if yard.team == team]


def rig(table, *strong):
    """The named teams cannot miss or be hurt, and nobody else can hurt anyone."""
    ships = (
        evolve(s, attack=6, defence=99) if s.team in strong else evolve(s, attack=1, defence=1) for s in melee(table)
    )
    table.given(Formed(tuple(ships), 1))


def melee(table):
    return table.game[Melee].ships


def attack_on_fenn(*others):
    table = sailing(("blue", "dreadnought", "Vela"), *others)
    send(table, BLUE, "Fenn")
    return table.skip_to(NAME, "aim")


# Shipyards


@pytest.mark.parametrize("count", [2, 3])
def test_each_team_names_exactly_its_number_of_shipyards(count):
    table = at("yards", yards=count)

    with pytest.raises(Refusal, match=f"Pick {count} planets"):
        table.answer(BLUE, YARDS, {"0": 1})
    table.answer(BLUE, YARDS, {str(planet): 1 for planet in range(count)})
    table.next()

    assert yards_of(table) == ["Ardent", "Brisa", "Monor"][:count]
    assert len(yards_of(table, "green")) == count


def test_twelve_points_of_ships_go_on_a_teams_own_planets():
    table = at("muster")

    for ships, words in (
        ({"0:dreadnought": 5}, "You have 12"),
        ({"0:cruiser": 5}, "2 points"),
        ({"5:fighter": 12}, ""),
    ):
        with pytest.raises(Refusal, match=words or "did not make sense"):
            table.answer(BLUE, MUSTER, ships)
    table.answer(BLUE, MUSTER, {"0:dreadnought": 3, "4:fighter": 3})
    table.next()

    assert places(table)[:6] == ["Ardent"] * 3 + ["Vela"] * 3
    greens = (ship.kind for ship in table.game[Navy].ships if ship.team == "green")
    assert cost_of(table.game[CampaignSettings].ships, greens) == 12


def test_a_yard_builds_two_points_a_turn_or_saves_for_a_dreadnought():
    table = at("build")
    before = len(table.game[Navy].ships)

    def offers():
        return [option.label for option in table.prompt(BLUE, BUILD).ask.fields[0].ask.options]

    assert offers() == ["Cruiser\xa0×\xa01", "Fighter\xa0×\xa02", "Save up for a bigger ship"]
    table.answer(BLUE, BUILD, {"2": "2", "1": "1"})
    table.next()
    new = [(ship.kind, ship.place) for ship in table.game[Navy].ships[before:] if ship.team == "blue"]
    assert new == [("fighter", table.planet("Brisa"))] * 2

    table.skip_to(NAME, "build", turn=2)
    assert offers() == [
        "Dreadnought\xa0×\xa01 and Fighter\xa0×\xa01",
        "Cruiser\xa0×\xa02",
        "Cruiser\xa0×\xa01 and Fighter\xa0×\xa02",
        "Fighter\xa0×\xa04",
    ]


def test_a_lost_yard_builds_for_nobody_and_a_team_with_none_is_given_one():
    table = sailing().given_owner("green", "Monor").skip_to(NAME, "build", turn=2)
    assert (yards_of(table), len(yards_of(table, "green"))) == (["Brisa"], 2)

    table.skip_to(NAME, "sail").given_owner("white", *yards_of(table, "purple"))
    table.given(Sailed((), ())).skip_to(NAME, "build", turn=3)

    assert len(yards_of(table, "purple")) == len(table.prompt("team:purple", BUILD).ask.fields) == 1


def test_a_yard_that_a_correction_takes_away_launches_nothing():
    table = at("build")
    before = len(table.game[Navy].ships)

    table.given_owner("green", "Monor").next()

    assert [ship.place for ship in table.game[Navy].ships[before:] if ship.team == "blue"] == [table.planet("Brisa")]


# Moving


@pytest.mark.parametrize(
    ("kind", "planets"),
    [
        ("dreadnought", {"Ardent", "Nyx", "Brisa"}),
        ("cruiser", {"Ardent", "Nyx", "Brisa", "Monor"}),
        ("fighter", {"Ardent", "Nyx", "Brisa", "Monor", "Tethys", "Juniper", "Dorado", "Pearl", "Orchid"}),
    ],
)
def test_a_ship_goes_its_galaxy_move_by_ring_or_port_and_stops_at_the_first_enemy_planet(kind, planets):
    assert reach(sailing(("blue", kind, "Ardent"))) == planets


def test_without_the_accelerator_there_are_no_ports():
    table = sailing(("blue", "dreadnought", "Monor")).given(AcceleratorDestroyed())

    assert reach(table) == {"Monor", "Brisa", "Tethys"}


def test_an_order_that_is_too_far_or_too_late_is_refused():
    table = sailing(("blue", "dreadnought", "Ardent"))

    with pytest.raises(Refusal, match="not one of the choices"):
        send(table, BLUE, "Monor")
    table.next()
    with pytest.raises(Refusal, match=TOO_LATE):
        table.answer(BLUE, SAIL, {"0": "1"})

    assert (table.step, places(table)) == ("peace", ["Ardent"])


def test_an_order_that_a_correction_has_made_illegal_leaves_the_ship_where_it_is():
    table = sailing(("blue", "cruiser", "Ardent"))
    send(table, BLUE, "Monor")

    table.given_owner("green", "Brisa").next()

    assert places(table) == ["Ardent"]


def correct(table, planet, team):
    answer = {"planet": str(table.planet(planet)), "team": team, "reason": "Oops"}
    table.answer("overseer", "corrections.owner", answer)


@pytest.mark.parametrize("told_to_stay", [False, True])
def test_ships_on_a_corrected_planet_go_home_and_do_not_attack_it(told_to_stay):
    table = sailing(("green", "dreadnought", "Sorrel"))
    if told_to_stay:
        send(table, GREEN, "Sorrel")

    correct(table, "Sorrel", "orange")
    table.next()

    assert (places(table), table.step) == (["Juniper"], "peace")


def test_orders_for_a_planet_that_changes_hands_are_asked_for_again():
    table = sailing(("blue", "cruiser", "Vela"), ("green", "cruiser", "Okra"))
    send(table, BLUE, "Fenn")
    send(table, GREEN, "Juniper")

    correct(table, "Fenn", "orange")

    asked = table.prompt(BLUE, SAIL)
    assert (asked.wanted, asked.text) == (True, "Fenn has changed hands. Give your orders again.")
    assert not table.prompt(GREEN, SAIL).wanted
    send(table, BLUE, "Fenn")
    table.next()
    assert places(table) == ["Fenn", "Juniper"]


def test_ships_mustered_on_a_planet_since_corrected_start_at_home():
    table = at("muster")
    table.answer(BLUE, MUSTER, {f"{table.planet('Vela')}:dreadnought": 4})

    correct(table, "Vela", "green")
    table.next()

    assert places(table)[:4] == ["Tethys"] * 4


def test_a_besieged_card_is_locked_until_the_winner_is_shown():
    table = attack_on_fenn()
    rig(table, "blue")
    fenn = table.planet("Fenn")

    for step in ("aim", "fire"):
        table.skip_to(NAME, step)
        assert fenn not in [slot.id for slot in open_slots(table.game, "green")]
        with pytest.raises(Refusal, match="Fenn is in a fight"):
            correct(table, "Fenn", "orange")
    table.skip_to(NAME, "outcome")

    assert fenn in [slot.id for slot in open_slots(table.game, "blue")]


def test_all_move_at_once_and_every_battle_is_fought_in_the_same_rounds():
    table = sailing(("blue", "cruiser", "Vela"), ("green", "cruiser", "Fenn"))
    send(table, BLUE, "Fenn")
    send(table, GREEN, "Vela")

    table.skip_to(NAME, "fire")

    assert table.game[Front].planets == (table.planet("Vela"), table.planet("Fenn"))
    assert len(table.game[Melee].shots) == 4
    assert "invasions" not in table.game[Begun].stages


# Battles


@pytest.mark.parametrize(
    ("card", "expected"),
    [((5, 3, 2, 2), (2, 1, 3)), ((3, 4, 3, 5), (2, 3, 2)), ((0, 0, 1, 0), (1, 1, 1)), ((20, 13, 20, 99), (6, 6, 6))],
)
def test_a_planets_attack_defence_and_hull_come_from_its_card(card, expected):
    assert figures(at("rules").game[CampaignSettings], card) == expected


def test_an_attacker_left_alone_takes_the_planet_with_its_card_whole():
    table = attack_on_fenn(("green", "fighter", "Fenn"))
    card = table.card("Fenn")
    rig(table, "blue")

    table.skip_to(NAME, "outcome")

    assert (table.owner("Fenn"), table.card("Fenn"), places(table)) == ("blue", card, ["Fenn"])
    assert table.game[Battles].losses == ("green",)


def test_after_three_rounds_an_attacker_that_has_not_won_goes_home_repaired():
    table = attack_on_fenn()
    table.given(Formed(tuple(evolve(ship, defence=99, hull=1) for ship in melee(table)), 1))

    table.skip_to(NAME, "outcome")

    assert table.game[Melee].round == 3
    assert (table.owner("Fenn"), places(table), table.game[Navy].ships[0].hull) == ("green", ["Vela"], 3)


def test_two_attackers_left_together_both_go_home():
    table = sailing(("blue", "dreadnought", "Monor"), ("white", "dreadnought", "Pearl"))
    send(table, BLUE, "Juniper")
    send(table, "team:white", "Juniper")
    rig(table.skip_to(NAME, "aim"), "blue", "white")

    table.skip_to(NAME, "outcome")

    assert (table.owner("Juniper"), places(table)) == ("green", ["Monor", "Pearl"])


def test_a_side_that_retreats_neither_fires_nor_is_fired_at():
    table = attack_on_fenn()

    table.answer(BLUE, AIM, table.prompt(BLUE, AIM).default | {"retreat-5": "1"})
    table.next()
    assert (table.step, table.game[Melee].shots) == ("withdrawn", ())
    table.next()

    assert (table.owner("Fenn"), places(table)) == ("green", ["Vela"])


def test_a_defenders_ships_may_retreat_and_leave_the_planet_to_fight():
    table = attack_on_fenn(("green", "cruiser", "Fenn"))

    table.answer(GREEN, AIM, table.prompt(GREEN, AIM).default | {"retreat-5": "1"})
    table.next()
    assert [ship.kind for ship in melee(table)] == ["planet", "dreadnought"]

    assert places(table.skip_to(NAME, "outcome"))[-1] == "Okra"


def test_a_teams_last_planet_is_never_taken_even_when_two_fall_together():
    table = sailing(("blue", "dreadnought", "Vela"), ("orange", "dreadnought", "Ember"))
    table.given_owner("white", "Okra", "Juniper", "Sorrel")
    send(table, BLUE, "Fenn")
    send(table, "team:orange", "Quill")
    rig(table.skip_to(NAME, "aim"), "blue", "orange")

    table.skip_to(NAME, "outcome")

    assert sorted(siege.verdict for siege in table.game[Battles].sieges) == ["spared", "taken"]
    assert [table.owner("Fenn"), table.owner("Quill")].count("green") == 1


# Running it


def test_standing_the_fleets_down_before_they_fly_moves_nothing():
    table = sailing(("blue", "dreadnought", "Vela"))
    send(table, BLUE, "Fenn")

    table.answer("overseer", CUT_SHORT)

    assert (table.sees(scene).stage, places(table)) == ("bell", ["Vela"])


@pytest.mark.parametrize("step", ["sailed", "aim"])
def test_standing_the_fleets_down_later_settles_the_battles_as_they_stand(step):
    table = sailing(("blue", "dreadnought", "Vela"))
    send(table, BLUE, "Fenn")

    table.skip_to(NAME, step).answer("overseer", CUT_SHORT)

    assert (table.step, table.owner("Fenn"), places(table)) == ("outcome", "green", ["Vela"])


def test_undoing_the_outcome_gives_the_planet_back():
    table = attack_on_fenn()
    rig(table, "blue")
    table.skip_to(NAME, "outcome")

    table.revise(table.history.undo(len(table.history.entries) - 1))

    assert (table.step, table.owner("Fenn")) == ("fire", "green")


def test_the_debrief_honours_the_conqueror():
    table = attack_on_fenn()
    rig(table, "blue")
    table.skip_to(NAME, "outcome")

    chapter = next(c for c in CHAPTERS(table.game, (), None) if c.title == "The war of the fleets")

    assert chapter.deeds[0].text == "Blue took 1 planet, made 0 kills and lost 0 ships."
    assert [(award.team, award.title) for award in chapter.awards] == [("blue", "Grand Admirals")]


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"yards": 6}, "from 1 to 5"), ({"planet_hull": {"strengths": [9]}}, "strengths from 1 to 4")],
)
def test_a_setting_that_would_break_the_campaign_is_named(settings, words):
    with pytest.raises(Refusal, match=words):
        scenario_with(NAME, modules={NAME: settings})


def test_fleets_count_as_attacks_for_fairness_and_for_the_story():
    table = sailing(("green", "fighter", "Juniper"), ("orange", "fighter", "Dorado"), ("white", "fighter", "Pearl"))

    for team in ("green", "orange", "white"):
        send(table, f"team:{team}", "Monor")
    table.skip_to(NAME, "sailed")

    assert table.sees(concerns, "overseer")[0].worries == ("Ganged up on by Green, Orange and White",)
    claims = core_chapter(chronicle(table.history.in_force())).awards
    assert {award.team for award in claims if award.title == "The Peacemakers"} == {"blue", "purple"}
