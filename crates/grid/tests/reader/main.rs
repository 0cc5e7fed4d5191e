//! The reader of letter grids, tried as its callers use it.

mod arrays;
mod dialects;
mod drawings;
mod encodings;
mod forms;
mod limits;
mod markup;
mod pictures;
mod properties;
mod questions;
mod tables;

use wanderlab_grid::ReadError;
use wanderlab_grid::reader::{Decision, Key, Reading, decide};
use wanderlab_schelling::Board;
use wanderlab_wormhole::Map;

/// The map that most tests write in one form or another.
const MAP: &str = "XXEX/XS.A/X..X";

/// The rows, with a slash between them.
fn rows(grid: &impl ToString) -> String {
    grid.to_string().trim_end().replace('\n', "/")
}

fn board(file: impl AsRef<[u8]>) -> Result<String, String> {
    Board::read(file.as_ref()).map(|(board, _)| rows(&board)).map_err(|error| error.to_string())
}

fn decision(file: &[u8], entries: &[&str]) -> Result<Decision, ReadError> {
    let mut key = Key::default();
    for entry in entries {
        key.add(entry, Map::KIND.alphabet)?;
    }
    decide(file, Map::KIND, &key)
}

fn rows_or_error(reading: Result<Reading, ReadError>) -> Result<String, String> {
    reading.and_then(Map::from_reading).map(|(map, _)| rows(&map)).map_err(|error| error.to_string())
}

/// The map under a key.
fn keyed(file: impl AsRef<[u8]>, key: &[&str]) -> Result<String, String> {
    rows_or_error(decision(file.as_ref(), key).and_then(Decision::without_asking))
}

/// The rows or the error of each choice, for a file that must be a question.
#[track_caller]
fn choices(file: impl AsRef<[u8]>, key: &[&str]) -> Vec<String> {
    let Ok(Decision::Ask(question)) = decision(file.as_ref(), key) else {
        panic!("{:?} from {}", keyed(&file, key), String::from_utf8_lossy(file.as_ref()));
    };
    let told = |reading| rows_or_error(reading).unwrap_or_else(|error| error);
    question.choices.into_iter().map(|choice| told(choice.reading)).collect()
}

#[track_caller]
fn map_and_notes(file: impl AsRef<[u8]>) -> (String, Vec<String>) {
    match Map::read(file.as_ref()) {
        Ok((grid, notes)) => (rows(&grid), notes),
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(file.as_ref())),
    }
}

/// The rows of a file that must give no notes.
#[track_caller]
fn map(file: impl AsRef<[u8]>) -> String {
    let (rows, notes) = map_and_notes(file);
    assert_eq!(notes, [""; 0]);
    rows
}

#[track_caller]
fn error(file: impl AsRef<[u8]>) -> String {
    match Map::read(file.as_ref()) {
        Ok((grid, _)) => {
            panic!("read {:.80} from {:.200}", rows(&grid), String::from_utf8_lossy(file.as_ref()))
        }
        Err(error) => error.to_string(),
    }
}

/// Checks how each file's error begins.
#[track_caller]
fn assert_errors(cases: &[(&str, &str)]) {
    let told =
        |file: &str| Map::read(file.as_bytes()).map_or_else(|error| error.to_string(), |(map, _)| rows(&map));
    let results = cases.iter().map(|&(file, beginning)| (file, beginning, told(file)));
    let wrong: Vec<_> = results.filter(|(_, beginning, told)| !told.starts_with(beginning)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
