//! The written analysis.

use wanderlab_grid::random::replicate_seed;
use wanderlab_wormhole::{Exact, Settings, Tally, Walk};

/// Several fleets on one map, and the essay about them.
#[derive(Clone, Debug)]
pub struct Analysis {
    runs: u32,
    flown: u32,
    seed: u64,
}

impl Analysis {
    pub fn new(settings: &Settings, _walk: &Walk, seed: u64) -> Self {
        Self { runs: settings.runs, flown: 0, seed }
    }

    pub fn next_seed(&self) -> Option<u64> {
        (self.flown < self.runs).then(|| replicate_seed(self.seed, self.flown))
    }

    pub fn add(&mut self, _tally: &Tally) {
        self.flown += 1;
    }

    pub fn text(&self, _exact: Option<&Exact>) -> String {
        String::new()
    }
}
