"""The campaigns as a scenario lists them, and a player's progress through them."""

from collections.abc import Iterator

from attrs import evolve, field, frozen

from spacequest.engine import Game, tr
from spacequest.engine.seats import team_of, team_seat
from spacequest.settings import Scenario
from spacequest.twists.goals.settings import Condition

NAME = "solo-campaign"
FACES = 6
MOST_BUILDS = 12


@frozen
class Victory:
    name: str
    points: int
    also: Condition | None = None
    #: Won only by a player who has never invaded.
    peaceful: bool = False
    #: `also` must be met without the home world's power. Its points still count.
    ignores_home_world: bool = False


@frozen
class Campaign:
    name: str
    blurb: str
    #: Builds each rival makes in a turn, and the chance that it invades.
    rival_builds: int
    aggression: float = field(metadata={"range": (0, 1)})
    victories: tuple[Victory, ...]


@frozen
class CareerSoFar:
    """What one game hands to the next. Campaigns and victories are counted from 0."""

    #: The campaign under way, and the victories already won in it.
    campaign: int | None = None
    won: tuple[int, ...] = ()
    with_goals: bool = True
    completed: tuple[int, ...] = ()
    #: Campaigns won in order, from the first, since the last loss.
    run: int = 0
    #: The run has once been all of them.
    champion: bool = False
    games: int = 0
    best: int = 0
    #: Drawn in the first game, so that players who share a laptop can tell their careers apart.
    call_sign: str = ""


@frozen
class SoloSettings:
    campaigns: tuple[Campaign, ...]
    builds_per_turn: int
    #: For each of the Station's materials, what a build pays on each face of the die.
    pays: dict[str, tuple[int, ...]]
    #: Added to every victory's points when goals and home worlds are on.
    goals_handicap: int
    #: A call sign is one word from each list.
    call_signs: tuple[tuple[str, ...], ...]
    progress: CareerSoFar = CareerSoFar()

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        if scenario.solo not in (team_seat(team.id) for team in scenario.playing) or "goals" not in scenario.modules:
            yield (
                "campaigns",
                tr('Solo campaigns need a player, and goals. Begin the file with extends = "solo-campaign".'),
            )
        if self.builds_per_turn > MOST_BUILDS:
            yield "builds_per_turn", tr("A turn has room for at most {most} builds.", most=MOST_BUILDS)
        if any(each.rival_builds > MOST_BUILDS for each in self.campaigns):
            yield "campaigns", tr("A rival makes at most {most} builds in a turn.", most=MOST_BUILDS)
        if not all(self.call_signs):
            yield "call_signs", tr("Each list needs at least one word.")
        for material in scenario.station.materials:
            pays = self.pays.get(material.id, ())
            if len(pays) != FACES or min(pays) < 0:
                yield (
                    "pays",
                    tr("Give {material} six amounts of 0 or more, one for each face of the die.", material=material.id),
                )
        if not self.campaigns or not all(campaign.victories for campaign in self.campaigns):
            yield "campaigns", tr("List at least one campaign, each with at least one victory.")
        elif self.progress.campaign not in (None, *range(len(self.campaigns))):
            yield (
                "progress",
                tr("There is no such campaign. Count them from 0 to {last}.", last=len(self.campaigns) - 1),
            )


def player(game: Game) -> str:
    return team_of(game[Scenario].solo)


def after_game(progress: CareerSoFar, campaigns: tuple[Campaign, ...], victory: int | None, points: int) -> CareerSoFar:
    """One failure ends a campaign, and the run with it."""
    number = progress.campaign
    assert number is not None
    played = evolve(progress, games=progress.games + 1, best=max(progress.best, points))
    if victory is None:
        return evolve(played, campaign=None, won=(), run=0)
    won = (*progress.won, victory)
    if len(won) < len(campaigns[number].victories):
        return evolve(played, won=won)
    run = progress.run + (number == progress.run)
    return evolve(
        played,
        campaign=None,
        won=(),
        completed=tuple(sorted({*progress.completed, number})),
        run=run,
        champion=progress.champion or run == len(campaigns),
    )
