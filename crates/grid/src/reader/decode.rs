//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_BYTES, ReadError};

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark.
///
/// # Errors
/// If the file is longer than [`MAX_BYTES`], is not text, or breaks the encoding that it announces.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        let mebibytes = MAX_BYTES >> 20;
        return Err(ReadError::new(format!(
            "the file is larger than {mebibytes} MiB, the most that is read"
        )));
    }
    let unmarked =
        unmarked_utf16(bytes).unwrap_or(if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 });
    match unmarked.decode(bytes) {
        (text, ..) if text.contains('\0') || text.starts_with("{\\rtf") => Err(ReadError::new(
            "the file is not text, but perhaps a workbook, a document or a picture; save it as plain text or CSV",
        )),
        (text, _, false) => Ok(text),
        (_, encoding, true) => Err(ReadError::new(format!(
            "the file begins as {} text but does not stay so; save it as plain text or CSV, in UTF-8",
            encoding.name()
        ))),
    }
}

/// Latin letters in UTF-16 have a zero in every other byte, and other text has none.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let (encoding, most) = if zeros(0) > zeros(1) { (UTF_16BE, zeros(0)) } else { (UTF_16LE, zeros(1)) };
    (4 * most > pairs.len()).then_some(encoding)
}
