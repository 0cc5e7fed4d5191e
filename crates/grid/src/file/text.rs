//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::error::{ReadError, Result};

/// The largest file worth reading: the largest grid at 16 bytes a cell, which holds an array in UTF-16.
pub const MAX_BYTES: u64 = 256 << 20;
/// The detector is slow, so it sees only this much after the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 18;

/// # Errors
/// If the file is longer than [`MAX_BYTES`].
pub fn check_length(bytes: &[u8]) -> Result {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError("the file is larger than 256 MiB, the most that is read".to_owned()));
    }
    Ok(())
}

/// The text of a file, in the encoding that its byte-order mark gives, or else that chardetng guesses.
///
/// # Errors
/// If the file is longer than [`MAX_BYTES`], is not text, or breaks its encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    check_length(bytes)?;
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, encoding, is_broken) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    let fault = if text.contains('\0') || text.starts_with("{\\rtf") {
        "is not text, but perhaps a document, a picture, or UTF-16 without its byte-order mark".to_owned()
    } else if is_broken {
        format!("begins as {} text but does not stay so", encoding.name())
    } else {
        return Ok(text);
    };
    Err(ReadError(format!("the file {fault}; save it as plain text or CSV, in UTF-8")))
}
