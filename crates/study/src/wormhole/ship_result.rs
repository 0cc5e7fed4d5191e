//! How one ship's voyage ended.

use serde_json::{Value, json};
use wanderlab_wormhole::{Cell, OnAntimatter, Position, Settings, Ship};

use crate::VERSION;
use crate::words::{amount, counted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShipResult {
    pub seed: u64,
    pub escaped: bool,
    pub moves: u64,
    pub minutes: f64,
    pub end: Position,
    /// The map has antimatter, and it acted as a wall.
    was_shielded: bool,
}

impl ShipResult {
    /// `ship` has ended its voyage.
    pub fn new(settings: &Settings, seed: u64, ship: &Ship) -> Self {
        Self {
            seed,
            escaped: ship.end().is_some_and(|end| end.is_exit),
            moves: ship.moves(),
            minutes: settings.minutes(ship.moves() as f64),
            end: ship.position(),
            was_shielded: settings.ship_antimatter() == OnAntimatter::Bounce
                && settings.map.cells().any(|(_, cell)| cell == Cell::Antimatter),
        }
    }

    pub fn json(&self) -> Value {
        json!({
            "version": VERSION,
            "seed": self.seed,
            "escaped": self.escaped,
            "moves": self.moves,
            "minutes": self.minutes,
            "row": self.end.row,
            "column": self.end.column,
        })
    }

    pub fn text(&self) -> String {
        let (fate, cell) =
            if self.escaped { ("escaped in", "Exit") } else { ("exploded after", "Antimatter") };
        let (minutes, moves) = (amount(self.minutes), counted(self.moves, "move"));
        let shield = if self.was_shielded { " Antimatter acted as a wall." } else { "" };
        let width = cell.len();
        format!(
            "The ship {fate} {minutes} minutes ({moves}).{shield}\n{cell}  {}\n{:width$}  {}\n",
            self.end, "Seed", self.seed
        )
    }
}
