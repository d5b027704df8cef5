"""Which music the projector plays, when it is kept down, and the staff's volume for it."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from spacequest.engine import Decision, Event, Game, Part, Prompt, derived, event, private, tr
from spacequest.engine.asks import Choice, Option
from spacequest.engine.seats import COORDINATOR, MAP, OVERSEER
from spacequest.hall.projector import Switches
from spacequest.rules.scoring import Scores
from spacequest.settings import Mood, Scenario
from spacequest.stages.conditions import step_words
from spacequest.stages.flow import CurrentStep, Reached, suspense_of
from spacequest.stages.turns import Pause

Volume = Literal["off", "low", "medium", "high"]

#: Seconds for the overseer to find a line, or for a step's sound to play; and a slow reader's pace.
BEFORE_SPEAKING = 4
LETTERS_A_SECOND = 12
LAST_MINUTE = 60
#: Seconds of the ending's music, after which the room wants to talk.
CURTAIN_CALL = 60


@frozen
class MusicVolume:
    volume: Volume = "medium"


@event("music.volume-set")
class VolumeSet(Event):
    volume: Volume

    def apply(self, game: Game) -> Game:
        return game.put(MusicVolume(self.volume))


@frozen
class Piece:
    mood: Mood
    #: The scenario's own file for it.
    track: str = ""
    #: It takes over when the turn's clock is down to this many seconds.
    seconds_left: int | None = None


@frozen
class MusicCue:
    #: Seconds from the start of the step.
    after: float
    #: The last whose time has come plays.
    pieces: tuple[Piece, ...]
    quiet: bool = False


@frozen
class Music:
    volume: Volume
    cues: tuple[MusicCue, ...]


def _mood(game: Game, but_for: str = "") -> Mood:
    """A step that names none goes on with the latest that its stage has named."""
    stage = game[CurrentStep].stage
    named = {
        game[Reached, (stage, step)].count: words.music
        for step, words in game[Scenario].script.get(stage, {}).items()
        if words.music and step != but_for
    }
    latest = max(named, default=0)
    return named[latest] if latest else "suspense"


def _cue(game: Game, after: float, mood: Mood, quiet: bool = False) -> MusicCue:
    moods: dict[int | None, Mood] = {None: mood}
    if mood == "building":
        moods |= {LAST_MINUTE: "hurry", 0: "suspense"}
    tracks = game[Scenario].tracks
    return MusicCue(after, tuple(Piece(each, tracks.get(each, ""), left) for left, each in moods.items()), quiet)


def _cues(game: Game) -> Iterator[MusicCue]:
    step, words, mood = game[CurrentStep].step, step_words(game), _mood(game)
    if at := suspense_of(game, step):
        # A change of music would give the result away.
        yield _cue(game, 0, _mood(game, but_for=step))
    spoken = bool(words.say or words.sound)
    # Nobody can say how long an actor will take, or the explaining of a rules card.
    open_ended = bool(words.who or words.points) and game[CurrentStep].ends_at is None
    yield _cue(game, at, mood, spoken or open_ended)
    if spoken and not open_ended:
        at += BEFORE_SPEAKING + len(words.say) // LETTERS_A_SECOND
        yield _cue(game, at, mood)
    if game[Scores].finished and mood != "silence":
        yield _cue(game, at + CURTAIN_CALL, "story", quiet=True)


@private("music", MAP)
def music(game: Game, seat: str) -> Music:
    hushed = game[Pause].on or game[Switches].on & {"blackout", "muted"}
    return Music("off" if hushed else game[MusicVolume].volume, tuple(_cues(game)))


def _set_volume(decision: Decision, volume: Volume) -> None:
    decision.emit(VolumeSet(volume))


@derived
def _volume_prompt(game: Game) -> Prompt:
    volumes = (
        Option("off", tr("Off", meaning="a volume")),
        Option("low", tr("Low", meaning="a volume")),
        Option("medium", tr("Medium", meaning="a volume")),
        Option("high", tr("High", meaning="a volume")),
    )
    ask, now = Choice(volumes, instant=True), game[MusicVolume].volume
    return Prompt("music.volume", 0, tr("Music"), ask, _set_volume, place="custom", outside_undo=True, chosen=now)


class MusicControls(Part):
    name = "music"
    serves = (OVERSEER, COORDINATOR)
    sections = (music,)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        yield _volume_prompt(game)
