"""How many teams a hall should have, who does which job, and where its devices go."""

from collections.abc import Iterator
from math import ceil

from attrs import frozen

from spacequest.engine import listed, marked, tr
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
    teams, hero = len(scenario.playing), {"hero": scenario.names["hero"], "hero_pronoun": scenario.cast.hero.pronoun}
    leaders, kept = max(0, teams + min(0, free)), free + teams >= 0
    jobs = (
        (tr("That is you: read the lines and ring the bell."), True),
        (tr("You also call the fights."), free < 1),
        (tr("You also keep the Station."), not kept),
        (tr("You also play {hero}.", **hero), free < 3),
    )
    yield Duty(tr("Overseer"), " ".join(job for job, needed in jobs if needed))
    if kept:
        who = tr("{count} keeper", "{count} keepers", count=1 + (free >= 2))
        yield Duty(who, tr("At the Station as {keeper}, selling materials and buying builds.", **scenario.keeper))
    if leaders:
        does = tr("One with each team. Do not tell them the story.")
        if short := teams - leaders:
            does += " " + tr(
                "Older children lead the other {count}.", "Older children lead the other {count}.", count=short
            )
        yield Duty(tr("{count} team leader", "{count} team leaders", count=leaders), does)
    else:
        yield Duty(tr("No team leaders"), tr("An older child leads each team."))
    if free >= 1:
        yield Duty(tr("Map coordinator"), tr("Calls the fights and enters the dice."))
    if free >= 3:
        yield Duty(tr("Actor"), tr("Plays {hero}, then helps the builders.", **hero))
    if free >= 4:
        who = tr("{count} helper", "{count} helpers", count=free - 3)
        yield Duty(who, tr("With the youngest builders, to help with scissors and tape."))


def _devices(scenario: Scenario, coordinator: bool) -> Iterator[Duty]:
    teams, held = len(scenario.playing), scenario.team_devices
    left = scenario.hall.devices - held
    yield Duty(tr("This laptop"), tr("Your console, and the projector."))
    if held == teams:
        yield Duty(tr("Teams"), tr("One each."))
    elif held:
        some = marked("{held} of the {teams} have one. The rest walk up to give orders, and vote on paper.")
        yield Duty(tr("Teams"), tr(some, held=held, teams=teams))
    else:
        yield Duty(tr("Teams"), tr("None. They walk up to give orders, and vote on paper."))
    on_paper = scenario.rules.cards == "paper"
    without = tr("None: it trades in real stickers.") if on_paper else tr("None: you enter its sales on the console.")
    one = tr("One, for photos.") if on_paper else tr("One, for sales and photos.")
    yield Duty(tr("Station"), one if left else without)
    if coordinator:
        yield Duty(tr("Coordinator"), tr("One, at the map.") if left > 1 else tr("None: shares your console."))
    if (spare := left - 1 - coordinator) > 0:
        yield Duty(tr("Spare", meaning="devices"), tr("{devices}, kept charged.", devices=spare))


def staffing(scenario: Scenario) -> Staffing:
    hall, teams = scenario.hall, len(scenario.playing)
    sizes = listed(dict.fromkeys((hall.children // teams, ceil(hall.children / teams))), either=True)
    free = hall.adults - STAFF - teams
    duties = tuple(_adults(scenario, free)), tuple(_devices(scenario, free >= 1))
    return Staffing(suggested_teams(hall), tr("{children} in each team", children=sizes), *duties)
