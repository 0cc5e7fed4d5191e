//! Which leading lines are titles, and the notes that mention them.

use super::alphabet::Alphabet;
use super::error::quote;
use super::row::Separator;
use super::text::{Span, bare, is_blank, letters, line_number};
use crate::thousands;

/// The first half of the rule for a title: at least a third of its letters are not the grid's.
pub(super) fn is_wordy(line: &str, alphabet: &Alphabet) -> bool {
    let (all, foreign) = letters(line)
        .fold((0, 0), |(all, foreign), letter| (all + 1, foreign + usize::from(!alphabet.has(letter))));
    3 * foreign >= all
}

/// The second half: a title is not as wide as the rows, when it is cut into cells as they are.
#[derive(Clone, Copy)]
pub(super) struct RowShape {
    separator: Separator,
    width: usize,
}

impl RowShape {
    pub fn of(row: &str) -> Self {
        let separator = Separator::of(bare(row));
        Self { separator, width: width(row, separator) }
    }

    pub fn fits(self, line: &str) -> bool {
        width(line, self.separator) == self.width
    }
}

fn width(line: &str, separator: Separator) -> usize {
    match separator {
        Separator::None => letters(line).count(),
        Separator::Blanks => bare(line).split(is_blank).filter(|cell| !cell.is_empty()).count(),
        _ => bare(line).split(|character| separator.delimits(character)).count(),
    }
}

/// A note for each of the first few skipped lines, and a count of the rest.
pub(super) fn notes<'a>(text: &str, mut skipped: impl Iterator<Item = Span<'a>>, kind: &str) -> Vec<String> {
    const MOST_QUOTED: usize = 3;
    let note = |line: Span| {
        format!("skipped line {} as a {kind}: {}", line_number(text, line.offset), quote(bare(line.text)))
    };
    let mut notes: Vec<_> = skipped.by_ref().take(MOST_QUOTED).map(note).collect();
    match skipped.count() {
        0 => {}
        1 => notes.push(format!("skipped 1 more {kind} line")),
        more => notes.push(format!("skipped {} more {kind} lines", thousands(more as u64))),
    }
    notes
}
