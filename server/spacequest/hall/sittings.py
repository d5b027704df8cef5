"""A game played over several days: the standings when a sitting ends, and "Previously…" when the next begins."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Part, Prompt, event, public, react_to, tr
from spacequest.engine.answers import VETO, Answer
from spacequest.engine.asks import Confirm
from spacequest.engine.seats import CLOCK, OVERSEER, STATION
from spacequest.rules.map.board import Atlas, Board, holdings, planet_name
from spacequest.rules.telling.news import LastWord
from spacequest.settings import Rules, Scenario
from spacequest.stages.flow import Begun, CurrentStep, Turn, Twist, War, stage_named
from spacequest.stages.schedule import FinishingTime
from spacequest.stages.teams import empires, team_name
from spacequest.stages.turns import Pause, Paused

Phase = Literal["ended", "previously"]

#: Of twists' news and of conquests, each.
MOST_RECALLED = 3
#: Past this many, planets are counted and not named.
MOST_NAMED = 3


@frozen
class Sitting:
    """None while play is going on."""

    phase: Phase | None = None
    #: The stage and step at which play stopped.
    stopped_at: tuple[str, str] = ("", "")
    #: The step count and the map when the latest sitting began. The first began with the home planets.
    began_at: int = 0
    owners_then: tuple[str, ...] = ()


@frozen
class PlanetCount:
    team: str
    place: int
    planets: int


@frozen
class BetweenSittings:
    phase: Phase
    turn: int
    standings: tuple[PlanetCount, ...]
    previously: tuple[str, ...] = ()


@event("sitting.ended")
class SittingEnded(Event):
    stage: str
    step: str

    def apply(self, game: Game) -> Game:
        sitting = evolve(game[Sitting], phase="ended", stopped_at=(self.stage, self.step))
        return game.put(sitting).put(FinishingTime())


@event("sitting.recalled")
class Recalled(Event):
    """With where the game now stands, since a prize or an undo may have moved it."""

    stage: str
    step: str

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Sitting], phase="previously", stopped_at=(self.stage, self.step)))


@event("sitting.began")
class SittingBegan(Event):
    step_count: int
    owners: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Sitting(began_at=self.step_count, owners_then=self.owners))


def by_planets(game: Game) -> tuple[PlanetCount, ...]:
    """Most first. Stickers are secret until the end, so they play no part."""
    held = {team: len(holdings(game, team)) for team in empires(game)}
    return tuple(
        PlanetCount(team, 1 + sum(other > held[team] for other in held.values()), held[team])
        for team in sorted(held, key=lambda team: -held[team])
    )


def _conquests(game: Game) -> Iterator[str]:
    then, now = game[Sitting].owners_then or game[Atlas].homes, game[Board].owners
    won = {team: [p for p, owner in enumerate(now) if owner == team != then[p]] for team in empires(game)}
    for team in sorted(filter(won.get, won), key=lambda team: -len(won[team]))[:MOST_RECALLED]:
        names = [planet_name(game, planet) for planet in won[team]]
        name = team_name(game, team)
        if len(names) <= MOST_NAMED:
            yield tr("{team} gained {planets}.", team=name, planets=names)
        else:
            yield tr("{team} gained {count} planet.", "{team} gained {count} planets.", team=name, count=len(names))


def _previously(game: Game) -> tuple[str, ...]:
    """Only the map, and news that the room has heard, so it can spoil nothing."""
    stages = (stage_named(name) for name in game[Begun].stages if name != game[Rules].combat)
    twists = (stage.name for stage in stages if isinstance(stage, Twist) or stage.kind != "core")
    heard = sorted((game[LastWord, name] for name in twists), key=lambda word: (word.step_count, word.line))
    news = [word.line for word in heard if word.line and word.step_count > game[Sitting].began_at]
    return (*news[-MOST_RECALLED:], *_conquests(game)) or (tr("The teams watched each other, and no flag changed."),)


@public("sitting")
def between_sittings(game: Game) -> BetweenSittings | None:
    """None also while the overseer has stepped away from where play stopped, as to give a prize."""
    sitting = game[Sitting]
    if not sitting.phase or sitting.stopped_at != (game[CurrentStep].stage, game[CurrentStep].step):
        return None
    recalled = _previously(game) if sitting.phase == "previously" else ()
    return BetweenSittings(sitting.phase, game[Turn].number, by_planets(game), recalled)


def _end(decision: Decision, _: bool) -> None:
    current = decision.game[CurrentStep]
    if not decision.game[Pause].paused:
        decision.emit(Paused(True))
    decision.emit(SittingEnded(current.stage, current.step))


def _begin_with_the_clock(decision: Decision, clock: Paused) -> None:
    game = decision.game
    if game[Sitting].phase and not clock.on:
        decision.emit(SittingBegan(game[CurrentStep].count, game[Board].owners))


def _not_today(game: Game, reason: str, answer: Answer) -> str:
    # The keepers may still finish their queue.
    if answer.by not in (OVERSEER, STATION, CLOCK) and between_sittings.build(game):
        return tr("The game has stopped for today. It goes on when the overseer starts the clock.")
    return reason


def _recall(decision: Decision, _: bool) -> None:
    current = decision.game[CurrentStep]
    decision.emit(Recalled(current.stage, current.step))


class Sittings(Part):
    name = "sitting"
    serves = (OVERSEER,)
    sections = (between_sittings,)
    attachments = (VETO.by(_not_today), react_to(Paused, _begin_with_the_clock))

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if game[Sitting].phase == "ended":
            begin = Confirm(tr("Start the next sitting"))
            yield Prompt("sitting.begin", 0, "", begin, _recall, place="custom", outside_undo=True)
            if between_sittings.build(game):
                return
        if game[Turn].number and not (game[War].outcome or game[Scenario].solo):
            label = tr("End for today")
            text = tr(
                "Stops the clock and the tablets, and shows who holds most planets. "
                "The game goes on from here next time."
            )
            yield Prompt("sitting.end", 0, label, Confirm(label), _end, text, place="tools", outside_undo=True)
