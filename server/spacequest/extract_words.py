"""`make words`: gathers the English from Python, TypeScript, templates and scenarios, and updates the catalogues.

With --check it writes nothing, and fails if one is stale.
"""

import ast
import json
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

import polib
from attrs import frozen
from jinja2 import Environment, nodes

from spacequest.engine.words import PLACEHOLDER
from spacequest.files import SCENARIOS
from spacequest.languages.catalogue import BUNDLED, TEMPLATE, key_of
from spacequest.scenario.editor_words import editor_words
from spacequest.scenario.mistakes import KeyPath, spelt
from spacequest.scenario.translating import reworded
from spacequest.wiring import load_parts

ROOT = SCENARIOS.parent
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_CALL = re.compile(
    rf"(?<![\w.])(?<!function )(?:tr|rich)\("
    rf"(?:\s*({_STRING})(?:,\s*({_STRING}))?(?:,\s*\{{\s*meaning:\s*({_STRING}))?)?"
)
#: polib would wrap a reference at its hyphens.
_UNWRAPPED = 0


@frozen
class Message:
    text: str
    plural: str = ""
    meaning: str = ""
    #: For the translator.
    note: str = ""


class Unreadable(Exception):
    """A call whose English cannot be found, or would be shown wrongly."""


def _literal(node: ast.expr | None) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _python_call(call: ast.Call, name: str, at_import: bool) -> Iterator[Message]:
    arguments, facts = call.args[name == "Phrase" :], {keyword.arg: keyword.value for keyword in call.keywords}
    text, plural = (*map(_literal, arguments), _literal(facts.pop("plural", None)), "")[:2]
    meaning = _literal(facts.pop("meaning", None))
    if name == "tr" and at_import:
        raise Unreadable(f"line {call.lineno}: no language is known at import. Use marked() here, and tr() later")
    if arguments and isinstance(arguments[0], ast.JoinedStr | ast.BinOp | ast.IfExp):
        raise Unreadable(f"line {call.lineno}: give {name}() plain English, with {{placeholders}}")
    wanted = {placeholder.partition("|")[0] for placeholder in PLACEHOLDER.findall(text + plural)}
    if name == "tr" and None not in facts and (missing := (wanted | ({"count"} if plural else set())) - facts.keys()):
        raise Unreadable(f"line {call.lineno}: no fact is given for {sorted(missing)}")
    if text:
        yield Message(text, plural, meaning)


def _in_python(node: ast.AST, at_import: bool = True) -> Iterator[Message]:
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("tr", "marked", "Phrase"):
        yield from _python_call(node, node.func.id, at_import)
    for child in ast.iter_child_nodes(node):
        is_later = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        yield from _in_python(child, at_import and (not is_later or isinstance(child, ast.arguments)))


def _in_typescript(source: str) -> Iterator[Message]:
    for call in _CALL.finditer(source):
        if not call[1]:
            raise Unreadable(f"line {source.count(chr(10), 0, call.start()) + 1}: give it plain English, in quotes")
        yield Message(*(ast.literal_eval(string) if string else "" for string in call.groups()))


def _in_template(source: str) -> Iterator[Message]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name == "tr" and isinstance(call.args[0], nodes.Const):
            text, plural = (*(argument.as_const() for argument in call.args), "")[:2]
            meaning = next((keyword.value.as_const() for keyword in call.kwargs if keyword.key == "meaning"), "")
            yield Message(text, plural, meaning)


def _in_scenario(source: str) -> list[Message]:
    found = []

    def note(text: str, meaning: str, place: KeyPath) -> str:
        found.append(Message(text, "", meaning, spelt(tuple(key for key in place if isinstance(key, str)))))
        return text

    reworded(tomllib.loads(source), note)
    return found


def _messages() -> Iterator[tuple[str, Message]]:
    """The story first, since it shows a translator what the rest is about."""
    scripts = (
        path
        for folder in (ROOT / "clients").iterdir()
        if folder.name not in ("node_modules", "dist")
        for path in folder.rglob("*.ts*")
    )
    for paths, read in (
        (SCENARIOS.glob("*.toml"), _in_scenario),
        ((ROOT / "server/spacequest").rglob("*.py"), lambda source: _in_python(ast.parse(source))),
        ((ROOT / "server/spacequest").rglob("*.html"), _in_template),
        (scripts, _in_typescript),
    ):
        for file in sorted(path.relative_to(ROOT).as_posix() for path in paths):
            try:
                yield from ((file, message) for message in read((ROOT / file).read_text("utf-8")))
            except Unreadable as error:
                raise SystemExit(f"{file}, {error}") from error
    load_parts()
    for text, meaning, note in editor_words():
        yield "server/spacequest/scenario/editor_words.py", Message(text, "", meaning, note)


def template() -> polib.POFile:
    entries: dict[str, polib.POEntry] = {}
    for file, message in _messages():
        fresh = polib.POEntry(msgid=message.text, msgctxt=message.meaning or None, comment=message.note)
        entry = entries.setdefault(key_of(fresh), fresh)
        if entry is not fresh and entry.msgid_plural != message.plural:
            raise SystemExit(f"{file}: {json.dumps(message.text)} has another plural in {entry.occurrences[0][0]}")
        if message.plural:
            entry.msgid_plural, entry.msgstr_plural = message.plural, {0: "", 1: ""}
        if (file, "") not in entry.occurrences:
            entry.occurrences.append((file, ""))
    catalogue = polib.POFile(wrapwidth=_UNWRAPPED)
    catalogue.header = "This file spoils the plot. docs/languages.md says how to translate it."
    catalogue.metadata = {
        "Project-Id-Version": "Space Quest",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    catalogue.extend(entries.values())
    return catalogue


def updated(path: Path, wanted: polib.POFile) -> polib.POFile:
    """The template's entries in its order, with this catalogue's translations."""
    catalogue = polib.pofile(path.read_text("utf-8"), wrapwidth=_UNWRAPPED)
    known = {(key_of(entry), entry.msgid_plural): entry for entry in catalogue}
    catalogue.clear()
    for usual in wanted:
        entry = known.get((key_of(usual), usual.msgid_plural)) or polib.POEntry(**vars(usual))
        entry.occurrences, entry.comment = usual.occurrences, usual.comment
        catalogue.append(entry)
    return catalogue


def main(check: bool) -> None:
    wanted = template()
    BUNDLED.mkdir(exist_ok=True)
    for path, catalogue in {TEMPLATE: wanted, **{path: updated(path, wanted) for path in BUNDLED.glob("*.po")}}.items():
        if not check:
            path.write_text(str(catalogue), "utf-8", newline="\n")
        elif path.read_text("utf-8") != str(catalogue):
            raise SystemExit(f"{path.name} is stale. Run `make words`, and translate what is new.")


if __name__ == "__main__":
    main("--check" in sys.argv)
