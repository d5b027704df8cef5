"""A bare socket to our own server, and a proxy in front of it that misbehaves."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import msgpack
from websockets.asyncio.client import connect


class Wire:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, **message):
        await self.socket.send(msgpack.packb(message))

    async def receive(self):
        return msgpack.unpackb(await self.socket.recv())

    async def until(self, *kinds):
        while (message := await self.receive())["type"] not in kinds:
            pass
        return message

    async def drain(self):
        """Everything sent to it so far."""
        await self.send(type="ping", sent=-1)
        received = []
        while (message := await self.receive()).get("sent") != -1:
            received.append(message)
        return received


@asynccontextmanager
async def wire(server, token=None, origin=None, **hello):
    url = f"{server.address.replace('http', 'ws')}/ws"
    async with connect(url, proxy=None, origin=origin, close_timeout=0.1, ping_interval=None) as socket:
        line = Wire(socket)
        if token is not None:
            await line.send(type="hello", token=token, **hello)
        yield line


async def eventually(condition):
    while not condition():
        await asyncio.sleep(0.01)


class BadNetwork:
    """Delays every packet, and can cut or silently stall the connections that are open."""

    def __init__(self, address, dice, worst_delay):
        self._target = urlsplit(address).port
        self._dice, self._worst_delay = dice, worst_delay
        self._open, self._stalled = set(), set()
        self._carrying = set()
        #: While set, new connections are swallowed too.
        self.down = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._carrying)

    def link(self, link):
        return link.replace(f":{self._target}/", f":{self.port}/")

    def cut(self, chance=1.0):
        for ends in list(self._open):
            if self._dice.chance(chance):
                for end in ends:
                    end.transport.abort()

    def stall(self, chance=1.0):
        self._stalled.update(ends for ends in self._open if self._dice.chance(chance))

    async def _carry(self, from_client, to_client):
        self._carrying.add(asyncio.current_task())
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        except ConnectionRefusedError:
            to_client.close()
            return
        ends = (to_client, to_server)
        self._open.add(ends)
        if self.down:
            self._stalled.add(ends)
        await asyncio.gather(self._pump(from_client, to_server, ends), self._pump(from_server, to_client, ends))
        self._open.discard(ends)
        for end in ends:
            end.close()

    async def _pump(self, source, sink, ends):
        with suppress(OSError):
            while packet := await source.read(65536):
                await asyncio.sleep(self._dice.between(0, self._worst_delay) / 1000)
                if ends not in self._stalled and not sink.is_closing():
                    sink.write(packet)
        if ends not in self._stalled:
            sink.close()
