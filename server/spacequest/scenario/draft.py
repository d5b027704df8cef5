"""One of the host's own scenarios while it is being edited. It may hold mistakes, and is saved after every change."""

from copy import deepcopy
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Literal, get_args

from attrs import frozen

from spacequest.engine import Refusal, marked, tr
from spacequest.scenario.form import FormField, inside
from spacequest.scenario.layers import Layer, Table, differences, flattened, merged, read_layers
from spacequest.scenario.load import Faulty, load_scenario, own_defaults, switched_on
from spacequest.scenario.mistakes import KeyPath, Mistake
from spacequest.scenario.running_order import combat_with
from spacequest.scenario.shapes import blank

GONE = marked("That part of the scenario has changed. Look again.")
OPENING: KeyPath = ("rules", "opening")


@frozen
class Change:
    path: tuple[Any, ...]
    #: "add" and "set" take the value: for a table, the new entry's name. "move" takes how many places.
    how: Literal["set", "reset", "add", "remove", "move"]
    value: Any = None


def unused(stem: str, taken: object) -> str:
    return next(name for n in count(1) if (name := f"{stem}{n}") not in repr(taken))


def _another(items: list[Any], kind: Any) -> Any:
    """Like the last one, but with a name and an id of its own."""
    item = deepcopy(items[-1]) if items and not isinstance(items[-1], str) else blank(kind)
    if isinstance(item, dict):
        fresh = {
            "id": unused("new-", items),
            "name": unused(tr("New", meaning="a name, followed by a number") + " ", items),
        }
        return {key: fresh.get(key, value) for key, value in item.items() if key != "twist"}
    return item


class Draft:
    def __init__(self, path: Path) -> None:
        layers, problems = read_layers(str(path))
        if problems:
            raise Refusal(problems[0])
        self.path = path
        self._bundled = [layer for layer in layers if layer.bundled]
        own = [layer for layer in layers if not layer.bundled]
        self.extends: str = own[0].extends
        self.own = flattened(own)

    def _layers(self) -> list[Layer]:
        chosen = [*self._bundled, Layer(None, self.own)]
        return [*own_defaults(switched_on(flattened(chosen))), *chosen]

    @property
    def values(self) -> Table:
        return switched_on(flattened(self._layers()))

    @property
    def usual(self) -> Table:
        return flattened(self._layers()[:-1])

    @cached_property
    def mistakes(self) -> tuple[Mistake, ...]:
        """Of the file as it is saved."""
        try:
            load_scenario(str(self.path))
        except Faulty as faulty:
            return tuple(faulty.mistakes)
        return ()

    def put(self, path: tuple[Any, ...], value: Any) -> None:
        """None takes the host's own value away."""
        table = deepcopy(self.values)
        parent: Any = table
        for key in path[:-1]:
            parent = parent[key] if isinstance(parent, list) else parent.setdefault(key, {})
        if value is not None:
            parent[path[-1]] = value
        elif isinstance(parent, list) or path[-1] in parent:
            del parent[path[-1]]
        own, modules = differences(table, self.usual, self.own), self.own.get("modules", {})
        # A module's table says that it is on, even when nothing in it differs.
        switches: Table = {name: is_on is not False and {} for name, is_on in modules.items()}
        self.own = merged({"modules": switches}, own) if switches else own

    def switch_module(self, name: str, on: bool) -> None:
        self.own = merged(self.own, {"modules": {name: on and {}}})
        self.put(("rules", "combat"), combat_with(self.values.get("modules", {})))

    def apply(self, change: Change, field: FormField, kind: Any) -> None:
        """`field` is the one that the change names, and `kind` its type."""
        path, value, now = field.path, change.value, inside(self.values, field.path)
        match change.how:
            case "set" if value is None and isinstance(path[-1], int):
                # An emptied box keeps its place in its row.
                self.put(path, "")
            case "set" if type(value) in (str, int, float, bool) or value is None:
                self.put(path, value)
            case "reset":
                self.put(path, inside(self.usual, path))
            case "add" if field.grows and field.control == "list":
                item = field.choices[0].value if field.choices else _another(now or [], get_args(kind)[0])
                self.put(path, [*(now or ()), item])
            case "add" if field.grows and isinstance(value, str) and value.strip() not in ("", *(now or ())):
                self.put((*path, value.strip()), _another([*(now or {}).values()], get_args(kind)[1]))
            case "remove" if field.loose:
                self.put(path, None)
            case "move" if field.loose and isinstance(path[-1], int) and value in (-1, 1):
                self.move(path[:-1], path[-1], value)
            case _:
                raise Refusal(tr(GONE))

    def move(self, path: KeyPath, index: int, by: int) -> None:
        items = list(inside(self.values, path))
        items.insert(max(0, index + by), items.pop(index))
        self.put(path, items)

    def change_opening(self, change: Change) -> str:
        """Add a step after the one named, move it or take it out; or bring back the usual ones.

        Returns the id of the step to show next.
        """
        steps, step = list(inside(self.values, OPENING)), str(change.path[-1])
        if change.how == "reset":
            usual = list(inside(self.usual, OPENING))
            for at, own in enumerate(steps):
                if own not in self.usual["script"]["opening"]:
                    usual.insert(usual.index(steps[at - 1]) + 1 if at and steps[at - 1] in usual else at, own)
            self.put(OPENING, usual)
        elif step not in steps:
            raise Refusal(tr(GONE))
        elif change.how == "add":
            steps.insert(steps.index(step) + 1, step := unused("step-", self.values["script"]["opening"]))
            self.put(OPENING, steps)
            self.put(("script", "opening", step), {"headline": tr("A new step")})
        elif change.how == "remove":
            if steps == [step]:
                raise Refusal(tr("The opening needs one step at least."))
            at = steps.index(step)
            del steps[at]
            self.put(OPENING, steps)
            step = steps[max(0, at - 1)]
        elif change.value in (-1, 1):
            self.move(OPENING, steps.index(step), change.value)
        for own in self.values["script"]["opening"].keys() - self.usual["script"]["opening"].keys():
            if own not in inside(self.values, OPENING):
                self.put(("script", "opening", own), None)
        return step
