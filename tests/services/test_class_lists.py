from random import Random

import pytest

from spacequest.engine.refusal import Refusal
from spacequest.hall.jobs import JOBS, jobs
from spacequest.services.children.class_list import Child, Columns, certain_columns, children_in
from spacequest.services.children.crews import dealt, sifted
from spacequest.services.children.pasted import pasted_rows

NOBODY = {"blue": (), "green": ()}


def read(text, columns=None):
    rows = pasted_rows(text)
    return children_in(rows, columns or certain_columns(rows))


def names(text, columns=None):
    return [child.name for child in read(text, columns)]


def children(names):
    return [Child(name) for name in names]


@pytest.mark.parametrize(
    "paste",
    [
        "Ann Lee\nBo O’Hara\nCy-Jo Ng",
        "\ufeffAnn Lee\r\n\r\n  Bo\u00a0O’Hara \r\n\r\nCy-Jo  Ng\r\n",
        "Ann Lee,\rBo O’Hara,\rCy-Jo Ng",
        "\tAnn Lee\t\n\tBo O’Hara\t\n\tCy-Jo Ng\t",
        "1. Ann Lee\n2) Bo O’Hara\n3 - Cy-Jo Ng",
        "• Ann Lee\n- Bo O’Hara\n\uf0a7 Cy-Jo Ng",
        "\u200f1. Ann Lee\n\u200f\n\u202b2. Bo O’Hara\u202c\n\u20683. Cy-Jo Ng\u2069",
        "Names\nAnn Lee\nBo O’Hara\nCy-Jo Ng",
        'No.,Name,Notes\n1,Ann Lee,"nuts, eggs"\n2,Bo O’Hara,late;\tbus\n3,"Cy-Jo Ng","early\npick-up"',
        "Surname;First name;Notes\nLee;Ann;nuts, eggs\nO’Hara;Bo\nNg;Cy-Jo;",
        "Name\tSurname\nAnn\tLee\nBo\tO’Hara\nName\tSurname\nCy-Jo\tNg",
        "Cub\tScout name\tSix\nyes\tAnn Lee\tFoxes\nno\tBo O’Hara\tOwls\nno\tCy-Jo Ng\tOwls",
    ],
)
def test_one_column_or_a_certain_heading_is_read_without_asking(paste):
    assert names(paste) == ["Ann Lee", "Bo O’Hara", "Cy-Jo Ng"]


@pytest.mark.parametrize(
    "paste",
    [
        "Ann Lee\t10\tsesame\nBo Day\t11\tnone",
        "Ed\tGreen\t10",
        "Lee, Ann\nDay, Bo",
        "Ann, Bo, Cy",
        "Submitted\tWhat is your child’s name?\tDiet\n3/4/2027\tAnn Lee\tVegan",
        "Name\tYour child\nDi Lee\tAnn Lee",
        "Name\tAge\tName\tPhone\nAnn Lee\t9\tDi Lee\t555 0100",
        "Name;Vorname;Klasse\nRoth;Mia;4b",
        "Preferred name\tSurname\nAnn\tLee",
        "Surname\tAge\nLee\t9",
        "Holiday club\nName\tAge\nAnn Lee\t9",
    ],
)
def test_nobody_is_taken_from_several_columns_until_the_host_ticks_one(paste):
    assert certain_columns(pasted_rows(paste)).names == ()
    assert names(paste) == []


def test_only_the_ticked_columns_are_read_and_a_name_is_joined_in_the_order_ticked():
    paste = "Roth;Mia;sesame;9,5;Foxes\nKern;Jan;;10 years;\nVoss;Ida;;3/4/2017;Owls"

    assert read(paste, Columns(names=(1, 0), team=4, age=3)) == [
        Child("Mia Roth", "Foxes", 9.5),
        Child("Jan Kern", "", 10),
        Child("Ida Voss", "Owls", None),
    ]


def test_children_may_stand_side_by_side():
    assert names("Ann, Bo\nCy", Columns(names=(0, 1), side_by_side=True)) == ["Ann", "Bo", "Cy"]


def test_names_stay_as_typed():
    typed = ['"Al" Day', "נועה", "👩‍🚀 Zoë", "<b>Al</b>", 'Jo "JJ" Day', "Sam", "Sam", "李明", "Tom B.", '"Ann', "Kid"]

    assert names("\n".join(typed)) == typed


def test_a_hebrew_table_is_read_by_its_headings():
    assert read("שם משפחה\tשם פרטי\tגיל\nכהן\tנועה\t9") == [Child("נועה כהן", age=9)]


def test_an_updated_list_adds_only_the_new_children_even_of_a_name_that_is_there():
    crews = {"blue": ("Sam", "Ann"), "green": ("Bo",)}

    assert sifted(crews, children(["ANN", "Sam", "Cy", "Sam"]))[1] == children(["Cy", "Sam"])
    assert sifted(crews, [Child("Sam", "green"), Child("Sam", "blue")])[1] == [Child("Sam", "green")]
    assert sifted(crews, [Child("Bo", "blue")]) == ([Child("Bo", "green")], [])


@pytest.mark.parametrize("seed", range(20))
def test_teams_are_even_in_size_and_age_whatever_the_order_of_the_list(seed):
    random = Random(seed)
    ages = {str(n): random.randint(7, 13) for n in range(40)}

    crews = dealt(dict.fromkeys("abcde", ()), [Child(name, age=age) for name, age in ages.items()]).values()

    means = [sum(ages[name] for name in crew) / len(crew) for crew in crews]
    assert {len(crew) for crew in crews} == {8}
    assert max(means) - min(means) <= 0.5


def test_an_older_latecomer_joins_the_younger_team():
    known = [Child("Ann", "blue", 12), Child("Bo", "green", 8)]

    assert dealt({"blue": ("Ann",), "green": ("Bo",)}, [Child("Cy", age=12)], known)["green"] == ("Bo", "Cy")


def test_latecomers_join_the_smallest_teams():
    crews = dealt({"blue": ("A", "B"), "green": ()}, children("CDE"))

    assert crews == {"blue": ("A", "B", "E"), "green": ("C", "D")}


@pytest.mark.parametrize(("most", "too_many"), [(["x"] * 300, ["x"] * 301), (["x" * 40], ["x" * 41])])
def test_the_limits(most, too_many):
    assert sum(map(len, dealt(NOBODY, children(most)).values())) == len(most)
    with pytest.raises(Refusal, match="at most"):
        dealt(NOBODY, children(too_many))


@pytest.mark.parametrize("size", [1, 3, 8, 9, 20, 36])
def test_every_child_has_a_job_each_turn_and_the_jobs_go_round(size):
    crew = [str(child) for child in range(size)]
    rota = [jobs(crew, turn) for turn in range(1, 10)]

    assert all({job.child for job in turn} == set(crew) for turn in rota)
    assert len({job.child for turn in rota for job in turn if job.title == "Envoy"}) == min(size, 9)
    assert size == 1 or all({job.title for job in turn} == set(JOBS) for turn in rota)
    assert size < 7 or all(len(turn) == size for turn in rota)
