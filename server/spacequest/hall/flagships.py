"""The flagships that teams build once the Station has shut, and the award for the finest."""

from collections.abc import Iterator

from attrs import frozen

from spacequest.engine import Decision, Event, Game, Part, Phrase, Prompt, derived, event, tr
from spacequest.engine.asks import Choice
from spacequest.engine.seats import OVERSEER
from spacequest.rules.scoring import FINAL_COUNT, Scores
from spacequest.rules.station.trade import Station
from spacequest.rules.telling.debrief import CHAPTERS, Award, Chapter, Deed
from spacequest.settings import Scenario
from spacequest.stages.flow import SCORING, Begun, CurrentStage, step_of, twist_named
from spacequest.stages.teams import empires, heir, team_name, team_options

JUDGED = Phrase("flagships.judged", "The finest flagship was picked")
#: Only an award that the rules promise comes before it.
MERIT = 99


@frozen
class Finest:
    team: str = ""
    changes: int = 0


@event("flagships.picked")
class Picked(Event):
    team: str

    def apply(self, game: Game) -> Game:
        return game.put(Finest(self.team, game[Finest].changes + 1))


@derived
def has_flagships(game: Game) -> bool:
    """From the end of the twist that shuts the Station."""
    over = (twist_named(name) for name in game[Begun].stages - {game[CurrentStage].stage})
    return game[Station].doors == "shut" and not game[Scenario].solo and any(t and t.shuts_station for t in over)


def _pick(decision: Decision, team: str) -> None:
    decision.emit(Picked(team))
    decision.label = JUDGED()


def _chapter(game: Game) -> Chapter | None:
    if not (team := heir(game, game[Finest].team)):
        return None
    deed = Deed(tr("{team} built the finest flagship in the fleet.", team=team_name(game, team)))
    award = Award(team, tr("The Finest Flagship"), tr("Made the pride of the fleet out of leftovers."), MERIT)
    return Chapter(tr("The flagships"), (deed,), awards=(award,))


class Flagships(Part):
    name = "flagships"
    serves = (OVERSEER,)
    attachments = (CHAPTERS.adds(_chapter),)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        """From the final count on, the question stays beside the line to say until it is answered."""
        if has_flagships(game) and not (game[Scores].finished and game[Finest].team):
            finest, among = game[Finest], Choice(team_options(game, empires(game)), instant=True)
            is_due = not finest.team and step_of(game, SCORING) not in ("", FINAL_COUNT.step)
            yield Prompt(
                "flagships.finest",
                finest.changes,
                tr("Whose flagship is the finest? Tap one, or nobody gets its award."),
                among,
                _pick,
                place="cue" if is_due else "custom",
                chosen=heir(game, finest.team),
            )
