"""The scenarios on offer at set-up: the bundled ones, and the host's own in the data folder."""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import file_digest
from itertools import count
from pathlib import Path
from secrets import token_hex

import tomli_w
from attrs import frozen

from spacequest.durable import flush, flush_folder, make_folder, replacing
from spacequest.engine import Refusal, tr
from spacequest.scenario.archive import is_archive, pack
from spacequest.scenario.choices import Choices, changes
from spacequest.scenario.draft import Draft
from spacequest.scenario.layers import (
    BASE,
    LARGEST_FILE,
    TOO_BIG,
    Layer,
    Table,
    bundled,
    existing,
    flattened,
    read_layers,
)
from spacequest.scenario.load import load_scenario, unpacked
from spacequest.scenario.mistakes import KeyPath
from spacequest.scenario.script import MEDIA, media_key
from spacequest.settings import MEDIA_TYPES, Scenario

MEDIA_FOLDER = "media"
FIRST = (BASE, "short", "gentle")
_SPOILER_WARNING = "# This file spoils the plot. Keep it from team leaders.\n\n"


def _as_toml(extends: str, table: Table) -> bytes:
    return (_SPOILER_WARNING + tomli_w.dumps({"extends": extends} | table)).encode()


def _with_media(table: Table, kept: Mapping[str, str], place: KeyPath = ()) -> Table:
    """With each file under the name that it has been kept by."""
    return {
        key: _with_media(value, kept, (*place, key))
        if isinstance(value, dict)
        else kept.get(str(value), value)
        if media_key((*place, key)) in MEDIA
        else value
        for key, value in table.items()
    }


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            tr("The scenario was not saved in {folder}: {error}.", folder=folder, error=error.strerror)
        ) from error


@frozen
class Shelf:
    """A bundled scenario goes by its name, and one of the host's own by its file's name, which ends in .toml."""

    folder: Path

    def names(self) -> list[str]:
        own = sorted(path.name for path in self.folder.glob("*.toml"))
        return list(dict.fromkeys([*FIRST, *bundled(), *own]))

    def source(self, name: str) -> str:
        if name not in self.names():
            raise Refusal(tr("That scenario is no longer there. Pick another."))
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
        return self.add(f"{chosen.title}.toml", _as_toml(own[0].extends if own else chosen.scenario, table))

    def own_file(self, name: str) -> Path:
        if name in bundled():
            raise Refusal(tr("That scenario comes with Space Quest. Save your own version first."))
        return Path(self.source(name))

    def rewrite(self, draft: Draft) -> None:
        """Mistakes and all, so that no edit is lost."""
        content = _as_toml(draft.extends, draft.own)
        if len(content) > LARGEST_FILE:
            raise Refusal(tr(TOO_BIG))
        with _writing(self.folder), replacing(draft.path) as file:
            file.write_bytes(content)

    def keep_media(self, file: Path, suffix: str) -> str:
        """Returns its name in a scenario. That is made from its content, so two scenarios' pictures never clash."""
        with file.open("rb") as content:
            name = f"{MEDIA_FOLDER}/{file_digest(content, 'sha256').hexdigest()[:16]}{suffix.lower()}"
        with _writing(self.folder):
            make_folder(self.folder / MEDIA_FOLDER)
            with replacing(self.folder / name) as kept:
                shutil.copyfile(file, kept)
        return name

    def media_file(self, name: str) -> Path:
        path = existing(self.folder / name.replace("\\", "/"))
        if not (path and path.is_relative_to(self.folder.resolve()) and path.suffix.lower() in MEDIA_TYPES):
            raise Refusal(tr("There is no such picture, clip or track."))
        return path

    def export(self, name: str, empty: Path) -> bool:
        """Write it as one file that stands alone. Returns whether that is a .zip, as it is with any media."""
        draft = Draft(self.own_file(name))
        if draft.mistakes:
            raise Refusal(tr("Put right the mistakes marked in red first, or the file would not open."))
        content, media = _as_toml(draft.extends, draft.own), self.load(name).media
        if media:
            pack(empty, name, content.decode(), media)
        else:
            empty.write_bytes(content)
        return bool(media)

    def add_file(self, name: str, file: Path) -> Path:
        """A scenario's TOML, or a .zip of it with its media. `file` is in a scratch folder."""
        if not is_archive(file):
            with file.open("rb") as plain:
                return self.add(name, plain.read(LARGEST_FILE + 1))
        try:
            with _writing(self.folder), unpacked(file, file.resolve().with_name("unpacked")) as main:
                media = load_scenario(str(main)).media
                kept = {used: self.keep_media(Path(source), Path(used).suffix) for used, source in media.items()}
                draft = Draft(main)
                return self.add(main.name, _as_toml(draft.extends, _with_media(draft.own, kept)))
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(str(file), name)) from refusal

    def add(self, name: str, content: bytes) -> Path:
        """Keep a file, whole or not at all, if it is a sound scenario. It never replaces another."""
        words = re.findall(r"\w+", name.casefold().removesuffix(".txt").removesuffix(".toml"))
        # Windows keeps these names for devices, whatever follows the dot.
        stem = re.sub(r"^(con|prn|aux|nul|com\d|lpt\d)$", r"\1-scenario", "-".join(words)[:40] or "scenario")
        paths = (self.folder / f"{stem}{f'-{number}' * (number > 1)}.toml" for number in count(1))
        draft = self.folder / f"{token_hex(8)}.part"
        try:
            with _writing(self.folder):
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
        finally:
            with suppress(OSError):
                draft.unlink()

    def remove(self, name: str) -> None:
        if name in bundled():
            raise Refusal(tr("That scenario comes with Space Quest, so it stays."))
        Path(self.source(name)).unlink()
        # A picture may show a child, so none is kept that no scenario uses.
        others = b"".join(path.read_bytes() for path in self.folder.glob("*.toml"))
        for file in (self.folder / MEDIA_FOLDER).glob("?" * 16 + ".*"):
            if file.name.encode() not in others:
                file.unlink()
