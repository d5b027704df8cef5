"""A room's queue of commands: those that arrive together are saved together, and each sender hears how its own went."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog
from attrs import define, field

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.entries import Entry
from spacequest.engine.history import History

log = structlog.get_logger()

#: Appends one entry to the history at the given game time, or raises Refusal.
Change = Callable[[History, int], Entry]
#: A command's id, what it does, and where its sender waits.
Command = tuple[str, Change, asyncio.Future[None]]

FAULT = marked("Something went wrong with that, so nothing was changed. The game goes on.")


@define
class CommandQueue:
    _game_id: str
    _commit: Callable[[list[Command]], Awaitable[dict[asyncio.Future[None], Refusal]]]
    _roll_back: Callable[[], None]
    #: Held while the history is being changed.
    lock: asyncio.Lock = field(factory=asyncio.Lock)
    _waiting: list[Command] = field(factory=list)
    _writer: asyncio.Task[None] | None = None

    async def drain(self) -> None:
        if self._writer:
            await self._writer

    def submit(self, command: str, change: Change) -> asyncio.Future[None]:
        """Done once the change is on the disk and shown. A command seen before is done without acting again."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((command, change, done))
        self._writer = self._writer or asyncio.create_task(self._commit_waiting())
        return done

    async def _commit_waiting(self) -> None:
        try:
            # Whatever arrives during one write shares the next.
            while self._waiting:
                batch, self._waiting = self._waiting, []
                async with self.lock:
                    await self._settle(batch)
        finally:
            self._writer = None

    async def _settle(self, batch: list[Command]) -> None:
        """Tell each sender how its command went. Nothing is left of one that is refused."""
        try:
            refusals = await self._commit(batch)
        except Exception as error:
            self._roll_back()
            if len(batch) > 1:
                # One at a time, so that only the command at fault is refused.
                for command in batch:
                    await self._settle([command])
                return
            log.exception("command failed", game=self._game_id, command=batch[0][0])
            refusals = {batch[0][2]: error if isinstance(error, Refusal) else Refusal(tr(FAULT))}
        for _, _, done in batch:
            if done in refusals and not done.done():
                done.set_exception(refusals[done])
            elif not done.done():
                done.set_result(None)
