//! What can be read in several ways is asked about, and what cannot is not.

use crate::{MAP, assert_errors, choices, keyed, map_and_notes};

const ROWS: &str = "XXEX\nXS.A\nX..X\n";
const DIGITS: &[&str] = &["wall=1", "open=0", "start=2", "exit=3"];

#[test]
fn each_of_several_grids_can_be_chosen() {
    for file in [
        "S.\n.E\nLevel two\nSX\nAE",
        "S.\n.E\n\nSX\nAE",
        "a = ['S.', '.E']\nb = ['SX', 'AE']",
        "levels = [['S.', '.E'], ['SX', 'AE']]",
        "levels = [[['S', '.'], ['.', 'E']], [['S', 'X'], ['A', 'E']]]",
        "var levels = new string[][] { new[] {\"S.\", \".E\"}, new[] {\"SX\", \"AE\"} };",
        "[{\"name\": \"one\", \"rows\": [\"S.\", \".E\"]}, {\"name\": \"two\", \"rows\": [\"SX\", \"AE\"]}]",
        "levels = [`\nS.\n.E\n`, `\nSX\nAE\n`]",
        "levels = [\"\"\"\nS.\n.E\n\"\"\", \"\"\"\nSX\nAE\n\"\"\"]",
        "<all><map><r>S.</r><r>.E</r></map><map><r>SX</r><r>AE</r></map></all>",
    ] {
        assert_eq!(choices(file, &[]), ["S./.E", "SX/AE"], "{file}");
    }
    assert_eq!(choices("S.\n.E\n\nSXX\nA.E", &[]), ["S./.E", "SXX/A.E"]);
}

#[test]
fn a_grid_with_a_mistake_is_not_passed_over_for_another() {
    let found = choices("a = ['S.', '.EX']\nb = ['SX', 'AE']", &[]);
    assert!(found[0].ends_with("make all rows equally wide"));
    assert_eq!(found[1], "SX/AE");
}

#[test]
fn a_word_in_prose_is_in_doubt() {
    for file in ["Sail across the\nSEA\nand back.", "Write a program that sails across the\nsea"] {
        assert_eq!(choices(file, &[]), ["SEA"]);
    }
    for (file, map) in [("SEA", "SEA"), ("My corridor\nSEA", "SEA"), ("Fly along\nS.EA\nand back.", "S.EA")] {
        assert_eq!(map_and_notes(file).0, map);
    }
}

#[test]
fn wide_even_gaps_may_be_cells() {
    for file in ["A  S  E", "['A  S  E']"] {
        assert_eq!(choices(file, &[]), ["ASE", "A..S..E"]);
    }
    assert_eq!(map_and_notes("A  S  .  E").0, "AS.E");
}

#[test]
fn an_empty_line_in_a_drawing_may_be_a_row() {
    assert_eq!(choices("#S #\n#  #\n\n#E #", &[]), ["XS.X/X..X/..../XE.X", "XS.X/X..X/XE.X"]);
    assert_eq!(map_and_notes("#S #\n\n#  #\n\n#E #").0, "XS.X/X..X/XE.X");
}

#[test]
fn a_few_numbers_that_count_up_may_be_a_header() {
    assert_eq!(choices("0,1,2\n2,0,3\n1,1,1", DIGITS), ["S.E/XXX", ".XS/S.E/XXX"]);
    for file in [",0,1,2\n0,2,0,3\n1,1,1,1", "0 1 2\nS . E\nX X X"] {
        assert_eq!(keyed(file, DIGITS), Ok("S.E/XXX".to_owned()));
    }
}

#[test]
fn a_line_as_wide_as_the_rows_is_a_row() {
    for wall in ["=", "~", "-", "*", "^"] {
        let file = format!("{}\n#S.#\n##E#", wall.repeat(4));
        assert_eq!(keyed(&file, &[&format!("wall={wall}")]), Ok("XXXX/XS.X/XXEX".to_owned()));
        assert_ne!(keyed(&file, &[]), Ok("XS.X/XXEX".to_owned()));
    }
    assert_eq!(choices("Maze\n----\n#S.#\n##E#", &[]), ["XS.X/XXEX", "XXXX/XS.X/XXEX"]);
    assert_eq!(choices("MAZE\n#S.#\n##E#", &[])[0], "XS.X/XXEX");
    assert_eq!(
        keyed("1,,,1\n2,,1,3\n,1,,", &["wall=1", "start=2", "exit=3"]),
        Ok("X..X/S.XE/.X..".to_owned())
    );
    assert_eq!(map_and_notes(format!("====\n\n{ROWS}")).0, MAP);
}

