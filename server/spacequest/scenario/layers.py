"""A scenario's files: finding them, parsing them and following `extends`."""

import re
import tomllib
import unicodedata
from functools import cache, cached_property, lru_cache, reduce
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from spacequest.engine import Refusal, marked, tr
from spacequest.engine.language import Language, spoken
from spacequest.engine.words import translated
from spacequest.files import SCENARIOS
from spacequest.scenario.lines import key_lines, too_deep_at
from spacequest.scenario.mistakes import KeyPath, nearest, quoted, suggestion
from spacequest.scenario.translating import reworded

Table = dict[str, Any]

BASE = "classic"
LARGEST_FILE = 1024 * 1024
LONGEST_CHAIN = 10
TOO_BIG = marked("A scenario file may be 1 MB at most.")
A_SAVED_GAME = marked("This is a saved game, not a scenario. At set-up, go to Saved games and press Open a saved game.")
HINT = marked('Save the file as plain UTF-8 text, put straight quotes (") round words, and give each key only once.')


def _at(file: object, line: int) -> str:
    return tr("{file}, line {line}", file=file, line=line) if line else str(file)


@frozen(eq=False)
class Layer:
    """One file, or with no path the changes made on the set-up screen."""

    path: Path | None
    table: Table
    text: str = ""
    extends: Any = BASE
    bundled: bool = False

    @cached_property
    def lines(self) -> dict[KeyPath, int]:
        return key_lines(self.text)

    def depth(self, place: KeyPath) -> int:
        """How much of the place this layer spells out. A list inherits nothing, so it answers for all within it."""
        inner: Any = self.table
        for reached, part in enumerate(place):
            if not isinstance(inner, dict):
                break
            if part not in inner:
                return reached
            inner = inner[part]
        return len(place)

    def line(self, place: KeyPath) -> int:
        known = (place[:length] for length in range(len(place), 0, -1))
        return next((self.lines[start] for start in known if start in self.lines), 0)

    def where(self, place: KeyPath) -> str:
        return _at(self.path.name if self.bundled and self.path else self.path, self.line(place))


@cache
def bundled() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in SCENARIOS.glob("*.toml")))


def merged(base: Table, changes: Table) -> Table:
    """Tables merge; anything else replaces what it inherits."""
    return base | {
        key: merged(base[key], value) if isinstance(value, dict) and isinstance(base.get(key), dict) else value
        for key, value in changes.items()
    }


def differences(table: Table, usual: Table, own: object = None) -> Table:
    """What a file must say to turn `usual` into `table`. Words in its `own` stay, since another language's differ."""
    found = {}
    for key, value in table.items():
        said = own.get(key) if isinstance(own, dict) else None
        if isinstance(value, dict) and isinstance(usual.get(key), dict):
            if inner := differences(value, usual[key], said):
                found[key] = inner
        elif value != usual.get(key) or (isinstance(value, str) and value == said):
            found[key] = value
    return found


def flattened(layers: list[Layer]) -> Table:
    """In [modules], `name = true` switches one on, with whatever settings any layer has given it."""
    table: Table = reduce(merged, (layer.table for layer in layers), {})
    if not isinstance(modules := table.get("modules"), dict):
        return table
    given = (own for layer in layers if isinstance(own := layer.table.get("modules"), dict))
    settings: Table = reduce(merged, ({k: v for k, v in own.items() if type(v) is not bool} for own in given), {})
    return table | {"modules": {name: own is not False and settings.get(name, {}) for name, own in modules.items()}}


def _syntax_mistake(error: tomllib.TOMLDecodeError, text: str) -> str:
    what, _, at = str(error).removesuffix(")").rpartition(" (at ")
    if position := re.fullmatch(r"line (\d+), column (\d+)", at):
        letter = text.split("\n")[int(position[1]) - 1][int(position[2]) - 1 :][:1]
        if not letter.isascii():
            # A no-break space or a curly quote looks just like the real thing.
            name = unicodedata.name(letter, "special character").lower()
            what = tr("A {character} cannot go here", character=name)
        at = tr("line {line}, column {column}", line=position[1], column=position[2])
    return f"{at}: {what[:100]}"


