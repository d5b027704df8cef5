"""How the editor divides a scenario: a page for each table of settings, and one for each step of the story."""

from collections.abc import Iterator
from typing import Any, Literal

from attrs import evolve, fields, frozen, has

from spacequest.engine import Refusal, tr
from spacequest.engine.parts import PARTS
from spacequest.engine.words import PLACEHOLDER, fill
from spacequest.scenario.draft import GONE, OPENING, Change, Draft, unused
from spacequest.scenario.form import FormChoice, FormField, Forms, inside, label_of, without_none
from spacequest.scenario.layers import bundled, flattened, stock
from spacequest.scenario.mistakes import KeyPath
from spacequest.scenario.running_order import parts_of_kind
from spacequest.scenario.script import SOUNDS
from spacequest.settings import CAST_PLACEHOLDERS, Rules, Scenario, StepWords
from spacequest.stages.conditions import CONDITIONAL
from spacequest.stages.cues import COMMON_PLACEHOLDERS, TEAM_PLACEHOLDERS
from spacequest.stages.flow import Stage, all_recipes

BASICS, ADD_ONS, TURNS = "basics", "add-ons", "turns"
OWN_TWIST_MINUTES = 5
#: Top-level keys that share a page, or have pages of another sort.
_TOGETHER = {"teams": ("team_count", "teams", "spare_teams")}
_ELSEWHERE = ("script", "twists", "modules", "solo", "hall", "media", "team_count", "spare_teams")
_SPOILING = (TURNS, "endings")
#: The stages whose lines give nothing away.
_OPEN_STAGES = ("opening", "invasions", "bell")


@frozen
class EditorPage:
    id: str
    title: str
    #: Of a step, its stage's title.
    heading: str
    group: Literal["settings", "story"]
    spoiler: bool
    mistakes: int = 0
    #: It is one of the opening's steps, which can be moved and taken out.
    movable: bool = False
    #: It is a twist of the host's own, which can be taken out.
    removable: bool = False


@frozen
class _Page:
    shown: EditorPage
    #: The table that it edits, that table's class, and the keys in it. With none, all of them.
    path: KeyPath
    kind: Any
    keys: tuple[str, ...] = ()

    def holds(self, place: KeyPath) -> bool:
        size = len(self.path)
        return place[:size] == self.path and (not self.keys or (len(place) > size and place[size] in self.keys))


def _title(name: str) -> str:
    return tr(getattr(PARTS.get(name), "title", "")) or label_of(name)


def _settings_pages(values: dict[str, Any]) -> Iterator[_Page]:
    def page(id: str, title: str, path: KeyPath, kind: Any, *keys: str, spoiler: bool = False) -> _Page:
        removable = path[:1] == ("twists",) and path[1] in own_twists
        return _Page(EditorPage(id, title, "", "settings", spoiler, removable=removable), path, kind, keys)

    own_twists = [name for name, table in values.get("twists", {}).items() if "kind" in table]
    tops = [field for field in fields(Scenario) if field.name not in _ELSEWHERE]
    simple = [field.name for field in tops if field.type is str or field.name == "names"]
    yield page(BASICS, tr("Title and names"), (), Scenario, *simple)
    for field in (field for field in tops if field.name not in simple):
        name, kind = field.name, without_none(field.type)
        if kind is Rules:
            keys = (key.name for key in fields(Rules) if key.name not in ("opening", "combat"))
            yield page(name, label_of(name), (name,), kind, *keys)
        elif has(kind) and field.type is kind:
            yield page(name, label_of(name), (name,), kind, spoiler=name in _SPOILING)
        elif not has(kind):
            yield page(name, label_of(name), (), Scenario, *_TOGETHER.get(name, (name,)), spoiler=name in _SPOILING)
    yield page(ADD_ONS, tr("Add-ons"), ("modules",), None, "")
    for name in values.get("modules", {}):
        if name in PARTS and (kind := PARTS[name].settings):
            yield page(f"modules/{name}", _title(name), ("modules", name), kind)
    # The console offers a twist of the host's own even if no turn names it.
    for name in dict.fromkeys([*(turn.get("twist", "") for turn in values["turns"]), *own_twists]):
        table, recipes = values.get("twists", {}).get(name, {}), all_recipes()
        kind = (
            recipes[table["kind"]].settings
            if table.get("kind") in recipes
            else getattr(PARTS.get(name), "settings", None)
        )
        if kind:
            yield page(f"twists/{name}", table.get("title") or _title(name), ("twists", name), kind, spoiler=True)


def _story_pages(values: dict[str, Any]) -> Iterator[_Page]:
    opening, script = inside(values, OPENING), values["script"]
    played = {*values.get("modules", {}), *(turn.get("twist") for turn in values["turns"])}
    for stage in sorted(script, key=lambda name: (name not in _OPEN_STAGES, name == "scoring")):
        if stage in played or getattr(PARTS.get(stage), "kind", "") == "core":
            # Two steps of the opening play whether or not they are listed.
            steps = [*opening, "practice-result", "stickers"] if stage == "opening" else script[stage]
            for step in dict.fromkeys(steps):
                headline = CONDITIONAL.sub(r"\2", str(inside(script, (stage, step, "headline")) or ""))
                known = {"game": values["scenery"]["title"], **values["names"]}
                known |= {f"{role}_pronoun": inside(values, ("cast", role, "pronoun")) for role in ("hero", "keeper")}
                is_known = headline and all(name.partition("|")[0] in known for name in PLACEHOLDER.findall(headline))
                title = fill(headline, known) if is_known else label_of(step)
                spoiler, movable = stage not in _OPEN_STAGES, stage == "opening" and step in opening
                shown = EditorPage(f"script/{stage}/{step}", title, _title(stage), "story", spoiler, 0, movable)
                yield _Page(shown, ("script", stage, step), StepWords)


