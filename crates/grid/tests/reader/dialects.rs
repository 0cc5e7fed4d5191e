//! FrozenLake and MovingAI maps.

use crate::{assert_errors, map, map_and_notes};

#[test]
fn frozen_lake_is_translated() {
    for file in ["SFF\nFHG", "s,f,f\nf,h,g", "MAPS = {\n \"2x3\": [\n  \"SFF\",\n  \"FHG\",\n ],\n}"] {
        assert_eq!(map_and_notes(file).0, "S../.AE");
    }
    assert_eq!(map_and_notes("Safe lake\nSG").0, "SE");
    assert_eq!(map_and_notes("High seas\nSE").0, "SE");
}

#[test]
fn the_two_alphabets_do_not_mix() {
    assert_errors(&[
        ("S.G\nXXE", "line 1, column 3: found 'G', which is not a map letter"),
        ("XXXX\nXS.E\nFXXX", "line 3, column 1: found 'F', which is not a map letter"),
        ("SFXF\nFHFG", "line 1, column 3: found 'X', which is not a FrozenLake map letter; use S, F, H or G"),
    ]);
}

const MOVING_AI: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";

#[test]
fn moving_ai_has_only_open_cells_and_walls() {
    assert_eq!(map(MOVING_AI), "..../XXXX");
    assert_eq!(map(MOVING_AI.to_lowercase().replace('\n', " \r\n\r\n  ")), "..../XXXX");
    assert_eq!(map("type octile\nwidth 2\nheight 1\nmap\n.@"), ".X");
    assert_eq!(map_and_notes(format!("Berlin\n{MOVING_AI}")).1, ["skipped line 1 as a title: 'Berlin'"]);
    assert!(crate::board(MOVING_AI).is_err());
}

#[test]
fn moving_ai_rows_must_agree_with_the_header() {
    let with = |old, new| MOVING_AI.replace(old, new);
    assert_errors(&[
        (&with("height 2", "height 3"), "line 6, column 5: the map ends with 2 of the 3 rows"),
        (&with("height 2", "height 1"), "line 6, column 1: found '@OTW' after the last row"),
        (
            &with("width 4", "width 5"),
            "line 5, column 4: the row ends early, at '.'; it has 4 cells but the header's",
        ),
        (
            &with("width 4", "width 0"),
            "line 3, column 1: found 'width 0' where a MovingAI header needs 'width'",
        ),
        (&with("map\n", ""), "line 4, column 1: found '.GS.' where a MovingAI header needs the line 'map'"),
        (&with("@", "E"), "line 6, column 1: found 'E', which is not a MovingAI map letter"),
        (&with("height 2", "height 9999999999"), "the map has more than 16,777,216 cells"),
        ("type octile", "line 1, column 12: found the end of the file"),
    ]);
}
