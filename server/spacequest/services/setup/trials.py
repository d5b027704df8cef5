"""Bots trying a scenario for its host: a hundred games to judge it, or one as far as a step, to preview that.

They play in a process of their own, so that a game in the hall is not slowed.
"""

import asyncio
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from secrets import token_hex
from threading import Thread
from typing import Any
from weakref import WeakKeyDictionary

import psutil
from attrs import define, field, frozen

from spacequest.bots.balance_report import in_plain_words
from spacequest.bots.simulate import Played, balance, game_at, play, start_worker
from spacequest.engine import Game, Refusal, tr
from spacequest.engine.codec import plain
from spacequest.engine.language import Language, speaking, spoken
from spacequest.engine.seats import MAP, team_seat
from spacequest.engine.views import seats, view
from spacequest.scenario.choices import Choices, running_time
from spacequest.services.devices.identity import Me, scripts_for
from spacequest.services.setup.new_games import shelf_of
from spacequest.settings import Scenario
from spacequest.stages.cues import on_show
from spacequest.stages.flow import CurrentStep, RunningOrder, Turn, Twist, stage_named, step_of
from spacequest.stages.teams import teams
from spacequest.web.operations import Call, operation
from spacequest.web.server import HOST, Server

GAMES = 100
#: Seconds after which an unused process is let go.
IDLE = 60
#: The step of the opening that best shows what a page of settings changes.
SHOWN_BY = {"cast": "station", "teams": "ruins", "rules": "cards", "station": "building"}


@frozen
class Trial:
    trial: str


@frozen
class TrialProgress:
    #: Only the latest is played, whichever window began it.
    trial: str
    played: int
    games: int
    #: Once they are all played.
    verdict: tuple[str, ...] = ()
    #: The lines of the verdict that give the plot away.
    spoilers: tuple[str, ...] = ()


@frozen
class StepPreview:
    name: str
    #: The id of the editor's page.
    page: str
    #: Without them, no step is shown from a game that has met a twist.
    spoilers: bool = False


@frozen
class Previewed:
    """Whole views, as those seats would be sent them."""

    projector: dict[str, Any]
    tablet: dict[str, Any]
    now: int


@define
class _Bots:
    process: ProcessPoolExecutor | None = None
    letting_go: asyncio.TimerHandle | None = None
    trial: str = ""
    scenario: Scenario | None = None
    played: list[Played] = field(factory=list)

    def let_go(self) -> None:
        if self.process:
            self.process.shutdown(wait=False)
        self.process = None

    async def run(self, work: Any, *arguments: object) -> Any:
        loop = asyncio.get_running_loop()
        # Forking a process that has threads and open games is not safe.
        self.process = self.process or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_meekly)
        if self.letting_go:
            self.letting_go.cancel()
        self.letting_go = loop.call_later(IDLE, self.let_go)
        return await loop.run_in_executor(self.process, _in_language, spoken(), work, *arguments)


def _in_language(language: Language, work: Any, *arguments: object) -> Any:
    with speaking(language):
        return work(*arguments)


_bots: WeakKeyDictionary[Server, _Bots] = WeakKeyDictionary()


def _bots_of(server: Server) -> _Bots:
    return _bots.setdefault(server, _Bots())


def _start_meekly() -> None:
    psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    start_worker()
    # A server that is killed cannot tell this process to stop.
    parent = multiprocessing.parent_process()
    assert parent
    Thread(target=lambda: (parent.join(), os._exit(0)), daemon=True).start()  # type: ignore[func-returns-value]


@operation("try_scenario", HOST)
async def try_scenario(call: Call, chosen: Choices) -> TrialProgress:
    """Begins afresh. `play_on` does the playing, so a page that is closed stops it."""
    bots = _bots_of(call.server)
    bots.scenario, bots.played = await asyncio.to_thread(shelf_of(call.server).build, chosen), []
    bots.trial = token_hex(8)
    return TrialProgress(bots.trial, 0, GAMES)


@operation("play_on", HOST)
async def play_on(call: Call, wish: Trial) -> TrialProgress:
    bots = _bots_of(call.server)
    scenario, played = bots.scenario, bots.played
    if not scenario or wish.trial != bots.trial:
        raise Refusal(tr("The bots were stopped, or another window is using them. Try again."))
    if len(played) < GAMES:
        played.append(await bots.run(play, scenario, f"trial/{len(played)}"))
    if len(played) < GAMES:
        return TrialProgress(wish.trial, len(played), GAMES)
    time = running_time(scenario)
    words = in_plain_words(scenario, balance(scenario, played), time.opening + time.turns + time.closing)
    return TrialProgress(wish.trial, GAMES, GAMES, *words)


def _is_about(wish: StepPreview, game: Game) -> bool:
    """A page that is about no moment of the game shows its first."""
    if not wish.spoilers and any(turn.twist for turn in game[RunningOrder].turns[: game[Turn].number]):
        return False
    match wish.page.split("/"):
        case [page] if SHOWN_BY.get(page) in game[Scenario].rules.opening:
            return step_of(game, "opening") == SHOWN_BY[page]
        case ["script", stage, step]:
            return step_of(game, stage) == step
        case ["twists", name]:
            turn = game[Turn].number
            playing = isinstance(stage_named(game[CurrentStep].stage), Twist)
            return playing and game[RunningOrder].turns[turn - 1].twist == name
    return True


def _preview(scenario: Scenario, wish: StepPreview) -> Previewed | None:
    if not (reached := game_at(scenario, partial(_is_about, wish))):
        return None
    game, now = reached

    def whole_view(seat: str) -> dict[str, Any]:
        own = seats(game)[seat]
        beside = {"me": Me(seat, own.name, own.team, "hall"), "scripts": scripts_for(on_show.of(game, seat), spoken())}
        return {name: plain(section) for name, section in (view(game, seat) | beside).items()}

    return Previewed(whole_view(MAP), whole_view(team_seat(teams(game)[0])), now)


@operation("preview_step", HOST)
async def preview_step(call: Call, wish: StepPreview) -> Previewed:
    try:
        scenario = await asyncio.to_thread(shelf_of(call.server).load, wish.name)
    except Refusal as refusal:
        raise Refusal(tr("The preview comes back once the mistakes marked in red are put right.")) from refusal
    name = wish.page.removeprefix("twists/")
    if name in scenario.own_twists and all(turn.twist != name for turn in scenario.turns):
        raise Refusal(tr("No turn has this surprise, so it waits on the console. To see it here, give it a turn."))
    previewed: Previewed | None = await _bots_of(call.server).run(_preview, scenario, wish)
    if not previewed:
        raise Refusal(tr("This step is a rare one, and the bots did not meet it. Your words are saved all the same."))
    return previewed
