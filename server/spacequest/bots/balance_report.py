"""A simulation's figures, for a person to read."""

from collections.abc import Iterator
from math import sqrt

from spacequest.bots.simulate import Balance
from spacequest.engine import listed, tr
from spacequest.engine.parts import PARTS
from spacequest.rules.map.board import PlanetTaken
from spacequest.settings import Scenario

#: Standard errors from an even share. Luck takes a team further about once in 370 tries.
LUCK = 3
#: With fewer wins than this for each team, the shares say nothing.
FEWEST_WINS = 5
BAR = 20


def _luck(scenario: Scenario, report: Balance) -> float | None:
    """How far from an even share of the wins luck alone can take a team. None with too few wins to tell."""
    won, even = report.finished - round(report.lost * report.games), 1 / len(scenario.playing)
    return LUCK * sqrt(even * (1 - even) / won) if won >= FEWEST_WINS * len(scenario.playing) else None


def _standing_out(scenario: Scenario, report: Balance) -> list[str] | None:
    luck, even = _luck(scenario, report), 1 / len(scenario.playing)
    if luck is None:
        return None
    return [
        tr("{team} win too often", team=team.name)
        if report.wins[team.id] > even
        else tr("{team} win too seldom", team=team.name)
        for team in scenario.playing
        if abs(report.wins[team.id] - even) > luck
    ]


def fairness(scenario: Scenario, report: Balance) -> str:
    luck, even, odd = _luck(scenario, report), 1 / len(scenario.playing), _standing_out(scenario, report)
    if luck is None:
        return "Too few games had a winner to judge fairness. Try more --games."
    allowed = f"luck alone gives {max(0, even - luck):.0%} to {even + luck:.0%} of the wins"
    return f"{listed(odd)}: {allowed}." if odd else f"No team stands out: {allowed}."


def _teams(scenario: Scenario, report: Balance) -> Iterator[str]:
    # The name goes last, where its width and direction cannot disturb the columns.
    yield f"\n{'':{BAR}}  {'Wins':>6}  Mean score  Mean planets  Team"
    most = max(report.wins.values()) or 1
    for team in scenario.playing:
        share, score, planets = report.wins[team.id], report.scores[team.id], report.planets[team.id]
        yield f"{'#' * round(BAR * share / most):>{BAR}}  {share:6.1%}  {score:10.1f}  {planets:12.1f}  {team.name}"
    yield ""


def _findings(scenario: Scenario, report: Balance) -> Iterator[str]:
    if not scenario.solo:
        yield fairness(scenario, report)
    if report.saved or report.lost:
        yield f"Earth was saved in {report.saved:.0%} of games. A lost game has no winner."
    changes = report.events.get(PlanetTaken.tag, 0) / report.games
    yield f"In a typical game {changes:.1f} planets change hands, and {report.gap:.0f} points separate first from last."
    if report.stickers:
        yield "\nStickers put into a game, less those taken out:"
    for source, net in report.stickers.items():
        yield f"{net:+9.1f}  {getattr(PARTS.get(source), 'title', '') or source.capitalize()}"
    yield "\nThese are bots, which keep no promises and hold no grudges. Children will differ."


def in_plain_words(scenario: Scenario, report: Balance, minutes: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """For a host at set-up: what may be shown to anyone, and what gives the ending away."""
    changes = round(report.events.get(PlanetTaken.tag, 0) / report.games)
    stuck = report.games - report.finished
    lines = (
        tr("Allow about {count} minute.", "Allow about {count} minutes.", count=minutes)
        + " "
        + tr(
            "In a typical game {count} planet changes hands.",
            "In a typical game {count} planets change hands.",
            count=changes,
        ),
        tr(
            "{count} game got stuck, so check the running order.",
            "{count} games got stuck, so check the running order.",
            count=stuck,
        )
        if stuck
        else tr("Every game reached its end."),
        _plainly_fair(scenario, report),
        tr("Bots are not children, so take this as a rough guide."),
    )
    room_wins = tr(
        "The room beats the finale in {wins} games out of 100. In the rest, nobody wins.",
        wins=round(report.saved * 100),
    )
    return lines, (room_wins,) if report.saved or report.lost else ()


def _plainly_fair(scenario: Scenario, report: Balance) -> str:
    odd = _standing_out(scenario, report)
    if odd is None:
        return tr("Too few games had a winner to tell whether it is fair.")
    if odd:
        return tr("It may be unfair: {findings}.", findings=odd)
    return tr("It looks fair: no team wins more than luck explains.")


def describe(scenario: Scenario, report: Balance) -> str:
    stuck = report.games - report.finished
    ending = f"{stuck} did not finish" if stuck else "all finished"
    games = "1 game" if report.games == 1 else f"{report.games} games"
    heading = f"{scenario.title}: {games}, {ending}."
    return "\n".join((heading, *_teams(scenario, report), *_findings(scenario, report)))
