//! Workbooks as maps, boards, class sheets and points. Those that come in all three formats are LibreOffice's.

use crate::class_sheets::{check_of_file, verdicts_in};
use crate::inputs::{ROOM, assert_answer, rows_of_board, with_inputs};
use crate::sandbox::assert_same_files;

const FORMATS: [&str; 3] = ["xlsx", "xls", "ods"];

#[test]
fn a_map_is_read_with_a_title_and_a_margin_or_without() {
    let sandbox = with_inputs();
    for file in ["map.xlsx", "room.xlsx", "room.xls", "room.ods"] {
        assert_answer(&sandbox, file, ROOM);
    }
}

#[test]
fn a_board_of_numbers_is_read() {
    let sandbox = with_inputs();
    for format in FORMATS {
        assert_eq!(rows_of_board(&sandbox, &format!("town.{format}")), "RG.R\nGRR.\n.GGR\n", "{format}");
    }
}

#[test]
fn the_sheets_with_maps_are_the_choices_and_one_of_notes_is_not() {
    let sandbox = with_inputs();
    for format in FORMATS {
        let words = ["two grids", "(1) sheet 'Room'", "(2) sheet 'Corridor'", "--grid 1 or --grid 2"];
        sandbox.refuses(&format!("wormhole exact levels.{format}"), &words);
        assert_answer(&sandbox, &format!("levels.{format} --grid 1"), ROOM);
        assert_answer(&sandbox, &format!("levels.{format} --grid 2"), (1.0, 12.0));
    }
}

#[test]
fn a_percentage_counts_as_it_is_shown_and_a_timestamp_is_no_figure() {
    assert_eq!(verdicts_in(&check_of_file("class.xlsx")), ["Team 1 fits", "Team 2 wrong"]);
    for file in ["form.xlsx", "form.ods"] {
        assert_eq!(verdicts_in(&check_of_file(file)), ["Tým Řeřicha fits", "Team 2 wrong"], "{file}");
    }
}

#[test]
fn an_xls_sheet_is_judged_unless_a_fraction_may_be_shown_as_a_percentage() {
    assert_eq!(verdicts_in(&check_of_file("plain-class.xls")), ["Team 1 fits", "Team 2 wrong"]);
    with_inputs()
        .refuses("wormhole check --results form.xls", &["0.451", "'% exploded'", "save it as .xlsx"]);
}

#[test]
fn points_give_the_sweep_that_their_text_does() {
    let sandbox = with_inputs();
    sandbox.write("points.csv", "min,max,move\n12.5,80,random\n30,100,closest\n");
    let sweep = "schelling sweep --size 8 --max-rounds 3 --replicates 1 --seed 1";
    sandbox.text(&format!("{sweep} --points points.csv --out csv"));
    for format in FORMATS {
        sandbox.text(&format!("{sweep} --points points.{format} --out {format}"));
        assert_same_files(&sandbox, "csv", format);
    }
}

/// A part of `bomb.xlsx` declares 3 GiB, `far-apart.xlsx` fills two opposite corners of a sheet, and
/// `repeated-rows.ods` has one element for a billion cells.
#[test]
fn a_workbook_that_unpacks_to_gigabytes_is_refused() {
    let sandbox = with_inputs();
    for (file, limit) in [
        ("bomb.xlsx", "unpacks to more than 256 MiB"),
        ("far-apart.xlsx", "more than 16,777,216 cells"),
        ("repeated-rows.ods", "more than 16,777,216 cells"),
    ] {
        for command in [
            "wormhole exact",
            "schelling run --board",
            "wormhole check --results",
            "schelling sweep --out s --points",
        ] {
            sandbox.refuses(&format!("{command} {file}"), &[limit]);
        }
    }
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    let sandbox = with_inputs();
    for format in FORMATS {
        let bytes = std::fs::read(sandbox.path(&format!("room.{format}"))).unwrap();
        sandbox.write("half", &bytes[..bytes.len() / 2]);
        sandbox.refuses("wormhole exact half", &["damaged"]);
    }
}
