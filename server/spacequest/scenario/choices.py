"""What the set-up screen can change in a scenario, and those changes as a scenario's own tables."""

from functools import lru_cache
from typing import Any, Literal

from attrs import asdict, evolve, field, frozen

from spacequest.engine import tr
from spacequest.engine.codec import plain
from spacequest.engine.language import ENGLISH, Language, speaking, spoken
from spacequest.engine.parts import PARTS
from spacequest.engine.words import translated
from spacequest.rules.setup import new_game
from spacequest.scenario.form import label_of
from spacequest.scenario.layers import Table, bundled, differences, stock
from spacequest.scenario.numbers import is_a_name
from spacequest.scenario.running_order import combat_with, parts_of_kind
from spacequest.settings import Emblem, Hall, Scenario, TurnPlan
from spacequest.stages import estimates
from spacequest.stages.flow import Twist, all_recipes
from spacequest.stages.schedule import turn_lengths


@frozen
class TeamChoice:
    name: str
    colour: str
    emblem: Emblem
    leader: str


@frozen
class HouseRules:
    defender_captures: Literal["never", "on-six", "always"]
    dice: Literal["screen", "real"]
    auto_bell: bool
    extra_stickers: int
    planning_seconds: int
    cards: Literal["screen", "paper"]


@frozen
class Written:
    """A twist of the host's own, as the answers to its kind's form."""

    kind: str
    answers: dict[str, Any]


@frozen
class Choices:
    scenario: str
    title: str
    names: dict[str, str]
    team_count: int
    #: The spare teams too, so that a name survives a change of count.
    teams: tuple[TeamChoice, ...]
    rules: HouseRules
    turns: tuple[TurnPlan, ...]
    modules: tuple[str, ...]
    hall: Hall
    #: By the name that turns give each.
    written: dict[str, Written] = field(factory=dict)


@frozen
class RunningTime:
    opening: int
    turns: int
    closing: int


def choices_of(name: str, scenario: Scenario) -> Choices:
    rules = scenario.rules
    return Choices(
        name,
        scenario.title,
        scenario.names,
        len(scenario.playing),
        tuple(TeamChoice(t.name, t.colour, t.emblem, t.leader) for t in scenario.teams + scenario.spare_teams),
        HouseRules(
            rules.defender_captures,
            rules.dice,
            rules.auto_bell,
            rules.extra_stickers,
            rules.planning_seconds,
            rules.cards,
        ),
        scenario.turns,
        tuple(scenario.modules),
        scenario.hall,
    )


def changes(base: Scenario, chosen: Choices) -> Table:
    """Only what differs, so that a saved file is short and follows its base in everything else."""
    usual = choices_of(chosen.scenario, base)
    teams = [*base.teams, *base.spare_teams]
    for place, (team, own) in enumerate(zip(teams, chosen.teams, strict=False)):
        typed = {"name": own.name.strip(), "leader": own.leader.strip()}
        # A team that does not play is not on the screen, so nothing about it may stand in the way.
        names: Table = {key: name for key, name in typed.items() if place < chosen.team_count or is_a_name(name)}
        teams[place] = evolve(team, colour=own.colour, emblem=own.emblem, **names)
    on_paper = chosen.rules.cards == "paper"
    add_ons = tuple(name for name in chosen.modules if not (on_paper and name in PARTS and PARTS[name].needs_cards))
    fighter = combat_with(add_ons)
    modules: dict[str, Any] = {name: {} for name in add_ons if name not in usual.modules}
    recipes = all_recipes()
    tables = {
        "names": differences(chosen.names, usual.names),
        "hall": differences(asdict(chosen.hall), asdict(base.hall)),
        "rules": differences(asdict(chosen.rules) | {"combat": fighter}, asdict(base.rules)),
        "twists": {
            name: recipes[own.kind].table(own.answers)
            for name, own in chosen.written.items()
            if own.kind in recipes and any(turn.twist == name for turn in chosen.turns)
        },
        "modules": modules | {name: False for name in usual.modules if name not in add_ons},
    }
    values = {
        "title": (usual.title, chosen.title.strip()),
        "team_count": (usual.team_count, chosen.team_count),
        "turns": (usual.turns, chosen.turns),
        "teams": (base.teams, tuple(teams[: len(base.teams)])),
        "spare_teams": (base.spare_teams, tuple(teams[len(base.teams) :])),
    }
    changed = {key: plain(after) for key, (before, after) in values.items() if after != before}
    return changed | {key: table for key, table in tables.items() if table}


def running_time(scenario: Scenario) -> RunningTime:
    game = new_game(scenario, "").game
    minutes = estimates.opening_left(game), sum(turn_lengths(game)), estimates.ending(game) + estimates.TALK
    return RunningTime(*map(round, minutes))


def continuing(turns: tuple[TurnPlan, ...]) -> tuple[str, ...]:
    """For each turn, the title of a twist named earlier that comes back in it, or ""."""
    back = {
        index + later: tr(twist.title)
        for index, turn in enumerate(turns)
        if isinstance(twist := PARTS.get(turn.twist), Twist)
        for later in twist.plays_in
        if later
    }
    return tuple(back.get(index, "") for index in range(len(turns)))


def _folded(words: str) -> str:
    return words.casefold().replace("-", " ")


@lru_cache(maxsize=8)
def _giveaways(language: Language) -> set[str]:
    """Each twist's name. In a translation also its title, and each bundled title and blurb that names it in English."""
    twists = parts_of_kind("twist")
    found = set(twists)
    if language.translations:
        with speaking(ENGLISH):
            cards = (stock(name)[-1].table.get(key, "") for name in bundled() for key in ("title", "blurb"))
            telling = list(filter(spoils, cards))
        with speaking(language):
            found |= {label_of(name) for name in twists}
            found |= {tr(getattr(twist, "title", "") or name) for name, twist in twists.items()}
            found |= {translated(words, meaning="scenario") for words in telling}
    return set(map(_folded, found))


def spoils(words: str) -> bool:
    """Whether they name a twist, in English or in the language being spoken."""
    return any(giveaway in _folded(words) for giveaway in _giveaways(spoken()))
