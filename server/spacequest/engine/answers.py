"""An answer to a prompt: finding the prompt, checking the value and running its handler."""

from typing import Any

from attrs import frozen

from spacequest.engine.decision import Decision
from spacequest.engine.game import Game
from spacequest.engine.hooks import Hook
from spacequest.engine.prompts import Prompt
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompt_at
from spacequest.engine.words import marked, tr

TOO_LATE = marked("The game has moved on, so that tap did nothing.")


@frozen
class Answer:
    """The one command."""

    #: Chosen by the sender. A retry with the same id acts once.
    id: str
    #: Whose prompt this answers.
    seat: str
    prompt: str
    round: int
    value: Any
    #: Who sent it: the seat itself, the overseer acting for it, or the clock.
    by: str
    #: The chosen option's `team`, as the sender saw it.
    team: str = ""


#: A reason to refuse an answer that is otherwise on offer, or "".
VETO: Hook[str, Answer] = Hook()


def offered(game: Game, seat: str, key: str) -> Prompt:
    prompt = prompt_at(game, seat, key)
    if prompt is None:
        raise Refusal(tr(TOO_LATE))
    return prompt


def decide(decision: Decision, prompt: Prompt, value: Any) -> Any:
    """Run the prompt on `decision`, and return the answer in its checked form. Raises Refusal."""
    checked = prompt.ask.check(value)
    prompt.then(decision, checked)
    return checked
