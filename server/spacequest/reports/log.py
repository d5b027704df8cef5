"""A game's log as JSON or CSV: one row for each event, including those that were undone."""

import csv
import io
import json
from collections.abc import Container, Iterator, Sequence
from typing import Any

from attrs import asdict, fields, frozen

from spacequest.engine.codec import SERVER_ONLY
from spacequest.engine.entries import Entry, order_of_play
from spacequest.settings import Scenario
from spacequest.stages.flow import TurnBegan
from spacequest.store.records import from_record, to_record, without_typed_text

FORMAT = 1
#: The type of the row that stands for an accepted command with no events, so that every command is in the log.
NO_EVENT = "history.unchanged"
COLUMNS = ("seq", "command", "type", "entry", "seconds", "turn", "seat", "by", "label", "undone", "data")
#: A spreadsheet runs a cell that begins with one of these.
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
#: The invisible marks round a right-to-left name would get in the way of a search.
_UNMARKED = str.maketrans("", "", "\u200e\u200f\u2068\u2069")


@frozen
class Log:
    """A copy of a history, which a live game cannot change while another thread reads it."""

    entries: Sequence[Entry]
    undone: frozenset[int]

    def in_force(self) -> list[Entry]:
        return [self.entries[number] for number in order_of_play(self.entries) if number not in self.undone]

    def for_export(self) -> "Log":
        """Whatever people typed during play may name a child."""
        return Log([from_record(without_typed_text(to_record(entry))) for entry in self.entries], self.undone)


def _fields(happened: Any, left_out: Container[object]) -> dict[str, Any]:
    return asdict(happened, filter=lambda field, _: field.metadata != SERVER_ONLY and field not in left_out)


def _rows(log: Log, left_out: Container[object] = ()) -> Iterator[dict[str, Any]]:
    seq = turn = 0
    log = log.for_export()
    for number in order_of_play(log.entries):
        entry, undone = log.entries[number], number in log.undone
        for happened in entry.events or (None,):
            if isinstance(happened, TurnBegan) and not undone:
                turn = happened.number
            seq += 1
            tag, data = (happened.tag, _fields(happened, left_out)) if happened else (NO_EVENT, {})
            cells = (
                seq,
                entry.command,
                tag,
                number,
                entry.at / 1000,
                turn,
                entry.seat,
                entry.by,
                entry.label.translate(_UNMARKED) or entry.prompt,
            )
            yield dict(zip(COLUMNS, (*cells, undone, data), strict=True))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=sorted)


def as_json(log: Log) -> bytes:
    events = ",\n".join(map(_json, _rows(log)))
    return f'{{"format": {FORMAT}, "events": [\n{events}\n]}}\n'.encode()


def _cell(value: object) -> object:
    if isinstance(value, dict | bool):
        return _json(value)
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS) else value


def as_csv(log: Log) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    # The script alone can pass the 32,767 characters that Excel holds in a cell, and spill into rows of its own.
    writer.writerows(map(_cell, row.values()) for row in _rows(log, left_out=(fields(Scenario).script,)))
    # Without a byte-order mark, Excel reads UTF-8 as the system's code page.
    return text.getvalue().encode("utf-8-sig")
