"""Log entries as the bytes that are saved."""

import msgpack

import spacequest.twists  # noqa: F401
from spacequest.engine.codec import plain, typed
from spacequest.engine.events import EVENTS
from spacequest.engine.history import Entry


def to_record(entry: Entry) -> bytes:
    events = [(happened.tag, plain(happened)) for happened in entry.events]
    details = entry.seat, entry.by, entry.prompt, entry.value, entry.throw, entry.label, entry.aside
    return msgpack.packb((entry.command, entry.at, events, *details))


def from_record(record: bytes) -> Entry:
    command, at, events, *details = msgpack.unpackb(record)
    return Entry(command, at, tuple(typed(body, EVENTS[tag]) for tag, body in events), *details)
