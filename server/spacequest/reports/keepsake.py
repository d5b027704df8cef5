"""What goes home: the war as parents may see it, and how long it took, for next year's host."""

from collections.abc import Iterator
from itertools import pairwise

from attrs import evolve, frozen

from spacequest.engine import tr
from spacequest.reports.chronicle import Chronicle, Moment
from spacequest.reports.honours import core_chapter
from spacequest.reports.story import WarStory, story_of
from spacequest.rules.map.board import planet_name
from spacequest.stages.teams import team_name


@frozen
class KeptPhoto:
    team: str
    #: A data: address.
    picture: str


@frozen
class Timing:
    #: 0 is the opening.
    turn: int
    planned: float | None
    taken: float


def _changes_of_hands(war: Chronicle) -> Iterator[Moment]:
    """The news would give the plot away, and so would a wrecked accelerator or a shut Station."""
    game = war.game
    yield evolve(war.moments[0], station_open=True)
    for before, now in pairwise(war.moments):
        won: dict[str, list[str]] = {}
        for planet, (old, new) in enumerate(zip(before.owners, now.owners, strict=True)):
            if old != new:
                won.setdefault(team_name(game, new), []).append(planet_name(game, planet))
        if won:
            caption = " ".join(
                tr("{team} raised their flag on {planets}.", team=team, planets=won[team]) for team in won
            )
            yield evolve(now, caption=caption, accelerator=True, station_open=True)


def for_parents(war: Chronicle) -> WarStory:
    """No plot, no scores and no losers. An award from a twist or module keeps its title, but not its reason."""
    core = core_chapter(war)
    story = story_of(war, core)
    awards = tuple(award if award in core.awards else evolve(award, reason="") for award in story.awards)
    return WarStory(story.setting.title, "", story.setting, tuple(_changes_of_hands(war)), (), (), (), awards, ())


def timings(war: Chronicle) -> Iterator[Timing]:
    """In minutes, of the turns that are over."""
    for turn, end in war.ended_at.items():
        yield Timing(turn, war.planned[turn - 1] if turn else None, (end - war.ended_at.get(turn - 1, 0)) / 60_000)
