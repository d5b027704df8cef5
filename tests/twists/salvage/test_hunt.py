import re

import pytest

from spacequest.bots.autoplay import play_out
from spacequest.engine.codec import plain
from spacequest.engine.events import apply_all
from spacequest.engine.memo import empty_game
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import private_view, prompts, public_view, seats, view
from spacequest.rules.cards.purse import Granted, Purse
from spacequest.rules.scoring import Scores
from spacequest.rules.station.trade import Station
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.cues import scene
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.store.records import from_record, to_record
from spacequest.twists.fidler.strength import lowest_strength, outlook_of
from spacequest.twists.salvage.crew import BUY, ENLIST
from spacequest.twists.salvage.events import Docked, Launched, Returned
from spacequest.twists.salvage.galaxy import PIECES
from spacequest.twists.salvage.hangar import Boost
from spacequest.twists.salvage.hunt import CUT_SHORT, GO_HOME
from spacequest.twists.salvage.state import SOLO_SEAT, Explored, Haul, Hunt, Meeting, Pilot, Trip, flights_needed
from spacequest.twists.salvage.trips import DOCK, FLY, GREET, LAUNCH
from spacequest.twists.salvage.views import trip_view
from tests.table import Table, scenario_with
from tests.twists.salvage.boards import given

ACE, WINGMAN = "pilot:1", "pilot:2"


def enlist(table, seat="airlock:blue", race="human"):
    name = table.prompt(seat, ENLIST).default["name"]
    table.answer(seat, ENLIST, {"race": race, "look": 1, "name": name})


def hall(pilots=2, **changes):
    table = Table("salvage", **changes).skip_to("salvage", "launch")
    for _ in range(pilots):
        enlist(table)
    return table


def solo(**changes):
    table = Table("solo-salvage", **changes)
    enlist(table, SOLO_SEAT)
    return table


def finish_trip(table, seat):
    while table.game[Trip, seat].site:
        (prompt,) = prompts(table.game, seat).values()
        table.answer(seat, prompt.key, prompt.default)


def fly(table, seat, site):
    table.answer(seat, LAUNCH, str(site))
    finish_trip(table, seat)


def given_haul(table, seat, credits=0, completed=0, pieces=()):
    return table.given(Returned(seat, Haul(credits, completed, bool(completed), pieces)), Docked(seat))


def handed_over(table):
    events = (happened for entry in table.history.in_force() for happened in entry.events)
    return [(each.team, each.count) for each in events if isinstance(each, Granted) and each.source == "salvage"]


def test_nothing_of_the_hunt_reaches_a_player_until_the_station_has_shut():
    table = Table("salvage").skip_to("alien-fleet", "flagship")
    for seat in ("map", "team:blue", "station", "coordinator"):
        assert "salvage" not in str(plain(view(table.game, seat))).lower()
    assert not any(seat.module for seat in seats(table.game).values())
    table.next()
    assert (table.game[CurrentStep].stage, table.game[Turn].number, table.game[Station].doors) == ("salvage", 7, "shut")


def test_without_the_aliens_it_runs_for_the_last_two_turns_and_pays_before_the_count():
    table = hall(turns=[{"minutes": 5}] * 4)
    assert (table.game[Turn].number, table.game[Hunt].minutes) == (3, 10)
    given_haul(table.skip_to("bell", turn=4), ACE, credits=1).answer(ACE, BUY, "sticker")
    table.skip_to("scoring")
    assert (table.game[Scores].standings[-1].team, table.game[Scores].standings[-1].score) == ("blue", 67)
    assert prompts(table.game, ACE) == {}


def test_each_child_through_an_airlock_gets_a_seat_and_a_call_sign_of_their_own():
    table = hall()
    assert [(seats(table.game)[seat].team, seats(table.game)[seat].sponsor) for seat in (ACE, WINGMAN)] == [
        ("blue", "airlock:blue")
    ] * 2
    with pytest.raises(Refusal, match="not one of the choices"):
        table.answer("airlock:green", ENLIST, {"race": "robot", "look": 0, "name": table.game[Pilot, ACE].who.name})


