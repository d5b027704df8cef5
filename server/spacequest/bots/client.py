"""A seat over a real socket: its view, and answers that survive a reconnect."""

import asyncio
from contextlib import suppress
from secrets import token_hex
from time import monotonic
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from spacequest.engine import Prompt, Refusal
from spacequest.engine.codec import typed
from spacequest.engine.patches import patched
from spacequest.engine.sections import Section
from spacequest.engine.views import PROMPT

T = TypeVar("T")

RETRY_SECONDS = 0.2
#: Seconds to wait for a server that has never answered.
FIRST_CONTACT = 10
#: A connection that is silent for twice this long is given up for a new one.
PING_SECONDS = 3


def _socket_and_token(link: str) -> tuple[str, str]:
    with suppress(ValueError):
        address = urlsplit(link)
        if address.scheme == "http" and address.hostname and address.fragment:
            host = address.hostname.encode("idna").decode()
            return f"ws://{f'[{host}]' if ':' in host else host}:{address.port or 80}/ws", address.fragment
    raise Refusal("A link looks like http://ADDRESS:PORT/PAGE#TOKEN. Put it in quotes, so that the # is kept.")


class Client:
    """`async with Client(link) as seat:` waits for the first view, and stays connected until the block ends.

    Raises Refusal if the link is turned away, or if the server is out of reach for `patience` seconds.
    """

    def __init__(self, link: str, patience: float = 120) -> None:
        self._url, self._token = _socket_and_token(link)
        self._patience = patience
        self.view: dict[str, Any] = {}
        self.acknowledged: list[str] = []
        self._pending: dict[str, tuple[bytes, asyncio.Future[Any]]] = {}
        #: Each section as it came and as it was read, until a patch replaces it.
        self._read: dict[str, tuple[object, Any]] = {}
        self._socket: ClientConnection | None = None
        self._changed = asyncio.Event()
        self._time = (0, 0.0, monotonic())
        self._failure: Refusal | None = None

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        await self.next_change()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    @property
    def seat(self) -> str:
        return str(self.view["me"]["seat"])

    @property
    def now(self) -> int:
        now, rate, heard = self._time
        return int(now + (monotonic() - heard) * rate * 1000)

    @property
    def prompts(self) -> dict[str, Prompt]:
        found = (self._typed(name, Prompt) for name in self.view if name.startswith(PROMPT))
        return {prompt.key: prompt for prompt in found}

    def __call__(self, section: Section[T]) -> T:
        shown: T = self._typed(section.name, section.shape)
        return shown

    def _typed(self, name: str, shape: Any) -> Any:
        body = self.view.get(name)
        if name not in self._read or self._read[name][0] is not body:
            self._read[name] = body, typed(body, shape)
        return self._read[name][1]

    async def next_change(self) -> None:
        """Returns at once if the view has changed since the last call."""
        await self._changed.wait()
        if self._failure:
            raise self._failure
        self._changed.clear()

    async def answer(self, prompt: Prompt, value: Any) -> None:
        """Returns once the answer is saved, and the view shows it. Raises Refusal."""
        command = token_hex(8)
        await self._send({"type": "answer", "id": command, "prompt": prompt.key, "round": prompt.round, "value": value})
        self.acknowledged.append(command)

    async def request(self, name: str, /, **args: Any) -> Any:
        return await self._send({"type": "request", "id": token_hex(8), "name": name, "args": args})

    async def _send(self, message: dict[str, Any]) -> Any:
        if self._failure:
            raise self._failure
        frame, reply = self._pending[message["id"]] = msgpack.packb(message), asyncio.Future[Any]()
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(frame)
        return await reply

    async def _stay_connected(self) -> None:
        reached = monotonic()
        try:
            while monotonic() - reached < (self._patience if self.view else FIRST_CONTACT):
                with suppress(OSError, WebSocketException):
                    await self._converse()
                if self._socket:
                    self._socket, reached = None, monotonic()
                await asyncio.sleep(RETRY_SECONDS)
            raise Refusal(f"Nothing answers at {self._url}. Is the server running?")
        except Refusal as failure:
            self._failure = failure
            self._changed.set()
            for _, reply in self._pending.values():
                if not reply.done():
                    reply.set_exception(failure)

    async def _converse(self) -> None:
        timing: dict[str, Any] = dict.fromkeys(("open_timeout", "ping_interval", "ping_timeout"), PING_SECONDS)
        async with connect(
            self._url, proxy=None, compression=None, close_timeout=0.2, max_size=None, **timing
        ) as socket:
            await socket.send(msgpack.packb({"type": "hello", "token": self._token}))
            self._socket = socket
            for frame, _ in list(self._pending.values()):
                await socket.send(frame)
            async for received in socket:
                assert isinstance(received, bytes)
                self._receive(msgpack.unpackb(received))

    def _receive(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "view" | "changes" as kind:
                self.view = patched({} if kind == "view" else self.view, message["sections"])
                self._changed.set()
            case "time":
                self._time = message["now"], message["rate"], monotonic()
            case "dismissed":
                raise Refusal(message["reason"])
            case kind if (waiting := self._pending.pop(message["id"], None)) and not waiting[1].done():
                if kind == "done":
                    waiting[1].set_result(message.get("result"))
                else:
                    waiting[1].set_exception(Refusal(message["reason"]))
