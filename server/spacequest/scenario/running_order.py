"""Checking a scenario's turns, and the twists and modules that play in them."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen
from cattrs import BaseValidationError, transform_error

from spacequest.engine.codec import typed
from spacequest.engine.parts import PARTS, Part
from spacequest.rules.flow import Twist
from spacequest.rules.scenario import Scenario
from spacequest.rules.schedule import MOST_TURNS
from spacequest.rules.words import counted
from spacequest.scenario.layers import BASE, bundled, flattened, stock
from spacequest.scenario.mistakes import Mistake, Place, quoted, suggestion
from spacequest.scenario.numbers import LONGEST_WAIT, counting, within
from spacequest.scenario.shapes import Fitting

LONGEST_TURN = 120
LARGEST_SETTING = 10_000


@frozen
class _NoSettings:
    pass


def parts_of_kind(kind: str) -> dict[str, Part]:
    return {name: member for name, member in PARTS.items() if member.kind == kind}


def combat_of(module: str) -> str:
    """The stage that plays invasions in the bundled scenario of this name."""
    return str(flattened(stock(module if module in bundled() else BASE))["rules"]["combat"])


def _unknown(place: Place, kind: str, name: str) -> Mistake:
    other = PARTS.get(name)
    if other and other.kind == "module":
        return Mistake(place, f"{quoted(name)} is a module, not a twist. Switch it on with [modules.{name}].")
    if other and other.kind == "twist":
        return Mistake(place, f"{quoted(name)} is a twist, not a module. Give a turn twist = {quoted(name)}.")
    return Mistake(place, f"There is no {kind} called {quoted(name)}. {suggestion(name, parts_of_kind(kind))}")


def _turns(scenario: Scenario) -> Iterator[Mistake]:
    turns = scenario.turns
    yield from counting(("turns",), "turns", turns, 1, MOST_TURNS)
    taken: dict[int, Twist] = {}
    for number, turn in enumerate(turns, 1):
        place, twist = ("turns", number - 1, "twist"), PARTS.get(turn.twist)
        if not 0 < turn.minutes <= LONGEST_TURN:
            words = f"Turn {number} must last more than 0 minutes and at most {LONGEST_TURN}, not {turn.minutes}."
            yield Mistake(("turns", number - 1, "minutes"), words)
        if not isinstance(twist, Twist):
            if turn.twist:
                yield _unknown(place, "twist", turn.twist)
            continue
        name, plays = quoted(twist.name), [number + later for later in twist.plays_in]
        if twist in taken.values():
            yield Mistake(place, f"Turn {number} has {name} again, and a twist plays only once. Take one out.")
            continue
        if (short := max(plays) - len(turns)) > 0:
            fix = f"Move it earlier, or add {counted(short, 'turn')}."
            yield Mistake(place, f"{name} needs turn {max(plays)} to finish in, but the last is {len(turns)}. {fix}")
        for shared in taken.keys() & plays:
            yield Mistake(place, f"{quoted(taken[shared].name)} and {name} both need turn {shared}. Move one of them.")
        if twist.is_finale and max(plays) < len(turns):
            yield Mistake(place, f"{name} ends the game, so turn {max(plays) + 1} is never played. Move it to the end.")
        taken |= dict.fromkeys(plays, twist)


def _combat(scenario: Scenario) -> Iterator[Mistake]:
    place, combat = ("rules", "combat"), scenario.rules.combat
    modules = [name for name in parts_of_kind("module") if name in scenario.modules or name == combat]
    fighters = [name for name in modules if combat_of(name) == name]
    if combat in fighters and combat not in scenario.modules:
        yield Mistake(place, f"{quoted(combat)} is not switched on. Add [modules.{combat}].")
    elif fighters and combat not in fighters:
        words = f"{quoted(fighters[0])} takes the place of invasions. Set combat = {quoted(fighters[0])} in [rules]."
        yield Mistake(("modules", fighters[0]), words)
    elif not fighters and combat != combat_of(BASE):
        known = map(combat_of, (BASE, *parts_of_kind("module")))
        yield Mistake(place, f"{quoted(combat)} is not a way to fight. {suggestion(combat, known)}")


def _ranges(place: Place, table: dict[str, Any]) -> Iterator[Mistake]:
    """What holds for every twist and module. A settings class adds its own rules in a `mistakes` method."""
    for key, value in table.items():
        if type(value) not in (int, float):
            continue
        most = LONGEST_WAIT if key.endswith("seconds") else 1 if key == "share" else LARGEST_SETTING
        yield from within((*place, key), quoted(key), value, 0.1 if key == "share" else 0, most)
        upper = key.replace("least_", "most_", 1)
        if value > table.get(upper, value):
            yield Mistake((*place, key), f"{quoted(key)} is more than {quoted(upper)}. Lower it, or raise the other.")


def _settings(scenario: Scenario, place: Place, member: Part, table: Any, fitting: Fitting) -> Iterator[Mistake]:
    kind = member.settings or _NoSettings
    fitted = fitting.fit(table, kind, place)
    found = list(_ranges(place, fitted))
    yield from found
    if found or any(patched[: len(place)] == place for patched in fitting.patched):
        return
    try:
        settings: Any = typed(fitted, kind)
    except BaseValidationError as error:
        yield Mistake(place, f"These settings cannot be used: {'; '.join(transform_error(error))}.")
        return
    if hasattr(settings, "mistakes") and member.name in scenario.extras:
        for key, words in settings.mistakes(scenario):
            yield Mistake((*place, key) if key else place, words)


def order_mistakes(scenario: Scenario, fitting: Fitting) -> Iterator[Mistake]:
    """Misfits in the twists' and modules' own tables go to `fitting`."""
    yield from _turns(scenario)
    yield from _combat(scenario)
    named: dict[str, Any] = {name: {} for name in scenario.extras if name in parts_of_kind("twist")} | scenario.twists
    for kind, tables in (("twist", named), ("module", scenario.modules)):
        known = parts_of_kind(kind)
        for name, table in tables.items():
            place = f"{kind}s", name
            if name in known:
                yield from _settings(scenario, place, known[name], table, fitting)
            else:
                yield _unknown(place, kind, name)
