"""The /ws endpoint: one connection, from its hello to its end."""

import asyncio
from collections.abc import Awaitable
from time import monotonic

import structlog
from aiohttp import WSMsgType, web
from cattrs import BaseValidationError
from websockets.frames import Opcode

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.answers import TOO_LATE, Answer
from spacequest.engine.codec import plain, typed
from spacequest.engine.language import spoken
from spacequest.engine.seats import OVERSEER, kind_of
from spacequest.engine.views import PROMPT, seats
from spacequest.store.faults import Damaged, Unavailable
from spacequest.web.bans import THROWN_OFF, browser_of, is_banned
from spacequest.web.commands import FAULT
from spacequest.web.messages import GARBLED, LARGEST_FRAME, Hello, Ping, Reply, Request, read
from spacequest.web.operations import OPERATIONS, Call, Operation
from spacequest.web.room import Room
from spacequest.web.screens import Screen, framed
from spacequest.web.seating import notice_device
from spacequest.web.server import SERVER, Server

log = structlog.get_logger()

HELLO_SECONDS = 10
#: A silent client is pinged after this many seconds, and dropped after half as long again.
HEARTBEAT = 6
#: A connection may send this many messages at once, and then this many a second.
BURST, STEADY = 200, 50
REMEMBERED_REQUESTS = 64
NOT_YOURS = marked("This screen is not allowed to do that.")


async def connect(request: web.Request) -> web.WebSocketResponse:
    server = request.app[SERVER]
    socket = web.WebSocketResponse(compress=False, max_msg_size=LARGEST_FRAME + 1, heartbeat=HEARTBEAT, autoping=False)
    if not request.transport or request.transport.is_closing():
        raise web.HTTPRequestTimeout
    await socket.prepare(request)
    screen = Screen(request.transport, "", "", "")
    screen.browser = browser_of(request)
    server.screens.add(screen)
    try:
        room = await _greet(server, socket, screen)
    except (Damaged, Unavailable) as refusal:
        screen.dismiss(f"{refusal} {tr('This page will come back when the game opens.')}", retry=True)
    except Refusal as refusal:
        screen.dismiss(str(refusal))
    except (TimeoutError, TypeError):
        screen.transport.abort()
    else:
        await _attend(request.app, room, socket, screen)
    finally:
        server.screens.discard(screen)
    return socket


async def _greet(server: Server, socket: web.WebSocketResponse, screen: Screen) -> Room | None:
    async with asyncio.timeout(HELLO_SECONDS):
        hello = read(await socket.receive_bytes())
    if not isinstance(hello, Hello):
        raise Refusal(tr(GARBLED))
    room, screen.by = await server.admit(hello.token)
    screen.seat, screen.device, screen.language = hello.seat or screen.by, hello.device, spoken()
    if screen.seat != screen.by and not (room and screen.by == OVERSEER and screen.seat in seats(room.game)):
        raise Refusal(tr(NOT_YOURS))
    if room and is_banned(room, screen.by, screen.browser, screen.device):
        raise Refusal(tr(THROWN_OFF))
    return room


async def _attend(app: web.Application, room: Room | None, socket: web.WebSocketResponse, screen: Screen) -> None:
    log.info("connected", game=room and room.id, seat=screen.seat, by=screen.by)
    allowance = float(BURST)
    try:
        if room:
            room.join(screen)
            await notice_device(room, screen, "none-yet")
        else:
            screen.send({"type": "view", "sections": {}})
        async for frame in socket:
            now = monotonic()
            allowance = min(BURST, allowance + (now - screen.heard_at) * STEADY) - 1
            screen.heard_at = now
            if allowance < 0:
                await asyncio.sleep(-allowance / STEADY)
            # What the host typed just before a reload is still saved.
            if room and screen.transport.is_closing():
                break
            # Pings are answered here, not by aiohttp, so that a flood of them is slowed like any other.
            if frame.type is WSMsgType.PING:
                screen.write(framed(bytes(frame.data), Opcode.PONG))
            elif frame.type is not WSMsgType.PONG:
                await _handle(app, room, screen, frame.data if frame.type is WSMsgType.BINARY else b"")
    finally:
        if room:
            room.leave(screen)
        if screen.transport.get_write_buffer_size():
            # A polite close would wait for ever on a client that has stopped reading.
            screen.transport.abort()


async def _handle(app: web.Application, room: Room | None, screen: Screen, frame: bytes) -> None:
    command = ""
    try:
        match read(frame):
            case Reply(id=command) as reply if room:
                screen.send({"type": "done", "id": command, "result": await _answer(room, screen, reply)})
            case Request(id=command) as request:
                result = await _run_once(
                    Call(command, app[SERVER], screen, room), request, app[OPERATIONS].get(request.name)
                )
                screen.send({"type": "done", "id": command, "result": plain(result)})
            case Ping(sent=sent):
                screen.send({**(room.time_message() if room else {"type": "time", "now": 0, "rate": 0}), "sent": sent})
            case _:
                raise Refusal(tr(NOT_YOURS))
    except Refusal as refusal:
        screen.send({"type": "refused", "id": command, "reason": str(refusal)})
    except Exception:
        log.exception("request failed", game=room and room.id, seat=screen.seat)
        screen.send({"type": "refused", "id": command, "reason": tr(FAULT)})


async def _answer(room: Room, screen: Screen, reply: Reply) -> int:
    """Returns its place in the log, which is near the end unless it is a retry."""
    try:
        await room.answer(Answer(reply.id, screen.seat, reply.prompt, reply.round, reply.value, screen.by, reply.team))
    except Refusal as refusal:
        # What the seat is being shown, which a result still to be revealed is not.
        shown = room.audience.feeds[screen.seat].private.sent.get(PROMPT + reply.prompt, {})
        if str(refusal) == tr(TOO_LATE) and "given" in shown:
            raise Refusal(
                tr("That tap came too late. This answer stands: {answer}", answer=shown["given"])
            ) from refusal
        raise
    await notice_device(room, screen, "none-yet", "put-away")
    entries, place = room.history.entries, room.saved - 1
    while entries[place].command != reply.id:
        place -= 1
    return place


def _run_once(call: Call, request: Request, operation: Operation | None) -> Awaitable[object]:
    if not operation or (operation.callers and kind_of(call.screen.by) not in operation.callers):
        raise Refusal(tr(NOT_YOURS))
    if not call.at and not operation.callers:
        raise Refusal(tr(NOT_YOURS))
    requests, key = call.server.requests, (call.at.id if call.at else "", call.screen.by, call.id)
    if key not in requests:
        try:
            arguments = typed(request.args, operation.takes)
        except (BaseValidationError, TypeError, ValueError) as error:
            raise Refusal(tr(GARBLED)) from error
        requests[key] = asyncio.ensure_future(operation.run(call, arguments))
        if len(requests) > REMEMBERED_REQUESTS:
            requests.popitem(last=False)
    return asyncio.shield(requests[key])
