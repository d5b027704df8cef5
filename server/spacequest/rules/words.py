"""Small pieces of English, and filling a scenario's lines."""

import re
from collections.abc import Iterable, Mapping

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def fill(line: str, facts: Mapping[str, object]) -> str:
    """Not str.format, which would let a scenario reach into objects."""
    return PLACEHOLDER.sub(lambda found: str(facts.get(found[1], "")), line) if "{" in line else line


def listed(names: Iterable[str]) -> str:
    *most, last = [*names] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
