"""Checking a scenario's teams, cards and Station: names, counts and ranges."""

import re
from collections.abc import Iterable, Iterator, Sized

from attrs import evolve, fields

from spacequest.engine import marked, tr
from spacequest.scenario.mistakes import KeyPath, Mistake, quoted, unknown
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
        words = marked("{setting} must be from {least} to {most}, not {value}.")
        yield Mistake(place, tr(words, setting=what, least=least, most=most, value=value))


def counting(place: KeyPath, what: str, items: Sized, least: int, most: int) -> Iterator[Mistake]:
    if not least <= len(items) <= most:
        exactly = marked("There must be exactly {most} {things}, not {given}.")
        words = exactly if least == most else marked("There must be {least} to {most} {things}, not {given}.")
        fix = tr("Add some.") if len(items) < least else tr("Take some out.")
        yield Mistake(place, f"{tr(words, things=what, least=least, most=most, given=len(items))} {fix}")


def distinct(sentence: str, values: Iterable[tuple[KeyPath, str]]) -> Iterator[Mistake]:
    """`sentence` is marked, and says that two share a `{value}`."""
    seen = set()
    for place, value in values:
        folded = value.strip().casefold()
        if folded and folded in seen:
            yield Mistake(place, f"{tr(sentence, value=quoted(value))} {tr('Change one of them.')}")
        seen.add(folded)


def _name(place: KeyPath, what: str, name: str, longest: int = LONGEST_NAME) -> Iterator[Mistake]:
    if not name.strip():
        yield Mistake(place, tr("{setting} is empty. Give it a word or two.", setting=what))
    elif len(name) > longest:
        words = marked("{setting}, {name}, is over {most} characters. Shorten it.")
        yield Mistake(place, tr(words, setting=what, name=quoted(name), most=longest))
    elif _CONTROL.search(name):
        words = marked("{setting}, {name}, has a line break or a tab in it. Keep it on one line.")
        yield Mistake(place, tr(words, setting=what, name=quoted(name)))


def is_a_name(name: str) -> bool:
    return not any(_name((), "", name))


def _names(place: KeyPath, what: str, repeated: str, names: Iterable[str]) -> Iterator[Mistake]:
    placed = [((*place, index), name) for index, name in enumerate(names)]
    for at, name in placed:
        yield from _name(at, what, name)
    yield from distinct(repeated, placed)


def _id(place: KeyPath, value: str) -> Iterator[Mistake]:
    if not _ID.fullmatch(value):
        words = tr('{value} cannot be an id. Use plain letters, digits and dashes, as in "blue".', value=quoted(value))
        yield Mistake(place, words)


def _team(place: KeyPath, team: Team) -> Iterator[Mistake]:
    yield from _id((*place, "id"), team.id)
    yield from _name((*place, "name"), tr("A team's name"), team.name)
    yield from _name((*place, "leader"), tr("A survivor's name"), team.leader)
    if not _COLOUR.fullmatch(team.colour):
        words = tr('{value} is not a colour. Write it like "#3fa7ff".', value=quoted(team.colour))
        yield Mistake((*place, "colour"), words)
    planets = tr("planets", meaning="after a number")
    yield from counting((*place, "planets"), planets, team.planets, PLANETS_PER_TEAM, PLANETS_PER_TEAM)
    for index, planet in enumerate(team.planets):
        yield from _name((*place, "planets", index), tr("A planet's name"), planet)


def every_team(scenario: Scenario) -> list[tuple[KeyPath, Team]]:
    """Those that play come first."""
    lists = ("teams", scenario.teams), ("spare_teams", scenario.spare_teams)
    return [((key, index), team) for key, teams in lists for index, team in enumerate(teams)]


def _teams(scenario: Scenario) -> Iterator[Mistake]:
    teams, wanted = every_team(scenario), scenario.team_count
    if wanted is None or len(scenario.teams) > MOST_TEAMS:
        yield from counting(("teams",), tr("teams", meaning="after a number"), scenario.teams, FEWEST_TEAMS, MOST_TEAMS)
    elif FEWEST_TEAMS <= wanted <= MOST_TEAMS and wanted > len(teams):
        words = tr(
            "Only {given} teams are described, not {wanted}. Add [[spare_teams]].", given=len(teams), wanted=wanted
        )
        yield Mistake(("team_count",), words)
    else:
        yield from within(("team_count",), tr("The number of teams"), wanted, FEWEST_TEAMS, MOST_TEAMS)
    for place, team in teams:
        yield from _team(place, team)
    playing = teams[: len(scenario.playing)]
    if len(playing) <= MOST_TEAMS:
        for key, repeated in (
            ("id", marked("Two teams have the id {value}.")),
            ("name", marked("Two teams are called {value}.")),
            ("colour", marked("Two teams are {value}.")),
            ("emblem", marked("Two teams have the {value}.")),
        ):
            yield from distinct(repeated, (((*place, key), getattr(team, key)) for place, team in playing))
        planets = (((*place, "planets", n), name) for place, team in playing for n, name in enumerate(team.planets))
        yield from distinct(marked("Two planets are called {value}."), planets)


