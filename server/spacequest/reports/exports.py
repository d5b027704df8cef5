"""The three exports of a game, as the bytes of a file."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from spacequest.engine.refusal import Refusal
from spacequest.reports.log import Log, as_csv, as_json
from spacequest.store.library import Library
from spacequest.store.save import SaveFile

EXPORTS: dict[str, Callable[[Log], bytes]] = {"json": as_json, "csv": as_csv}


def latest_log(data: Path) -> Log:
    """Only reads, so a server may be playing the game meanwhile. Raises Refusal."""
    library = Library(data)
    latest = library.latest()
    if not latest:
        raise Refusal(f"There is no saved game in {data}. If the game was served with --data, give the same folder.")
    with closing(SaveFile(library.path(latest.id), read_only=True)) as save:
        history = save.history()
    return Log(history.entries, frozenset(history.undone))
