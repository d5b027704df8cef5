"""Finding the parts of the game. Whatever plays, loads or checks a game calls `load_parts` first."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType

from spacequest.engine import Part
from spacequest.engine.parts import PARTS

PART_FOLDERS = ("stages", "rules", "hall", "twists")
#: Parts take turns in this order: at reactions, at hooks, within a turn, and for a bot's attention.
FIRST = ("table", "opening", "stickers", "invasions", "station", "goals", "solo-campaign")
#: After every part that is not listed. Salvage follows the twist that shuts the Station, and a finale follows both.
#: A bot overseer moves on only when it has nothing else to do, and the choices add to what each stage says of itself.
LAST = (
    "alien-fleet",
    "asteroid",
    "crystal-rush",
    "fleet-battle",
    "fleet-campaign",
    "salvage",
    "fidler",
    "cue",
    "choices",
)


def modules_in(*folders: str) -> Iterator[ModuleType]:
    for folder in folders:
        package = import_module(f"spacequest.{folder}")
        for found in walk_packages(package.__path__, f"{package.__name__}."):
            yield import_module(found.name)


def load_parts() -> None:
    found: dict[str, type[Part]] = {}
    for module in modules_in(*PART_FOLDERS):
        for kind in vars(module).values():
            is_part = isinstance(kind, type) and issubclass(kind, Part) and "name" in vars(kind)
            if is_part and found.setdefault(kind.name, kind) is not kind:
                raise ValueError(f"two parts are named {kind.name}")
    for name in (*FIRST, *sorted(found.keys() - {*FIRST, *LAST}), *LAST):
        PARTS.setdefault(name, found[name]())
