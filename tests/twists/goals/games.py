"""Games of goals, set up for one rule at a time."""

from spacequest.rules.cards.purse import Granted
from spacequest.rules.invasions.orders import RoundOpened
from spacequest.rules.table import setting
from spacequest.twists.goals.race import Claimed, GoalsDealt
from spacequest.twists.goals.views import goals_view, own_goals
from spacequest.twists.goals.worlds import WorldFounded
from tests.table import Table

BLUE, GREEN = "team:blue", "team:green"
SPACESHIPS, WEAPONRY, CREW, TECHNOLOGY = range(4)
HOMES = ("Ardent", "Brisa", "Monor", "Tethys", "Vela")


def racing(*goals, world="", markers=0, settings=None, **changes):
    """Turn 1, planning, with Blue to go first and every card at 3/3/3/3."""
    turns = changes.pop("turns", [{"minutes": 5}] * 4)
    table = Table("goals", turns=turns, modules={"goals": {"home_worlds": False, **(settings or {})}}, **changes)
    table.skip_to("bell", "first").given(GoalsDealt(goals), *([WorldFounded("blue", world)] if world else []))
    table.given(*[Claimed("", 0, ("blue",))] * markers)
    table.next()
    table.given(RoundOpened(("blue", "green", "orange", "white", "purple")))
    return table.given_cards(**{planet.name: (3, 3, 3, 3) for planet in table.sees(setting).planets})


def add(table, planet, strength, count, team="blue"):
    table.given(Granted(team, count, 99, "station"))
    table.answer(f"team:{team}", "stickers.place", [[table.planet(planet), strength, count]])


def sell(table, pay, team="blue"):
    table.answer("station", f"station.buy/{team}", {"pay": pay, "what": "robot", "placed_by": "team"})


def buy(table, material, team="blue"):
    table.answer("station", f"station.sell/{team}", material)


def launch(table, source="Vela", target="Fenn", seat=BLUE):
    table.answer(seat, "invasions.order", f"{table.planet(source)}>{table.planet(target)}")
    table.skip_to("invasions", "attack")


def roll(table, face):
    table.answer("overseer", "invasions.face", face)


def ring(table):
    table.skip_to("bell").next()


def progress(table, seat=BLUE):
    return table.sees(own_goals, seat).progress[0]


def claimants(table):
    return table.sees(goals_view).goals[0].claimed_by
