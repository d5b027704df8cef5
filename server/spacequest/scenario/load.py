"""From a scenario's name or file to a resolved Scenario, or to a list of everything that is wrong with it."""

import atexit
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from attrs import evolve

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.codec import typed
from spacequest.engine.language import speaking, spoken
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import seats
from spacequest.engine.words import translated
from spacequest.rules.setup import new_game
from spacequest.scenario.archive import is_archive, unpack
from spacequest.scenario.form import inside
from spacequest.scenario.layers import Layer, Table, bundled, flattened, read_layers, stock
from spacequest.scenario.mistakes import MOST_MISTAKES, KeyPath, Mistake, spelt, unknown
from spacequest.scenario.numbers import number_mistakes
from spacequest.scenario.running_order import order_mistakes
from spacequest.scenario.script import media_mistakes, script_mistakes
from spacequest.scenario.shapes import Fitting
from spacequest.settings import Scenario

__all__ = ["Faulty", "bundled", "load_scenario"]


class Faulty(Refusal):
    def __init__(self, name: str, lines: list[str], mistakes: list[Mistake]) -> None:
        heading = tr("{file} has {count} mistake.", "{file} has {count} mistakes.", file=name, count=len(lines))
        if len(lines) > MOST_MISTAKES:
            heading = tr("{file} has over {most} mistakes.", file=name, most=MOST_MISTAKES)
        super().__init__("\n".join([heading, *lines[:MOST_MISTAKES]]))
        self.mistakes = mistakes


def _table(value: Any) -> Table:
    return value if isinstance(value, dict) else {}


def own_defaults(table: Table) -> Iterator[Layer]:
    """A twist or module takes its numbers and lines from the bundled scenario of its own name."""
    turns = table["turns"] if isinstance(table["turns"], list | tuple) else ()
    twists = [_table(turn).get("twist") for turn in turns]
    groups = {group: _table(table.get(group)) for group in ("twists", "modules", "script")}
    for name in bundled():
        if name in twists or any(name in tables for tables in groups.values()):
            wanted = [group for group in groups if group != "modules" or name in groups["modules"]]
            for layer in stock(name):
                own = {g: {name: layer.table[g][name]} for g in wanted if name in layer.table.get(g, ())}
                yield Layer(layer.path, own, layer.text, bundled=True)


def switched_on(table: Table) -> Table:
    """In [modules], `name = false` switches off one that is inherited."""
    modules = table.get("modules")
    if not isinstance(modules, dict):
        return table
    return table | {"modules": {name: own for name, own in modules.items() if own is not False}}


def _solo_mistakes(scenario: Scenario) -> Iterator[Mistake]:
    known = [seat for seat in seats(new_game(scenario, "").game) if seat != OVERSEER]
    if scenario.solo not in known:
        yield unknown(("solo",), marked("There is no seat {name}."), scenario.solo, known)


def _author(place: KeyPath, layers: list[Layer]) -> Layer:
    """The latest layer that spells the place out; failing that, the user's own file that comes nearest."""
    whole = (layer for layer in reversed(layers) if layer.depth(place) == len(place))
    return next(whole, None) or max(reversed(layers), key=lambda layer: (not layer.bundled, layer.depth(place)))


def _with_planets_translated(scenario: Scenario) -> Scenario:
    """`fixed_cards` may call a bundled planet by its English name."""
    planets = {planet for team in scenario.teams + scenario.spare_teams for planet in team.planets}
    known = {
        name: own for name in scenario.rules.fixed_cards if (own := translated(name, meaning="scenario")) in planets
    }
    fixed = {known.get(name, name): card for name, card in scenario.rules.fixed_cards.items()}
    return evolve(scenario, rules=evolve(scenario.rules, fixed_cards=fixed))


def _evenly_dealt(scenario: Scenario, layers: list[Layer]) -> Scenario:
    """A bundled fixed card goes with its shape, or new `card_shapes` would leave one team a card that no other has."""
    rules = scenario.rules
    shapes = [sorted(shape) for shape in rules.card_shapes]
    fixed = {
        planet: card
        for planet, card in rules.fixed_cards.items()
        if sorted(card) in shapes or not _author(("rules", "fixed_cards", planet), layers).bundled
    }
    return evolve(scenario, rules=evolve(rules, fixed_cards=fixed))


def _truly_described(scenario: Scenario, layers: list[Layer]) -> Scenario:
    """An inherited blurb may count turns and minutes or name a module, so it goes when they change."""
    written = layers.index(_author(("blurb",), layers)) + 1
    then, now = (switched_on(flattened(some)) for some in (layers[:written], layers))
    if then["turns"] == now["turns"] and all(name in scenario.modules for name in _table(then.get("modules"))):
        return scenario
    title = flattened([one for one in layers if one.bundled])["title"]
    return evolve(scenario, blurb=tr("Your own version of {adventure}.", adventure=title))


@contextmanager
def unpacked(file: Path, folder: Path) -> Iterator[Path]:
    """The scenario in a .zip. A refusal inside the block names the .zip, not the folder that it was unpacked into."""
    try:
        main = unpack(file, folder)
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from refusal
    try:
        yield main
    except Refusal as refusal:
        raise Refusal(str(refusal).replace(str(folder), str(file))) from refusal


def load_scenario(name: str, changes: Table | None = None) -> Scenario:
    """`name` is a bundled scenario, a file or a .zip; `changes` are merged over it. Raises Refusal."""
    if name not in bundled() and is_archive(Path(name)):
        # Its pictures are needed for as long as a game may be started from it.
        atexit.register(shutil.rmtree, scratch := mkdtemp(), ignore_errors=True)
        with unpacked(Path(name), Path(scratch).resolve()) as main:
            return _load_file(str(main), changes)
    return _load_file(name, changes)


def _load_file(name: str, changes: Table | None) -> Scenario:
    files, lines = read_layers(name)
    folder = (files[-1].path or Path()).parent
    chosen = [*files, Layer(None, changes)] if changes else files
    layers = [*own_defaults(switched_on(flattened(chosen))), *chosen]
    fitting, table = Fitting(), switched_on(flattened(layers))
    scenario = _with_planets_translated(typed(fitting.fit(table, Scenario, ()), Scenario))
    checks = chain(
        number_mistakes(scenario),
        order_mistakes(scenario, fitting),
        script_mistakes(scenario, flattened([layer for layer in layers if layer.bundled])),
        media_mistakes(scenario, folder),
    )
    fresh = (mistake for mistake in checks if not fitting.is_echo(mistake.place))
    real = (mistake for mistake in fresh if not (mistake.only_if_own and _author(mistake.place, layers).bundled))
    found = [*islice(real, MOST_MISTAKES + 1), *fitting.mistakes[: MOST_MISTAKES + 1]]
    if scenario.solo and not found:
        found += _solo_mistakes(scenario)
    if not found and not lines:
        return _truly_described(_evenly_dealt(scenario, layers), chosen)
    blamed = [(_author(mistake.place, layers), mistake) for mistake in found]
    at_fault = {text for layer, m in blamed if layer.bundled and isinstance(text := inside(table, m.place), str)}
    if len((sounder := spoken().without(at_fault)).translations) < len(spoken().translations):
        # A translator's slip, such as two planets of one name, leaves those words in English.
        with speaking(sounder):
            return _load_file(name, changes)
    blamed.sort(key=lambda pair: (-layers.index(pair[0]), pair[0].line(pair[1].place)))
    for layer, mistake in blamed:
        lines.append(f"{layer.where(mistake.place) if layer.path else name}, {spelt(mistake.place)}: {mistake.words}")
    raise Faulty(name, lines, found)
