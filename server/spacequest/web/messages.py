"""What a client may send, and reading it strictly."""

from typing import Any, Literal

import msgpack
from attrs import field, frozen
from attrs.validators import matches_re, max_len
from cattrs import BaseValidationError

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.codec import typed

LARGEST_FRAME = 64 * 1024
LONGEST_ID = 64
#: Room is set aside for a list as soon as its length is read, whether or not the items follow.
LONGEST_LIST = 512

GARBLED = marked("The laptop could not read that message.")


@frozen
class Hello:
    type: Literal["hello"]
    token: str
    #: The overseer may name another seat, to see and answer as that seat does.
    seat: str = ""
    device: str = field(default="", validator=max_len(LONGEST_ID))


@frozen
class Reply:
    type: Literal["answer"]
    id: str = field(validator=matches_re(rf".{{1,{LONGEST_ID}}}"))
    prompt: str
    round: int
    value: Any
    team: str = ""


@frozen
class Request:
    type: Literal["request"]
    id: str = field(validator=matches_re(rf".{{1,{LONGEST_ID}}}"))
    name: str
    args: dict[str, Any] = field(factory=dict)


@frozen
class Ping:
    type: Literal["ping"]
    #: Echoed, so that the client can allow for the delay.
    sent: float = 0


Message = Hello | Reply | Request | Ping

_KINDS: dict[str, type[Message]] = {"hello": Hello, "answer": Reply, "request": Request, "ping": Ping}


def read(frame: bytes) -> Message:
    """Raises Refusal."""
    try:
        body = msgpack.unpackb(frame, max_array_len=LONGEST_LIST, max_map_len=LONGEST_LIST)
        return typed(body, _KINDS[body["type"]])
    except (ValueError, TypeError, LookupError, BaseValidationError) as error:
        raise Refusal(tr(GARBLED)) from error
