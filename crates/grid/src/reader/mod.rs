//! The reader of grids, in two steps: find a rectangle of symbols, then give the symbols their meaning.
//!
//! Each form feeds its cells to one builder, which checks widths and limits. The letters and the conventions are
//! the caller's [`Alphabet`]. Places are carried as byte offsets, and become lines and columns only in a message.

mod array;
mod block;
mod builder;
mod decode;
mod error;
mod extent;
mod formats;
mod frame;
mod key;
mod meaning;
mod prose;
mod rows;
mod text;

pub use builder::{BLANK, Grid, Symbol};
pub use decode::decode;
pub use error::ReadError;
pub use formats::{DARK, LIGHT};
pub use key::{Alphabet, Key};
pub use meaning::Reading;

use self::prose::Expected;

/// The most cells that a grid may have.
pub const MAX_CELLS: u32 = 1 << 24;

/// The largest file worth reading: the largest grid at 16 bytes a cell, which holds an array in UTF-16.
pub const MAX_BYTES: u64 = 16 * MAX_CELLS as u64;

/// Finds the grid in a file, and gives its symbols what meaning the key and the conventions can.
///
/// # Errors
/// If the file holds no grid, two, a ragged one or too large a one.
pub fn read(bytes: &[u8], alphabet: &'static Alphabet, key: &Key) -> Result<Reading, ReadError> {
    let mut expected = Expected::new(alphabet, key);
    if bytes.starts_with(b"\x89PNG") {
        return Reading::new("", formats::png(bytes, &expected)?, alphabet, key);
    }
    let text = decode(bytes)?;
    expected.weigh(alphabet.dialect, text.split(['\n', '\r', '"', '\'']));
    let grid = match formats::read(&text, &expected)? {
        Some(grid) => grid,
        None => array::read(&text, &expected)?.map_or_else(|| block::read(&text, 0, &expected), Ok)?,
    };
    Reading::new(&text, grid, alphabet, key)
}
