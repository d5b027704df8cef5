"""Game time: milliseconds of play. It owes nothing to the wall clock."""

from collections.abc import Callable
from time import monotonic

#: The room looks at the time every second, so a longer gap means that the laptop slept.
LONGEST_GAP = 5.0


class Timekeeper:
    def __init__(self, now: int, seconds: Callable[[], float] = monotonic) -> None:
        self._seconds = seconds
        self._now = float(now)
        self._looked = seconds()
        #: Game seconds to a real one: 0 while paused, above 1 in a rehearsal.
        self.rate = 0.0

    def now(self) -> int:
        looked, self._looked = self._looked, self._seconds()
        if (gap := self._looked - looked) <= LONGEST_GAP:
            self._now += gap * self.rate * 1000
        return int(self._now)

    def run_at(self, rate: float) -> None:
        self.now()
        self.rate = rate

    def jump(self, to: int) -> None:
        self.now()
        self._now = to
