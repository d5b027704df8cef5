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
    ],
)
def test_a_list_is_read_however_it_was_typed_or_copied(paste):
    assert names(paste) == ["Ann Lee", "Bo O’Hara", "Cy-Jo Ng"]


def test_names_stay_as_typed():
    typed = ["נועה", "👩‍🚀 Zoë", "<b>Al</b>", 'Jo "JJ" Day', "Sandy", "Sam", "Sam", "李明", "Tom B.", "Sur", "Kid"]

    assert names("\n".join(typed)) == typed


def test_a_stray_quote_swallows_no_name():
    assert names('"Ann\nBo\nCy') == ['"Ann', "Bo", "Cy"]


def test_what_is_not_taken_for_a_name_is_reported():
    assert read_roster("Name\tAge\nAnn\t9", TEAMS).left_out == ("Name", "Age", "9")


def test_two_words_a_line_can_be_read_either_way():
    paste = "Lee, Ann\nNg, Cy\nDay, Jo"

    assert read_roster(paste, TEAMS).one_a_line is True
    assert names(paste) == ["Lee Ann", "Ng Cy", "Day Jo"]
    assert names(paste, one_a_line=False) == ["Lee", "Ann", "Ng", "Cy", "Day", "Jo"]


@pytest.mark.parametrize(
    "paste",
    [
        "Green: Ann, Bo\nBlue: Cy",
        "Green team\nAnn\nBo\n\nTeam Blue\nCy",
        "Green\tBlue\nAnn\tCy\nBo\t",
        "Name\tTeam\nAnn\tgreen\nBo\tgreen\nCy\tblue",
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
