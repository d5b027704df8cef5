"""Checking a scenario's teams, cards and Station: names, counts and ranges."""

import re
from collections.abc import Iterable, Iterator, Sized

from attrs import fields

from spacequest.scenario.mistakes import KeyPath, Mistake, quoted, suggestion
from spacequest.settings import LONGEST_NAME, PLANETS_PER_TEAM, Hall, Scenario, Strengths, Team

FEWEST_TEAMS, MOST_TEAMS = 3, 8
LONGEST_TITLE = 80
LONGEST_WAIT = 3600
MOST_STICKERS = 99
MOST_ON_SALE = 24
STRENGTHS = 4

_ID = re.compile(rf"[A-Za-z0-9_-]{{1,{LONGEST_NAME}}}")
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def within(place: KeyPath, what: str, value: float, least: float, most: float) -> Iterator[Mistake]:
    if not least <= value <= most:
        yield Mistake(place, f"{what} must be from {least} to {most}, not {value}.")


def counting(place: KeyPath, what: str, items: Sized, least: int, most: int) -> Iterator[Mistake]:
    if not least <= len(items) <= most:
        allowed = f"exactly {least}" if least == most else f"{least} to {most}"
        fix = "Add some." if len(items) < least else "Take some out."
        yield Mistake(place, f"There must be {allowed} {what}, not {len(items)}. {fix}")


def distinct(what: str, values: Iterable[tuple[KeyPath, str]]) -> Iterator[Mistake]:
    seen = set()
    for place, value in values:
        folded = value.strip().casefold()
        if folded and folded in seen:
            yield Mistake(place, f"Two {what} {quoted(value)}. Change one of them.")
        seen.add(folded)


def _name(place: KeyPath, what: str, name: str, longest: int = LONGEST_NAME) -> Iterator[Mistake]:
    if not name.strip():
        yield Mistake(place, f"{what} is empty. Give it a word or two.")
    elif len(name) > longest:
        yield Mistake(place, f"{what}, {quoted(name)}, is over {longest} characters. Shorten it.")
    elif _CONTROL.search(name):
        yield Mistake(place, f"{what}, {quoted(name)}, has a line break or a tab in it. Keep it on one line.")


def is_a_name(name: str) -> bool:
    return not any(_name((), "", name))


def _names(place: KeyPath, what: str, names: Iterable[str]) -> Iterator[Mistake]:
    placed = [((*place, index), name) for index, name in enumerate(names)]
    for at, name in placed:
        yield from _name(at, f"A {what}'s name", name)
    yield from distinct(f"{what}s are called", placed)


def _id(place: KeyPath, value: str) -> Iterator[Mistake]:
    if not _ID.fullmatch(value):
        yield Mistake(place, f'{quoted(value)} cannot be an id. Use plain letters, digits and dashes, as in "blue".')


def _team(place: KeyPath, team: Team) -> Iterator[Mistake]:
    yield from _id((*place, "id"), team.id)
    yield from _name((*place, "name"), "A team's name", team.name)
    yield from _name((*place, "leader"), "A survivor's name", team.leader)
    if not _COLOUR.fullmatch(team.colour):
        yield Mistake((*place, "colour"), f'{quoted(team.colour)} is not a colour. Write it like "#3fa7ff".')
    yield from counting((*place, "planets"), "planets", team.planets, PLANETS_PER_TEAM, PLANETS_PER_TEAM)
    for index, planet in enumerate(team.planets):
        yield from _name((*place, "planets", index), "A planet's name", planet)


def every_team(scenario: Scenario) -> list[tuple[KeyPath, Team]]:
    """Those that play come first."""
    lists = ("teams", scenario.teams), ("spare_teams", scenario.spare_teams)
    return [((key, index), team) for key, teams in lists for index, team in enumerate(teams)]


