//! The reader of letter grids, tried as its callers use it.

mod arrays;
mod dialects;
mod drawings;
mod encodings;
mod forms;
mod limits;
mod properties;
mod tables;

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
