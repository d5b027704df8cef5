"""Which line each key of a TOML file is on. tomllib does not say."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator

from spacequest.scenario.mistakes import KeyPath

# Every closing quote is optional, so that a broken file is still read in one pass.
_STRING = r'''"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?|"(?:[^"\\\n]|\\[^\n])*+"?'''
_LITERAL = r"""'''(?:[^']|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?"""
_TOKEN = re.compile(rf"""{_STRING}|{_LITERAL}|#[^\n]*|[\[\]{{}}=,.\n]|[^\s\[\]{{}}=,.#"']+""", re.DOTALL)
_DEEPEST = 20


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token[0] != "#":
            yield token, line
        line += token.count("\n")


def too_deep_at(text: str) -> int | None:
    """The line of a key with absurdly many dots, which would keep tomllib busy for minutes."""
    dots = 0
    for token, line in _tokens(text):
        dots = dots + 1 if token == "." else 0 if token in "=,\n" else dots
        if dots > _DEEPEST:
            return line
    return None


class _Walk:
    def __init__(self, text: str) -> None:
        self.tokens = [("\n", 0), *reversed(list(_tokens(text)))]
        self.lines: dict[KeyPath, int] = {}
        self.lengths: Counter[KeyPath] = Counter()

    def peek(self) -> str:
        return self.tokens[-1][0]

    def take(self) -> str:
        return self.tokens.pop()[0]

    def mark(self, place: KeyPath) -> KeyPath:
        self.lines.setdefault(place, self.tokens[-1][1])
        return place

    def key(self, place: KeyPath) -> KeyPath:
        while True:
            name = self.take()
            place = self.mark((*place, tomllib.loads(f"key = {name}")["key"] if name[0] in "\"'" else name))
            if self.take() != ".":
                return place
            if place in self.lengths:
                place = (*place, self.lengths[place] - 1)

    def value(self, place: KeyPath) -> None:
        opener, items = self.take(), 0
        if opener not in "[{":
            while self.peek() not in ",]}\n":
                self.take()
            return
        while self.peek() not in "]}":
            if self.peek() in ",\n":
                self.take()
            else:
                self.value(self.key(place) if opener == "{" else self.mark((*place, items)))
                items += 1
        self.take()

    def header(self) -> KeyPath:
        self.take()
        if self.peek() != "[":
            return self.key(())
        self.take()
        place = self.key(())
        self.lengths[place] += 1
        item = self.mark((*place, self.lengths[place] - 1))
        self.take()
        return item


def key_lines(text: str) -> dict[KeyPath, int]:
    """`text` must be valid TOML."""
    walk = _Walk(text)
    table: KeyPath = ()
    while walk.tokens:
        if walk.peek() == "\n":
            walk.take()
        elif walk.peek() == "[":
            table = walk.header()
        else:
            walk.value(walk.key(table))
    return walk.lines
