"""How other parts help the teams against the finale, whichever twist that is."""

from spacequest.engine.act import Act
from spacequest.engine.game import Game
from spacequest.engine.parts import Hook
from spacequest.rules import flow
from spacequest.rules.flow import Holder, Plan, StageBegan, Twist

#: How much is taken off the strength that the teams must beat.
FINALE_HELP: Hook[int, None] = Hook()
#: The stage and step that come next in `tell_of_help`. A stage with help to tell of puts its own.
HELP_TO_TELL: Hook[tuple[str, str], None] = Hook()


def finale(game: Game) -> Twist | None:
    last = flow.twist_named(game[Plan].turns[-1].twist)
    return last if last and last.is_finale else None


def tell_of_help(act: Act) -> None:
    """The finale calls this once it can be spoken of, and each helper when it has spoken. Then the finale goes on."""
    twist = finale(act.game)
    assert twist
    stage, step = HELP_TO_TELL(act.game, (twist.name, twist.step_after_help), None)
    if stage != act.game[Holder].stage:
        act.emit(StageBegan(stage))
    flow.go(act, step)
