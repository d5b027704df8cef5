"""Checking a scenario's lines: its steps, their placeholders, and their pictures, clips and tracks."""

from collections.abc import Collection, Iterator
from pathlib import Path

from attrs import asdict

from spacequest.engine import marked, tr
from spacequest.engine.parts import PARTS
from spacequest.engine.words import PLACEHOLDER
from spacequest.rules.opening import NAME as OPENING
from spacequest.scenario.layers import Table, existing
from spacequest.scenario.mistakes import TOP_KEYS, KeyPath, Mistake, misplaced, nearest, quoted, suggestion, unknown
from spacequest.scenario.numbers import distinct, every_team
from spacequest.settings import CLIP_TYPES, PICTURE_TYPES, TRACK_TYPES, Scenario, StepWords
from spacequest.stages.conditions import CONDITIONAL, FORESEEN, STAFF_KEYS, WORDED, public_conditions
from spacequest.stages.cues import COMMON_PLACEHOLDERS, TEAM_PLACEHOLDERS
from spacequest.stages.flow import Stage

SOUNDS = ("alarm", "battle", "bell", "chime", "countdown", "dice", "explosion", "fanfare", "launch")
#: The file types, and the megabytes, allowed for each key that names a file.
MEDIA = {
    **dict.fromkeys(("picture", "photo", "backdrop", "centrepiece"), (PICTURE_TYPES, 20)),
    "clip": (CLIP_TYPES, 200),
    "track": (TRACK_TYPES, 50),
}


def media_key(place: KeyPath) -> str:
    """What a place in the scenario is called in `MEDIA`, if it is there at all."""
    return "track" if place[0] == "music" else str(place[-1])


def _lines(scenario: Scenario) -> Iterator[tuple[KeyPath, str, tuple[str, ...]]]:
    """Each line, with the placeholders that it may use besides the scenario's names."""
    for place, team in every_team(scenario):
        yield (*place, "briefing"), team.briefing, TEAM_PLACEHOLDERS
    for outcome, line in asdict(scenario.endings).items():
        yield ("endings", outcome), line, ()
    for name, written in scenario.script.items():
        if isinstance(stage := PARTS.get(name), Stage):
            facts = (*stage.placeholders, *COMMON_PLACEHOLDERS)
            for step, lines in written.items():
                for key in WORDED:
                    known = (*facts, *TEAM_PLACEHOLDERS) if key == "team" else facts
                    yield ("script", name, step, key), getattr(lines, key), known
                for index, point in enumerate(lines.points):
                    yield ("script", name, step, "points", index), point, facts


def _conditions(place: KeyPath, line: str) -> Iterator[Mistake]:
    known = (*public_conditions(), *FORESEEN)
    for name, *branches in CONDITIONAL.findall(line):
        if name not in known:
            yield unknown(place, marked("There is no condition called {name}."), name, known)
        elif name in FORESEEN and place[-1] not in STAFF_KEYS:
            words = marked(
                "The players would see this line, and {name} would give away the plot. Use it only in {keys}."
            )
            yield Mistake(place, tr(words, name=quoted(name), keys=", ".join(STAFF_KEYS)))
        elif place[-1] == "button" and not all(map(str.strip, branches)):
            words = marked("With no button the game would stop here. Give it a label before and after {word}.")
            yield Mistake(place, tr(words, word="{else}"))


def _placeholders(scenario: Scenario, stock_names: Collection[str]) -> Iterator[Mistake]:
    used, always = set(), scenario.placeholders
    for place, line, facts in _lines(scenario):
        if "{" not in line and "}" not in line:
            continue
        if place[0] == "script":
            yield from _conditions(place, line)
            line = CONDITIONAL.sub(r"\2 \3", line)
        for name in dict.fromkeys(PLACEHOLDER.findall(line)):
            used.add(name := name.partition("|")[0])
            if name.startswith("if ") or (name in ("else", "end") and name not in scenario.names):
                words = marked("{word} is out of place. In a [script] line, write {example}, and none inside another.")
                example = "{if asteroid}these words{else}those{end}"
                yield Mistake(place, tr(words, word=quoted("{" + name + "}"), example=example))
                break
            if name not in facts and name not in always:
                words = tr("There is no placeholder {name} in this line.", name=quoted("{" + name + "}"))
                yield Mistake(place, f"{words} {suggestion(name, (*facts, *always))}")
        if set(PLACEHOLDER.sub("", line)) & set("{}"):
            yield Mistake(
                place, tr("A curly bracket has no partner. Write a placeholder like {example}.", example="{hero}")
            )
    for name in scenario.names:
        if name not in used and name in TOP_KEYS:
            yield misplaced(("names", name))
        elif name not in used and name not in stock_names and (meant := nearest(name, stock_names)):
            yield unknown(("names", name), marked("No line uses {name}."), name, [meant])


