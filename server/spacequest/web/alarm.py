"""Waking a room when its next timer runs out."""

import asyncio
from collections.abc import Callable

from attrs import define

from spacequest.web.timekeeper import Timekeeper


@define
class Alarm:
    _time: Timekeeper
    _ring: Callable[[], None]
    _set_for: tuple[int, asyncio.TimerHandle] | None = None

    def set(self, due: int | None) -> None:
        """For a game time, or None for never. It does not ring while game time stands still."""
        due = due if self._time.rate else None
        if self._set_for and self._set_for[0] == due:
            return
        self.clear()
        if due is not None:
            wait = (due - self._time.now()) / 1000 / self._time.rate
            self._set_for = due, asyncio.get_running_loop().call_later(wait, self._ring)

    def clear(self) -> None:
        if self._set_for:
            self._set_for[1].cancel()
        self._set_for = None
