import tomllib

import pytest
from attrs import evolve

from spacequest.engine.refusal import Refusal
from spacequest.scenario.draft import Change, Draft
from spacequest.scenario.load import bundled
from spacequest.scenario.pages import Pages
from spacequest.scenario.shelf import Shelf
from spacequest.services.setup.editor import EditRequest, _edit, _keep
from spacequest.services.setup.trials import StepPreview, _preview
from spacequest.settings import TurnPlan
from tests.table import scenario_with


class Editor:
    def __init__(self, folder, base="classic"):
        self.shelf = Shelf(folder)
        self.path = self.shelf.add("ours", f'extends = "{base}"'.encode())

    @property
    def pages(self):
        return Pages(Draft(self.path))

    @property
    def scenario(self):
        return self.shelf.load(self.path.name)

    @property
    def written(self):
        return {key: value for key, value in tomllib.loads(self.path.read_text("utf-8")).items() if key != "extends"}

    def change(self, page, how, *path, value=None):
        pages = self.pages
        shown = pages.apply(page, Change(path, how, value))
        self.shelf.rewrite(pages.draft)
        return shown

    def field(self, page, *path):
        return next(field for field in self.pages.fields(page) if field.path == path)


@pytest.fixture
def editor(tmp_path):
    return Editor(tmp_path)


def test_the_file_holds_only_what_differs_and_a_field_goes_back_to_its_default(editor):
    editor.change("rules", "set", "rules", "extra_stickers", value=9)
    editor.change("teams", "set", "teams", 1, "planets", 0, value="Tortuga")
    assert (editor.written["rules"], editor.scenario.teams[1].planets[0]) == ({"extra_stickers": 9}, "Tortuga")
    assert editor.field("rules", "rules", "extra_stickers").changed

    editor.change("rules", "reset", "rules", "extra_stickers")
    editor.change("teams", "reset", "teams", 1, "planets", 0)

    assert editor.written == {}


def test_a_mistake_is_kept_and_shown_beside_its_field_in_the_words_of_check(editor):
    editor.change("station", "set", "station", "materials", 0, "price", value=500)

    assert editor.field("station", "station", "materials", 0, "price").mistakes == (
        "A price must be from 0 to 99, not 500.",
    )
    assert {page.id: page.mistakes for page in editor.pages.listed() if page.mistakes} == {"station": 1}


def test_a_material_is_added_moved_and_taken_out_but_a_team_keeps_five_planets(editor):
    editor.change("station", "add", "station", "materials")
    editor.change("station", "set", "station", "materials", 6, "name", value="Rope")
    editor.change("station", "move", "station", "materials", 6, value=-1)
    editor.change("station", "remove", "station", "materials", 0)

    assert [item.name for item in editor.scenario.station.materials][-2:] == ["Rope", "Big box"]
    assert len(editor.scenario.station.materials) == 6
    with pytest.raises(Refusal):
        editor.change("teams", "remove", "teams", 0, "planets", 0)


def test_opening_steps_are_added_moved_and_taken_out_leaving_nothing_behind(editor):
    page = editor.change("basics", "add", "rules", "opening", "welcome")
    editor.change(page, "move", "rules", "opening", "step-1", value=1)
    editor.change(page, "remove", "rules", "opening", "accident")
    assert (page, editor.scenario.rules.opening[:4]) == (
        "script/opening/step-1",
        ("welcome", "teleporter", "step-1", "station"),
    )

    editor.change(page, "reset", "rules", "opening", "step-1")
    assert editor.scenario.rules.opening[:4] == ("welcome", "teleporter", "step-1", "accident")

    assert editor.change(page, "remove", "rules", "opening", "step-1") == "script/opening/teleporter"
    assert editor.written == {}


def test_a_number_that_is_rubbed_out_and_typed_again_keeps_its_place_in_its_row(editor):
    for typed in (None, 4):
        editor.change("rules", "set", "rules", "card_shapes", 0, 0, value=typed)
    editor.change("rules", "set", "rules", "card_shapes", 0, 1, value=4)

    assert editor.scenario.rules.card_shapes[0] == (4, 4, 2, 2)


def test_a_surprise_picks_its_teams_keeps_its_page_without_a_turn_and_goes_without_trace(editor):
    page, teams = editor.change("turns", "add", "twists", value="prize"), ("twists", "our-prize-1", "teams")
    editor.change(page, "add", *teams)
    assert [choice.label for choice in editor.field(page, *teams, 0).choices][2:4] == ["Fewest planets", "Blue"]
    assert editor.scenario.twists["our-prize-1"]["teams"] == ["all"]

    editor.change("turns", "remove", "turns", 1)
    editor.change(page, "remove", "twists")
    editor.change(editor.change("turns", "add", "twists", value="pot"), "remove", "twists")

    assert editor.written == {}


def test_the_preview_shows_the_cast_and_without_spoilers_no_game_that_has_met_a_twist():
    usual = scenario_with("classic")
    early = evolve(usual, turns=(TurnPlan(5, "asteroid"), TurnPlan(5)))
    wishes = [StepPreview("", "script/invasions/plan", spoilers) for spoilers in (False, True)]

    assert _preview(usual, StepPreview("", "cast")).projector["scene"]["step"] == "station"
    assert [bool(_preview(early, wish)) for wish in wishes] == [False, True]


def test_a_file_that_no_form_fits_is_refused_with_its_line(editor):
    editor.path.write_text("turns = 3")

    with pytest.raises(Refusal, match="line 1, turns"):
        _edit(editor.shelf, EditRequest(editor.path.name))


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".gif", ".mp4", ".mp3"])
def test_a_file_that_only_has_the_name_of_a_picture_or_clip_is_refused(editor, tmp_path, suffix):
    (upload := tmp_path / "upload").write_text("<html>Please sign in</html>")

    with pytest.raises(Refusal, match="damaged"):
        _keep(editor.shelf, upload, suffix)


def test_an_add_on_brings_its_pages_and_keeps_its_switch_through_other_edits(editor):
    editor.change("add-ons", "set", "modules", "fleet-campaign", value=True)
    editor.change("basics", "set", "title", value="Armada")

    assert editor.scenario.rules.combat == "fleet-campaign"
    assert "modules/fleet-campaign" in [page.id for page in editor.pages.listed()]
    editor.change("add-ons", "set", "modules", "fleet-campaign", value=False)
    assert (editor.scenario.rules.combat, "fleet-campaign" in editor.scenario.modules) == ("invasions", False)


def test_no_page_that_is_shown_without_spoilers_names_a_twist(editor):
    pages = editor.pages
    shown = repr([(page, pages.fields(page.id)) for page in pages.listed() if not page.spoiler]).lower()

    assert [word for word in ("asteroid", "alien fleet", "counter-force", "pledge") if word in shown] == []


@pytest.mark.parametrize("base", [name for name in bundled() if not scenario_with(name).solo])
def test_every_page_draws_and_writing_each_value_back_changes_nothing(tmp_path, base):
    editor = Editor(tmp_path, base)
    pages = editor.pages
    for page in (page for page in pages.listed() if page.group == "settings" and page.id != "add-ons"):
        fields = pages.fields(page.id)
        assert fields and not any(field.changed or field.mistakes for field in fields), page.id
        last = [field for field in fields if field.value is not None][-1]
        pages.apply(page.id, Change(last.path, "set", last.value))
    editor.shelf.rewrite(pages.draft)

    assert editor.scenario.rules == scenario_with(base).rules
    assert editor.pages.fields("teams") == Editor(tmp_path / "fresh", base).pages.fields("teams")