def _card(place: KeyPath, card: Strengths) -> Iterator[Mistake]:
    yield from counting(place, tr("numbers on a card", meaning="after a number"), card, STRENGTHS, STRENGTHS)
    for index, strength in enumerate(card):
        yield from within((*place, index), tr("A strength"), strength, 0, MOST_STICKERS)
    if card and not any(card):
        yield Mistake(place, tr("A card needs at least one sticker. Raise one of its numbers."))


def _rules(scenario: Scenario) -> Iterator[Mistake]:
    rules = scenario.rules
    strengths, shapes = tr("strengths", meaning="after a number"), tr("card shapes", meaning="after a number")
    yield from counting(("rules", "strengths"), strengths, rules.strengths, STRENGTHS, STRENGTHS)
    repeated = marked("Two strengths are called {value}.")
    yield from _names(("rules", "strengths"), tr("A strength's name"), repeated, rules.strengths)
    yield from counting(("rules", "card_shapes"), shapes, rules.card_shapes, PLANETS_PER_TEAM, PLANETS_PER_TEAM)
    for index, shape in enumerate(rules.card_shapes):
        yield from _card(("rules", "card_shapes", index), shape)
    planets = [planet for _, team in every_team(scenario) for planet in team.planets]
    for name, card in rules.fixed_cards.items():
        place = "rules", "fixed_cards", name
        yield from _card(place, card)
        if name not in planets:
            yield evolve(unknown(place, marked("There is no planet called {name}."), name, planets), only_if_own=True)
    yield from within(("rules", "extra_stickers"), tr("The extra stickers"), rules.extra_stickers, 0, MOST_STICKERS)
    for key in ("planning_seconds", "order_seconds", "choice_seconds"):
        yield from within(("rules", key), tr("A time in seconds"), getattr(rules, key), 0, LONGEST_WAIT)


def _station(scenario: Scenario) -> Iterator[Mistake]:
    market = scenario.station
    yield from within(("station", "most_pay"), tr("The most that a build can earn"), market.most_pay, 1, MOST_STICKERS)
    for key, things, what, repeated in (
        (
            "materials",
            tr("materials", meaning="after a number"),
            tr("A material's name"),
            marked("Two materials are called {value}."),
        ),
        (
            "grades",
            tr("grades", meaning="after a number"),
            tr("A grade's name"),
            marked("Two grades are called {value}."),
        ),
        (
            "builds",
            tr("builds", meaning="after a number"),
            tr("A build's name"),
            marked("Two builds are called {value}."),
        ),
    ):
        items = getattr(market, key)
        yield from counting(("station", key), things, items, 1, MOST_ON_SALE)
        yield from _names(("station", key), what, repeated, (getattr(item, "name", item) for item in items))
    materials = [(("station", "materials", index), material) for index, material in enumerate(market.materials)]
    yield from distinct(
        marked("Two materials have the id {value}."), (((*place, "id"), material.id) for place, material in materials)
    )
    for place, material in materials:
        yield from _id((*place, "id"), material.id)
        yield from within((*place, "price"), tr("A price"), material.price, 0, MOST_STICKERS)
        yield from within((*place, "stock"), tr("A stock"), material.stock or 0, 0, 1000)
    most = market.most_pay if market.most_pay > 0 else MOST_STICKERS
    for index, grade in enumerate(market.grades):
        yield from within(
            ("station", "grades", index, "pay"), tr("With this most_pay, a grade's pay"), grade.pay, 0, most
        )


def number_mistakes(scenario: Scenario) -> Iterator[Mistake]:
    yield from _name(("title",), tr("The title"), scenario.title, LONGEST_TITLE)
    yield from _name(("scenery", "title"), tr("The game's name"), scenario.scenery.title)
    for key, name in scenario.names.items():
        yield from _name(("names", key), tr("The name for {key}", key=quoted(key)), name)
    whats = tr("The number of children"), tr("The number of adults"), tr("The number of devices")
    for count, what in zip(fields(Hall), whats, strict=True):
        value = getattr(scenario.hall, count.name)
        yield from within(("hall", count.name), what, value, *count.metadata["range"])
    yield from _teams(scenario)
    yield from _rules(scenario)
    yield from _station(scenario)
