"""A team with no device walks up to the map and says its target, and staff tap it."""

from collections.abc import Iterator
from functools import partial

from spacequest.engine import Decision, Game, Part, Prompt, public, tr
from spacequest.engine.asks import Choice
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.rules.invasions.orders import ORDERS, OrderOfPlay, options, routes
from spacequest.rules.invasions.stage import FIGHTING, NAME
from spacequest.stages.devices import has_device
from spacequest.stages.flow import CurrentStep, stage_named, step_of
from spacequest.stages.teams import team_name

TARGET = "walking-up.target"


def _at_the_map(game: Game) -> str:
    """The called team or, between fights, the next one: if it is standing there already, it need not be called."""
    step, playing = step_of(game, NAME), game[OrderOfPlay]
    if step == "called":
        return playing.team
    return "" if not step or step in FIGHTING else next(iter(playing.uncalled), "")


@public("targets")
def targets_view(game: Game) -> tuple[int, ...] | None:
    """For the projector, as a called team with no device can see them nowhere else."""
    if step_of(game, NAME) != "called" or has_device(game, team := game[OrderOfPlay].team):
        return None
    return tuple(sorted({target for _, target in routes(game, team)}))


def _order(team: str, decision: Decision, option: str) -> None:
    step = decision.game[CurrentStep].step
    ORDERS.give(decision, team, option)
    if step != "called":
        stage_named(NAME).advance(decision, step)


class WalkingUp(Part):
    name = "walking-up"
    serves = (OVERSEER, COORDINATOR)
    sections = (targets_view,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        team = _at_the_map(game)
        if not team or has_device(game, team) or not ORDERS.question(game, team):
            return
        if step_of(game, NAME) == "called":
            title = tr("Where do {team} attack?", team=team_name(game, team))
        elif ORDERS.given(game, team):
            return
        else:
            title = tr("Next: {team}. At the map already? Tap their target.", team=team_name(game, team))
        targets = Choice(tuple(options(game, team).values()), instant=True)
        yield Prompt(TARGET, game[CurrentStep].count, title, targets, partial(_order, team), place="custom", team=team)
