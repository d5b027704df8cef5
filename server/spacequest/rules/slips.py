"""The sheet on which staff enter the paper slips of teams with no device, for any secret choice.

A row asks only what a slip shows, and never carries the answer that stands, so the coordinator may have it too.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve

from spacequest.engine import Decision, Game, Part, Prompt, Refusal, tr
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
        rows = tuple(Field(str(row), name, number) for row, name in enumerate(game[Rules].strengths))
        return Form(rows, tr("Enter", meaning="to record these numbers"))
    ask = question.slip or question.ask
    return evolve(ask, instant=True) if isinstance(ask, Choice) else ask


def peeled(spread: Spread, wanted: list[int]) -> Cells:
    """So many of each strength, from the cards that have most of it. Raises Refusal."""
    taken: Counter[tuple[int, int]] = Counter()
    spare = {slot.id: slot.spare for slot in spread.slots}

    def take(row: int, tried: set[int]) -> bool:
        """A card with none to spare can still give one, if another card gives one of its others in its place."""
        left = {slot.id: slot.rows[row] - taken[slot.id, row] for slot in spread.slots}
        for planet in sorted(left, key=lambda planet: (not spare[planet], -left[planet])):
            if not left[planet] or planet in tried:
                continue
            tried.add(planet)
            if spare[planet]:
                spare[planet] -= 1
            else:
                moved = next((r for r in range(len(wanted)) if r != row and taken[planet, r] and take(r, tried)), None)
                if moved is None:
                    continue
                taken[planet, moved] -= 1
            taken[planet, row] += 1
            return True
        return False

    if not all(take(row, set()) for row, count in enumerate(wanted) for _ in range(count)):
        raise Refusal(tr("They cannot spare that many"))
    return cells(+taken)


def _enter(choice: SecretChoice[Any], team: str, decision: Decision, written: Any) -> None:
    question = choice.question(decision.game, team)
    assert question
    try:
        spread = _by_strength(question)
        value = question.ask.check(peeled(spread, [*written.values()]) if spread else written)
    except Refusal as refusal:
        name = team_name(decision.game, team)
        why = tr("{team} cannot do what that slip says. Hand it back, and ask for another.", team=name)
        raise Refusal(why) from refusal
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
        given="" if choice.given(game, team) is None else tr("Entered", meaning="this answer has been recorded"),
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
