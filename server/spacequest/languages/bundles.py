"""The translations that one script in the browser needs, and no others: a whole catalogue would spoil the plot."""

import json
from functools import cache, lru_cache

from spacequest.engine.language import Language
from spacequest.files import PAGES
from spacequest.languages.catalogue import TEMPLATE, key_of, parse

Translations = dict[str, tuple[str, ...]]


@cache
def _keys_by_script() -> dict[str, list[str]]:
    used = [(key_of(entry), {file for file, _ in entry.occurrences}) for entry in parse(TEMPLATE.read_bytes())]
    sources = json.loads((PAGES / "sources.json").read_text())
    return {name: [key for key, files in used if not files.isdisjoint(own)] for name, own in sources.items()}


@lru_cache(maxsize=128)
def translations_for(language: Language, script: str) -> Translations:
    """`script` is a screen's name, "twists/NAME" or "story"."""
    known = language.translations
    return {key: known[key] for key in _keys_by_script().get(script, ()) if key in known} if known else {}


def words_element(language: Language, script: str) -> str:
    """What clients/shared/words.ts reads before any other code runs."""
    if not language.translations:
        return ""
    words = {"translations": translations_for(language, script), "plural_forms": language.plural_forms}
    # With no "<" in it, no translation can close the element.
    data = json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script id="words" type="application/json">{data}</script>'
