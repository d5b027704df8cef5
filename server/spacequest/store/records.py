"""Log entries as the bytes that are saved: msgpack maps, every field by its name."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import msgpack
from cattrs import override
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from spacequest.engine import Event, marked, tr
from spacequest.engine.codec import converter, plain, typed
from spacequest.engine.entries import Entry
from spacequest.engine.events import EVENTS, SavedEvent
from spacequest.engine.parts import PARTS
from spacequest.engine.words import PHRASES, Typed, Words
from spacequest.rules.setup import Created
from spacequest.scenario.saved import completed
from spacequest.store.format_1 import named_fields

FORMAT = 2
#: What stands for typed text once it is erased, and in exports.
REMOVED = marked("[removed]")

_TYPED, _WORDS = 1, 2


def _packable(value: object) -> object:
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, Words):
        return msgpack.ExtType(_WORDS, _pack([value.phrase, value.facts]))
    if isinstance(value, Typed):
        return msgpack.ExtType(_TYPED, value.encode())
    raise TypeError(f"a {type(value).__name__} cannot be saved")


def _pack(value: object) -> bytes:
    return msgpack.packb(value, strict_types=True, default=_packable)


def _unpack(content: bytes, read_typed: Callable[[str], str]) -> Any:
    return msgpack.unpackb(content, ext_hook=partial(_text, read_typed))


def _text(read_typed: Callable[[str], str], code: int, content: bytes) -> str:
    if code == _TYPED:
        return read_typed(content.decode())
    phrase, facts = _unpack(content, read_typed)
    return PHRASES[phrase](**facts)


def _write_events(events: Iterable[Event]) -> list[list[Any]]:
    return [[happened.tag, plain(happened)] for happened in events]


def _read_event(tag: str, fields: dict[str, Any]) -> Event:
    return typed({"scenario": completed(fields["scenario"])} if tag == Created.tag else fields, EVENTS[tag])


def _read_events(saved: Iterable[SavedEvent], _: object) -> tuple[Event, ...]:
    return tuple(_read_event(tag, fields) for tag, fields in saved)


_write_entry = make_dict_unstructure_fn(
    Entry, converter, _cattrs_omit_if_default=True, events=override(unstruct_hook=_write_events)
)
_read_entry = make_dict_structure_fn(Entry, converter, events=override(struct_hook=_read_events))


def to_record(entry: Entry) -> bytes:
    return _pack(_write_entry(entry))


def from_record(record: bytes) -> Entry:
    return _read_entry(_unpack(record, Typed), Entry)


def without_typed_text(record: bytes) -> bytes:
    return _pack(_unpack(record, lambda _: tr(REMOVED)))


def _upgraded(events: Iterable[SavedEvent], saved_in: int) -> Iterator[SavedEvent]:
    for tag, fields in events:
        steps = (step for member in PARTS.values() for step in member.upgrades if step.tag == tag)
        step = next((step for step in steps if step.saved_in == saved_in), None)
        yield from step.to(fields) if step else [(tag, fields)]


def in_todays_format(records: list[bytes], saved_in: int) -> list[bytes]:
    """A whole log, with each event taken through its part's upgrade steps."""
    if saved_in == FORMAT:
        return records
    entries = [_unpack(record, Typed) for record in records]
    if saved_in == 1:
        entries = named_fields(entries)
    for older in range(saved_in, FORMAT):
        for entry in entries:
            entry["events"] = list(_upgraded(entry["events"], older))
    return list(map(_pack, entries))