#[test]
fn numbers_that_equal_the_shape_are_a_size_whatever_the_key() {
    for size in ["3", "3 3", "3\n3", "Maze\n3,3"] {
        assert_eq!(
            keyed(format!("{size}\n1 1 1\n2 0 3\n1 1 1"), DIGITS),
            Ok("XXX/S.E/XXX".to_owned()),
            "{size}"
        );
    }
    for size in ["2 3", "3 2"] {
        assert_eq!(keyed(format!("{size}\n203\n111"), DIGITS), Ok("S.E/XXX".to_owned()));
    }
    assert_eq!(keyed("2 2\n2 0\n1 3", DIGITS), Ok("S./XE".to_owned()));
    assert!(keyed("1 1\n2 0 3\n1 1 1", DIGITS).unwrap_err().ends_with("make all rows equally wide"));
}

#[test]
fn an_array_that_is_changed_later_is_in_doubt() {
    for (declaration, statement) in [
        ("grid = [['S', '.'], ['.', 'E']]", "grid[0][1] = 'E'"),
        ("grid = np.array([['S', '.'], ['.', 'E']])", "grid[0, :] = 'X'"),
        ("self.grid = ['S.', '.E']", "self.grid.append('XX')"),
        ("rows = ['S.', '.E']\ngrid = [list(row) for row in rows]", "grid[0][1] = 'A'"),
        ("Dim m(,) As Char = {{\"S\", \".\"}, {\".\", \"E\"}}", "If hard Then m(0, 1) = \"A\""),
        ("char m[2][3] = {\"S.\", \".E\"};", "for (int i = 0; i < 2; i++) m[i][1] = 'X';"),
    ] {
        let file = format!("{declaration}\n{statement}");
        assert_eq!(choices(&file, &[]), ["S./.E"], "{file}");
        assert!(crate::error(&file).contains("changes the array"));
    }
    for statement in [
        "if grid[0][1] == 'E': pass",
        "# grid[0][1] = 'E'",
        "seen[row][column] = True",
        "If grid(0, 1) = \"X\" Then Exit Sub",
        "cell = grid[0][1]",
    ] {
        assert_eq!(map_and_notes(format!("grid = [\"S.\", \".E\"]\n{statement}")).0, "S./.E");
    }
}

#[test]
fn a_legend_that_disputes_our_letters_is_a_question() {
    for legend in
        ["A = exit", "A: the goal", "'A' is the exit", "exit = 'A'", "A - exit", "S (start), A (exit)"]
    {
        let file = format!("{ROWS}\n{legend}");
        assert!(crate::error(&file).starts_with("line 5: the legend says"), "{}", crate::error(&file));
        assert_eq!(keyed(&file, &["exit=A"]), Ok("XXEX/XS.E/X..X".to_owned()));
        assert_eq!(keyed(&file, &["antimatter=A"]), Ok(MAP.to_owned()));
    }
    for legend in ["S = start, E = exit, A = a trap", "start = S, exit = E", "A wall is drawn as an X"] {
        assert_eq!(map_and_notes(format!("{ROWS}\n{legend}")).0, MAP);
    }
    assert_errors(&[("S.Q\nQ.E\n\nQ = wall", "line 1, column 3: found 'Q'")]);
    assert!(crate::board("XO.\nOX.\n.XO\n\nX = green, O = red").unwrap_err().contains("the legend says"));
    assert_eq!(crate::board("XO.\nOX.\n.XO\n\nX = blue, O = orange").unwrap(), "RG./GR./.RG");
}

#[test]
fn a_key_takes_nothing_from_other_symbols() {
    assert_eq!(keyed("SaA\n..E", &["wall=a"]), Ok("SXA/..E".to_owned()));
    assert_eq!(keyed("SwW\n..E", &["wall=w"]), Ok("SXX/..E".to_owned()));
}

#[test]
fn a_title_may_have_widened_a_sheet() {
    assert_eq!(choices("Our maze,,,\n,X,X,X\n,S,,E", &[]), ["XXX/S.E", ".XXX/.S.E"]);
    assert_eq!(map_and_notes("Our maze,,\nX,X,X\nS,,E").0, "XXX/S.E");
}
