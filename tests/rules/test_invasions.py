import pytest

from spacequest.engine.answers import Answer
from spacequest.engine.refusal import Refusal
from spacequest.rules.cards.planets import open_slots
from spacequest.rules.cards.purse import PLACE, Granted
from spacequest.rules.invasions.duel import TUMBLE
from spacequest.rules.invasions.orders import PEACE, OrderOfPlay, RoundOpened
from spacequest.rules.invasions.stage import ORDER, PICK, fight_view, order_of_play
from spacequest.rules.map.board import AcceleratorDestroyed
from spacequest.stages.flow import GRACE, CurrentStep, Turn
from tests.table import Table

BLUE_FIRST = RoundOpened(("blue", "green", "orange", "white", "purple"))


def planning(**rules):
    table = Table(rules=rules) if rules else Table()
    return table.skip_to("invasions", "plan").given(BLUE_FIRST).given_cards(Monor=(5, 3, 2, 2), Juniper=(2, 3, 2, 5))


def order(table, team, source, target):
    table.answer(f"team:{team}", ORDER, f"{table.planet(source)}>{table.planet(target)}")


def monor_attacks(**rules):
    table = planning(**rules)
    order(table, "blue", "Monor", "Juniper")
    table.next()
    return table


def roll(table, face):
    table.answer("coordinator", "invasions.face", face)


@pytest.mark.parametrize(
    ("face", "picker", "pick", "never", "on_six", "always"),
    [
        (1, None, None, "captured", "captured", "captured"),
        (2, None, None, "held", "held", "held"),
        (3, None, None, "held", "held", "held"),
        (4, None, None, "held", "held", "lost"),
        (5, "blue", "0", "captured", "captured", "captured"),
        (5, "blue", "3", "held", "held", "lost"),
        (6, "green", "3", "held", "lost", "lost"),
        (6, "green", "1", "held", "held", "held"),
    ],
)
def test_the_worked_example_under_each_setting(face, picker, pick, never, on_six, always):
    for setting, result in {"never": never, "on-six": on_six, "always": always}.items():
        table = monor_attacks(defender_captures=setting)

        roll(table, face)
        if picker:
            table.answer(f"team:{picker}", PICK, pick)

        owners = {"captured": ("blue", "blue"), "held": ("blue", "green"), "lost": ("green", "green")}
        assert (table.step, (table.owner("Monor"), table.owner("Juniper"))) == (result, owners[result])


def test_a_captured_planet_keeps_its_stickers():
    table = monor_attacks()

    roll(table, 1)

    assert (table.card("Juniper"), table.card("Monor")) == ((2, 3, 2, 5), (5, 3, 2, 2))


def test_both_cards_are_shown_to_the_room_once_the_attack_is_announced():
    table = planning()
    order(table, "blue", "Monor", "Juniper")
    assert table.sees(fight_view) is None

    table.next()

    duel = table.sees(fight_view)
    assert (duel.attacker.strengths, duel.defender.strengths, duel.by_accelerator) == ((5, 3, 2, 2), (2, 3, 2, 5), True)


def test_both_cards_are_locked_until_the_result():
    table = monor_attacks().given(Granted("green", 3, 9, "station"))
    juniper = table.planet("Juniper")

    with pytest.raises(Refusal, match="cannot be changed right now"):
        table.answer("team:green", PLACE, [[juniper, 0, 3]])
    assert table.planet("Monor") not in [slot.id for slot in open_slots(table.game, "blue")]

    roll(table, 2)
    table.answer("team:green", PLACE, [[juniper, 0, 3]])
    assert table.card("Juniper") == (5, 3, 2, 5)


def test_a_team_whose_only_card_is_in_a_fight_pays_once_the_fight_is_over():
    table = planning().given_owner("purple", "Ardent", "Brisa", "Tethys", "Vela")
    order(table, "blue", "Monor", "Juniper")
    table.next()

    with pytest.raises(Refusal, match="until its fight is over"):
        table.answer("station", "station.sell/blue", "kit")
    roll(table, 2)
    table.answer("station", "station.sell/blue", "kit")

    assert sum(table.card("Monor")) == 10


@pytest.mark.parametrize(("face", "chooser", "other", "strength"), [(5, "blue", "green", 0), (6, "green", "blue", 3)])
def test_only_the_chooser_picks_and_out_of_time_gets_its_best_margin(face, chooser, other, strength):
    table = monor_attacks()
    roll(table, face)
    assert table.prompt(f"team:{chooser}", PICK) and not table.prompt(f"team:{other}", PICK)

    table.wait(TUMBLE + GRACE + 30)

    assert table.sees(fight_view).strength == strength


def test_the_attacker_rolls_on_its_tablet_unless_the_room_uses_a_real_die():
    assert monor_attacks(dice="real").prompt("team:blue", "invasions.roll") is None
    table = monor_attacks()
    assert table.prompt("team:green", "invasions.roll") is None

    table.answer("team:blue", "invasions.roll")

    assert table.sees(fight_view).face in range(1, 7)


