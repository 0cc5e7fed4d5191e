//! Undo and Redo on this tab, and what of that outlasts a restart.

use wanderlab_wormhole::Settings;

use super::WormholeTab;
use super::work::{Extras, WormholeWork};
use crate::stored_work::StoredWork;
use crate::undo::UndoHistory;

impl WormholeTab {
    pub fn recalled(stored: StoredWork<Settings>) -> Self {
        let history = UndoHistory::from_replaced(stored.replaced.into_iter().map(WormholeWork::from));
        let mut tab = Self { history, ..Self::default() };
        tab.use_scenario(stored.current);
        tab
    }

    pub fn to_store(&self) -> StoredWork<Settings> {
        // A seed that has served its first run must not serve another after a restart.
        let current = WormholeWork { seed: self.setup.seed.waiting(), ..self.work() };
        StoredWork {
            current: current.scenario(),
            replaced: self.history.replaced().map(WormholeWork::scenario).collect(),
        }
    }

    fn work(&self) -> WormholeWork {
        WormholeWork { settings: self.setup.shared_settings().clone(), seed: self.setup.seed.given }
    }

    /// Makes a step if the work has changed.
    pub fn record_undo_step(&mut self) {
        self.update_results(false);
        let extras = Extras {
            ship: self.ship.run().clone(),
            fleet: self.fleet.run().clone(),
            essay: self.analysis.run().clone(),
            runs_made: self.setup.seed.runs_made,
            map_past: self.setup.map_past.clone(),
        };
        let is_replacement = self.setup.take_was_replaced();
        self.history.observe(self.work(), extras, is_replacement);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        if let Some((work, extras)) = self.history.undo() {
            self.restore(work, extras);
        }
    }

    pub fn redo(&mut self) {
        if let Some((work, extras)) = self.history.redo() {
            self.restore(work, extras);
        }
    }

    pub(super) fn undo_to_last_map(&mut self) {
        let shown = self.setup.shared_settings().clone();
        while self.can_undo() && self.setup.settings().map == shown.map {
            self.undo();
        }
    }

    /// Results come back with their inputs. Those on the screen stay if the step did not touch theirs.
    fn restore(&mut self, work: WormholeWork, extras: Extras) {
        self.setup.restore(work.settings, extras.map_past);
        let is_other_seed = self.setup.seed.given != work.seed;
        if is_other_seed {
            self.setup.seed.given = work.seed;
            self.setup.seed.runs_made = extras.runs_made;
        }
        if is_other_seed || self.ship.run().seed(&self.setup).is_none() {
            self.ship.set_run(extras.ship);
        }
        if is_other_seed || self.fleet.run().seed(&self.setup).is_none() {
            self.fleet.set_run(extras.fleet);
        }
        if is_other_seed || self.analysis.run().seed(&self.setup).is_none() {
            self.analysis.set_run(extras.essay);
        }
    }
}
