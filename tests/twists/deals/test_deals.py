import pytest

from spacequest.bots.simulate import balance, simulate
from spacequest.engine.codec import plain
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts, seats, view
from spacequest.hall.fairness import concerns
from spacequest.reports.chronicle import chronicle
from spacequest.reports.paper import SHEETS, print_sheet
from spacequest.reports.story import tell
from spacequest.rules.cards.paper import handovers, to_hand_over
from spacequest.rules.cards.planets import wealth
from spacequest.rules.handbook import handbook
from spacequest.rules.invasions.orders import RoundOpened
from spacequest.rules.map.board import Atlas, kept_planets
from spacequest.rules.telling.news import room_news, team_news
from spacequest.scenario.load import bundled
from spacequest.services.console.revision_notices import notices
from spacequest.stages.cues import scene
from spacequest.stages.devices import none_yet
from spacequest.twists.deals.offers import ENTER, OFFER, WITHDRAW
from spacequest.twists.deals.views import deal_book, diplomacy
from spacequest.twists.goals.measures import measure
from spacequest.twists.goals.settings import Condition
from tests.promises.invariants import restarted
from tests.table import Table, scenario_with

BLUE, GREEN = "team:blue", "team:green"
VELA, FENN = "planet:4", "planet:5"
VELA_TO_FENN = "4>5"
FROM_BLUE = "deals.answer/blue"


def at_war(scenario="classic", card=(3, 3, 3, 3), **changes):
    """Turn 1, planning, with Blue to go first and every card alike."""
    table = Table(scenario, **changes).skip_to("invasions", "plan")
    table.given(RoundOpened(("blue", "green", "orange", "white", "purple")))
    return table.given_cards(**dict.fromkeys(table.game[Atlas].names, card)) if card else table


def offer(table, gives, gets="nothing", other="green"):
    return table.answer(BLUE, OFFER, {"other": other, "gives": gives, "gets": gets})


def deal(table, gives, gets="nothing"):
    offer(table, gives, gets)
    return table.answer(GREEN, FROM_BLUE, "accept")


def sent(table, seat):
    return plain(view(table.game, seat))


def fortunes(table):
    return wealth(table.game, "blue"), wealth(table.game, "green")


def on_offer(table, field):
    return [o.id for f in table.prompt(BLUE, OFFER).ask.fields if f.name == field for o in f.ask.options]


def replies(table):
    return [option.id for option in table.prompt(GREEN, FROM_BLUE).ask.options]


def leave_one_sticker_each(table, *planets):
    table.given_cards(**dict.fromkeys(planets, (1, 0, 0, 0)))


def test_deals_are_in_every_hall_scenario_and_can_be_switched_off():
    assert all(("deals" in (scenario := scenario_with(name)).modules) != bool(scenario.solo) for name in bundled())
    without = at_war(modules={"deals": False})

    assert not without.prompt(BLUE, OFFER) and "deal_book" not in view(without.game, BLUE)


def test_a_sale_moves_both_sides_at_once_is_announced_as_a_deal_and_is_no_conquest():
    table = at_war()
    offer(table, VELA, "stickers:15")
    assert fortunes(table) == (60, 60)

    table.answer(GREEN, FROM_BLUE, "accept")

    assert (table.owner("Vela"), table.card("Vela"), fortunes(table)) == ("green", (3, 3, 3, 3), (63, 57))
    assert table.sees(room_news)[0] == "A deal: Vela passes from Blue to Green."
    assert table.sees(diplomacy).sold == (4,)
    assert chronicle(table.history.in_force()).conquests == []
    assert restarted(table.history).game == table.game


def test_a_proposer_that_can_no_longer_pay_seems_to_have_changed_its_mind():
    poor, fickle = at_war(), at_war()
    for table in (poor, fickle):
        offer(table, "stickers:5", FENN)
    leave_one_sticker_each(poor, "Ardent", "Brisa", "Monor", "Tethys", "Vela")
    assert sent(poor, GREEN) == sent(fickle, GREEN)

    poor.answer(GREEN, FROM_BLUE, "accept")
    fickle.answer(BLUE, WITHDRAW)

    assert (poor.owner("Fenn"), fortunes(poor)) == ("green", (5, 60))
    assert sent(poor, GREEN) == sent(fickle, GREEN)
    assert "no longer pay" in poor.sees(team_news, BLUE)[0]


