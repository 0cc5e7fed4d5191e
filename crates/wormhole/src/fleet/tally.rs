//! What became of a fleet's ships, in whole numbers, so that the order of adding does not matter.

use super::Histogram;

/// The voyages that have ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    escapes: Histogram,
    explosions: Histogram,
    by_end: Vec<u64>,
}

impl Tally {
    pub(super) fn new(ends: usize) -> Self {
        Self { escapes: Histogram::default(), explosions: Histogram::default(), by_end: vec![0; ends] }
    }

    #[inline]
    pub(super) fn record(&mut self, end: u32, escaped: bool, moves: u64) {
        self.by_end[end as usize] += 1;
        if escaped { &mut self.escapes } else { &mut self.explosions }.record(moves, 1);
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.escapes.add(&other.escapes);
        self.explosions.add(&other.explosions);
        for (ours, theirs) in self.by_end.iter_mut().zip(&other.by_end) {
            *ours += theirs;
        }
    }

    /// How many voyages have ended.
    pub fn ships(&self) -> u64 {
        self.escaped() + self.exploded()
    }

    /// How many ships reached an exit.
    pub fn escaped(&self) -> u64 {
        self.escapes.ships()
    }

    /// How many ships hit antimatter.
    pub fn exploded(&self) -> u64 {
        self.explosions.ships()
    }

    /// The moves of all these ships together.
    pub fn total_moves(&self) -> u64 {
        self.escapes.total_moves() + self.explosions.total_moves()
    }

    /// How long the ships that escaped took.
    pub fn escapes(&self) -> &Histogram {
        &self.escapes
    }

    /// How long the ships that exploded lasted.
    pub fn explosions(&self) -> &Histogram {
        &self.explosions
    }

    /// How many ships each of [`Walk::ends`](crate::Walk::ends) took.
    pub fn ships_by_end(&self) -> &[u64] {
        &self.by_end
    }
}
