"""Space Quest itself: which version this is, and stopping it."""

from importlib import metadata

from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.server import HOST


@operation("version", HOST)
async def version(call: Call, _: Nothing) -> str:
    return metadata.version("spacequest")


@operation("quit", HOST)
async def quit_(call: Call, _: Nothing) -> None:
    call.server.quitting = True
