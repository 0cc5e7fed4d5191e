//! Formats with a name: PNG and MovingAI, which are read, and those that are named and refused.

use super::Alphabet;
use super::builder::Builder;
use super::error::{ReadError, Result, quote};
use super::prose::{Expected, note_skipped};
use super::rows::{self, Layout};
use super::text::{around, bare, filled_lines, is_letter};

/// The symbol of a picture's dark pixels.
pub const DARK: &str = "dark";
/// That of its light or transparent ones.
pub const LIGHT: &str = "light";

pub fn png(bytes: &[u8], alphabet: &'static Alphabet) -> Result<Builder<'static>> {
    let damaged = |_| ReadError("the file begins as a PNG picture but cannot be read; save it again".into());
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let (mut reader, mut builder) = (decoder.read_info().map_err(damaged)?, Builder::new("", alphabet));
    builder.check_size(u64::from(reader.info().width) * u64::from(reader.info().height))?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    for row in pixels[..frame.buffer_size()].chunks(frame.line_size) {
        for pixel in row.chunks(frame.color_type.samples()) {
            let (colour, alpha) = pixel.split_at(pixel.len() - 1);
            let sum: usize = colour.iter().map(|&channel| usize::from(channel)).sum();
            builder
                .push(builder.text, if alpha[0] >= 128 && sum < 128 * colour.len() { DARK } else { LIGHT })?;
        }
        builder.end_row()?;
    }
    Ok(builder)
}

/// False if the text is in none of these formats.
pub fn read(builder: &mut Builder, expected: &Expected) -> Result<bool> {
    let text = builder.text;
    let mut top = filled_lines(text).take(17).take_while(|line| expected.is_foreign(line));
    let is_vector = |rest: &str| rest.trim_start().trim_start_matches("data = ").starts_with("c(");
    let format = if top.clone().any(|line| size("ncols", line).is_some()) {
        "an ESRI raster, which is not read"
    } else if text.contains("@#$#@#$#@") || bare(text).starts_with("export-world data") {
        "a NetLogo file, which is not read"
    } else if text.split("matrix(").skip(1).any(is_vector) {
        "a matrix in R, whose order of rows and columns cannot be known"
    } else {
        let found = top.find(|line| value("type", line).eq_ignore_ascii_case("octile"));
        return found.map_or(Ok(false), |line| moving_ai(builder, line).map(|()| true));
    };
    Err(ReadError(format!("this is {format}; write the {} out as rows", builder.alphabet.noun)))
}

/// `type octile`, `height` and `width` in either order, `map`, then the rows.
fn moving_ai(builder: &mut Builder, type_line: &str) -> Result {
    let (titles, rest) = around(builder.text, type_line);
    let (mut lines, end) = (filled_lines(rest), &rest[rest.trim_end().len()..][..0]);
    let mut header = [(); 3].map(|()| lines.next().unwrap_or(end));
    if size("width", header[0]).is_some() {
        header.swap(0, 1);
    }
    let lacks = |line: &str, needed: &str| {
        let found = if line.is_empty() { "the end of the file".to_owned() } else { quote(line) };
        ReadError(builder.locate(line, &format!("found {found} where a MovingAI header needs {needed}")))
    };
    let side = |key, line| {
        size(key, line).ok_or_else(|| lacks(line, &format!("'{key}' and a whole number above 0")))
    };
    let (height, width) = (side("height", header[0])?, side("width", header[1])?);
    if !bare(header[2]).eq_ignore_ascii_case("map") {
        return Err(lacks(header[2], "the line 'map'"));
    }
    builder.check_size(height.saturating_mul(width))?;
    builder.grid.columns = width as u32;
    builder.grid.is_moving_ai = true;
    note_skipped(builder, titles, "title");
    for count in 0..height {
        let Some(line) = lines.next() else {
            let message = format!("the map ends with {count} of the {height} rows that its header gives");
            return builder.fail(end, &(message + "; add the rest or correct the height"));
        };
        rows::push(builder, line, Layout::Spaced)?;
    }
    let Some(line) = lines.next() else { return Ok(()) };
    let message = format!("found {} after the last row; the header's height is {height}", quote(line));
    builder.fail(line, &(message + "; remove it or correct the height"))
}

fn value<'a>(key: &str, line: &'a str) -> &'a str {
    let pair = bare(line).split_once(|character| !is_letter(character));
    pair.filter(|(word, _)| word.eq_ignore_ascii_case(key)).map_or("", |(_, value)| bare(value))
}

fn size(key: &str, line: &str) -> Option<u64> {
    value(key, line).parse().ok().filter(|&size| size > 0)
}
