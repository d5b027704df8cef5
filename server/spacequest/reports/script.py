"""The overseer's script, gathered from the scenario's lines. It knows no twist."""

import re
from collections.abc import Mapping
from functools import partial

from attrs import evolve, frozen

from spacequest.engine import Game, Part, marked, tr
from spacequest.engine.parts import PARTS, ActiveParts
from spacequest.engine.words import PLACEHOLDER, fill
from spacequest.rules.cards.paper import on_paper
from spacequest.rules.cards.readings import reading_steps
from spacequest.rules.opening import NAME as OPENING
from spacequest.rules.telling.by_hand import BY_HAND, PaperRules
from spacequest.scenario.form import label_of
from spacequest.settings import Rules, Scenario, StepWords, Team
from spacequest.stages.conditions import decided, holds_between, seen_conditions
from spacequest.stages.flow import BELL, SCORING, RunningOrder, Stage, agenda

UNTITLED = {BELL: marked("The bell"), SCORING: marked("The scores")}


@frozen
class ScriptPiece:
    """Part of a line: the scenario's own words, a value filled in, or a blank for what only the game can tell."""

    text: str
    filled: bool = False
    blank: bool = False
    #: It says when the words beside it apply, and is not read out.
    condition: bool = False


@frozen
class ScriptSection:
    """One stage or module."""

    part: Part
    title: str
    blurb: str
    turns: tuple[int, ...]
    steps: tuple[StepWords, ...]
    paper_rules: PaperRules
    #: The numbers of its table in the scenario.
    numbers: dict[str, int | float]
    facts: Mapping[str, object]

    def pieces(self, line: str) -> list[ScriptPiece]:
        line = PLACEHOLDER.sub(self._one_form, line)
        return [
            self._placeholder(text) if at % 2 else ScriptPiece(text) for at, text in enumerate(PLACEHOLDER.split(line))
        ]

    def _one_form(self, found: re.Match[str]) -> str:
        """`{total|# sticker|# stickers}` takes its last form, round a blank, while the number is not known."""
        name, *forms = found[1].split("|")
        if not forms:
            return found[0]
        return fill(found[0], self.facts) if name in self.facts else forms[-1].replace("#", f"{{{name}}}")

    def _placeholder(self, name: str) -> ScriptPiece:
        if name in self.facts:
            return ScriptPiece(str(self.facts[name]), filled=True)
        # Only the game can decide these conditionals, so both branches are printed.
        if name.startswith("if "):
            return ScriptPiece(
                f"[{tr('if {condition}:', condition=label_of(name.removeprefix('if ')))} ", condition=True
            )
        if name in ("else", "end"):
            return ScriptPiece("]" if name == "end" else f" | {tr('otherwise:')} ", condition=True)
        return ScriptPiece(label_of(name), blank=True)

    def spoken_to(self, team: Team) -> "ScriptSection":
        return evolve(self, facts={**self.facts, "team": team.name, "leader": team.leader})

    @property
    def points(self) -> list[str]:
        return [point for words in self.steps for point in words.points]


def _steps(game: Game, member: Part) -> list[str]:
    written = game[Scenario].script.get(member.name, {})
    declared = member.steps if isinstance(member, Stage) else ()
    if member.name != OPENING:
        unplayed = () if on_paper(game) else reading_steps(member)
        return [step for step in dict.fromkeys((*declared, *written)) if step in written and step not in unplayed]
    # A step that the opening plays brings those named after it, as "practice" brings "practice-result".
    played = dict.fromkeys((*game[Rules].opening, declared[-1]))
    following = ((step, *(later for later in declared if later.startswith(f"{step}-"))) for step in played)
    return [step for steps in following for step in steps if step in written]


def _always(game: Game, order: list[tuple[str, ...]], stage: str, condition: str) -> bool | None:
    """Whether a condition holds each time that a stage plays, or None if only play can settle it."""
    if any(condition in member.fixed_conditions for member in PARTS.values()):
        return seen_conditions()[condition](game)
    played = [name for stages in order for name in (*stages, BELL)] + [SCORING]
    times = (at + 1 for at, name in enumerate(played) if name == stage)
    verdicts = {holds_between(game, condition, played[:at], played[at:]) for at in times}
    return verdicts.pop() if len(verdicts) == 1 and condition not in seen_conditions() else None


def _section(game: Game, member: Part, order: list[tuple[str, ...]], paper_rules: PaperRules) -> ScriptSection:
    scenario = game[Scenario]
    written = (scenario.script[member.name][step] for step in _steps(game, member) if step not in paper_rules.unplayed)
    table = (scenario.twists | scenario.modules).get(member.name, {})
    numbers = {name: value for name, value in table.items() if type(value) in (int, float)}
    return ScriptSection(
        member,
        tr(getattr(member, "title", "") or UNTITLED.get(member.name, "")) or label_of(member.name),
        tr(getattr(member, "blurb", "")),
        tuple(turn for turn, stages in enumerate(order) if turn and member.name in stages),
        tuple(decided(words, partial(_always, game, order, member.name)) for words in written),
        paper_rules,
        {label_of(name): value for name, value in numbers.items()},
        {"extra_stickers": game[Rules].extra_stickers, **numbers, **scenario.placeholders, **paper_rules.facts},
    )


def running_order(game: Game) -> list[tuple[str, ...]]:
    """The stages of each turn. Turn 0 is the opening."""
    return [agenda(game, turn) for turn in range(len(game[RunningOrder].turns) + 1)]


def sections(game: Game) -> dict[str, ScriptSection]:
    """In the order the evening first needs them."""
    order = running_order(game)
    members = {member.name: member for member in game[ActiveParts].parts}
    papers = {paper_rules.part: paper_rules for paper_rules in BY_HAND(game, (), None)}
    modules = (name for name, member in members.items() if member.kind == "module")
    names = dict.fromkeys((*order[0], BELL, *(name for stages in order for name in stages), *modules, SCORING))
    # What is not in the running order may still be under way.
    names |= dict.fromkeys(name for name, paper_rules in papers.items() if paper_rules.standing)
    return {name: _section(game, members[name], order, papers.get(name, PaperRules(name))) for name in names}
