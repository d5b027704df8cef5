"""One game's file: its log, its notes and its photos."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import Any
from zlib import crc32

import msgpack

from spacequest.engine.history import Entry, History
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import seats, view
from spacequest.store.records import FORMAT, from_record, in_todays_format, to_record, without_typed_text

# SQLite notices damage to its own structure, but not a changed byte inside a row: the checksums do.
_SCHEMA = f"""
BEGIN;
CREATE TABLE log (seq INTEGER PRIMARY KEY, record BLOB NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE photos (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""

# A short journal is soon written over, which flushes faster than one that keeps growing.
_SETTINGS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON", "wal_autocheckpoint=64")


class Damaged(Refusal):
    pass


class TooNew(Refusal):
    pass


def _checksum(key: object, content: bytes) -> int:
    return crc32(content, crc32(str(key).encode()))


def _reader(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, check_same_thread=False)


def _verify(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("quick_check failed")


def backup_of(path: Path) -> Path:
    return path.with_suffix(".backup")


class SaveFile:
    """Opening and reading raise Damaged or TooNew. Only `back_up` may run beside another call.

    Notes are what lives outside the game's history, such as its seed and the secret behind its links.
    """

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path
        self._copying = Lock()
        self._closed = False
        with self._reading():
            # Looked at read-only first, so that a file we refuse is left exactly as it was.
            with closing(_reader(path)) as db:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                objects = db.execute("SELECT type, name FROM sqlite_schema WHERE sql IS NOT NULL").fetchall()
            if version > FORMAT:
                raise TooNew(f"{path.name} was saved by a newer Space Quest. Update this one to open it.")
            if version < 1 or sorted(objects) != [("table", "log"), ("table", "notes"), ("table", "photos")]:
                raise ValueError("not a saved game")
            self.db = _reader(path) if read_only else sqlite3.connect(path, check_same_thread=False)
            self._format: int = version
            if not read_only:
                self._prepare_to_write()

    def _prepare_to_write(self) -> None:
        """A save in an older format is brought up to date, whole or not at all."""
        upgraded = self._records() if self._format < FORMAT else None
        for setting in _SETTINGS:
            self.db.execute(f"PRAGMA {setting}")
        if upgraded:
            self._rewrite(enumerate(upgraded))
            self._format = FORMAT

    def _rewrite(self, records: Iterable[tuple[int, bytes]]) -> None:
        with self.db:
            self.db.execute("BEGIN")
            self.db.execute(f"PRAGMA user_version = {FORMAT}")
            self.db.executemany("REPLACE INTO log VALUES (?, ?, ?)", ((n, r, _checksum(n, r)) for n, r in records))

    def _records(self) -> list[bytes]:
        rows = list(self._rows("SELECT * FROM log ORDER BY seq"))
        if [seq for seq, _ in rows] != list(range(len(rows))):
            raise ValueError("entries are missing")
        return in_todays_format([record for _, record in rows], self._format)

    def erase_typed_text(self) -> None:
        """From the log. Only `scrub` takes it off the disk."""
        erased = ((seq, record, without_typed_text(record)) for seq, record in enumerate(self._records()))
        self._rewrite((seq, new) for seq, old, new in erased if new != old)

    @staticmethod
    def create(path: Path) -> "SaveFile":
        with closing(sqlite3.connect(path)) as db:
            db.executescript(_SCHEMA)
        return SaveFile(path)

    def notes(self) -> dict[str, Any]:
        with self._reading():
            return {name: msgpack.unpackb(value) for name, value in self._rows("SELECT * FROM notes")}

    def history(self) -> History:
        """The whole game, known to draw on every screen."""
        with self._reading():
            _verify(self.db)
            history = History(self.notes()["seed"], map(from_record, self._records()))
            for seat in seats(history.game) or ("",):
                if not view(history.game, seat):
                    raise ValueError("there is no game in it")
            return history

    def write(self, entries: Iterable[tuple[int, Entry]], notes: Mapping[str, Any]) -> None:
        """All or nothing, and on the disk when it returns."""
        records = [(seq, to_record(entry)) for seq, entry in entries]
        values = [(name, msgpack.packb(value)) for name, value in notes.items()]
        with self.db:
            for statement, rows in (("INSERT INTO log", records), ("REPLACE INTO notes", values)):
                for key, content in rows:
                    self.db.execute(f"{statement} VALUES (?, ?, ?)", (key, content, _checksum(key, content)))

    def back_up(self) -> None:
        """Replace the backup, but only with a sound copy. It has its own connection, so play goes on meanwhile."""
        with self._copying:
            if self._closed:
                return
            draft = self.path.with_suffix(".backup-new")
            draft.unlink(missing_ok=True)
            with closing(_reader(self.path)) as live, closing(sqlite3.connect(draft)) as copy:
                # A draft that is cut short is thrown away, so it needs no journal.
                copy.execute("PRAGMA journal_mode = OFF")
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                _verify(copy)
            draft.replace(backup_of(self.path))

    def scrub(self) -> None:
        """Leave no trace of what has been deleted: not in the file, its journal, its backup or a damaged copy."""
        with self._copying:
            self.db.execute("VACUUM")
            self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            for copy in (backup_of(self.path), *self.path.parent.glob(f"{self.path.stem}.damaged-*")):
                copy.unlink(missing_ok=True)
        self.back_up()

    def close(self) -> None:
        with self._copying:
            self._closed = True
            self.db.close()

    def _rows(self, query: str) -> Iterator[tuple[Any, bytes]]:
        for key, content, checksum in self.db.execute(query):
            if _checksum(key, content) != checksum:
                raise ValueError("a checksum is wrong")
            yield key, content

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (Damaged, TooNew):
            raise
        except Exception as error:
            # Damage can surface anywhere from SQLite to an event's `apply`.
            raise Damaged(f"{self.path.name} is damaged, or is not a saved game.") from error
