import pytest

from spacequest.engine.parts import PARTS
from spacequest.engine.refusal import Refusal
from spacequest.scenario.lines import key_lines
from spacequest.scenario.load import bundled, load_scenario
from spacequest.stages.flow import Stage


@pytest.fixture
def write(tmp_path):
    def to_file(content, name="mine.toml"):
        path = tmp_path / "folder" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return to_file


def refusal_of(path):
    with pytest.raises(Refusal) as refused:
        load_scenario(path)
    return str(refused.value)


def turns(*twists):
    return "".join(f'[[turns]]\nminutes = 5\ntwist = "{twist}"\n' for twist in twists)


def team(name, colour="#102030", emblem="star"):
    planets = ", ".join(f'"{name}{number}"' for number in range(5))
    words = f'id = "{name}"\nname = "{name}"\ncolour = "{colour}"\nemblem = "{emblem}"\nleader = "Al"'
    return f"[[teams]]\n{words}\nplanets = [{planets}]\n"


THREE_TEAMS = team("a") + team("b", "#203040", "moon") + team("c", "#304050", "cross")


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_scenario_is_sound_and_has_words_for_every_step(name):
    scenario = load_scenario(name)

    for stage in (PARTS[extra] for extra in scenario.extras if isinstance(PARTS[extra], Stage)):
        assert set(stage.steps) <= set(scenario.script.get(stage.name, ()))


def test_tables_merge_and_a_list_replaces_the_one_it_inherits(write):
    write('extends = "short"\n[rules]\ndice = "real"', "base.toml")

    scenario = load_scenario(write('extends = "base.toml"\n[rules]\nauto_bell = true\n' + turns("", "fidler")))

    assert (scenario.rules.dice, scenario.rules.auto_bell, scenario.rules.planning_seconds) == ("real", True, 60)
    assert [turn.twist for turn in scenario.turns] == ["", "fidler"]


def test_a_module_takes_its_own_defaults_and_can_be_switched_off_again(write):
    assert load_scenario(write("[modules.goals]")).modules == load_scenario("goals").modules
    assert load_scenario(write('extends = "goals"\n[modules]\ngoals = false')).modules.keys() == {"deals"}


def test_true_switches_a_module_on_with_the_settings_that_it_inherits(write):
    write("[modules.goals]\nmarker_score = 9", "own.toml")
    write('extends = "own"\n[modules]\ngoals = false', "off.toml")

    assert load_scenario(write("[modules]\ngoals = true")).modules == load_scenario("goals").modules
    again = load_scenario(write('extends = "off"\n[modules]\ngoals = true')).modules["goals"]
    assert again == load_scenario("goals").modules["goals"] | {"marker_score": 9}


def test_an_inherited_blurb_goes_when_it_may_no_longer_be_true(write):
    assert "nine turns" in load_scenario(write('[rules]\ndice = "real"\n[modules.goals]')).blurb
    assert load_scenario(write(turns(""))).blurb == "Your own version of Classic."
    assert "goals to race" not in load_scenario(write('extends = "goals"\n[modules]\ngoals = false')).blurb
    assert load_scenario(write('blurb = "One turn"\n' + turns(""))).blurb == "One turn"


def test_a_name_may_be_called_title_if_a_line_uses_it(write):
    assert load_scenario(write('[names]\ntitle = "Sir"\n[script.bell.next]\nsay = "{title}"')).names["title"] == "Sir"


def test_a_file_as_notepad_saves_it_loads(write):
    assert load_scenario(write('\ufefftitle = "שלום 🚀"\r\n[rules]\r\nauto_bell = true\r\n')).title == "שלום 🚀"


def test_teams_of_ones_own_may_share_an_emblem_with_spare_teams_that_do_not_play(write):
    assert len(load_scenario(write(THREE_TEAMS)).playing) == 3


