//! Array literals. The forms that hold for every grid are in `forms`.

use crate::{assert_errors, map_and_notes};

#[test]
fn the_code_around_an_array_is_passed_over() {
    for file in [
        "env = gym.make(\"FrozenLake-v1\", desc=[\"SF\", \"HG\"], is_slippery=False)",
        "\"\"\"Ada's map,\nnot [\"XX\"].\"\"\"\nmaps[\"small\"] = ['S.', 'AE']",
        "int main(void) {\n  puts(\"hello\");\n  char m[2][3] = {{\"S.\"}, {\"AE\"}};\n  return 0;\n}",
        "var m = new List<string> { @\"S.\", @\"AE\" };",
        "Dim m = {({\"S\", \".\"}), ({\"A\", \"E\"})}",
        "[\"S .\", \"A E\"]",
        "[\"S.\",\n# \"XX\",\n\"AE\"]",
    ] {
        assert_eq!(map_and_notes(file).0, "S./AE");
    }
}

#[test]
fn a_title_above_an_array_is_mentioned() {
    let (read, notes) = map_and_notes("Ada's map\n\n[['S', 'E']]");
    assert_eq!(read, "SE");
    assert_eq!(notes, ["took the grid from line 3, and ignored the text around it"]);
}

#[test]
fn a_flat_list_of_letters_is_a_column_and_says_so() {
    let (read, notes) = map_and_notes("['S', '.', 'E']");
    assert_eq!(read, "S/./E");
    assert_eq!(notes, ["the array is one list of letters, so each was read as a row of one cell"]);
    assert_eq!(map_and_notes("{'S', '.',\n 'A', 'E'}").0, "S./AE");
}

#[test]
fn mistakes_in_an_array_are_named() {
    assert_errors(&[
        ("[['S', X, 'E']]", "line 1, column 8: found 'X' outside quotes"),
        ("{{X, X},\n{'S', 'E'}}", "line 1, column 3: found 'X' outside quotes"),
        ("[['S', ., 'E']]", "line 1, column 8: found '.' outside quotes"),
        ("[['S', char, 'E']]", "line 1, column 8: found 'char' outside quotes"),
        ("[['S', , 'E']]", "line 1, column 8: found an empty cell"),
        ("[['S', '', '.']]", "line 1, column 9: found a blank"),
        ("[1 0 1; 0 0 1]", "line 1, column 7: this is a matrix in MATLAB"),
        ("[['S', 'XX']]", "line 1, column 9: found 'XX' as one cell"),
        ("[['S'], [], ['E']]", "line 1, column 10: found an empty row"),
        ("['S. ', 'XE ']", "line 1, column 5: found a blank"),
        ("{'S E',\n'XXXX'}", "line 2, column 5: found 'X' where the row should have ended"),
        ("moves = [[0, 1, 1], [1, 0, 1]]\nm = ['S.', 'QE']", "line 2, column 13: found 'Q'"),
        ("['X' * 7, 'S']", "line 1, column 6: found '*' outside quotes"),
        ("[['S', 'E'],\n['X', 'X]]", "line 2, column 7: found a quote without its partner"),
        ("[['S', 'E'],\n['X', 'X']", "line 1, column 1: found '[', which is never closed"),
        ("[['S', 'E'}]", "line 1, column 11: found '}' where ']' is needed"),
        ("[['S', 'E',\n['X', 'X']]", "line 2, column 1: found '[' inside a row"),
        ("[['S'], [['S'], ['E']]]", "line 1, column 9: this row is nested unlike those before it"),
    ]);
}

#[test]
fn nothing_outside_the_array_may_belong_to_the_map() {
    assert_errors(&[
        ("XX\n['SE']", "found two grids: (1) line 1, 1 × 2 from 'XX'; (2) line 2, 1 × 2 from 'SE'"),
        ("['SE']\nXX", "found two grids: (1) line 1, 1 × 2 from 'SE'; (2) line 2"),
        ("['SE'], 'XX']", "line 1, column 10: found 'XX' after the array's end"),
        ("['S', 'E'],\n['X', 'X']", "found two grids"),
        ("a = ['SE']\nb = ['ES']", "found two grids"),
        ("{'4x4': ['SG'], '8x8': ['GS']}", "found two grids: (1) line 1"),
        ("np.array([['S', 'E']]).T", "line 1, column 23: found '.T' after the array's end"),
    ]);
}
