"""How near the aliens are, what each team gives against them, and what the room sees."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve, frozen

from spacequest.engine import Event, Game, Phrase, event, public, tr
from spacequest.engine.asks import Cells, count_of
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.invasions.duel import (
    Duel,
)
from spacequest.rules.secret_choice import Question, SecretChoice, staking
from spacequest.rules.telling.by_hand import Ballot
from spacequest.settings import Rules, Scenario, Strengths
from spacequest.stages.flow import Turn

NAME = "alien-fleet"
GIVE = "alien-fleet.give"
FLIGHT_TURNS = 2

Phase = Literal["sighted", "in-flight", "arrived", "wrecked"]


@frozen
class AlienSettings:
    talk_seconds: int
    give_seconds: int
    last_orders_seconds: int
    #: Each alien strength is the counter-force's plus from this much to that much.
    least_edge: int
    most_edge: int

    def mistakes(self, scenario: Scenario) -> Iterator[tuple[str, str]]:
        if self.least_edge < 1:
            yield "least_edge", tr('"least_edge" should be at least 1, so that the counter-force loses.')


@frozen
class Threat:
    phase: Phase | None = None
    sighted_on: int = 0
    force: Strengths | None = None
    duel: Duel | None = None


@frozen
class AlienView:
    phase: Phase
    turns_away: int
    #: The counter-force's stickers, once it is launched.
    total: int | None = None
    #: The aliens' strengths are all 0 here, except the one that has fought.
    duel: Duel | None = None


@event("alien-fleet.sighted")
class Sighted(Event):
    turn: int

    def apply(self, game: Game) -> Game:
        return game.put(Threat("sighted", self.turn))


@event("alien-fleet.launched")
class Launched(Event):
    force: Strengths

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Threat], phase="in-flight", force=self.force))


@event("alien-fleet.fought")
class Fought(Event):
    """The battle as it now stands."""

    duel: Duel

    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Threat], phase="arrived", duel=self.duel))

    def reveals(self, team: str) -> bool:
        return bool(team or self.duel.face)


@event("alien-fleet.wrecked")
class Wrecked(Event):
    def apply(self, game: Game) -> Game:
        return game.put(evolve(game[Threat], phase="wrecked"))


@public("alien_fleet")
def alien_view(game: Game) -> AlienView | None:
    threat = game[Threat]
    if not threat.phase:
        return None
    turns_away = max(0, threat.sighted_on + FLIGHT_TURNS - game[Turn].number)
    total = None if threat.force is None else sum(threat.force)
    return AlienView(
        threat.phase, turns_away, total, _as_seen(present_duel(game)) if threat.phase == "arrived" else None
    )


def _as_seen(duel: Duel) -> Duel:
    """The whole card would show the room that the fight is rigged."""
    seen = tuple(value if row == duel.strength else 0 for row, value in enumerate(duel.defender.strengths))
    return evolve(duel, defender=evolve(duel.defender, strengths=seen))


def present_duel(game: Game) -> Duel:
    duel = game[Threat].duel
    assert duel
    return duel


def _giving(gift: Cells) -> str:
    if not gift:
        return tr("You are giving nothing")
    return tr("You are giving {count} sticker", "You are giving {count} stickers", count=count_of(gift))


def _what_to_give(game: Game, team: str) -> Question[Cells] | None:
    if on_paper(game):
        return None
    text = tr("Tap the stickers to give. Nobody will see how many, and you may give none.")
    return Question(tr("What will you give?"), staking(game, team, "give", GIFT.given(game, team)), (), text, _giving)


GIFT: SecretChoice[Cells] = SecretChoice(
    GIVE,
    Cells,
    ("give",),
    _what_to_give,
    ballot=lambda game: Ballot(tr("Our gift to the counter-force"), game[Rules].strengths),
    label=Phrase("alien-fleet.gave", "{team} decided their gift"),
    saved_as=("alien-fleet.gave", "stickers"),
)
