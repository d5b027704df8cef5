"""Reading a gettext catalogue. An entry that is missing, fuzzy or broken is left out, and so stays in English."""

import gettext
import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from spacequest.engine import Refusal, tr
from spacequest.engine.language import COUNTS, MEANING, Language
from spacequest.engine.words import PLACEHOLDER

if TYPE_CHECKING:
    from polib import POEntry, POFile

BUNDLED = Path(__file__).with_name("catalogues")
TEMPLATE = BUNDLED / "template.pot"
CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}")
#: A translation may do without these: "one sticker" for {count}, and a pronoun that its grammar does not need.
_SPARE = re.compile(r"count|\w+_(they|them|their)")


def key_of(entry: "POEntry") -> str:
    return entry.msgctxt + MEANING + entry.msgid if entry.msgctxt else entry.msgid


def parse(content: bytes) -> "POFile":
    # Imported here, because a game in English never needs it.
    import polib

    try:
        # polib would take a single line for the name of a file.
        return polib.pofile(content.decode("utf-8-sig") + "\n")
    except UnicodeDecodeError as error:
        raise Refusal(tr("That is not a .po file in UTF-8. Poedit saves one beside the .mo file.")) from error
    except (OSError, KeyError, ValueError) as error:
        line = "".join(re.findall(r"line (\d+)", str(error))[:1]) or 1
        raise Refusal(tr("That is not a .po file, or it is damaged at line {line}.", line=line)) from error


def _names(line: str) -> set[str]:
    """Each placeholder's name. Choosing by a pronoun shows no fact, and is open to any line about the cast."""
    found = (name.partition("|") for name in PLACEHOLDER.findall(line))
    return {name for name, choice, _ in found if not (choice and name in ("hero", "keeper"))}


def is_sound(english: str, translation: str) -> bool:
    wanted, given = _names(english), _names(translation)
    return (
        bool(translation.strip())
        and not set(PLACEHOLDER.sub("", translation)) & set("{}")
        and given <= wanted
        and all(_SPARE.fullmatch(name) for name in wanted - given)
        and translation.count("{if ") == translation.count("{end}")
    )


def _plural_forms(header: str) -> tuple[int, ...]:
    try:
        form_for = gettext.c2py(header.partition("plural=")[2].partition(";")[0])
        return tuple(form_for(count) for count in range(COUNTS))
    except (ValueError, ArithmeticError):
        return ()


def read(catalogue: "POFile", code: str) -> Language:
    plural_forms = _plural_forms(catalogue.metadata.get("Plural-Forms", ""))
    translations = {}
    for entry in catalogue.translated_entries():
        forms = tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
        counted = not entry.msgid_plural or (plural_forms and 0 <= min(plural_forms) <= max(plural_forms) < len(forms))
        if counted and all(is_sound(entry.msgid + entry.msgid_plural, form) for form in forms):
            translations[key_of(entry)] = forms
    return Language(code, translations, plural_forms) if plural_forms else Language(code, translations)


@lru_cache(maxsize=8)
def read_file(path: Path, changed: int) -> Language:
    """`changed` is the file's time, so that a new version is read afresh."""
    return read(parse(path.read_bytes()), path.stem)
