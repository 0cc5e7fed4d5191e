//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{ReadError, Result};

/// The largest file worth reading: the largest grid at 16 bytes a cell, which holds an array in UTF-16.
pub const MAX_BYTES: u64 = 256 << 20;

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark.
///
/// # Errors
/// If the file is longer than [`MAX_BYTES`], is not text, or breaks the encoding that it announces.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError("the file is larger than 256 MiB, the most that is read".to_owned()));
    }
    // Latin letters in UTF-16 have a zero in every other byte, and other text has none.
    let (pairs, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let [high, low] = [0, 1].map(|side| pairs.iter().filter(|pair| pair[side] == 0).count());
    let unmarked = match 4 * high.max(low) > pairs.len() {
        true => [UTF_16LE, UTF_16BE][usize::from(high > low)],
        false => str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8),
    };
    let fault = match unmarked.decode(bytes) {
        (text, ..) if text.contains('\0') || text.starts_with("{\\rtf") => {
            "is not text, but perhaps a workbook, a document or a picture".to_owned()
        }
        (text, _, false) => return Ok(text),
        (_, encoding, true) => format!("begins as {} text but does not stay so", encoding.name()),
    };
    Err(ReadError(format!("the file {fault}; save it as plain text or CSV, in UTF-8")))
}
