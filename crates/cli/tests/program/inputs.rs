//! Maps and boards as they come in coursework. The figures are from an independent solver.

use crate::sandbox::{Sandbox, assert_has, assert_near};

/// The chance of escape from `room.txt`, and the escapers' mean moves.
pub const ROOM: (f64, f64) = (0.560_624, 33.0383);

pub fn with_inputs() -> Sandbox {
    Sandbox::with_files_of("tests/inputs")
}

/// `map` is a file, with any flags.
pub fn assert_answer(sandbox: &Sandbox, map: &str, (chance, moves): (f64, f64)) {
    println!("{map}");
    let answer = sandbox.json(&format!("wormhole exact {map}"));
    assert_near(&answer["escape_probability"], chance, 1e-6);
    assert_near(&answer["mean_escape_moves"], moves, 1e-4);
}

/// The plain rows that a board's file is read as.
pub fn rows_of_board(sandbox: &Sandbox, board: &str) -> String {
    sandbox.text(&format!("schelling run --board {board} --max-rounds 0 --out o --force"));
    sandbox.read("o/start.txt")
}

#[test]
fn each_map_gives_its_answer() {
    let sandbox = with_inputs();
    let room = "reference.txt, handout.txt, whole-form.vb, triple-quoted.py, legend-below.txt, pandas.csv, \
        blank-cells.csv, hash-space.txt, goal-g.txt, Maze.java, maze.cpp, maze.js, sized.txt, printed-frame.txt, \
        concatenated.c, legend-beside.txt, coded.py --key wall=1 --key open=0 --key start=2 --key exit=3 --key antimatter=-1";
    for (files, chance, moves) in [
        (room, 0.5, 34.0),
        ("whole-script.py, other-list-first.py, lake-legend.txt, flat-lake.py", 0.294_118, 17.3529),
        ("flat-rows.py, table.md", 0.142_857, 11.4286),
        ("plus-dash.txt", 1.0, 176.0),
        ("corridor-spaces.txt", 0.3, 60.6667),
        ("blank-sheet.csv", 1.0, 51.7143),
        ("a-to-b.txt --key start=A --key exit=B", 1.0, 62.0),
        ("zero-one.txt --key wall=1 --key open=0 --start 1,1 --exit 4,2", 1.0, 62.0),
    ] {
        for file in files.split(", ") {
            assert_answer(&sandbox, file, (chance, moves));
        }
    }
    for (file, map) in [
        ("maze.png --start 1,1 --exit 4,2", "XXXXX\nXS..X\nX.X..\nX...X\nXXEXX\n"),
        ("pacman.lay --key start=P --key exit=. --key open=space", "XXXXX\nXS..X\nX.X.X\nX..EX\nXXXXX\n"),
    ] {
        sandbox.text(&format!("wormhole exact {file} --out o --force"));
        assert!(sandbox.read("o/scenario.toml").contains(map), "{file}");
    }
}

#[test]
fn markup_rasters_and_missing_values_are_read() {
    let sandbox = with_inputs();
    let key = "--key open=1 --key start=2 --key exit=3 --key antimatter=4";
    assert_answer(&sandbox, "room.txt", ROOM);
    assert_answer(&sandbox, "rows.xml", ROOM);
    assert_answer(&sandbox, &format!("raster.asc {key}"), ROOM);
    assert_answer(&sandbox, &format!("nan.csv {key} --key wall=nan"), ROOM);
}

#[test]
fn a_size_line_is_no_row_whatever_the_key() {
    let map = "size-line.txt --key wall=1 --key open=0 --key start=2 --key exit=3";
    assert_answer(&with_inputs(), map, (1.0, 33.0));
}

#[test]
fn a_runs_own_picture_is_not_its_board() {
    let sandbox = with_inputs();
    sandbox.text("schelling run --board board.txt --seed 1 --out run");
    sandbox.refuses("schelling run --board run/end.png", &["a picture that Wanderlab drew", "end.txt"]);
    assert_eq!(rows_of_board(&sandbox, "run/end.txt"), sandbox.read("run/end.txt"));
}

#[test]
fn each_board_is_the_plain_one() {
    let sandbox = with_inputs();
    for file in [
        "board-numpy-012.txt",
        "board-xo.txt",
        "board-mbf.txt --key red=M --key green=B --key empty=F",
        "board-savetxt.txt",
        "board-lists.py",
    ] {
        assert_eq!(rows_of_board(&sandbox, file), sandbox.read("board.txt"), "{file}");
    }
}

#[test]
fn doubt_is_a_question_and_other_forms_are_named() {
    let sandbox = with_inputs();
    for (line, words) in [
        (
            "wormhole exact a-to-b.txt",
            &["1 × 'B' (unknown)", "16 × '#' (wall)", "--key MEANING=A --key MEANING=B"][..],
        ),
        ("wormhole exact pacman.lay", &["--key MEANING=P --key MEANING=space"]),
        ("wormhole exact zero-one.txt --start 1,1", &["16 × '1'", "--key MEANING=1 --key MEANING=0"]),
        ("schelling run --board board-mbf.txt", &["--key MEANING=F", "empty, red, green"]),
        ("wormhole exact two-maps.txt", &["two grids", "(1) lines 1 to 3", "(2) lines 5 to 7"]),
        ("wormhole exact two-maps.txt --start 0,0", &["two grids"]),
        ("wormhole exact matrix.R", &["a matrix in R"]),
        ("wormhole exact a-to-b.txt --key goal=B", &["--key: 'goal=B'", "exit"]),
        ("wormhole exact a-to-b.txt --key exit=B --key wall=B", &["two meanings"]),
        ("wormhole exact --key wall=1", &["--key", "a map of your own"]),
    ] {
        sandbox.refuses(line, words);
    }
    let ran = sandbox.run("wormhole fleet --scenario nbsp.toml");
    assert!(ran.out.contains("100 ships") || ran.err.contains("no-break space"), "{}", ran.err);
}

#[test]
fn every_liberty_is_told() {
    let sandbox = with_inputs();
    for (file, words) in [
        ("hash-space.txt", &["read '#' as wall", "read a blank as open", "5 rows of 5"][..]),
        ("goal-g.txt", &["read 'G' as exit"]),
        ("handout.txt", &["lines 4 to 8"]),
        ("legend-below.txt", &["skipped line 7"]),
        ("pandas.csv", &["skipped line 1", "first column"]),
        ("flat-lake.py", &["a square"]),
    ] {
        assert_has(&sandbox.run(&format!("wormhole exact {file}")).err, words);
    }
}
