"""The data folder: every saved game, the order they were played in, and the host's token."""

import secrets
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from attrs import evolve, field, frozen
from cattrs import BaseValidationError

from spacequest.durable import PRIVATE_FILE, PRIVATE_FOLDER, flush, flush_folder, make_folder, replacing
from spacequest.engine import Game, Refusal, marked, tr
from spacequest.engine.codec import plain, typed
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.language import ENGLISH, speaking, spoken
from spacequest.languages.choice import Languages
from spacequest.rules.scoring import Scores
from spacequest.scenario.shapes import renamed
from spacequest.settings import Scenario
from spacequest.stages.flow import Turn
from spacequest.stages.teams import Teams
from spacequest.store.faults import DAMAGED, Damaged, TooNew, explained
from spacequest.store.recovery import backup_turn
from spacequest.store.save import NOT_ERASED, Photos, SaveFile, write_new

#: A game's pictures and clips in pieces, each with the name of its file in the game's media folder.
Media = Iterable[tuple[str, bytes]]
GameMode = Literal["hall", "rehearsal", "solo"]

UNSAVED = marked("The laptop could not save that, so it did not happen")


@frozen
class Summary:
    """What the list of games shows, kept as a note so that listing replays nothing."""

    id: str
    mode: GameMode = field(metadata={"was": "occasion"})
    title: str
    turn: int
    finished: bool
    #: Wall-clock seconds, for people. They order only the games that `Library.order` leaves out.
    played_at: float
    began_at: float = 0
    teams: tuple[str, ...] = ()
    #: It was opened from a download.
    copy: bool = False
    language: str = ENGLISH.code

    def of(self, game: Game) -> "Summary":
        """Brought up to date."""
        teams = tuple(team.name for team in game[Teams].by_id.values())
        return evolve(self, turn=game[Turn].number, finished=game[Scores].finished, played_at=time.time(), teams=teams)


@frozen
class Unreadable:
    """A file that will not open. It is kept as it is until the host restores or deletes it."""

    id: str
    reason: str
    too_new: bool
    #: The file is corrupt. If not, it may well open once the reason is seen to.
    damaged: bool
    changed_at: float
    #: No sound game in a hall was played after it.
    latest: bool = False
    #: The turn that its backup would go on from, if it has a sound one.
    backup_turn: int | None = None


def read_summary(note: dict[str, Any]) -> Summary:
    return typed(renamed(note, Summary), Summary)


