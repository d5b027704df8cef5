"""One running game. Every change takes one path: decide, draw, save, then show."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from secrets import token_hex
from typing import Any, Generic, Protocol, TypeVar

import structlog
from attrs import frozen

from spacequest.engine import Game, Prompt, Refusal, tr
from spacequest.engine.answers import Answer
from spacequest.engine.codec import plain
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.language import ENGLISH, speak, speaking, spoken
from spacequest.engine.seats import CLOCK, kind_of
from spacequest.engine.views import next_expiry, seats
from spacequest.rules.scoring import Scores
from spacequest.stages.flow import Turn
from spacequest.stages.turns import Pause
from spacequest.store.library import Library, read_summary
from spacequest.store.save import SaveFile
from spacequest.web.alarm import Alarm
from spacequest.web.audience import Audience
from spacequest.web.commands import FAULT, Command, CommandQueue
from spacequest.web.rounds import ROUNDS, Rounds
from spacequest.web.screens import Screen
from spacequest.web.timekeeper import Timekeeper
from spacequest.web.tokens import same, seat_token

T = TypeVar("T")
log = structlog.get_logger()

#: Milliseconds of game time that a crash can take off the clock.
CLOCK_SAVED_EVERY = 5_000
#: Screens at one seat.
CROWD = 8


class OnDisk(Protocol):
    """Runs work on the one thread that touches saved games."""

    def __call__(self, work: Callable[[], T]) -> asyncio.Future[T]: ...


@frozen
class RoomSection(Generic[T]):
    """A section that is built from outside the game's history, for the given kinds of seat or for all.

    It is rebuilt by `room.refresh()`, which also runs when a screen comes or goes, and after any command that changes
    what `follows(room)` returns.
    """

    name: str
    build: Callable[["Room", str], T]
    readers: tuple[str, ...]
    follows: Callable[["Room"], object] | None

    def __call__(self, room: "Room", seat: str) -> T:
        return self.build(room, seat)


def room_section(
    name: str, *readers: str, follows: Callable[["Room"], object] | None = None
) -> Callable[[Callable[["Room", str], T]], RoomSection[T]]:
    return lambda build: RoomSection(name, build, readers, follows)


class Room:
    def __init__(
        self,
        library: Library,
        on_disk: OnDisk,
        sections: Sequence[RoomSection[Any]],
        save: SaveFile,
        history: History,
        notes: dict[str, Any],
    ) -> None:
        self.library = library
        self.on_disk = on_disk
        self._sections = sections
        #: Where the hall's devices reach this room.
        self.address = ""
        self.save = save
        #: Runs ahead of the disk while a write is under way. Whatever is shown comes from `game` and `saved`.
        self.history = history
        self.game = history.game
        self.saved = len(history.entries)
        self.notes = notes
        self.summary = read_summary(notes["summary"])
        self.id = self.summary.id
        self.language = library.languages.named(self.summary.language)
        # A room is made in a task of its own, whose language its timers and other tasks inherit.
        speak(self.language)
        self.audience = Audience(Rounds(**notes.get(ROUNDS, {})))
        self.time = Timekeeper(self._saved_time())
        #: Told of the entries in each write, just before the screens are.
        self.watchers: list[Callable[[list[Entry]], None]] = []
        #: Told when text has been erased from the history, to drop whatever they kept of it.
        self.after_erasing: list[Callable[[], None]] = []
        self._commands = CommandQueue(self.id, self._commit, self._roll_back)
        self.submit = self._commands.submit
        self._company_changed = False
        self._holding_clock: set[Screen] = set()
        self._followed: dict[str, object] = {}
        self._state: dict[type, Any] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._alarm = Alarm(self.time, lambda: self.spawn(self._expire()))
        #: The seats whose views cannot be built from `game`, with CLOCK if its timers cannot.
        self._expiry, self.faults = self._prepare(self.game, self.audience.rounds)

    def start(self) -> None:
        self._follow_clock()
        self.spawn(self._tick())

    async def close(self) -> None:
        self.time.run_at(0)
        self._set_alarm()
        for task in self._tasks:
            task.cancel()
        await self._commands.drain()
        await self.on_disk(self.save.close)

    def spawn(self, work: Any) -> None:
        """Run a coroutine for as long as the room is open."""
        with speaking(self.language):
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

    async def erase(self, *notes: str) -> None:
        """These notes, the photos and all typed text, for good. Raises Refusal if any trace may be left."""
        async with self._commands.lock:
            await self.on_disk(self.library.clear_scratch)
            self.history.load(await self.on_disk(partial(self.save.erase, notes)))
            self.game = self.history.game
            for name in notes:
                self.notes.pop(name, None)
            for forget in self.after_erasing:
                forget()
            self.refresh()
        await self.on_disk(self.save.scrub)

    # Seats and screens

    def token(self, seat: str) -> str:
        return seat_token(self.id, self.notes["link_secret"], seat, self.notes.get("revocations", {}).get(seat, 0))

    @property
    def is_rehearsal(self) -> bool:
        return self.summary.mode == "rehearsal"

    def link(self, seat: str) -> str:
        return f"{self.page(seats(self.game)[seat].page)}#{self.token(seat)}"

    def page(self, name: str) -> str:
        """A page that is not told the language finds it out, but must then load again."""
        code = self.language.code
        return f"{self.address}/{name}" + ("" if code == ENGLISH.code else f"?language={code}")

    def seat_with(self, token: str) -> str | None:
        links = ((seat.id, link) for seat in seats(self.game).values() for link in (seat.id, *seat.absorbed))
        return next((seat for seat, link in links if same(token, self.token(link))), None)

    def join(self, screen: Screen) -> None:
        feed = self.audience.feed_of(screen.seat)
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
        if screen in self._holding_clock:
            self.hold_clock(screen, False)
        self._note_company(len(feed.screens))

    def _note_company(self, at_that_seat: int) -> None:
        """Listing who is here looks at every screen, so a crowd's comings and goings wait for the next tick."""
        if at_that_seat > CROWD:
            self._company_changed = True
        else:
            self.refresh()

    def refresh(self, everything: bool = True) -> None:
        """Rebuild the room sections, and send every screen what has changed."""
        if spoken() is not self.language:
            with speaking(self.language):
                return self.refresh(everything)
        # A seat that has just joined may bring a fault to light.
        self.faults = self.audience.prepare(self.game, self.audience.rounds) | (self.faults & {CLOCK})
        for room_section in self._sections:
            try:
                followed = room_section.follows and room_section.follows(self)
                if everything or followed != self._followed.get(room_section.name):
                    self._followed[room_section.name] = followed
                    for seat, feed in self.audience.feeds.items():
                        if not room_section.readers or kind_of(seat) in room_section.readers:
                            feed.post(room_section.name, room_section.build(self, seat))
            except Exception:
                log.exception("could not build a room section", game=self.id, room_section=room_section.name)
        return self.audience.publish(self.game)

    def time_message(self) -> dict[str, Any]:
        return {"type": "time", "now": self.time.now(), "rate": self.time.rate}

    def _catch_up(self, screen: Screen) -> None:
        if screen.has_caught_up():
            self.audience.send_whole_view(screen)
            screen.send(self.time_message())

    # Commands

    def answer(self, answer: Answer) -> asyncio.Future[None]:
        """From a screen, with the round that it was sent."""
        return self.submit(answer.id, lambda history, now: history.answer(self._rounds_ahead().for_rules(answer), now))

    def answer_for(self, seat: str, key: str, round: int, value: Any, by: str) -> asyncio.Future[None]:
        """An answer from the server itself: a timer or a house bot."""
        answer = Answer(token_hex(8), seat, key, round, value, by)
        return self.submit(answer.id, lambda history, now: history.answer(answer, now))

    async def _commit(self, batch: list[Command]) -> dict[asyncio.Future[None], Refusal]:
        """Returns the rules' refusals. If it raises, nothing has been saved or shown."""
        speak(self.language)
        history, began = self.history, self.time.now()
        now, refusals = began, {}
        for command, change, done in batch:
            try:
                if command not in history.commands:
                    now = change(history, now).at
            except Refusal as refusal:
                refusals[done] = refusal
        if entries := history.entries[self.saved :]:
            rounds = self._rounds_ahead()
            expiry, faults = self._prepare(history.game, rounds)
            # A fault that is there already stops nothing, or it could never be undone.
            if not faults <= self.faults:
                raise Refusal(tr(FAULT))
            await self._write(
                entries, self._summary_note(entries) | ({} if rounds is self.audience.rounds else rounds.note())
            )
            self._expiry, self.faults, self.audience.rounds = expiry, faults, rounds
            self._show(entries, None if now == began else now)
        return refusals

    def _roll_back(self) -> None:
        if len(self.history.entries) > self.saved:
            self.history.load(self.history.entries[: self.saved])

    def _rounds_ahead(self) -> Rounds:
        """As they will be once all that has been decided is saved."""
        return self.audience.rounds.after(self.history.entries[self.saved :], self.game, self.history.game)

    def _prepare(self, game: Game, rounds: Rounds) -> tuple[tuple[int, str, Prompt] | None, set[str]]:
        """Build what showing this game takes. Returns its first timer, and the seats that have a fault."""
        faults = self.audience.prepare(game, rounds)
        try:
            return next_expiry(game), faults
        except Exception:
            log.exception("could not find the timers", game=self.id)
            return None, faults | {CLOCK}

    def _summary_note(self, entries: list[Entry]) -> dict[str, Any]:
        game, known = self.history.game, self.summary
        # The list of games gives the time of the last move, to the minute.
        on_time = entries[-1].by == CLOCK or time.time() // 60 == known.played_at // 60
        if on_time and (game[Turn].number, game[Scores].finished) == (known.turn, known.finished):
            return {}
        return {"summary": plain(known.of(game))}

    async def _write(self, entries: list[Entry], notes: dict[str, Any]) -> None:
        # A timer, or the pause that a game opens with, is not play.
        played = self.summary.mode == "hall" and any(entry.by != CLOCK for entry in entries)
        await self.on_disk(partial(self.library.write, self.save, enumerate(entries, self.saved), notes, played))
        self.notes.update(notes)
        if "summary" in notes:
            self.summary = read_summary(notes["summary"])

    def _show(self, entries: list[Entry], jump_to: int | None) -> None:
        self.game, self.saved = self.history.game, len(self.history.entries)
        self._follow_clock(jump_to)
        for watcher in self.watchers:
            try:
                watcher(entries)
            except Exception:
                log.exception("a watcher failed", game=self.id)
        self.refresh(everything=False)

    # Time

    def hold_clock(self, screen: Screen, on: bool) -> None:
        """Stop game time for a screen, until it lets go or leaves. Unlike a pause, this is not saved."""
        if on and screen in self.audience:
            self._holding_clock.add(screen)
        else:
            self._holding_clock.discard(screen)
        self._follow_clock()

    def _saved_time(self) -> int:
        saved, now = self.notes.get("clock", (0, 0))
        return int(now) if saved == self.saved else self.history.entries[-1].at

    def _follow_clock(self, jump_to: int | None = None) -> None:
        rate = 0 if self.game[Pause].on or self._holding_clock or CLOCK in self.faults else self.notes.get("speed", 1)
        if jump_to is not None:
            self.time.jump(jump_to)
        if rate != self.time.rate or jump_to is not None:
            self.time.run_at(rate)
            for screen in self.audience:
                screen.send(self.time_message())
            self._alarm.clear()
        self._set_alarm()

    def _set_alarm(self) -> None:
        self._alarm.set(self._expiry[0] if self._expiry else None)

    async def _expire(self) -> None:
        self._alarm.clear()
        expiry = self._expiry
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
                with suppress(Refusal):
                    await self.note("clock", (self.saved, now))
