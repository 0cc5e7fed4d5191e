//! Mazes whose floor is blank.

use crate::{assert_errors, error, map_and_notes};

const MAZE: &str = "######\n#S  ##\n# #  #\n#   E#\n######\n";
const READ: &str = "XXXXXX/XS..XX/X.X..X/X...EX/XXXXXX";

#[test]
fn titles_comments_and_rules_are_no_rows() {
    for above in [
        "Maze 1\n",
        "Maze 1\n------\n",
        "Maze 1\n======\n",
        "#\n# A simple maze\n#\n",
        "# my maze\n# by Ann\n",
        "5 6\n",
    ] {
        assert_eq!(map_and_notes(format!("{above}{MAZE}")).0, READ, "{above}");
    }
}

#[test]
fn blanks_between_all_cells_are_spacing() {
    let printed: String = MAZE.chars().flat_map(|symbol| [symbol, ' ']).collect();
    assert_eq!(map_and_notes(printed.replace("\n ", "\n")).0, READ);
}

#[test]
fn a_long_row_is_an_error_and_a_short_one_is_named() {
    assert_errors(&[
        (&MAZE.replace("# #  #", "# #   #"), "line 3, column 7: found '#' where the row should have ended"),
        (&MAZE.replace("# #  #", " # #  #"), "line 3, column 7"),
        (
            &format!("m = \"\"\"{}\"\"\"", MAZE.replace('\n', "\n    ")),
            "line 1, column 8: only this row is not indented",
        ),
    ]);
    let (_, notes) = map_and_notes(MAZE.replace("# #  #", "# #"));
    assert!(notes.iter().any(|note| note.ends_with("from line 3")), "{notes:?}");
}

#[test]
fn a_row_with_few_letters_is_no_title() {
    assert_eq!(map_and_notes("S  #\n    \n## #\nE   \n").0, "S..X/..../XX.X/E...");
}

#[test]
fn marks_without_a_floor_are_a_question() {
    assert!(error(MAZE.replace(' ', "-")).contains("'-' (unknown)"));
}