def summary_in(save: SaveFile) -> Summary:
    """Raises Damaged."""
    try:
        return read_summary(save.notes()["summary"])
    except (KeyError, TypeError, BaseValidationError) as error:
        raise Damaged(tr(DAMAGED, file=save.path.name)) from error


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games = folder / "games"
        self.languages = Languages(folder)
        #: Games that failed to open although their summaries read well.
        self.suspects: set[str] = set()
        #: The games played in a hall, the latest last. Its file gains a line whenever play moves to another game.
        self.order: list[str] = []
        self._order_file = folder / "played"
        self._token = ""
        with suppress(FileNotFoundError):
            lines = self._order_file.read_text("ascii", "replace").split()
            self.order = list(dict.fromkeys(lines[::-1]))[::-1]

    def path(self, game_id: str) -> Path:
        return self.games / f"{game_id}.spacequest"

    def media_folder(self, game_id: str) -> Path:
        return self.folder / "media" / game_id

    def media_path(self, game_id: str, name: str) -> Path:
        """The game's own copy of a picture or clip. Whatever the name, it is inside the data folder."""
        return self.media_folder(game_id) / sha256(name.encode()).hexdigest()

    def ids(self) -> list[str]:
        return [path.stem for path in self.games.glob("[!.]*.spacequest")]

    def host_token(self) -> str:
        path = self.folder / "host-token"
        with suppress(FileNotFoundError):
            self._token = self._token or path.read_text()
        self._token = self._token or f"host.{secrets.token_urlsafe(16)}"
        if not path.is_file() or not path.stat().st_size:
            make_folder(self.folder)
            with replacing(path) as draft:
                draft.write_text(self._token)
        return self._token

    def tidy(self) -> None:
        """Clear up after crashes and earlier versions, as far as the disk allows. No game may be open."""
        with suppress(OSError, Refusal):
            self.clear_scratch()
        for path in (self.games, self.folder / "media", *self.games.glob("*")):
            with suppress(OSError):
                if path.suffix.endswith("new"):
                    path.unlink()
                elif path.suffix.endswith("-wal") and not path.stat().st_size:
                    path.unlink()
                    path.with_suffix(".spacequest-shm").unlink()
                else:
                    path.chmod(PRIVATE_FOLDER if path.is_dir() else PRIVATE_FILE)

    @contextmanager
    def scratch(self, name: str) -> Iterator[Path]:
        """An empty file, for a game on its way in or out."""
        make_folder(self.games)
        with TemporaryDirectory(dir=self.games, ignore_cleanup_errors=True) as folder:
            Path(folder, name).touch(PRIVATE_FILE)
            yield Path(folder, name)

    def clear_scratch(self) -> None:
        # Version 1.0 received files beside `games`.
        received = (path.parent for path in self.folder.glob("tmp*/That file"))
        with explained(NOT_ERASED, self.games):
            for folder in (*self.games.glob("tmp*/"), *received):
                if folder.is_dir():
                    shutil.rmtree(folder)

    def create(
        self,
        history: History,
        mode: GameMode,
        notes: dict[str, Any],
        photos: Photos = (),
        copy_of: Summary | None = None,
        media: Media = (),
    ) -> str:
        """Save a new game and return its id. It takes its name only once it is whole. Raises Refusal."""
        game_id, scenario = secrets.token_hex(4), history.game[Scenario]
        began_at, language = (copy_of.began_at, copy_of.language) if copy_of else (time.time(), spoken().code)
        summary = Summary(game_id, mode, scenario.title, 0, False, 0, began_at, (), bool(copy_of), language)
        summary = summary.of(history.game)
        basics = {"seed": history.seed, "link_secret": secrets.token_bytes(32), "summary": plain(summary)}
        try:
            with explained(marked("The laptop could not save that game"), self.path(game_id)):
                make_folder(self.games)
                for name, source in scenario.media.items():
                    make_folder(self.media_folder(game_id))
                    with replacing(self.media_path(game_id, name)) as draft:
                        shutil.copyfile(source, draft)
                for file, pieces in groupby(media, itemgetter(0)):
                    make_folder(self.media_folder(game_id))
                    with replacing(self.media_folder(game_id) / file) as draft, draft.open("wb") as copy:
                        copy.writelines(piece for _, piece in pieces)
                with replacing(self.path(game_id)) as draft:
                    write_new(draft, history.entries, notes | basics, photos)
                    if mode == "hall" and not copy_of:
                        self._note_played(game_id)
        except Refusal:
            shutil.rmtree(self.media_folder(game_id), ignore_errors=True)
            raise
        return game_id

    def open(self, game_id: str) -> tuple[SaveFile, History, dict[str, Any]]:
        """For play. Raises Refusal."""
        try:
            # Read first without the right to write, so that a damaged file is kept as it was found.
            with closing(SaveFile(self.path(game_id), read_only=True)) as save:
                language = self.languages.named(summary_in(save).language)
                with speaking(language):
                    history, notes = save.history(), save.notes()
        except Refusal:
            self.suspects.add(game_id)
            raise
        return SaveFile(save.path, media=self.media_folder(game_id).glob("*")), history, notes

    def write(
        self, save: SaveFile, entries: Iterable[tuple[int, Entry]], notes: Mapping[str, Any], played: bool
    ) -> None:
        """To an open game, which with `played` becomes the latest. Raises Refusal."""
        try:
            self.keep(save)
            if played:
                self._note_played(save.path.stem)
            save.write(entries, notes)
        except Exception:
            with explained(UNSAVED, save.path):
                raise

    def keep(self, save: SaveFile) -> None:
        """If an open game's file or the whole folder has gone, write it out again."""
        if save.is_lost():
            self.host_token()
            if not self._order_file.exists():
                self._append_to_order(*self.order)
            save.rescue()

    def _note_played(self, game_id: str) -> None:
        if self.order[-1:] != [game_id]:
            self._append_to_order(game_id)
            self.order = [*(other for other in self.order if other != game_id), game_id]

    def _append_to_order(self, *ids: str) -> None:
        is_new = not self._order_file.exists()
        self._order_file.touch(PRIVATE_FILE)
        with self._order_file.open("a", encoding="ascii", errors="replace") as file:
            # The line break comes first, so that a line cut short cannot run into the next.
            file.write("".join(f"\n{game_id}" for game_id in ids))
            file.flush()
            flush(file.fileno())
        if is_new:
            flush_folder(self.folder)

    def lateness(self, game: Summary | Unreadable) -> tuple[int, bool, float]:
        """Greatest for the game last played. Any that has no place in `order` comes before those that have."""
        place = self.order.index(game.id) if game.id in self.order else -1
        return (place, not game.copy, game.played_at) if isinstance(game, Summary) else (place, True, game.changed_at)

    def delete(self, game_id: str) -> None:
        """With its journal, backup, damaged copies, pictures and clips. The game must be closed."""
        with explained(marked("That game could not be deleted"), self.path(game_id)):
            for path in list(self.games.iterdir()):
                if path.name.rpartition(".")[0] == game_id:
                    path.unlink(missing_ok=True)
        shutil.rmtree(self.media_folder(game_id), ignore_errors=True)
        flush_folder(self.games)

    def summaries(self) -> list[Summary]:
        """Of the games that open, latest first."""
        return self._survey(self.ids())[0]

    def latest(self, unfinished: bool = False) -> Summary | Unreadable | None:
        """Never a rehearsal or a solo game. A file that will not open counts: it may be the one wanted."""
        summaries, unreadable = self._survey(self.ids())
        wanted = [s for s in summaries if s.mode == "hall" and not (unfinished and s.finished)]
        games: list[Summary | Unreadable] = [*wanted, *unreadable]
        return max(games, key=self.lateness, default=None)

    def inspect(self, running: Set[str]) -> tuple[list[Summary], list[Unreadable]]:
        """As `summaries`, but the game that a launch would resume is read right through, and backups are looked for."""
        summaries, unreadable = self._survey(self.ids())
        resumable = [s.id for s in summaries if s.mode == "hall" and not s.finished]
        doubtful = {*resumable[:1], *self.suspects}.intersection(s.id for s in summaries) - running
        _, failed = self._survey(doubtful, replay=True)
        summaries = [s for s in summaries if all(s.id != bad.id for bad in failed)]
        last = next((s for s in summaries if s.mode == "hall"), None)
        return summaries, [
            evolve(
                bad,
                latest=not last or self.lateness(bad) > self.lateness(last),
                backup_turn=backup_turn(self.path(bad.id)) if bad.damaged else None,
            )
            for bad in unreadable + failed
        ]

    def _survey(self, ids: Iterable[str], replay: bool = False) -> tuple[list[Summary], list[Unreadable]]:
        summaries, unreadable = [], []
        for game_id in ids:
            path = self.path(game_id)
            try:
                with closing(SaveFile(path, read_only=True)) as save:
                    summary = summary_in(save)
                    if replay:
                        save.history()
                if summary.id != game_id:
                    raise Refusal(
                        tr("{file} was copied in by hand. Move it out, and use “Open a saved game”.", file=path.name)
                    )
                summaries.append(summary)
            except Refusal as refusal:
                with suppress(FileNotFoundError):
                    too_new, damaged = isinstance(refusal, TooNew), isinstance(refusal, Damaged)
                    unreadable.append(Unreadable(game_id, str(refusal), too_new, damaged, path.stat().st_mtime))
        return sorted(summaries, key=self.lateness, reverse=True), unreadable
