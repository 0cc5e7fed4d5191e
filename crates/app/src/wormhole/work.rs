//! What undoing brings back on this tab.

use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::FleetResult;
use wanderlab_wormhole::Settings;

use super::analysis::Essay;
use super::run::Run;
use super::setup::{GivenSeed, MapPast, RunsMade};
use super::ship::FlownShip;
use crate::shared::Shared;
use crate::undo::Work;

/// Roughly, for the map and the walks that its results hold.
const BYTES_PER_CELL: usize = 16;

#[derive(Clone, PartialEq)]
pub struct WormholeWork {
    pub settings: Shared<Settings>,
    pub seed: Option<GivenSeed>,
}

/// What comes back with the work.
#[derive(Clone, Default)]
pub struct Extras {
    pub ship: Run<FlownShip>,
    pub fleet: Run<FleetResult>,
    pub essay: Run<Essay>,
    pub runs_made: RunsMade,
    pub map_past: MapPast,
}

impl Work for WormholeWork {
    type Extras = Extras;

    fn bytes_not_shared_with(&self, _: &Self) -> usize {
        let map = &self.settings.map;
        BYTES_PER_CELL * (map.rows() * map.columns()) as usize
    }
}

impl From<Scenario<Settings>> for WormholeWork {
    fn from(scenario: Scenario<Settings>) -> Self {
        Self { seed: GivenSeed::of(&scenario), settings: scenario.table.into() }
    }
}

impl WormholeWork {
    pub fn scenario(&self) -> Scenario<Settings> {
        let scenario = Scenario::new(Settings::clone(&self.settings), self.seed.map(GivenSeed::value));
        scenario.keeping_seed(!matches!(self.seed, Some(GivenSeed::ForFirstRuns(_))))
    }
}
