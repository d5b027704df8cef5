"""Everything a goal or a solo victory can ask for: how it is counted, and how it is worded."""

from collections import Counter
from collections.abc import Callable

from attrs import frozen

from spacequest.engine import Game, derived
from spacequest.engine.words import fill
from spacequest.rules.map.board import Atlas, kept_planets
from spacequest.rules.station.trade import Ledger
from spacequest.settings import Rules
from spacequest.twists.goals.record import Campaigning, Gains, SeenCards, earned_strength, raised
from spacequest.twists.goals.settings import Condition, GoalsSettings, MeasureName

Rows = tuple[int, ...]


@frozen
class Measure:
    count: Callable[[Game, str, Rows], int]
    words: str
    icon: str
    #: It follows from what the room has watched, so showing it gives nothing away.
    public: bool = False
    needs_invasions: bool = False


def _sales(game: Game, team: str) -> list[int]:
    """Junk earns nothing, so it is no sale."""
    return [trade.amount for trade in game[Ledger, team].trades if trade.kind == "build" and trade.amount]


def _profit(game: Game, team: str, _: Rows) -> int:
    return sum(trade.amount if trade.kind == "build" else -trade.amount for trade in game[Ledger, team].trades)


def _added_by_planet(game: Game, team: str) -> Counter[int]:
    added: Counter[int] = Counter()
    for planet, _, count in game[Gains, team].stickers:
        added[planet] += count
    return added


def _home_stickers(game: Game, team: str, _: Rows) -> int:
    return max(
        (n for planet, n in _added_by_planet(game, team).items() if game[Atlas].homes[planet] == team), default=0
    )


def _best_strength(game: Game, team: str, rows: Rows) -> int:
    return max((earned_strength(game, planet, row) for planet in kept_planets(game, team) for row in rows), default=0)


@derived
def specialisms(game: Game, team: str) -> tuple[tuple[int, int], ...]:
    """(planet, strength) wherever the team holds a planet that it has raised high enough."""
    held, level = kept_planets(game, team), game[GoalsSettings].specialist_from
    ours = ((planet, row) for planet, row, _ in raised(game, team) if planet in held)
    return tuple((planet, row) for planet, row in ours if earned_strength(game, planet, row) >= level)


MEASURES: dict[MeasureName, Measure] = {
    "builds": Measure(lambda game, team, _: len(_sales(game, team)), "Sell {need} build{s}", "tool"),
    "best-sale": Measure(
        lambda game, team, _: max(_sales(game, team), default=0), "Sell one build for {need} or more", "trophy"
    ),
    "profit": Measure(_profit, "Make {need} profit at the Station", "coin"),
    "planets-strengthened": Measure(
        lambda game, team, _: len(_added_by_planet(game, team)), "Strengthen {need} different planet{s}", "map"
    ),
    "home-stickers": Measure(_home_stickers, "Add {need} sticker{s} to one home planet", "planet"),
    "stickers-added": Measure(
        lambda game, team, rows: sum(count for _, row, count in game[Gains, team].stickers if row in rows),
        "Add {need} {strength}",
        "plus",
    ),
    "specialists": Measure(
        lambda game, team, rows: len({planet for planet, row in specialisms(game, team) if row in rows}),
        "Raise {need} planet{s} to {level} {strength}",
        "shield",
    ),
    "kinds-of-specialist": Measure(
        lambda game, team, _: len({row for _, row in specialisms(game, team)}),
        "Raise {need} different strengths to {level}",
        "people",
    ),
    "best-strength": Measure(
        _best_strength,
        "Hold a planet with {need} {strength}",
        "shield",
    ),
    "cards-seen": Measure(
        lambda game, team, _: len(game[SeenCards, team].seen), "See {need} enemy card{s}", "eye", needs_invasions=True
    ),
    "scoutings": Measure(
        lambda game, team, _: game[Campaigning, team].scoutings, "Scout {times}", "eye", True, needs_invasions=True
    ),
    "captures": Measure(
        lambda game, team, _: len(game[Campaigning, team].captures), "Capture {need} planet{s}", "flag", True, True
    ),
    "hardest-capture": Measure(
        lambda game, team, _: max((capture.strongest for capture in game[Campaigning, team].captures), default=0),
        "Capture a planet with a strength of {need} or more",
        "flag",
        True,
        True,
    ),
    "colours": Measure(
        lambda game, team, _: len({game[Atlas].homes[planet] for planet in kept_planets(game, team)}),
        "Hold planets of {need} colours",
        "planet",
        True,
    ),
}


def measure(game: Game, team: str, condition: Condition) -> int:
    return MEASURES[condition.measure].count(game, team, condition.rows)


def wording(game: Game, condition: Condition) -> str:
    need = condition.need
    named = " or ".join(game[Rules].strengths[row] for row in condition.rows)
    facts = {
        "need": need,
        "s": "" if need == 1 else "s",
        "times": {1: "once", 2: "twice"}.get(need, f"{need} times"),
        "level": game[GoalsSettings].specialist_from,
        "strength": named if condition.strengths else "in any strength",
    }
    return fill(MEASURES[condition.measure].words, facts)
