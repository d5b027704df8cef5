"""The present step as each seat meets it: the scene, the line to say, the next step, and the teams' task."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from spacequest.engine import BotView, Decision, Dice, Game, Part, Phrase, Prompt, private, public, tr
from spacequest.engine.asks import Confirm
from spacequest.engine.parts import ActiveParts
from spacequest.engine.seats import COORDINATOR, OVERSEER, STATION, TEAM, team_of, team_seat
from spacequest.engine.words import fill
from spacequest.settings import USUAL_BUTTON
from spacequest.stages.conditions import step_words
from spacequest.stages.devices import has_device, no_device
from spacequest.stages.flow import INTERLUDE, CurrentStep, facts, stage_named, suspense_of
from spacequest.stages.teams import Teams, teams

NEXT = "cue.next"
#: Placeholders for every line, beside the scenario's `[names]`; and those for a line meant for one team.
COMMON_PLACEHOLDERS = ("turn",)
TEAM_PLACEHOLDERS = ("team", "leader")

ON_SCREEN = Phrase("cue.screen", "On screen: {headline}")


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


def _waits_for_slips(game: Game) -> bool:
    """Whether only teams with no device are awaited, or were. No countdown is shown, since none runs against them."""
    stage = stage_named(game[CurrentStep].stage)
    without = {team for team in teams(game) if not has_device(game, team)}
    if not without or stage.deadline(game) is not None:
        return False
    if awaited := stage.waiting(game):
        return without.issuperset(awaited)
    return any(c.prompt(game, team) and not c.is_waiting_for(game, team) for c in stage.choices for team in without)


def _shows_countdown(game: Game) -> bool:
    current = game[CurrentStep]
    stage = stage_named(current.stage)
    if current.ends_at is None or (current.step in stage.self_advancing and current.step in stage.suspense):
        return False
    return not _waits_for_slips(game)


@public("scene")
def scene(game: Game) -> Scene:
    current, words, known = game[CurrentStep], step_words(game), facts(game)
    return Scene(
        current.stage,
        current.step,
        current.count,
        fill(words.headline, known),
        fill(words.caption, known),
        tuple(fill(point, known) for point in words.points),
        words.picture,
        words.clip,
        words.sound,
        current.ends_at if _shows_countdown(game) else None,
        suspense_of(game, current.step),
    )


@public("waiting")
def waiting(game: Game) -> tuple[str, ...]:
    return stage_named(game[CurrentStep].stage).waiting(game)


@public("on_show")
def on_show(game: Game) -> tuple[str, ...]:
    return tuple(member.name for member in game[ActiveParts].parts if member.on_show(game))


@private("line", OVERSEER, COORDINATOR)
def line(game: Game, seat: str) -> Line | None:
    if seat not in stage_named(game[CurrentStep].stage).staff:
        return None
    words, known = step_words(game), facts(game)
    return Line(fill(words.say, known), fill(words.who, known), fill(words.note, known))


@private("keeper_line", STATION, OVERSEER)
def keeper_line(game: Game, seat: str) -> str | None:
    return fill(step_words(game).keeper, facts(game)) or None


@private("task", TEAM)
def task(game: Game, seat: str) -> str:
    team = game[Teams].by_id[team_of(seat)]
    return fill(step_words(game).team, {**facts(game), "team": team.name, "leader": team.leader})


def _advance(decision: Decision, _: bool) -> None:
    current = decision.game[CurrentStep]
    button = fill(step_words(decision.game).button, facts(decision.game))
    stage_named(current.stage).advance(decision, current.step)
    if not decision.label:
        # A run of buttons that all say Next would be no help in choosing what to undo.
        says_little = button == tr(USUAL_BUTTON) or decision.game[CurrentStep].stage == current.stage
        headline = scene.build(decision.game).headline if says_little else ""
        decision.label = ON_SCREEN(headline=headline) if headline else button


class Cues(Part):
    name = "cue"
    serves = (OVERSEER, COORDINATOR)
    has_timers = True
    sections = (scene, waiting, on_show, line, keeper_line, task)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        current = game[CurrentStep]
        stage = stage_named(current.stage)
        interlude = INTERLUDE(game, None, None)
        if seat in stage.staff and stage.goes_on(game) and (button := fill(step_words(game).button, facts(game))):
            yield Prompt(
                NEXT,
                current.count,
                "",
                Confirm(interlude.button if interlude else button),
                interlude.play if interlude else _advance,
                place="cue",
                deadline=stage.deadline(game),
                default=True,
                dice_key=stage.dice_key(game) or f"step {current.count}",
            )

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        if view.seat != OVERSEER:
            return None
        # A bot reads no slips, so it waits only for devices.
        if {team_seat(team) for team in view(waiting)} <= {*(view(no_device) or ())}:
            return True
        ends_at = view(scene).ends_at
        return True if ends_at is not None and view.now >= ends_at else None
