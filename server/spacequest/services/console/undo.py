"""The console's history: undo, rewind, redo and fix, and a preview of each."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal

from attrs import define, evolve, frozen

from spacequest.engine import Prompt, Refusal, tr
from spacequest.engine.asks import Choice, Form, Number
from spacequest.engine.entries import noticeable, played_at
from spacequest.engine.history import RECENT, History, Revision, TooFarBack
from spacequest.engine.prompts import Fixable
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.hall.differences import Differences, differences
from spacequest.services.projector.cards_back import send_cards_back
from spacequest.stages.flow import TurnBegan
from spacequest.web.operations import Call, Nothing, operation
from spacequest.web.room import Room, room_section
from spacequest.web.server import Server

SHOWN = 5
#: The last die stays in sight until this many actions have followed it.
DIE_SHOWN_FOR = 30
#: A preview names this many of the actions it was asked about, and counts the rest.
NAMED = 8

How = Literal["undo", "rewind", "redo", "fix"]


@frozen
class Action:
    seq: int
    label: str
    fixable: Fixable = ""


@frozen
class Recent:
    #: Newest first.
    actions: tuple[Action, ...] = ()
    can_redo: bool = False


@frozen
class PastTurn:
    number: int
    #: Newest first.
    actions: tuple[Action, ...]


@frozen
class Redoable:
    #: Of the undo or rewind.
    seq: int
    #: Of the first action that it took out.
    label: str
    count: int


@frozen
class Revise:
    how: How
    #: An action or, for a redo, the undo or rewind to reverse; by default the latest.
    seq: int = 0
    fresh_dice: bool = False
    #: The `count` of the preview that was agreed to, so that nothing is taken back unseen.
    count: int | None = None
    #: For a fix, the `id` of the new answer. For a reading, the new value of its `field`.
    answer: str = ""
    field: str = ""

    def on(self, history: History) -> Revision:
        if self.how == "redo":
            return history.redo(self.seq)
        if self.how == "fix" and self.field:
            return history.fix(self.seq, _reread(history, self.seq, self.field, self.answer))
        if self.how == "fix":
            return history.fix(self.seq, _answers(history, self.seq).get(self.answer, ("", None))[1])
        return (history.undo if self.how == "undo" else history.rewind)(self.seq, self.fresh_dice)

    def as_agreed(self, history: History) -> Revision:
        revision = self.on(history)
        if self.count is None and revision.lost:
            raise Refusal(tr("Later moves depend on that one. Look at the preview first."))
        if self.count not in (None, _count(revision)):
            raise Refusal(tr("Something else has just happened. Check the list again."))
        return revision


@frozen
class Preview:
    #: An action too far back to be undone is previewed as a rewind.
    how: How
    count: int
    #: What was asked for, oldest first: the actions taken back or, for a redo or a fix, put in.
    actions: tuple[str, ...]
    #: How many more of those there are.
    unnamed: int
    #: Every other action that comes out, because it cannot stand.
    lost: tuple[str, ...]
    #: What comes back when a fix is undone.
    restored: tuple[str, ...]
    differences: Differences
    #: It takes back a step, which may have rolled dice.
    steps_back: bool


@frozen
class Fix:
    id: str
    name: str
    #: None for the answer that was given.
    preview: Preview | None


@frozen
class Which:
    seq: int


@frozen
class ClockHold:
    on: bool


@define
class _Latest:
    read: int = 0
    recent: Recent = Recent()


def _action(history: History, seq: int, since: int) -> Action:
    entry = history.entries[seq]
    return Action(seq, entry.label, entry.fixable if since <= RECENT else "")


def on_open(room: Room, server: Server) -> None:
    room.after_erasing.append(lambda: setattr(room.state(_Latest), "read", 0))


@room_section("recent", OVERSEER, follows=lambda room: room.saved)
def recent(room: Room, seat: str) -> Recent:
    history, latest = room.history, room.state(_Latest)
    # While a write is under way the history is ahead of what the screens may be told.
    if latest.read != room.saved == len(history.entries):
        actions = history.latest_actions()
        shown = [*islice(actions, SHOWN)]
        if all(history.entries[seq].fixable != "die" for seq in shown):
            # Keepers and teams would soon push it off the list.
            shown += islice((seq for seq in islice(actions, DIE_SHOWN_FOR) if history.entries[seq].fixable == "die"), 1)
        latest.read = room.saved
        latest.recent = Recent(tuple(_action(history, seq, 0) for seq in shown), bool(history.redoable()))
    return latest.recent


def _own(history: History) -> list[int]:
    """The coordinator's last reading and last die of this turn, whether or not they have been fixed since."""
    entries, last = history.entries, dict[str, int]()
    for seq in islice(history.latest_actions(), DIE_SHOWN_FOR if history.sent_by[COORDINATOR] else 0):
        if entries[seq].fixable and entries[played_at(entries, seq)].by == COORDINATOR:
            last.setdefault(entries[seq].fixable, seq)
        if TurnBegan in map(type, entries[seq].events):
            break
    return [last[kind] for kind in ("reading", "die") if kind in last]


@room_section("own_entries", COORDINATOR, follows=lambda room: room.saved)
def own_entries(room: Room, seat: str) -> tuple[Action, ...] | None:
    return tuple(_action(room.history, seq, 0) for seq in _own(room.history) if seq < room.saved) or None