def test_asking_for_stickers_tells_nothing_of_the_other_teams_cards():
    poor, rich = at_war(), at_war()
    leave_one_sticker_each(poor, "Fenn", "Okra", "Juniper", "Sorrel", "Quill")
    assert sent(poor, BLUE) == sent(rich, BLUE)

    for table in (poor, rich):
        offer(table, "nothing", "stickers:1")
    assert (replies(poor), replies(rich)) == (["decline"], ["accept", "decline"])
    assert sent(poor, BLUE) == sent(rich, BLUE)

    for table in (poor, rich):
        table.answer(GREEN, FROM_BLUE, "decline")
    assert sent(poor, BLUE) == sent(rich, BLUE)


def test_last_planets_and_last_stickers_are_not_on_offer():
    table = at_war().given_owner("orange", "Ardent", "Brisa", "Monor", "Tethys", "Okra", "Juniper", "Sorrel", "Quill")
    table.given_cards(Vela=(2, 1, 1, 0))

    assert [term for term in on_offer(table, "gives") if "peace" not in term] == [
        *(f"stickers:{count}" for count in (1, 2, 3)),
        "nothing",
    ]
    assert FENN not in on_offer(table, "gets")


@pytest.mark.parametrize(
    ("gives", "gets", "why"),
    [("nothing", "nothing", "give something"), ("peace:1", "peace:2", "one side"), (VELA, "planet:12", "cannot give")],
)
def test_an_offer_that_makes_no_sense_is_refused(gives, gets, why):
    with pytest.raises(Refusal, match=why):
        offer(at_war(), gives, gets)


def test_a_deal_waits_for_a_fight_and_lapses_if_its_planet_falls():
    table = at_war().given_cards(Vela=(9, 9, 9, 9))
    offer(table, "stickers:3", FENN)
    table.answer(BLUE, "invasions.order", VELA_TO_FENN)
    table.next()
    assert replies(table) == ["decline"]
    with pytest.raises(Refusal, match="in a fight"):
        table.answer(OVERSEER, ENTER, {"team": "blue", "other": "white", "gives": VELA, "gets": "nothing"})

    table.answer(OVERSEER, "invasions.face", 1)

    assert not table.prompt(GREEN, FROM_BLUE) and table.prompt(BLUE, OFFER)


def hand_over(table, planet, giver, taker):
    table.answer(OVERSEER, ENTER, {"team": giver, "other": taker, "gives": planet, "gets": "nothing"})


@pytest.mark.parametrize("how", ["fight", "deal"])
def test_an_offer_stays_off_when_its_planet_is_lost_and_regained_in_one_turn(how):
    table = at_war().given_cards(Vela=(9, 9, 9, 9))
    offer(table, "stickers:3", FENN)
    if how == "fight":
        table.answer(BLUE, "invasions.order", VELA_TO_FENN)
        table.next()
        table.answer(OVERSEER, "invasions.face", 1)
        table.next()
    else:
        hand_over(table, FENN, "green", "blue")

    hand_over(table, FENN, "blue", "green")

    assert not table.prompt(GREEN, FROM_BLUE) and table.sees(deal_book, BLUE).note == "Your offer to Green is off."


def test_an_offer_of_a_planet_outlasts_a_swap_but_not_a_spell_as_the_last_planet():
    table = at_war().given_owner("orange", "Brisa", "Monor", "Tethys")
    offer(table, VELA)
    table.answer(OVERSEER, ENTER, {"team": "blue", "other": "green", "gives": "planet:0", "gets": FENN})
    assert table.prompt(GREEN, FROM_BLUE)

    hand_over(table, FENN, "blue", "green")
    hand_over(table, FENN, "green", "blue")

    assert not table.prompt(GREEN, FROM_BLUE)


def test_a_team_has_one_offer_out_and_leaves_another_alone_after_two_until_the_bell():
    table = at_war()
    deal(table, "stickers:1")
    offer(table, "peace:1")
    assert not table.prompt(BLUE, OFFER)
    table.answer(GREEN, FROM_BLUE, "decline")
    offer(table, "peace:1")
    table.answer(BLUE, WITHDRAW)
    assert on_offer(table, "other") == ["orange", "white", "purple"]
    offer(table, "peace:1", other="white")

    table.skip_to("invasions", "plan", turn=2)

    assert "green" in on_offer(table, "other") and not table.prompt("team:white", FROM_BLUE)


