"""The one thread that touches saved games. An executor would do, but its two futures a job slow every move."""

import asyncio
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


def _settle(future: asyncio.Future[Any], setter: Callable[[Any], None], outcome: object) -> None:
    if not future.cancelled():
        setter(outcome)


def _do(work: Callable[[], object], future: asyncio.Future[Any]) -> None:
    if future.cancelled():
        return
    tell = future.get_loop().call_soon_threadsafe
    try:
        result = work()
    except Exception as error:
        tell(_settle, future, future.set_exception, error)
    else:
        tell(_settle, future, future.set_result, result)


class DiskThread:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], object], asyncio.Future[Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="disk", daemon=True)
        self._thread.start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if not self._thread.is_alive():
            raise RuntimeError("the disk thread has been closed")
        future = asyncio.get_running_loop().create_future()
        self._jobs.put((partial(copy_context().run, work), future))
        return future

    def close(self) -> None:
        """Waits for the work in hand."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            _do(*job)
            # Or the last job would keep a closed game in memory.
            del job
