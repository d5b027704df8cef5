"""Going back to the backup that was taken at a damaged game's latest bell."""

import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from spacequest.durable import replacing
from spacequest.engine import Refusal, marked, tr
from spacequest.stages.flow import Turn
from spacequest.store.faults import explained
from spacequest.store.save import SaveFile, amend, backup_of


def backup_turn(path: Path) -> int | None:
    """The turn that the game's backup would go on from, if it has a sound one."""
    try:
        with closing(SaveFile(backup_of(path), read_only=True)) as backup:
            return backup.history().game[Turn].number
    except Refusal:
        return None


def restore(path: Path, **notes: object) -> Path:
    """Put the backup in the game's place, with these notes and its links. Returns where the damaged file is kept."""
    if backup_turn(path) is None:
        raise Refusal(tr("{file} has no backup to go back to.", file=path.name))
    kept = next(name for n in count(1) if not (name := path.with_suffix(f".damaged-{n}")).exists())
    with explained(marked("The laptop could not go back to the backup"), path), replacing(path) as draft:
        shutil.copyfile(backup_of(path), draft)
        # Version 1.0 did not tell its backups of a revoked link.
        with suppress(Refusal), closing(SaveFile(path, read_only=True)) as damaged:
            notes |= {name: value for name, value in damaged.notes().items() if name == "revocations"}
        amend(draft, notes)
        # Copied, so that the game is never without a file.
        with replacing(kept) as copy:
            shutil.copyfile(path, copy)
        # The journal goes with the file it belongs to. Left behind, SQLite would apply it to the backup.
        for ending in ("-wal", "-shm"):
            if (old := path.with_name(path.name + ending)).exists():
                old.replace(kept.with_name(kept.name + ending))
    return kept
