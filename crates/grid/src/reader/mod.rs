//! The reader of grids, in two steps: find a rectangle of symbols, then give the symbols their meaning.
//!
//! Each form feeds its cells to one builder, which checks widths and limits. The letters and the conventions are
//! the caller's [`Alphabet`]. A place in the file is a slice of its text, and gets a line number only in a message.

mod array;
mod block;
mod builder;
mod decode;
mod error;
mod formats;
mod key;
mod meaning;
mod prose;
mod rows;
mod text;

pub use builder::{BLANK, Grid, MAX_CELLS, Symbol};
pub use decode::{MAX_BYTES, decode};
pub use error::ReadError;
pub use formats::{DARK, LIGHT};
pub use key::{Alphabet, Key};
pub use meaning::Reading;

/// Finds the grid in a file, and gives its symbols what meaning the key and the conventions can.
///
/// # Errors
/// If the file holds no grid, two, a ragged one or too large a one.
pub fn read(bytes: &[u8], alphabet: &'static Alphabet, key: &Key) -> Result<Reading, ReadError> {
    if bytes.starts_with(b"\x89PNG") {
        return Reading::new(formats::png(bytes, alphabet)?, key);
    }
    let text = text::plain(decode(bytes)?);
    let expected = prose::Expected::new(alphabet, key, &text);
    let mut builder = builder::Builder::new(&text, alphabet);
    if formats::read(&mut builder, &expected)? || array::read(&mut builder, &expected)? {
        return Reading::new(builder, key);
    }
    let text = block::without_frame(&text, &expected, &mut builder.grid.notes);
    builder.text = &text;
    block::read(&mut builder, &text, &expected)?;
    Reading::new(builder, key)
}