def test_deals_run_from_the_first_bell_to_the_finale_and_a_twist_holds_the_planets_still():
    table = Table().skip_to("bell", "first")
    assert not table.prompt(BLUE, OFFER)
    table.skip_to("asteroid")
    assert "stickers:3" in on_offer(table, "gives") and VELA not in on_offer(table, "gives")
    offer(table.skip_to("bell", turn=8), "stickers:1")

    table.skip_to("fidler")

    assert [key for seat in seats(table.game) for key in prompts(table.game, seat) if key.startswith("deals.")] == []


@pytest.mark.parametrize(("stage", "until"), [("invasions", 2), ("bell", 3)])
def test_a_peace_of_two_turns_covers_two_turns_of_fighting(stage, until):
    table = at_war().skip_to(stage)
    deal(table, "peace:2")

    assert table.skip_to("bell", turn=until).sees(diplomacy).treaties[0].until == until
    assert table.skip_to("bell", turn=until + 1).sees(diplomacy).treaties == ()


def test_an_order_given_before_a_treaty_is_asked_for_again_with_a_warning():
    table = at_war()
    table.answer(BLUE, "invasions.order", VELA_TO_FENN)

    deal(table, "peace:1")

    order = table.prompt(BLUE, "invasions.order")
    assert order.wanted and {option.team for option in order.ask.options if option.warning} == {"green"}
    table.next()
    assert table.step == "called"


def test_a_secret_treaty_changes_no_byte_for_others_until_it_is_broken_and_then_stops_the_room():
    table, without = at_war(), at_war()
    others = [seat for seat in seats(table.game) if seat not in (BLUE, GREEN, OVERSEER)]

    def others_see_the_same():
        return all(sent(table, seat) == sent(without, seat) for seat in others)

    offer(table, "stickers:2", "secret-peace:3")
    assert others_see_the_same()
    assert "Green" not in table.answer(GREEN, FROM_BLUE, "accept").label
    for game in (table, without):
        game.skip_to("invasions", "plan", turn=2).given(RoundOpened(("blue", "green", "orange", "white", "purple")))
        game.answer(BLUE, "invasions.order", VELA_TO_FENN)
    assert others_see_the_same()

    table.next()

    assert table.sees(scene).caption == "Blue tore up a secret treaty with Green, to attack Fenn!"
    assert table.sees(deal_book, GREEN).treaties == ()
    table.next()
    table.answer(OVERSEER, "invasions.face", 1)
    table.next()
    assert (table.step, table.sees(scene).headline) == ("called", "Green are choosing")


def test_undo_takes_back_a_whole_deal_and_mends_a_broken_treaty():
    table = at_war()
    table.answer(OVERSEER, ENTER, {"team": "blue", "other": "green", "gives": "stickers:3", "gets": "peace:2"})
    sealed = len(table.history.entries) - 1
    table.answer(BLUE, "invasions.order", VELA_TO_FENN)
    table.next()

    table.revise(table.history.undo(len(table.history.entries) - 1))
    assert (table.step, len(table.sees(diplomacy).treaties), fortunes(table)) == ("plan", 1, (57, 63))

    table.revise(table.history.undo(sealed))
    assert (table.sees(diplomacy).treaties, fortunes(table)) == ((), (60, 60))


def test_both_teams_and_no_other_hear_that_a_secret_treaty_was_undone():
    table = at_war()
    deal(table, "secret-peace:1")

    table.revise(table.history.undo(len(table.history.entries) - 1))

    assert notices(table.history).keys() == {BLUE, GREEN}


def test_staff_cannot_seal_half_a_deal():
    table = at_war()
    leave_one_sticker_each(table, "Fenn", "Okra", "Juniper", "Sorrel", "Quill")

    with pytest.raises(Refusal, match="Green do not have enough"):
        table.answer(OVERSEER, ENTER, {"team": "blue", "other": "green", "gives": VELA, "gets": "stickers:5"})

    assert table.owner("Vela") == "blue"


def test_staff_pass_an_offer_on_to_a_team_with_no_device():
    table = at_war()
    offer(table, "stickers:3")
    assert not table.prompt(OVERSEER, "deals.relay/blue")

    table.given(none_yet(table.game)).answer(OVERSEER, "deals.relay/blue", "accept")

    assert fortunes(table) == (57, 63)


