//! How wide a line is, before it is known how to cut it.

use crate::reader::symbol::is_one_cell;
use crate::reader::text::{SEPARATORS, bare, length, letters, words};

#[derive(Clone, Copy)]
pub struct Shape {
    /// The filled cells.
    pub cells: usize,
    are_apart: bool,
    /// The characters, if blanks may be cells.
    length: Option<usize>,
    /// If it could be a row of a table with empty cells.
    separators: Option<usize>,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        let has_separators = bare(line).contains(SEPARATORS);
        let has_only_cells = words(line).all(is_one_cell);
        let is_spaced = has_only_cells && words(line).nth(1).is_some();
        let are_apart = has_separators || is_spaced;
        Self {
            cells: if are_apart { words(line).count() } else { letters(line).count() },
            are_apart,
            length: (!has_separators).then(|| length(line.trim_end())),
            separators: has_only_cells.then(|| line.matches(SEPARATORS).count()).filter(|&count| count > 0),
        }
    }

    /// For a row whose blanks are known to be spacing.
    pub fn without_blanks(self) -> Self {
        Self { length: None, ..self }
    }

    pub fn has_cells_of(self, other: Self) -> bool {
        self.cells == other.cells && self.are_apart == other.are_apart
    }

    /// Whether they are equally wide, with their blanks or without.
    pub fn fits(self, other: Self) -> bool {
        self.has_cells_of(other) || (self.length.is_some() && self.length == other.length)
    }

    /// Whether they are equally wide as rows of a table, with their empty cells.
    pub fn has_columns_of(self, other: Self) -> bool {
        self.separators.is_some() && self.separators == other.separators
    }

    pub fn has_separators_of(self, line: &str) -> bool {
        self.separators == Some(line.matches(SEPARATORS).count())
    }

    /// Whether it is so many cells wide, with its blanks or without.
    pub fn has_width(self, width: usize) -> bool {
        self.cells == width || self.length == Some(width)
    }
}
