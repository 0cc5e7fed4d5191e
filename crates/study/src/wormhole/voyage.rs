//! One ship's voyage, with as much of its path as is worth drawing.

use std::collections::VecDeque;

use wanderlab_wormhole::{Map, Position, Ship, Walk};

/// The most recent stops that are kept. Of the others, only the cells are remembered.
const TRAIL: usize = 400;

#[derive(Clone, Debug)]
pub struct Voyage {
    ship: Ship,
    trail: VecDeque<Position>,
    columns: u32,
    visited: Vec<bool>,
}

impl Voyage {
    /// `walk` is on `map`.
    pub fn new(map: &Map, walk: &Walk, seed: u64) -> Self {
        let visited = vec![false; (map.rows() * map.columns()) as usize];
        let mut voyage =
            Self { ship: Ship::new(walk, seed), trail: VecDeque::new(), columns: map.columns(), visited };
        voyage.note_stop();
        voyage
    }

    fn note_stop(&mut self) {
        let at = self.ship.position();
        self.visited[(at.row * self.columns + at.column) as usize] = true;
        if self.trail.len() == TRAIL {
            self.trail.pop_front();
        }
        self.trail.push_back(at);
    }

    /// Makes up to `moves` moves, and tells whether the voyage is over.
    pub fn advance(&mut self, moves: u64) -> bool {
        for _ in 0..moves {
            if self.ship.end().is_some() {
                break;
            }
            self.ship.advance(1);
            self.note_stop();
        }
        self.ship.end().is_some()
    }

    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    /// The last stops, oldest first, each with the moves made by then.
    pub fn trail(&self) -> impl Iterator<Item = (u64, Position)> + '_ {
        (self.ship.moves() + 1 - self.trail.len() as u64..).zip(self.trail.iter().copied())
    }

    /// Whether the voyage is longer than its trail.
    pub(crate) fn has_lost_trail(&self) -> bool {
        self.ship.moves() >= TRAIL as u64
    }

    pub(crate) fn has_visited(&self, at: Position) -> bool {
        self.visited.get((at.row * self.columns + at.column) as usize) == Some(&true)
    }
}
