"""Every prompt key, read from the parts' source, so that nobody keeps a list of them."""

import ast
import inspect
import re
from collections.abc import Iterator
from types import ModuleType

from spacequest.engine.parts import PARTS
from spacequest.wiring import PART_FOLDERS, modules_in

#: Stands for the piece of a key that is filled in during play, such as a team.
ANYTHING = "${string}"
#: Their first argument looks like a key, but is not one.
_OTHER_NAMES = ("event", "Phrase", "Upgrade", "public", "private")


def _strings(node: ast.AST, module: ModuleType) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.FormattedValue(ast.Name(name)) if isinstance(constant := getattr(module, name, None), str):
            yield constant
        case ast.FormattedValue():
            yield ANYTHING
        case ast.JoinedStr(pieces):
            yield "".join(text for piece in pieces for text in _strings(piece, module))
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _OTHER_NAMES:
            pass
        case ast.keyword("saved_as"):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _strings(child, module)


def prompt_keys() -> list[str]:
    """The strings that begin with a part's name, a dot and a word."""
    shape = re.compile(rf"({'|'.join(PARTS)})\.[a-z]([a-z/-]|{re.escape(ANYTHING)})*")
    found = (
        text for module in modules_in(*PART_FOLDERS) for text in _strings(ast.parse(inspect.getsource(module)), module)
    )
    return sorted(set(filter(shape.fullmatch, found)))
