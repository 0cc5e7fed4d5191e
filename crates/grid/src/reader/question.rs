//! The question which grid is meant.

use super::reading::Reading;
use crate::error::{Result, quote};
use crate::thousands;

/// A message lists so many choices.
const MOST_LISTED: usize = 6;
const CELLS_QUOTED: usize = 12;

#[derive(Clone)]
pub struct Question {
    /// Such as `found two grids`.
    pub reason: String,
    /// In the order of the file. There is only one, if that is in doubt.
    pub choices: Vec<Choice>,
}

#[derive(Clone)]
pub struct Choice {
    /// Where it is, and how it was read.
    pub label: String,
    pub reading: Result<Reading>,
}

impl Question {
    /// The reason, and the choices with their numbers.
    pub fn message(&self) -> String {
        if self.choices.len() == 1 {
            return self.reason.clone();
        }
        let numbered = (1..).zip(&self.choices).take(MOST_LISTED);
        let listed: Vec<_> =
            numbered.map(|(number, choice)| format!("({number}) {}", choice.summary())).collect();
        let more = if self.choices.len() > MOST_LISTED { "; and so on" } else { "" };
        format!("{}: {}{more}", self.reason, listed.join("; "))
    }
}

impl Choice {
    fn summary(&self) -> String {
        let Ok(Reading { grid, .. }) = &self.reading else {
            return format!("{}, which has a mistake", self.label);
        };
        let first_row = grid.cells.iter().take(CELLS_QUOTED.min(grid.columns as usize));
        let symbols: Vec<&str> =
            first_row.map(|&cell| grid.symbols[usize::from(cell)].text.as_str()).collect();
        let are_characters = symbols.iter().all(|symbol| symbol.chars().count() == 1);
        let start = quote(&symbols.join(if are_characters { "" } else { " " }));
        format!("{}, {} × {} from {start}", self.label, thousands(grid.rows()), thousands(grid.columns))
    }
}
