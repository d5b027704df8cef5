"""A solo player's games, one after another. The latest carries all the progress, so it stands for the rest."""

from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path

from spacequest.engine import Refusal
from spacequest.engine.language import Language, speaking
from spacequest.stages.solo import CAREER_SUMMARY, CareerSummary
from spacequest.store.library import Library
from spacequest.store.save import SaveFile

#: A note: the id of the game that follows this one.
NEXT = "next_game"
#: A note: the ids of all that came before, so that a career holds together without a game that is damaged.
EARLIER = "earlier_games"


def careers(library: Library) -> dict[str, list[str]]:
    """For every game, the ids in its career, latest last. A game in a hall is a career of one."""
    found = {game_id: [game_id] for game_id in library.ids()}
    notes = {}
    for game_id in found:
        with suppress(Refusal), closing(SaveFile(library.path(game_id), read_only=True)) as save:
            notes[game_id] = save.notes()
    following = {game_id: noted[NEXT] for game_id, noted in notes.items() if noted.get(NEXT) in found}
    for game_id in sorted(notes, key=lambda each: len(notes[each].get(EARLIER, ()))):
        for earlier in notes[game_id].get(EARLIER, ()):
            following.setdefault(earlier, game_id)
    for game_id in list(found):
        latest = game_id
        while latest in following:
            latest = following[latest]
        if latest != game_id:
            found[game_id] = found[latest]
            found[latest].insert(0, game_id)
    return found


def summary_of(path: Path, language: Language) -> CareerSummary | None:
    """Of a game that is not being played."""
    with suppress(Refusal, FileNotFoundError):
        return _replayed(path, path.stat().st_mtime_ns, language)
    return None


@lru_cache
def _replayed(path: Path, version: int, language: Language) -> CareerSummary | None:
    with closing(SaveFile(path, read_only=True)) as save, speaking(language):
        return CAREER_SUMMARY(save.history().game, None, None)
