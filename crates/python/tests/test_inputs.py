"""Questions about a file, the keywords that settle them, and workbooks."""

import pytest

from wanderlab import schelling, wormhole

ROOM = pytest.approx(0.560624, abs=1e-6)
FORMATS = ["xlsx", "xls", "ods"]


@pytest.fixture
def inputs(root):
    return root / "crates/cli/tests/inputs"


@pytest.mark.parametrize("name", ["levels.js", "levels.xlsx"])
def test_one_of_several_grids_is_chosen_by_its_number(inputs, name):
    with pytest.raises(ValueError, match="grid=1 or grid=2"):
        wormhole.exact(inputs / name)
    assert wormhole.exact(inputs / name, grid=1).escape_probability == ROOM
    assert wormhole.exact(inputs / name, grid=2).mean_moves == pytest.approx(12)


def test_a_header_is_a_question_about_a_board(inputs):
    board = inputs / "pandas-header.csv"
    with pytest.raises(ValueError, match="grid=1 or grid=2"):
        schelling.run(board=board)
    assert schelling.run(board=board, grid=1, max_rounds=0).end_board.shape == (3, 3)
    assert schelling.run(board=board, grid=2, max_rounds=0).end_board.shape == (4, 3)


def test_a_legend_proposes_the_key(inputs):
    path = inputs / "legend-disagrees.txt"
    with pytest.raises(ValueError, match='key={"exit": "A", "antimatter": "E"}'):
        wormhole.exact(path)
    assert wormhole.exact(path, key={"exit": "E", "antimatter": "A"}).escape_probability == ROOM


@pytest.mark.parametrize("extension", FORMATS)
def test_a_workbook_is_a_map(inputs, extension):
    assert wormhole.exact(inputs / f"room.{extension}").escape_probability == ROOM


def test_a_workbook_is_a_class_sheet(inputs):
    marks = wormhole.check(results=inputs / "class.xlsx").submissions
    assert [(mark.name, mark.verdict) for mark in marks] == [("Team 1", "fits"), ("Team 2", "wrong")]


@pytest.mark.parametrize("extension", FORMATS)
def test_a_workbook_is_a_table_of_points(inputs, extension):
    runs = schelling.sweep(points=inputs / f"points.{extension}", size=8, max_rounds=3, replicates=1)
    assert list(runs["red_min"]) == [12.5, 30]
    assert list(runs["move"]) == ["random", "closest"]
