"""The flow of play. A turn is an agenda of stages; a stage is a run of steps, each with its words in the script."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal, Protocol

from attrs import evolve, field, frozen

from spacequest.engine import Decision, Event, Game, Hook, Part, Prompt, RevealsChance, derived, event, tr
from spacequest.engine.events import INCIDENTAL
from spacequest.engine.parts import PARTS, ActiveParts
from spacequest.engine.prompts import Handler
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.engine.words import fill
from spacequest.settings import Rules, Scenario, StepWords, TurnPlan
from spacequest.stages.own_twists import Recipe
from spacequest.stages.teams import teams

Outcome = Literal["saved", "lost", "ended"]

#: The stages that close every turn, and the game.
BELL = "bell"
SCORING = "scoring"
#: Seconds of suspense before one card, vote or score is turned over.
DRUM_ROLL = 1.5
#: Seconds that the players' screens wait beyond a step's suspense, in case the projector is slow to start.
GRACE = 0.3


@frozen
class RunningOrder:
    """The running order, which the overseer may change as the game goes. Secret from the players."""

    turns: tuple[TurnPlan, ...]


@frozen
class Turn:
    #: 0 until the first bell.
    number: int = 0


@frozen
class TurnClock:
    ends_at: int | None = None


@frozen
class Bells:
    #: The game time at which each turn began.
    rung: tuple[int, ...] = ()


@frozen
class Agenda:
    #: The stages still to play this turn.
    coming: tuple[str, ...] = ()


@frozen
class CurrentStep:
    stage: str = ""
    step: str = ""
    #: Steps so far in the whole game: the `round` of any prompt that belongs to one step.
    count: int = 0
    ends_at: int | None = None


@frozen
class Reached:
    """Keyed by stage and step: the step count at which it last began."""

    count: int = 0


@frozen
class CurrentStage:
    """The current stage alone, for whatever need not be rebuilt at every step."""

    stage: str = ""


@frozen
class Begun:
    """Every stage that has begun."""

    stages: frozenset[str] = frozenset()


@frozen
class War:
    outcome: Outcome | None = None


@event("flow.agenda-set")
class AgendaSet(Event):
    coming: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        return game.put(Agenda(self.coming))


@event("flow.stage-began")
class StageBegan(Event):
    stage: str

    def apply(self, game: Game) -> Game:
        coming = tuple(stage for stage in game[Agenda].coming if stage != self.stage)
        game = game.put(Agenda(coming)).put(CurrentStage(self.stage))
        begun = game[Begun].stages
        return game if self.stage in begun else game.put(Begun(begun | {self.stage}))


@event("flow.stepped")
class Stepped(Event):
    is_step = True
    step: str
    ends_at: int | None = field(default=None, metadata=INCIDENTAL)
    #: It goes on after an interlude, so nothing is asked afresh.
    resumed: bool = False

    def is_counting_down(self, now: int) -> bool:
        return self.ends_at is not None and now < self.ends_at

    def apply(self, game: Game) -> Game:
        current = CurrentStep(game[CurrentStage].stage, self.step, game[CurrentStep].count + 1, self.ends_at)
        game = game.put(current)
        return game if self.resumed else game.put(Reached(current.count), (current.stage, current.step))


@event("turn.began")
class TurnBegan(RevealsChance):
    number: int
    ends_at: int

    def apply(self, game: Game) -> Game:
        began = self.ends_at - round(game[RunningOrder].turns[self.number - 1].minutes * 60_000)
        return game.put(Bells((*game[Bells].rung, began))).put(Turn(self.number)).put(TurnClock(self.ends_at))


@event("turn.ended")
class TurnEnded(Event):
    number: int


@event("war.ended")
class WarEnded(Event):
    outcome: Outcome

    def apply(self, game: Game) -> Game:
        return game.put(War(self.outcome)).put(evolve(game[TurnClock], ends_at=None))


@frozen
class Interlude:
    """Something that takes the place of the overseer's next step."""

    button: str
    play: Handler


INTERLUDE: Hook[Interlude | None, None] = Hook()


class AsksTeams(Protocol):
    """What a stage needs of a `SecretChoice`."""

    def prompt(self, game: Game, team: str) -> Prompt | None: ...

    def is_waiting_for(self, game: Game, team: str) -> bool: ...


