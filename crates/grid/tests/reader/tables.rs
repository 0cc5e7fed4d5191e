//! One row on each line, with titles above and comments below.

use crate::{MAP, assert_errors, error, map, map_and_notes};

#[test]
fn a_word_processors_ellipsis_is_three_dots() {
    assert_eq!(map("S…E\nXXXXX"), "S...E/XXXXX");
}

#[test]
fn titles_are_skipped_and_mentioned() {
    for rows in ["XXEX\nXS.A\nX..X", "X,X,E,X\nX,S,.,A\nX,.,.,X", "X X E X\nX S . A\nX . . X"] {
        let (read, notes) = map_and_notes(format!(
            "Ada's own map (v2) [draft],,,\nby Ada, for period three\n\n=====\n{rows}"
        ));
        assert_eq!(read, MAP);
        assert_eq!(notes[0], "skipped line 1 as a title: 'Ada's own map (v2) [draft]'");
        assert_eq!(notes[2], "skipped line 4 as a title: '====='");
    }
}

#[test]
fn a_title_needs_a_third_of_other_letters_and_another_width() {
    assert_eq!(map_and_notes("Sam\nS..E").0, "S..E");
    assert_errors(&[
        ("Exam\nS.E", "line 2, column 3: the row ends early"),
        ("Sam\nS.E", "line 1, column 3: found 'm'"),
        ("Level one\nQQQ\nS.E", "line 2, column 1: found 'Q'"),
        ("wall,wall,exit\nS,.,E", "line 1, column 1: found 'wall' as one cell"),
        ("S.E\nLevel two\nS.E", "found two grids: (1) line 1, 1 × 3 from 'S.E'; (2) line 3"),
    ]);
}

#[test]
fn notes_are_few_short_and_escaped() {
    let (_, notes) = map_and_notes(format!("\x1B[2J{}\n{}S.E", "w".repeat(99), "Title\n".repeat(5000)));
    assert_eq!(notes[0], format!("skipped line 1 as a title: '\\u{{1b}}[2J{}…'", "w".repeat(36)));
    assert_eq!(notes[3..], ["skipped 4,998 more title lines"]);
}

#[test]
fn only_words_may_follow_the_rows() {
    let (read, notes) = map_and_notes("S.E\n# drawn by Ada\n");
    assert_eq!(
        (read.as_str(), &notes[..]),
        ("S.E", &["skipped line 2 as a comment: '# drawn by Ada'".to_owned()][..])
    );
    assert_errors(&[
        ("S.E\n####", "line 2, column 4: found '#'"),
        ("S.E\n# second half\nXXX", "found two grids"),
        ("S..E\nXQ", "line 2, column 2: the row ends early"),
    ]);
}

#[test]
fn mistakes_are_named() {
    assert_eq!(
        error("XXEXX\r\n\r\nXS..Q"),
        "line 3, column 5: found 'Q', which is not a map letter; use S, ., X, E or A"
    );
    assert_eq!(
        error("XXX\nS.EAX"),
        "line 2, column 4: found 'A' where the row should have ended; \
         it has 5 cells but the first row (line 1) has 3; make all rows equally wide"
    );
    assert_errors(&[
        ("XXX\nS.", "line 2, column 2: the row ends early, at '.'; it has 2 cells"),
        ("XХX\nS.E", "line 1, column 2: found 'Х' (U+0425)"),
        ("S.E\nX\x07X", "line 2, column 2: found '\\u{7}'"),
        ("XX X\nS. E", "line 1, column 3: found a blank"),
        ("X XX\nS ..", "line 1, column 2: found a blank"),
        ("X,XX,X", "line 1, column 4: found 'X' as a second letter in one cell"),
        ("S,,E\nX,.,X", "line 1, column 3: found a blank"),
        ("S\t\t.", "line 1, column 3: found a blank"),
        ("\"S\" \"\" \".\"", "line 1, column 8: found a blank"),
        (
            "S,.,\n,X,X",
            "line 2, column 1: this row and the first begin with different numbers of empty cells",
        ),
        ("\"S\",\"E", "line 1, column 5: found a quote without its partner"),
        ("", "the file holds no map; write rows of S, ., X, E or A"),
        ("sep=;\n;;\n \n", "the file holds no map"),
    ]);
}

#[test]
fn a_decimal_comma_parts_no_cells() {
    for file in [
        "1,0;2,0;0,0\n2,0;1,0;1,0\n0,0;2,0;2,0",
        "1,0\t2,0\t0,0\n2,0\t1,0\t1,0\n0,0\t2,0\t2,0",
        "\"1,0\",\"2,0\",\"0,0\"\n2,1,1\n0,2,2",
    ] {
        assert_eq!(crate::board(file).unwrap(), "RG./GRR/.GG", "{file}");
    }
    assert!(crate::board("1,0 2,0 0,0\n2,0 1,0 1,0\n0,0 2,0 2,0").unwrap_err().contains("'0 2' as one cell"));
}

#[test]
fn a_row_with_a_word_beside_it_is_no_title() {
    for file in
        ["RG.R oops\nGRR.\n.GGR\nRRG.", "GRR.\n.GGR\nRRG.\nRG.R oops", "about 1,2,0\n2,1,1\n0,2,2\n1,1,0"]
    {
        assert!(crate::board(file).unwrap_err().starts_with("line "), "{file}");
    }
}

#[test]
fn a_table_that_r_wrote_loses_its_header_and_its_index() {
    for file in
        ["V1,V2,V3\n1,2,0\n2,1,1\n0,2,1", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,2,0\n\"2\",2,1,1\n\"3\",0,2,1"]
    {
        assert_eq!(crate::board(file).unwrap(), "RG./GRR/.GR", "{file}");
    }
}

#[test]
fn a_phrase_of_mostly_our_letters_is_no_row() {
    assert_eq!(map_and_notes("See a test\nXXEX\nXS.A\nX..X\nAs a test case").0, MAP);
}
