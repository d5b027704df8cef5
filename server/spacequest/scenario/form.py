"""The editor's forms, drawn from the settings classes. A field's label is its key, and its help is its comment."""

import inspect
import re
from collections.abc import Iterator, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from attrs import NOTHING, Factory, fields, frozen, has

from spacequest.engine import tr
from spacequest.engine.codec import SERVER_ONLY
from spacequest.engine.words import translated
from spacequest.scenario.mistakes import KeyPath, Mistake
from spacequest.scenario.script import MEDIA, media_key
from spacequest.settings import USUAL_BUTTON

Control = Literal[
    "text", "number", "switch", "choice", "colour", "picture", "clip", "track", "group", "list", "row", "table"
]

#: The meaning, in a catalogue, of the words that are made from keys.
LABEL = "name of a setting, step or placeholder"

_COMMENTED = re.compile(r"((?:^    #: .*\n)+)    (\w+):", re.MULTILINE)


@frozen
class FormChoice:
    value: Any
    label: str


@frozen
class FormField:
    """Those inside a group, list, row or table follow it, with longer paths."""

    path: tuple[Any, ...]
    label: str
    control: Control
    help: str = ""
    value: Any = None
    choices: tuple[FormChoice, ...] = ()
    limits: tuple[float, float] | None = None
    #: It may be left empty.
    optional: bool = False
    #: It differs from the bundled scenario's, and can go back.
    changed: bool = False
    #: Entries can be added to it.
    grows: bool = False
    #: It is an entry that can be taken out, or in a list moved.
    loose: bool = False
    mistakes: tuple[str, ...] = ()


#: A field with its type.
Described = tuple[FormField, Any]


def spaced(key: str) -> str:
    return re.sub("[-_]", " ", key)


def label_of(key: str | int) -> str:
    if isinstance(key, int):
        return str(key + 1)
    # A key with a capital is a name, such as a planet's.
    return translated(spaced(key).capitalize(), meaning=LABEL) if key.islower() else translated(key, meaning="scenario")


@cache
def comments_in(kind: type) -> dict[str, str]:
    sources = "".join(inspect.getsource(base) for base in reversed(kind.__mro__) if has(base))
    found = _COMMENTED.findall(sources)
    return {name: " ".join(comment.replace("#:", "").replace("`", "").split()) for comment, name in found}


def inside(table: Any, path: KeyPath) -> Any:
    """None where there is nothing."""
    for key in path:
        is_there = key in table if isinstance(table, dict) else isinstance(table, list) and key in range(len(table))
        table = table[key] if is_there else None
    return table


def without_none(kind: Any) -> Any:
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    return next(member for member in members if member is not NoneType)


@frozen
class Forms:
    #: The scenario as it stands, and as it would be without the host's changes.
    values: dict[str, Any]
    usual: dict[str, Any]
    mistakes: tuple[Mistake, ...]
    #: By key, for text that names something else in the game, such as a twist.
    choices: Mapping[str, tuple[FormChoice, ...]]

    def _entry(self, path: KeyPath, kind: Any, label: str, loose: bool, **about: Any) -> Iterator[Described]:
        return self._field(path, kind, label or label_of(path[-1]), "", None, {"loose": loose, **about})

    def of_keys(self, path: KeyPath, kind: type, *only: str) -> Iterator[Described]:
        """The fields of a table and those inside them."""
        # In a list, the first entry's help serves for all.
        comments = {} if path and isinstance(path[-1], int) and path[-1] else comments_in(kind)
        for field in fields(kind):
            if (
                field.metadata != SERVER_ONLY
                and field.name not in ("id", "kind")
                and field.name in (only or [field.name])
            ):
                default = None if field.default is NOTHING or isinstance(field.default, Factory) else field.default  # type: ignore[arg-type]
                default = tr(USUAL_BUTTON) if default == USUAL_BUTTON else default
                help = tr(comments.get(field.name, ""))
                yield from self._field(
                    (*path, field.name), field.type, label_of(field.name), help, default, field.metadata
                )

    def _field(
        self, path: KeyPath, declared: Any, label: str, help: str, default: Any, about: Mapping[str, Any]
    ) -> Iterator[Described]:
        kind = without_none(declared)
        value, usual = (default if (v := inside(t, path)) is None else v for t in (self.values, self.usual))
        value, usual = (list(v) if isinstance(v, tuple) else v for v in (value, usual))
        optional, args = kind is not declared, get_args(kind)
        control, choices = self._control(media_key(path), kind, optional)
        # A list of teams' ids has `metadata={"teams_or": (...)}`, with whatever else it may hold.
        if (others := about.get("teams_or")) is not None:
            choices = (*(FormChoice(other, label_of(other)) for other in others), *self.choices["team"])
            control = "choice" if kind is str else control
        nested = control in ("group", "list", "row", "table")
        grows = control == "table" or (control == "list" and args[-1] is ... and not about.get("fixed_length"))
        # What the host has added has no default to go back to.
        is_new = usual is None and not optional
        yield (
            FormField(
                path,
                label,
                control,
                help,
                None if nested else value,
                choices,
                about.get("range"),
                optional,
                value != usual and not is_new,
                grows,
                bool(about.get("loose")),
                tuple(mistake.words for mistake in self.mistakes if mistake.place == path),
            ),
            kind,
        )
        if control == "group":
            yield from self.of_keys(path, kind)
        elif control == "table":
            for key in value if isinstance(value, dict) else ():
                is_own = inside(self.usual, (*path, key)) is None
                yield from self._entry((*path, key), args[1], spaced(key).capitalize() if is_own else "", is_own)
        elif nested:
            for index, item in enumerate(value if isinstance(value, list) else ()):
                name = item.get("name") if isinstance(item, dict) else None
                item_kind = args[0] if args[-1] is ... else args[index % len(args)]
                yield from self._entry((*path, index), item_kind, name or "", grows, teams_or=others)

    def _control(self, key: str, kind: Any, optional: bool) -> tuple[Control, tuple[FormChoice, ...]]:
        origin, args = get_origin(kind), get_args(kind)
        unset = (FormChoice(None, tr("As usual")),) if optional else ()
        if has(kind):
            return "group", ()
        if origin is dict:
            return "table", ()
        if origin is tuple:
            return "row" if args[0] in (int, float) else "list", ()
        if origin is Literal:
            return "choice", (
                *unset,
                *(FormChoice(value, label_of(str(value)) or tr("None", meaning="nothing is chosen")) for value in args),
            )
        if kind is bool:
            return (
                ("choice", (*unset, FormChoice(True, tr("Yes")), FormChoice(False, tr("No"))))
                if optional
                else ("switch", ())
            )
        if kind is not str:
            return "number", ()
        if key in self.choices:
            return "choice", self.choices[key]
        own: dict[str, Control] = {"colour": "colour", "clip": "clip", "track": "track"}
        return own.get(key, "picture" if key in MEDIA else "text"), ()
