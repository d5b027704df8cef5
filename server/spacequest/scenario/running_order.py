"""Checking a scenario's turns, and the twists and modules that play in them."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import fields, frozen, has
from cattrs import BaseValidationError, transform_error

from spacequest.engine import Part, marked, tr
from spacequest.engine.codec import typed
from spacequest.engine.parts import PARTS
from spacequest.scenario.layers import BASE, bundled, flattened, stock
from spacequest.scenario.mistakes import KeyPath, Mistake, quoted, unknown
from spacequest.scenario.numbers import LONGEST_WAIT, counting, within
from spacequest.scenario.shapes import Fitting
from spacequest.settings import Scenario
from spacequest.stages.flow import all_recipes, player_of_own_twists, twist_named
from spacequest.stages.schedule import MOST_TURNS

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


def combat_with(modules: Iterable[str]) -> str:
    return next((name for name in modules if combat_of(name) == name), combat_of(BASE))


def _unknown(place: KeyPath, kind: str, name: str, own: Iterable[str] = ()) -> Mistake:
    other = PARTS.get(name)
    if other and other.kind == "module":
        return Mistake(place, tr('"{name}" is a module, not a twist. Switch it on with [modules.{name}].', name=name))
    if other and other.kind == "twist":
        return Mistake(place, tr('"{name}" is a twist, not a module. Give a turn twist = "{name}".', name=name))
    no_twist, no_module = marked("There is no twist called {name}."), marked("There is no module called {name}.")
    return unknown(place, no_twist if kind == "twist" else no_module, name, (*parts_of_kind(kind), *own))


def _turns(scenario: Scenario) -> Iterator[Mistake]:
    turns = scenario.turns
    yield from counting(("turns",), tr("turns", meaning="after a number"), turns, 1, MOST_TURNS)
    taken: dict[int, str] = {}
    for number, turn in enumerate(turns, 1):
        place, twist = ("turns", number - 1, "twist"), twist_named(turn.twist)
        is_own = not twist and turn.twist in scenario.own_twists
        twist = player_of_own_twists() if is_own else twist
        if not 0 < turn.minutes <= LONGEST_TURN:
            words = marked("Turn {turn} must last more than 0 minutes and at most {most}, not {value}.")
            words = tr(words, turn=number, most=LONGEST_TURN, value=turn.minutes)
            yield Mistake(("turns", number - 1, "minutes"), words)
        if not twist:
            # A table that lacks its kind is reported as that.
            if turn.twist and (turn.twist in PARTS or "title" not in scenario.twists.get(turn.twist, ())):
                yield _unknown(place, "twist", turn.twist, scenario.own_twists)
            continue
        name, plays = quoted(turn.twist), [number + later for later in twist.plays_in]
        if turn.twist in taken.values() and not is_own:
            words = tr(
                "Turn {turn} has {twist} again, and a twist plays only once. Take one out.", turn=number, twist=name
            )
            yield Mistake(place, words)
            continue
        if (short := max(plays) - len(turns)) > 0:
            fix = tr("Move it earlier, or add {count} turn.", "Move it earlier, or add {count} turns.", count=short)
            words = marked("{twist} needs turn {turn} to finish in, but the last is {last}.")
            yield Mistake(place, f"{tr(words, twist=name, turn=max(plays), last=len(turns))} {fix}")
        for shared in taken.keys() & plays:
            both = quoted(taken[shared]), name
            yield Mistake(place, tr("{twists} both need turn {turn}. Move one of them.", twists=both, turn=shared))
        if twist.is_finale and max(plays) < len(turns):
            words = marked("{twist} ends the game, so turn {turn} is never played. Move it to the end.")
            yield Mistake(place, tr(words, twist=name, turn=max(plays) + 1))
        taken |= dict.fromkeys(plays, turn.twist)


def _combat(scenario: Scenario) -> Iterator[Mistake]:
    place, combat = ("rules", "combat"), scenario.rules.combat
    modules = [name for name in parts_of_kind("module") if name in scenario.modules or name == combat]
    fighters = [name for name in modules if combat_of(name) == name]
    if combat in fighters and combat not in scenario.modules:
        yield Mistake(place, tr('"{name}" is not switched on. Add [modules.{name}].', name=combat))
    elif fighters and combat not in fighters:
        words = tr('"{name}" takes the place of invasions. Set combat = "{name}" in [rules].', name=fighters[0])
        yield Mistake(("modules", fighters[0]), words)
    elif not fighters and combat != combat_of(BASE):
        known = map(combat_of, (BASE, *parts_of_kind("module")))
        yield unknown(place, marked("{name} is not a way to fight."), combat, known)


def _on_paper(scenario: Scenario) -> Iterator[Mistake]:
    place, fix = ("rules", "cards"), tr('Take it out, or set cards = "screen".')
    for name in scenario.extras if scenario.rules.cards == "paper" else ():
        if name in PARTS and (reason := PARTS[name].needs_cards):
            words = tr("{name} cannot be played on paper cards.", name=quoted(name))
            yield Mistake(place, f"{words} {tr(reason)} {fix}")
    if scenario.solo and scenario.rules.cards == "paper":
        yield Mistake(place, tr('Bots cannot hold paper cards, so a game for one player needs cards = "screen".'))


def _ranges(place: KeyPath, key: str, value: Any, limits: tuple[float, float]) -> Iterator[Mistake]:
    """Every number in a settings class, at any depth. A field with other limits has `metadata={"range": (1, 6)}`."""
    if type(value) in (int, float):
        yield from within(place, quoted(key), value, *limits)
    elif isinstance(value, dict | tuple):
        for at, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _ranges((*place, at), key, item, limits)
    elif has(type(value)):
        for field in fields(type(value)):
            key, item, upper = field.name, getattr(value, field.name), field.name.replace("least_", "most_", 1)
            usual = 0, LONGEST_WAIT if key.endswith("seconds") else LARGEST_SETTING
            yield from _ranges((*place, key), key, item, field.metadata.get("range", usual))
            if upper != key and item > getattr(value, upper, item):
                words = tr(
                    "{key} is more than {other}. Lower it, or raise the other.", key=quoted(key), other=quoted(upper)
                )
                yield Mistake((*place, key), words)


def _settings(scenario: Scenario, place: KeyPath, kind: type, table: Any, fitting: Fitting) -> Iterator[Mistake]:
    """A settings class adds rules of its own in a `mistakes` method, which sees only numbers that are in range."""
    try:
        settings: Any = typed(fitting.fit(table, kind, place), kind)
    except BaseValidationError as error:
        yield Mistake(place, tr("These settings cannot be used: {errors}.", errors="; ".join(transform_error(error))))
        return
    found = list(_ranges(place, "", settings, (0, LARGEST_SETTING)))
    yield from found
    if found or any(patched[: len(place)] == place for patched in fitting.patched):
        return
    is_played = place[-1] in (*scenario.modules, *(turn.twist for turn in scenario.turns))
    # The console offers a twist of the host's own even if no turn names it.
    if hasattr(settings, "mistakes") and (is_played or place[-1] in scenario.own_twists):
        for key, words in settings.mistakes(scenario):
            yield Mistake((*place, key) if key else place, words, only_if_own=not is_played)


def _own_twist(scenario: Scenario, name: str, fitting: Fitting) -> Iterator[Mistake]:
    place, table, recipes = ("twists", name), scenario.twists[name], all_recipes()
    kind = table.get("kind")
    if name in PARTS or not name:
        yield Mistake(place, tr("The name {name} is taken. Call it something else.", name=quoted(name)))
    elif isinstance(kind, str) and kind in recipes:
        yield from _settings(scenario, place, recipes[kind].settings, table, fitting)
    else:
        words = tr("A twist of your own needs a kind, which is one of {kinds}.", kinds=", ".join(recipes))
        yield Mistake((*place, "kind"), words)


def order_mistakes(scenario: Scenario, fitting: Fitting) -> Iterator[Mistake]:
    """Misfits in the twists' and modules' own tables go to `fitting`."""
    yield from _turns(scenario)
    yield from _combat(scenario)
    yield from _on_paper(scenario)
    named: dict[str, Any] = {name: {} for name in scenario.extras if name in parts_of_kind("twist")} | scenario.twists
    for kind, tables in (("twist", named), ("module", scenario.modules)):
        known = parts_of_kind(kind)
        for name, table in tables.items():
            place = f"{kind}s", name
            if name in known:
                yield from _settings(scenario, place, known[name].settings or _NoSettings, table, fitting)
            elif kind == "twist" and table.keys() & {"kind", "title"}:
                yield from _own_twist(scenario, name, fitting)
            else:
                yield _unknown(place, kind, name)
