//! Formats with a name: PNG and MovingAI, which are read, and those that are named and refused.

use super::builder::Builder;
use super::error::quote;
use super::prose::{Expected, notes};
use super::rows::{Cutter, Layout};
use super::text::{Span, bare, filled_lines, is_letter};
use super::{Grid, MAX_CELLS, ReadError};
use crate::thousands;

/// The symbol of a picture's dark pixels.
pub const DARK: &str = "dark";
/// That of its light or transparent ones.
pub const LIGHT: &str = "light";

pub(super) fn png(bytes: &[u8], expected: &Expected) -> Result<Grid, ReadError> {
    let damaged = |_| ReadError::new("the file begins as a PNG picture but cannot be read; save it again");
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(damaged)?;
    if u64::from(reader.info().width) * u64::from(reader.info().height) > MAX_CELLS.into() {
        return Err(ReadError::too_large(expected.noun));
    }
    let (mut pixels, mut builder) =
        (vec![0; reader.output_buffer_size().unwrap_or(0)], Builder::new("", expected.noun));
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    for row in pixels[..frame.buffer_size()].chunks(frame.line_size) {
        for pixel in row.chunks(frame.color_type.samples()) {
            let (colour, alpha) = pixel.split_at(pixel.len() - 1);
            let sum: usize = colour.iter().map(|&channel| usize::from(channel)).sum();
            builder.push(0, if alpha[0] >= 128 && sum < 128 * colour.len() { DARK } else { LIGHT })?;
        }
        builder.end_row()?;
    }
    Ok(builder.grid)
}

/// `None` if the text is in none of these formats.
pub(super) fn read(text: &str, expected: &Expected) -> Result<Option<Grid>, ReadError> {
    const MOST_TITLES: usize = 16;
    let mut top =
        filled_lines(text, 0).take(MOST_TITLES + 1).take_while(|line| expected.is_foreign(line.text));
    let refuse = |format: &str| {
        Err(ReadError::new(format!("this is {format}; write the {} out as rows", expected.noun)))
    };
    if top.clone().any(|line| value_of("ncols", line.text).is_some_and(|count| count.parse::<u64>().is_ok()))
    {
        refuse("an ESRI raster, which is not read")
    } else if text.contains("@#$#@#$#@") || bare(text).starts_with("export-world data") {
        refuse("a NetLogo file, which is not read")
    } else if text
        .split("matrix(")
        .skip(1)
        .any(|rest| rest.trim_start().trim_start_matches("data = ").starts_with("c("))
    {
        refuse("a matrix in R, whose order of rows and columns cannot be known")
    } else {
        let is_type = |line: &Span| {
            value_of("type", line.text).is_some_and(|value| value.eq_ignore_ascii_case("octile"))
        };
        top.find(is_type).map(|line| moving_ai(text, line, expected)).transpose()
    }
}

/// `type octile`, `height`, `width`, `map`, then the rows.
fn moving_ai(text: &str, type_line: Span, expected: &Expected) -> Result<Grid, ReadError> {
    let mut lines = filled_lines(text, type_line.end());
    let (height, width) = read_header(text, &mut lines)?;
    let cells = u128::from(height) * u128::from(width);
    if cells > MAX_CELLS.into() {
        let (cells, limit) = (thousands(cells), thousands(MAX_CELLS));
        return Err(ReadError::new(format!(
            "the header gives a map of {height} × {width}, which has {cells} cells; at most {limit} are allowed"
        )));
    }

    let mut builder = Builder::new(text, expected.noun);
    builder.grid.columns = width as u32;
    let mut end = lines.clone().next().map_or(text.len(), |line| line.offset);
    for rows in 0..height {
        let Some(line) = lines.next() else {
            let message = format!("the map ends with {rows} of the {height} rows that its header gives");
            return Err(builder.error(end, message + "; add the rest or correct the height"));
        };
        Cutter { bars: false }.push(&mut builder, line, Layout::Spaced)?;
        end = line.end();
    }
    if let Some(line) = lines.next() {
        let message =
            format!("found {} after the last row; the header's height is {height}", quote(line.text));
        return Err(builder.error(line.offset, message + "; remove it or correct the height"));
    }
    let titles = filled_lines(&text[..type_line.offset], 0);
    Ok(Grid { notes: notes(text, titles, "title"), is_moving_ai: true, ..builder.grid })
}

/// Reads the height and the width, in either order, and the line `map`.
fn read_header<'a>(text: &str, lines: &mut impl Iterator<Item = Span<'a>>) -> Result<(u64, u64), ReadError> {
    let (mut height, mut width) = (None, None);
    loop {
        let line = lines.next().unwrap_or(Span { offset: text.len(), text: "" });
        let size = |key| value_of(key, line.text)?.parse::<u64>().ok().filter(|&size| size > 0);
        let expected = match (height, width) {
            (Some(height), Some(width)) if bare(line.text).eq_ignore_ascii_case("map") => {
                return Ok((height, width));
            }
            (Some(_), Some(_)) => "the line 'map'",
            (None, _) if size("height").is_some() => {
                height = size("height");
                continue;
            }
            (_, None) if size("width").is_some() => {
                width = size("width");
                continue;
            }
            (None, _) => "'height' and a whole number above 0",
            (_, None) => "'width' and a whole number above 0",
        };
        let found = if line.text.is_empty() { "the end of the file".to_owned() } else { quote(line.text) };
        return Err(ReadError::at(
            text,
            line.offset,
            format!("found {found} where a MovingAI header needs {expected}"),
        ));
    }
}

fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (word, value) = bare(line).split_once(|character| !is_letter(character))?;
    word.eq_ignore_ascii_case(key).then(|| bare(value))
}
