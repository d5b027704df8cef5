"""How other parts help the teams against the finale, whichever twist that is."""

from spacequest.engine import Decision, Game, Hook
from spacequest.stages import flow
from spacequest.stages.flow import CurrentStage, RunningOrder, StageBegan, Twist

#: How much is taken off the strength that the teams must beat.
FINALE_HELP: Hook[int, None] = Hook()
#: The stage and step that come next in `tell_of_help`. A stage with help to tell of puts its own.
HELP_TO_TELL: Hook[tuple[str, str], None] = Hook()


def finale(game: Game) -> Twist | None:
    last = flow.twist_named(game[RunningOrder].turns[-1].twist)
    return last if last and last.is_finale else None


def tell_of_help(decision: Decision) -> None:
    """The finale calls this once it can be spoken of, and each helper when it has spoken. Then the finale goes on."""
    twist = finale(decision.game)
    assert twist
    stage, step = HELP_TO_TELL(decision.game, (twist.name, twist.step_after_help), None)
    if stage != decision.game[CurrentStage].stage:
        decision.emit(StageBegan(stage))
    flow.go(decision, step)
