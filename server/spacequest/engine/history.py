"""Adding to a game's log: an answer, or a revision of earlier ones. Undo is appended to the log, never cut from it."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import Any

from attrs import evolve, frozen

from spacequest.engine.answers import TOO_LATE, VETO, Answer, decide, offered
from spacequest.engine.asks import Choice
from spacequest.engine.decision import Decision
from spacequest.engine.dice import Dice
from spacequest.engine.entries import Entry, Revised, noticeable, played_at
from spacequest.engine.events import FREE_CHOICE, Event, apply_all, same_outcome
from spacequest.engine.game import Game
from spacequest.engine.prompts import Prompt
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.engine.timeline import Position, Timeline
from spacequest.engine.views import next_expiry, prompts
from spacequest.engine.words import tr

#: Undoing or fixing one action decides every later one again; past this many it is a rewind or nothing.
RECENT = 120
#: Far more than any game needs from one seat. It stops a runaway device from filling the laptop.
MOST_ANSWERS = 20_000


@frozen
class Revision:
    """An undo, rewind, redo or fix, worked out but not yet made."""

    change: Revised
    #: Those of `change.undone` that nobody asked to take out, but that cannot stand.
    lost: tuple[int, ...]
    game: Game
    #: The game time to go on from, if the clock moves too.
    resume_at: int | None
    checkpoints: list[Game]
    #: The entries that will come next in the log, each in the place of an earlier one.
    added: list[Entry]


class TooFarBack(Refusal):
    """An action can only be rewound."""


def _question(seat: str, prompt: Prompt) -> str:
    return prompt.dice_key or f"{seat}/{prompt.key}/{prompt.round}"


class History(Timeline):
    def __init__(self, seed: str, entries: Iterable[Entry]) -> None:
        self.seed = seed
        self.load(entries)

    def load(self, entries: Iterable[Entry]) -> None:
        self.commands: set[str] = set()
        self._fresh_dice = 0
        self.sent_by: Counter[str] = Counter()
        super().load(entries)

    def answer(self, answer: Answer, now: int) -> Entry:
        """Decide a command and append it. A Refusal, or any fault, leaves everything as it was."""
        prompt = offered(self.game, answer.seat, answer.prompt)
        if prompt.round != answer.round:
            raise Refusal(tr(TOO_LATE))
        if answer.team and isinstance(prompt.ask, Choice):
            option = prompt.ask.option(answer.value)
            if option.team != answer.team:
                raise Refusal(
                    tr("That tap came too late. {planet} has changed hands, so choose again.", planet=option.label)
                )
        if self.sent_by[answer.by] >= MOST_ANSWERS and answer.by not in (OVERSEER, CLOCK):
            raise Refusal(tr("This screen has sent too many answers. Ask the overseer to answer for you."))
        if reason := VETO(self.game, "", answer):
            raise Refusal(reason)
        entry, game = self._decide(self.game, prompt, answer, now)
        self._append(entry, game)
        return entry

    def dice(self, dice_key: str) -> Dice:
        return Dice(f"{self.seed}/{dice_key}")

    def undo(self, seq: int, fresh_dice: bool = False) -> Revision:
        """Take out an action, and any later one that cannot stand without it. Undoing a fix restores the old answer."""
        self._check_recent(seq)
        if earlier := self._fixed(seq):
            return self.redo(self.undone[earlier])
        return self._revision((seq,), (), seq, fresh_dice=fresh_dice)

    def rewind(self, seq: int, fresh_dice: bool = False) -> Revision:
        """Take out an action and every one after it."""
        revision = self._revision(self._actions_from(seq), (), len(self.entries), fresh_dice=fresh_dice)
        times = self.entries[seq].at, revision.resume_at
        return evolve(revision, resume_at=min(time for time in times if time is not None))

    def fix(self, seq: int, value: Any) -> Revision:
        """Give another answer in an action's own place, and take out any later one that then cannot stand."""
        before, prompt = self.question(seq)
        entry = self.entries[seq]
        answer = Answer("", entry.seat, entry.prompt, prompt.round, value, OVERSEER)
        fix = evolve(self._decide(before, prompt, answer, entry.at)[0], instead_of=seq)
        if fix.value == entry.value:
            raise Refusal(tr("That is the answer it has already."))
        return self._revision((seq,), (len(self.entries),), played_at(self.entries, seq) + 1, fix=fix)

    def question(self, seq: int) -> tuple[Game, Prompt]:
        """The game just before an action that can be fixed, and the prompt that it answered."""
        self._check_recent(seq)
        entry, before = self.entries[seq], self.game_before(seq)
        if not entry.fixable:
            raise Refusal(tr("That cannot be fixed. Undo it instead."))
        return before, offered(before, entry.seat, entry.prompt)

    def redoable(self) -> list[int]:
        """The undos and rewinds that have something still out of force, latest last."""
        return [seq for seq in sorted(set(self.undone.values())) if self._is_redoable(seq)]

    def taken_out_by(self, revised: int) -> list[int]:
        return [seq for seq in self.revisions.get(revised, Revised()).undone if self.undone.get(seq) == revised]

    def redo(self, revised: int = 0) -> Revision:
        """Put back what an undo or rewind took out, by default the latest. Whatever then cannot stand comes out."""
        if revised not in self.revisions:
            revised = max(self.redoable(), default=0)
        if not (back := self.taken_out_by(revised)):
            raise Refusal(tr("There is nothing to redo."))
        # As far as the first action that has come or gone since, it is the old line of play and needs no checking.
        since: set[int] = set()
        own, *later = (change for seq, change in self.revisions.items() if seq >= revised)
        for change in later:
            since ^= {*change.undone, *change.redone}
        since |= set(own.undone).difference(back)
        places = {seq: played_at(self.entries, seq) for seq in (*since, back[0])}
        strayed = sum(self.entries[seq].is_step for seq in since if places[seq] < places[back[0]])
        out = [*filter(self.is_undoable, own.redone)]
        revision = self._revision(out, back, min([revised, *map(places.__getitem__, since)]), strayed)
        if back[0] not in revision.change.redone:
            raise Refusal(tr("The game has gone another way since then, so that cannot be put back."))
        return revision

    def revise(self, revision: Revision, command: str, now: int) -> Entry:
        """Make a revision that was worked out on the log as it stands."""
        for number, added in enumerate(revision.added, 1):
            self._note(evolve(added, command=f"{command}/{number}"))
        at = now if revision.resume_at is None else revision.resume_at
        entry = Entry(command, at, (revision.change,), OVERSEER, OVERSEER, outside_undo=True)
        self.game, self._checkpoints = revision.game, revision.checkpoints
        self._append(entry, apply_all(self.game, entry.events))
        return entry

    def _decide(self, game: Game, prompt: Prompt, answer: Answer, now: int) -> tuple[Entry, Game]:
        dice_key = f"{self._fresh_dice}/{_question(answer.seat, prompt)}"
        decision = Decision(game, now, self.dice(dice_key), answer.seat)
        value = decide(decision, prompt, answer.value)
        details = answer.seat, answer.by, prompt.key, value, dice_key, decision.label
        return Entry(
            answer.id, now, tuple(decision.events), *details, prompt.outside_undo, prompt.fixable
        ), decision.game

    def _note(self, entry: Entry) -> None:
        super()._note(entry)
        self.commands.add(entry.command)
        self.sent_by[entry.by] += 1
        if entry.outside_undo and (change := entry.revised):
            self._fresh_dice += change.fresh_dice

    def _fixed(self, seq: int) -> int:
        """The entry whose answer this one changed, or 0."""
        earlier = self.entries[seq].instead_of
        return earlier if self.entries[earlier].value != self.entries[seq].value else 0

    def _is_redoable(self, revised: int) -> bool:
        """A fix is reversed by undoing it instead."""
        change = self.revisions[revised]
        if not change.redone:
            return True
        return self._fixed(change.redone[0]) not in change.undone and bool(noticeable(self.entries, change).undone)

    def _actions_from(self, seq: int) -> tuple[int, ...]:
        if not self.is_undoable(seq):
            raise Refusal(tr("That has already been undone, or cannot be."))
        return (*takewhile(seq.__ne__, self.latest_actions()), seq)[::-1]

    def _check_recent(self, seq: int) -> None:
        if len(self._actions_from(seq)) > RECENT + 1:
            raise TooFarBack(tr("Too much has happened since then. Rewind to it instead."))

    def _revision(
        self,
        out: Collection[int],
        back: Collection[int],
        check_from: int,
        strayed: int = 0,
        fresh_dice: bool = False,
        fix: Entry | None = None,
    ) -> Revision:
        """Actions played from `check_from` on are decided again. `strayed` counts the steps that have come or gone."""
        entries = [*self.entries, *filter(None, [fix])]
        leaving, coming = set(out), {played_at(entries, seq): seq for seq in back}
        start = min(played_at(entries, seq) for seq in (*out, *back))
        undone: list[int] = []
        redone: list[int] = []

        def is_step(seq: int | None) -> bool:
            return seq is not None and entries[seq].is_step

        def play(game: Game, place: Position) -> Game:
            nonlocal strayed
            first, old = place.answers[0], self._standing(place)
            new = coming.get(first, None if old in leaving else old)
            if new and first >= max(start, check_from):
                events, before = self._decide_again(game, entries[new], strayed > 0), entries[new].events
                if events is None or not same_outcome(events, before, but_for=FREE_CHOICE if new == old else None):
                    new = None
                elif not same_outcome(events, before):
                    entries.append(evolve(entries[new], events=events, instead_of=new))
                    new = len(entries) - 1
            if new != old:
                undone.extend(filter(None, [old]))
                redone.extend(filter(None, [new]))
                # Another answer may need one step fewer or more, as a die does when it lets a side pick.
                strayed += is_step(old) != is_step(new)
                strayed -= bool(old and new and entries[old].value != entries[new].value)
            return game if new is None else apply_all(game, entries[new].events)

        game, checkpoints = self._replay(self._index(start), len(self._places), play)
        change = Revised(tuple(undone), tuple(redone), fresh_dice)
        taken = {played_at(entries, seq) for seq in redone}
        lost = tuple(seq for seq in undone if seq not in leaving and played_at(entries, seq) not in taken)
        resume_at = self._resume_at(entries, noticeable(entries, change), game)
        return Revision(change, lost, game, resume_at, checkpoints, entries[len(self.entries) :])

    def _decide_again(self, game: Game, entry: Entry, same_question: bool) -> tuple[Event, ...] | None:
        """Once steps have come or gone, an answer must not land on another asking of its prompt, such as a run-off."""
        decision = Decision(game, entry.at, self.dice(entry.dice_key), entry.seat, entry.events)
        try:
            prompt = offered(game, entry.seat, entry.prompt)
            if same_question and entry.dice_key.partition("/")[2] != _question(entry.seat, prompt):
                return None
            decide(decision, prompt, entry.value)
        except Refusal:
            return None
        return tuple(decision.events)

    def _resume_at(self, entries: list[Entry], change: Revised, game: Game) -> int | None:
        """The clock goes back to when the game left its present step or, if that step is timed, to when it began."""

        def place(seq: int) -> int:
            return played_at(entries, seq)

        gone = set(change.undone)
        kept = next((seq for seq in self.latest_actions() if seq not in gone and entries[seq].is_step), 0)
        step = max([kept, *(seq for seq in change.redone if entries[seq].is_step)], key=place)
        later = [entries[seq] for seq in change.undone if place(seq) > place(step)]
        left = next((entry.at for entry in later if entry.is_step), None)
        if left is None and step == kept:
            reopened = (prompts(game, entry.seat).get(entry.prompt) for entry in later)
            return entries[step].at if any(prompt and prompt.deadline is not None for prompt in reopened) else None
        cut_short = left is not None and any(happened.is_counting_down(left) for happened in entries[step].events)
        if cut_short or next_expiry(game):
            return entries[step].at
        if left is not None or place(step) in map(place, gone):
            return left
        return entries[change.redone[-1]].at
