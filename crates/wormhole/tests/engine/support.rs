//! Short ways to build, fly and compare.

use wanderlab_wormhole::{Exact, Fleet, Map, OnAntimatter, Ship, Tally, Walk};

/// A map from its rows, with `/` between them.
pub fn map(rows: &str) -> Map {
    rows.replace('/', "\n").parse().unwrap()
}

pub fn walk(rows: &str) -> Walk {
    Walk::new(&map(rows), OnAntimatter::Explode).unwrap()
}

pub fn solve(rows: &str) -> Exact {
    Exact::solve(&walk(rows)).unwrap()
}

/// One row: `S`, this many open cells, `E`.
pub fn corridor(open: usize) -> String {
    format!("S{}E", ".".repeat(open))
}

/// The same between two rows of antimatter.
pub fn gauntlet(open: usize) -> String {
    format!("{0}/{1}/{0}", "A".repeat(open + 2), corridor(open))
}

pub fn fly_ship(walk: &Walk, seed: u64) -> Ship {
    let mut ship = Ship::new(walk, seed);
    while !ship.advance(u64::MAX) {}
    ship
}

pub fn fly_fleet(walk: &Walk, ships: u64, seed: u64) -> Tally {
    let mut fleet = Fleet::new(walk, ships, seed).unwrap();
    while !fleet.advance(u64::MAX) {}
    fleet.tally().clone()
}

/// Checks to a relative 1e-9, so a zero must be exact, and returns the relative error.
#[track_caller]
pub fn assert_close(got: f64, expected: f64, what: &str) -> f64 {
    let error = if got == expected { 0.0 } else { ((got - expected) / expected).abs() };
    assert!(error <= 1e-9, "{what}: got {got:e}, expected {expected:e}");
    error
}
