"""The scenario in a saved game, made to fit today's settings and script whichever version saved it."""

from typing import Any, get_args, get_origin

from attrs import NOTHING, fields, has

from spacequest.engine.parts import PARTS
from spacequest.scenario.layers import BASE, Table, bundled, flattened, stock
from spacequest.scenario.shapes import renamed
from spacequest.settings import Scenario
from spacequest.stages.flow import all_recipes


def _fitted(saved: Any, usual: Any, kind: Any) -> Any:
    """A setting that has since been added takes its usual value, and one that has gone is dropped."""
    if get_origin(kind) is dict:
        return {key: _fitted(item, (usual or {}).get(key), get_args(kind)[1]) for key, item in saved.items()}
    if not has(kind):
        return saved
    saved, usual = renamed(saved, kind), usual or {}
    return {
        field.name: _fitted(saved[field.name], usual.get(field.name), field.type)
        if field.name in saved
        else usual[field.name]
        for field in fields(kind)
        if field.name in saved or field.default is NOTHING
    }


def _usual(name: str) -> Table:
    return flattened(stock(name if name in bundled() else BASE))


def completed(saved: Table) -> Table:
    scenario: Table = _fitted(saved, _usual(BASE), Scenario)
    scenario["names"] = _usual(BASE)["names"] | scenario["names"]
    for group in ("twists", "modules"):
        for name, table in scenario.get(group, {}).items():
            kind = PARTS[name].settings if name in PARTS else all_recipes()[table["kind"]].settings
            scenario[group][name] = _fitted(table, _usual(name).get(group, {}).get(name), kind)
    ready_written = {name: table for name, table in _usual(BASE)["twists"].items() if "kind" in table}
    scenario["twists"] = ready_written | scenario.get("twists", {})
    for stage, steps in (_usual(BASE)["script"] | scenario["script"]).items():
        usual = _usual(stage)["script"].get(stage, {})
        # A game saved before there was music takes the usual moods.
        scored = {step: {"music": usual.get(step, {}).get("music")} | words for step, words in steps.items()}
        scenario["script"][stage] = usual | scored
    return scenario
