import pytest

from spacequest.engine.refusal import Refusal
from spacequest.rules.crews import dealt, jobs
from spacequest.rules.roster import Child, read_roster

TEAMS = {"Blue": "blue", "Green": "green"}
NOBODY = {"blue": (), "green": ()}


def names(text, one_a_line=None):
    return [child.name for child in read_roster(text, TEAMS, one_a_line).children]


@pytest.mark.parametrize(
    "paste",
    [
        "Ann Lee\nBo O’Hara\nCy-Jo Ng",
        "\ufeffAnn Lee\r\n\r\n  Bo\u00a0O’Hara \r\n\r\nCy-Jo  Ng\r\n",
        "Ann Lee, Bo O’Hara, and Cy-Jo Ng",
        "Ann Lee; Bo O’Hara & Cy-Jo Ng;",
        "Ann Lee, Bo O’Hara and Cy-Jo Ng.",
        "Ann Lee\tBo O’Hara\tCy-Jo Ng",
        "Ann Lee, Bo O’Hara,\nCy-Jo Ng",
        "1. Ann Lee\n2) Bo O’Hara\n3 - Cy-Jo Ng",
        "1. Ann Lee 2. Bo O’Hara 3. Cy-Jo Ng",
        "1.\tAnn Lee\n2.\tBo O’Hara\n3.\tCy-Jo Ng",
        "• Ann Lee\n- Bo O’Hara\n* Cy-Jo Ng",
        "Tonight:\nAnn Lee\nBo O’Hara\nCy-Jo Ng",
        "Names\nAnn Lee\nBo O’Hara\nCy-Jo Ng",
        "Ann\tLee\t9\nBo\tO’Hara\t10\nCy-Jo\tNg\t9",
        "Tuesday juniors\n\nSurname;First name;Parent’s name\nLee;Ann;Di\nO’Hara;Bo;Ed\nNg;Cy-Jo;Flo",
        'No.,Name,Notes\n1,Ann Lee,"nuts, eggs"\n2,Bo O’Hara,\n3,"Cy-Jo Ng","early\npick-up"\nTotal,3,',
        "| Name | Age |\n|---|---|\n| Ann Lee | 9 |\n| Bo O’Hara | 9 |\n| Cy-Jo Ng | 8 |",
        "Ann Lee <ann@example.org>; Bo O’Hara <bo@example.org>; Cy-Jo Ng <cy@example.org>",
        "\u200f1. Ann Lee\n\u200f\n\u202b2. Bo O’Hara\u202c\n\u20683. Cy-Jo Ng\u2069",
        "\uf0b7\tAnn Lee\n\uf0b7\tBo O’Hara\n\uf0a7 Cy-Jo Ng",
        "a) Ann Lee\n- [x] Bo O’Hara\n3\ufe0f\u20e3 Cy-Jo Ng",
        "Ann\tLee\tYear 4\tYes\nBo\tO’Hara\t5B\tNo\nCy-Jo\tNg\t3-Mar-15\t",
        "Team 1: Ann Lee, Bo O’Hara\nTeam 2: Cy-Jo Ng",
        "Name\tAge\tName\tAge\nAnn Lee\t9\tBo O’Hara\t9\nCy-Jo Ng\t8",
        "Name\tFirst name\tSurname\nAnn Lee\tAnn\tLee\nBo O’Hara\tBo\tO’Hara\nCy-Jo Ng\tCy-Jo\tNg",
        "Family name,Given name(s)\nLee,Ann\nO’Hara,Bo\nNg,Cy-Jo",
        "Name of participant\tSchool\nAnn Lee\tOak\nBo O’Hara\tElm\nCy-Jo Ng\tAsh",
    ],
)
def test_a_list_is_read_however_it_was_typed_or_copied(paste):
    assert names(paste) == ["Ann Lee", "Bo O’Hara", "Cy-Jo Ng"]


def test_names_stay_as_typed():
    typed = ["נועה", "👩‍🚀 Zoë", "<b>Al</b>", 'Jo "JJ" Day', "Sandy", "Sam", "Sam", "李明", "Tom B.", "Sur", "Kid"]

    assert names("\n".join(typed)) == typed


