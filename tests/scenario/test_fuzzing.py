"""Whatever a file holds, it is either refused in words or gives a game that bots can finish."""

from contextlib import suppress
from copy import deepcopy
from datetime import date
from random import Random

import pytest
import tomli_w

from spacequest.bots.autoplay import play_out
from spacequest.engine.codec import plain
from spacequest.engine.parts import PARTS
from spacequest.engine.refusal import Refusal
from spacequest.files import SCENARIOS
from spacequest.rules.scoring import Scores
from spacequest.scenario.load import bundled, load_scenario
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


def every_number():
    for name, member in PARTS.items():
        if member.kind != "core":
            scenario, group = name if name in bundled() else "classic", f"{member.kind}s"
            table = getattr(scenario_with(scenario), group)[name]
            yield from ((scenario, group, name, key) for key, value in table.items() if type(value) in (int, float))


@pytest.mark.long
@pytest.mark.parametrize("value", [0, 3600])
def test_every_number_of_every_twist_and_module_at_its_extremes(value):
    for scenario, group, name, key in every_number():
        with suppress(Refusal):
            changed = load_scenario(scenario, {group: {name: {key: value}}})
            assert play_out(changed, "1").game[Scores].finished, f"{name}.{key} stalls"
