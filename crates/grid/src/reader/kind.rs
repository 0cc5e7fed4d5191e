//! A model's side of reading.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::grid::Grid;
use super::key::Key;
use super::legend::Legend;
use super::reading::Reading;
use crate::error::Result;

/// A map, a board or land.
pub struct GridKind {
    pub alphabet: &'static Alphabet,
    /// Gives a meaning to whatever the key has left and a convention settles.
    pub conventions: fn(&mut Reading) -> Result,
    /// Whether these rows, which stand apart, are a grid by themselves.
    pub is_whole: fn(&Reading, Range<u32>) -> bool,
}

impl GridKind {
    pub(super) fn understand(&self, grid: Grid, key: &Key, legend: &Legend) -> Result<Reading> {
        let mut reading = Reading::under_key(grid, self.alphabet, key);
        let by_key = reading.meanings.clone();
        (self.conventions)(&mut reading)?;
        reading.compare_with(legend, &by_key);
        Ok(reading)
    }

    pub(super) fn holds_several(&self, grid: &Grid, runs: &[Range<u32>], key: &Key) -> bool {
        let mut reading = Reading::under_key(grid.clone(), self.alphabet, key);
        // The runs may be good grids though they make a bad one together.
        let _ = (self.conventions)(&mut reading);
        runs.iter().filter(|&rows| (self.is_whole)(&reading, rows.clone())).count() > 1
    }
}
