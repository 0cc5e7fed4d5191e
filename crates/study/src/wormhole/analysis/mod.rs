//! The written analysis: an essay on several fleets flown on one map.
//!
//! The map can be anything, so each sentence is true of every map or guarded by a check of the figures.

mod evidence;
mod layout;
mod measure;
mod page;
mod phrases;
mod record;
mod sections;

use wanderlab_grid::random::replicate_seed;
use wanderlab_wormhole::{Exact, Settings, Solver, Tally, Walk, WhatIf};

use self::evidence::Evidence;
use self::layout::Layout;
use self::record::Record;

/// Several fleets on one map, and the essay about them. The caller flies the fleets.
#[derive(Clone, Debug)]
pub struct Analysis {
    settings: Settings,
    walk: Walk,
    seed: u64,
    layout: Layout,
    record: Record,
}

impl Analysis {
    /// `walk` is the walk of `settings.map` under `settings.fleet_antimatter()`.
    pub fn new(settings: &Settings, walk: &Walk, seed: u64) -> Self {
        let (layout, record) = (Layout::survey(&settings.map, walk), Record::new(walk.ends().len()));
        Self { settings: settings.clone(), walk: walk.clone(), seed, layout, record }
    }

    /// The seed of the next fleet to fly, or `None` once all are flown.
    pub fn next_seed(&self) -> Option<u64> {
        let flown = self.record.runs.len() as u32;
        (flown < self.settings.runs).then(|| replicate_seed(self.seed, flown))
    }

    /// Takes the result of the finished fleet that was flown with [`Analysis::next_seed`].
    pub fn add(&mut self, tally: &Tally) {
        self.record.add(replicate_seed(self.seed, self.record.runs.len() as u32), tally);
    }

    /// The essay on the fleets added so far. `exact` is `None` if the solver refused the map.
    pub fn text(&self, exact: Option<&Exact>) -> String {
        let Self { settings, walk, seed, layout, record } = self;
        let is_small = exact.is_some() && walk.open_cells() <= WhatIf::MAX_CELLS;
        let what_if =
            &is_small.then(|| Solver::new(walk)?.what_if()).and_then(Result::ok).unwrap_or_default();
        sections::essay(&Evidence { settings, walk, seed: *seed, layout, record, exact, what_if })
    }
}
