//! FrozenLake and MovingAI maps, and rasters.

use crate::{assert_errors, keyed, map, map_and_notes};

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

const RASTER_KEY: &[&str] = &["open=1", "start=2", "exit=3"];

#[test]
fn a_raster_has_its_values_on_any_lines_and_no_data_is_a_wall() {
    for (no_data, values) in [
        ("", "2 1 -9999\n-9999 1 3"),
        ("NODATA_value 0\n", "2.0 1.0 0.0 0.0\r\n1.0 3.0"),
        ("nodata_value nan\n", "2 1 nan NaN 1 3"),
        ("NODATA_value -3.4028234663852886e+38\n", "2 1 -3.4028235e+38\n-3.4028235e+38 1 3"),
    ] {
        let file = format!("NCOLS 3\nnrows\t2\nxllcenter 0,5\nyllcenter 0,5\ncellsize 30\n{no_data}{values}");
        assert_eq!(keyed(&file, RASTER_KEY), Ok("S.X/X.E".to_owned()), "{file}");
    }
}

#[test]
fn a_rasters_values_must_agree_with_its_header() {
    assert_errors(&[
        ("ncols 2\nnrows 2\n1 1 1", "line 3, column 6: the ESRI raster ends before the 2 rows of 2"),
        ("ncols 2\nnrows 1\n1 1 1", "line 3, column 5: the ESRI raster goes on with '1'"),
        ("ncols 2\n1 1", "line 1, column 1: an ESRI raster's header needs 'nrows'"),
        ("ncols 99999\nnrows 99999\n1", "the map has more than 16,777,216 cells"),
    ]);
}

#[test]
fn a_missing_value_is_a_symbol_like_any_other() {
    for (missing, file) in
        [("nan", "2,NaN,1\n1,3,1"), ("NA", "2 NA 1\n1 3 1"), ("nan", "[[2, np.nan, 1], [1, 3, 1]]")]
    {
        let wall = format!("wall={missing}");
        assert_eq!(keyed(file, &[RASTER_KEY, &[&wall]].concat()), Ok("SX./.E.".to_owned()));
    }
}
