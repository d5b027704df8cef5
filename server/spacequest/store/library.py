"""The data folder: every saved game, and the host's token."""

import secrets
import shutil
import time
from collections.abc import Sequence, Set
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from attrs import evolve, frozen
from cattrs import BaseValidationError

from spacequest.engine.codec import plain, typed
from spacequest.engine.game import Game
from spacequest.engine.history import History
from spacequest.engine.refusal import Refusal
from spacequest.rules.flow import Turn
from spacequest.rules.scenario import Scenario
from spacequest.rules.scoring import Scores
from spacequest.store.recovery import backup_turn
from spacequest.store.save import Damaged, SaveFile, TooNew

Occasion = Literal["hall", "rehearsal", "solo"]
Photos = Sequence[tuple[str, bytes]]


@frozen
class Summary:
    """What the list of games shows, kept as a note so that listing replays nothing."""

    id: str
    occasion: Occasion
    title: str
    turn: int
    finished: bool
    #: Wall-clock seconds, for people and for ordering. It decides nothing in a game.
    played_at: float


@frozen
class Unreadable:
    """A file that will not open. It is kept as it is until the host restores or deletes it."""

    id: str
    reason: str
    too_new: bool
    changed_at: float
    #: The turn that its backup would go on from, if it has a sound one.
    backup_turn: int | None = None


def summary_in(save: SaveFile) -> Summary:
    """Raises Damaged."""
    try:
        return typed(save.notes()["summary"], Summary)
    except (KeyError, TypeError, BaseValidationError) as error:
        raise Damaged(f"{save.path.name} is damaged, or is not a saved game.") from error


def summarise(game_id: str, occasion: Occasion, game: Game) -> Summary:
    return Summary(game_id, occasion, game[Scenario].title, game[Turn].number, game[Scores].finished, time.time())


def add_photos(save: SaveFile, photos: Photos) -> None:
    with save.db:
        save.db.executemany("INSERT INTO photos VALUES (?, ?)", photos)


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games = folder / "games"
        #: Games that failed to open although their summaries read well.
        self.suspects: set[str] = set()

    def path(self, game_id: str) -> Path:
        return self.games / f"{game_id}.spacequest"

    def media_path(self, game_id: str, name: str) -> Path:
        """The game's own copy of a picture or clip. Whatever the name, it is inside the data folder."""
        return self.folder / "media" / game_id / sha256(name.encode()).hexdigest()

    def ids(self) -> list[str]:
        return [path.stem for path in self.games.glob("[!.]*.spacequest")]

    def host_token(self) -> str:
        path = self.folder / "host-token"
        if not path.is_file():
            path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(f"host.{secrets.token_urlsafe(16)}")
        return path.read_text()

    def create(self, history: History, occasion: Occasion, notes: dict[str, Any], photos: Photos = ()) -> str:
        """Save a new game and return its id. It takes its name only once it is whole."""
        game_id = secrets.token_hex(4)
        self.games.mkdir(parents=True, exist_ok=True)
        for name, source in history.game[Scenario].media.items():
            self.media_path(game_id, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, self.media_path(game_id, name))
        summary = plain(summarise(game_id, occasion, history.game))
        basics = {"seed": history.seed, "link_secret": secrets.token_bytes(32), "summary": summary}
        draft = self.path(game_id).with_suffix(".new")
        with closing(SaveFile.create(draft)) as save:
            save.write(enumerate(history.entries), notes | basics)
            add_photos(save, photos)
        draft.replace(self.path(game_id))
        return game_id

    def delete(self, game_id: str) -> None:
        """With its journal, backup, damaged copies, pictures and clips. The game must be closed."""
        for path in list(self.games.iterdir()):
            if path.name.rpartition(".")[0] == game_id:
                path.unlink(missing_ok=True)
        shutil.rmtree(self.media_path(game_id, "").parent, ignore_errors=True)

    def summaries(self) -> list[Summary]:
        """Of the games that open, latest first."""
        return self._survey()[0]

    def latest(self, unfinished: bool = False) -> Summary | None:
        """Never a rehearsal or a solo game. None if a file that will not open is later: that may be the one wanted."""
        found = self.latest_file(unfinished)
        return found if isinstance(found, Summary) else None

    def latest_file(self, unfinished: bool = False) -> Summary | Unreadable | None:
        """As `latest`, but with the file that will not open."""
        summaries, unreadable = self._survey()
        found = next((s for s in summaries if s.occasion == "hall" and not (unfinished and s.finished)), None)
        later = (bad for bad in unreadable if not found or bad.changed_at > found.played_at)
        return max(later, key=lambda bad: bad.changed_at, default=found)

    def inspect(self, running: Set[str]) -> tuple[list[Summary], list[Unreadable]]:
        """As `summaries`, but the game that a launch would resume is read right through, and backups are looked for."""
        resumable = [s.id for s in self.summaries() if s.occasion == "hall" and not s.finished]
        summaries, unreadable = self._survey({*resumable[:1], *self.suspects} - running)
        offers = [bad if bad.too_new else evolve(bad, backup_turn=backup_turn(self.path(bad.id))) for bad in unreadable]
        return summaries, offers

    def _survey(self, replay: Set[str] = frozenset()) -> tuple[list[Summary], list[Unreadable]]:
        summaries, unreadable = [], []
        for game_id in self.ids():
            path = self.path(game_id)
            try:
                with closing(SaveFile(path, read_only=True)) as save:
                    summary = summary_in(save)
                    if game_id in replay:
                        save.history()
                if summary.id != game_id:
                    raise Damaged(f"{path.name} was copied in by hand. Move it out, and use “Open a saved game”.")
                summaries.append(summary)
            except Refusal as refusal:
                with suppress(FileNotFoundError):
                    unreadable.append(Unreadable(game_id, str(refusal), type(refusal) is TooNew, path.stat().st_mtime))
        return sorted(summaries, key=lambda summary: -summary.played_at), unreadable