def test_the_airlocks_close_when_the_call_signs_run_out():
    assert prompts(hall(modules={"salvage": {"call_signs": ["One", "Two"]}}).game, "airlock:green") == {}


def test_an_illegal_move_or_a_sector_not_yet_open_is_refused_and_changes_nothing():
    table = hall()
    with pytest.raises(Refusal, match="not one of the choices"):
        table.answer(ACE, LAUNCH, "12")
    table.answer(ACE, LAUNCH, "1")
    before = table.game
    for illegal in ("move-2-1", "move-0-9", "fire-999", "roll", "give-up", 3, None):
        with pytest.raises(Refusal, match="not one of the choices"):
            table.answer(ACE, FLY, illegal)
    assert table.game is before


def test_a_move_rebuilds_only_that_pilots_view():
    table = hall()
    table.answer(ACE, LAUNCH, "1")
    others = [seat for seat in seats(table.game) if seat != ACE]
    before = [public_view(table.game), *(private_view(table.game, seat) for seat in others)]
    table.answer(ACE, FLY, "skip")
    after = [public_view(table.game), *(private_view(table.game, seat) for seat in others)]
    assert all(one is other for one, other in zip(before, after, strict=True))


def test_flights_stay_out_of_undo_and_survive_a_rewind_past_the_opening():
    table = hall()
    opened = max(seq for seq in range(len(table.history.entries)) if table.history.is_undoable(seq))
    fly(table, ACE, 1)
    table.answer(WINGMAN, LAUNCH, "1")
    flown = table.game[Pilot, ACE], table.game[Trip, WINGMAN]
    assert not any(map(table.history.is_undoable, range(opened + 1, len(table.history.entries))))
    table.revise(table.history.rewind(opened - 2))
    assert prompts(table.game, WINGMAN) == {}
    table.skip_to("salvage", "launch")
    assert (table.game[Pilot, ACE], table.game[Trip, WINGMAN]) == flown
    assert table.prompt(WINGMAN, FLY)


def test_after_a_rewind_to_before_the_hunt_nothing_tells_of_it_and_its_stickers_wait():
    table = Table("salvage").skip_to("bell", turn=1)
    early = len(table.history.entries)
    enlist(table.skip_to("salvage", "launch"))
    given_haul(table, ACE, credits=1, pieces=PIECES[:1]).answer(ACE, BUY, "sticker")

    table.revise(table.history.rewind(early))
    table.skip_to("bell", turn=3)

    told = [CHAPTERS(table.game, (), None), *(view(table.game, seat) for seat in ("map", "team:blue", "station"))]
    assert not re.search("pilot|salvage|warp drive", str(plain(told)).lower())
    assert (ACE in seats(table.game), handed_over(table)) == (False, [])
    assert handed_over(table.skip_to("invasions", turn=8)) == [("blue", 1)]


def test_each_beat_is_sent_with_what_it_changes_and_the_credits_count_on_from_the_pilots_own():
    table = given_haul(solo(), SOLO_SEAT, credits=5)
    table.given(Launched(SOLO_SEAT, 1, flight=given("@cAI", computer=(3,), quota=0)))

    table.answer(SOLO_SEAT, FLY, "move-1-3")

    trip = table.sees(trip_view, SOLO_SEAT)
    assert [redraw for redraw in plain(trip.cockpit.redraws) if redraw] == [
        {"ship": 1},
        {"board": "..AI".ljust(63, "."), "credits": 1},
        {"ship": 2},
        {"board": "...I".ljust(63, ".")},
        {"shields": 1},
        {"ship": 3},
        {"board": "." * 63},
    ]
    assert (len(trip.cockpit.redraws), trip.credits) == (len(trip.cockpit.beats), 5)


