"""One running game. Every change takes one path: decide, save, then show."""

import asyncio
import sqlite3
from collections.abc import Callable
from functools import partial
from secrets import token_hex
from typing import TYPE_CHECKING, Any, TypeVar

import structlog

from spacequest.engine.act import Answer
from spacequest.engine.codec import plain, typed
from spacequest.engine.history import Entry, History
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import CLOCK, kind_of
from spacequest.engine.views import next_expiry, seats
from spacequest.rules.flow import Turn
from spacequest.rules.scoring import Scores
from spacequest.rules.turns import Pause
from spacequest.store.library import Summary, summarise
from spacequest.store.save import SaveFile
from spacequest.web.audience import Audience, Feed
from spacequest.web.extensions import ON_OPEN, POSTINGS
from spacequest.web.screens import Screen
from spacequest.web.timekeeper import Timekeeper
from spacequest.web.tokens import same, seat_token

if TYPE_CHECKING:
    from spacequest.web.venue import Venue

T = TypeVar("T")
log = structlog.get_logger()

#: Appends one entry to the history at the given game time, or raises Refusal.
Change = Callable[[History, int], Entry]

#: Milliseconds of game time that a crash can take off the clock.
CLOCK_SAVED_EVERY = 5_000
#: Screens at one seat.
CROWD = 8
FAULT = "Something went wrong with that, so nothing was changed. The game goes on."
UNSAVED = "The laptop could not save that, so it did not happen. Is its disk full?"


