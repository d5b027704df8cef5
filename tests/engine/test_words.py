import polib
import pytest

from spacequest.engine import Refusal, listed, tr
from spacequest.engine.language import ENGLISH, speaking
from spacequest.engine.words import fill
from spacequest.languages.choice import Languages
from spacequest.scenario.load import load_scenario

POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"


def catalogue(*entries, code="pl", plurals=POLISH):
    file = polib.POFile()
    file.metadata = {"Language": code, "Plural-Forms": plurals}
    file.extend(polib.POEntry(**entry) for entry in entries)
    return str(file).encode()


@pytest.fixture
def languages(tmp_path):
    return Languages(tmp_path)


def test_a_count_picks_the_form_that_the_catalogues_header_gives(languages):
    forms = {0: "jedna naklejka", 1: "{count} naklejki", 2: "{count} naklejek"}
    polish = languages.add("", catalogue({"msgid": "{count} a", "msgid_plural": "{count} b", "msgstr_plural": forms}))

    with speaking(polish):
        shown = [tr("{count} a", "{count} b", count=count) for count in (1, 3, 12, 1022)]
        second = fill("{n|A|# B|# C}", {"n": 25})

    assert (shown, second) == (["jedna naklejka", "3 naklejki", "12 naklejek", "1022 naklejki"], "25 C")


@pytest.mark.parametrize(
    "entry",
    [
        {"msgstr": "{drużyna} wygrywa"},
        {"msgstr": "{team wygrywa"},
        {"msgstr": "Wygrywa"},
        {"msgstr": "{team.__class__} {team}"},
        {"msgstr": " "},
        {"msgstr": "{team} wygrywa", "flags": ["fuzzy"]},
    ],
)
def test_a_broken_entry_stays_in_english_and_spoils_no_other(languages, entry):
    polish = languages.add("", catalogue({"msgid": "{team} win", **entry}, {"msgid": "Yes", "msgstr": "Tak"}))

    with speaking(polish):
        assert (tr("{team} win", team="Blue"), tr("Yes")) == ("Blue win", "Tak")


def test_a_translation_that_would_break_a_scenario_stays_in_english(languages):
    names = {"Ardent": "Mars", "Brisa": "Mars", "Monor": "Mónor"}
    entries = ({"msgctxt": "scenario", "msgid": english, "msgstr": own} for english, own in names.items())

    with speaking(languages.add("", catalogue(*entries))):
        scenario = load_scenario("classic")

    assert scenario.teams[0].planets[:3] == ("Ardent", "Brisa", "Mónor")
    assert list(scenario.rules.fixed_cards) == ["Mónor"]


def test_a_file_as_windows_saves_it_reads_like_a_clean_one(languages):
    clean = catalogue({"msgid": "Yes", "msgstr": "Sim"}, code="pt_BR")

    languages.add("", b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n"))

    assert languages.nearest("pt-br,en;q=0.8").translations == {"Yes": ("Sim",)}


def test_a_language_stands_in_for_its_other_regions(languages):
    for code in ("fr_FR", "es_MX"):
        languages.add("", catalogue({"msgid": "Yes", "msgstr": "Oui"}, code=code))

    assert [languages.chosen(wish).code for wish in ("fr", "fr-CA", "es-MX", "es-AR")] == [
        "fr-FR",
        "fr-FR",
        "es-MX",
        "es",
    ]
    languages.remove("es-MX")
    assert languages.named("es-MX").code == "es"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\xde\x12\x04\x95\0\0", "UTF-8"),
        (b'msgid "Yes"\nmsgstr "Tak"\nnonsense\n', "line 3"),
        (catalogue({"msgid": "Yes"}), "Nothing"),
        (catalogue({"msgid": "Yes", "msgstr": "Tak"}, code="../x"), "does not say its language"),
    ],
)
def test_a_file_that_is_no_translation_is_refused_with_the_cause(languages, content, cause):
    with pytest.raises(Refusal, match=cause):
        languages.add("mine.po", content)
    assert languages.own() == []


def test_a_catalogue_that_has_been_damaged_or_removed_gives_english(languages):
    languages.add("", catalogue({"msgid": "Yes", "msgstr": "Tak"}))
    (languages.folder / "pl.po").write_bytes(b"\xff")

    assert (languages.named("pl"), languages.named("fi")) == (ENGLISH, ENGLISH)


def test_a_name_that_runs_the_other_way_is_isolated_and_the_sentence_keeps_its_direction():
    assert fill("{a} vote against {b}", {"a": "כחול", "b": "Red"}) == "\u200e\u2068כחול\u2069 vote against Red"
    assert (
        fill("{a} נגד {b}: {n}", {"a": "Red", "b": "כחול", "n": "+3"})
        == "\u200f\u2068Red\u2069 נגד כחול: \u2068+3\u2069"
    )
    assert fill("{line}", {"line": "שלום!"}) == "שלום!"
    assert listed(["A", "B", "C"], either=True) == "A, B or C"


@pytest.mark.parametrize(("pronoun", "shown"), [("he", "el jefe"), ("she", "la jefa"), ("they", "la jefa")])
def test_a_line_can_agree_with_a_member_of_the_cast(pronoun, shown):
    assert fill("{keeper|el jefe|la jefa}", {"keeper": "Sam", "keeper_pronoun": pronoun}) == shown
