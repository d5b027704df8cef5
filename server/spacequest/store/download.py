"""A saved game as one file that can leave the laptop: its log, photos and media, without links or children's names."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from attrs import evolve, frozen
from cattrs import BaseValidationError

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.codec import plain, typed
from spacequest.engine.history import History
from spacequest.rules.setup import Created
from spacequest.store.faults import DAMAGED, Damaged
from spacequest.store.library import Media, Summary, summary_in
from spacequest.store.save import Photos, SaveFile, write_new

LARGEST_DOWNLOAD = 2000 * 1024 * 1024
#: The log is held in memory, at many times its size on the disk.
LARGEST_LOG = 20 * 1024 * 1024
LARGEST_PHOTO = 20 * 1024 * 1024
TOO_BIG = marked("A saved game may be 2 GB at most, and 20 MB without its photos.")

_PIECE = 4 * 1024 * 1024
_MEDIA_FILE = "[0-9a-f]" * 64
_MEDIA_ROWS = f"media/{_MEDIA_FILE}/*"
_WEIGHED = ("record", "log"), ("value", "notes")
#: The only notes that travel, and the shape of each. Any other stays on the laptop.
_TRAVELLING: dict[str, Any] = {"clock": tuple[int, int]}


@frozen
class Download:
    history: History
    summary: Summary
    notes: dict[str, Any]
    #: Read from the file one at a time, for as long as it is open.
    photos: Photos
    media: Media


def _media_in(save: SaveFile) -> Media:
    for name, piece in save.db.execute("SELECT id, jpeg FROM photos WHERE id GLOB ? ORDER BY id", (_MEDIA_ROWS,)):
        yield name.split("/")[1], piece


def _as_rows(media: Path) -> Photos:
    """In pieces among the photos, so that a long clip is never all in memory."""
    for path in sorted(media.glob(_MEDIA_FILE)):
        with path.open("rb") as file:
            for number, piece in enumerate(iter(partial(file.read, _PIECE), b"")):
                yield f"media/{path.name}/{number:04}", piece


@contextmanager
def unpack(path: Path) -> Iterator[Download]:
    """Raises Refusal."""
    with closing(SaveFile(path, read_only=True)) as save:
        # One transaction, so that the log and the photos of a running game are of the same moment.
        save.db.execute("BEGIN")
        try:
            weights = (f"SELECT total(length({column})) FROM {table}" for column, table in _WEIGHED)
            if sum(save.db.execute(query).fetchone()[0] for query in weights) > LARGEST_LOG:
                raise Refusal(tr(TOO_BIG))
            history, saved = save.history(), save.notes()
            notes = {name: plain(typed(saved[name], shape)) for name, shape in _TRAVELLING.items() if name in saved}
            odd = "SELECT 1 FROM photos WHERE typeof(id) != 'text' OR typeof(jpeg) != 'blob' OR length(jpeg) > ?"
            if save.db.execute(odd, (LARGEST_PHOTO,)).fetchone():
                raise TypeError("that is not a photo")
            if not any(isinstance(happened, Created) for happened in history.entries[0].events):
                raise ValueError("there is no game in it")
        except (sqlite3.Error, TypeError, ValueError, BaseValidationError) as error:
            raise Damaged(tr(DAMAGED, file=path.name)) from error
        photos = save.db.execute("SELECT id, jpeg FROM photos WHERE id NOT GLOB ?", (_MEDIA_ROWS,))
        yield Download(history, summary_in(save), notes, photos, _media_in(save))


def check_whole(path: Path) -> None:
    """SQLite reads a last page that is cut short as if it ended in zeros. Raises Refusal."""
    with closing(SaveFile(path, read_only=True)) as save:
        (size,) = save.db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
    if path.stat().st_size < size:
        raise Damaged(tr("{file} is damaged: its end is missing. Download or copy it again.", file=path.name))


def pack(path: Path, empty: Path, media: Path) -> None:
    """Written afresh, so that nothing left out can linger in the file's free pages. Raises Refusal."""
    with unpack(path) as download:
        summary = plain(evolve(download.summary, id=""))
        write_new(
            empty,
            download.history.entries,
            download.notes | {"seed": download.history.seed, "summary": summary},
            chain(download.photos, _as_rows(media)),
        )
    if empty.stat().st_size > LARGEST_DOWNLOAD:
        raise Refusal(tr(TOO_BIG))