class Room:
    def __init__(self, venue: "Venue", save: SaveFile, history: History, notes: dict[str, Any]) -> None:
        self.venue = venue
        self.save = save
        #: Runs ahead of the disk while a write is under way. Whatever is shown comes from `game` and `saved`.
        self.history = history
        self.game = history.game
        self.saved = len(history.entries)
        self.notes = notes
        self.summary = typed(notes["summary"], Summary)
        self.id = self.summary.id
        self.audience = Audience()
        self.time = Timekeeper(self._saved_time())
        #: Told of the entries in each write, just before the screens are.
        self.watchers: list[Callable[[list[Entry]], None]] = []
        self._company_changed = False
        self._followed: dict[str, object] = {}
        self._state: dict[type, Any] = {}
        self._waiting: list[tuple[str, Change, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[Any]] = set()
        self._alarm: tuple[int, asyncio.TimerHandle] | None = None

    def start(self) -> None:
        self._follow_clock()
        self.spawn(self._tick())
        for prepare in ON_OPEN:
            prepare(self)

    async def close(self) -> None:
        self.time.run_at(0)
        self._set_alarm()
        for task in self._tasks:
            task.cancel()
        if self._writer:
            await self._writer
        await self.venue.on_disk(self.save.close)

    def spawn(self, work: Any) -> None:
        """Run a coroutine for as long as the room is open."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def state(self, kind: type[T]) -> T:
        """A feature's own unsaved state in this room, made on first use."""
        if kind not in self._state:
            self._state[kind] = kind()
        state: T = self._state[kind]
        return state

    async def note(self, name: str, value: Any) -> None:
        """Save plain data outside the history. Raises Refusal if the disk will not have it."""
        await self._write([], {name: value})

    # Seats and screens

    def token(self, seat: str) -> str:
        return seat_token(self.id, self.notes["link_secret"], seat, self.notes.get("revocations", {}).get(seat, 0))

    def seat_with(self, token: str) -> str | None:
        return next((seat for seat in seats(self.game) if same(token, self.token(seat))), None)

    def join(self, screen: Screen) -> None:
        feed = self.audience.feeds.setdefault(screen.seat, Feed())
        feed.screens.append(screen)
        # It is sent no changes before its first whole view.
        screen.behind_since = screen.heard_at
        self._note_company(len(feed.screens))
        self._catch_up(screen)

    def leave(self, screen: Screen) -> None:
        feed = self.audience.feeds[screen.seat]
        feed.screens.remove(screen)
        if not feed.screens:
            del self.audience.feeds[screen.seat]
        self._note_company(len(feed.screens))

    def _note_company(self, at_that_seat: int) -> None:
        """Listing who is here looks at every screen, so a crowd's comings and goings wait for the next tick."""
        if at_that_seat > CROWD:
            self._company_changed = True
        else:
            self.refresh()

    def refresh(self, everything: bool = True) -> None:
        """Rebuild the postings, and send every screen what has changed."""
        for posting in POSTINGS:
            followed = posting.follows and posting.follows(self)
            if everything or followed != self._followed.get(posting.name):
                self._followed[posting.name] = followed
                for seat, feed in self.audience.feeds.items():
                    if not posting.readers or kind_of(seat) in posting.readers:
                        feed.post(posting.name, posting.build(self, seat))
        self.audience.publish(self.game)

    def time_message(self) -> dict[str, Any]:
        return {"type": "time", "now": self.time.now(), "rate": self.time.rate}

    def _catch_up(self, screen: Screen) -> None:
        if screen.has_caught_up():
            self.audience.send_whole_view(screen)
            screen.send(self.time_message())

    # Commands

    def answer(self, answer: Answer) -> asyncio.Future[None]:
        return self.submit(answer.id, lambda history, now: history.answer(answer, now))

    def answer_for(self, seat: str, key: str, round: int, value: Any, by: str) -> asyncio.Future[None]:
        """An answer from the server itself: a timer or a house bot."""
        return self.answer(Answer(token_hex(8), seat, key, round, value, by))

    def submit(self, command: str, change: Change) -> asyncio.Future[None]:
        """Done once the change is on the disk and shown. A command seen before is done without acting again."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((command, change, done))
        self._writer = self._writer or asyncio.create_task(self._commit_waiting())
        return done

    async def _commit_waiting(self) -> None:
        try:
            # Whatever arrives during one write shares the next.
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
        finally:
            self._writer = None

    async def _commit(self, batch: list[tuple[str, Change, asyncio.Future[None]]]) -> None:
        history, began = self.history, self.time.now()
        now, refusals = began, {}
        for command, change, done in batch:
            try:
                if command not in history.commands:
                    now = change(history, now).at
            except Refusal as refusal:
                refusals[done] = refusal
            except Exception:
                log.exception("command failed", game=self.id, command=command)
                refusals[done] = Refusal(FAULT)
        try:
            if entries := history.entries[self.saved :]:
                await self._write(entries, self._summary_note())
                self._show(entries, None if now == began else now)
        except Refusal as unsaved:
            history.load(history.entries[: self.saved])
            refusals = {done: unsaved for command, _, done in batch if command not in history.commands}
        for _, _, done in batch:
            if done in refusals and not done.done():
                done.set_exception(refusals[done])
            elif not done.done():
                done.set_result(None)

    def _summary_note(self) -> dict[str, Any]:
        game, known = self.history.game, self.summary
        if (game[Turn].number, game[Scores].finished) == (known.turn, known.finished):
            return {}
        return {"summary": plain(summarise(self.id, known.occasion, game))}

    async def _write(self, entries: list[Entry], notes: dict[str, Any]) -> None:
        try:
            await self.venue.on_disk(partial(self.save.write, enumerate(entries, self.saved), notes))
        except (sqlite3.Error, OSError) as error:
            log.exception("could not save", game=self.id)
            raise Refusal(UNSAVED) from error
        self.notes.update(notes)
        if "summary" in notes:
            self.summary = typed(notes["summary"], Summary)

    def _show(self, entries: list[Entry], jump_to: int | None) -> None:
        self.game, self.saved = self.history.game, len(self.history.entries)
        try:
            self._follow_clock(jump_to)
            for watcher in self.watchers:
                watcher(entries)
            self.refresh(everything=False)
        except Exception:
            log.exception("could not show a saved command", game=self.id)

    # Time

    def _saved_time(self) -> int:
        saved, now = self.notes.get("clock", (0, 0))
        return int(now) if saved == self.saved else self.history.entries[-1].at

    def _follow_clock(self, jump_to: int | None = None) -> None:
        rate = 0 if self.game[Pause].on else self.notes.get("speed", 1)
        if jump_to is not None:
            self.time.jump(jump_to)
        if rate != self.time.rate or jump_to is not None:
            self.time.run_at(rate)
            for screen in self.audience:
                screen.send(self.time_message())
            self._set_alarm(afresh=True)
        else:
            self._set_alarm()

    def _set_alarm(self, afresh: bool = False) -> None:
        expiry = next_expiry(self.game) if self.time.rate else None
        if self._alarm:
            if expiry and expiry[0] == self._alarm[0] and not afresh:
                return
            self._alarm[1].cancel()
        self._alarm = None
        if expiry:
            wait = (expiry[0] - self.time.now()) / 1000 / self.time.rate
            self._alarm = expiry[0], asyncio.get_running_loop().call_later(wait, lambda: self.spawn(self._expire()))

    async def _expire(self) -> None:
        self._alarm = None
        expiry = next_expiry(self.game)
        if not expiry or expiry[0] > self.time.now():
            self._set_alarm()
            return
        _, seat, prompt = expiry
        try:
            await self.answer_for(seat, prompt.key, prompt.round, prompt.default, CLOCK)
        except Refusal as refusal:
            # Someone answered first, or the disk is full. The next tick looks again.
            log.info("timer refused", game=self.id, prompt=prompt.key, reason=str(refusal))

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(1)
            now = self.time.now()
            for screen in self.audience:
                self._catch_up(screen)
            if self._company_changed:
                self._company_changed = False
                self.refresh()
            self._set_alarm()
            if self.audience.feeds and not self.summary.finished and now - self._saved_time() >= CLOCK_SAVED_EVERY:
                try:
                    await self.note("clock", (self.saved, now))
                except Refusal:
                    continue
