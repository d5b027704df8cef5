"""The present step as each seat meets it: the scene, the line to say, the next step, and the teams' task."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from spacequest.engine.act import Act
from spacequest.engine.asks import Confirm
from spacequest.engine.dice import Dice
from spacequest.engine.game import Game
from spacequest.engine.parts import Cast, Part, part
from spacequest.engine.prompts import Prompt
from spacequest.engine.seats import COORDINATOR, OVERSEER, STATION, TEAM, team_of
from spacequest.engine.sections import Sight, private, public
from spacequest.rules.board import Atlas
from spacequest.rules.conditions import beat
from spacequest.rules.flow import Floor, facts, stage_named, suspense_of
from spacequest.rules.words import fill

NEXT = "cue.next"
#: Placeholders for every line, beside the scenario's `[names]`; and those for a line meant for one team.
COMMON_PLACEHOLDERS = ("turn",)
TEAM_PLACEHOLDERS = ("team", "leader")


@frozen
class Scene:
    stage: str
    step: str
    #: Goes up with every step, so a screen can tell a new one from a reload.
    count: int
    headline: str = ""
    caption: str = ""
    points: tuple[str, ...] = ()
    picture: str = ""
    clip: str = ""
    sound: str = ""
    ends_at: int | None = None
    #: Seconds from the start of the step to its result, on the projector.
    suspense: float = 0


@frozen
class Line:
    say: str
    who: str = ""
    note: str = ""


@public("scene")
def scene(game: Game) -> Scene:
    floor, words, known = game[Floor], beat(game), facts(game)
    return Scene(
        floor.stage,
        floor.step,
        floor.count,
        fill(words.headline, known),
        fill(words.caption, known),
        tuple(fill(point, known) for point in words.points),
        words.picture,
        words.clip,
        words.sound,
        floor.ends_at,
        suspense_of(game, floor.step),
    )


@public("waiting")
def waiting(game: Game) -> tuple[str, ...]:
    return stage_named(game[Floor].stage).waiting(game)


@public("on_show")
def on_show(game: Game) -> tuple[str, ...]:
    return tuple(member.name for member in game[Cast].parts if member.on_show(game))


@private("line", OVERSEER, COORDINATOR)
def line(game: Game, seat: str) -> Line | None:
    if seat not in stage_named(game[Floor].stage).staff:
        return None
    words, known = beat(game), facts(game)
    return Line(fill(words.say, known), fill(words.who, known), fill(words.note, known))


@private("keeper_line", STATION, OVERSEER)
def keeper_line(game: Game, seat: str) -> str | None:
    return fill(beat(game).keeper, facts(game)) or None


@private("task", TEAM)
def task(game: Game, seat: str) -> str:
    team = game[Atlas].teams[team_of(seat)]
    return fill(beat(game).team, {**facts(game), "team": team.name, "leader": team.leader})


def _advance(act: Act, _: bool) -> None:
    floor = act.game[Floor]
    button = fill(beat(act.game).button, facts(act.game))
    stage_named(floor.stage).advance(act, floor.step)
    if not act.label:
        # A run of buttons that all say Next would be no help in choosing what to undo.
        headline = scene.build(act.game).headline if act.game[Floor].stage == floor.stage else ""
        act.label = f"On screen: {headline}" if headline else button


@part
class Cues(Part):
    name = "cue"
    order = 90
    serves = (OVERSEER, COORDINATOR)
    sections = (scene, waiting, on_show, line, keeper_line, task)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        floor = game[Floor]
        stage = stage_named(floor.stage)
        if seat in stage.staff and (button := fill(beat(game).button, facts(game))):
            yield Prompt(
                NEXT,
                floor.count,
                "",
                Confirm(button),
                _advance,
                place="cue",
                deadline=stage.moves_on_at(game),
                default=True,
                throw=stage.throw(game) or f"step {floor.count}",
            )

    def play(self, prompt: Prompt, sight: Sight, dice: Dice) -> Any:
        if sight.seat != OVERSEER:
            return None
        if not sight(waiting):
            return True
        ends_at = sight(scene).ends_at
        return True if ends_at is not None and sight.now >= ends_at else None