MISTAKES = [
    ('titel = "Ours"', 'line 1, titel: There is no key called "titel" here. Did you mean "title"?'),
    ('extend = "short"', 'Did you mean "extends"?'),
    ('extends = "shrot"', 'line 1, extends: There is no scenario called "shrot". Did you mean "short"?'),
    ('extends = "mine.toml"', "This is a loop: mine.toml extends mine.toml"),
    ("extends = 3", "Name one scenario, in quotes"),
    ('media = { "a.png" = "b.png" }', 'There is no key called "media"'),
    (
        "\n[[turns]]\nminuts = 5",
        'line 3, turns[1].minuts: There is no key called "minuts" here. Did you mean "minutes"',
    ),
    ('[[turns]]\ntwist = ""', 'line 1, turns[1].minutes: "minutes" is missing'),
    ("[turns]\nminutes = 5", "each under its own [[turns]]"),
    ('[[turns]]\nminutes = "5"', "should be a number, without quotes"),
    ("[[turns]]\nminutes = 0", "must last more than 0 minutes"),
    ("[[turns]]\nminutes = nan", "turns[1].minutes"),
    ("turns = []", "There must be 1 to 40 turns, not 0"),
    (turns(*[""] * 41), "There must be 1 to 40 turns, not 41"),
    (turns("astroid"), 'line 3, turns[1].twist: There is no twist called "astroid". Did you mean "asteroid"?'),
    (turns("goals"), "is a module, not a twist"),
    (turns("alien-fleet", ""), "needs turn 3 to finish in, but the last is 2. Move it earlier, or add 1 turn."),
    (turns("alien-fleet", "", "asteroid"), '"alien-fleet" and "asteroid" both need turn 3'),
    (turns("fidler", ""), '"fidler" ends the game, so turn 2 is never played'),
    (turns("asteroid", "asteroid"), "a twist plays only once"),
    ("[twists.asteroid]\nrewrd = 1", 'line 2, twists.asteroid.rewrd: There is no key called "rewrd" here'),
    ("[twists.asteroid]\nshare = 0.0", '"share" must be from 0.1 to 1'),
    ("[twists.asteroid]\nreward = 2024-01-01", "should be a whole number"),
    ("[twists.alien-fleet]\nleast_edge = 9", '"least_edge" is more than "most_edge"'),
    ("[twists.alien-fleet]\nleast_edge = 0\n" + turns("alien-fleet", "", ""), "should be at least 1"),
    ("[modules.gaols]", 'line 1, modules.gaols: There is no module called "gaols". Did you mean "goals"?'),
    ("[modules.goals]\nchoose_seconds = -1", "must be from 0 to 3600"),
    (
        "[modules.goals.worlds.garden]\nincome = -1",
        'line 2, modules.goals.worlds.garden.income: "income" must be from 0',
    ),
    ("[modules.goals.worlds.bastion]\ndefence = [1, 1, -1, 1]", 'bastion.defence[3]: "defence" must be from 0'),
    ('[names]\nextends = "short"', 'line 2, names.extends: "extends" belongs at the top of the file'),
    ('[names]\ntitle = "Ours"', '"title" belongs at the top'),
    ("[names]\nteam_count = 4", '"team_count" belongs at the top'),
    ('[modules]\ntitle = "Ours"', '"title" belongs at the top'),
    ('[[turns]]\nminutes = 5\nextends = "short"', '"extends" belongs at the top'),
    ("[modules.fleet-campaign]", 'Set combat = "fleet-campaign" in [rules]'),
    ('[rules]\ncombat = "bell"', "is not a way to fight"),
    ('[rules]\ndefender_captures = "on six"', 'Did you mean "on-six"?'),
    ("[rules]\nextra_stickers = 3.9", "should be a whole number"),
    ('[rules]\nstrengths = ["A", "B", "C"]', "exactly 4 strengths, not 3"),
    ("[rules]\ncard_shapes = [[3, 3, 3, 3]]", "exactly 5 card shapes, not 1"),
    ("[rules.fixed_cards]\nMonor = [0, 0, 0, 0]", "at least one sticker"),
    ("[rules.fixed_cards]\nMonar = [1, 1, 1, 1]", 'Did you mean "Monor"?'),
    ('[rules]\nopening = [\n"welcome",\n"ruin"]', 'line 4, rules.opening[2]: The opening has no step "ruin"'),
    ("[station]\nbuilds = []", "There must be 1 to 24 builds, not 0"),
    ("team_count = 9", "must be from 3 to 8, not 9"),
    (team("a") + team("b", "#203040", "moon"), "There must be 3 to 8 teams, not 2"),
    (THREE_TEAMS.replace('id = "b"', 'id = "a"'), 'line 9, teams[2].id: Two teams have the id "a"'),
    (THREE_TEAMS.replace('name = "b"', 'name = "A "'), "Two teams are called"),
    (THREE_TEAMS.replace('"c4"', '"a0"'), 'Two planets are called "a0"'),
    (THREE_TEAMS.replace(', "c4"', ""), "exactly 5 planets, not 4"),
    (THREE_TEAMS.replace("#102030", "navy"), '"navy" is not a colour'),
    (THREE_TEAMS.replace('name = "a"', f'name = "{"x" * 41}"'), "is over 40 characters"),
    ('solo = "team:bleu"', 'Did you mean "team:blue"?'),
    ('[names]\nheor = "Sam"', 'Did you mean "hero"?'),
    ('[script.bell.next]\nsay = "Hi {heroe}"', 'no placeholder "{heroe}" in this line. Did you mean "hero"?'),
    ('[script.bell.next]\nsay = "{hero.__class__}"', "There is no placeholder"),
    ('[script.bell.next]\ncaption = "{leader}"', "There is no placeholder"),
    ('[script.bell.nxt]\nsay = ""', '"bell" has no step "nxt". Did you mean "next"?'),
    ('[script.bel.next]\nsay = ""', 'Did you mean "bell"?'),
    ('[script.bell.next]\nbutton = ""', "the game would stop here"),
    ('[script.scoring.winner]\nbutton = "On"', "cannot have a button"),
    ('[script.bell.next]\nsound = "fanfair"', 'Did you mean "fanfare"?'),
    ('[script.bell.next]\nclip = "intro.mp4"', 'line 2, script.bell.next.clip: The file "intro.mp4" is missing'),
    ('[script.bell.next]\npicture = "mine.toml"', "cannot be used here. Use a file that ends in .png"),
]


