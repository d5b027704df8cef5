"""What is wrong with a scenario, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

from attrs import fields, frozen

from spacequest.engine import tr
from spacequest.engine.codec import SERVER_ONLY
from spacequest.settings import Scenario

#: Keys, and positions in lists, from the top of the scenario down to one value.
KeyPath = tuple[str | int, ...]

TOP_KEYS = ("extends", *(field.name for field in fields(Scenario) if field.metadata != SERVER_ONLY))
MOST_MISTAKES = 100
_LONGEST_QUOTE = 50
_MOST_LISTED = 12
#: Comparing two words is slow, and a file can define thousands.
_MOST_COMPARED = 200


@frozen
class Mistake:
    place: KeyPath
    #: What is wrong and the likely fix. They make sense without the place, which the set-up screen leaves out.
    words: str
    #: Harmless when it is merely inherited from a bundled scenario.
    only_if_own: bool = False


def spelt(place: KeyPath) -> str:
    """As `turns[3].twist`, counting from 1."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{_shortened(part)}" for part in place)
    return "".join(parts).removeprefix(".")


def _shortened(text: str) -> str:
    short = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
    # A file's words go to a terminal, which would obey any escape codes in them.
    return "".join(letter if letter.isprintable() or letter == "\u200d" else " " for letter in short)


def quoted(text: str) -> str:
    return f'"{_shortened(text)}"'


def misplaced(place: KeyPath) -> Mistake:
    """For one of `TOP_KEYS` that was typed below a table's heading, and so fell into that table."""
    key = quoted(str(place[-1]))
    return Mistake(place, tr("{key} belongs at the top of the file. Move it above the first [heading].", key=key))


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_fold = {name.casefold(): name for name in islice(known, _MOST_COMPARED)}
    close = get_close_matches(word[:_LONGEST_QUOTE].casefold(), by_fold, n=1, cutoff=0.7)
    return by_fold[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    names = list(dict.fromkeys(known))
    if meant := nearest(word, names):
        return tr("Did you mean {name}?", name=quoted(meant))
    if not names:
        return tr("Take it out.")
    some = ", ".join(map(quoted, names[:_MOST_LISTED]))
    if len(names) > _MOST_LISTED:
        return tr("Choose from {names}, …", names=some)
    return tr("Choose from {names}.", names=some)


def unknown(place: KeyPath, sentence: str, name: str, known: Iterable[str]) -> Mistake:
    """`sentence` is marked, and has a `{name}`."""
    return Mistake(place, f"{tr(sentence, name=quoted(name))} {suggestion(name, known)}")
