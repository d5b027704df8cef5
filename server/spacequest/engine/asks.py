"""The kinds of question. One description draws the widget, checks the answer and gives bots a legal one."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Literal

from attrs import evolve, field, frozen

from spacequest.engine.codec import SERVER_ONLY
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.words import Typed, marked, tr

#: (slot, row, how many), sorted.
Cells = tuple[tuple[int, int, int], ...]
Verb = Literal["place", "pay", "give", "bid"]

GARBLED = marked("That answer did not make sense. Please try again.")


def cells(counts: Counter[tuple[int, int]]) -> Cells:
    return tuple((slot, row, count) for (slot, row), count in sorted(counts.items()) if count)


def count_of(spread: Cells) -> int:
    return sum(count for _, _, count in spread)


@frozen
class Limit:
    """In a form, the `low` and `high` that a later field has once an option is picked."""

    field: str
    low: int
    high: int


@frozen
class Option:
    id: str
    label: str
    detail: str = ""
    team: str = ""
    planet: int | None = None
    #: A second planet to light up, such as where an attack comes from.
    origin: int | None = None
    icon: str = ""
    #: A price or a score, shown beside the label.
    amount: int | None = None
    #: What the button says once this option is picked.
    confirm: str = ""
    #: Once it is picked, the screen says this and asks again before it sends.
    warning: str = ""
    #: Drawn apart from the list, as a way out.
    quiet: bool = False
    #: In a basket, the most that may be taken.
    most: int | None = None
    #: In a basket, how many of the options without this it makes room for. The widget asks for at least one with it.
    carries: int | None = None
    limits: tuple[Limit, ...] = ()


@frozen
class Confirm:
    """Answered with true."""

    label: str
    kind: Literal["confirm"] = "confirm"

    def check(self, value: Any) -> bool:
        if value is not True:
            raise Refusal(tr(GARBLED))
        return True

    def sample(self, dice: Dice) -> bool:
        return True


@frozen
class Choice:
    """Answered with an option's id."""

    options: tuple[Option, ...]
    #: One tap answers, with no button to confirm.
    instant: bool = False
    kind: Literal["choice"] = "choice"

    def option(self, value: Any) -> Option:
        for option in self.options:
            if option.id == value:
                return option
        raise Refusal(tr("That is not one of the choices now. Please pick again."))

    def check(self, value: Any) -> str:
        return self.option(value).id

    def sample(self, dice: Dice) -> str:
        return dice.pick(self.options).id


@frozen
class Number:
    """Answered with a whole number. A preset's `amount` is one tap away."""

    low: int
    high: int
    presets: tuple[Option, ...] = ()
    kind: Literal["number"] = "number"

    def check(self, value: Any) -> int:
        if type(value) is not int or not self.low <= value <= self.high:
            raise Refusal(tr("Pick a whole number from {low} to {high}.", low=self.low, high=self.high))
        return value

    def sample(self, dice: Dice) -> int:
        return dice.between(self.low, self.high)


@frozen
class Text:
    """Answered with one line of text. Presets save typing."""

    longest: int
    presets: tuple[str, ...] = ()
    required: bool = True
    kind: Literal["text"] = "text"

    def check(self, value: Any) -> str:
        if not isinstance(value, str):
            raise Refusal(tr(GARBLED))
        line = " ".join(value.split())
        if self.required and not line:
            raise Refusal(tr("Write a few words first."))
        if len(line) > self.longest:
            raise Refusal(tr("That is too long. Use at most {most} characters.", most=self.longest))
        return line if not line or line in self.presets else Typed(line)

    def sample(self, dice: Dice) -> str:
        return dice.pick(self.presets) if self.presets else tr("Bot {number}", number=dice.roll(99))[: self.longest]


@frozen
class Slot:
    """A card in a spread."""

    id: int
    rows: tuple[int, ...]
    #: When taking, the most this card can spare.
    spare: int = 0


