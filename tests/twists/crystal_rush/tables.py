"""A rush at the moments that its tests begin from."""

from spacequest.twists.crystal_rush.controls import CONVOY
from spacequest.twists.crystal_rush.convoys import Convoy
from spacequest.twists.crystal_rush.rush import TICKING
from spacequest.twists.crystal_rush.settings import NAME
from tests.table import Table

BLUE = "team:blue"


def new_table(seed="1", team_count=5, **settings):
    turns = [{"minutes": 7, "twist": NAME}]
    changes = {"rules": {"opening": ["welcome"]}, "twists": {NAME: settings}}
    return Table(NAME, seed, turns=turns, team_count=team_count, **changes)


def choosing(**options):
    return new_table(**options).skip_to(NAME, "convoys")


def digging(**options):
    """Blue has chosen the first convoy. The others are on autopilot."""
    table = choosing(**options)
    table.answer(BLUE, CONVOY, "0")
    return table.skip_to(NAME, "digging")


def ticks(table, count):
    for _ in range(count):
        table.next()
    return table


def to_the_end(table):
    while table.step in TICKING:
        table.next()
    return table


def ships(table, team="blue"):
    return table.game[Convoy, team].ships


def emitted(table, kind):
    return [event for entry in table.history.in_force() for event in entry.events if isinstance(event, kind)]
