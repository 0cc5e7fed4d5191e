//! A file with no one sensible reading is a question, and the flags that it ends with settle it.

use crate::inputs::{ROOM, assert_answer, rows_of_board, with_inputs};
use crate::sandbox::assert_has;

#[test]
fn a_lone_word_in_prose_is_in_doubt() {
    let sandbox = with_inputs();
    sandbox.refuses("wormhole exact word-in-prose.txt", &["line 4", "'SEA'", "--grid 1"]);
    assert_answer(&sandbox, "word-in-prose.txt --grid 1", (1.0, 4.0));
}

#[test]
fn an_array_that_later_code_alters_is_in_doubt() {
    let sandbox = with_inputs();
    sandbox.refuses("wormhole exact altered-array.py", &["line 8", "grid[1][4] = 'E'", "--grid 1"]);
    assert_answer(&sandbox, "altered-array.py --grid 1", ROOM);
}

#[test]
fn one_of_several_levels_is_chosen_by_its_number() {
    let sandbox = with_inputs();
    sandbox.refuses("wormhole exact levels.js", &["two grids", "5 × 6", "3 × 4", "--grid 1 or --grid 2"]);
    assert_answer(&sandbox, "levels.js --grid 1", ROOM);
    assert_answer(&sandbox, "levels.js --grid 2", (1.0, 12.0));
    assert_has(&sandbox.run("wormhole exact levels.js --grid 2").err, &["took grid 2"]);
}

#[test]
fn a_number_that_chooses_no_grid_is_refused() {
    let sandbox = with_inputs();
    sandbox.refuses("wormhole exact levels.js --grid 3", &["no grid 3", "--grid 1 or --grid 2"]);
    sandbox.refuses("wormhole exact levels.js --grid 0", &["--grid", "0"]);
    sandbox.refuses("wormhole exact room.txt --grid 2", &["only one grid"]);
    sandbox.refuses("wormhole exact --grid 1", &["--grid", "a map of your own"]);
}

#[test]
fn wide_gaps_may_be_spacing_or_cells() {
    let sandbox = with_inputs();
    sandbox.refuses("wormhole exact corridor.txt", &["two ways", "1 × 3", "1 × 9", "--grid 1 or --grid 2"]);
    assert_answer(&sandbox, "corridor.txt --grid 1", (0.5, 2.0));
    assert_answer(&sandbox, "corridor.txt --grid 2", (0.5, 32.0));
}

#[test]
fn a_line_that_counts_the_columns_may_be_a_header_or_a_row() {
    let sandbox = with_inputs();
    sandbox.refuses("schelling run --board pandas-header.csv", &["3 × 3", "4 × 3", "--grid 1 or --grid 2"]);
    assert_eq!(rows_of_board(&sandbox, "pandas-header.csv --grid 1"), "RG.\nGRR\n.GR\n");
    assert_eq!(rows_of_board(&sandbox, "pandas-header.csv --grid 2"), ".RG\nRG.\nGRR\n.GR\n");
}

#[test]
fn a_line_as_wide_as_the_rows_is_a_row() {
    let sandbox = with_inputs();
    sandbox.refuses("wormhole exact top-wall.txt", &["6 × '=' (unknown)", "MEANING=="]);
    assert_answer(&sandbox, "top-wall.txt --key wall== --out o", ROOM);
    assert!(sandbox.read("o/scenario.toml").contains(&sandbox.read("room.txt")));
}

#[test]
fn a_legend_that_disputes_our_letters_is_quoted_and_proposes_the_key() {
    let sandbox = with_inputs();
    let words = ["line 9", "'A = exit'", "--key exit=A", "--key antimatter=E"];
    sandbox.refuses("wormhole exact legend-disagrees.txt", &words);
    assert_answer(&sandbox, "legend-disagrees.txt --key antimatter=A --key exit=E", ROOM);

    sandbox.text("wormhole exact legend-disagrees.txt --key exit=A --key antimatter=E --out o");
    assert!(sandbox.read("o/scenario.toml").contains("X....E\nX..X.X\nXXAXXX\n"));
}

#[test]
fn a_pictures_colours_are_asked_about_whatever_its_scale() {
    let sandbox = with_inputs();
    let key = "--key start=#0000ff --key exit=#00a000 --key antimatter=#dc0000";
    for file in ["coloured.png", "enlarged.png"] {
        let words = ["1 × '#0000ff'", "MEANING=#0000ff", "MEANING=#00a000", "MEANING=#dc0000"];
        sandbox.refuses(&format!("wormhole exact {file}"), &words);
        assert_answer(&sandbox, &format!("{file} {key}"), ROOM);
    }
}

#[test]
fn only_the_unknown_number_is_asked_about() {
    let sandbox = with_inputs();
    let words = ["'-1' (unknown)", "'0' (empty)", "'1' (red)", "'2' (green)", "--key MEANING=-1"];
    sandbox.refuses("schelling run --board minus-one.csv", &words);
    assert_eq!(rows_of_board(&sandbox, "minus-one.csv --key blocked=-1"), "RG#.\nGR.R\n.RGG\nR.GR\n");
}
