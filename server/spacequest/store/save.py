"""One game's file: its log, its notes and its photos."""

import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgpack

from spacequest.engine.history import Entry, History
from spacequest.engine.refusal import Refusal
from spacequest.store.records import from_record, to_record

FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE log (seq INTEGER PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE photos (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class SaveFile:
    """Not safe for two threads at once: the server uses it only from its disk thread.

    Notes are what lives outside the game's history, such as its seed and the secret behind its links.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.db = sqlite3.connect(path, check_same_thread=False)
        version = self.db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            self.db.close()
            raise Refusal(f"{path.name} was saved by a newer Space Quest. Update this one to open it.")
        for setting in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON"):
            self.db.execute(f"PRAGMA {setting}")
        if not version:
            self.db.executescript(_SCHEMA)

    def notes(self) -> dict[str, Any]:
        return {name: msgpack.unpackb(value) for name, value in self.db.execute("SELECT name, value FROM notes")}

    def history(self) -> History:
        records = self.db.execute("SELECT record FROM log ORDER BY seq")
        return History(self.notes()["seed"], [from_record(record) for (record,) in records])

    def write(self, entries: Iterable[tuple[int, Entry]], notes: Mapping[str, Any]) -> None:
        """All or nothing, and on the disk when it returns."""
        with self.db:
            self.db.executemany("INSERT INTO log VALUES (?, ?)", [(seq, to_record(entry)) for seq, entry in entries])
            if notes:
                packed = [(name, msgpack.packb(value)) for name, value in notes.items()]
                self.db.executemany("REPLACE INTO notes VALUES (?, ?)", packed)

    def close(self) -> None:
        self.db.close()