def test_on_paper_cards_a_deal_says_what_to_hand_over_and_keeps_the_price_from_the_room():
    table = at_war(card=None, rules={"cards": "paper"})

    deal(table, "stickers:20", FENN)

    assert table.sees(handovers) == ("Green hand the Fenn card to Blue",)
    assert "Blue hand 20 stickers to Green" in table.sees(to_hand_over, OVERSEER).now
    assert table.sees(team_news, BLUE)[0] == "Deal sealed! Hand Green 20 stickers."


def test_an_offer_ends_and_a_treaty_sleeps_when_a_team_sits_out_and_both_end_when_it_merges():
    table = at_war()
    deal(table, "peace:3")
    offer(table, "stickers:1")

    table.answer(OVERSEER, "teams.rest", "green")
    assert table.sees(diplomacy).treaties == () and "green" not in on_offer(table, "other")
    table.answer(OVERSEER, "teams.return", "green")
    assert table.sees(diplomacy).treaties and not table.prompt(GREEN, FROM_BLUE)

    offer(table, "stickers:1")
    table.answer(OVERSEER, "teams.merge", {"team": "green", "into": "white"})
    assert table.sees(deal_book, BLUE).treaties == table.sees(deal_book, BLUE).offers == ()


def test_a_deal_earns_no_progress_towards_a_goal():
    table = at_war("goals", card=(5, 5, 5, 5))
    table.answer("station", "station.buy/green", {"pay": 1, "what": "robot", "placed_by": "station"})
    table.given_cards(Fenn=(5, 5, 5, 5))
    kinds = ("planets-strengthened", "stickers-added", "specialists", "best-strength", "colours", "captures")
    before = [measure(table.game, "green", Condition(kind, 1)) for kind in kinds]

    deal(table, "stickers:20")
    deal(table, VELA)

    assert table.card("Fenn") == (6, 6, 6, 6) and table.planet("Vela") not in kept_planets(table.game, "green")
    assert [measure(table.game, "green", Condition(kind, 1)) for kind in kinds] == before


def test_the_fairness_panel_flags_a_team_that_is_being_stripped():
    table = at_war()
    deal(table, VELA, "stickers:3")
    assert table.sees(concerns, OVERSEER) == ()

    deal(table, "stickers:1")

    (concern,) = table.sees(concerns, OVERSEER)
    assert concern.team == "blue" and "10 stickers more than it got" in concern.worries[0]


def test_fleets_leave_out_treaties_and_the_rules_say_so():
    table = Table("fleet-campaign").skip_to("bell", "next")

    assert VELA in on_offer(table, "gives") and "peace:1" not in on_offer(table, "gives")
    assert "treaty" not in str(table.sees(handbook, BLUE)) and "treaty" in str(at_war().sees(handbook, BLUE))


def test_the_story_and_the_sheets_tell_of_deals():
    table = at_war()
    deal(table, "secret-peace:2")
    table.answer(OVERSEER, ENTER, {"team": "white", "other": "orange", "gives": "peace:1", "gets": "nothing"})
    assert "Blue and Green have a secret treaty until turn 2 ends." in table.on_paper("deals").standing
    table.answer(BLUE, "invasions.order", VELA_TO_FENN)
    table.skip_to("scoring")

    story = tell(table.history.in_force())

    told = [deed.text for chapter in story.chapters for deed in chapter.deeds]
    assert {"Blue made 1 deal, and broke 1 of 1 treaty.", "White made 1 deal, and kept faith."} <= {*told}
    assert "Turn 1: Blue and Green made secret peace for 2 turns." in told
    assert any("Blue broke the treaty with Green in turn 1" in question for question in story.questions)
    assert "The Word-Keepers" in [award.title for award in story.awards]
    assert b"Agree face to face" in print_sheet(SHEETS["leaders-manual"], table.game)


@pytest.mark.long
def test_bots_deal_and_sometimes_betray_and_every_team_wins_15_to_25_per_cent():
    scenario = scenario_with()

    report = balance(scenario, simulate(scenario, 1000, "deals"))

    treaties, broken = report.events["deals.treaty-signed"], report.events["deals.treaty-broken"]
    assert report.finished == 1000 and report.events["deals.sealed"] > 3000
    assert 0.05 < broken / treaties < 0.5
    assert all(0.15 <= share <= 0.25 for share in report.wins.values()), report.wins
