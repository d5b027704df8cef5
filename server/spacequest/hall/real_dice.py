"""Whoever holds the die may be the coordinator, so they are offered every die and spoken pick that the overseer is."""

from collections.abc import Iterator

from spacequest.engine import Game, Part, Prompt
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.stages.flow import CurrentStage, stage_named


class RealDice(Part):
    name = "real-dice"
    serves = (COORDINATOR,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        stage = stage_named(game[CurrentStage].stage)
        if OVERSEER in stage.serves and seat not in stage.serves:
            yield from (prompt for prompt in stage.prompts(game, OVERSEER) if prompt.fixable)
