//! What holds for every grid in every form.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::forms::FORMS;
use crate::{error, map_and_notes};

fn grids(letters: &str, sides: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Vec<char>>> + use<> {
    let letters: Vec<char> = letters.chars().collect();
    (sides.clone(), sides)
        .prop_flat_map(move |(rows, columns)| vec(vec(select(letters.clone()), columns), rows))
}

fn upper_case_rows(grid: &[Vec<char>]) -> String {
    grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/").to_uppercase()
}

fn replace_cell(grid: &mut [Vec<char>], row: Index, column: Index, letter: char) {
    *column.get_mut(row.get_mut(grid).as_mut_slice()) = letter;
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_form_gives_the_map(grid in grids("S.XEAsxea", 1..6)) {
        for form in FORMS {
            prop_assert_eq!(map_and_notes(form.write(&grid)).0, upper_case_rows(&grid));
        }
    }

    #[test]
    fn every_form_gives_the_board(grid in vec(vec(select(&['R', 'G', '.', 'r', 'g']), 8), 8)) {
        for form in FORMS {
            let board = crate::board(form.write(&grid));
            prop_assert_eq!(board, Ok(upper_case_rows(&grid)));
        }
    }

    #[test]
    fn a_mistyped_cell_is_named_with_its_place(mut grid in grids(".XEA", 1..6), row: Index, column: Index) {
        replace_cell(&mut grid, row, column, 'Z');
        for form in FORMS {
            let file = form.write(&grid);
            let before = file[..file.find('Z').unwrap()].replace("\r\n", "\n").replace('\u{FEFF}', "");
            let lines: Vec<_> = before.split(['\n', '\r']).collect();
            let column = lines.last().unwrap().chars().count() + 1;
            let expected = format!("line {}, column {column}: found 'Z', which is not a map letter", lines.len());
            prop_assert!(error(&file).starts_with(&expected), "{} from {}", error(&file), file);
        }
    }

    #[test]
    fn no_character_in_place_of_a_cell_goes_unnoticed(
        mut grid in grids(".XEA", 4..6), row: Index, column: Index,
    ) {
        for stray in "FHG#*'\"[]{}(),;:=_\\ \t\u{A0}0".chars() {
            replace_cell(&mut grid, row, column, stray);
            for form in FORMS {
                let file = form.write(&grid);
                // What is not refused is read by a convention, in its own place, and told.
                if let Ok((map, notes)) = crate::Map::read(file.as_bytes()) {
                    let meant = upper_case_rows(&grid).replace(stray, if stray == '#' { "X" } else { "." });
                    let is_told = notes.iter().any(|note| note.starts_with("read "));
                    prop_assert!(is_told && crate::rows(&map) == meant, "{}{:?}\n{}", map, notes, file);
                }
            }
        }
    }

    #[test]
    fn a_ragged_row_is_refused(mut grid in grids(".XEA", 2..6), row: Index) {
        row.get_mut(&mut grid).pop();
        for form in FORMS {
            prop_assert!(error(form.write(&grid)).ends_with("make all rows equally wide"));
        }
    }
}
