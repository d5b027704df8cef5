"""One card against another: the die picks a strength, and the higher value wins."""

from typing import Literal

from attrs import field, frozen

from spacequest.engine import Decision, Game, Phrase, Prompt, tr
from spacequest.engine.asks import Choice, Number, Option
from spacequest.engine.events import INCIDENTAL
from spacequest.engine.prompts import Handler
from spacequest.settings import Rules, Strengths
from spacequest.stages.flow import CurrentStep

ATTACKER_PICKS = 5
DEFENDER_PICKS = 6
#: Seconds of suspense: until the die settles, and until the battle that follows is decided.
TUMBLE, CLASH = 1.2, 4.5
STRENGTH_ICONS = ("spaceships", "weaponry", "crew", "technology")

DIE_SHOWED = Phrase("invasions.die-showed", "The die showed {face}")

#: For the attacker: it won, nothing changed, or it lost its own planet.
Result = Literal["captured", "held", "lost"]


@frozen
class Side:
    name: str = field(metadata=INCIDENTAL)
    strengths: Strengths
    team: str = ""
    planet: int | None = None
    #: Added to each strength for this fight.
    bonus: Strengths = ()

    def value(self, strength: int) -> int:
        return self.strengths[strength] + (self.bonus[strength] if self.bonus else 0)


@frozen
class Duel:
    attacker: Side
    defender: Side
    by_accelerator: bool = False
    face: int | None = None
    strength: int | None = None
    result: Result | None = None
    #: On paper cards, the strengths are all 0 but for the two that have fought.
    on_paper: bool = False

    def margin(self, strength: int) -> int:
        return self.attacker.value(strength) - self.defender.value(strength)

    @property
    def chooser(self) -> Side:
        return self.attacker if self.face == ATTACKER_PICKS else self.defender

    @property
    def best_pick(self) -> int:
        """The chooser's best margin."""
        best = max if self.face == ATTACKER_PICKS else min
        return best(range(len(self.attacker.strengths)), key=self.margin)


def strength_rolled(face: int) -> int | None:
    """None when the face lets a side choose."""
    return face - 1 if face < ATTACKER_PICKS else None


def duel_facts(game: Game, duel: Duel) -> dict[str, object]:
    facts: dict[str, object] = {"source": duel.attacker.name, "target": duel.defender.name, "face": duel.face or ""}
    if duel.strength is not None:
        facts["strength"] = game[Rules].strengths[duel.strength]
    if duel.strength is not None and duel.result:
        facts["attack"], facts["defence"] = duel.attacker.value(duel.strength), duel.defender.value(duel.strength)
    return facts


DUEL_PLACEHOLDERS = ("source", "target", "face", "strength", "attack", "defence")


def real_die(game: Game, key: str, then: Handler) -> Prompt:
    """For staff to enter what a real die shows."""

    def enter(decision: Decision, face: int) -> None:
        decision.label = DIE_SHOWED(face=face)
        then(decision, face)

    return Prompt(
        key, game[CurrentStep].count, tr("What does the die show?"), Number(1, 6), enter, place="cue", fixable="die"
    )


def strength_choice(game: Game, duel: Duel) -> Choice:
    """Answered with the strength's index, as text."""
    ours, theirs = duel.chooser, duel.defender if duel.face == ATTACKER_PICKS else duel.attacker

    def option(row: int, name: str) -> Option:
        odds = "" if duel.on_paper else tr("{ours} against {theirs}", ours=ours.value(row), theirs=theirs.value(row))
        return Option(str(row), name, odds, icon=STRENGTH_ICONS[row])

    return Choice(tuple(option(*strength) for strength in enumerate(game[Rules].strengths)), instant=True)
