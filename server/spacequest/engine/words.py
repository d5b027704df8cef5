"""Phrases, typed text and a scenario's lines. A saved game holds the facts of a phrase, never its sentence."""

import re
from collections.abc import Iterable, Mapping

from attrs import frozen


class Typed(str):
    """Written by a person during play. It may name a child, so it can be erased, and stays out of exports."""

    __slots__ = ()


class Words(str):
    """A phrase with its facts filled in. Only the phrase's name and the facts are saved."""

    phrase: str
    facts: Mapping[str, object]


def listed(names: Iterable[str]) -> str:
    *most, last = [*names] or [""]
    return f"{', '.join(most)} and {last}" if most else last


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
        """A fact is a number, a name, or a tuple of names to be listed."""
        text = self.plural if self.plural and facts["count"] != 1 else self.text
        shown = {key: listed(fact) if isinstance(fact, tuple | list) else fact for key, fact in facts.items()}
        words = Words(text.format_map(shown))
        words.phrase, words.facts = self.name, facts
        return words


PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def fill(line: str, facts: Mapping[str, object]) -> str:
    """Not str.format, which would let a scenario reach into objects."""
    return PLACEHOLDER.sub(lambda found: str(facts.get(found[1], "")), line) if "{" in line else line


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
