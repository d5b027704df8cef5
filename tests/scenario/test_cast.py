import re

import pytest

from spacequest.engine.codec import plain
from spacequest.engine.words import PHRASES
from spacequest.rules.table import staging
from spacequest.scenario.load import bundled
from spacequest.stages.cues import scene
from tests.table import Table, scenario_with


@pytest.mark.parametrize(
    ("pronoun", "word", "look"), [("he", "his", "bearded"), ("she", "her", "bun"), ("they", "their", "curly")]
)
def test_the_keepers_pronoun_reaches_the_lines_and_picks_a_look(pronoun, word, look):
    table = Table(cast={"keeper": {"pronoun": pronoun}}, turns=[{"minutes": 5, "twist": "fidler"}])

    table.skip_to("fidler", "betrayal")

    assert f"for {word} army" in table.sees(scene).caption
    assert table.sees(staging).keeper.look == look


@pytest.mark.parametrize("name", bundled())
def test_no_bundled_line_takes_the_cast_for_men_or_women(name):
    assert (
        re.findall(r"\b(?:he|him|his|himself|she|her|herself)\b", str(plain(scenario_with(name))["script"]), re.I) == []
    )


A_TEAM = (
    r"(?<!from )(?<!with )(?<!of )(?<!to )(?<!by )"
    r"\{(?:team|attacker|defender|chooser|voter|out|pledger|miner|winners)\}"
)


@pytest.mark.parametrize("name", bundled())
def test_a_team_takes_a_plural_verb_so_that_the_sharks_read_as_well_as_blue(name):
    lines = str(plain(scenario_with(name))["script"]) + str([phrase.text for phrase in PHRASES.values()])

    assert re.findall(A_TEAM + r"(?:’s| (?:\w+ )?its\b| [a-z]+(?<!s)s\b)", lines) == []
