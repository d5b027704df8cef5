"""A game's log in the order of play, and the state it adds up to, kept so that replaying from any action is cheap."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from attrs import Factory, define

from spacequest.engine.entries import Entry, Revised, order_of_play, played_at
from spacequest.engine.events import apply_all
from spacequest.engine.game import Game
from spacequest.engine.memo import empty_game

#: A state is kept every so many places, so that undo never replays from the start.
CHECKPOINT = 32


@define
class Position:
    """Where one action was played."""

    #: Sequence numbers: that action, then each fix of it. At most one is in force.
    answers: list[int]
    #: The slices written outside undo before the next place. No action writes those, so no undo changes them.
    asides: dict[Any, object] = Factory(dict)


class Timeline:
    def load(self, entries: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        #: Each entry that is out of force, and the entry that took it out.
        self.undone: dict[int, int] = {}
        #: By the entry that made each.
        self.revisions: dict[int, Revised] = {}
        self._places: list[Position] = []
        for entry in entries:
            self._note(entry)
        self._checkpoints: list[Game] = []
        self.game = empty_game()
        played = 0
        for entry in self.entries:
            if entry.outside_undo:
                self._advance(apply_all(self.game, entry.events), played - 1, outside_undo=True)
            elif not entry.instead_of:
                self._advance(self._play(self.game, self._places[played]), played, outside_undo=False)
                played += 1

    def in_force(self) -> list[Entry]:
        return [self.entries[seq] for seq in order_of_play(self.entries) if seq not in self.undone]

    def is_undoable(self, seq: int) -> bool:
        return 0 < seq < len(self.entries) and seq not in self.undone and not self.entries[seq].outside_undo

    def latest_actions(self) -> Iterator[int]:
        """Those that can be undone, the last played first."""
        return (seq for place in reversed(self._places) if (seq := self._standing(place)))

    def game_before(self, seq: int) -> Game:
        index = self._index(seq)
        return self._replay(index, index, self._play)[0]

    def _append(self, entry: Entry, game: Game) -> None:
        self._note(entry)
        self._advance(game, len(self._places) - 1, entry.outside_undo)

    def _note(self, entry: Entry) -> None:
        seq = len(self.entries)
        self.entries.append(entry)
        if entry.instead_of:
            self._places[self._index(seq)].answers.append(seq)
        elif not entry.outside_undo:
            self._places.append(Position([seq]))
        elif change := entry.revised:
            self.revisions[seq] = change
            self.undone.update(dict.fromkeys(change.undone, seq))
            for back in change.redone:
                self.undone.pop(back, None)

    def _advance(self, game: Game, index: int, outside_undo: bool) -> None:
        if outside_undo:
            self._places[index].asides.update(game.put_since(self.game))
        elif index % CHECKPOINT == 0:
            self._checkpoints.append(self.game)
        self.game = game

    def _index(self, seq: int) -> int:
        return bisect_left(self._places, played_at(self.entries, seq), key=lambda place: place.answers[0])

    def _standing(self, place: Position) -> int | None:
        for seq in place.answers:
            if seq not in self.undone:
                return seq
        return None

    def _play(self, game: Game, place: Position) -> Game:
        seq = self._standing(place)
        return game if seq is None else apply_all(game, self.entries[seq].events)

    def _replay(self, first: int, stop: int, play: Callable[[Game, Position], Game]) -> tuple[Game, list[Game]]:
        """The game just before place `stop`, and its checkpoints. `play` may go differently from place `first`."""
        *checkpoints, game = self._checkpoints[: first // CHECKPOINT + 1]
        for index in range(len(checkpoints) * CHECKPOINT, stop):
            if index % CHECKPOINT == 0:
                checkpoints.append(game)
            place = self._places[index]
            game = play(game, place).put_all(place.asides)
        return game, checkpoints
