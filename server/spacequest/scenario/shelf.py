"""The scenarios on offer at set-up: the bundled ones, and the host's own in the data folder."""

import re
from itertools import count
from pathlib import Path

import tomli_w
from attrs import frozen

from spacequest.engine.refusal import Refusal
from spacequest.rules.scenario import Scenario
from spacequest.scenario.choices import Choices, changes
from spacequest.scenario.layers import BASE, bundled
from spacequest.scenario.load import load_scenario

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
        self.build(chosen)
        table = {"extends": chosen.scenario} | changes(self.load(chosen.scenario), chosen)
        return self.add(chosen.title, (_SPOILER_WARNING + tomli_w.dumps(table)).encode())

    def add(self, title: str, content: bytes) -> Path:
        """Keep a file if it is a sound scenario. It never replaces another, which a third may extend."""
        stem = "-".join(re.findall(r"\w+", title.casefold()))[:40] or "scenario"
        # Windows keeps these names for devices, whatever follows the dot.
        stem = re.sub(r"^(con|prn|aux|nul|com\d|lpt\d)$", r"\1-scenario", stem)
        self.folder.mkdir(parents=True, exist_ok=True)
        names = (self.folder / f"{stem}{f'-{number}' * (number > 1)}.toml" for number in count(1))
        path = next(name for name in names if not name.exists() or name.read_bytes() == content)
        is_new = not path.exists()
        path.write_bytes(content)
        try:
            load_scenario(str(path))
        except Refusal as refusal:
            if is_new:
                path.unlink()
            raise Refusal(str(refusal).replace(str(path), f"{title}.toml")) from refusal
        return path

    def remove(self, name: str) -> None:
        if name in bundled():
            raise Refusal("That scenario comes with Space Quest, so it stays.")
        Path(self.source(name)).unlink()