def test_a_last_planet_is_not_a_target():
    table = planning().given_owner("orange", "Fenn", "Okra", "Sorrel", "Quill")

    with pytest.raises(Refusal, match="not one of the choices"):
        order(table, "blue", "Monor", "Juniper")


def test_a_last_planet_is_not_lost_to_a_winning_defender():
    table = planning(defender_captures="always").given_owner("purple", "Ardent", "Brisa", "Tethys", "Vela")
    order(table, "blue", "Monor", "Juniper")
    table.next()

    roll(table, 4)

    assert table.owner("Monor") == "blue"


def test_teams_get_90_seconds_to_plan():
    assert planning().game[CurrentStep].ends_at == 90_000


def test_an_order_can_be_changed_until_the_team_is_called_and_only_readiness_is_public():
    table = planning()
    order(table, "blue", "Monor", "Juniper")
    assert [place.status for place in table.sees(order_of_play)] == ["ready", *["planning"] * 4]

    order(table, "blue", "Vela", "Fenn")
    table.next()

    assert table.sees(fight_view).defender.name == "Fenn"
    assert table.prompt("team:blue", ORDER) is None


def test_a_team_has_one_invasion_a_turn():
    table = monor_attacks()
    roll(table, 1)

    with pytest.raises(Refusal):
        order(table, "blue", "Vela", "Fenn")


def test_a_team_whose_order_a_fight_made_illegal_chooses_again():
    table = planning()
    order(table, "green", "Juniper", "Dorado")
    order(table, "blue", "Monor", "Juniper")
    table.next()
    roll(table, 1)

    table.next()

    assert table.step == "called"
    assert "Choose again" in table.prompt("team:green", ORDER).text
    order(table, "green", "Quill", "Ember")
    assert table.sees(fight_view).defender.name == "Ember"


def test_an_order_is_spoiled_when_its_target_changes_hands_and_only_its_team_is_told():
    table = planning()
    order(table, "orange", "Dorado", "Juniper")
    order(table, "blue", "Monor", "Juniper")
    table.next()

    roll(table, 1)

    prompt = table.prompt("team:orange", ORDER)
    assert prompt.text == "Juniper now belongs to Blue, so your order is off. Choose again."
    assert (prompt.wanted, prompt.given, prompt.chosen) == (True, "", "")
    assert table.sees(order_of_play)[2].status == "ready"
    while table.game[OrderOfPlay].team != "orange":
        table.next()
    assert table.step == "called"
    order(table, "orange", "Dorado", "Juniper")
    assert table.sees(fight_view).defender.team == "blue"


def test_an_order_made_before_a_newer_one_is_refused_and_the_newer_one_stands():
    table = planning()
    offline = Answer("a", "team:blue", ORDER, table.prompt("team:blue", ORDER).round, PEACE, "team:blue")
    order(table, "blue", "Monor", "Juniper")

    with pytest.raises(Refusal):
        table.history.answer(offline, 0)

    assert table.on_paper("invasions").standing == ("Blue have answered: Invade Juniper from Monor.",)
    table.next()
    assert table.sees(fight_view).defender.name == "Juniper"


def test_a_team_with_no_order_when_time_runs_out_passes():
    table = planning()
    table.next()

    table.wait(30)

    assert (table.step, table.game[OrderOfPlay].team) == ("pass", "blue")


def test_a_team_with_no_legal_target_passes_at_once():
    table = planning().given(AcceleratorDestroyed())
    table.given_owner("white", "Wisp", "Lyra", "Orchid", "Zephyr").given_owner(
        "orange", "Okra", "Juniper", "Sorrel", "Quill"
    )

    table.next()

    assert table.step == "pass"


def test_a_team_may_stay_at_peace():
    table = planning()
    table.answer("team:blue", ORDER, PEACE)

    table.next()

    assert table.step == "pass"


def test_the_order_is_drawn_once_and_rotates_with_each_round_of_invasions():
    table = Table()
    first, second, third = (table.skip_to("invasions", turn=turn).game[OrderOfPlay].order for turn in (1, 2, 4))

    assert (second, third) == ((*first[1:], first[0]), (*first[2:], *first[:2]))
    assert len({Table(seed=seed).skip_to("invasions").game[OrderOfPlay].order for seed in "abcd"}) > 1


def test_the_bell_waits_until_every_team_has_been_called_even_when_it_rings_by_itself():
    table = monor_attacks(auto_bell=True)

    table.wait(3600)

    assert (table.game[Turn].number, table.step) == (1, "attack")


def test_the_overseer_may_pass_for_the_rest_but_not_in_the_middle_of_a_fight():
    table = monor_attacks()
    assert table.prompt("overseer", "invasions.pass-rest") is None
    roll(table, 2)

    table.answer("overseer", "invasions.pass-rest")

    assert table.game[CurrentStep].stage == "bell"
