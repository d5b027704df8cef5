import pytest

from spacequest.engine.refusal import Refusal
from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import PLACE, Purse
from spacequest.rules.station.counter import ORDER
from spacequest.settings import Market
from tests.table import Table

MONOR, VELA = 2, 4


def trading(**changes):
    return Table(**changes).skip_to("invasions").given_cards(Monor=(5, 3, 2, 2), Vela=(3, 3, 3, 3))


def order_kit(table, stickers, team="blue"):
    table.answer(f"team:{team}", ORDER, {"material": "kit", "stickers": stickers})


def buy(table, pay, placed_by="team"):
    table.answer("station", "station.buy/blue", {"pay": pay, "what": "rocket", "placed_by": placed_by})


def test_the_price_list_and_the_guide_for_pay():
    market = Table().game[Market]

    assert (market.materials[0].name, market.materials[0].price) == ("Basic kit", 2)
    assert [(grade.name, grade.pay) for grade in market.grades] == [
        ("Junk", 0),
        ("Fair", 3),
        ("Good", 5),
        ("Superb", 7),
    ]


def test_trading_starts_with_turn_1():
    assert Table().skip_to("bell").prompt("team:blue", ORDER) is None
    assert trading().prompt("team:blue", ORDER)


def test_the_team_picks_which_stickers_it_pays_with_and_pays_as_it_orders():
    table = trading()

    order_kit(table, [[MONOR, 0, 1], [VELA, 3, 1]])

    assert (table.card("Monor"), table.card("Vela")) == ((4, 3, 2, 2), (3, 3, 3, 2))
    assert table.prompt("station", "station.hand/blue/kit")


@pytest.mark.parametrize(
    ("stickers", "reason"),
    [
        ([[MONOR, 0, 1]], "exactly 2"),
        ([[MONOR, 0, 3]], "exactly 2"),
        ([[VELA, 0, 2]], "keep at least one"),
        ([[VELA, 1, 2]], "do not have that many"),
        ([[7, 0, 2]], "cannot be changed"),
        ([[MONOR, 0, 3], [MONOR, 1, -1]], "did not make sense"),
    ],
)
def test_a_wrong_payment_is_refused_and_changes_nothing(stickers, reason):
    table = trading().given_cards(Vela=(2, 0, 0, 0))
    before = table.game

    with pytest.raises(Refusal, match=reason):
        order_kit(table, stickers)

    assert table.game is before


def test_there_is_no_debt():
    table = trading().given_cards(**dict.fromkeys(("Ardent", "Brisa", "Monor", "Tethys", "Vela"), (0, 1, 0, 0)))

    with pytest.raises(Refusal, match="do not have enough"):
        table.answer("station", "station.sell/blue", "kit")
    assert table.prompt("team:blue", ORDER) is None


def test_materials_can_sell_out():
    table = trading(station={"materials": [{"id": "kit", "name": "Kit", "price": 2, "stock": 1}]})

    order_kit(table, [[MONOR, 0, 2]])

    assert table.prompt("team:green", ORDER) is None


@pytest.mark.parametrize("pay", [0, 1, 7, 40])
def test_the_keeper_pays_any_amount_nothing_included(pay):
    table = trading()

    buy(table, pay)

    assert table.game[Purse, "blue"].total == pay


def test_the_team_spreads_its_pay_over_its_planets():
    table = trading()
    buy(table, 5)

    table.answer("team:blue", PLACE, [[MONOR, 1, 3], [VELA, 0, 2]])

    assert (table.card("Monor"), table.card("Vela")) == ((5, 6, 2, 2), (5, 3, 3, 3))


def test_stickers_unplaced_at_the_end_of_the_next_turn_are_placed_for_the_team():
    table = trading()
    before = wealth(table.game, "blue")
    buy(table, 5)

    assert table.skip_to("bell", turn=2).game[Purse, "blue"].total == 5
    table.next()

    assert (table.game[Purse, "blue"].total, wealth(table.game, "blue")) == (0, before + 5)


def test_a_keeper_serving_a_team_without_a_tablet_charges_and_pays_by_default_placement():
    table = trading()
    before = wealth(table.game, "blue")

    table.answer("station", "station.sell/blue", "kit")
    buy(table, 7, placed_by="station")

    assert (wealth(table.game, "blue"), table.game[Purse, "blue"].total) == (before + 5, 0)
