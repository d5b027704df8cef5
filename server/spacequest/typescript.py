"""Writes the browsers' wire types from the attrs classes: python -m spacequest.typescript clients"""

import json
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from attrs import NOTHING, fields, has

from spacequest.engine import Prompt
from spacequest.engine.codec import SERVER_ONLY
from spacequest.engine.parts import PARTS
from spacequest.prompt_keys import prompt_keys
from spacequest.serve import load_services
from spacequest.wiring import load_parts

_SIMPLE = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null", Any: "unknown"}


class Declarations:
    def __init__(self) -> None:
        self.names: dict[type, str] = {}
        self.text: list[str] = []

    def of(self, kind: Any) -> str:
        origin, args = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, args))
        if origin in (Union, UnionType):
            return " | ".join(map(self.of, args))
        if origin is dict:
            return f"Record<string, {self.of(args[1])}>"
        if origin is tuple and args[-1] is not ...:
            return f"[{', '.join(map(self.of, args))}]"
        if origin in (tuple, list):
            return f"Array<{self.of(args[0])}>"
        return self._interface(kind) if has(kind) else _SIMPLE[kind]

    def present(self, kind: Any) -> str:
        """Without None, which on the wire is absence."""
        members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
        return " | ".join(self.of(member) for member in members if member is not NoneType)

    def _interface(self, kind: Any) -> str:
        if kind not in self.names:
            name = kind.__name__
            if name in self.names.values():
                name = "".join(word.title() for word in kind.__module__.split(".")[2].split("_")) + name
            self.names[kind] = name
            lines = []
            for field in fields(kind):
                if field.metadata != SERVER_ONLY:
                    optional = field.default is not NOTHING and field.name != "kind"
                    shape = self.present(field.type) if field.default is None else self.of(field.type)
                    shape = "PromptKey" if field is fields(Prompt).key else shape
                    lines.append(f"  {field.name}{'?' * optional}: {shape};\n")
            self.text.append(f"export interface {name} {{\n{''.join(lines)}}}\n")
        return self.names[kind]


def wire_types() -> str:
    load_parts()
    declared, services = Declarations(), load_services()
    declared.of(Prompt)
    core_first = sorted(PARTS.values(), key=lambda part: (part.kind != "core", part.name))
    shapes = [(section.name, section.shape) for part in core_first if part.kind == "core" for section in part.sections]
    shapes += [(room_section.name, room_section.build.__annotations__["return"]) for room_section in services.sections]
    shapes += [(section.name, section.shape) for part in core_first if part.kind != "core" for section in part.sections]
    view = "".join(f"  {json.dumps(name)}?: {declared.present(shape)};\n" for name, shape in shapes)
    operations = "".join(
        f"  {json.dumps(name)}: {{ args: {declared.of(run.takes)}; result: {declared.of(run.returns)} }};\n"
        for name, run in services.operations.items()
    )
    return "\n".join(
        (
            "// Generated from the server's attrs classes by `make wire`.\n",
            f"export type PromptKey = {' | '.join(f'`{key}`' for key in prompt_keys())};\n",
            *declared.text,
            f"export interface View {{\n{view}}}\n",
            f"export interface Operations {{\n{operations}}}\n",
        )
    )


if __name__ == "__main__":
    Path(sys.argv[1], "shared", "wire.ts").write_text(wire_types(), "utf-8")
