"""How a bot bargains, and how often it keeps its word."""

from typing import Any

from spacequest.engine import BotView, Dice, Prompt
from spacequest.engine.asks import Choice, Form
from spacequest.rules.invasions.stage import ORDER
from spacequest.twists.deals.offers import ACCEPT, DECLINE, OFFER
from spacequest.twists.deals.terms import Term, TermKind
from spacequest.twists.deals.views import deal_book

#: The chance of an offer, each time that a bot looks at its screen.
TALKATIVE = 0.007
TREACHEROUS = 0.3
#: What it gives and what it asks for.
BARGAINS: tuple[tuple[TermKind, TermKind], ...] = (
    ("peace", "nothing"),
    ("secret-peace", "nothing"),
    ("stickers", "peace"),
    ("secret-peace", "stickers"),
    ("stickers", "planet"),
    ("planet", "planet"),
)
#: In stickers. A bot cannot see the card of a planet on offer.
PLANET_PRICE, PEACE_PRICE = 14, 2


def _value(term: Term) -> int:
    return {"stickers": term.number, "planet": PLANET_PRICE, "nothing": 0}.get(term.kind, PEACE_PRICE)


def _propose(form: Form, dice: Dice) -> dict[str, str] | None:
    others, ours, theirs = (field.ask.options for field in form.fields if isinstance(field.ask, Choice))
    other, (give, get) = dice.pick(others).id, dice.pick(BARGAINS)
    fair = [
        {"other": other, "gives": given.id, "gets": asked.id}
        for given in ours
        if given.id.startswith(give)
        for asked in theirs
        if asked.id.startswith(get) and asked.team in ("", other)
        if abs(_value(Term.of(given.id)) - _value(Term.of(asked.id))) <= PEACE_PRICE
    ]
    return dice.pick(fair) if fair else None


def play(prompt: Prompt, view: BotView, dice: Dice) -> Any:
    if prompt.key == OFFER and dice.chance(TALKATIVE):
        assert isinstance(prompt.ask, Form)
        return _propose(prompt.ask, dice)
    if not prompt.wanted:
        return None
    assert isinstance(prompt.ask, Choice)
    deal = next(offer.deal for offer in view(deal_book).offers if prompt.key.endswith(f"/{offer.deal.team}"))
    worth_it = _value(deal.gives) + dice.between(-1, 3) >= _value(deal.gets)
    return ACCEPT if worth_it and prompt.ask.options[0].id == ACCEPT else DECLINE


def advise(prompt: Prompt, answer: Any, dice: Dice) -> Any:
    if prompt.key != ORDER:
        return answer
    assert isinstance(prompt.ask, Choice)
    if not prompt.ask.option(answer).warning or dice.chance(TREACHEROUS):
        return answer
    *invasions, peace = (option for option in prompt.ask.options if not option.warning)
    return dice.pick(invasions or [peace]).id
