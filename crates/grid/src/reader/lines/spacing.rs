//! Whether the blanks in some rows part their cells, or are cells themselves.

use std::collections::{BTreeMap, BTreeSet};

use crate::error::Result;
use crate::reader::builder::Builder;
use crate::reader::symbol::{BLANK, is_one_cell};
use crate::reader::text::{Expected, QUOTES, around, length, letters, words};

/// One row that juts out from so many has a typo, and does not set the width.
const ROWS_THAT_OUTVOTE_ONE: usize = 4;
/// Even gaps all through a grid of at least so many rows and columns are no chance.
const SURELY_SPACED: (usize, usize) = (3, 4);

/// The evidence, from the rows that have letters.
#[derive(Default)]
pub struct Spacing {
    rows: usize,
    /// The lengths of the gaps between words.
    gaps: BTreeSet<usize>,
    /// How many cells the rows have, if blanks are none.
    widths: BTreeSet<usize>,
    lengths: BTreeSet<usize>,
    indents: BTreeSet<usize>,
    /// How many rows have their last letter in each column.
    ends: BTreeMap<usize, usize>,
    has_filler: bool,
    has_numbers: bool,
    /// Whether a gap has more than blanks in it, such as quotes.
    has_marked_gap: bool,
    has_touching_letters: bool,
    /// Whether one row has both touching letters and a gap.
    has_mixed_row: bool,
}

impl Spacing {
    pub fn of<'a>(rows: impl Iterator<Item = &'a str>, expected: &Expected) -> Self {
        let mut spacing = Self::default();
        for row in rows.filter(|row| words(row).next().is_some()) {
            spacing.add(row);
            spacing.has_filler = spacing.has_filler || expected.has_filler(row);
        }
        spacing
    }

    fn add(&mut self, row: &str) {
        let mut count = 0;
        let mut touches = false;
        let mut last_gap = "";
        for (gap, word) in gaps_and_words(row) {
            if count > 0 && gap != last_gap {
                last_gap = gap;
                self.gaps.insert(gap.len());
                self.has_marked_gap |= gap.contains(|character| character != ' ');
            }
            self.has_numbers |= word.as_bytes()[0].is_ascii_digit();
            touches |= !is_one_cell(word);
            count += 1;
        }
        self.rows += 1;
        self.widths.insert(if count == 1 { letters(row).count() } else { count });
        self.lengths.insert(length(row));
        self.indents.insert(row.len() - row.trim_start().len());
        *self.ends.entry(length(row.trim_end())).or_default() += 1;
        self.has_touching_letters |= touches;
        self.has_mixed_row |= touches && count > 1;
    }

    pub fn blanks_are_cells(&self) -> bool {
        let is_drawn = self.has_mixed_row || (!self.has_filler && self.is_uneven());
        is_drawn && !self.has_marked_gap
    }

    /// Whether even gaps are so wide, and so few, that they may be cells too: `A   S   E`.
    pub fn blanks_may_be_cells(&self) -> bool {
        let has_wide_gaps = self.gaps.first().is_some_and(|&gap| gap > 1);
        let (least_rows, least_columns) = SURELY_SPACED;
        let is_large =
            self.rows >= least_rows && self.widths.first().is_some_and(|&own| own >= least_columns);
        let has_other_signs = self.has_filler || self.has_numbers || self.has_marked_gap;
        has_wide_gaps && !is_large && !has_other_signs
    }

    fn is_uneven(&self) -> bool {
        // Numbers of several lengths are padded to line up.
        let has_uneven_gaps = self.gaps.len() > 1 && !self.has_numbers;
        let blanks_could_fill_up = !self.gaps.is_empty() || self.lengths.len() == 1;
        has_uneven_gaps || (self.widths.len() > 1 && self.has_touching_letters && blanks_could_fill_up)
    }

    /// How to read the rows with their blanks as cells.
    pub fn drawing(&self) -> Drawing {
        let mut ends = self.ends.iter().rev();
        let end = match (ends.next(), ends.next()) {
            (Some((_, 1)), Some((&end, ROWS_THAT_OUTVOTE_ONE..))) => end,
            (longest, _) => longest.map_or(0, |(&end, _)| end),
        };
        let indent = self.indents.first().copied().unwrap_or(0);
        let step = if self.is_every_second_column_blank() { 2 } else { 1 };
        Drawing { indent, width: Some(end.saturating_sub(indent)), step }
    }

    /// As `print(*row)` writes a row with blanks in it.
    fn is_every_second_column_blank(&self) -> bool {
        let has_odd_gaps = self.gaps.contains(&1) && self.gaps.iter().all(|gap| gap % 2 == 1);
        let parities: BTreeSet<usize> = self.indents.iter().map(|indent| indent % 2).collect();
        has_odd_gaps && parities.len() == 1 && !self.has_touching_letters && self.widths.len() > 1
    }
}

/// Each `step`th character is a cell, after an indent.
#[derive(Clone, Copy)]
pub struct Drawing {
    indent: usize,
    /// The characters that short rows are filled up to.
    width: Option<usize>,
    step: usize,
}

impl Drawing {
    /// In quotes a blank at the edge is no indentation, and no editor trims it.
    pub const IN_QUOTES: Self = Self { indent: 0, width: None, step: 1 };

    pub fn is_short(&self, line: &str) -> bool {
        self.width.is_some_and(|width| length(line) < self.indent + width)
    }

    pub fn push<'a>(&self, builder: &mut Builder<'a>, line: &'a str) -> Result {
        let end = self.width.map_or(usize::MAX, |width| length(line.trim_end()).max(self.indent + width));
        for character in line.matches(|_| true).take(end).skip(self.indent).step_by(self.step) {
            builder.push(character, character)?;
        }
        for _ in builder.row_length()..self.width.unwrap_or(0).div_ceil(self.step) {
            builder.push(&line[line.len()..], BLANK)?;
        }
        builder.end_row()
    }
}

/// Adds a row whose letters touch, or whose cells stand apart.
pub fn push_spaced<'a>(builder: &mut Builder<'a>, line: &'a str) -> Result {
    let mut all = words(line);
    if let (Some(only), None) = (all.next(), all.next()) {
        builder.push_characters(only)?;
        return builder.end_row();
    }
    for (gap, word) in gaps_and_words(line) {
        // An empty cell shows only as a pair of quotes too many.
        if gap.len() > 2 && builder.row_length() > 0 {
            for _ in 1..gap.matches(QUOTES).count().div_ceil(2) {
                builder.push(&gap[gap.len() - 1..], BLANK)?;
            }
        }
        builder.push_word(word)?;
    }
    builder.end_row()
}

/// Each run of letters, after the gap before it.
fn gaps_and_words(mut line: &str) -> impl Iterator<Item = (&str, &str)> {
    words(line).map(move |word| {
        let gap;
        (gap, line) = around(line, word);
        (gap, word)
    })
}