@pytest.mark.parametrize(("text", "words"), MISTAKES, ids=range(len(MISTAKES)))
def test_one_mistake_is_reported_once_with_its_file_and_fix(write, text, words):
    heading, line = refusal_of(write(text)).splitlines()

    assert heading.endswith("has 1 mistake.")
    assert "mine.toml, line " in line
    assert words in line


def test_every_mistake_is_listed_at_once_under_the_file_that_made_it(write):
    write('\n[rules]\ndise = "real"', "base.toml")
    text = 'extends = "base"\ntitle = 4\n[[turns]]\nminuts = 3\ntwist = "x"\n[script.bell.next]\nsay = "{x}"'

    places = [line.split("folder/")[1].split(": ")[0] for line in refusal_of(write(text)).splitlines()[1:]]

    assert places == [
        "mine.toml, line 2, title",
        "mine.toml, line 4, turns[1].minuts",
        "mine.toml, line 5, turns[1].twist",
        "mine.toml, line 7, script.bell.next.say",
        "base.toml, line 3, rules.dise",
    ]


@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("\ntitle = “Ours”", "line 2, column 9"),
        ('title = "Ours"'.encode("utf-16"), "line 1"),
        ('\n\ntitle = "café"'.encode("cp1252"), "line 3"),
        ("a." * 400_000 + "a = 1", "line 1"),
    ],
    ids=["curly quotes", "UTF-16", "Windows-1252", "endless key"],
)
def test_a_file_that_will_not_parse_gets_the_place_and_one_hint(write, content, place):
    (line,) = refusal_of(write(content)).splitlines()

    assert f"mine.toml, {place}: " in line
    assert "plain UTF-8 text" in line
    assert "straight quotes" in line


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("#" * (1024 * 1024 + 1), "1 MB at most"),
        ("a = " + "[" * 5000, "far too deep"),
        ("team_count = " + "9" * 5000, "far too long"),
        ("".join(f"key{number} = 1\n" for number in range(500)), "over 100 mistakes"),
        ("".join(f"key{number} = 1\n" for number in range(1500)), "over 100 mistakes"),
    ],
    ids=["size", "depth", "digits", "mistakes", "keys"],
)
def test_an_outsize_file_is_refused_in_a_few_lines(write, content, words):
    refusal = refusal_of(write(content))

    assert words in refusal
    assert len(refusal.splitlines()) <= 101


def test_an_invisible_cause_is_named(write):
    assert "line 1, column 8: A no-break space cannot go here" in refusal_of(write('title =\u00a0"Ours"'))
    assert "The file is empty" in refusal_of(write("\n"))


def test_a_name_that_is_neither_a_file_nor_bundled_gets_a_suggestion():
    assert 'Did you mean "gentle"?' in refusal_of("gentel")


def test_a_folder_or_a_file_with_a_hidden_ending_is_named_as_such(write):
    saved = write('title = "Ours"', "mine.toml.txt")

    assert f'Did you mean "{saved}"?' in refusal_of(saved.removesuffix(".txt"))
    assert f'Did you mean "{saved}"?' in refusal_of(saved.removesuffix(".toml.txt"))
    assert "This is a folder" in refusal_of(saved.removesuffix("mine.toml.txt"))


def test_nothing_outside_the_scenarios_folder_can_be_named(write, tmp_path):
    outside = write(b"picture", "../outside.png")
    write("", "../base.toml")
    (tmp_path / "folder" / "link.png").symlink_to(tmp_path / "outside.png")

    for name in ("../outside.png", "..\\outside.png", outside, "link.png"):
        assert "is outside the scenario's folder" in refusal_of(write(f"[script.bell.next]\npicture = '{name}'"))
    assert "is outside this scenario's folder" in refusal_of(write('extends = "../base.toml"'))


def test_lines_are_found_through_every_way_of_writing_a_key():
    text = (
        'a = """\n[x]\n"""\n"b.c".d = [ # ]\n  1.5,\n  { e = \'#\' },\n]\n[[f]]\n[[f]]\n[f.g]\nh = 1979-05-27 07:32:00'
    )

    lines = key_lines(text)

    assert ("x",) not in lines
    assert [lines["b.c", "d", 0], lines["b.c", "d", 1, "e"], lines["f", 1], lines["f", 1, "g", "h"]] == [5, 6, 9, 11]
