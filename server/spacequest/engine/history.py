"""A game's log, and the state it adds up to. Undo is appended to the log, never cut from it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from attrs import frozen

from spacequest.engine.act import TOO_LATE, VETO, Act, Answer, decide, offered
from spacequest.engine.dice import Dice
from spacequest.engine.events import Event, event, evolve
from spacequest.engine.game import Game
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import CLOCK, OVERSEER

#: A state is kept every so many entries, so that undo never replays from the start.
CHECKPOINT = 32
#: Undoing one action decides every later one again; past this many it is a rewind or nothing.
RECENT = 120
#: Far more than any game needs from one seat. It stops a runaway device from filling the laptop.
MOST_ANSWERS = 20_000

DEPENDED_ON = "Later moves depend on that one. Rewind to it instead."
GONE_ANOTHER_WAY = "The game has gone another way since then, so that cannot be put back."


@frozen
class Entry:
    """One accepted command and its events. Its place in the log is its sequence number."""

    command: str
    at: int
    events: tuple[Event, ...]
    seat: str = ""
    by: str = ""
    prompt: str = ""
    value: Any = None
    #: The name of the throw, which with the game's seed gives the dice.
    throw: str = ""
    label: str = ""
    aside: bool = False

    @property
    def sets_pace(self) -> bool:
        return any(happened.sets_pace for happened in self.events)


@event("history.revised")
class Revised(Event):
    undone: tuple[int, ...] = ()
    redone: tuple[int, ...] = ()
    #: Dice not yet in the log will fall differently.
    fresh_dice: bool = False


@frozen
class Revision:
    """An undo, rewind or redo, worked out but not yet made."""

    change: Revised
    game: Game
    #: The game time to go on from, if the clock moves too.
    resume_at: int | None
    checkpoints: list[Game]


class Entangled(Refusal):
    """An action cannot be undone or redone alone."""


class History:
    def __init__(self, seed: str, entries: Iterable[Entry]) -> None:
        self.seed = seed
        self.load(entries)

    def load(self, entries: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self.commands: set[str] = set()
        self.undone: set[int] = set()
        #: What each undo still in force took out, latest last.
        self.redoable: list[tuple[int, ...]] = []
        self._fresh_dice = 0
        self._answers: Counter[str] = Counter()
        for entry in entries:
            self._note(entry)
        self._checkpoints = [Game.empty()]
        self.game, self._checkpoints = self._replay(0, self.undone)

    def answer(self, answer: Answer, now: int) -> Entry:
        """Decide a command and append it. A Refusal, or any fault, leaves everything as it was."""
        prompt = offered(self.game, answer.seat, answer.prompt)
        if prompt.round != answer.round:
            raise Refusal(TOO_LATE)
        if self._answers[answer.by] >= MOST_ANSWERS and answer.by not in (OVERSEER, CLOCK):
            raise Refusal("This screen has sent too many answers. Ask the overseer to answer for you.")
        if reason := VETO(self.game, "", answer):
            raise Refusal(reason)
        throw = f"{self._fresh_dice}/{prompt.throw or f'{answer.seat}/{prompt.key}/{prompt.round}'}"
        act = Act(self.game, now, self.dice(throw), answer.seat)
        value = decide(act, prompt, answer.value)
        label = act.label or prompt.title
        entry = Entry(
            answer.id, now, tuple(act.events), answer.seat, answer.by, prompt.key, value, throw, label, prompt.aside
        )
        self._append(entry, act.game)
        return entry

    def dice(self, throw: str) -> Dice:
        return Dice(f"{self.seed}/{throw}")

    def in_force(self) -> list[Entry]:
        return [entry for seq, entry in enumerate(self.entries) if seq not in self.undone]

    def is_undoable(self, seq: int) -> bool:
        return 0 < seq < len(self.entries) and seq not in self.undone and not self.entries[seq].aside

    def undo(self, seq: int, fresh_dice: bool = False) -> Revision:
        """Take out one action alone. Raises Entangled when a later one would come out differently."""
        if len(self._actions_from(seq)[1:]) > RECENT:
            raise Entangled(DEPENDED_ON)
        resume_at = self._time_before(seq) if self.entries[seq].sets_pace else None
        return self._revision(Revised(undone=(seq,), fresh_dice=fresh_dice), resume_at, DEPENDED_ON)

    def rewind(self, seq: int, fresh_dice: bool = False) -> Revision:
        """Take out an action and every one after it."""
        return self._revision(Revised(undone=self._actions_from(seq), fresh_dice=fresh_dice), self._time_before(seq))

    def redo(self) -> Revision:
        """Put back what the latest undo or rewind took out."""
        if not self.redoable:
            raise Refusal("There is nothing to redo.")
        back = self.redoable[-1]
        undone_at = max(seq for seq, entry in enumerate(self.entries) if _revised(entry).undone == back)
        moved_on = any(map(self.is_undoable, range(undone_at, len(self.entries))))
        if moved_on and len(back) > RECENT:
            raise Entangled(GONE_ANOTHER_WAY)
        resume_at = self.entries[back[-1]].at if any(self.entries[seq].sets_pace for seq in back) else None
        return self._revision(Revised(redone=back), resume_at, GONE_ANOTHER_WAY if moved_on else "")

    def revise(self, revision: Revision, command: str, now: int) -> Entry:
        """Make a revision that was worked out on the log as it stands."""
        at = now if revision.resume_at is None else revision.resume_at
        entry = Entry(command, at, (revision.change,), OVERSEER, OVERSEER, aside=True)
        self._checkpoints = revision.checkpoints
        self._append(entry, revision.game)
        return entry

    def _append(self, entry: Entry, game: Game) -> None:
        self._note(entry)
        self.game = game
        if len(self.entries) % CHECKPOINT == 0:
            self._checkpoints.append(game)

    def _note(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.commands.add(entry.command)
        self._answers[entry.by] += 1
        change = _revised(entry)
        if change.undone:
            self.undone.update(change.undone)
            self.redoable.append(change.undone)
            self._fresh_dice += change.fresh_dice
        elif change.redone:
            self.undone.difference_update(change.redone)
            self.redoable.pop()

    def _actions_from(self, seq: int) -> tuple[int, ...]:
        if not self.is_undoable(seq):
            raise Refusal("That has already been undone, or cannot be.")
        return tuple(filter(self.is_undoable, range(seq, len(self.entries))))

    def _time_before(self, seq: int) -> int:
        entry = self.entries[seq]
        if entry.by != CLOCK:
            return entry.at
        # Going back to the moment a timer ran out would only let it run out again.
        began = (n for n in range(seq - 1, 0, -1) if n not in self.undone)
        return next((self.entries[n].at for n in began if self.entries[n].sets_pace), 0)

    def _revision(self, change: Revised, resume_at: int | None, tangle: str = "") -> Revision:
        """With a `tangle`, later actions are decided again, and it is the refusal if one would come out differently."""
        undone = self.undone.union(change.undone).difference(change.redone)
        game, checkpoints = self._replay((change.undone or change.redone)[0], undone, tangle)
        return Revision(change, game, resume_at, checkpoints)

    def _replay(self, first: int, undone: set[int], tangle: str = "") -> tuple[Game, list[Game]]:
        checkpoints = self._checkpoints[: first // CHECKPOINT + 1]
        game = checkpoints[-1]
        for seq in range((len(checkpoints) - 1) * CHECKPOINT, len(self.entries)):
            entry = self.entries[seq]
            if seq not in undone:
                if tangle and seq >= first and not entry.aside and not self._comes_out_the_same(game, entry):
                    raise Entangled(tangle)
                game = evolve(game, entry.events)
            if (seq + 1) % CHECKPOINT == 0:
                checkpoints.append(game)
        return game, checkpoints

    def _comes_out_the_same(self, game: Game, entry: Entry) -> bool:
        act = Act(game, entry.at, self.dice(entry.throw), entry.seat, entry.events)
        try:
            decide(act, offered(game, entry.seat, entry.prompt), entry.value)
        except Refusal:
            return False
        return tuple(act.events) == entry.events


_NO_CHANGE = Revised()


def _revised(entry: Entry) -> Revised:
    return entry.events[0] if entry.events and isinstance(entry.events[0], Revised) else _NO_CHANGE
