"""From a scenario's name or file to a resolved Scenario."""

import tomllib
from pathlib import Path
from typing import Any

from cattrs import BaseValidationError, transform_error

import spacequest.twists  # noqa: F401
from spacequest.engine.codec import typed
from spacequest.engine.refusal import Refusal
from spacequest.files import SCENARIOS
from spacequest.rules.scenario import Scenario

Table = dict[str, Any]

BASE = "classic"


def bundled() -> list[str]:
    return sorted(path.stem for path in SCENARIOS.glob("*.toml"))


def merged(base: Table, changes: Table) -> Table:
    """Tables merge; anything else replaces what it inherits."""
    return base | {
        key: merged(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in changes.items()
    }


def _read(name: str, beside: Path = Path()) -> Table:
    path = SCENARIOS / f"{name}.toml" if name in bundled() else beside / name
    table = tomllib.loads(path.read_text("utf-8-sig"))
    return table if name == BASE else merged(_read(table.pop("extends", BASE), path.parent), table)


def _with_defaults(table: Table) -> Table:
    """A twist or module takes its numbers and lines from the bundled scenario of its own name."""
    for name in {turn.get("twist") for turn in table["turns"]}.union(table.get("modules", ())) & set(bundled()):
        own = _read(name)
        defaults = {
            group: {name: own[group][name]} for group in ("twists", "modules", "script") if name in own.get(group, ())
        }
        table = merged(defaults, table)
    return table


def load_scenario(name: str, changes: Table | None = None) -> Scenario:
    """`name` is a bundled scenario or a file; `changes` are merged over it. Raises Refusal."""
    try:
        return typed(_with_defaults(merged(_read(name), changes or {})), Scenario)
    except (OSError, ValueError) as error:
        raise Refusal(f"{name}: {error}") from error
    except BaseValidationError as error:
        raise Refusal("\n".join(f"{name}: {mistake}" for mistake in transform_error(error))) from error
