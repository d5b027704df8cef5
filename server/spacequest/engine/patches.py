"""The difference between two views, as plain data.

A patch maps a name, or a list's index as text, to its new value. Nil removes a name. A name that begins with
`~` holds a patch for what is inside. The browsers' half is clients/shared/patches.ts.
"""

from collections.abc import Sequence
from typing import Any

Plain = dict[str, Any]

INSIDE = "~"
_LISTS = (list, tuple)


def _note(patch: Plain, name: str, old: Any, new: Any) -> None:
    if type(old) is dict and type(new) is dict and _can_patch(new) and _can_patch(old):
        patch[INSIDE + name] = patch_between(old, new)
    elif type(old) in _LISTS and type(new) in _LISTS and len(old) == len(new) and _worth_patching(new):
        inside: Plain = {}
        for index, (was, item) in enumerate(zip(old, new, strict=True)):
            if was != item:
                _note(inside, str(index), was, item)
        patch.update({INSIDE + name: inside} if len(inside) < len(new) else {name: new})
    else:
        patch[name] = new


def _worth_patching(items: Sequence[Any]) -> bool:
    """A few numbers or words are shorter sent whole."""
    return len(items) > 4 or (len(items) > 1 and type(items[0]) is dict)


def _can_patch(table: Plain) -> bool:
    """A nil value would read as a removal, and users' text can be a key."""
    return None not in table.values() and INSIDE not in "".join(table)


def patch_between(old: Plain, new: Plain) -> Plain:
    patch: Plain = {name: None for name in old if name not in new}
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
