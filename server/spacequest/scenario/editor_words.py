"""The editor's labels and help, which are made from keys and comments, for `make words` to gather."""

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from attrs import fields, has

from spacequest.engine.codec import SERVER_ONLY
from spacequest.engine.parts import PARTS
from spacequest.scenario.form import LABEL, comments_in, spaced
from spacequest.scenario.layers import BASE, bundled, stock
from spacequest.scenario.script import SOUNDS
from spacequest.settings import CAST_PLACEHOLDERS, Scenario
from spacequest.stages.conditions import FORESEEN, public_conditions
from spacequest.stages.cues import COMMON_PLACEHOLDERS, TEAM_PLACEHOLDERS
from spacequest.stages.flow import all_recipes

#: The English, its meaning, and a note for the translator.
Entry = tuple[str, str, str]


def _labels(note: str, *keys: object) -> Iterator[Entry]:
    return ((spaced(key).capitalize(), LABEL, note) for key in keys if isinstance(key, str) and key.islower())


def _in_type(kind: Any, place: str) -> Iterator[Entry]:
    if get_origin(kind) is Literal:
        yield from _labels(f"A choice for {place}", *get_args(kind))
    elif has(kind):
        for field in fields(kind):
            if field.metadata != SERVER_ONLY and field.name not in ("id", "kind"):
                within, help = f"{place}.{field.name}", comments_in(kind).get(field.name)
                yield from _labels(within, field.name, *field.metadata.get("teams_or", ()))
                yield from [(help, "", f"Help for {within}")] if help else ()
                yield from _in_type(field.type, within)
    else:
        for inner in get_args(kind):
            yield from _in_type(inner, place)


def _in_table(table: Any, place: str) -> Iterator[Entry]:
    """Its keys name the steps of the story, and the entries of tables such as ships."""
    for key, inner in table.items() if isinstance(table, dict) else ():
        yield from _labels(f"{place}.{key}", key)
        yield from _in_table(inner, f"{place}.{key}")


def editor_words() -> Iterator[Entry]:
    yield from _in_type(Scenario, "scenario")
    for name, member in (*sorted(PARTS.items()), *all_recipes().items()):
        yield from _in_type(getattr(member, "settings", None), name)
    for name in bundled():
        yield from _in_table(stock(name)[-1].table, name)
    yield from _labels("A sound", *SOUNDS)
    always = (*stock(BASE)[0].table["names"], "game", *CAST_PLACEHOLDERS, *COMMON_PLACEHOLDERS, *TEAM_PLACEHOLDERS)
    by_stage = {name: getattr(member, "placeholders", ()) for name, member in sorted(PARTS.items())}
    for stage, names in {"any": always, **by_stage}.items():
        yield from _labels(f"A placeholder in {stage} lines", *names)
    yield from _labels("A condition in a line", *sorted((*public_conditions(), *FORESEEN)))
