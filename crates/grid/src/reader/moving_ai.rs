//! MovingAI benchmark maps: `type octile`, `height`, `width`, `map`, then the rows.

use super::alphabet::{MAP, MOVING_AI};
use super::builder::Builder;
use super::error::quote;
use super::text::{Span, bare, filled_lines, is_letter};
use super::{Grid, MAX_CELLS, ReadError, row, titles};
use crate::thousands;

/// The header's first line, if no more than a few titles come before it.
pub(super) fn find(text: &str) -> Option<Span<'_>> {
    const MOST_TITLES: usize = 16;
    filled_lines(text, 0)
        .take(MOST_TITLES + 1)
        .take_while(|line| MAP.finds_wordy(line.text))
        .find(|line| value_of("type", line.text).is_some_and(|value| value.eq_ignore_ascii_case("octile")))
}

pub(super) fn read(text: &str, type_line: Span) -> Result<(Grid, Vec<String>), ReadError> {
    let mut lines = filled_lines(text, type_line.end());
    let (height, width) = read_header(text, &mut lines)?;
    let cells = u128::from(height) * u128::from(width);
    if cells > MAX_CELLS.into() {
        let (cells, limit) = (thousands(cells), thousands(MAX_CELLS));
        return Err(ReadError::new(format!(
            "the header gives a map of {height} × {width}, which has {cells} cells; at most {limit} are allowed"
        )));
    }

    let mut builder = Builder::new(text, &MOVING_AI).with_width(width as usize);
    let mut end = lines.clone().next().map_or(text.len(), |line| line.offset);
    for rows in 0..height {
        let Some(line) = lines.next() else {
            let message = format!("the map ends with {rows} of the {height} rows that its header gives");
            return Err(builder.error(end, message).with_advice("add the rest or correct the height"));
        };
        row::push(&mut builder, line)?;
        end = line.end();
    }
    if let Some(line) = lines.next() {
        let message =
            format!("found {} after the last row; the header's height is {height}", quote(line.text));
        return Err(builder.error(line.offset, message).with_advice("remove it or correct the height"));
    }
    let titles = filled_lines(&text[..type_line.offset], 0);
    Ok((builder.finish()?, titles::notes(text, titles, "title")))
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