def test_a_pilot_is_taught_each_thing_on_the_first_board_that_has_it():
    table = solo().given(Launched(SOLO_SEAT, 1, flight=given("@IA", quota=0)))
    assert table.sees(trip_view, SOLO_SEAT).cockpit.unmet == ".AI"
    finish_trip(table, SOLO_SEAT)
    table.given(Launched(SOLO_SEAT, 2, flight=given("@IA..M", quota=0)))
    assert table.sees(trip_view, SOLO_SEAT).cockpit.unmet == "M"


def test_a_game_loaded_in_mid_sector_is_the_same():
    table = solo()
    table.answer(SOLO_SEAT, LAUNCH, "1")
    table.answer(SOLO_SEAT, FLY, table.prompt(SOLO_SEAT, FLY).default)
    loaded = apply_all(
        empty_game(), (event for entry in table.history.entries for event in from_record(to_record(entry)).events)
    )
    assert plain(view(loaded, SOLO_SEAT)) == plain(view(table.game, SOLO_SEAT))


@pytest.mark.parametrize(("pilots", "needed"), [(1, 2), (10, 5), (30, 14)])
def test_a_sector_needs_more_flights_the_more_pilots_there_are(pilots, needed):
    assert flights_needed(hall(pilots).game) == needed


def test_a_flight_that_ends_after_its_sector_is_complete_counts_towards_the_next():
    table = hall()
    table.answer(WINGMAN, LAUNCH, "1")
    fly(table, ACE, 1)
    assert table.game[Explored].completed == ()
    fly(table, ACE, 1)
    finish_trip(table, WINGMAN)
    assert (table.game[Explored].completed, table.game[Explored].counted) == ((1,), (1, 1, 2))


def test_losing_completes_a_sector_keeps_its_credits_and_tallies_a_ship():
    table = solo().given(Launched(SOLO_SEAT, 1, flight=given("@cA", computer=(2, 1), shields=0)))
    table.answer(SOLO_SEAT, FLY, "move-1-2")
    pilot = table.game[Pilot, SOLO_SEAT]
    assert (pilot.credits, pilot.wins, pilot.ships_lost, table.game[Explored].completed) == (1, 0, 1, (1,))


def test_shields_and_missiles_picked_up_do_not_carry_over():
    table = solo().given(Launched(SOLO_SEAT, 1, flight=given("@smI", computer=(3,), quota=0)))
    table.answer(SOLO_SEAT, FLY, "move-1-3")
    table.answer(SOLO_SEAT, DOCK)
    table.answer(SOLO_SEAT, LAUNCH, "2")
    flight = table.game[Trip, SOLO_SEAT].flight
    assert (flight.shields, flight.missiles, table.game[Pilot, SOLO_SEAT].credits) == (2, 4, 3)
    assert table.game[Pilot, SOLO_SEAT].stars == 2


def test_a_gift_waits_for_the_next_flown_sector_and_lasts_for_that_one_only():
    table = solo().given(Launched(SOLO_SEAT, 1, meeting=Meeting("human")))
    table.answer(SOLO_SEAT, GREET)
    table.answer(SOLO_SEAT, DOCK)
    fly(table, SOLO_SEAT, 4)
    table.answer(SOLO_SEAT, LAUNCH, "2")
    assert (table.game[Trip, SOLO_SEAT].flight.missiles, table.game[Pilot, SOLO_SEAT].boost) == (7, Boost())


def test_each_monster_struck_pays_a_credit_and_they_meet_a_pilot_only_once():
    table = hall(30)
    for site in (1, 2, 3):
        given_haul(table, WINGMAN, completed=site)
    fly(table, ACE, 4)
    tags = [event.tag for entry in table.history.entries for event in entry.events]
    assert table.game[Pilot, ACE].credits == tags.count("salvage.monster-struck") > 0
    table.answer(ACE, LAUNCH, "4")
    assert table.game[Trip, ACE].flight


def test_a_galaxy_number_gives_every_solo_pilot_the_same_sectors():
    tables = [solo(seed=seed, modules={"salvage": {"galaxy": 42}}) for seed in "ab"]
    for table in tables:
        table.answer(SOLO_SEAT, LAUNCH, "1")
    assert tables[0].game[Trip, SOLO_SEAT] == tables[1].game[Trip, SOLO_SEAT]


