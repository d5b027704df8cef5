"""A padded pseudo-language with no plain vowel in it, so that any word that has one was not translated."""

import re
from functools import cache

import polib

from spacequest.engine.language import speaking
from spacequest.extract_words import template
from spacequest.languages.catalogue import BUNDLED, read
from spacequest.languages.choice import Languages
from spacequest.settings import LONGEST_NAME

PSEUDO = "qps"
_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_ENGLISH_WORD = re.compile(r"[^\W\d_]*[aeiouAEIOU][^\W\d_]*")


def _padded(line):
    """About a third longer, as Spanish and German are."""

    def reword(pad):
        pieces = re.split(r"(\{[^{}|]*[|}])", line)
        pieces[::2] = (re.sub("[aeiou]", pad, words).translate(_ACCENTED) for words in pieces[::2])
        return "".join(pieces)

    doubled = reword(r"\g<0>\g<0>")
    return reword(r"\g<0>") if len(line) <= LONGEST_NAME < len(doubled) else doubled


@cache
def pseudo_catalogue():
    catalogue = template()
    catalogue.metadata |= {"Language": PSEUDO, "Plural-Forms": "nplurals=2; plural=(n != 1);"}
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: _padded(entry.msgid), 1: _padded(entry.msgid_plural)}
        else:
            entry.msgstr = _padded(entry.msgid)
    return str(catalogue)


@cache
def pseudo():
    return read(polib.pofile(pseudo_catalogue()), PSEUDO)


def in_pseudo(server=None):
    """Whatever is loaded or created in the block is in the pseudo-language, which the server is first given."""
    if not server:
        return speaking(pseudo())
    server.library.languages.add("", pseudo_catalogue().encode())
    return speaking(server.library.languages.named(PSEUDO))


def in_language(code, server=None):
    return in_pseudo(server) if code == PSEUDO else speaking(Languages(BUNDLED).chosen(code))


def english_words(text):
    return [word for word in _ENGLISH_WORD.findall(text) if len(word) > 1]


def english_in(value, path=""):
    """The sentences and labels in plain data that are not translated, with where each is. Ids are in lower case."""
    if isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from english_in(item, path if isinstance(key, int) else f"{path}.{key}") if key != "id" else ()
    elif isinstance(value, str) and english_words(value) and re.search("[ A-Záéíóú]", value):
        yield path, value
