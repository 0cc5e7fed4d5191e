//! Forms that are not read, and are named as what they are.

use crate::error::{ReadError, Result};
use crate::reader::alphabet::Alphabet;
use crate::reader::context::Context;
use crate::reader::text::bare;

pub fn refuse_picture(bytes: &[u8], alphabet: &Alphabet) -> Result {
    let form = match bytes {
        [0xFF, 0xD8, 0xFF, ..] => "a photograph (JPEG)",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "a GIF picture",
        _ => return Ok(()),
    };
    let noun = alphabet.noun;
    Err(ReadError(format!(
        "this is {form} and not a {noun}; draw the {noun} as a PNG, with a flat colour for each cell"
    )))
}

pub fn refuse_text(context: Context) -> Result {
    let text = context.source.text;
    let is_vector = |arguments: &str| arguments.trim_start().trim_start_matches("data = ").starts_with("c(");
    let form = if text.contains("@#$#@#$#@") || bare(text).starts_with("export-world data") {
        "a NetLogo file, which is not read"
    } else if text.split("matrix(").skip(1).any(is_vector) {
        "a matrix in R, whose order of rows and columns cannot be known"
    } else {
        return Ok(());
    };
    Err(ReadError(format!("this is {form}; write the {} out as rows", context.alphabet.noun)))
}
