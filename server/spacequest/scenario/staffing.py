"""How many teams a hall should have, who does which job, and where its devices go."""

from collections.abc import Iterator
from math import ceil

from attrs import frozen

from spacequest.engine import counted
from spacequest.scenario.numbers import FEWEST_TEAMS, MOST_TEAMS
from spacequest.settings import Hall, Scenario

USUAL_CREW, LARGEST_CREW = 8, 10
#: The overseer and a keeper come before any team's leader.
STAFF = 2


@frozen
class Duty:
    who: str
    does: str


@frozen
class Staffing:
    suggested_teams: int
    #: How the chosen number of teams divides the children.
    crews: str
    adults: tuple[Duty, ...]
    devices: tuple[Duty, ...]


def suggested_teams(hall: Hall) -> int:
    """Teams grow a little rather than go without an adult."""
    wanted = max(ceil(hall.children / LARGEST_CREW), min(round(hall.children / USUAL_CREW), hall.adults - STAFF))
    return max(FEWEST_TEAMS, min(MOST_TEAMS, wanted))


def _adults(scenario: Scenario, free: int) -> Iterator[Duty]:
    """`free` are those left once the overseer, a keeper and the leaders have their jobs."""
    teams, hero, keeper = len(scenario.playing), scenario.names["hero"], scenario.names["keeper"]
    leaders, kept = max(0, teams + min(0, free)), free + teams >= 0
    doubling = (("call the fights", free < 1), ("keep the Station", not kept), (f"play {hero}", free < 3))
    also = "".join(f" You also {job}." for job, needed in doubling if needed)
    yield Duty("Overseer", f"That is you: read the lines and ring the bell.{also}")
    if kept:
        who = counted(1 + (free >= 2), "keeper")
        yield Duty(who, f"At the Station as {keeper}, selling materials and buying builds.")
    if leaders:
        short = f" Older children lead the other {teams - leaders}." if leaders < teams else ""
        yield Duty(counted(leaders, "team leader"), f"One with each team. Do not tell them the story.{short}")
    else:
        yield Duty("No team leaders", "An older child leads each team.")
    if free >= 1:
        yield Duty("Map coordinator", "Calls the fights and enters the dice.")
    if free >= 3:
        yield Duty("Actor", f"Plays {hero}, then helps the builders.")
    if free >= 4:
        yield Duty(counted(free - 3, "helper"), "With the youngest builders, to help with scissors and tape.")


def _devices(scenario: Scenario, coordinator: bool) -> Iterator[Duty]:
    teams, held = len(scenario.playing), scenario.team_devices
    left = scenario.hall.devices - held
    yield Duty("This laptop", "Your console, and the projector.")
    if held == teams:
        yield Duty("Teams", "One each.")
    else:
        some = f"{held} of the {teams} have one. The rest" if held else "None. They"
        yield Duty("Teams", f"{some} walk up to give orders, and vote on paper.")
    on_paper = scenario.rules.cards == "paper"
    without = "None: it trades in real stickers." if on_paper else "None: you enter its sales on the console."
    yield Duty("Station", without if not left else "One, for photos." if on_paper else "One, for sales and photos.")
    if coordinator:
        yield Duty("Coordinator", "One, at the map." if left > 1 else "None: shares your console.")
    if (spare := left - 1 - coordinator) > 0:
        yield Duty("Spare", f"{spare}, kept charged.")


def staffing(scenario: Scenario) -> Staffing:
    hall, teams = scenario.hall, len(scenario.playing)
    sizes = " or ".join(dict.fromkeys(map(str, (hall.children // teams, ceil(hall.children / teams)))))
    free = hall.adults - STAFF - teams
    duties = tuple(_adults(scenario, free)), tuple(_devices(scenario, free >= 1))
    return Staffing(suggested_teams(hall), f"{sizes} in each team", *duties)
