"""Which values of a bundled scenario are words. A host's own files are never translated."""

import re
from collections.abc import Callable
from typing import Any

from spacequest.engine.words import PLACEHOLDER
from spacequest.scenario.mistakes import KeyPath

#: Anything else is an id, a choice or a colour.
_WORDS = re.compile(r"[A-Z]|[a-z][ .!?]| [a-z]")


def reworded(value: Any, reword: Callable[[str, str, KeyPath], str], place: KeyPath = ()) -> Any:
    """`reword` is given the English, its meaning and its place. Names get a meaning, since many are everyday words."""
    if isinstance(value, dict):
        return {key: reworded(item, reword, (*place, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [reworded(item, reword, (*place, index)) for index, item in enumerate(value)]
    if isinstance(value, str) and ("builds" in place[-2:-1] or _WORDS.search(PLACEHOLDER.sub("", value))):
        return reword(value, "" if place[0] == "script" else "scenario", place)
    return value
