"""A team's secret orders for the present step: a number for each ship, yard or battle, sent together."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from spacequest.engine import Decision, Game, Phrase, Upgrade, tr
from spacequest.engine.asks import Field, Form
from spacequest.engine.events import SavedEvent
from spacequest.rules.secret_choice import Question, SecretChoice
from spacequest.rules.telling.by_hand import Ballot
from spacequest.stages.flow import CurrentStep

Picks = dict[str, int]
#: By team.
Orders = dict[str, Picks]

GAVE_ORDERS = Phrase("fleets.ordered", "{team} gave their fleet orders")


def sent(_: Picks) -> str:
    return tr("Orders sent")


def _as_numbers(answers: dict[str, str]) -> Picks:
    return {name: int(option) for name, option in answers.items()}


def sheet(key: str, title: str, button: str, fields: tuple[Field, ...], suggested: Picks) -> Question[Picks] | None:
    """A team with nothing to give an order to is not asked."""
    return Question(title, Form(fields, button), suggested, reads=sent, keep=_as_numbers, key=key) if fields else None


def fleet_orders(
    stage: str, by_step: Mapping[str, Callable[[Game, str], Question[Picks] | None]], ballot: Callable[[Game], Ballot]
) -> SecretChoice[Picks]:
    def question(game: Game, team: str) -> Question[Picks] | None:
        return by_step[game[CurrentStep].step](game, team) if game[CurrentStep].step in by_step else None

    tag = f"{stage}.ordered"
    return SecretChoice(tag, Picks, tuple(by_step), question, ballot, GAVE_ORDERS, "custom", saved_as=(tag, "picks"))


def opened(decision: Decision, orders: SecretChoice[Picks]) -> Orders:
    return defaultdict(dict, orders.reveal(decision))


def without_count(orders: SecretChoice[Picks]) -> Upgrade:
    def upgraded(old: dict[str, Any]) -> list[SavedEvent]:
        return [(orders.key, {"team": old["team"], "picks": old["picks"]})]

    return Upgrade(1, orders.key, upgraded)