class Pages:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.values = draft, draft.values
        self._pages = {page.shown.id: page for page in (*_settings_pages(self.values), *_story_pages(self.values))}

    def listed(self) -> tuple[EditorPage, ...]:
        places = [mistake.place for mistake in self.draft.mistakes]
        return tuple(evolve(page.shown, mistakes=sum(map(page.holds, places))) for page in self._pages.values())

    def nearest(self, page_id: str) -> str:
        return page_id if page_id in self._pages else BASICS

    def _choices(self) -> dict[str, tuple[FormChoice, ...]]:
        own = {name: table.get("title") for name, table in self.values.get("twists", {}).items() if "kind" in table}
        none = tr("None", meaning="nothing is chosen")
        titles = {"": none, **{name: _title(name) for name in parts_of_kind("twist")}, **own}
        teams = {team.get("id"): team.get("name") for key in ("teams", "spare_teams") for team in self.values[key]}
        return {
            "team": tuple(FormChoice(key, str(name)) for key, name in teams.items()),
            "twist": tuple(FormChoice(name, str(title or name)) for name, title in titles.items()),
            "sound": tuple(FormChoice(name, label_of(name) or none) for name in ("", *SOUNDS)),
        }

    def _add_ons(self) -> Iterator[tuple[FormField, Any]]:
        for name, module in parts_of_kind("module").items():
            if not (name in bundled() and flattened(stock(name)).get("solo")):
                path, is_on = ("modules", name), name in self.values.get("modules", {})
                said = tuple(mistake.words for mistake in self.draft.mistakes if mistake.place == path)
                blurb = tr(getattr(module, "blurb", ""))
                yield FormField(path, _title(name), "switch", blurb, is_on, mistakes=said), bool

    def _fields(self, page_id: str) -> list[tuple[FormField, Any]]:
        if page_id == ADD_ONS:
            return list(self._add_ons())
        page, forms = self._pages[page_id], Forms(self.values, self.draft.usual, self.draft.mistakes, self._choices())
        return list(forms.of_keys(page.path, page.kind, *page.keys))

    def fields(self, page_id: str) -> tuple[FormField, ...]:
        return tuple(field for field, _ in self._fields(page_id))

    def other_mistakes(self, page_id: str) -> tuple[str, ...]:
        """Those that no field of this page shows, and that no other page will."""
        page, shown = self._pages[page_id], {field.path for field in self.fields(page_id)}
        homeless = (m for m in self.draft.mistakes if not any(other.holds(m.place) for other in self._pages.values()))
        here = (m for m in self.draft.mistakes if page.holds(m.place))
        return tuple(m.words for m in (*here, *(homeless if page_id == BASICS else ())) if m.place not in shown)

    def placeholders(self, page_id: str) -> tuple[FormChoice, ...]:
        return tuple(FormChoice(name, label_of(name)) for name in self._placeholders(page_id))

    def _placeholders(self, page_id: str) -> tuple[str, ...]:
        path = self._pages[page_id].path
        if path[:1] != ("script",):
            return (*self.values["names"], *TEAM_PLACEHOLDERS) if page_id == "teams" else ()
        stage = PARTS.get(str(path[1]))
        return (
            *self.values["names"],
            "game",
            *CAST_PLACEHOLDERS,
            *(stage.placeholders if isinstance(stage, Stage) else ()),
            *COMMON_PLACEHOLDERS,
        )

    def apply(self, page_id: str, change: Change) -> str:
        """Returns the page to show next. Raises Refusal."""
        draft = self.draft
        if change.path[:2] == OPENING:
            return f"script/opening/{draft.change_opening(change)}"
        if change.path == ("twists",) and change.how == "add" and str(change.value) in all_recipes():
            return self._add_own_twist(change.value)
        if change.path == ("twists",) and change.how == "remove" and self._pages[page_id].shown.removable:
            return self._remove_own_twist(str(self._pages[page_id].path[1]))
        found = {field.path: (field, kind) for field, kind in self._fields(page_id)}
        path = next((known for known in found if known == change.path), None)
        if path is None:
            raise Refusal(tr(GONE))
        if page_id == ADD_ONS:
            draft.switch_module(path[1], change.value is True)
        else:
            draft.apply(change, *found[path])
        return page_id

    def _add_own_twist(self, kind: str) -> str:
        """In a short turn of its own, second if it can be."""
        name, turns = unused(f"our-{kind}-", self.values.get("twists", {})), self.values["turns"]
        self.draft.put(("twists", name), {"kind": kind, "title": tr("Our surprise")})
        place = 0 if turns and turns[0].get("twist") else 1
        self.draft.put((TURNS,), [*turns[:place], {"minutes": OWN_TWIST_MINUTES, "twist": name}, *turns[place:]])
        return f"twists/{name}"

    def _remove_own_twist(self, name: str) -> str:
        """With its turn, unless that has invasions too. One from a bundled scenario stays on offer at the console."""
        turns = [turn for turn in self.values["turns"] if turn.get("twist") != name or turn.get("invasions")]
        self.draft.put((TURNS,), [turn | {"twist": ""} if turn.get("twist") == name else turn for turn in turns])
        self.draft.put(("twists", name), None)
        return TURNS
