"""How the finale stands, worked out only when the overseer asks."""

from spacequest.engine.seats import OVERSEER
from spacequest.hall.fairness import OUTLOOK
from spacequest.web.operations import Call, Nothing, operation


@operation("outlook", OVERSEER)
async def outlook(call: Call, _: Nothing) -> tuple[str, ...]:
    return OUTLOOK(call.room.game, (), None)
