"""A saved game as one file that can leave the laptop: its log and photos, without its links or children's names."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from attrs import frozen
from cattrs import BaseValidationError

from spacequest.engine.codec import plain, typed
from spacequest.engine.history import History
from spacequest.engine.refusal import Refusal
from spacequest.store.library import Occasion, Photos, add_photos, summarise, summary_in
from spacequest.store.save import Damaged, SaveFile

LARGEST_PARCEL = 200 * 1024 * 1024
#: The log is held in memory, at many times its size on the disk.
LARGEST_LOG = 20 * 1024 * 1024
TOO_BIG = "A saved game may be 200 MB at most, and 20 MB without its photos."

_WEIGHED = ("record", "log"), ("value", "notes")
#: The only notes that travel, and the shape of each. Any other stays on the laptop.
_TRAVELLING: dict[str, Any] = {"clock": tuple[int, int]}


@frozen
class Parcel:
    history: History
    occasion: Occasion
    notes: dict[str, Any]
    photos: Photos


def unpack(path: Path) -> Parcel:
    """Raises Refusal."""
    with closing(SaveFile(path, read_only=True)) as save:
        try:
            weights = (f"SELECT total(length({column})) FROM {table}" for column, table in _WEIGHED)
            if sum(save.db.execute(query).fetchone()[0] for query in weights) > LARGEST_LOG:
                raise Refusal(TOO_BIG)
            history, saved = save.history(), save.notes()
            notes = {name: plain(typed(saved[name], shape)) for name, shape in _TRAVELLING.items() if name in saved}
            photos = dict(save.db.execute("SELECT id, jpeg FROM photos"))
            if not all(type(name) is str and type(jpeg) is bytes for name, jpeg in photos.items()):
                raise TypeError("that is not a photo")
        except (sqlite3.Error, TypeError, ValueError, BaseValidationError) as error:
            raise Damaged(f"{path.name} is damaged, or is not a saved game.") from error
        return Parcel(history, summary_in(save).occasion, notes, list(photos.items()))


def pack(path: Path) -> bytes:
    """Written afresh, so that nothing left out can linger in the file's free pages. Raises Refusal."""
    parcel = unpack(path)
    history = parcel.history
    notes = parcel.notes | {"seed": history.seed, "summary": plain(summarise("", parcel.occasion, history.game))}
    with TemporaryDirectory(dir=path.parent) as scratch:
        with closing(SaveFile.create(Path(scratch, "parcel"))) as save:
            save.write(enumerate(history.entries), notes)
            add_photos(save, parcel.photos)
            save.db.execute("PRAGMA journal_mode = DELETE")
        return save.path.read_bytes()
