//! The cards' results taken together: when they are dropped, and whose seed stands for them.

use super::WormholeTab;
use super::run::Run;
use super::setup::GivenSeed;

impl WormholeTab {
    /// In mid-drag a result is only out of sight, since the piece may yet be put back.
    pub(super) fn update_results(&mut self, is_in_drag: bool) {
        let new_seed = self.setup.seed.take_replacement();
        if new_seed.is_some() || !is_in_drag {
            self.drop_outdated_results(new_seed);
        }
        if let Some(seed) = self.leading_seed() {
            self.setup.seed.show(seed);
        }
    }

    fn drop_outdated_results(&mut self, new_seed: Option<u64>) {
        if self.ship.run().is_outdated(&self.setup, new_seed) {
            self.ship.set_run(Run::default());
        }
        if self.fleet.run().is_outdated(&self.setup, new_seed) {
            self.fleet.set_run(Run::default());
        }
        if self.analysis.run().is_outdated(&self.setup, new_seed) {
            self.analysis.set_run(Run::default());
        }
    }

    /// The one seed that the form shows and a scenario holds. `None` if there is nothing to repeat.
    pub(super) fn leading_seed(&self) -> Option<u64> {
        let setup = &self.setup;
        let of_fleet = self.fleet.run().seed(setup);
        let given = setup.seed.waiting().map(GivenSeed::value);
        of_fleet.or(given).or(self.ship.run().seed(setup)).or(self.analysis.run().seed(setup))
    }
}
