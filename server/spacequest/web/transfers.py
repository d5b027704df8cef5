"""Large files to and from the host's browser, a piece at a time."""

import asyncio
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from spacequest.engine import Refusal

CHUNK = 1024 * 1024


async def receive(request: web.Request, path: Path, most_bytes: int, too_big: str) -> None:
    if (request.content_length or 0) > most_bytes:
        raise Refusal(too_big)
    with await asyncio.to_thread(path.open, "wb") as file:
        async for chunk in request.content.iter_chunked(CHUNK):
            if file.tell() + len(chunk) > most_bytes:
                raise Refusal(too_big)
            await asyncio.to_thread(file.write, chunk)


async def send(request: web.Request, path: Path, content_type: str) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": content_type})
    response.content_length = (await asyncio.to_thread(path.stat)).st_size
    # The host may close the page half way.
    with await asyncio.to_thread(path.open, "rb") as file, suppress(ConnectionError):
        await response.prepare(request)
        while chunk := await asyncio.to_thread(file.read, CHUNK):
            await response.write(chunk)
    return response
