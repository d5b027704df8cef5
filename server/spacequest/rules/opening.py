"""Before turn 1: the story, each team's briefing, how to play, a practice fight and the extra stickers."""

from collections.abc import Iterator, Mapping

from attrs import evolve, frozen

from spacequest.engine import (
    Decision,
    Event,
    Game,
    Phrase,
    Prompt,
    RevealsChance,
    event,
    marked,
    private,
    public,
    tr,
)
from spacequest.engine.asks import Confirm
from spacequest.engine.seats import OVERSEER, TEAM, team_of
from spacequest.engine.words import fill
from spacequest.rules.cards.purse import Purse, grant
from spacequest.rules.invasions.duel import CLASH, DUEL_PLACEHOLDERS, Duel, Side, duel_facts, real_die, strength_rolled
from spacequest.settings import Rules, Scenario
from spacequest.stages import flow
from spacequest.stages.flow import CurrentStep, Stage, step_of
from spacequest.stages.teams import Teams, empires, teams

NAME = "opening"
PLACING_SECONDS = 120

STORY_SKIPPED = Phrase("opening.story-skipped", "The story was skipped")


@frozen
class OpeningState:
    briefed: bool = False
    practice: Duel | None = None


@event("opening.briefed")
class Briefed(Event):
    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[OpeningState], briefed=True))


@event("opening.practised")
class Practised(RevealsChance):
    duel: Duel

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[OpeningState], practice=self.duel))


def _made_up_duel() -> Duel:
    """So that the practice gives no real card away."""
    pebble, marble = tr("Pebble", meaning="a planet's name"), tr("Marble", meaning="a planet's name")
    return Duel(Side(pebble, (5, 3, 2, 2)), Side(marble, (2, 3, 2, 5)))


@public("practice")
def practice(game: Game) -> Duel | None:
    return {"practice": _made_up_duel(), "practice-result": game[OpeningState].practice}.get(step_of(game, NAME))


@private("briefing", TEAM)
def briefing(game: Game, seat: str) -> str | None:
    team = game[Teams].by_id[team_of(seat)]
    known = {**game[Scenario].placeholders, "team": team.name, "leader": team.leader}
    return fill(team.briefing, known) if game[OpeningState].briefed else None


def _practise(decision: Decision, face: int) -> None:
    duel = evolve(_made_up_duel(), face=face)
    rolled = strength_rolled(face)
    strength = duel.best_pick if rolled is None else rolled
    decision.emit(
        Practised(evolve(duel, strength=strength, result="captured" if duel.margin(strength) > 0 else "held"))
    )
    flow.go(decision, "practice-result")


def _enter(decision: Decision, step: str) -> None:
    if step == "briefing":
        decision.emit(Briefed())
    if step == "stickers":
        for team in empires(decision.game):
            grant(decision, team, decision.game[Rules].extra_stickers, NAME)
    flow.go(decision, step, PLACING_SECONDS if step == "stickers" else None)


def _running_order(game: Game) -> list[str]:
    """The extra stickers are a rule, so they are handed out even if the scenario's opening leaves them out."""
    return list(dict.fromkeys((*game[Rules].opening, "stickers")))


def _skip(decision: Decision, _: bool) -> None:
    decision.emit(Briefed())
    _enter(decision, "stickers")
    decision.label = STORY_SKIPPED()


class Opening(Stage):
    """Its steps are whichever the scenario lists; only those below do anything but show their words."""

    name = NAME
    title = marked("The opening")
    steps = ("briefing", "practice", "practice-result", "stickers")
    placeholders = ("extra_stickers", "extra", "verdict", *DUEL_PLACEHOLDERS)
    suspense = {"practice-result": CLASH}
    serves = (OVERSEER,)
    sections = (practice, briefing)

    def claims(self, game: Game, turn: int) -> bool:
        return turn == 0

    def begin(self, decision: Decision) -> None:
        _enter(decision, _running_order(decision.game)[0])

    def advance(self, decision: Decision, step: str) -> None:
        if step == "practice":
            _practise(decision, decision.dice.roll())
            return
        order = _running_order(decision.game)
        following = order[order.index("practice" if step == "practice-result" else step) + 1 :]
        if following:
            _enter(decision, following[0])
        else:
            flow.finish(decision)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        step = step_of(game, NAME)
        if step == "practice":
            yield real_die(game, "opening.face", _practise)
        order = _running_order(game)
        if step in order[: order.index("stickers")]:
            text = tr("For a room that knows the game: go straight to placing the first stickers.")
            label = tr("Skip the story")
            yield Prompt("opening.skip", 0, label, Confirm(label), _skip, text, place="cue")

    def is_calm(self, game: Game, step: str) -> bool:
        return step not in self.steps

    def holds_teams(self, game: Game) -> str:
        return ""

    def waiting(self, game: Game) -> tuple[str, ...]:
        return tuple(team for team in teams(game) if game[CurrentStep].step == "stickers" and game[Purse, team].total)

    def facts(self, game: Game) -> Mapping[str, object]:
        duel = game[OpeningState].practice or _made_up_duel()
        verdict = (
            tr("The attacker takes the planet") if duel.result == "captured" else tr("The defender keeps the planet")
        )
        extra = game[Rules].extra_stickers
        return {
            "extra_stickers": extra,
            "extra": tr("{count} extra sticker", "{count} extra stickers", count=extra),
            "verdict": verdict,
            **duel_facts(game, duel),
        }
