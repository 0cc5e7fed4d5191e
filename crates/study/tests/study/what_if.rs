//! The order of the what-if ranking.

use wanderlab_study::wormhole::what_if::Aim;
use wanderlab_wormhole::{OnAntimatter, Solver, Walk};

#[test]
fn even_tiny_chances_are_ranked_best_first() {
    let map = format!("{0}\nE{1}S\n{0}", "A".repeat(101), ".".repeat(99)).parse().unwrap();
    let exits = Solver::new(&Walk::new(&map, OnAntimatter::Explode).unwrap()).unwrap().what_if().unwrap();
    let ranked = Aim::Ships.ranked(&exits);
    assert!(ranked.last().unwrap().escape_probability < 1e-50);
    // Chances within a relative 1e-4 may count as ties.
    assert!(ranked.is_sorted_by(|a, b| a.escape_probability * 1.0001 >= b.escape_probability));
}
