//! Which leading lines are titles, and the notes that mention them.

use super::error::quote;
use super::row::Separator;
use super::text::{Span, bare, is_blank, letters, line_number};
use crate::thousands;

/// The second half of the rule for a title: cut into cells as the rows are, it is not as wide as they.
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
