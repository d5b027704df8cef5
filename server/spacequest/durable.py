"""Making files that only this account can read, and that a power cut leaves whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700


def flush_folder(folder: Path) -> None:
    """Makes its new, renamed and deleted files stay so. Windows has no such call, and some drives refuse it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            flush(handle)
        finally:
            os.close(handle)


def flush(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Network drives refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        flush_folder(folder.parent)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty draft to fill. It takes the path's place if the block ends well, and is deleted if not."""
    draft = path.with_name(f"{path.name}-new")
    draft.unlink(missing_ok=True)
    draft.touch(PRIVATE_FILE)
    try:
        yield draft
        with draft.open("r+b") as file:
            flush(file.fileno())
        draft.replace(path)
        flush_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)
