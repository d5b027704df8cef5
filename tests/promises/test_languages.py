"""Whatever the server says is translated, and the bundled translations are whole."""

import html
import re

import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine import Dice
from spacequest.engine.codec import plain
from spacequest.engine.language import spoken
from spacequest.engine.views import seats, view
from spacequest.languages.catalogue import BUNDLED, TEMPLATE, key_of, parse
from spacequest.reports.paper import print_sheet, sheets_for
from spacequest.reports.story import tell
from spacequest.rules.setup import new_game
from spacequest.scenario.layers import bundled, flattened, stock
from spacequest.stages.flow import CurrentStep
from tests.languages import english_in, english_words, in_language, in_pseudo
from tests.table import scenario_with

LANGUAGES = sorted(path.stem for path in BUNDLED.glob("*.po"))
QUICK = ("festival", "paper-cards")


def printed_words(page):
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", page.decode(), flags=re.DOTALL))


@pytest.mark.parametrize("name", [pytest.param(n, marks=() if n in QUICK else pytest.mark.long) for n in bundled()])
def test_no_view_label_story_or_sheet_has_a_word_that_cannot_be_translated(name):
    found, seen = set(), set()
    with in_pseudo():
        history = new_game(scenario_with(name), "1")
        for entry in autoplay(history, Dice("1")):
            game = history.game
            found |= {*english_in(entry.label, "label")}
            if (step := (game[CurrentStep].stage, game[CurrentStep].step)) not in seen:
                seen.add(step)
                for seat in seats(game).values():
                    found |= {*english_in([plain(shown) for shown in (seat, *view(game, seat.id).values())])}
        found |= {*english_in(plain(tell(history.in_force())), "story")}
        for sheet in sheets_for(game).values():
            found |= {(sheet.name, word) for word in english_words(printed_words(print_sheet(sheet, game)))}

    assert len(seen) > 1
    assert sorted(found) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_bundled_language_has_a_sound_translation_of_everything(code):
    with in_language(code):
        assert [key for key in map(key_of, parse(TEMPLATE.read_bytes())) if key not in spoken().translations] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_bundled_translation_is_set_aside_for_breaking_a_scenario(code, monkeypatch):
    with in_language(code):
        monkeypatch.setattr(type(spoken()), "without", lambda language, faulty: pytest.fail(f"{faulty} are faulty"))
        titles = [scenario_with(name, notes="Loaded afresh").title for name in bundled()]

        assert titles == [flattened(stock(name))["title"] for name in bundled()]
