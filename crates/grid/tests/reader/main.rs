//! The reader of letter grids, tried as its callers use it.

mod arrays;
mod dialects;
mod encodings;
mod forms;
mod limits;
mod properties;
mod tables;

use wanderlab_grid::reader::{Grid, Subject, read};

/// The map that most tests write in one form or another.
const MAP: &str = "XXEX/XS.A/X..X";

/// The rows, with a slash between them.
fn rows(grid: &Grid) -> String {
    let rows: Vec<_> = grid.letters.chunks(grid.columns as usize).map(String::from_utf8_lossy).collect();
    rows.join("/")
}

#[track_caller]
fn map_and_notes(file: impl AsRef<[u8]>) -> (String, Vec<String>) {
    match read(file.as_ref(), Subject::Map) {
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
    match read(file.as_ref(), Subject::Map) {
        Ok((grid, _)) => {
            panic!("read {:.80} from {:.200}", rows(&grid), String::from_utf8_lossy(file.as_ref()))
        }
        Err(error) => error.to_string(),
    }
}

/// Checks how each file's error begins.
#[track_caller]
fn assert_errors(cases: &[(&str, &str)]) {
    for (file, beginning) in cases {
        let error = error(file);
        assert!(error.starts_with(beginning), "{file:?} gave: {error}");
    }
}
