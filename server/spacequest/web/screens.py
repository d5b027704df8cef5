"""A connected screen, and writing to it without ever waiting for it."""

from asyncio import Transport
from itertools import count
from time import monotonic
from typing import Any

import msgpack
from websockets.frames import Frame, Opcode

from spacequest.engine import tr
from spacequest.engine.language import speaking, spoken

#: Past this many unsent bytes a screen is sent nothing more until it has caught up.
BACKLOG = 64 * 1024
#: Seconds that a screen may stay behind before it is cut off.
PATIENCE = 15

_numbers = count(1)
#: For the event loop's thread alone. `packb` would set aside a fresh buffer for every message.
_pack = msgpack.Packer().pack


def framed(payload: bytes, opcode: Opcode = Opcode.BINARY) -> bytes:
    """A websocket frame, made once however many screens it goes to."""
    return Frame(opcode, payload).serialize(mask=False)


def packed(message: dict[str, Any]) -> bytes:
    return framed(_pack(message))


class Screen:
    def __init__(self, transport: Transport, seat: str, by: str, device: str) -> None:
        self.number = next(_numbers)
        self.transport = transport
        #: The seat whose view it gets, and the seat whose token it showed. They differ when the overseer acts for one.
        self.seat = seat
        self.by = by
        #: Chosen by the browser tab, so that a reconnect can be told from a second device.
        self.device = device
        #: Shared by all the tabs of one browser.
        self.browser = ""
        self.language = spoken()
        self.heard_at = monotonic()
        self.behind_since: float | None = None

    def write(self, frame: bytes) -> None:
        transport = self.transport
        if self.behind_since is None and not transport.is_closing():
            transport.write(frame)
            if transport.get_write_buffer_size() > BACKLOG:
                self.behind_since = monotonic()

    def send(self, message: dict[str, Any]) -> None:
        self.write(packed(message))

    def dismiss(self, reason: str, retry: bool = False) -> None:
        """Tell it not to come back, or with `retry` to try later, and hang up. A marked reason is translated."""
        with speaking(self.language):
            self.send({"type": "dismissed", "reason": tr(reason)} | ({"retry": True} if retry else {}))
        self.transport.close()

    def has_caught_up(self) -> bool:
        """True once, when a screen that was behind can be sent a whole view."""
        if self.behind_since is None:
            return False
        if self.transport.get_write_buffer_size():
            if monotonic() - self.behind_since > PATIENCE:
                self.transport.abort()
            return False
        self.behind_since = None
        return True
