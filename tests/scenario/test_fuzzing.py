"""Whatever a file holds, it is either refused in words or gives a game that bots can finish."""

from contextlib import suppress
from copy import deepcopy
from datetime import date
from functools import reduce
from itertools import islice
from operator import getitem
from random import Random

import pytest
import tomli_w

from spacequest.bots.autoplay import autoplay, play_out
from spacequest.engine.asks import Form, Number
from spacequest.engine.codec import plain
from spacequest.engine.dice import Dice
from spacequest.engine.parts import PARTS
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts, seats
from spacequest.files import SCENARIOS
from spacequest.rules.scoring import Scores
from spacequest.rules.setup import new_game
from spacequest.scenario.layers import merged, stock
from spacequest.scenario.load import bundled, load_scenario
from spacequest.scenario.running_order import LARGEST_SETTING
from tests.promises.invariants import check_views
from tests.table import scenario_with

ODD_VALUES = [
    *(0, 1, -1, 2, 99, 10**6, 10**30, 0.5, float("inf"), float("nan"), True, False, date(2024, 1, 1)),
    *("", " ", "x", "{", "{x}", "\x00", "../x.png", "🚀" * 41, [], [[]], [0], ["x"], [{}], {}, {"x": {}}),
]
ODD_BYTES = [b"", b"[", b"]", b'"', b"'''", b"\n", b"=", b".", b"{", b",", b"\\", b"\xff", b"\x00", b"#", b"0"]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list | tuple):
            value[key] = list(value[key]) if isinstance(value[key], tuple) else value[key]
            yield from slots(value[key])


def mutant_table(random):
    name = random.choice(bundled())
    whole = plain(scenario_with(name))
    group = random.choice([*whole, "rules", "turns", "twists", "modules", "modules"])
    table = {"extends": name, group: deepcopy(whole.get(group, {}))}
    for _ in range(random.choice((1, 1, 2))):
        holder, key = random.choice(list(slots(table)) or [(table, "title")])
        old, way = holder[key], random.randrange(6)
        if way == 0:
            del holder[key]
        elif way == 1 and isinstance(old, list):
            holder[key] = random.sample(old * 2, random.randint(0, len(old) * 2))
        elif way < 4 and type(old) in (int, float):
            holder[key] = random.choice((0, 0, 1, 2, old * 3, 99, -1))
        elif way < 3 and isinstance(old, str):
            holder[key] = random.choice([*PARTS, *bundled()])
        else:
            holder[key] = deepcopy(random.choice(ODD_VALUES))
    return tomli_w.dumps(table).encode()


def mutant_text(random):
    text = bytearray((SCENARIOS / f"{random.choice(bundled())}.toml").read_bytes()[: random.randint(200, 3000)])
    del text[text.rfind(b"\n\n") + 1 :]
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        text[at : at + random.randint(0, 3)] = random.choice(ODD_BYTES)
    return bytes(text)


def fuzz(path, seeds, games):
    for seed in seeds:
        random = Random(seed)
        path.write_bytes((mutant_table if seed % 3 else mutant_text)(random))
        scenario = None
        with suppress(Refusal):
            scenario = load_scenario(str(path))
        # A solo pilot's galaxy is too long to play out here.
        if scenario and games and not scenario.solo.startswith("pilot"):
            games -= 1
            assert play_out(scenario, str(seed)).game[Scores].finished, f"seed {seed} stalls"


def test_a_mangled_scenario_is_refused_or_can_be_played(tmp_path):
    fuzz(tmp_path / "mutant.toml", range(150), games=5)


@pytest.mark.long
@pytest.mark.parametrize("batch", range(10))
def test_thousands_of_mangled_scenarios(tmp_path, batch):
    fuzz(tmp_path / "mutant.toml", range(batch * 500, batch * 500 + 500), games=500)


#: Numbers that the bundled files leave unset.
OPTIONAL = {
    "classic": {"team_count": 5, "twists": {"fidler": {"fixed_strength": 90}}},
    "goals": {"modules": {"goals": {"dealt": 4}}},
    "salvage": {"modules": {"salvage": {"galaxy": 1, "opens_on_turn": 2}}},
}


def has_an_answer(ask):
    if isinstance(ask, Form):
        return all(has_an_answer(field.ask) for field in ask.fields)
    return ask.low <= ask.high if isinstance(ask, Number) else True


def numbers_in(value, place=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers_in(item, (*place, key))
    elif type(value) in (int, float):
        yield place


def with_each_number(name, value):
    """Each number in the scenario's own file, and the scenario with that number changed, or None if it is refused."""
    own = merged(stock(name)[-1].table, OPTIONAL.get(name, {}))
    for place in numbers_in(own):
        changes = {place[0]: deepcopy(own[place[0]])}
        reduce(getitem, place[:-1], changes)[place[-1]] = value
        if place[2:3] in (("worlds",), ("deck",)):
            # Only some are dealt and chosen, so all become the changed one.
            cards = reduce(getitem, place[:3], changes)
            cards.update({key: cards[place[3]] | {"name": key} for key in cards})
        try:
            yield place, load_scenario(name, changes)
        except Refusal:
            yield place, None


@pytest.mark.parametrize("name", bundled())
def test_no_number_at_any_depth_may_be_negative_but_a_penalty_and_the_result_that_a_band_needs(name):
    accepted = {place[-1] for place, scenario in with_each_number(name, -1) if scenario}

    assert accepted == {"crystal-rush": {"least"}, "classic": {"stickers"}}.get(name, set())


@pytest.mark.long
@pytest.mark.parametrize("value", [-1, 0, LARGEST_SETTING, LARGEST_SETTING + 1])
@pytest.mark.parametrize("name", bundled())
def test_every_number_at_its_extremes_is_refused_or_can_be_played(name, value):
    for place, scenario in with_each_number(name, value):
        if scenario:
            assert value <= LARGEST_SETTING, place
            history = new_game(scenario, "1")
            for _ in islice(autoplay(history, Dice("1")), 0, None, 3):
                check_views(history.game)
                asks = (prompt.ask for seat in seats(history.game) for prompt in prompts(history.game, seat).values())
                assert all(map(has_an_answer, asks)), place
            assert history.game[Scores].finished, f"{place} stalls"
