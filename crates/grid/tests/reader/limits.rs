//! The largest grids, and files made to be slow or deep.

use wanderlab_grid::file::MAX_BYTES;
use wanderlab_grid::reader::MAX_CELLS;

use crate::error;

const CELLS: usize = MAX_CELLS as usize;

#[test]
fn the_limit_holds_for_a_row_and_for_a_column() {
    for (cell, shape) in [(".", (1, MAX_CELLS)), (".\n", (MAX_CELLS, 1))] {
        let file = cell.repeat(CELLS + 1);
        let (grid, _) = crate::Map::read(&file.as_bytes()[cell.len()..]).unwrap();
        assert_eq!((grid.rows(), grid.columns()), shape);
        assert_eq!(error(file), "the map has more than 16,777,216 cells, the most that are allowed");
    }
}

#[test]
fn an_oversized_file_is_refused_unread() {
    assert_eq!(
        error(vec![0; MAX_BYTES as usize + 1]),
        "the file is larger than 256 MiB, the most that is read"
    );
}

/// Quadratic time would take hours here, and recursion would overflow the stack.
#[test]
fn long_repetitions_end_in_a_short_error_or_note() {
    for piece in [
        "[", "{ ", "(", "'", "\"", "/*", "w\n", "# w\n", "' w\n", "list<", "new ", "'a':", "_ ", "[],",
        "['a'] ", "[1] ", "=`\n", "\"\"\"\n", "S\n\n", "| ", "\\",
    ] {
        let filler = piece.repeat(200_000);
        for file in [format!("{filler}\n['Q']"), format!("['S', {filler} Q"), format!("S\n{filler}\nQ")] {
            let told = crate::Map::read(file.as_bytes())
                .map_or_else(|error| error.to_string(), |read| read.1.concat());
            assert!((1..400).contains(&told.len()), "{piece}: {told}");
        }
    }
}
