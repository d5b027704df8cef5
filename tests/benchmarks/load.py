"""Plays a recorded game into the real server over real sockets, and watches every screen."""

import asyncio
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import msgpack
import psutil
from attrs import Factory, define, frozen
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from spacequest.bots.autoplay import autoplay
from spacequest.engine.dice import Dice
from spacequest.engine.history import History
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts, seats
from spacequest.store.library import Library
from spacequest.store.save import SaveFile
from spacequest.web.sockets import BURST, STEADY
from spacequest.web.tokens import seat_token
from tests.rooms import server_process


@frozen
class Recording:
    """A game as it stood, and the commands that followed."""

    start: History
    commands: list
    end: History


def record(start, play=None):
    """`play(history)` yields each entry as it makes it. Without it, bots play to the end."""
    history, commands = History(start.seed, start.entries), []
    before = history.game
    for entry in play(history) if play else autoplay(history, Dice(start.seed)):
        commands.append((entry, prompts(before, entry.seat)[entry.prompt].round))
        before = history.game
    return Recording(start, commands, history)


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * share))]


@define
class Tally:
    updates: int = 0
    size: int = 0
    waits: list = Factory(list)


class Screen(asyncio.Protocol):
    """As light as a websocket client can be, so that the server is what gets measured."""

    def __init__(self, hello, tally, port):
        self.hello, self.tally, self.sent = hello, tally, 0
        self.socket = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/ws"), max_size=None)
        self.reply = asyncio.Future()

    def connection_made(self, transport):
        self.transport = transport
        self.socket.send_request(self.socket.connect())
        self._flush()

    def send(self, message):
        self.reply = asyncio.Future()
        self.socket.send_binary(msgpack.packb(message))
        self._flush()
        return self.reply

    def data_received(self, data):
        self.socket.receive_data(data)
        for frame in self.socket.events_received():
            if not isinstance(frame, Frame):
                self.socket.send_binary(msgpack.packb(self.hello))
            elif frame.opcode is Opcode.BINARY and b"changes" in (head := bytes(frame.data[:14])):
                self.tally.updates += 1
                self.tally.size += len(frame.data)
            elif frame.opcode is Opcode.BINARY and b"time" not in head and not self.reply.done():
                self.reply.set_result(msgpack.unpackb(frame.data))
        self._flush()

    def _flush(self):
        self.transport.writelines(self.socket.data_to_send() or [b""])


class Match:
    """One recorded game and its screens, spread evenly over the seats."""

    def __init__(self, library, recording):
        self.recording, self.tally, self.screens, self.players = recording, Tally(), [], {}
        self.id = library.create(recording.start, "hall", {})
        self.path = library.path(self.id)
        with closing(SaveFile(self.path, read_only=True)) as save:
            self._secret = save.notes()["link_secret"]

    def saved_entries(self):
        with closing(SaveFile(self.path, read_only=True)) as save:
            return save.history().entries

    def token(self, seat):
        return seat_token(self.id, self._secret, seat, 0)

    def link(self, port, seat):
        return f"http://127.0.0.1:{port}/{seats(self.recording.start.game)[seat].page}#{self.token(seat)}"

    async def connect(self, port, screens):
        self.port, names = port, list(seats(self.recording.start.game))
        for number in range(screens):
            await self._add_screen(names[number % len(names)])

    async def _add_screen(self, seat):
        screen = Screen({"type": "hello", "token": self.token(seat)}, self.tally, self.port)
        await asyncio.get_running_loop().create_connection(lambda: screen, "127.0.0.1", self.port)
        assert (await screen.reply)["type"] == "view"
        self.screens.append(screen)
        self.players.setdefault(seat, []).append(screen)

    async def send(self, entry, round):
        """Returns the seconds until every screen has its update, and the sender its acknowledgement."""
        if entry.seat not in self.players:
            await self._add_screen(entry.seat)
        devices = self.players[entry.seat]
        devices.append(devices.pop(0))
        devices[0].sent += 1
        if devices[0].sent >= BURST:
            # The server slows a device that sends too fast, and a benchmark must not measure that.
            await asyncio.sleep(1 / STEADY)
        message = {"type": "answer", "id": entry.command, "prompt": entry.prompt, "round": round, "value": entry.value}
        sent = time.perf_counter()
        reply = await devices[0].send(message)
        assert reply["type"] == "done", (entry, reply)
        # The acknowledgement is written after every update, so those have all been read by now.
        return time.perf_counter() - sent

    async def play(self, commands=None, gap=0.0):
        self.tally.updates = self.tally.size = 0
        for entry, round in self.recording.commands if commands is None else commands:
            self.tally.waits.append(await self.send(entry, round))
            if gap:
                await asyncio.sleep(gap)

    def hang_up(self):
        for screen in self.screens:
            screen.transport.abort()


@frozen
class Bench:
    matches: list
    process: psutil.Process
    port: int
    folder: Path

    def cpu_seconds(self):
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self):
        return self.process.memory_info().rss / 2**20


@asynccontextmanager
async def bench(*recordings):
    """The real server process, with each game saved as it stood and not yet played."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        matches = [Match(Library(folder / "data"), recording) for recording in recordings]
        async with server_process(folder) as server:
            port = urlsplit(server.links[OVERSEER]).port
            yield Bench(matches, psutil.Process(server.process.pid), port, folder)
            for match in matches:
                match.hang_up()
