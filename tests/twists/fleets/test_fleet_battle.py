import pytest

from spacequest.engine.answers import TOO_LATE
from spacequest.engine.refusal import Refusal
from spacequest.engine.words import fill
from spacequest.rules.cards.purse import Purse
from spacequest.rules.map.board import Board
from spacequest.rules.telling.by_hand import BY_HAND
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.conditions import step_words
from spacequest.stages.cues import scene, waiting
from spacequest.stages.flow import facts
from spacequest.twists.fleets.battle.twist import wreck_view
from spacequest.twists.fleets.battle.wreck import AIM, FLEET, MOVE, NAME, Formed, Killed, Wreck, WreckSettings
from spacequest.twists.fleets.damage import faces
from spacequest.twists.fleets.melee import Melee
from spacequest.twists.fleets.ships import Warship, build, cost_of
from tests.table import Table, scenario_with

BLUE = "team:blue"
CUT_SHORT = "fleet-battle.cut-short"
BOW, CORE, STERN = range(3)


def at(step):
    turns = [{"minutes": 7, "twist": NAME}]
    return Table(NAME, turns=turns, rules={"opening": ["welcome"]}).skip_to(NAME, step)


def with_ships(*wanted, step="move", round=2):
    """Each is a team, a kind and a zone."""
    table = at(step)
    return table.given(Formed(build(table.game[WreckSettings].ships, 0, wanted), round))


def gunship(id, team, zone=BOW, hull=1):
    """It does at least 2 damage to another, whatever it rolls."""
    return Warship(id, team, "fighter", zone, attack=6, defence=1, hull=hull, full=hull)


def pay(table):
    table.skip_to(NAME, "spoils")
    return {share.team: table.game[Purse, share.team].total for share in table.game[Wreck].spoils}


@pytest.mark.parametrize(("table", "name"), [("twists", NAME), ("modules", "fleet-campaign")])
def test_both_games_use_the_same_three_ships(table, name):
    ships = getattr(scenario_with(name), table)[name]["ships"]

    assert [tuple(ship.values()) for ship in ships.values()] == [
        ("Fighter", 1, 2, 2, 1, 2, 3),
        ("Cruiser", 2, 3, 2, 2, 1, 2),
        ("Dreadnought", 3, 5, 2, 3, 1, 1),
    ]


def test_every_fleet_on_offer_costs_six_points_and_a_silent_team_gets_one_of_each():
    table = at("fleets")
    designs, fleets = table.game[WreckSettings].ships, table.sees(wreck_view).fleets
    assert len(set(fleets)) == 7 and {cost_of(designs, fleet) for fleet in fleets} == {6}

    table.answer(BLUE, FLEET, str(fleets.index(("dreadnought", "dreadnought"))))
    table.next()

    assert table.game[Wreck].fleets[:2] == (("dreadnought", "dreadnought"), ("dreadnought", "cruiser", "fighter"))


def test_a_ship_deploys_to_any_zone():
    table = at("deploy")

    table.answer(BLUE, MOVE, {"0": "2", "1": "1", "2": "0"})
    table.next()

    assert [ship.place for ship in table.game[Melee].ships[:3]] == [STERN, CORE, BOW]


def test_a_fighter_crosses_the_wreck_in_one_move_and_a_cruiser_cannot():
    table = with_ships(("blue", "fighter", BOW), ("blue", "cruiser", BOW))

    with pytest.raises(Refusal, match="not one of the choices"):
        table.answer(BLUE, MOVE, {"0": "2", "1": "2"})
    table.answer(BLUE, MOVE, {"0": "2", "1": "1"})
    table.next()

    assert [ship.place for ship in table.game[Melee].ships] == [STERN, CORE]


def test_an_order_can_be_changed_until_the_step_ends_and_is_refused_after():
    table = with_ships(("blue", "fighter", BOW))
    table.answer(BLUE, MOVE, {"0": "1"})
    table.answer(BLUE, MOVE, {"0": "2"})
    table.next()

    assert table.game[Melee].ships[0].place == STERN
    with pytest.raises(Refusal, match=TOO_LATE):
        table.answer(BLUE, MOVE, {"0": "0"})


def test_only_an_enemy_in_the_same_zone_can_be_a_target():
    ships = ("blue", "cruiser", BOW), ("blue", "fighter", BOW), ("green", "cruiser", BOW), ("white", "cruiser", CORE)
    table = with_ships(*ships, step="aim")

    assert table.sees(waiting) == ("blue", "green")
    for target in ("1", "3"):
        with pytest.raises(Refusal, match="not one of the choices"):
            table.answer(BLUE, AIM, {"0": target, "1": "2"})


