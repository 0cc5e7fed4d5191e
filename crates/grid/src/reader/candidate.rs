//! What a finder returns.

use super::grid::Grid;
use crate::error::Result;

/// A finder stops at so many.
pub const MOST_CANDIDATES: usize = 100;

/// Something that may be the grid.
pub struct Candidate {
    /// Such as `lines 3 to 7`.
    pub place: String,
    /// The rectangle, or what keeps it from being one.
    pub grid: Result<Grid>,
    /// How it was read, if the same lines can be read in another way too.
    pub manner: Option<String>,
    /// Why it must not be taken unasked, even if it is the only one.
    pub doubt: Option<String>,
    /// Whether it is merely the nearest thing to a grid that the finder saw.
    pub is_last_resort: bool,
}

impl Candidate {
    pub fn new(place: String, grid: Result<Grid>) -> Self {
        Self { place, grid, manner: None, doubt: None, is_last_resort: false }
    }

    pub fn add_manner(&mut self, manner: &str) {
        self.manner = Some(match self.manner.take() {
            Some(earlier) => format!("{earlier}, {manner}"),
            None => manner.to_owned(),
        });
    }

    /// Puts notes before those that it has.
    pub fn note_first(&mut self, notes: &[String]) {
        if let Ok(grid) = &mut self.grid {
            grid.notes.splice(..0, notes.iter().cloned());
        }
    }
}
