"""A simulation's figures, for a person to read."""

from collections.abc import Iterator
from math import sqrt

from spacequest.bots.simulate import Balance
from spacequest.engine.parts import PARTS
from spacequest.engine.words import counted, listed
from spacequest.rules.map.board import PlanetTaken
from spacequest.settings import Scenario

#: Standard errors from an even share. Luck takes a team further about once in 370 tries.
LUCK = 3
#: With fewer wins than this for each team, the shares say nothing.
FEWEST_WINS = 10
BAR = 20


def fairness(scenario: Scenario, report: Balance) -> str:
    won, even = report.finished - round(report.lost * report.games), 1 / len(scenario.playing)
    if won * even < FEWEST_WINS:
        return "Too few games had a winner to judge fairness. Try more --games."
    luck = LUCK * sqrt(even * (1 - even) / won)
    allowed = f"luck alone gives {max(0, even - luck):.0%} to {even + luck:.0%} of the wins"
    odd = [
        f"{team.name} wins too {'often' if report.wins[team.id] > even else 'seldom'}"
        for team in scenario.playing
        if abs(report.wins[team.id] - even) > luck
    ]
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


def describe(scenario: Scenario, report: Balance) -> str:
    stuck = report.games - report.finished
    ending = f"{stuck} did not finish" if stuck else "all finished"
    heading = f"{scenario.title}: {counted(report.games, 'game')}, {ending}."
    return "\n".join((heading, *_teams(scenario, report), *_findings(scenario, report)))
