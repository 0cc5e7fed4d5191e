//! A grid with one row on each line: plain text, or a spreadsheet's export.

use super::alphabet::Alphabet;
use super::builder::Builder;
use super::text::{Span, bare, filled_lines, is_letter, letters, trim};
use super::titles::{self, RowShape};
use super::{Grid, ReadError, Subject, row};

pub(super) fn read(text: &str, subject: Subject) -> Result<(Grid, Vec<String>), ReadError> {
    let lines = filled_lines(text, after_separator_hint(text));
    let alphabet = subject.alphabet(lines.clone().map(|line| line.text));
    let mut builder = Builder::new(text, alphabet);

    // If no line looks like a row, the first is read as one, for the error that this gives.
    let first_row = lines.clone().find(|line| !alphabet.finds_wordy(line.text));
    let Some(first_row) = first_row.or_else(|| lines.clone().next()) else {
        return builder.finish().map(|grid| (grid, Vec::new()));
    };
    let shape = RowShape::of(first_row.text);
    let leading = lines.take_while(|line| line.offset < first_row.offset);
    if let Some(line) = leading.clone().find(|line| shape.fits(line.text)) {
        return Err(too_wide_for_a_title(&builder, line));
    }

    let mut rows = filled_lines(text, first_row.offset);
    let is_comment = |line: Span| is_comment(line.text, alphabet) && !shape.fits(line.text);
    let mut first_margin = None;
    let mut comments_start = text.len();
    while let Some(line) = rows.next() {
        if first_margin.is_some() && is_comment(line) && rows.clone().all(is_comment) {
            comments_start = line.offset;
            break;
        }
        let margin = row::push(&mut builder, line)?;
        if *first_margin.get_or_insert(margin) != margin {
            let message = "this row and the first begin with different numbers of empty cells; line them up";
            return Err(builder.error(line.offset, message));
        }
    }
    let mut notes = titles::notes(text, leading, "title");
    notes.extend(titles::notes(text, filled_lines(text, comments_start), "comment"));
    Ok((builder.finish()?, notes))
}

/// Where the text goes on after Excel's `sep=;`. The rows show their separator themselves.
fn after_separator_hint(text: &str) -> usize {
    filled_lines(text, 0)
        .next()
        .filter(|line| bare(line.text).eq_ignore_ascii_case("sep="))
        .map_or(0, Span::end)
}

fn too_wide_for_a_title(builder: &Builder, line: Span) -> ReadError {
    let is_foreign =
        |&(_, character): &(usize, char)| is_letter(character) && !builder.alphabet.has(character);
    let (offset, letter) = line.characters().find(is_foreign).unwrap_or((line.offset, ' '));
    builder
        .foreign(offset, letter)
        .with_advice("if this line is a title, remove it, since it is as wide as the rows")
}

/// A comment must have words, since many people draw walls with `#`.
#[inline]
fn is_comment(line: &str, alphabet: &Alphabet) -> bool {
    let line = trim(line);
    let has_words = || letters(line).any(|letter| letter.is_alphabetic() && !alphabet.has(letter));
    line == "```" || (line.starts_with('#') || line.starts_with("//")) && has_words()
}