def _parse(path: Path, is_bundled: bool = False) -> Layer:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if content.startswith(b"SQLite format 3\0"):
            raise Refusal(f"{path}: {tr(A_SAVED_GAME)}")
        if len(content) > LARGEST_FILE:
            raise Refusal(f"{path}: {tr(TOO_BIG)}")
        text = content.decode("utf-8-sig")
        if not text.strip():
            raise Refusal(f"{path}: " + tr('The file is empty. Begin it with extends = "classic".'))
        if not is_bundled and (line := too_deep_at(text)):
            raise Refusal(f"{_at(path, line)}: {tr('There are too many dots outside quotes.')} {tr(HINT)}")
        table = tomllib.loads(text)
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal(f"{_at(path, line)}: {tr('This is not UTF-8 text.')} {tr(HINT)}") from error
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{path}, {_syntax_mistake(error, text)}. {tr(HINT)}") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path}: " + tr("A number is far too long, or brackets go far too deep.")) from error
    return Layer(path, table, text, table.pop("extends", BASE), is_bundled)


def is_toml(path: Path) -> bool:
    try:
        return bool(_parse(path))
    except Refusal:
        return False


def stock(name: str) -> list[Layer]:
    """A bundled scenario's layers, base first, in the language being spoken."""
    return _stock(name, spoken())


@lru_cache(maxsize=128)
def _stock(name: str, language: Language) -> list[Layer]:
    layer = _parse(SCENARIOS / f"{name}.toml", is_bundled=True)
    if language.translations:
        layer = evolve(layer, table=reworded(layer.table, lambda text, meaning, _: translated(text, meaning=meaning)))
    return [layer] if name == BASE else [*stock(layer.extends), layer]


def existing(path: Path) -> Path | None:
    """The file behind any links, unless it is missing or its name is one that no file could have."""
    try:
        return path.resolve() if path.is_file() else None
    except (OSError, ValueError):
        return None


def _parent_of(layer: Layer, chain: list[Layer]) -> Path:
    assert layer.path and chain[0].path
    name, folder = layer.extends, chain[0].path.resolve().parent
    if not isinstance(name, str):
        raise Refusal(tr('Name one scenario, in quotes, as in extends = "classic".'))
    path = layer.path.parent / name
    found = existing(path) or existing(path.parent / f"{path.name}.toml")
    if not found:
        siblings = [other.name for other in folder.glob("*.toml") if other.name != layer.path.name]
        hint = suggestion(name, [*bundled(), *siblings])
        raise Refusal(tr("There is no scenario called {name}. {hint}", name=quoted(name), hint=hint))
    if not found.is_relative_to(folder):
        raise Refusal(tr("{file} is outside this scenario's folder. Copy it into the folder.", file=quoted(name)))
    if any(other.path and other.path.resolve() == found for other in chain):
        circle = " extends ".join([*(other.path.name for other in chain if other.path), found.name])
        raise Refusal(tr('This is a loop: {files}. Make one of them extend "classic".', files=circle))
    if len(chain) >= LONGEST_CHAIN:
        raise Refusal(tr("At most {most} files may extend one another. Merge some of them.", most=LONGEST_CHAIN))
    return found


def _not_found(name: str) -> str:
    choice = tr("Give a file's path, or one of {names}.", names=", ".join(bundled()))
    if not name.strip():
        return f"{tr('No scenario was named.')} {choice}"
    if Path(name).is_dir():
        return f"{name}: " + tr("This is a folder. Give the path of the scenario file in it.")
    # Windows hides the ending of a file's name, and Notepad adds one of its own.
    longer = (name + ending for ending in (".toml", ".txt", ".toml.txt"))
    meant = next((path for path in longer if existing(Path(path))), None) or nearest(Path(name).stem, bundled())
    hint = tr("Did you mean {name}?", name=f'"{meant}"') if meant else choice
    return f"{name}: {tr('There is no such scenario or file.')} {hint}"


def read_layers(name: str) -> tuple[list[Layer], list[str]]:
    """Base first, and what is wrong with `extends`. A broken one is read as classic, to find the other mistakes."""
    if name in bundled():
        return stock(name), []
    if not existing(Path(name)):
        raise Refusal(_not_found(name))
    chain, problems = [_parse(Path(name))], []
    while (layer := chain[-1]).extends not in bundled():
        try:
            parent = _parent_of(layer, chain)
        except Refusal as refusal:
            problems.append(f"{layer.where(('extends',))}, extends: {refusal}")
            break
        chain.append(_parse(parent))
    return [*stock(BASE if problems else layer.extends), *reversed(chain)], problems
