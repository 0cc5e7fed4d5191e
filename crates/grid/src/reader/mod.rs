//! The tolerant reader of letter grids.
//!
//! [`read`] decodes a file, recognises its form and hands it to that form's module. Every form feeds its
//! cells to one builder, which checks letters, widths and the limit. Places are carried as byte offsets
//! and become lines and columns only in a message.

mod alphabet;
mod array;
mod builder;
mod decode;
mod error;
mod moving_ai;
mod row;
mod table;
mod text;
mod titles;

pub use alphabet::Subject;
pub use decode::decode;
pub use error::ReadError;

/// The most cells that a grid may have.
pub const MAX_CELLS: u32 = 1 << 24;

/// The largest file worth reading: the largest grid at 16 bytes a cell, which holds an array in UTF-16.
pub const MAX_BYTES: u64 = 16 * MAX_CELLS as u64;

/// A rectangle of letters, with at least one cell and at most [`MAX_CELLS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The cells in a row.
    pub columns: u32,
    /// The [`Subject`]'s own upper-case letters, row after row.
    pub letters: Vec<u8>,
}

impl Grid {
    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.letters.len() as u32 / self.columns
    }
}

/// Reads a grid in any accepted form. The strings are notes for the user, such as a skipped title.
///
/// # Errors
/// If the file is not text, holds no grid or too large a one, or has a mistyped cell or a ragged row.
pub fn read(bytes: &[u8], subject: Subject) -> Result<(Grid, Vec<String>), ReadError> {
    let text = decode(bytes)?;
    if subject == Subject::Map
        && let Some(header) = moving_ai::find(&text)
    {
        return moving_ai::read(&text, header);
    }
    match array::find(&text) {
        Some(start) => array::read(&text, start, subject),
        None => table::read(&text, subject),
    }
}