def test_a_hebrew_table_is_read_by_its_header():
    paste = "שם משפחה\tשם פרטי\tכיתה\nכהן\tנועה\tג\nלוי\tדוד\tד"

    assert names(paste) == ["נועה כהן", "דוד לוי"]


@pytest.mark.parametrize("paste", ["Lee, Ann; Ng, Cy", "Name;Age\nLee, Ann;9\nNg, Cy;8", '"Lee, Ann"\n"Ng, Cy"'])
def test_a_comma_inside_a_name_divides_nothing(paste):
    assert names(paste) == ["Lee, Ann", "Ng, Cy"]


def test_a_comma_inside_brackets_divides_nothing():
    assert names("Ann (9, tall), Bo") == ["Ann (9, tall)", "Bo"]


@pytest.mark.parametrize("header", ["", "First name\tSurname\n"])
def test_a_surname_that_is_also_a_teams_name_stays_a_surname(header):
    roster = read_roster(f"{header}Ann\tLee\nJo\tGreen\nCy\tNg", TEAMS)

    assert roster.children == (Child("Ann Lee"), Child("Jo Green"), Child("Cy Ng"))


def test_pairs_listed_by_team_are_not_taken_for_first_names_and_surnames():
    assert names("Green: Ann, Bo\nBlue: Cy, Di\nLate: Ed, Flo") == ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_another_heading_ends_a_teams_list():
    assert read_roster("Green:\nAnn\nLate:\nBo", TEAMS).children == (Child("Ann", "green"), Child("Bo"))


def test_a_stray_quote_swallows_no_name():
    assert names('"Ann\nBo\nCy') == ['"Ann', "Bo", "Cy"]


def test_what_is_not_taken_for_a_name_is_reported():
    assert read_roster("Name\tAge\nAnn\t9", TEAMS).left_out == ("Name", "Age", "9")


def test_two_words_a_line_can_be_read_either_way():
    paste = "Lee, Ann\nNg, Cy\nDay, Jo"

    assert read_roster(paste, TEAMS).one_a_line is True
    assert names(paste) == ["Lee, Ann", "Ng, Cy", "Day, Jo"]
    assert names(paste, one_a_line=False) == ["Lee", "Ann", "Ng", "Cy", "Day", "Jo"]


@pytest.mark.parametrize(
    "paste",
    [
        "Green: Ann, Bo\nBlue: Cy",
        "Green team\nAnn\nBo\n\nTeam Blue\nCy",
        "Green\tBlue\nAnn\tCy\nBo\t",
        "Name\tTeam\nAnn\tgreen\nBo\tgreen\nCy\tblue",
        "Green\nName\tAge\nAnn\t9\nBo\t9\nBlue\nName\tAge\nCy\t8",
        "Green\t\tBlue\nName\tAge\tName\tAge\nAnn\t9\tCy\t8\nBo\t9",
    ],
)
def test_a_list_that_names_the_teams_is_followed(paste):
    assert dealt(NOBODY, read_roster(paste, TEAMS).children) == {"blue": ("Cy",), "green": ("Ann", "Bo")}


def test_latecomers_join_the_smallest_teams():
    crews = dealt({"blue": ("A", "B"), "green": ()}, map(Child, "CDE"))

    assert crews == {"blue": ("A", "B", "E"), "green": ("C", "D")}


@pytest.mark.parametrize(("most", "too_many"), [(["x"] * 300, ["x"] * 301), (["x" * 40], ["x" * 41])])
def test_the_limits(most, too_many):
    assert sum(map(len, dealt(NOBODY, map(Child, most)).values())) == len(most)
    with pytest.raises(Refusal, match="at most"):
        dealt(NOBODY, map(Child, too_many))


@pytest.mark.parametrize("size", [1, 3, 8, 9, 20, 36])
def test_in_nine_turns_every_child_gets_a_job(size):
    crew = [str(child) for child in range(size)]
    rota = [jobs(crew, turn) for turn in range(1, 10)]

    assert {job.child for turn in rota for job in turn} == set(crew)
    assert len({job.child for turn in rota for job in turn if job.title == "Envoy"}) == min(size, 9)
    assert all(len({job.child for job in turn}) == min(size, 4) for turn in rota)
