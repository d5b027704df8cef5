"""Why a file could not be read or written, in words that tell the host what to do."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from spacequest.engine import Refusal, marked, tr

DAMAGED = marked("{file} is damaged, or is not a saved game.")

_FULL = marked("disk full. Free some space on the laptop.")
_READ_ONLY = marked("read-only disk. Make it writable, or start Space Quest with another --data folder.")
_FORBIDDEN = marked("no permission. Give your account the right to read and change the data folder.")
_LOCKED = marked("file locked. Close the other program that is using it.")
_SYSTEM = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
}
_WINDOWS_LOCKED = (32, 33)
_SQLITE = {sqlite3.SQLITE_FULL: _FULL, sqlite3.SQLITE_BUSY: _LOCKED, sqlite3.SQLITE_LOCKED: _LOCKED}
#: SQLite gives each of these for a full disk, a read-only one and a missing permission alike.
_VAGUE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM)


class Damaged(Refusal):
    """The file itself is corrupt."""


class TooNew(Refusal):
    pass


class Unavailable(Refusal):
    """Nothing is known to be wrong with the file: the cause is the laptop's, or ours."""


def cause_of(error: BaseException, path: Path) -> str | None:
    """None unless the error is the laptop's doing."""
    if isinstance(error, OSError):
        if getattr(error, "winerror", None) in _WINDOWS_LOCKED:
            return tr(_LOCKED)
        return tr(_SYSTEM.get(error.errno or 0, f"{error.strerror or error}."))
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code not in _VAGUE:
        return tr(_SQLITE[code]) if code in _SQLITE else None
    try:
        with TemporaryFile(dir=path.parent, buffering=0) as probe:
            for _ in range(16):
                probe.write(bytes(4096))
    except OSError as found:
        return cause_of(found, path)
    # Asked, not tried: closing a second handle on the file would drop SQLite's locks on it.
    return tr(_FORBIDDEN) if path.exists() and not os.access(path, os.R_OK | os.W_OK) else f"{error}."


@contextmanager
def explained(failure: str, path: Path) -> Iterator[None]:
    """Turns trouble with the disk, at or beside `path`, into Unavailable: `failure`, which is marked, then why."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Unavailable(f"{tr(failure)}: {cause_of(error, path) or f'{error}.'}") from error
