"""Everything a goal or a solo victory can ask for: how it is counted, and how it is worded."""

from collections import Counter
from collections.abc import Callable

from attrs import frozen

from spacequest.engine import Game, derived, listed, marked, tr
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
    #: In place of `words`, when they would name a strength and the condition names none.
    in_any_strength: str = ""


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
    "builds": Measure(lambda game, team, _: len(_sales(game, team)), marked("Sell {need|# build|# builds}"), "tool"),
    "best-sale": Measure(
        lambda game, team, _: max(_sales(game, team), default=0), marked("Sell one build for {need} or more"), "trophy"
    ),
    "profit": Measure(_profit, marked("Make {need} profit at the Station"), "coin"),
    "planets-strengthened": Measure(
        lambda game, team, _: len(_added_by_planet(game, team)),
        marked("Strengthen {need|# planet|# different planets}"),
        "map",
    ),
    "home-stickers": Measure(_home_stickers, marked("Add {need|# sticker|# stickers} to one home planet"), "planet"),
    "stickers-added": Measure(
        lambda game, team, rows: sum(count for _, row, count in game[Gains, team].stickers if row in rows),
        marked("Add {need} {strength}"),
        "plus",
        in_any_strength=marked("Add {need} in any strength"),
    ),
    "specialists": Measure(
        lambda game, team, rows: len({planet for planet, row in specialisms(game, team) if row in rows}),
        marked("Raise {need|# planet|# planets} to {level} {strength}"),
        "shield",
        in_any_strength=marked("Raise {need|# planet|# planets} to {level} in any strength"),
    ),
    "kinds-of-specialist": Measure(
        lambda game, team, _: len({row for _, row in specialisms(game, team)}),
        marked("Raise {need|# strength|# different strengths} to {level}"),
        "people",
    ),
    "best-strength": Measure(
        _best_strength,
        marked("Hold a planet with {need} {strength}"),
        "shield",
        in_any_strength=marked("Hold a planet with {need} in any strength"),
    ),
    "cards-seen": Measure(
        lambda game, team, _: len(game[SeenCards, team].seen),
        marked("See {need|# enemy card|# enemy cards}"),
        "eye",
        needs_invasions=True,
    ),
    "scoutings": Measure(
        lambda game, team, _: game[Campaigning, team].scoutings,
        marked("Scout {need|once|# times}"),
        "eye",
        True,
        needs_invasions=True,
    ),
    "captures": Measure(
        lambda game, team, _: len(game[Campaigning, team].captures),
        marked("Capture {need|# planet|# planets}"),
        "flag",
        True,
        True,
    ),
    "hardest-capture": Measure(
        lambda game, team, _: max((capture.strongest for capture in game[Campaigning, team].captures), default=0),
        marked("Capture a planet with a strength of {need} or more"),
        "flag",
        True,
        True,
    ),
    "colours": Measure(
        lambda game, team, _: len({game[Atlas].homes[planet] for planet in kept_planets(game, team)}),
        marked("Hold planets of {need|# colour|# colours}"),
        "planet",
        True,
    ),
}


def measure(game: Game, team: str, condition: Condition) -> int:
    return MEASURES[condition.measure].count(game, team, condition.rows)


def wording(game: Game, condition: Condition) -> str:
    if (condition.measure, condition.need) == ("scoutings", 2):
        return tr("Scout twice")
    measured = MEASURES[condition.measure]
    words = measured.words if condition.strengths else measured.in_any_strength or measured.words
    named = listed((game[Rules].strengths[row] for row in condition.rows), either=True)
    return tr(words, need=condition.need, level=game[GoalsSettings].specialist_from, strength=named)