def _step(place: KeyPath, lines: StepWords, stock: Table) -> Iterator[Mistake]:
    has_button = stock.get("button") != ""
    if has_button and not lines.button.strip():
        yield Mistake(
            (*place, "button"), tr('With no button the game would stop here. Give it a label, such as "Next".')
        )
    if lines.button and not has_button:
        yield Mistake((*place, "button"), tr("This step cannot have a button. Take that line out."))
    if lines.sound not in ("", stock.get("sound"), *SOUNDS):
        yield unknown((*place, "sound"), marked("There is no sound called {name}."), lines.sound, SOUNDS)


def _opening(scenario: Scenario) -> Iterator[Mistake]:
    listed = [(("rules", "opening", index), step) for index, step in enumerate(scenario.rules.opening)]
    # The practice's result follows the practice by itself.
    known = [step for step in scenario.script.get(OPENING, ()) if step != "practice-result"]
    yield from distinct(marked("Two steps of the opening are {value}."), listed)
    for place, step in listed:
        if step not in known:
            yield unknown(place, marked("The opening has no step {name} to list."), step, known)


def script_mistakes(scenario: Scenario, stock: Table) -> Iterator[Mistake]:
    """`stock` is what the bundled scenarios alone would give."""
    stages = {name: member for name, member in PARTS.items() if isinstance(member, Stage)}
    for name, written in scenario.script.items():
        if name not in stages:
            yield unknown(("script", name), marked("There is no stage called {name}."), name, stages)
            continue
        usual = stock["script"].get(name, {})
        steps = (*stages[name].steps, *usual, *(scenario.rules.opening if name == OPENING else ()))
        for step, lines in written.items():
            if step not in steps:
                new = " " + tr("A new step must be listed in [rules] opening.") if name == OPENING else ""
                words = tr("{stage} has no step {step}.", stage=quoted(name), step=quoted(step))
                yield Mistake(("script", name, step), f"{words} {suggestion(step, steps)}{new}")
            yield from _step(("script", name, step), lines, usual.get(step, {}))
    yield from _opening(scenario)
    yield from _placeholders(scenario, stock["names"])


def wrong_type(name: str, key: str) -> str:
    endings = ", ".join(MEDIA[key][0])
    return tr("{file} cannot be used here. Use a file that ends in {endings}.", file=quoted(name), endings=endings)


def too_big(name: str, key: str) -> str:
    return tr("{file} is over {most} MB. Use a smaller file.", file=quoted(name), most=MEDIA[key][1])


def _locate(folder: Path, key: str, name: str) -> Path | str:
    """The file, or what is wrong with it."""
    types, megabytes = MEDIA[key]
    path = Path(name.replace("\\", "/"))
    found = existing(folder / path)
    if path.anchor or ".." in path.parts or (found and not found.is_relative_to(folder)):
        return tr("{file} is outside the scenario's folder. Copy it there, and give only its name.", file=quoted(name))
    if not {path.suffix.lower(), (found or path).suffix.lower()} <= types.keys():
        return wrong_type(name, key)
    if not found:
        files = (file for pattern in ("*", "*/*") for file in folder.glob(pattern) if file.suffix.lower() in types)
        meant = nearest(name, (file.relative_to(folder).as_posix() for file in files))
        hint = (
            tr("Did you mean {name}?", name=quoted(meant))
            if meant
            else tr("Put it in the same folder as the scenario.")
        )
        return f"{tr('The file {file} is missing.', file=quoted(name))} {hint}"
    if found.stat().st_size > megabytes * 1024 * 1024:
        return too_big(name, key)
    return found


def media_mistakes(scenario: Scenario, folder: Path) -> Iterator[Mistake]:
    """Fills `scenario.media` with the files that are sound."""
    named: dict[KeyPath, object] = {
        ("script", stage, step, key): getattr(lines, key)
        for stage, written in scenario.script.items()
        for step, lines in written.items()
        for key in ("picture", "clip")
    }
    named |= {("twists", twist, "picture"): table.get("picture") for twist, table in scenario.own_twists.items()}
    named |= {("music", mood): track for mood, track in scenario.tracks.items()}
    named.update(scenario.standing_pictures.items())
    for place, name in named.items():
        if name and isinstance(name, str):
            found = _locate(folder.resolve(), media_key(place), name)
            if isinstance(found, Path):
                scenario.media[name] = str(found)
            else:
                yield Mistake(place, found)
