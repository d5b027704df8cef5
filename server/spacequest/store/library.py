"""The data folder: every saved game, and the host's token."""

import secrets
import shutil
import time
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from attrs import frozen

from spacequest.engine.codec import plain, typed
from spacequest.engine.game import Game
from spacequest.engine.history import History
from spacequest.rules.flow import Turn
from spacequest.rules.scenario import Scenario
from spacequest.rules.scoring import Scores
from spacequest.store.save import SaveFile

Occasion = Literal["hall", "rehearsal", "solo"]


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


def summarise(game_id: str, occasion: Occasion, game: Game) -> Summary:
    return Summary(game_id, occasion, game[Scenario].title, game[Turn].number, game[Scores].finished, time.time())


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games = folder / "games"

    def path(self, game_id: str) -> Path:
        return self.games / f"{game_id}.spacequest"

    def media_path(self, game_id: str, name: str) -> Path:
        """The game's own copy of a picture or clip. Whatever the name, it is inside the data folder."""
        return self.folder / "media" / game_id / sha256(name.encode()).hexdigest()

    def ids(self) -> list[str]:
        return [path.stem for path in self.games.glob("*.spacequest")]

    def host_token(self) -> str:
        path = self.folder / "host-token"
        if not path.is_file():
            path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(f"host.{secrets.token_urlsafe(16)}")
        return path.read_text()

    def create(self, history: History, occasion: Occasion, notes: dict[str, Any]) -> str:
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
        draft.replace(self.path(game_id))
        return game_id

    def summaries(self) -> list[Summary]:
        """Latest first."""
        found = []
        for game_id in self.ids():
            with closing(SaveFile(self.path(game_id), read_only=True)) as save:
                found.append(typed(save.notes()["summary"], Summary))
        return sorted(found, key=lambda summary: -summary.played_at)

    def latest(self, unfinished: bool = False) -> Summary | None:
        """Never a rehearsal or a solo game."""
        return next((s for s in self.summaries() if s.occasion == "hall" and not (unfinished and s.finished)), None)
