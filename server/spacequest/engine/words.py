"""Translated sentences, phrases and typed text. A saved game holds the facts of a phrase, never its sentence."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from attrs import frozen

from spacequest.engine.language import MEANING, spoken

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
PRONOUNS = ("he", "she", "they")

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
#: Letters, signs and sums that a right-to-left sentence would reorder.
_LEFT_TO_RIGHT = re.compile(r"[^\W\d\u0590-\u08ff\ufb1d-\ufefc]|[-+−–×/=] ?\d")
_LETTER = re.compile(r"[^\W\d]")


class Typed(str):
    """Written by a person during play. It may name a child, so it can be erased, and stays out of exports."""

    __slots__ = ()


class Words(str):
    """A phrase with its facts filled in. Only the phrase's name and the facts are saved."""

    phrase: str
    facts: Mapping[str, object]


@lru_cache(maxsize=4096)
def _parsed(line: str) -> tuple[list[str], str]:
    """Its words and placeholders by turns, and the direction of the words if there are any."""
    pieces = PLACEHOLDER.split(line)
    words = "".join(pieces[::2])
    return pieces, "rtl" if _RIGHT_TO_LEFT.search(words) else "ltr" if _LETTER.search(words) else ""


def _chosen(placeholder: str, facts: Mapping[str, object]) -> str:
    """`{keeper|he is|she is|they are}` goes by a pronoun, and `{places|one team|# teams}` by a number."""
    name, *forms = placeholder.split("|")
    fact, pronoun = facts.get(name), facts.get(f"{name}_pronoun")
    form = PRONOUNS.index(pronoun) if pronoun in PRONOUNS else 0
    if isinstance(fact, int | float):
        form = int(fact != 1) if len(forms) == 2 else spoken().form_for(fact)
    return forms[min(form, len(forms) - 1)].replace("#", str(fact))


def fill(line: str, facts: Mapping[str, object]) -> str:
    """Not str.format, which would let a scenario reach into objects.

    A tuple or list is shown as a list. A fact that runs the other way is isolated, so that it reorders nothing else.
    """
    if "{" not in line:
        return line
    parsed, direction = _parsed(line)
    pieces, mark = parsed.copy(), ""
    backwards = (direction or spoken().direction) == "rtl"
    for at in range(1, len(pieces), 2):
        name = pieces[at]
        fact = _chosen(name, facts) if "|" in name else facts.get(name, "")
        pieces[at] = shown = listed(fact) if isinstance(fact, tuple | list) else str(fact)
        against = _LEFT_TO_RIGHT.search(shown) if backwards else not shown.isascii() and _RIGHT_TO_LEFT.search(shown)
        if against and len(line) > len(name) + 2:
            # The mark tells dir="auto" which way the sentence runs, even if it begins with the fact.
            pieces[at], mark = f"\u2068{shown}\u2069", "\u200f" if backwards else "\u200e"
    return mark + "".join(pieces)


def translated(text: str, plural: str = "", count: object = 1, meaning: str = "") -> str:
    """With its placeholders still in it."""
    language = spoken()
    if forms := language.translations.get(meaning + MEANING + text if meaning else text):
        return forms[language.form_for(count) if len(forms) > 1 and isinstance(count, int | float) else 0]
    return plural if plural and count != 1 else text


def tr(text: str, plural: str = "", /, *, meaning: str = "", **facts: object) -> str:
    """A whole sentence or label in the language being spoken. `plural` is for a fact `count` that is not 1.

    `meaning` tells a translator which sense of a short word is meant.
    """
    line = translated(text, plural, facts.get("count"), meaning)
    return fill(line, facts) if facts or "|" in line else line


def marked(text: str) -> str:
    """For English that is written before any language is known, as in a constant. Give it to `tr` when it is shown."""
    return text


def listed(names: Iterable[object], either: bool = False) -> str:
    *most, last = [*map(str, names)] or [""]
    if not most:
        return last
    start, *middle = most
    for name in middle:
        start = tr("{earlier}, {next}", meaning="list", earlier=start, next=name)
    return tr("{most} or {last}", most=start, last=last) if either else tr("{most} and {last}", most=start, last=last)


PHRASES: dict[str, "Phrase"] = {}


@frozen
class Phrase:
    """A whole sentence or label, under a name that never changes. Rewording it rewords old saves too."""

    name: str
    text: str
    #: In place of `text` when the fact `count` is not 1.
    plural: str = ""

    def __attrs_post_init__(self) -> None:
        if PHRASES.setdefault(self.name, self) != self:
            raise ValueError(f"two phrases are named {self.name}")

    def __call__(self, **facts: object) -> Words:
        """A fact is a number, a name, another phrase's words, or a tuple of names to be listed."""
        words = Words(fill(translated(self.text, self.plural, facts.get("count")), facts))
        words.phrase, words.facts = self.name, facts
        return words
