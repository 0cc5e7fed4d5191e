//! The one array literal or multi-line string in a program or a handout.

mod elements;
mod search;
mod tokens;

use self::search::{Candidate, Form, candidates};
use super::error::lines;
use super::prose::Expected;
use super::text::{Span, filled_lines, is_quote, letters};
use super::{Grid, ReadError, block};

/// `None` if the text is better read as plain rows.
pub(super) fn read(text: &str, expected: &Expected) -> Result<Option<Grid>, ReadError> {
    if !["{", "[", "(", "\"\"\"", "'''", "`", "\\n"].iter().any(|opening| text.contains(opening)) {
        return Ok(None);
    }
    let (mut best, mut rival): (Option<Candidate>, _) = (None, None);
    for candidate in candidates(text, expected) {
        match &best {
            Some(best) if candidate.rank < best.rank => {}
            Some(best) if candidate.rank == best.rank => rival = rival.or(Some(candidate.bytes)),
            _ => (best, rival) = (Some(candidate), None),
        }
    }
    let Some(best) = best else { return Ok(None) };
    let (start, end) = (best.bytes.start, best.bytes.end);
    let outside = filled_lines(text, 0).filter(|line| line.end() < start || line.offset > end);
    let is_bare_row = |line: &Span| {
        let is_code = line.text.contains(|character| is_quote(character) || "()[]{}=/`".contains(character));
        !is_code && letters(line.text).nth(1).is_some() && expected.word(line.text).is_none()
    };
    let mut rows = outside.clone().filter(is_bare_row);
    if !(best.rank.is_wordless && best.rank.is_sizeable) && rows.clone().nth(1).is_some() {
        return Ok(None);
    }
    let row = rows.find(|line| expected.has_all(line.text) && line.text.contains(char::is_uppercase));
    if let Some(other) = rival.or(row.map(|row| row.offset..row.end())) {
        return Err(ReadError::two_grids(text, [best.bytes, other]));
    }
    let is_indented = |line: Span| line.text.starts_with([' ', '\t']);
    let is_beside_quotes = best.form == Form::Block && !text[..start].ends_with(['\n', '\r']);
    if is_beside_quotes && filled_lines(&text[..end], start).skip(1).all(is_indented) {
        return Err(ReadError::at(
            text,
            start,
            "only this row is not indented; begin it on a line of its own",
        ));
    }
    let mut grid = if best.form == Form::Block {
        block::read(&text[..end], start, expected)?
    } else {
        elements::read(text, &best, expected)?
    };
    if outside.clone().next().is_some() {
        grid.notes.insert(
            0,
            format!("took the grid from {}, and ignored the text around it", lines(text, best.bytes)),
        );
    }
    Ok(Some(grid))
}
