"""Staff directing the projector. None of it changes the game, so it stays out of undo."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve, frozen

from spacequest.engine import Decision, Event, Game, Part, Prompt, derived, event, marked, public, tr
from spacequest.engine.asks import Choice, Confirm, Option
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.rules.invasions.duel import Duel
from spacequest.rules.invasions.fights import Fight
from spacequest.rules.map.board import planet_options
from spacequest.stages.flow import CurrentStep

Switch = Literal["light", "blackout", "muted"]

ON, OFF = "on", "off"
SWITCHES: dict[Switch, tuple[str, str]] = {
    "light": ("direction.light", marked("Light colours")),
    "blackout": ("direction.blackout", marked("Blackout")),
    "muted": ("direction.muted", marked("Mute")),
}


@frozen
class Switches:
    on: frozenset[Switch] = frozenset()


@frozen
class Spotlight:
    planet: int | None = None
    #: The `CurrentStep.count` it was asked at. The next step ends it, so that a forgotten one never hides the game.
    step: int = 0


@frozen
class Replay:
    duel: Duel | None = None
    count: int = 0
    step: int = 0


@frozen
class Direction:
    theme: Literal["dark", "light"]
    blackout: bool
    muted: bool
    #: Goes up each time `replay` is asked for.
    replays: int
    spotlight: int | None = None
    replay: Duel | None = None


@event("direction.switched")
class Switched(Event):
    switch: Switch
    on: bool

    def apply(self, game: Game) -> Game:
        on = game[Switches].on
        return game.put(Switches(on | {self.switch} if self.on else on - {self.switch}))


@event("direction.spotlit")
class Spotlit(Event):
    planet: int | None
    step: int

    def apply(self, game: Game) -> Game:
        return game.put(Spotlight(self.planet, self.step))


@event("direction.replayed")
class Replayed(Event):
    duel: Duel
    step: int

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Replay], duel=self.duel, count=game[Replay].count + 1, step=self.step))


@public("direction")
def direction(game: Game) -> Direction:
    on, spotlight, replay = game[Switches].on, game[Spotlight], game[Replay]
    return Direction(
        "light" if "light" in on else "dark",
        "blackout" in on,
        "muted" in on,
        replay.count,
        spotlight.planet if spotlight.step and spotlight.step == game[CurrentStep].count else None,
        replay.duel if replay.step and replay.step == game[CurrentStep].count else None,
    )


def _switch(switch: Switch) -> Prompt:
    def flip(decision: Decision, way: str) -> None:
        decision.emit(Switched(switch, way == ON))

    key, title = SWITCHES[switch]
    ways = Option(ON, tr("On", meaning="a switch")), Option(OFF, tr("Off", meaning="a switch"))
    return Prompt(key, 0, tr(title), Choice(ways, instant=True), flip, place="custom", outside_undo=True)


def _spotlight(decision: Decision, planet: str) -> None:
    decision.emit(Spotlit(None if planet == OFF else int(planet), decision.game[CurrentStep].count))


def _replay(decision: Decision, _: bool) -> None:
    duel = decision.game[Fight].duel
    assert duel
    decision.emit(Replayed(duel, decision.game[CurrentStep].count))


@derived
def _standing_prompts(game: Game) -> tuple[Prompt, ...]:
    choice = Choice((*planet_options(game), Option(OFF, tr("No spotlight"), quiet=True)), instant=True)
    return (
        Prompt(
            "direction.spotlight", 0, tr("Spotlight a planet"), choice, _spotlight, place="custom", outside_undo=True
        ),
        *map(_switch, SWITCHES),
    )


class ProjectorControls(Part):
    name = "direction"
    serves = (OVERSEER, COORDINATOR)
    sections = (direction,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield from _standing_prompts(game)
        if (duel := game[Fight].duel) and duel.result:
            replay = Confirm(tr("Replay the last fight"))
            yield Prompt("direction.replay", 0, "", replay, _replay, place="custom", outside_undo=True)
