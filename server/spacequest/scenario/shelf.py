"""The scenarios on offer at set-up: the bundled ones, and the host's own in the data folder."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

import tomli_w
from attrs import frozen

from spacequest.durable import flush, flush_folder, make_folder
from spacequest.engine.refusal import Refusal
from spacequest.scenario.choices import Choices, changes
from spacequest.scenario.layers import BASE, Layer, bundled, flattened, read_layers
from spacequest.scenario.load import load_scenario
from spacequest.settings import Scenario

_FIRST = (BASE, "short", "gentle")
_SPOILER_WARNING = "# This file spoils the plot. Keep it from team leaders.\n\n"


@frozen
class Shelf:
    """A bundled scenario goes by its name, and one of the host's own by its file's name, which ends in .toml."""

    folder: Path

    def names(self) -> list[str]:
        own = sorted(path.name for path in self.folder.glob("*.toml"))
        return list(dict.fromkeys([*_FIRST, *bundled(), *own]))

    def source(self, name: str) -> str:
        if name not in self.names():
            raise Refusal("That scenario is no longer there. Pick another.")
        return name if name in bundled() else str(self.folder / name)

    def load(self, name: str) -> Scenario:
        return load_scenario(self.source(name))

    def build(self, chosen: Choices) -> Scenario:
        return load_scenario(self.source(chosen.scenario), changes(self.load(chosen.scenario), chosen))

    def save(self, chosen: Choices) -> Path:
        """The file extends only a bundled scenario, so it holds all that it inherits from the host's own."""
        blurb = self.build(chosen).blurb
        layers, _ = read_layers(self.source(chosen.scenario))
        own = [layer for layer in layers if not layer.bundled]
        table = flattened([*own, Layer(None, changes(self.load(chosen.scenario), chosen))])
        if "blurb" in table:
            table["blurb"] = blurb
        text = tomli_w.dumps({"extends": own[0].extends if own else chosen.scenario} | table)
        return self.add(f"{chosen.title}.toml", (_SPOILER_WARNING + text).encode())

    def add(self, name: str, content: bytes) -> Path:
        """Keep a file, whole or not at all, if it is a sound scenario. It never replaces another."""
        words = re.findall(r"\w+", name.casefold().removesuffix(".txt").removesuffix(".toml"))
        # Windows keeps these names for devices, whatever follows the dot.
        stem = re.sub(r"^(con|prn|aux|nul|com\d|lpt\d)$", r"\1-scenario", "-".join(words)[:40] or "scenario")
        paths = (self.folder / f"{stem}{f'-{number}' * (number > 1)}.toml" for number in count(1))
        draft = self.folder / f"{token_hex(8)}.part"
        try:
            make_folder(self.folder)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                flush(file.fileno())
            load_scenario(str(draft))
            kept = draft.replace(next(path for path in paths if not path.exists() or path.read_bytes() == content))
            flush_folder(self.folder)
            return kept
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(str(draft), name)) from refusal
        except OSError as error:
            raise Refusal(f"The scenario was not saved in {self.folder}: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                draft.unlink()

    def remove(self, name: str) -> None:
        if name in bundled():
            raise Refusal("That scenario comes with Space Quest, so it stays.")
        Path(self.source(name)).unlink()
