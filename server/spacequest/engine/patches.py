"""The difference between two views, as plain data.

A patch maps a name, or a list's index as text, to its new value. Nil removes a name. A name that begins with
`~` holds a patch for what is inside. The browsers' half is clients/shared/connection/patches.ts.
"""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import Any

Plain = dict[str, Any]

INSIDE = "~"
_LISTS = (list, tuple)


def _note(patch: Plain, name: str, old: Any, new: Any) -> None:
    inside, kind = None, type(new)
    if kind is dict and type(old) is dict:
        # A nil value would read as a removal, and users' text can be a key.
        if None not in new.values() and INSIDE not in "".join(old | new):
            inside = patch_between(old, new)
    elif kind in _LISTS and type(old) in _LISTS and len(old) == len(new):
        inside = _changed_items(old, new)
    if inside is None:
        patch[name] = new
    else:
        patch[INSIDE + name] = inside


def _changed_items(old: Sequence[Any], new: Sequence[Any]) -> Plain | None:
    """None if the list is shorter sent whole: a few numbers or words, or nothing in it as it was."""
    if len(new) <= 4 and not (new and type(new[0]) is dict):
        return None
    changed = list(compress(count(), map(ne, old, new)))
    if len(changed) == len(new):
        return None
    inside: Plain = {}
    for index in changed:
        _note(inside, str(index), old[index], new[index])
    return inside


def patch_between(old: Plain, new: Plain) -> Plain:
    patch: Plain = {} if old.keys() <= new.keys() else {name: None for name in old if name not in new}
    for name, value in new.items():
        if (was := old.get(name)) is not value and was != value:
            _note(patch, name, was, value)
    return patch


def patched(old: Any, patch: Plain) -> Any:
    """A copy of a map or a list, with the patch applied."""
    is_map = isinstance(old, dict)
    new: Any = dict(old) if is_map else list(old)
    for name, value in patch.items():
        key = name.removeprefix(INSIDE) if is_map else int(name.removeprefix(INSIDE))
        if name.startswith(INSIDE):
            new[key] = patched(old[key], value)
        elif value is None and is_map:
            del new[key]
        else:
            new[key] = value
    return new
