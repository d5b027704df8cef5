"""The one thread that touches saved games."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


def _settle(done: asyncio.Future[Any], how: Callable[[Any], None], outcome: object) -> None:
    if not done.cancelled():
        how(outcome)


class DiskThread:
    """Every command crosses to this thread and back, and an executor's locks and second future double that cost."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="disk", daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((job, done))
        return done

    def finish(self) -> None:
        """Returns once every job so far is done."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for job, done in iter(self._jobs.get, None):
            try:
                done.get_loop().call_soon_threadsafe(_settle, done, done.set_result, job())
            except Exception as error:
                done.get_loop().call_soon_threadsafe(_settle, done, done.set_exception, error)
