//! One row: letters side by side, or cells apart by blanks, commas or semicolons, quoted or not.

use super::ReadError;
use super::builder::Builder;
use super::error::quote_letter;
use super::text::{ELLIPSIS, Span, bare, is_invisible, is_letter, is_quote};

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    None,
    Blanks,
    Tab,
    CommaOrSemicolon,
}

impl Separator {
    pub fn of(line: &str) -> Self {
        let inner = bare(line);
        if line.contains([',', ';']) && !inner.contains('\t') || inner.contains([',', ';']) {
            Self::CommaOrSemicolon
        } else if inner.contains('\t') {
            Self::Tab
        } else if inner.chars().any(|character| !is_letter(character) && !is_invisible(character)) {
            Self::Blanks
        } else {
            Self::None
        }
    }

    /// Whether `character` ends a cell, so that two of them enclose an empty one.
    pub(crate) fn delimits(self, character: char) -> bool {
        match self {
            Self::None | Self::Blanks => false,
            Self::Tab => character == '\t',
            Self::CommaOrSemicolon => matches!(character, ',' | ';'),
        }
    }
}

/// Adds a line with at least one letter as a row. Returns the number of empty cells before its first.
pub(super) fn push(builder: &mut Builder, line: Span) -> Result<usize, ReadError> {
    let margin = if line.text.chars().all(|character| builder.alphabet.has(character)) {
        line.characters().try_for_each(|(offset, letter)| builder.push(offset, letter))?;
        0
    } else {
        push_separated(builder, line)?
    };
    builder.end_row()?;
    Ok(margin)
}

/// What has come since the last letter.
#[derive(Default)]
struct Gap {
    start: Option<(usize, char)>,
    delimiters: usize,
    quotes: usize,
    empty_cell: Option<usize>,
}

impl Gap {
    fn add(&mut self, offset: usize, character: char, separator: Separator) {
        self.start.get_or_insert((offset, character));
        self.delimiters += usize::from(separator.delimits(character));
        self.quotes += usize::from(is_quote(character));
        // Between blanks, an empty cell shows only as a pair of quotes too many.
        if self.delimiters > 1 || separator == Separator::Blanks && self.quotes > 2 {
            self.empty_cell.get_or_insert(offset);
        }
    }
}

fn push_separated(builder: &mut Builder, line: Span) -> Result<usize, ReadError> {
    let separator = Separator::of(line.text);
    let mut gap = Gap::default();
    let mut margin = None;
    let mut first_gap = None;
    let mut side_by_side = false;
    let mut open_quote = None;
    for (offset, character) in line.characters().filter(|&(_, character)| !is_invisible(character)) {
        if !is_letter(character) {
            if is_quote(character) {
                open_quote = open_quote.xor(Some((offset, character)));
            }
            gap.add(offset, character, separator);
            continue;
        }
        let before = std::mem::take(&mut gap);
        if margin.is_none() {
            margin = Some(before.delimiters);
        } else if let Some(empty_cell) = before.empty_cell {
            return Err(builder.empty_cell(empty_cell));
        } else if let Some((gap_offset, gap_character)) = before.start {
            if side_by_side {
                return Err(builder.foreign(gap_offset, gap_character));
            }
            first_gap.get_or_insert((gap_offset, gap_character));
        } else {
            side_by_side = true;
        }
        if character == ELLIPSIS {
            side_by_side = true;
            (0..3).try_for_each(|_| builder.push(offset, '.'))?;
        } else {
            builder.push(offset, character)?;
        }
        if side_by_side && let Some(first_gap) = first_gap {
            return Err(crowded(builder, line, first_gap, (offset, character)));
        }
    }
    match open_quote {
        Some((offset, _)) => {
            Err(builder.error(offset, "found a quote without its partner; close it or remove it"))
        }
        None => Ok(margin.unwrap_or(0)),
    }
}

/// Two letters touch after a gap. If that is the row's only gap, it is the likelier mistake.
fn crowded(builder: &Builder, line: Span, first_gap: (usize, char), letter: (usize, char)) -> ReadError {
    if bare(&builder.text[first_gap.0..line.end()]).chars().all(is_letter) {
        return builder.foreign(first_gap.0, first_gap.1);
    }
    builder
        .error(letter.0, format!("found {} as a second letter in one cell; keep one", quote_letter(letter.1)))
}
