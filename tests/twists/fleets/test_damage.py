import pytest

from spacequest.twists.fleets.damage import COLUMNS, faces

# Laid out as the tables are printed, a row for each roll, so that they can be checked by eye.
PRINTED = """
    1/1 1/2 1/3 1/4 1/5 1/6   2/1 3/1 4/1 5/1 6/1   2/3 2/5 3/2 3/4 5/3 5/2
1    -   -   -   -   -   -     -   1   1   2   2     -   -   -   -   -   -
2    -   -   -   -   -   -     1   1   2   2   3     -   -   -   -   -   1
3    1   -   -   -   -   -     1   2   2   3   3     -   -   1   -   1   1
4    1   1   -   -   -   -     2   2   3   3   4     -   -   1   -   1   2
5    1   1   1   -   -   -     2   3   3   4   4     1   -   1   1   2   2
6    1   1   1   1   -   -     3   3   4   4   4     1   2   1   2   2   3
"""
RATIOS, *ROWS = (line.split() for line in PRINTED.strip().splitlines())
CELLS = [
    (ratio, int(roll), 0 if cell == "-" else int(cell))
    for roll, *cells in ROWS
    for ratio, cell in zip(RATIOS, cells, strict=True)
]


def column(ratio):
    return faces(*map(int, ratio.split("/")))


def test_there_are_17_columns_and_102_cells():
    assert (len(COLUMNS), len(CELLS)) == (17, 102)


@pytest.mark.parametrize(("ratio", "roll", "damage"), CELLS)
def test_every_cell(ratio, roll, damage):
    assert column(ratio)[roll - 1] == damage


@pytest.mark.parametrize(
    ("ratio", "used"),
    [("4/2", "2/1"), ("4/3", "1/1"), ("5/6", "3/4"), ("3/5", "1/2"), ("7/4", "5/3"), ("3/7", "2/5"), ("11/2", "5/1")],
)
def test_a_ratio_between_columns_rounds_down(ratio, used):
    assert column(ratio) == column(used)


@pytest.mark.parametrize(("ratio", "used"), [("7/1", "6/1"), ("99/1", "6/1"), ("1/7", "1/6"), ("1/99", "1/6")])
def test_a_ratio_beyond_the_table_uses_its_end(ratio, used):
    assert column(ratio) == column(used)
