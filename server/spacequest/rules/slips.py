"""The sheet on which staff enter the paper slips of teams with no device, for any secret choice.

A row asks only what a slip shows, and never carries the answer that stands, so the coordinator may have it too.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve

from spacequest.engine import Decision, Game, Part, Prompt, Refusal
from spacequest.engine.asks import Ask, Cells, Choice, Field, Form, Number, Spread, cells
from spacequest.engine.parts import PARTS
from spacequest.engine.prompts import Handler
from spacequest.engine.seats import COORDINATOR, OVERSEER, team_seat
from spacequest.rules.cards.purse import Stickers
from spacequest.rules.invasions.orders import ORDERS
from spacequest.rules.secret_choice import Question, SecretChoice, as_sent
from spacequest.settings import Rules
from spacequest.stages.devices import has_device
from spacequest.stages.flow import CurrentStage, stage_named
from spacequest.stages.teams import team_name, teams

#: In one strength.
MOST_ON_A_SLIP = 999


def slip_key(choice: SecretChoice[Any], team: str) -> str:
    return f"slips.enter/{team}/{choice.key}"


def _by_strength(question: Question[Any]) -> Spread | None:
    return question.ask if not question.slip and isinstance(question.ask, Spread) and question.ask.taking else None


def _on_the_slip(game: Game, question: Question[Any]) -> Ask:
    if _by_strength(question):
        number = Number(0, MOST_ON_A_SLIP)
        return Form(tuple(Field(str(row), name, number) for row, name in enumerate(game[Rules].strengths)), "Enter")
    ask = question.slip or question.ask
    return evolve(ask, instant=True) if isinstance(ask, Choice) else ask


def _peeled(spread: Spread, wanted: list[int]) -> Cells:
    """So many of each strength, from the cards that have most of it. Raises Refusal."""
    taken: Counter[tuple[int, int]] = Counter()
    spare = {slot.id: slot.spare for slot in spread.slots}
    # Scarce strengths first, so that a card's last spare sticker is not spent on one that others could give.
    for row in sorted(range(len(wanted)), key=lambda row: sum(slot.rows[row] for slot in spread.slots) - wanted[row]):
        for _ in range(wanted[row]):
            left = {slot.id: slot.rows[row] - taken[slot.id, row] for slot in spread.slots if spare[slot.id]}
            if not any(left.values()):
                raise Refusal("They cannot spare that many")
            planet = max(left, key=left.__getitem__)
            taken[planet, row] += 1
            spare[planet] -= 1
    return cells(taken)


def _enter(choice: SecretChoice[Any], team: str, decision: Decision, written: Any) -> None:
    question = choice.question(decision.game, team)
    assert question
    try:
        spread = _by_strength(question)
        value = question.ask.check(_peeled(spread, [*written.values()]) if spread else written)
    except Refusal as refusal:
        name = team_name(decision.game, team)
        raise Refusal(f"{name} cannot do what that slip says. Hand it back, and ask for another.") from refusal
    choice.give(decision, team, value)


def _row(game: Game, choice: SecretChoice[Any], team: str) -> Prompt | None:
    question = choice.question(game, team) if choice.prompt(game, team) else None
    if not question:
        return None
    return Prompt(
        slip_key(choice, team),
        choice.round(game, team),
        question.title,
        _on_the_slip(game, question),
        partial(_enter, choice, team),
        place="slips",
        team=team,
        given="" if choice.given(game, team) is None else "Entered",
        # A long form starts from what silence would answer.
        default=as_sent(question, question.default) if isinstance(question.ask, Form) and not question.slip else None,
    )


def _place_for(team: str, place: Handler, decision: Decision, stickers: Cells) -> None:
    decision.seat = team_seat(team)
    place(decision, stickers)


def _placings(game: Game, team: str) -> Iterator[Prompt]:
    """The team's own prompt. It shows their cards, so it is for the overseer alone."""
    for own in PARTS[Stickers.name].prompts(game, team_seat(team)):
        then = partial(_place_for, team, own.then)
        yield evolve(own, key=f"slips.place/{team}", then=then, place="slips", team=team, wanted=False)


class Slips(Part):
    name = "slips"
    serves = (OVERSEER, COORDINATOR)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        for team in (team for team in teams(game) if not has_device(game, team)):
            for choice in stage_named(game[CurrentStage].stage).choices:
                assert isinstance(choice, SecretChoice)
                # An order to invade is said aloud, at the map.
                if choice is not ORDERS and (row := _row(game, choice, team)):
                    yield row
            if seat == OVERSEER:
                yield from _placings(game, team)
