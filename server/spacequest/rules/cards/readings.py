"""A rule that needs the cards' numbers takes a reading: from the laptop at once, or from staff in a step of its own."""

from collections.abc import Callable, Iterator
from typing import Any

from attrs import frozen

from spacequest.engine import BotView, Decision, Dice, Event, Game, Hook, Part, Phrase, Prompt, event, tr
from spacequest.engine.asks import Choice, Field, Form, Number, Option
from spacequest.engine.hooks import Attachment
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.rules.cards.paper import on_paper
from spacequest.settings import Rules
from spacequest.stages import flow
from spacequest.stages.flow import CurrentStep, step_of

READ = "reading.enter"
HIGHEST = 999

CARDS_READ = Phrase("reading.cards-read", "The cards were read")

Numbers = tuple[int, ...]


@frozen
class Figure:
    """One number to enter, or one of `options`, whose ids are numbers."""

    title: str
    #: The keypad opens round this. It comes from the scenario, and is no knowledge of any card.
    likely: int = 0
    low: int = 0
    options: tuple[Option, ...] = ()


@event("reading.taken")
class Read(Event):
    """On screen cards too, so that a game can be played again on paper."""

    only_words = True
    numbers: Numbers


@frozen(eq=False)
class Reading:
    """Put `due` among the stage's attachments, give `step` a script with no button, and call `take`."""

    stage: str
    step: str
    #: `marked`.
    title: str
    #: What staff are asked, on paper cards.
    figures: Callable[[Game], tuple[Figure, ...]]
    #: Goes on with the numbers, which are as secret as it keeps them.
    then: Callable[[Decision, Numbers], None]
    #: The same numbers from screen cards, unless it is only ever taken on paper.
    known: Callable[[Game], Numbers] = lambda _: ()

    @property
    def due(self) -> Attachment:
        return DUE.by(self)

    def __call__(self, game: Game, other: "Reading | None", _: None) -> "Reading | None":
        return self if step_of(game, self.stage) == self.step else other

    def take(self, decision: Decision) -> None:
        if on_paper(decision.game):
            flow.go(decision, self.step)
        else:
            self._go_on(decision, self.known(decision.game))

    def _go_on(self, decision: Decision, numbers: Numbers) -> None:
        decision.emit(Read(numbers))
        self.then(decision, numbers)

    def _entered(self, decision: Decision, answers: dict[str, Any]) -> None:
        decision.label = CARDS_READ()
        self._go_on(decision, tuple(map(int, answers.values())))


DUE: Hook[Reading | None, None] = Hook()


def reading_steps(part: Part) -> tuple[str, ...]:
    """Those that only a game on paper cards plays."""
    return tuple(attached.step for _, attached in part.attachments if isinstance(attached, Reading))


def likely_total(game: Game, planets: int = 1) -> int:
    shapes = game[Rules].card_shapes
    return planets * (sum(map(sum, shapes)) + 2 * game[Rules].extra_stickers) // len(shapes)


def likely_strength(game: Game) -> int:
    return likely_total(game) // len(game[Rules].strengths)


def as_answer(form: Form, numbers: Numbers) -> dict[str, int | str]:
    return {f.name: str(n) if isinstance(f.ask, Choice) else n for f, n in zip(form.fields, numbers, strict=True)}


class Readings(Part):
    name = "reading"
    serves = (OVERSEER, COORDINATOR)

    def prompts(self, game: Game, seat: str) -> Iterator[Prompt]:
        if on_paper(game) and (reading := DUE(game, None, None)):
            figures = reading.figures(game)
            asks = (Choice(f.options) if f.options else Number(f.low, HIGHEST) for f in figures)
            fields = tuple(Field(f"n{at}", figures[at].title, ask) for at, ask in enumerate(asks))
            form = Form(fields, tr("Enter", meaning="to record these numbers"))
            likely = as_answer(form, tuple(int(f.options[0].id) if f.options else f.likely for f in figures))
            count = game[CurrentStep].count
            yield Prompt(
                READ, count, tr(reading.title), form, reading._entered, place="cue", default=likely, fixable="reading"
            )

    def play(self, prompt: Prompt, view: BotView, dice: Dice) -> Any:
        """With no cards to read, a bot overseer makes up numbers that could be on them."""
        assert isinstance(prompt.ask, Form)

        def made_up(field: Field) -> Any:
            if not isinstance(field.ask, Number):
                return field.ask.sample(dice)
            likely = prompt.default[field.name]
            return min(HIGHEST, max(field.ask.low, likely + dice.between(-2 - likely // 8, 2 + likely // 8)))

        return {field.name: made_up(field) for field in prompt.ask.fields} if view.seat == OVERSEER else None
