//! The cells where one more exit would do the most good.

use serde_json::{Value, json};
use wanderlab_wormhole::{Cell, Exact, Settings, WhatIf};

use crate::words::{amount, percent};

/// How many of the best are shown in a table.
const SHOWN: usize = 5;

/// What a new exit is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Ships,
    Time,
}

impl Aim {
    /// Saving ships means nothing where none explode.
    pub(crate) fn all_for(exact: &Exact) -> &'static [Self] {
        if exact.explode_probability() > 0.0 { &[Self::Ships, Self::Time] } else { &[Self::Time] }
    }

    /// Less is better. Rounding keeps cells that are equal by symmetry in reading order on every processor.
    pub fn cost(self, exit: &WhatIf) -> f32 {
        match self {
            // The logarithm tells apart chances that an `f32` would round to 0.
            Self::Ships => (1.0 - libm::log(exit.escape_probability)) as f32,
            Self::Time => exit.mean_escape_moves.unwrap_or(f64::INFINITY) as f32,
        }
    }

    /// The best first.
    pub fn ranked(self, exits: &[WhatIf]) -> Vec<WhatIf> {
        let mut ranked = exits.to_vec();
        ranked.sort_by(|a, b| self.cost(a).total_cmp(&self.cost(b)));
        ranked
    }

    /// The best few, under a heading row.
    pub fn rows(self, exits: &[WhatIf], settings: &Settings) -> Vec<Vec<String>> {
        let title = if self == Self::Ships { "Saves the most ships" } else { "Gives the quickest escapes" };
        let row = |exit: &WhatIf| {
            let minutes =
                exit.mean_escape_moves.map_or("none".to_owned(), |moves| amount(settings.minutes(moves)));
            vec![
                exit.position.to_string(),
                replaced(exit, settings).to_owned(),
                percent(100.0 * exit.escape_probability),
                minutes,
            ]
        };
        let heading = [title, "In place of", "Escape", "Mean minutes"].map(String::from).to_vec();
        std::iter::once(heading).chain(self.ranked(exits).iter().take(SHOWN).map(row)).collect()
    }
}

/// What the exit would take the place of.
pub fn replaced(exit: &WhatIf, settings: &Settings) -> &'static str {
    kind(settings.map.get(exit.position).unwrap_or(Cell::Wall))
}

/// A cell's name in JSON and CSV.
pub fn kind(cell: Cell) -> &'static str {
    match cell {
        Cell::Open => "open",
        Cell::Wall => "wall",
        Cell::Exit => "exit",
        Cell::Antimatter => "antimatter",
    }
}

/// Every cell, the best for the map's first aim first.
pub fn json(exits: &[WhatIf], exact: &Exact, settings: &Settings) -> Value {
    let entry = |exit: &WhatIf| {
        json!({
            "row": exit.position.row,
            "column": exit.position.column,
            "kind": replaced(exit, settings),
            "escape_probability": exit.escape_probability,
            "mean_escape_minutes": exit.mean_escape_moves.map(|moves| settings.minutes(moves)),
        })
    };
    Aim::all_for(exact)[0].ranked(exits).iter().map(entry).collect()
}