def test_only_what_a_pilot_can_afford_is_for_sale():
    table = given_haul(solo(), SOLO_SEAT, credits=3)
    assert [option.id for option in table.prompt(SOLO_SEAT, BUY).ask.options] == ["shields", "missiles", "rank"]
    table.answer(SOLO_SEAT, BUY, "shields")
    assert table.prompt(SOLO_SEAT, BUY) is None


def test_a_credit_buys_a_sticker_up_to_six_a_team_handed_over_once_at_the_bell():
    table = given_haul(given_haul(hall(), ACE, credits=4), WINGMAN, credits=4)
    for seat in (ACE,) * 4 + (WINGMAN,) * 2:
        table.answer(seat, BUY, "sticker")
    with pytest.raises(Refusal):
        table.answer(WINGMAN, BUY, "sticker")
    assert table.game[Purse, "blue"].total == 0
    table.skip_to("invasions", turn=8)
    assert table.game[Purse, "blue"].total == 6
    assert handed_over(table.skip_to("fidler")) == [("blue", 6)]


def test_each_piece_takes_two_off_the_strength_but_never_below_the_lower_bound():
    fixed = {"fidler": {"fixed_strength": 100}}
    assert outlook_of(given_haul(hall(twists=fixed), ACE, pieces=PIECES[:3]).game).strength == 94
    outlook = outlook_of(given_haul(hall(), ACE, pieces=PIECES).game)
    assert outlook.strength == lowest_strength(outlook.weakest, outlook.best)


def test_the_room_learns_what_the_pieces_do_only_once_fidler_is_unmasked():
    table = given_haul(hall(), ACE, pieces=PIECES[:3]).skip_to("fidler", "fortress")
    assert prompts(table.game, ACE) == {}
    table.next()
    assert table.sees(scene).caption == "3 pieces of the drive: up to 6 off the Station's Strength."
    table.next()
    assert (table.game[CurrentStep].stage, table.step) == ("fidler", "plea")


def test_with_no_piece_found_the_finale_is_not_interrupted():
    table = hall().skip_to("fidler", "fortress")
    table.next()
    assert table.step == "plea"


def test_the_overseer_can_cut_the_hunt_short_and_undo_that():
    table = hall()
    table.answer(ACE, LAUNCH, "1")
    table.answer(OVERSEER, CUT_SHORT)
    assert (prompts(table.game, ACE), table.game[CurrentStep].stage) == ({}, "bell")
    table.revise(table.history.undo(len(table.history.entries) - 1))
    assert table.prompt(ACE, FLY)


def test_a_solo_pilot_may_go_home_only_with_all_six_pieces():
    table = given_haul(solo(), SOLO_SEAT, pieces=PIECES[:5])
    assert table.prompt(SOLO_SEAT, GO_HOME) is None
    given_haul(table, SOLO_SEAT, pieces=PIECES[5:])
    assert table.prompt(SOLO_SEAT, LAUNCH)
    table.answer(SOLO_SEAT, GO_HOME)
    assert table.game[Scores].finished


def test_the_story_of_the_war_names_who_found_each_piece():
    table = given_haul(hall(), ACE, pieces=PIECES[:1])
    (chapter,) = (each for each in CHAPTERS(table.game, (), None) if "warp drive" in each.title)
    assert "Comet brought back the Flux Coil." in [deed.text for deed in chapter.deeds]


@pytest.mark.timeout(1800)
@pytest.mark.parametrize(
    ("name", "games", "fewest_pieces"),
    [
        ("salvage", 1, 1),
        ("solo-salvage", 1, 6),
        pytest.param("salvage", 500, 1, marks=pytest.mark.long),
        pytest.param("solo-salvage", 50, 6, marks=pytest.mark.long),
    ],
)
def test_bots_finish_every_game(name, games, fewest_pieces):
    for seed in range(games):
        game = play_out(scenario_with(name), str(seed)).game
        assert game[Scores].finished
        assert len(game[Explored].finds) >= fewest_pieces
