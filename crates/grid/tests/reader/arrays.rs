//! Array literals. The forms that hold for every grid are in `forms`.

use crate::{assert_errors, map, map_and_notes};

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
        assert_eq!(map(file), "S./AE");
    }
}

#[test]
fn a_title_above_an_array_is_mentioned() {
    let (read, notes) = map_and_notes("Ada's map\n\n[['S', 'E']]");
    assert_eq!(read, "SE");
    assert_eq!(notes, ["skipped line 1 as a title: 'Ada's map'"]);
}

#[test]
fn a_flat_list_of_letters_is_a_column_and_says_so() {
    let (read, notes) = map_and_notes("['S', '.', 'E']");
    assert_eq!(read, "S/./E");
    assert_eq!(notes, ["the array is one list of letters, so each was read as a row of one cell"]);
    assert_errors(&[("{'S', '.',\n 'A', 'E'}", "line 2, column 3: the array is one list of letters")]);
}

#[test]
fn mistakes_in_an_array_are_named() {
    assert_errors(&[
        ("[['S', X, 'E']]", "line 1, column 8: found 'X' outside quotes"),
        ("{{X, X},\n{'S', 'E'}}", "line 1, column 3: found 'X' outside quotes"),
        ("[['S', ., 'E']]", "line 1, column 8: found '.' outside quotes"),
        ("[['S', char, 'E']]", "line 1, column 8: found 'char' outside quotes"),
        ("[['S', , 'E']]", "line 1, column 8: found an empty cell"),
        ("[['S', '', 'E']]", "line 1, column 9: found an empty cell"),
        ("{{'', 'S'},\n{'X', 'E'}}", "line 1, column 4: found an empty cell"),
        ("[['S', 'XX']]", "line 1, column 9: found 'XX' as one cell"),
        ("[['S'], [], ['E']]", "line 1, column 10: found an empty row"),
        ("['S. ', 'XE ']", "line 1, column 5: found ' '"),
        ("{'S E',\n'XXX'}", "line 2, column 4: found 'X' where the row should have ended"),
        ("['X' * 7, 'S']", "line 1, column 6: found '*' outside quotes"),
        ("[['S', 'E'],\n['X', 'X]]", "line 2, column 7: found a quote without its partner"),
        ("[['S', 'E'],\n['X', 'X']", "line 1, column 1: found '[', which is never closed"),
        ("[['S', 'E'}]", "line 1, column 11: found '}' where ']' is needed"),
        ("[['S', 'E',\n['X', 'X']]", "line 2, column 1: found '[' inside a row"),
        ("[[['S'], ['E']], [['S'], ['E']]]", "line 1, column 21: this row is nested unlike those before it"),
    ]);
}

#[test]
fn nothing_outside_the_array_may_belong_to_the_map() {
    assert_errors(&[
        ("XX\n['SE']", "line 1, column 1: found the row 'XX' above an array"),
        ("['SE']\nXX", "line 2, column 1: found 'XX' after the array's end"),
        ("['SE'], 'XX']", "line 1, column 10: found 'XX' after the array's end"),
        ("['S', 'E'],\n['X', 'X']", "line 2, column 1: found a second array"),
        ("a = ['SE']\nb = ['ES']", "line 2, column 1: found 'b = ['ES']' after the array's end"),
        ("{'4x4': ['SG'], '8x8': ['GS']}", "line 1, column 24: found a second array"),
        ("np.array([['S', 'E']]).T", "line 1, column 23: found '.T' after the array's end"),
        ("m = [['S', 'E']]\nm[0][1] = 'A'", "line 2, column 1: found 'm[0][1] = 'A''"),
    ]);
}