def test_a_shot_goes_where_it_was_aimed_and_does_what_the_tablet_showed():
    table = with_ships(("blue", "cruiser", BOW), ("green", "fighter", BOW), ("white", "dreadnought", BOW), step="aim")
    cruiser, _, dreadnought = table.game[Melee].ships
    shown = table.sees(wreck_view).melee.faces[f"{cruiser.attack}/{dreadnought.defence}"]

    table.answer(BLUE, AIM, {"0": "2"})
    table.next()

    shot = table.game[Melee].shots[0]
    assert shown == faces(cruiser.attack, dreadnought.defence)
    assert (shot.target, shot.damage) == (2, shown[shot.face - 1])


def test_a_dying_ship_still_fires_and_a_ship_at_no_hull_explodes():
    table = at("aim").given(Formed((gunship(0, "blue"), gunship(1, "green"), gunship(2, "white", CORE)), 1))

    table.next()
    assert [ship.hull for ship in table.game[Melee].ships] == [0, 0, 1]
    table.next()

    assert [ship.team for ship in table.game[Melee].ships] == ["white"]
    assert table.game[Wreck].kills == ("blue", "green")


def test_shots_at_a_squadron_are_shared_between_its_ships():
    ships = (gunship(0, "blue"), gunship(1, "blue"), gunship(2, "green"), gunship(3, "green"))
    table = at("aim").given(Formed(ships, 1))

    table.answer(BLUE, AIM, {"0": "2", "1": "2"})
    table.next()

    assert [shot.target for shot in table.game[Melee].shots[:2]] == [2, 3]


def test_every_team_that_hit_a_ship_as_it_died_gets_the_kill():
    ships = (gunship(0, "blue", hull=9), gunship(1, "green", hull=9), gunship(2, "white"))
    table = at("aim").given(Formed(ships, 1))

    table.answer(BLUE, AIM, {"0": "2"})
    table.answer("team:green", AIM, {"1": "2"})
    table.next()

    assert table.game[Wreck].kills == ("blue", "green")


def test_there_are_three_rounds():
    table = with_ships(("blue", "fighter", BOW), step="aim", round=1)
    rounds = set()

    while table.step != "won":
        rounds.add(table.game[Melee].round)
        table.next()

    assert rounds == {1, 2, 3}


def test_most_hull_wins_a_zone_a_tie_splits_it_and_three_kills_are_paid():
    bow = ("blue", "dreadnought", BOW), ("green", "fighter", BOW), ("green", "fighter", BOW)
    core = ("white", "cruiser", CORE), ("orange", "fighter", CORE), ("orange", "fighter", CORE)
    table = with_ships(*bow, *core, step="aim").given(Killed(("purple",) * 5 + ("green",)))
    owners = table.game[Board].owners

    table.answer("overseer", CUT_SHORT)

    assert pay(table) == {"blue": 4, "green": 1, "orange": 2, "white": 2, "purple": 3}
    assert table.game[Board].owners == owners


@pytest.mark.parametrize(("hull", "words"), [(1, "2 ships blown to bits"), (9, "Not one ship goes down")])
def test_the_overseer_reads_out_a_volleys_toll(hull, words):
    table = at("aim").given(Formed((gunship(0, "blue", hull=hull), gunship(1, "green", hull=hull)), 1))

    table.next()

    assert facts(table.game)["losses"] == words


def test_the_printed_rules_card_has_no_blanks():
    game = at("rules").game

    method = next(method for method in BY_HAND(game, (), None) if method.part == NAME)

    assert [fill(point, method.facts) for point in step_words(game).points] == list(scene.build(game).points)


def test_cutting_it_short_before_the_ships_are_deployed_pays_nobody():
    table = at("deploy")

    table.answer("overseer", CUT_SHORT)

    assert (table.sees(scene).stage, table.game[Purse, "blue"].total) == ("bell", 0)


def test_an_undone_volley_falls_the_same_way():
    table = at("fire")
    fired = table.game[Melee]

    table.revise(table.history.undo(len(table.history.entries) - 1))
    assert table.game[Melee].shots == ()
    table.next()

    assert table.game[Melee] == fired


def test_the_debrief_gives_each_teams_fleet_and_pay():
    table = at("fleets")
    paid = pay(table)

    chapter = next(c for c in CHAPTERS(table.game, (), None) if c.title == "The battle for the wreck")

    assert {deed.team: deed.amount for deed in chapter.deeds} == paid
    assert chapter.deeds[0].text.startswith("Blue sent Dreadnought\xa0×\xa01, Cruiser\xa0×\xa01 and Fighter\xa0×\xa01")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"points": 0}, "cheapest ship"),
        ({"zones": []}, "1 to 4 zones"),
        ({"ships": {"fighter": {"cost": 0}}}, "fighter"),
    ],
)
def test_a_setting_that_would_break_the_battle_is_named(settings, words):
    with pytest.raises(Refusal, match=words):
        scenario_with(NAME, twists={NAME: settings})
