import pytest

from spacequest.engine.codec import plain
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts, seats, view
from spacequest.rules.cards.planets import Added, Spent, wealth
from spacequest.rules.map.board import Board
from spacequest.rules.station.counter import ORDER, doors
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.cues import task, waiting
from spacequest.stages.flow import Turn
from spacequest.twists.alien_fleet.threat import GIFT, GIVE, Threat, alien_view
from tests.table import Table

TURNS = [{"minutes": 5, "twist": "alien-fleet"}, {"minutes": 5}, {"minutes": 5}, {"minutes": 5}]
MONOR, JUNIPER = 2, 7


def giving(seed="1", **settings):
    table = Table(seed=seed, turns=TURNS, twists={"alien-fleet": settings}).skip_to("alien-fleet", "give")
    return table.given_cards(Monor=(5, 3, 2, 2), Juniper=(2, 3, 2, 5))


def battle(seed="1", **settings):
    table = giving(seed, **settings)
    table.answer("team:blue", GIVE, [[MONOR, 0, 4], [MONOR, 1, 1]])
    table.answer("team:green", GIVE, [[JUNIPER, 0, 1], [JUNIPER, 3, 2]])
    table.answer("team:white", GIVE, [])
    return table.skip_to("alien-fleet", "battle")


def test_gifts_keep_their_strength_and_may_be_zero():
    assert battle().sees(alien_view).duel.attacker.strengths == (5, 1, 0, 2)


def test_only_the_total_is_shown_and_only_at_the_launch():
    table = giving()
    table.answer("team:blue", GIVE, [[MONOR, 0, 4]])
    assert table.sees(alien_view).total is None

    table.next()

    assert (table.sees(alien_view).total, table.sees(alien_view).duel) == (4, None)


def test_a_gift_can_be_changed_until_the_launch_and_is_never_refunded():
    table = giving()
    before = wealth(table.game, "blue")
    table.answer("team:blue", GIVE, [[MONOR, 0, 4]])
    table.answer("team:blue", GIVE, [[MONOR, 1, 2]])

    table.skip_to("bell", turn=3)

    assert (table.card("Monor"), wealth(table.game, "blue")) == ((5, 1, 2, 2), before - 2)


def test_a_gift_stands_until_replaced_and_its_stickers_cannot_be_spent_meanwhile():
    table = giving()
    offered = table.prompt("team:blue", GIVE).ask.slots

    table.answer("team:blue", GIVE, [[MONOR, 0, 4], [MONOR, 1, 1]])

    prompt = table.prompt("team:blue", GIVE)
    assert [key for key in prompts(table.game, "team:blue") if key.startswith("alien-fleet.")] == [GIVE]
    assert (prompt.given, prompt.wanted, prompt.ask.slots) == ("You are giving 5 stickers", False, offered)
    assert (prompt.default, table.card("Monor")) == (((MONOR, 0, 4), (MONOR, 1, 1)), (1, 2, 2, 2))
    assert (
        "Blue have answered: 5 stickers (4 Spaceships from Monor and 1 Weaponry from Monor)."
        in table.on_paper("alien-fleet").standing
    )


def test_a_format_1_game_in_the_middle_of_giving_still_adds_up():
    gift = ((MONOR, 0, 4),)
    gave = (Spent("blue", gift, "alien-fleet"), GIFT.event("blue", gift))
    table = giving().given(*gave, Added("blue", gift, "alien-fleet"), GIFT.event("blue", None))
    assert table.prompt("team:blue", GIVE).wanted

    table.given(*gave).answer("team:blue", GIVE, [[MONOR, 1, 2]])
    table.next()

    assert (table.card("Monor"), table.sees(alien_view).total) == ((5, 1, 2, 2), 2)


@pytest.mark.parametrize("face", (2, 5))
def test_no_screen_gets_the_aliens_card_but_only_the_strength_that_fights(face):
    near, far = (battle(least_edge=edge, most_edge=edge) for edge in (1, 9))

    def same_everywhere():
        return all(plain(view(near.game, seat)) == plain(view(far.game, seat)) for seat in seats(near.game))

    assert same_everywhere()
    for table in (near, far):
        table.answer("overseer", "alien-fleet.face", face)
    if face == 5:
        assert same_everywhere()
        far.answer("overseer", "alien-fleet.pick", "1")

    assert far.sees(alien_view).duel.defender.strengths == (0, 10, 0, 0)
    assert not far.prompt("overseer", "direction.replay")


def test_the_story_does_not_ask_whether_no_stickers_were_wasted():
    (mean,) = CHAPTERS(giving().skip_to("alien-fleet", "defeat").game, (), None)
    (kind,) = CHAPTERS(battle().game, (), None)

    assert mean.questions[-1] == "Nobody gave a single sticker. Who did you think would pay?"
    assert kind.questions[-1] == "You gave 8 stickers to a fight you could not win. Was it wasted?"


def test_a_gift_leaves_each_planet_one_sticker():
    with pytest.raises(Refusal, match="keep at least one"):
        giving().answer("team:blue", GIVE, [[MONOR, 0, 5], [MONOR, 1, 3], [MONOR, 2, 2], [MONOR, 3, 2]])


def test_it_arrives_two_turns_after_it_is_sighted():
    assert battle().game[Turn].number == 3


def test_each_alien_strength_is_the_counter_forces_plus_one_to_three():
    duels = [battle(seed).game[Threat].duel for seed in "abcdef"]

    assert {-duel.margin(strength) for duel in duels for strength in range(4)} == {1, 2, 3}


@pytest.mark.parametrize("face", range(1, 7))
def test_the_counter_force_loses_on_any_honest_die_and_the_accelerator_is_destroyed(face):
    table = battle()

    table.answer("overseer", "alien-fleet.face", face)
    duel = table.skip_to("alien-fleet", "defeat").sees(alien_view).duel
    table.next()

    assert (duel.face, duel.margin(duel.strength) < 0) == (face, True)
    assert (table.game[Board].accelerator, table.sees(doors), table.sees(alien_view).phase) == (
        False,
        "shut",
        "wrecked",
    )


def test_ninety_seconds_of_last_orders_and_then_the_keepers_finish_their_queue():
    table = giving().skip_to("alien-fleet", "last-orders")

    table.wait(89)
    assert table.prompt("team:blue", ORDER)
    table.wait(1)
    assert not table.prompt("team:blue", ORDER) and table.prompt("station", "station.buy/blue")
    table.next()
    assert not table.prompt("station", "station.buy/blue")


def test_a_team_with_no_sticker_to_spare_can_still_answer():
    table = giving().given_owner("green", "Ardent", "Brisa", "Tethys", "Vela").given_cards(Monor=(0, 1, 0, 0))

    table.answer("team:blue", GIVE, [])

    assert "blue" not in table.sees(waiting)


def test_after_the_battle_the_builders_are_set_to_work_on_a_flagship():
    table = battle().skip_to("alien-fleet", "destroyed")

    table.next()

    assert "flagship" in table.sees(task, "team:blue")
