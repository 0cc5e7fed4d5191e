//! What decides a voyage, apart from its seed: the map and the rules.

use std::sync::Arc;

use wanderlab_wormhole::Settings;

/// A map with its rules. Two are equal whatever their numbers of ships and of runs, and however they came about.
#[derive(Clone, Debug, Default)]
pub struct Course(Arc<Settings>);

impl Course {
    pub fn of(settings: Arc<Settings>) -> Self {
        Self(settings)
    }

    /// Their numbers of ships and of runs mean nothing.
    pub fn settings(&self) -> &Settings {
        &self.0
    }
}

impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || same_course(&self.0, &other.0)
    }
}

/// Whether a seed gives the same voyages, in the same minutes, under both.
pub fn same_course(a: &Settings, b: &Settings) -> bool {
    a.seconds_per_move == b.seconds_per_move && same_walk(a, b)
}

/// Whether one exact solution serves both.
pub fn same_walk(a: &Settings, b: &Settings) -> bool {
    let same_moves = a.directions == b.directions && a.on_wall == b.on_wall && a.max_moves == b.max_moves;
    same_moves && a.on_antimatter == b.on_antimatter && a.map == b.map
}