@frozen
class Spread:
    """Stickers put on cards or taken off them. Answered with a list of [slot, row, how many]."""

    slots: tuple[Slot, ...]
    low: int
    high: int
    taking: bool = False
    #: What its button offers to do with them.
    verb: Verb = "place"
    #: A sensible order to fill (slot, row) in: the widget's "choose for us" takes as many as it needs from the front.
    suggested: tuple[tuple[int, int], ...] = ()
    #: The refusal, `marked`, for taking more than a card can spare.
    why_no_more: str = field(default=marked("That card cannot spare so many."), metadata=SERVER_ONLY)
    kind: Literal["spread"] = "spread"

    def check(self, value: Any) -> Cells:
        if not isinstance(value, list | tuple):
            raise Refusal(tr(GARBLED))
        slots = {slot.id: slot for slot in self.slots}
        counts: Counter[tuple[int, int]] = Counter()
        for cell in value:
            if not isinstance(cell, list | tuple) or [type(number) for number in cell] != [int, int, int]:
                raise Refusal(tr(GARBLED))
            slot, row, count = cell
            if slot not in slots:
                raise Refusal(tr("That card cannot be changed right now. Please pick again."))
            if not 0 <= row < len(slots[slot].rows) or count < 1:
                raise Refusal(tr(GARBLED))
            counts[slot, row] += count
        if not self.low <= counts.total() <= self.high:
            if self.low == self.high:
                raise Refusal(tr("Pick exactly {count} sticker.", "Pick exactly {count} stickers.", count=self.low))
            raise Refusal(tr("Pick from {low} to {high} stickers.", low=self.low, high=self.high))
        if self.taking:
            for (slot, row), count in counts.items():
                if count > slots[slot].rows[row]:
                    raise Refusal(tr("You do not have that many stickers there."))
                if sum(taken for (other, _), taken in counts.items() if other == slot) > slots[slot].spare:
                    raise Refusal(tr(self.why_no_more))
        return cells(counts)

    def sample(self, dice: Dice, count: int | None = None) -> Cells:
        count = dice.between(self.low, self.high) if count is None else count
        if not self.taking:
            return cells(
                Counter((s.id, dice.roll(len(s.rows)) - 1) for s in (dice.pick(self.slots) for _ in range(count)))
            )
        loose = [
            cell
            for slot in self.slots
            for cell in dice.shuffled((slot.id, row) for row, held in enumerate(slot.rows) for _ in range(held))[
                : slot.spare
            ]
        ]
        return cells(Counter(dice.shuffled(loose)[:count]))

    def suggestion(self, count: int) -> Cells:
        return cells(Counter(self.suggested[:count]))


@frozen
class Basket:
    """Several things within a budget, each costing its `amount`. Answered with a map from option id to how many."""

    options: tuple[Option, ...]
    budget: int
    label: str
    kind: Literal["basket"] = "basket"

    def check(self, value: Any) -> dict[str, int]:
        options = {option.id: option for option in self.options}
        if not isinstance(value, dict) or not all(k in options and type(n) is int and n >= 0 for k, n in value.items()):
            raise Refusal(tr(GARBLED))
        for name, count in value.items():
            if count > (most := self._most(options[name])):
                raise Refusal(tr("{item}: you can have at most {most}.", item=options[name].label, most=most))
        if sum((options[name].amount or 0) * count for name, count in value.items()) > self.budget:
            raise Refusal(tr("That costs too much. You have {budget} to spend.", budget=self.budget))
        return {name: value[name] for name in options if value.get(name)}

    def sample(self, dice: Dice) -> dict[str, int]:
        taken: Counter[str] = Counter()
        left = self.budget
        while fits := [o for o in self.options if (o.amount or 0) <= left and taken[o.id] < self._most(o)]:
            option = dice.pick(fits)
            taken[option.id] += 1
            left -= option.amount or 0
        return dict(taken)

    def _most(self, option: Option) -> int:
        return self.budget if option.most is None else option.most


Simple = Confirm | Choice | Number | Text | Spread | Basket


@frozen
class Field:
    name: str
    title: str
    ask: Simple


@frozen
class Form:
    """Several questions in order, sent together. Answered with a map from field name to answer."""

    fields: tuple[Field, ...]
    label: str
    kind: Literal["form"] = "form"

    def check(self, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict) or value.keys() != {step.name for step in self.fields}:
            raise Refusal(tr(GARBLED))
        return self._in_order(lambda name, ask: ask.check(value[name]))

    def sample(self, dice: Dice) -> dict[str, Any]:
        return self._in_order(lambda name, ask: ask.sample(dice))

    def _in_order(self, answer: Callable[[str, Simple], Any]) -> dict[str, Any]:
        asks: dict[str, Any] = {step.name: step.ask for step in self.fields}
        answers = {}
        for name, ask in asks.items():
            answers[name] = answer(name, ask)
            for limit in ask.option(answers[name]).limits if isinstance(ask, Choice) else ():
                asks[limit.field] = evolve(asks[limit.field], low=limit.low, high=limit.high)
        return answers


Ask = Confirm | Choice | Number | Text | Spread | Basket | Form
