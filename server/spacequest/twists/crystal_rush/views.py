"""What the room, a team and the overseer see of the rush."""

from math import ceil

from attrs import frozen

from spacequest.engine import Game, private, public
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.stages.flow import step_of
from spacequest.stages.teams import teams
from spacequest.twists.crystal_rush.convoys import Convoy, Freighter, Shortage, rate
from spacequest.twists.crystal_rush.core import AVERAGE_CARD, Core, Pool, Tremors, limits, pressure, usual_rise, worth
from spacequest.twists.crystal_rush.rush import TICKING, CrystalHaul, Hauls, Rush
from spacequest.twists.crystal_rush.settings import NAME, RushSettings


@frozen
class ConvoyView:
    team: str
    name: str
    ships: tuple[Freighter, ...]
    crystals: int
    autopilot: bool


@frozen
class Gauge:
    #: The pressure at which the planet explodes is somewhere from `least` to `most`.
    least: int
    most: int
    #: Each team's total when the hands were pooled.
    pool: tuple[int, ...]
    #: The pool, and an average card for each one still hidden. After the explosion, the truth.
    guess: int
    #: What an average tick adds.
    per_tick: int


@frozen
class RushView:
    tick: int
    speed: int
    ticks_to_safety: int
    gauge: Gauge
    convoys: tuple[ConvoyView, ...]
    helped: tuple[str, ...]
    dice: tuple[int, ...]
    blast: int
    #: Those shown so far, worst first.
    hauls: tuple[CrystalHaul, ...]


@frozen
class OwnRush:
    """A team's own instruments."""

    cards: tuple[str, ...]
    total: int
    #: The gauge's guess, with this team's real cards in place of average ones.
    guess: int
    #: Until the explosion, going by that guess, if the limit is its least and if it is its most.
    ticks_left: tuple[int, ...]
    next_lift: int
    short_of: Shortage
    #: If every ship gets away with what it has now, and after one more tick.
    stickers: int
    stickers_next: int


@frozen
class CoreReading:
    pressure: int
    limit: int


def _gauge(game: Game) -> Gauge:
    pool, rush, per_tick = game[Pool], game[Rush], usual_rise(game)
    guess = pressure(game) if rush.dice else sum(pool.totals) + (rush.tick - pool.tick) * per_tick
    return Gauge(*limits(game), pool.totals, guess, per_tick)


@public("crystal_rush")
def rush_view(game: Game) -> RushView | None:
    if not step_of(game, NAME):
        return None
    settings, rush = game[RushSettings], game[Rush]
    fleets = ((team, game[Convoy, team]) for team in teams(game))
    return RushView(
        rush.tick,
        settings.speed,
        settings.ticks_to_safety,
        _gauge(game),
        tuple(ConvoyView(team, c.name, c.ships, c.saved, c.autopilot) for team, c in fleets),
        rush.helped,
        rush.dice,
        rush.blast,
        game[Hauls].hauls[-len(rush.paid) :] if rush.paid else (),
    )


@private("crystal_bridge", TEAM)
def bridge(game: Game, seat: str) -> OwnRush | None:
    if step_of(game, NAME) not in TICKING:
        return None
    team, settings = team_of(seat), game[RushSettings]
    convoy, cards = game[Convoy, team], game[Tremors, team].cards
    lift, short_of = rate(settings, convoy)
    guess = _gauge(game).guess + worth(cards) - len(cards) * AVERAGE_CARD
    ticks_left = tuple(max(1, ceil((limit - guess) / usual_rise(game))) for limit in limits(game))
    now, later = settings.band(convoy.result), settings.band(convoy.result + lift)
    return OwnRush(cards, worth(cards), guess, ticks_left, lift, short_of, now.stickers, later.stickers)


@private("crystal_core", OVERSEER)
def core_reading(game: Game, seat: str) -> CoreReading | None:
    return CoreReading(pressure(game), game[Core].limit) if step_of(game, NAME) in TICKING else None