class Stage(Part):
    """A part that takes its turn in the running order. Its steps' words are `[script.NAME.STEP]` in the scenario."""

    has_timers = True
    #: What the set-up screen and the overseer's running order call it, and what it is in one sentence. `marked`.
    title: ClassVar[str] = ""
    blurb: ClassVar[str] = ""
    #: Every step, in the order that `advance` follows unless told otherwise.
    steps: ClassVar[tuple[str, ...]] = ()
    #: The names that `facts` can fill.
    placeholders: ClassVar[tuple[str, ...]] = ()
    #: The seats that see the line to say and may take the next step.
    staff: ClassVar[tuple[str, ...]] = (OVERSEER,)
    #: What it asks the teams in secret.
    choices: ClassVar[tuple[AsksTeams, ...]] = ()
    #: By step: the seconds that the projector takes to reach its result. Until then no player's screen is sent it.
    suspense: ClassVar[Mapping[str, float]] = {}
    #: Steps that lead on by themselves when the seconds given to `go` are up. One with `suspense` shows no countdown.
    self_advancing: ClassVar[tuple[str, ...]] = ()

    def claims(self, game: Game, turn: int) -> bool:
        """Whether it plays in this turn. Turn 0 is the opening."""
        return False

    def title_in(self, game: Game, turn: int) -> str:
        return tr(self.title, **game[Scenario].keeper)

    def is_whole_game(self, game: Game) -> bool:
        """Whether it is played in place of the war, from the very start."""
        return False

    def begin(self, decision: Decision) -> None:
        go(decision, self.steps[0])

    def advance(self, decision: Decision, step: str) -> None:
        """The overseer has taken the next step."""
        following = self.steps[self.steps.index(step) + 1 :]
        if following:
            go(decision, following[0])
        else:
            finish(decision)

    def is_calm(self, game: Game, step: str) -> bool:
        """Whether another stage may cut in at this step, and `resume` this one afterwards."""
        return False

    def resume(self, decision: Decision, step: str, ends_at: int | None) -> None:
        decision.emit(Stepped(step, ends_at, resumed=True))

    def worded(self, game: Game, words: StepWords) -> StepWords:
        """The present step's words, if it has more to add than `facts`."""
        return words

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        for choice in self.choices if (team := team_of(seat)) else ():
            if prompt := choice.prompt(game, team):
                yield prompt

    def facts(self, game: Game) -> Mapping[str, object]:
        """Values for this step's placeholders. They reach the projector, so none may be a secret."""
        return {}

    def waiting(self, game: Game) -> tuple[str, ...]:
        """The teams that still owe an answer at this step."""
        return tuple(team for team in teams(game) if any(c.is_waiting_for(game, team) for c in self.choices))

    def holds_teams(self, game: Game) -> str:
        """Why no team can sit out, come back or merge just now, or "" if one can."""
        return tr("Teams cannot change in the middle of this. Finish it first: a team that has left can stay silent.")

    def goes_on(self, game: Game) -> bool:
        """False while the next step needs an answer that the laptop cannot make up, so there is no button for it."""
        return True

    def dice_key(self, game: Game) -> str:
        """The `Prompt.dice_key` of the next step, where another prompt can roll the same dice."""
        return ""

    def seconds_needed(self, game: Game, step: str) -> float:
        """What a turn must allow it once this step's countdown is over. With no step, it is the whole of it.

        A twist is asked only for the whole, and with 0 it is estimated from its steps and choices.
        """
        return 0

    def deadline(self, game: Game) -> int | None:
        """When the next step takes itself."""
        return game[CurrentStep].ends_at if game[CurrentStep].step in self.self_advancing else None