def _teams(scenario: Scenario) -> Iterator[Mistake]:
    teams, wanted = every_team(scenario), scenario.team_count
    if wanted is None or len(scenario.teams) > MOST_TEAMS:
        yield from counting(("teams",), "teams", scenario.teams, FEWEST_TEAMS, MOST_TEAMS)
    elif FEWEST_TEAMS <= wanted <= MOST_TEAMS and wanted > len(teams):
        yield Mistake(("team_count",), f"Only {len(teams)} teams are described, not {wanted}. Add [[spare_teams]].")
    else:
        yield from within(("team_count",), "The number of teams", wanted, FEWEST_TEAMS, MOST_TEAMS)
    for place, team in teams:
        yield from _team(place, team)
    playing = teams[: len(scenario.playing)]
    if len(playing) <= MOST_TEAMS:
        for key, what in (("id", "have the id"), ("name", "are called"), ("colour", "are"), ("emblem", "have the")):
            yield from distinct(f"teams {what}", (((*place, key), getattr(team, key)) for place, team in playing))
        planets = (((*place, "planets", n), name) for place, team in playing for n, name in enumerate(team.planets))
        yield from distinct("planets are called", planets)


def _card(place: KeyPath, card: Strengths) -> Iterator[Mistake]:
    yield from counting(place, "numbers on a card", card, STRENGTHS, STRENGTHS)
    for index, strength in enumerate(card):
        yield from within((*place, index), "A strength", strength, 0, MOST_STICKERS)
    if card and not any(card):
        yield Mistake(place, "A card needs at least one sticker. Raise one of its numbers.")


def _rules(scenario: Scenario) -> Iterator[Mistake]:
    rules = scenario.rules
    yield from counting(("rules", "strengths"), "strengths", rules.strengths, STRENGTHS, STRENGTHS)
    yield from _names(("rules", "strengths"), "strength", rules.strengths)
    yield from counting(("rules", "card_shapes"), "card shapes", rules.card_shapes, PLANETS_PER_TEAM, PLANETS_PER_TEAM)
    for index, shape in enumerate(rules.card_shapes):
        yield from _card(("rules", "card_shapes", index), shape)
    planets = [planet for _, team in every_team(scenario) for planet in team.planets]
    for name, card in rules.fixed_cards.items():
        place = "rules", "fixed_cards", name
        yield from _card(place, card)
        if name not in planets:
            yield Mistake(place, f"There is no planet called {quoted(name)}. {suggestion(name, planets)}", True)
    yield from within(("rules", "extra_stickers"), "The extra stickers", rules.extra_stickers, 0, MOST_STICKERS)
    for key in ("planning_seconds", "order_seconds", "choice_seconds"):
        yield from within(("rules", key), "A time in seconds", getattr(rules, key), 0, LONGEST_WAIT)


def _station(scenario: Scenario) -> Iterator[Mistake]:
    market = scenario.station
    yield from within(("station", "most_pay"), "The most that a build can earn", market.most_pay, 1, MOST_STICKERS)
    for key in ("materials", "grades", "builds"):
        yield from counting(("station", key), key, getattr(market, key), 1, MOST_ON_SALE)
    yield from _names(("station", "materials"), "material", (material.name for material in market.materials))
    yield from _names(("station", "grades"), "grade", (grade.name for grade in market.grades))
    yield from _names(("station", "builds"), "build", market.builds)
    materials = [(("station", "materials", index), material) for index, material in enumerate(market.materials)]
    yield from distinct("materials have the id", (((*place, "id"), material.id) for place, material in materials))
    for place, material in materials:
        yield from _id((*place, "id"), material.id)
        yield from within((*place, "price"), "A price", material.price, 0, MOST_STICKERS)
        yield from within((*place, "stock"), "A stock", material.stock or 0, 0, 1000)
    most = market.most_pay if market.most_pay > 0 else MOST_STICKERS
    for index, grade in enumerate(market.grades):
        yield from within(("station", "grades", index, "pay"), "With this most_pay, a grade's pay", grade.pay, 0, most)


def number_mistakes(scenario: Scenario) -> Iterator[Mistake]:
    yield from _name(("title",), "The title", scenario.title, LONGEST_TITLE)
    yield from _name(("scenery", "title"), "The game's name", scenario.scenery.title)
    for key, name in scenario.names.items():
        yield from _name(("names", key), f"The name for {quoted(key)}", name)
    for count in fields(Hall):
        value = getattr(scenario.hall, count.name)
        yield from within(("hall", count.name), f"The number of {count.name}", value, *count.metadata["range"])
    yield from _teams(scenario)
    yield from _rules(scenario)
    yield from _station(scenario)
