"""Fitting plain data to an attrs class, noting every misfit and patching over it so that checking can go on."""

from math import isfinite
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from attrs import NOTHING, fields, has

from spacequest.engine import marked, tr
from spacequest.engine.codec import SERVER_ONLY
from spacequest.scenario.mistakes import (
    MOST_MISTAKES,
    TOP_KEYS,
    KeyPath,
    Mistake,
    misplaced,
    nearest,
    quoted,
    spelt,
    suggestion,
    unknown,
)

LARGEST_NUMBER = 1_000_000
LONGEST_LIST = 1000
LONGEST_TEXT = 2000

_WANTED = {
    int: marked("{key} should be a whole number, without quotes, such as 5."),
    float: marked("{key} should be a number, without quotes, such as 7.5."),
    str: marked("{key} should be text in straight quotes."),
    bool: marked("{key} should be true or false, without quotes."),
    tuple: marked("{key} should be a list in [square brackets]."),
    dict: marked("{key} should be a table of keys and values."),
}
_ACCEPTED: dict[Any, tuple[type, ...]] = {float: (int, float), tuple: (list, tuple)}


def blank(kind: Any) -> Any:
    origin, args = get_origin(kind), get_args(kind)
    if has(kind):
        return {field.name: blank(field.type) for field in fields(kind) if field.default is NOTHING}
    if origin is Literal:
        return args[0]
    if origin in (Union, UnionType):
        return blank(args[0])
    if origin is tuple and args[-1] is not ...:
        return [blank(item) for item in args]
    return None if kind is Any else (origin or kind)()


def renamed(table: dict[str, Any], kind: Any) -> dict[str, Any]:
    """A setting declared with `field(metadata={"was": OLD_KEY})` is still read by that key, in files and saves."""
    now = {field.metadata["was"]: field.name for field in fields(kind) if "was" in field.metadata}
    return {now.get(key, key): table[key] for key in sorted(table, key=now.__contains__)}


def _name(place: KeyPath) -> str:
    if isinstance(place[-1], str):
        return quoted(place[-1])
    return tr("Item {number} of {key}", number=place[-1] + 1, key=spelt(place[:-1]))


class Fitting:
    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []
        #: Where a blank stands in. Whatever else seems wrong there is only an echo.
        self.patched: set[KeyPath] = set()

    def is_echo(self, place: KeyPath) -> bool:
        return any(place[:length] in self.patched for length in range(1, len(place) + 1))

    def fit(self, value: Any, kind: Any, place: KeyPath) -> Any:
        origin, args = get_origin(kind), get_args(kind)
        if kind is Any or (value is None and NoneType in args):
            return value
        if origin in (Union, UnionType):
            matching = (member for member in args if type(value) is (get_origin(member) or member))
            return self.fit(value, next(matching, args[0]), place)
        if origin is Literal:
            if value in args:
                return value
            hint = suggestion(value if isinstance(value, str) else "", map(str, args))
            words = marked("{key} cannot be {value}.") if isinstance(value, str) else marked("{key} cannot be that.")
            return self._patch(kind, place, f"{tr(words, key=_name(place), value=quoted(str(value)))} {hint}")
        basic = dict if has(kind) else origin or kind
        if type(value) not in _ACCEPTED.get(basic, (basic,)):
            return self._patch(kind, place, self._wanted(basic, args, place))
        if basic in (int, float) and not (abs(value) <= LARGEST_NUMBER and isfinite(value)):
            return self._patch(kind, place, tr("{key} is far too big. Use a smaller number.", key=_name(place)))
        if basic is str and len(value) > LONGEST_TEXT:
            words = tr("{key} is over {most} characters. Shorten it.", key=_name(place), most=LONGEST_TEXT)
            return self._patch(kind, place, words)
        if basic in (tuple, dict) and not has(kind) and len(value) > LONGEST_LIST:
            words = tr("{key} has {given} entries, which is far too many.", key=_name(place), given=len(value))
            return self._patch(kind, place, words)
        if has(kind):
            return self._fit_table(renamed(value, kind), kind, place)
        if basic is dict:
            own = self._without_strays(value, get_origin(args[1]) or args[1], place) if len(place) == 1 else value
            return {key: self.fit(item, args[1], (*place, key)) for key, item in own.items()}
        return self._fit_list(value, kind, place) if basic is tuple else value

    @staticmethod
    def _wanted(basic: type, args: tuple[Any, ...], place: KeyPath) -> str:
        if basic is tuple and has(args[0]):
            words = marked("{key} should be a list of tables, each under its own {heading} with double brackets.")
            return tr(words, key=_name(place), heading=f"[[{spelt(place)}]]")
        return tr(_WANTED[basic], key=_name(place))

    def _without_strays(self, table: dict[str, Any], wanted: type, place: KeyPath) -> dict[str, Any]:
        strays = [key for key in TOP_KEYS if key in table and type(table[key]) is not wanted]
        self.mistakes += (misplaced((*place, key)) for key in strays)
        return {key: item for key, item in table.items() if key not in strays}

    def _fit_list(self, items: list[Any], kind: Any, place: KeyPath) -> Any:
        args = get_args(kind)
        kinds = (args[0],) * len(items) if args[-1] is ... else args
        if len(kinds) != len(items):
            words = marked("{key} should have {wanted} entries, not {given}.")
            return self._patch(kind, place, tr(words, key=_name(place), wanted=len(kinds), given=len(items)))
        return [self.fit(item, kinds[index], (*place, index)) for index, item in enumerate(items)]

    def _fit_table(self, table: dict[str, Any], kind: Any, place: KeyPath) -> dict[str, Any]:
        known = {field.name: field for field in fields(kind) if field.metadata != SERVER_ONLY}
        fitted = {key: self.fit(value, known[key].type, (*place, key)) for key, value in table.items() if key in known}
        explained = set()
        for key in table:
            if key in known or len(self.mistakes) > MOST_MISTAKES:
                continue
            names = [*known] if place else TOP_KEYS
            if key in TOP_KEYS and not nearest(key, names):
                self.mistakes.append(misplaced((*place, key)))
            else:
                explained.add(nearest(key, names))
                self.mistakes.append(unknown((*place, key), marked("There is no key called {name} here."), key, names))
        for name, field in known.items():
            if name not in fitted and field.default is NOTHING:
                words = "" if name in explained else tr("{key} is missing. Add a line for it.", key=quoted(name))
                fitted[name] = self._patch(field.type, (*place, name), words)
        return fitted

    def _patch(self, kind: Any, place: KeyPath, words: str) -> Any:
        if words and not self.is_echo(place):
            self.mistakes.append(Mistake(place, words))
        self.patched.add(place)
        return blank(kind)