class Twist(Stage):
    """A stage named by a turn, which takes the place of that turn's invasions."""

    kind: ClassVar[Literal["core", "twist", "module"]] = "twist"
    serves: ClassVar[tuple[str, ...]] = (TEAM,)
    #: The turns it plays in, counted from the one that names it.
    plays_in: ClassVar[tuple[int, ...]] = (0,)
    #: It ends the game, so no turn may follow it.
    is_finale: ClassVar[bool] = False
    #: Where a finale goes on from after `tell_of_help`.
    step_after_help: ClassVar[str] = ""
    #: The Station shuts for good in the last turn that it plays in.
    shuts_station: ClassVar[bool] = False

    def recipes(self) -> tuple[Recipe, ...]:
        """The kinds of a scenario's `own_twists` that it plays, in the language being spoken."""
        return ()

    def claims(self, game: Game, turn: int) -> bool:
        turns = game[RunningOrder].turns
        return any(turn - later >= 1 and turns[turn - later - 1].twist == self.name for later in self.plays_in)

    def seconds_for_own(self, game: Game, name: str) -> float:
        """What a turn must allow for this one of the scenario's `own_twists`."""
        return 0

    def on_show(self, game: Game) -> bool:
        return self.name in game[Begun].stages


def stage_named(name: str) -> Stage:
    stage = PARTS[name]
    assert isinstance(stage, Stage)
    return stage


def twist_named(name: str) -> Twist | None:
    twist = PARTS.get(name)
    return twist if isinstance(twist, Twist) and twist.kind == "twist" else None


def player_of_own_twists() -> Twist:
    return next(part for part in PARTS.values() if isinstance(part, Twist) and part.recipes())


def all_recipes() -> dict[str, Recipe]:
    """By kind."""
    return {recipe.kind: recipe for recipe in player_of_own_twists().recipes()}


@derived
def step_of(game: Game, stage: str) -> str:
    """The step that `stage` is at, or "" while another is playing."""
    return game[CurrentStep].step if game[CurrentStage].stage == stage else ""


def step_began(game: Game) -> int:
    """The step count at which the present step began. Unlike the count itself, an interlude does not change it."""
    return game[Reached, (game[CurrentStep].stage, game[CurrentStep].step)].count


def suspense_of(game: Game, step: str) -> float:
    return stage_named(game[CurrentStage].stage).suspense.get(step, 0)


@derived
def _placeholders(game: Game) -> dict[str, str]:
    return game[Scenario].placeholders


@derived
def facts(game: Game) -> dict[str, object]:
    return {**_placeholders(game), "turn": game[Turn].number, **stage_named(game[CurrentStep].stage).facts(game)}


def go(decision: Decision, step: str, seconds: float | None = None) -> None:
    """Move to a step. `seconds` shows a countdown, which ends nothing by itself."""
    if seconds is not None and (suspense := suspense_of(decision.game, step)):
        # The teams' time begins when they can see the question.
        seconds += suspense + GRACE
    decision.emit(Stepped(step, None if seconds is None else decision.time_in(seconds)))


def _hand_over(decision: Decision, stage: str) -> None:
    decision.emit(StageBegan(stage))
    stage_named(stage).begin(decision)


def finish(decision: Decision) -> None:
    """Hand over to whatever is next this turn."""
    _hand_over(decision, next(iter(decision.game[Agenda].coming), BELL))


def agenda(game: Game, turn: int) -> tuple[str, ...]:
    claiming = [member for member in game[ActiveParts].parts if isinstance(member, Stage) and member.claims(game, turn)]
    names = tuple(stage.name for stage in claiming)
    if not turn:
        return tuple(stage.name for stage in claiming if stage.is_whole_game(game)) or names
    invasions = game[RunningOrder].turns[turn - 1].invasions
    if invasions is None:
        invasions = not any(isinstance(stage, Twist) for stage in claiming)
    if not invasions:
        return names
    # Nothing can follow a finale, so the last invasions come before it.
    finale = any(isinstance(stage, Twist) and stage.is_finale for stage in claiming)
    return (game[Rules].combat, *names) if finale else (*names, game[Rules].combat)


def open_agenda(decision: Decision, turn: int) -> None:
    decision.emit(AgendaSet(agenda(decision.game, turn)))
    finish(decision)


def ending(game: Game, outcome: Outcome) -> str:
    return fill(getattr(game[Scenario].endings, outcome), game[Scenario].placeholders)


def end_war(decision: Decision, outcome: Outcome) -> None:
    decision.emit(TurnEnded(decision.game[Turn].number))
    decision.emit(WarEnded(outcome))
    decision.emit(AgendaSet(()))
    _hand_over(decision, SCORING)
