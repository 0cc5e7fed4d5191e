//! The candidates in a text that has rows among titles, legends and prose.

use std::collections::BTreeSet;

use super::block::read_block;
use super::extent::{self, ends_with_title, rule_mark};
use super::frame::counts_up;
use crate::error::quote;
use crate::reader::candidate::Candidate;
use crate::reader::context::Context;
use crate::reader::text::{Expected, around, bare, filled_lines, stretch, words};

/// More words than this are prose, and no title.
const MOST_WORDS_IN_A_TITLE: usize = 4;

/// `text` is a slice of the context's.
pub fn candidates_in<'a>(context: Context<'a>, text: &'a str) -> Vec<Candidate> {
    let blocks = extent::find(text, context.expected);
    let is_only_block = blocks.stretches.len() == 1;
    let mut candidates = Vec::new();
    for block in blocks.stretches {
        for (rows, manner) in extents_of(block, text, context.expected) {
            let mut found = read_block(context, rows, text);
            let notes = if is_only_block { skipped_lines(context, rows, text) } else { Vec::new() };
            for candidate in &mut found {
                candidate.note_first(&notes);
                if let Some(manner) = manner {
                    candidate.add_manner(manner);
                }
                candidate.doubt = doubt_about_word(context, rows, text);
                candidate.is_last_resort =
                    !blocks.is_known && !is_rectangle_of_symbols(candidate, rows, context);
            }
            candidates.append(&mut found);
        }
    }
    candidates
}

/// The block, and first the block without its top line if that may be no row.
fn extents_of<'a>(
    block: &'a str,
    text: &'a str,
    expected: &Expected,
) -> Vec<(&'a str, Option<&'static str>)> {
    let mut lines = filled_lines(block);
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return vec![(block, None)] };
    let rest = stretch(block, second, block);
    let is_rule = rule_mark(first).is_some_and(|mark| !rest.contains(mark));
    if counts_up(first) {
        vec![(rest, Some("under a header")), (block, Some("with no header"))]
    } else if is_rule && ends_with_title(around(text, block).0) {
        vec![(rest, Some("under an underlined title")), (block, Some("with the rule as a row"))]
    } else if may_be_title(first, expected) && !may_be_title(second, expected) {
        vec![(rest, Some("under a title")), (block, Some("with no title"))]
    } else {
        vec![(block, None)]
    }
}

/// One in capitals, such as `MAZE`, that happens to be as wide as the rows.
fn may_be_title(line: &str, expected: &Expected) -> bool {
    let is_word =
        |word: &str| word.chars().filter(|own| own.is_uppercase()).collect::<BTreeSet<_>>().len() > 2;
    expected.is_foreign(line) && expected.other_letters(line) > 1 && words(line).any(is_word)
}

fn skipped_lines(context: Context, rows: &str, text: &str) -> Vec<String> {
    let (above, below) = around(text, rows);
    [context.source.skipped(above, "title"), context.source.skipped(below, "comment")].concat()
}

/// A line such as `SEA` may be a map, or just a word of the prose around it.
fn doubt_about_word(context: Context, rows: &str, text: &str) -> Option<String> {
    let line = bare(rows);
    let line = line.strip_suffix('.').unwrap_or(line);
    let is_word =
        line.chars().all(|own| own.is_alphabetic() || own == ' ') && words(line).any(|own| own.len() > 1);
    let (above, below) = around(text, rows);
    let has_long_title = filled_lines(above).flat_map(words).nth(MOST_WORDS_IN_A_TITLE).is_some();
    let is_in_prose = has_long_title || below.contains(char::is_alphabetic);
    (is_word && is_in_prose).then(|| {
        let place = context.source.line_of(rows);
        let noun = context.alphabet.noun;
        format!(
            "{place}: {} is all that looks like a {noun}, and may be just a word of the text",
            quote(rows)
        )
    })
}

fn is_rectangle_of_symbols(candidate: &Candidate, rows: &str, context: Context) -> bool {
    let has_words = filled_lines(rows).next().is_some_and(|row| context.expected.has_word(row));
    !has_words && candidate.grid.as_ref().is_ok_and(|grid| grid.rows() > 1)
}
