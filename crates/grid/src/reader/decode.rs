//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_BYTES, ReadError};

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook, document or archive (such as .xlsx, .docx or .zip)"),
    (b"\xD0\xCF\x11\xE0", "an Office document (such as .xls or .doc)"),
    (b"{\\rtf", "a rich-text document (.rtf)"),
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\x1F\x8B", "a compressed archive (.gz)"),
];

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
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(ReadError::new(format!("the file is {kind}, not text; save it as plain text or CSV")));
    }
    // DOS editors and `copy` end a file with Ctrl-Z.
    let without_end_mark = bytes.strip_suffix(b"\x1A").unwrap_or(bytes);
    let text = match (Encoding::for_bom(bytes), unmarked_utf16(bytes)) {
        (Some((encoding, mark)), _) if encoding == UTF_8 => strictly(encoding, &without_end_mark[mark..])?,
        (Some((encoding, mark)), _) => strictly(encoding, &bytes[mark..])?,
        (None, Some(encoding)) => strictly(encoding, bytes)?,
        (None, None) => match str::from_utf8(without_end_mark) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(without_end_mark).0,
        },
    };
    if text.contains('\0') {
        return Err(ReadError::new(
            "the file holds zero bytes, so it is not text; save it as plain text or CSV, in UTF-8",
        ));
    }
    Ok(text)
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Result<Cow<'a, str>, ReadError> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
        let name = encoding.name();
        ReadError::new(format!("the file begins as {name} text but does not stay so; save it again as UTF-8"))
    })
}

/// Latin letters in UTF-16 have a zero in every other byte, and other text has none.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let (encoding, most) = if zeros(0) > zeros(1) { (UTF_16BE, zeros(0)) } else { (UTF_16LE, zeros(1)) };
    (4 * most > pairs.len()).then_some(encoding)
}
