"""Staff putting the record right."""

from collections.abc import Iterator
from typing import Any

from spacequest.engine import Decision, Game, Part, Phrase, Prompt, Refusal, RevealsChance, event, marked, tr
from spacequest.engine.asks import Choice, Field, Form, Number, Text
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.rules.cards.paper import Handover, hand_over, on_paper
from spacequest.rules.cards.planets import Added, Card, Locks, Spent
from spacequest.rules.map.board import Board, PlanetTaken, can_be_taken, planet_name, planet_options
from spacequest.rules.telling.news import Told
from spacequest.settings import Rules
from spacequest.stages.flow import War
from spacequest.stages.teams import empires, team_name, team_options

NAME = "corrections"
HIGHEST_STRENGTH = 999
GIVEN = Phrase("corrections.given", "{planet} was given to {team}: {reason}")
CORRECTED = Phrase("corrections.corrected", "{planet} was corrected: {reason}")
REFEREE_CORRECTED = Phrase("corrections.referee-corrected", "The referee corrected {planet}: {reason}")
REASONS = (
    marked("Entered by mistake"),
    marked("The referee’s ruling"),
    marked("A deal between teams"),
    marked("To match the real cards"),
)

CORRECTION_BELONGS = Phrase("corrections.correction-belongs", "Correction: {planet} belongs to {team}.")


@event("corrections.explained")
class Explained(RevealsChance):
    planet: int
    reason: str


def _unlocked(game: Game, answers: dict[str, Any]) -> int:
    planet = int(answers["planet"])
    if planet in game[Locks].planets:
        raise Refusal(tr("{planet} is in a fight. Finish the fight first.", planet=planet_name(game, planet)))
    return planet


def _correct_owner(decision: Decision, answers: dict[str, Any]) -> None:
    game, team = decision.game, answers["team"]
    planet = _unlocked(game, answers)
    name, owner = planet_name(game, planet), game[Board].owners[planet]
    if owner == team:
        raise Refusal(tr("{team} already own {planet}.", team=team_name(game, team), planet=name))
    if not can_be_taken(game, planet):
        raise Refusal(
            tr(
                "{planet} is the last planet of {team}, and every team must keep one.",
                planet=name,
                team=team_name(game, owner),
            )
        )
    decision.emit(PlanetTaken(planet, team))
    hand_over(decision, Handover(owner, team, planet=planet), NAME)
    decision.emit(Explained(planet, answers["reason"]))
    decision.emit(Told(CORRECTION_BELONGS(planet=name, team=team_name(game, team))))
    decision.label = GIVEN(planet=name, team=team_name(game, team), reason=answers["reason"])


def _correct_card(decision: Decision, answers: dict[str, Any]) -> None:
    game = decision.game
    planet = _unlocked(game, answers)
    name, team, old = planet_name(game, planet), game[Board].owners[planet], game[Card, planet].strengths
    new = tuple(answers[f"strength{row}"] for row in range(len(old)))
    if not any(new):
        raise Refusal(tr("Every planet must keep at least one sticker."))
    if new == old:
        raise Refusal(tr("That is what {planet} has already.", planet=name))
    if more := tuple((planet, row, new[row] - was) for row, was in enumerate(old) if new[row] > was):
        decision.emit(Added(team, more, NAME))
    if fewer := tuple((planet, row, was - new[row]) for row, was in enumerate(old) if new[row] < was):
        decision.emit(Spent(team, fewer, NAME))
    decision.emit(Explained(planet, answers["reason"]))
    decision.emit(Told(REFEREE_CORRECTED(planet=name, reason=answers["reason"]), team))
    decision.label = CORRECTED(planet=name, reason=answers["reason"])


class Corrections(Part):
    name = NAME
    serves = (OVERSEER, COORDINATOR)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if game[War].outcome:
            return
        which = Field("planet", tr("Which planet?"), Choice(planet_options(game)))
        why = Field("reason", tr("Why?"), Text(80, tuple(map(tr, REASONS))))
        owners = Choice(team_options(game, empires(game)))
        owner = Form((which, Field("team", tr("Who owns it?"), owners), why), tr("Correct the owner"))
        yield Prompt("corrections.owner", 0, tr("Correct an owner"), owner, _correct_owner, place="custom")
        if seat == OVERSEER and not on_paper(game):
            names = enumerate(game[Rules].strengths)
            rows = (Field(f"strength{row}", name, Number(0, HIGHEST_STRENGTH)) for row, name in names)
            card = Form((which, *rows, why), tr("Correct the card"))
            yield Prompt("corrections.card", 0, tr("Correct a card"), card, _correct_card, place="custom")
