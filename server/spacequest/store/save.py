"""One game's file: its log, its notes and its photos."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any, BinaryIO
from zlib import crc32

import msgpack

from spacequest.durable import flush_folder, make_folder, replacing
from spacequest.engine import Refusal, marked, tr
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.store.faults import DAMAGED, Damaged, TooNew, Unavailable, cause_of, explained
from spacequest.store.records import FORMAT, from_record, in_todays_format, to_record, without_typed_text

Photos = Iterable[tuple[str, bytes]]

#: Notes about the log as it stands, which would be wrong beside a backup's shorter one.
OF_THE_MOMENT = ("summary", "clock", "rounds")
NOT_ERASED = marked("It is not all erased yet, so try again")
#: How long to wait for another program to let go of the file. Every game's moves wait meanwhile.
LOCK_SECONDS = 2.0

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


def _checksum(key: object, content: bytes) -> int:
    return crc32(content, crc32(str(key).encode()))


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _connect(path: Path, how: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{how}", timeout=LOCK_SECONDS, uri=True, check_same_thread=False)


def _reader(path: Path) -> sqlite3.Connection:
    # With no journal to read, SQLite need not make one: it would be left behind, and a full disk would refuse it.
    return _connect(path, "mode=ro" if _beside(path, "-wal").exists() else "mode=ro&immutable=1")


def _unjournalled(path: Path) -> sqlite3.Connection:
    """For a file that is thrown away if a write to it is cut short."""
    db = _connect(path, "mode=rw")
    db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON")
    return db


def _copy(db: sqlite3.Connection, draft: Path) -> None:
    with closing(_unjournalled(draft)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        _verify(copy)


def _put(db: sqlite3.Connection, entries: Iterable[tuple[int, Entry]], notes: Mapping[str, Any]) -> None:
    records = [(seq, to_record(entry)) for seq, entry in entries]
    for _, record in records:
        # One that cannot be read back would stop the whole game from opening.
        from_record(record)
    values = [(name, msgpack.packb(value)) for name, value in notes.items()]
    with db:
        for statement, rows in (("INSERT INTO log", records), ("REPLACE INTO notes", values)):
            for key, content in rows:
                db.execute(f"{statement} VALUES (?, ?, ?)", (key, content, _checksum(key, content)))


def write_new(draft: Path, entries: Iterable[Entry], notes: Mapping[str, Any], photos: Photos) -> None:
    """Fill an empty file with a game, a photo at a time."""
    with closing(_unjournalled(draft)) as db:
        db.executescript(_SCHEMA)
        db.executemany("INSERT INTO photos VALUES (?, ?)", photos)
        _put(db, enumerate(entries), notes)


def amend(copy: Path, notes: Mapping[str, Any], without_photos: Iterable[str] = ()) -> None:
    """Change what a backup holds beside its log."""
    with closing(_unjournalled(copy)) as db:
        db.executemany("DELETE FROM photos WHERE id = ?", ((name,) for name in without_photos))
        _put(db, (), notes)


def _verify(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("quick_check failed")


def backup_of(path: Path) -> Path:
    return path.with_suffix(".backup")


class SaveFile:
    """Opening and reading raise Damaged, TooNew or Unavailable. Only `back_up` may run beside another call.

    Notes are what lives outside the game's history, such as its seed and the secret behind its links.
    """

    def __init__(self, path: Path, read_only: bool = False, media: Iterable[Path] = ()) -> None:
        self.path = path
        self._journal = _beside(path, "-wal")
        #: How many times it has been written out again.
        self.rescues = 0
        self._copying = Lock()
        self._closed = False
        self._media: dict[Path, BinaryIO] = {}
        with self._reading():
            # Looked at read-only first, so that a file we refuse is left exactly as it was.
            self.db = _reader(path)
        try:
            self._format = self._version()
            if not read_only:
                self._prepare_to_write()
                # An open file can still be read after it is deleted.
                self._media = {file: file.open("rb") for file in media}
        except BaseException:
            self.db.close()
            raise

    def _version(self) -> int:
        with self._reading():
            version: int = self.db.execute("PRAGMA user_version").fetchone()[0]
            objects = self.db.execute("SELECT type, name FROM sqlite_schema WHERE sql IS NOT NULL").fetchall()
            if version > FORMAT:
                raise TooNew(
                    tr("{file} was saved by a newer Space Quest. Update this one to open it.", file=self.path.name)
                )
            if version < 1 or sorted(objects) != [("table", "log"), ("table", "notes"), ("table", "photos")]:
                raise ValueError("not a saved game")
            return version

    def _prepare_to_write(self) -> None:
        """A save in an older format is brought up to date, whole or not at all."""
        upgraded = self._records() if self._format < FORMAT else None
        with explained(tr("{file} cannot be opened for play", file=self.path.name), self.path):
            self.db.close()
            # SQLite would open a read-only file all the same, and leave a journal that cannot be written either.
            self.path.open("r+b").close()
            self._open_to_write()
            if upgraded:
                self._rewrite(enumerate(upgraded))
                self._format = FORMAT

    def _open_to_write(self) -> None:
        db = _connect(self.path, "mode=rw")
        try:
            for setting in _SETTINGS:
                db.execute(f"PRAGMA {setting}")
            # This makes the journal, and fails now if the first move would.
            db.executescript("BEGIN IMMEDIATE; ROLLBACK")
            self._files = self._files_at_path()
        except BaseException:
            db.close()
            raise
        self.db = db

    def _files_at_path(self) -> tuple[int, int]:
        return self.path.stat().st_ino, self._journal.stat().st_ino

    def is_lost(self) -> bool:
        """The open file has been deleted or moved, so what is written to it would go when it closes."""
        try:
            return not self._closed and self._files_at_path() != self._files
        except OSError:
            return True

    def rescue(self) -> None:
        """Write a lost game out again, from the files that are still open."""
        with self._copying:
            make_folder(self.path.parent)
            with replacing(self.path) as draft:
                _copy(self.db, draft)
                for ending in ("-wal", "-shm"):
                    _beside(self.path, ending).unlink(missing_ok=True)
            lost = self.db
            self._open_to_write()
            lost.close()
        self.rescues += 1
        for path, held in self._media.items():
            if not path.exists():
                make_folder(path.parent)
                held.seek(0)
                with replacing(path) as draft, draft.open("wb") as file:
                    shutil.copyfileobj(held, file)

    def _rewrite(self, records: Iterable[tuple[int, bytes]], *also: tuple[str, tuple[str, ...]]) -> None:
        with self.db:
            self.db.execute("BEGIN")
            self.db.execute(f"PRAGMA user_version = {FORMAT}")
            self.db.executemany("REPLACE INTO log VALUES (?, ?, ?)", ((n, r, _checksum(n, r)) for n, r in records))
            for statement in also:
                self.db.execute(*statement)

    def _records(self) -> list[bytes]:
        with self._reading():
            rows = list(self._rows("SELECT * FROM log ORDER BY seq"))
            if not rows or [seq for seq, _ in rows] != list(range(len(rows))):
                raise ValueError("entries are missing")
        with self._replaying():
            return in_todays_format([record for _, record in rows], self._format)

    def notes(self) -> dict[str, Any]:
        with self._reading():
            return {name: msgpack.unpackb(value) for name, value in self._rows("SELECT * FROM notes")}

    def history(self) -> History:
        with self._reading():
            _verify(self.db)
            seed = self.notes()["seed"]
        records = self._records()
        with self._replaying():
            return History(seed, map(from_record, records))

    def write(self, entries: Iterable[tuple[int, Entry]], notes: Mapping[str, Any]) -> None:
        """All or nothing, and on the disk when it returns. The backup takes the notes too."""
        lasting = {name: value for name, value in notes.items() if name not in OF_THE_MOMENT}
        with self._changing_backup(lasting) if lasting else nullcontext():
            _put(self.db, entries, notes)

    @contextmanager
    def _changing_backup(self, notes: Mapping[str, Any], without_photos: Iterable[str] = ()) -> Iterator[None]:
        """Or going back to it would revive a revoked link or a removed photo. Better no backup than that."""
        backup = backup_of(self.path)
        with self._copying:
            try:
                amend(backup, notes, without_photos)
            except sqlite3.Error:
                backup.unlink(missing_ok=True)
            yield

    def put_photo(self, name: str, jpeg: bytes, replaces: str) -> None:
        """In place of any whose names fit the pattern `replaces`."""
        old = [other for (other,) in self.db.execute("SELECT id FROM photos WHERE id GLOB ?", (replaces,))]
        with self._changing_backup({}, old) if old else nullcontext(), self.db:
            self.db.execute("DELETE FROM photos WHERE id GLOB ?", (replaces,))
            self.db.execute("INSERT INTO photos VALUES (?, ?)", (name, jpeg))

    def remove_photo(self, name: str) -> None:
        """From the file, its journal and its backup."""
        with self._changing_backup({}, [name]):
            with self.db:
                self.db.execute("DELETE FROM photos WHERE id = ?", (name,))
            self._empty_journal(marked("The photo is off the screens, but stays on the disk until you erase"))

    def back_up(self) -> None:
        """Replace the backup, but only with a sound copy. It has its own connection, so play goes on meanwhile."""
        with self._copying, explained(marked("The game could not be backed up"), self.path):
            if not self._closed:
                with closing(_reader(self.path)) as live, replacing(backup_of(self.path)) as draft:
                    _copy(live, draft)

    def erase(self, notes: Iterable[str]) -> list[Entry]:
        """These notes, every photo and all typed text, at once. Returns the log as it now is. Then `scrub`."""
        records = self._records()
        erased = list(map(without_typed_text, records))
        with self._copying, explained(NOT_ERASED, self.path):
            # The copies go first: they can be deleted even when the disk is too full to write.
            self._delete_copies()
            self._rewrite(
                ((seq, new) for seq, new in enumerate(erased) if new != records[seq]),
                ("DELETE FROM photos", ()),
                *(("DELETE FROM notes WHERE name = ?", (name,)) for name in notes),
            )
        return list(map(from_record, erased))

    def scrub(self) -> None:
        """Leave no trace of what has been deleted: not in the file, its journal, its backup or a damaged copy."""
        with self._copying, explained(NOT_ERASED, self.path):
            self._delete_copies()
            self.db.execute("VACUUM")
            self._empty_journal(NOT_ERASED)

    def _delete_copies(self) -> None:
        for copy in self.path.parent.glob(f"{self.path.stem}.*"):
            if copy.suffix not in (self.path.suffix + ending for ending in ("", "-wal", "-shm")):
                copy.unlink(missing_ok=True)
        flush_folder(self.path.parent)

    def _empty_journal(self, failure: str) -> None:
        if self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise Unavailable(f"{tr(failure)}: {tr('a download or another program is reading the saved game.')}")

    def close(self) -> None:
        with self._copying:
            self._closed = True
            self.db.close()
            for held in self._media.values():
                held.close()

    def _rows(self, query: str) -> Iterator[tuple[Any, bytes]]:
        for key, content, checksum in self.db.execute(query):
            if _checksum(key, content) != checksum:
                raise ValueError("a checksum is wrong")
            yield key, content

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            if cause := cause_of(error, self.path):
                raise Unavailable(tr("{file} cannot be read: {why}", file=self.path.name, why=cause)) from error
            raise Damaged(tr(DAMAGED, file=self.path.name)) from error

    @contextmanager
    def _replaying(self) -> Iterator[None]:
        """The checksums have shown that the log is as it was written, so whatever goes wrong now is our fault."""
        try:
            yield
        except Exception as error:
            words = marked(
                "{file} is sound, but a fault in Space Quest stops it opening ({error}). Keep it for a later version."
            )
            raise Unavailable(tr(words, file=self.path.name, error=f"{error!r:.100}")) from error