def _check_allowed(call: Call, how: How, seq: int) -> None:
    if call.screen.by == COORDINATOR and (how != "fix" or seq not in _own(call.room.history)):
        raise Refusal(tr("You can fix only the last die or reading that you entered. Ask the overseer."))


@operation("past", OVERSEER)
async def past(call: Call, _: Nothing) -> tuple[PastTurn, ...]:
    """Every action in force, by turn, newest first."""
    history = call.room.history
    turns: list[list[Action]] = [[]]
    for since, seq in enumerate(seq for seq in history.latest_actions() if seq < call.room.saved):
        turns[-1].append(_action(history, seq, since))
        if any(isinstance(happened, TurnBegan) for happened in history.entries[seq].events):
            turns.append([])
    return tuple(PastTurn(len(turns) - back, tuple(actions)) for back, actions in enumerate(turns, 1))


@operation("redoable", OVERSEER)
async def redoable(call: Call, _: Nothing) -> tuple[Redoable, ...]:
    """Newest first."""
    history = call.room.history
    lines = ((seq, history.taken_out_by(seq)) for seq in reversed(history.redoable()))
    return tuple(Redoable(seq, history.entries[actions[0]].label, len(actions)) for seq, actions in lines)


def _count(revision: Revision) -> int:
    return len(revision.change.undone) + len(revision.change.redone)


def _preview(history: History, how: How, revision: Revision) -> Preview:
    entries = [*history.entries, *revision.added]
    change = noticeable(entries, revision.change)
    undone, redone = change.undone, change.redone

    def labels(actions: Iterable[int]) -> tuple[str, ...]:
        return tuple(entries[seq].label for seq in actions)

    asked = labels([seq for seq in undone if seq not in revision.lost] if how in ("undo", "rewind") else redone)
    return Preview(
        how,
        _count(revision),
        asked[:NAMED],
        len(asked[NAMED:]),
        labels(undone if how == "redo" else revision.lost),
        labels(redone if how == "undo" else ()),
        differences(history.game, revision.game),
        not redone and any(entries[seq].is_step for seq in undone),
    )


def _for_caller(call: Call, shown: Preview) -> Preview:
    """Which cards change hands is public. The stickers on them are not."""
    public = evolve(shown.differences, changes=(), stickers=())
    return evolve(shown, differences=public) if call.screen.by == COORDINATOR else shown


@operation("preview", OVERSEER, COORDINATOR)
async def preview(call: Call, wish: Revise) -> Preview:
    history = call.room.history
    _check_allowed(call, wish.how, wish.seq)
    try:
        return _for_caller(call, _preview(history, wish.how, wish.on(history)))
    except TooFarBack:
        return _preview(history, "rewind", history.rewind(wish.seq))


def _answers(history: History, seq: int) -> dict[str, tuple[str, object]]:
    """By id, the name and the value of each answer that a fixable action could have had."""
    ask = history.question(seq)[1].ask
    if isinstance(ask, Choice):
        return {option.id: (option.label, option.id) for option in ask.options}
    if not isinstance(ask, Number):
        raise Refusal(tr("Say which of its numbers to fix."))
    return {str(number): (str(number), number) for number in range(ask.low, ask.high + 1)}


def _reread(history: History, seq: int, field: str, answer: str) -> object:
    """A reading as it was entered, but for one field. The prompt's own check refuses whatever does not fit."""
    if not isinstance(history.question(seq)[1].ask, Form):
        return None
    entered = history.entries[seq].value
    is_number = isinstance(entered.get(field), int) and answer.isdecimal() and len(answer) < 9
    return entered | {field: int(answer) if is_number else answer}


@operation("as_entered", OVERSEER, COORDINATOR)
async def as_entered(call: Call, action: Which) -> Prompt:
    """The prompt that a fixable action answered, with that answer as its default."""
    history = call.room.history
    _check_allowed(call, "fix", action.seq)
    return evolve(history.question(action.seq)[1], default=history.entries[action.seq].value)


@operation("fixes", OVERSEER, COORDINATOR)
async def fixes(call: Call, action: Which) -> tuple[Fix, ...]:
    """Every answer with its preview, so that one tap can both choose and agree."""
    history, seq = call.room.history, action.seq
    _check_allowed(call, "fix", seq)

    def outcome(value: object) -> Preview:
        return _for_caller(call, _preview(history, "fix", history.fix(seq, value)))

    return tuple(
        Fix(id, name, None if value == history.entries[seq].value else outcome(value))
        for id, (name, value) in _answers(history, seq).items()
    )


@operation("revise", OVERSEER, COORDINATOR)
async def revise(call: Call, wish: Revise) -> None:
    _check_allowed(call, wish.how, wish.seq)
    before = call.room.game
    await call.room.submit(call.id, lambda history, now: history.revise(wish.as_agreed(history), call.id, now))
    send_cards_back(call.room, before)


@operation("hold_clock", OVERSEER, COORDINATOR)
async def hold_clock(call: Call, hold: ClockHold) -> None:
    """Game time stands still until this connection lets go, or ends."""
    call.room.hold_clock(call.screen, hold.on)
