"""The server's games, opened on demand."""

import asyncio
import gc
import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import structlog
from aiohttp import web
from attrs import evolve

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.history import History
from spacequest.engine.language import speak
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.rules.setup import new_game
from spacequest.settings import Scenario
from spacequest.stages.devices import as_set_up, none_yet
from spacequest.stages.turns import PAUSE
from spacequest.store.faults import Unavailable
from spacequest.store.library import GameMode, Library
from spacequest.store.save import SaveFile
from spacequest.web.disk import DiskThread
from spacequest.web.room import Room, RoomSection
from spacequest.web.screens import Screen
from spacequest.web.tokens import game_of, same

T = TypeVar("T")
log = structlog.get_logger()

#: Games kept open with no screen. Memory once taken is seldom given back, so it is the peak that counts.
MOST_IDLE = 4
#: Holds the server's own token, and sits at no game.
HOST = "host"
UNKNOWN_LINK = marked("This link does not work any more. Ask the overseer for a new one.")


class Server:
    def __init__(
        self,
        library: Library,
        sections: Sequence[RoomSection[Any]],
        on_open: Sequence[Callable[[Room, "Server"], None]],
    ) -> None:
        self._sections, self._on_open = sections, on_open
        self.library = library
        self.host_token = library.host_token()
        #: Where the hall's devices reach this server, such as http://192.168.1.20:8080. Set once listening.
        self.address = ""
        self.quitting = asyncio.Event()
        self.rooms: dict[str, Room] = {}
        #: The ids of `rooms`, with the one last asked for last.
        self._asked_for: OrderedDict[str, None] = OrderedDict()
        self.screens: set[Screen] = set()
        #: The latest requests, by seat and id, so that one sent again after a reconnect runs once.
        self.requests: OrderedDict[tuple[str, str, str], asyncio.Future[object]] = OrderedDict()
        self._disk = DiskThread()
        self._opening = asyncio.Lock()
        self._attempts: dict[str, asyncio.Task[Room]] = {}

    def on_disk(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return self._disk.run(work)

    def move_to(self, address: str) -> None:
        """Links and QR codes follow."""
        self.address = address
        for room in self.rooms.values():
            room.address = address
            room.refresh()

    async def create(
        self, scenario: Scenario, seed: str = "", mode: GameMode = "hall", equipped: bool = False, **notes: Any
    ) -> Room:
        """Unless it is `equipped`, a hall has no devices until they join.

        Notes that the room itself reads are `speed` and `house_bots`.
        """
        history = new_game(scenario, seed or secrets.token_hex(16))
        if mode != "solo" and not equipped:
            first, devices = history.entries[0], none_yet if mode == "hall" else as_set_up
            history.load([evolve(first, events=(*first.events, devices(history.game)))])
        game_id = await self.on_disk(lambda: self.library.create(history, mode, notes))
        log.info("game created", game=game_id, title=scenario.title, mode=mode)
        return await self.open(game_id, paused=False)

    async def open(self, game_id: str, paused: bool = True) -> Room:
        """A game read back from the disk comes back paused. Raises Refusal."""
        if room := self.rooms.get(game_id):
            self._asked_for.move_to_end(game_id)
            return room
        # Shared, or a hall's screens would each have a game that will not open read again.
        if game_id not in self._attempts:
            self._attempts[game_id] = asyncio.create_task(self._load(game_id, paused))
        return await asyncio.shield(self._attempts[game_id])

    async def _load(self, game_id: str, paused: bool) -> Room:
        try:
            async with self._opening:
                while len(idle := self.idle()) > MOST_IDLE:
                    await self._unload(idle[0])
                room = Room(
                    self.library, self.on_disk, self._sections, *await self.on_disk(lambda: self._read(game_id))
                )
                room.address = self.address
                if paused:
                    await self._pause(room)
                room.start()
                for prepare in self._on_open:
                    prepare(room, self)
                self.rooms[game_id], self._asked_for[game_id] = room, None
                return room
        finally:
            del self._attempts[game_id]

    def idle(self) -> list[str]:
        """Open games with no screen, but for the hall's latest, which must outlast any loss of Wi-Fi."""
        halls = (room.summary for room in self.rooms.values() if room.summary.mode == "hall")
        latest = max(halls, key=self.library.lateness, default=None)
        rooms = (self.rooms[game_id] for game_id in self._asked_for)
        return [room.id for room in rooms if not room.audience.feeds and room.summary is not latest]

    async def _pause(self, room: Room) -> None:
        try:
            await room.answer_for(OVERSEER, PAUSE, 0, True, CLOCK)
        except Unavailable as unsaved:
            # Its clock would run, with nobody able to stop it.
            await room.close()
            raise Unavailable(
                tr("{file} cannot be opened for play. {why}", file=room.save.path.name, why=unsaved)
            ) from unsaved
        except Refusal:
            # It is paused already, or over.
            return

    def _read(self, game_id: str) -> tuple[SaveFile, History, dict[str, Any]]:
        if game_id not in self.library.ids():
            raise Refusal(tr(UNKNOWN_LINK))
        return self.library.open(game_id)

    async def between_openings(self, read: Callable[[], T]) -> T:
        """Read saved games off the disk thread. A closed one is read without locks, so none may open meanwhile."""
        async with self._opening:
            return await asyncio.to_thread(read)

    async def admit(self, token: str) -> tuple[Room | None, str]:
        """The room and seat that a token opens; the host has no room. Raises Refusal.

        The caller goes on in the room's language.
        """
        if same(token, self.host_token):
            return None, HOST
        room = await self.open(game_of(token))
        speak(room.language)
        if seat := room.seat_with(token):
            return room, seat
        raise Refusal(tr(UNKNOWN_LINK))

    async def shut(self, game_id: str, reason: str) -> None:
        """Close a game and send its screens away, as before deleting it."""
        async with self._opening:
            await self._shut(game_id, reason)

    async def unload(self, game_id: str) -> None:
        """Close a game to save memory, if it is still idle."""
        async with self._opening:
            if game_id in self.idle():
                await self._unload(game_id)

    async def _unload(self, game_id: str) -> None:
        await self._shut(game_id, marked("This game was asleep. Reload the page to carry on."))
        # A game's derived values refer to one another, and Python would let dozens of closed games pile up.
        gc.collect()

    async def _shut(self, game_id: str, reason: str) -> None:
        if room := self.rooms.pop(game_id, None):
            del self._asked_for[game_id]
            for screen in room.audience:
                screen.dismiss(reason)
            # Shielded, because one of the room's own tasks may be the caller, and closing cancels those.
            await asyncio.shield(room.close())

    async def close(self) -> None:
        for screen in self.screens:
            screen.transport.abort()
        for room in self.rooms.values():
            await room.close()
        self._disk.close()


SERVER = web.AppKey("server", Server)
