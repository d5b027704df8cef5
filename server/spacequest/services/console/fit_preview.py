"""What fitting the turns to a finishing time would change, before the overseer agrees to it."""

from attrs import frozen

from spacequest.engine.seats import OVERSEER
from spacequest.stages.schedule import MINUTES_IN_A_DAY, FitPreview, preview_fit
from spacequest.web.operations import Call, operation


@frozen
class TimeLeft:
    minutes: int


@operation("fit_preview", OVERSEER)
async def fit_preview(call: Call, left: TimeLeft) -> FitPreview:
    return preview_fit(call.room.game, max(0, min(left.minutes, MINUTES_IN_A_DAY)), call.room.time.now())
