"""A scenario with its pictures, clips and tracks, as one .zip."""

import shutil
import tomllib
import unicodedata
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from spacequest.engine import Refusal, marked, tr
from spacequest.scenario.layers import LARGEST_FILE, existing
from spacequest.scenario.mistakes import quoted
from spacequest.settings import MEDIA_TYPES

LARGEST_ARCHIVE = 500 * 1024 * 1024
MOST_FILES = 1000
TOO_BIG = marked("A scenario's .zip may hold 500 MB and 1000 files at most.")

_WANTED = (".toml", *MEDIA_TYPES)
_SAYS_UTF_8 = 0x800


def is_archive(path: Path) -> bool:
    if not existing(path):
        return False
    with path.open("rb") as file:
        return file.read(2) == b"PK" and (file.read(2) in (b"\3\4", b"\5\6"))


def _is_plain(member: ZipInfo) -> bool:
    return not member.flag_bits & 1 and member.compress_type in (ZIP_STORED, ZIP_DEFLATED)


def _path(member: ZipInfo) -> PurePosixPath:
    name = member.filename
    if not member.flag_bits & _SAYS_UTF_8 and name == member.orig_filename:
        # A Mac writes UTF-8 without saying so.
        name = name.encode("cp437").decode(errors="replace")
    # A Mac stores "é" as two characters, and the scenario spells it as one.
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _place(member: ZipInfo) -> PurePosixPath | None:
    """None for whatever a scenario cannot use, such as the hidden files that a Mac adds."""
    path = _path(member)
    if path.is_absolute() or ".." in path.parts or ":" in str(path):
        raise Refusal(
            tr("{file} points outside the .zip. Zip the scenario's own folder again.", file=quoted(str(path)))
        )
    hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
    if hidden or member.is_dir() or path.suffix.lower() not in _WANTED:
        return None
    if "\ufffd" in path.name and path.suffix.lower() != ".toml":
        raise Refusal(
            tr(
                "Windows zipped {file} without saying which alphabet its name is in. "
                "Rename it with the letters a to z, in the scenario too, and zip it again.",
                file=quoted(path.name),
            )
        )
    return path


def _extended(file: Path) -> str:
    with suppress(ValueError, RecursionError), file.open("rb") as content:
        return Path(str(tomllib.loads(content.read(LARGEST_FILE).decode("utf-8-sig")).get("extends"))).stem
    return ""


def _main_file(files: list[Path]) -> Path:
    bases = {_extended(file) for file in files} if len(files) > 1 else set()
    tops = [file for file in files if file.stem not in bases]
    if not tops:
        raise Refusal(tr("There is no scenario in it. A scenario is a file that ends in .toml."))
    if len(tops) > 1:
        raise Refusal(tr("It holds {files}. Zip one scenario at a time.", files=[quoted(top.name) for top in tops[:2]]))
    return tops[0]


def unpack(archive: Path, folder: Path) -> Path:
    """Into an empty folder. Returns the scenario's file. Raises Refusal."""
    try:
        with ZipFile(archive) as zipped:
            members = zipped.infolist()
            # No more is ever read from a member than the size that it declares.
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > LARGEST_ARCHIVE:
                raise Refusal(tr(TOO_BIG))
            wanted = {folder / place: member for member in members if (place := _place(member))}
            for path, member in wanted.items():
                if not _is_plain(member):
                    raise Refusal(tr("It has a password, or is packed in an unusual way. Make a plain .zip."))
                path.parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(member) as packed, path.open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except UnicodeDecodeError as error:
        raise Refusal(
            tr("A file in it has a name that cannot be read. Use plain letters, and zip it again.")
        ) from error
    except (BadZipFile, EOFError, zlib.error, NotImplementedError, FileExistsError, NotADirectoryError) as error:
        raise Refusal(tr("This .zip is damaged or cut short. Download or copy it again.")) from error
    return _main_file([path for path in wanted if path.suffix.lower() == ".toml"])


def pack(archive: Path, name: str, text: str, media: Mapping[str, str]) -> None:
    """`media` maps each name that the scenario uses to its file."""
    with ZipFile(archive, "w", strict_timestamps=False) as zipped:
        zipped.writestr(name, text, ZIP_DEFLATED)
        for used, file in media.items():
            zipped.write(file, used.replace("\\", "/"))
