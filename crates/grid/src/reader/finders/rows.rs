//! Plain rows and tables, among titles, legends and prose.

use crate::reader::candidate::{Candidate, MOST_CANDIDATES};
use crate::reader::context::Context;
use crate::reader::lines::{candidates_in, read_block, without_frame};
use crate::reader::text::{Expected, Source, filled_lines, letters, stretch};

pub fn find(context: Context) -> Vec<Candidate> {
    let unframed = without_frame(context.source, context.expected);
    let source = Source { text: &unframed.text, ..context.source };
    let mut candidates = candidates_in(Context { source, ..context }, source.text);
    for candidate in &mut candidates {
        candidate.note_first(&unframed.notes);
    }
    candidates
}

/// Whether these parts of a text have two or more lines that are neither code nor prose.
pub fn are_among(parts: &[&str], context: Context) -> bool {
    let mut rows =
        parts.iter().flat_map(|part| filled_lines(part)).filter(|line| may_be_row(line, context.expected));
    rows.nth(1).is_some()
}

/// In a part of a program, only lines that are wholly in the expected letters are rows.
pub fn find_in_program<'a>(context: Context<'a>, part: &'a str) -> Vec<Candidate> {
    let expected = context.expected;
    let is_row = |line: &&str| expected.has_all(line) && may_be_row(line, expected);
    let mut lines = filled_lines(part);
    let mut candidates = Vec::new();
    while let Some(first) = lines.find(is_row).filter(|_| candidates.len() < MOST_CANDIDATES) {
        let block = stretch(part, first, lines.by_ref().take_while(is_row).last().unwrap_or(first));
        if block.contains(char::is_uppercase) {
            candidates.extend(read_block(context, block, block));
        }
    }
    candidates
}

fn may_be_row(line: &str, expected: &Expected) -> bool {
    let is_code = line.contains(|character| "\"'()[]{}=/`".contains(character));
    !is_code && letters(line).nth(1).is_some() && !expected.has_word(line)
}
